//! Writes that fail, at any step, and disks that are full or read-only.

use std::io::ErrorKind;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use zoo_after_dark_lib::Step;
use zoo_wire::calls::{ChangeSettings, DeleteGame, GetAlbum};
use zoo_wire::{Notice, Plan, Settings};

use crate::rig::{Rig, files_in, moment, night_with_help};

use Step::{CopyToBackup, KeepBackup, Replace, Stage, SyncFile, SyncFolder};

fn fail_at(rig: &Rig, failing: Step) {
    rig.on_step(move |step, _| if step == failing { Err(ErrorKind::Other.into()) } else { Ok(()) });
}

fn muted() -> ChangeSettings {
    ChangeSettings { settings: Settings { muted: true, ..Settings::default() } }
}

#[test]
fn a_kill_before_any_step_of_a_write_leaves_the_old_moment_or_the_new() {
    let rig = Rig::new();
    let id = rig.begun_game();
    let (sender, snapshots) = mpsc::channel();
    let (saves, before) = (rig.path(""), moment(&rig.view()));
    rig.on_step(move |step, _| {
        sender.send((step, files_in(&saves))).unwrap();
        Ok(())
    });
    let after = moment(&rig.step().view);
    let mut steps = Vec::new();
    for (step, files) in snapshots.try_iter() {
        let later = Rig::new();
        files.iter().for_each(|(name, bytes)| later.write(name, bytes));
        let opened = later.open(&id);
        assert_eq!(&moment(&opened.view), if step == SyncFolder { &after } else { &before });
        assert_eq!(opened.notices, []);
        steps.push(step);
    }
    assert_eq!(steps, [Stage, SyncFile, KeepBackup, Replace, SyncFolder]);
}

#[test]
fn a_failure_at_any_step_of_a_games_write_loses_nothing() {
    for step in [Stage, SyncFile, KeepBackup, Replace, SyncFolder] {
        let rig = Rig::new();
        let id = rig.begun_game();
        let saved = moment(&rig.view());
        fail_at(&rig, step);
        for _ in 0..3 {
            let reply = rig.step();
            assert_eq!(reply.notices, [Notice::NotSaving], "{step:?}");
            let expected = if step == SyncFolder { moment(&reply.view) } else { saved.clone() };
            let opened = rig.restarted().open(&id);
            assert_eq!((moment(&opened.view), opened.notices), (expected, vec![]), "{step:?}");
        }
        rig.on_step(|_, _| Ok(()));
        let reply = rig.step();
        assert_eq!(reply.notices, []);
        assert_eq!(moment(&rig.restarted().open(&id).view), moment(&reply.view));
        assert!(rig.files().keys().all(|name| !name.ends_with(".tmp")));
    }
}

#[test]
fn a_failure_at_any_step_of_the_settings_write_loses_nothing() {
    for step in [Stage, SyncFile, KeepBackup, Replace, CopyToBackup, SyncFolder] {
        let rig = Rig::new();
        rig.begun_game();
        let remembered = rig.welcome().remembered;
        fail_at(&rig, step);
        assert_eq!(rig.call(muted()), Ok(vec![Notice::NotSaving]));
        let later = rig.restarted().welcome();
        assert_eq!((later.remembered, later.notices), (remembered, vec![]), "{step:?}");
        rig.on_step(|_, _| Ok(()));
        assert_eq!(rig.call(muted()), Ok(vec![]));
        assert!(rig.restarted().welcome().settings.muted);
    }
}

/// Plays on a disk that takes nothing, mends it, and then only waits.
fn play_goes_on_until(rig: &Rig, mend: impl FnOnce()) {
    let files = rig.files();
    let games = rig.shelf().total;
    assert_eq!(rig.call(muted()), Ok(vec![Notice::NotSaving]));
    let (first, _, deleted) = (rig.begun_game(), rig.finished_game(), rig.begun_game());
    rig.call(DeleteGame { id: deleted }).unwrap();
    rig.open(&first);
    assert_eq!(rig.step().notices, [Notice::NotSaving]);
    let (shelf, album, view) = (rig.shelf(), rig.call(GetAlbum {}), rig.view());
    assert_eq!((shelf.total, shelf.deleted), (games + 2, 1));
    assert_eq!((shelf.notices, rig.files()), (vec![Notice::NotSaving], files));

    mend();
    let saved = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        rig.files()
            .get("settings.json.bak")
            .is_some_and(|bytes| String::from_utf8_lossy(bytes).contains(&first.0))
    });
    assert!(saved, "saving resumes without a command");
    assert_eq!(rig.welcome().notices, []);
    let later = rig.restarted();
    assert!(later.welcome().settings.muted);
    assert_eq!((later.shelf().cards, later.call(GetAlbum {})), (shelf.cards, album));
    assert_eq!(moment(&later.open(&first).view), moment(&view));
}

#[cfg(target_os = "linux")]
#[test]
fn play_goes_on_with_a_full_disk() {
    let rig = Rig::new();
    rig.begun_game();
    // The store plugin then meets the system's own "no space left on device".
    rig.on_step(|step, file| {
        assert_eq!(step, Stage);
        std::os::unix::fs::symlink("/dev/full", file.with_added_extension("tmp"))
    });
    play_goes_on_until(&rig, || rig.on_step(|_, _| Ok(())));
}

#[cfg(unix)]
#[test]
fn play_goes_on_with_a_read_only_disk() {
    use std::os::unix::fs::PermissionsExt;

    let rig = Rig::new();
    rig.begun_game();
    let rig = rig.restarted();
    let allow = |mode| {
        for name in ["", "games", "lock"] {
            fs::set_permissions(rig.path(name), fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    allow(0o555);
    // Permissions do not bind the administrator.
    if fs::write(rig.path("lock"), "").is_ok() {
        rig.on_step(|_, _| Err(ErrorKind::ReadOnlyFilesystem.into()));
    }
    play_goes_on_until(&rig, || {
        allow(0o755);
        rig.on_step(|_, _| Ok(()));
    });
}

#[test]
fn play_goes_on_when_the_folder_cannot_even_be_made() {
    let home = tempfile::tempdir().unwrap();
    let in_the_way = home.path().join("data");
    fs::write(&in_the_way, "").unwrap();
    let rig = Rig::in_folder(&in_the_way);
    assert_eq!(rig.welcome().notices, []);
    play_goes_on_until(&rig, || fs::remove_file(&in_the_way).unwrap());
}

#[test]
fn a_kill_between_the_games_save_and_the_progress_save_loses_no_star() {
    let rig = Rig::new();
    rig.on_step(|_, file| {
        if file.ends_with("progress.json") { Err(ErrorKind::Other.into()) } else { Ok(()) }
    });
    let night = night_with_help(1, 1);
    let won = (0..100).any(|_| {
        rig.start(night.clone());
        rig.play(1000).ending.unwrap().stars > Some(0)
    });
    assert!(won && !rig.files().contains_key("progress.json"));

    let later = rig.restarted();
    later.start(Plan { night: Some(2), ..night });
    let album = later.restarted().call(GetAlbum {}).unwrap();
    assert_eq!(album.players[&zoo_wire::Face::Fox].stars.len(), 1);
}
