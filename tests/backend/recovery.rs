//! Lost progress is rebuilt from the games, wherever that work is interrupted.

use std::io::ErrorKind;
use std::sync::mpsc;

use zoo_after_dark_lib::Step;
use zoo_wire::calls::SaveProfile;
use zoo_wire::family::{Picture, ProfileId, Traits};
use zoo_wire::{Notice, Progress};

use crate::backup::family;
use crate::rig::{Rig, files_in, night_with_help};

fn earned(rig: &Rig) -> Vec<(ProfileId, String, Progress)> {
    let profiles = rig.family().profiles.into_iter();
    let mut earned = Vec::from_iter(profiles.map(|it| (it.id, it.traits.name, it.progress)));
    earned.sort_by_key(|(id, ..)| id.clone());
    earned
}

/// A device that has not started yet, and what it should end with.
fn with_lost(names: &[&str]) -> (Rig, Vec<(ProfileId, String, Progress)>) {
    let old = family();
    let rig = old.restarted();
    names.iter().for_each(|name| {
        [".json", ".json.bak"].iter().for_each(|end| rig.write(&format!("{name}{end}"), "?"))
    });
    assert!(earned(&old).iter().any(|(.., progress)| !progress.stars.is_empty()));
    (rig, earned(&old))
}

#[test]
fn a_kill_before_any_step_loses_no_star_and_no_notice() {
    for names in [&["progress"][..], &["progress", "settings"]] {
        let (rig, expected) = with_lost(names);
        let ((sender, snapshots), saves) = (mpsc::channel(), rig.path(""));
        rig.on_step(move |_, _| {
            sender.send(files_in(&saves)).unwrap();
            Ok(())
        });
        assert_eq!(earned(&rig), expected);
        let snapshots = Vec::from_iter(snapshots.try_iter());
        assert!(snapshots.len() >= 7);
        for files in snapshots {
            let later = Rig::new();
            files.iter().for_each(|(name, bytes)| later.write(name, bytes));
            let is_mended = files.get("progress.json").is_some_and(|bytes| bytes != b"?");
            assert!(is_mended || later.welcome().notices.contains(&Notice::SettingsSetAside));
            assert_eq!(earned(&later), expected);
        }
    }
}

#[test]
fn a_full_disk_at_any_step_loses_no_star() {
    use Step::{CopyToBackup, Replace, SetAside, Stage, SyncFile, SyncFolder};
    let (lost, expected) = with_lost(&["progress"]);
    for failing in [SetAside, Stage, SyncFile, Replace, CopyToBackup, SyncFolder] {
        let rig = lost.restarted();
        rig.on_step(
            move |step, _| {
                if step == failing { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
            },
        );
        assert_eq!(
            rig.welcome().notices,
            [Notice::NotSaving, Notice::SettingsSetAside],
            "{failing:?}"
        );
        assert_eq!([earned(&rig), earned(&rig.restarted())], [expected.clone(), expected.clone()]);
    }
}

#[test]
fn two_people_of_one_name_stay_two() {
    let old = Rig::new();
    let anna = old.add_profile("Anna", Picture::Fox);
    let traits = Traits { picture: Picture::Bee, ..anna.traits.clone() };
    old.call(SaveProfile { id: None, traits }).unwrap();
    old.won_night(1, &[&anna]);
    old.seat(night_with_help(1, 1), &[&old.family().profiles[1]]).unwrap();
    let rig = old.restarted();
    ["progress.json", "progress.json.bak"].iter().for_each(|name| rig.write(name, "?"));
    assert_eq!(earned(&rig), earned(&old));
}
