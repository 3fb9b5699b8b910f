//! What cannot be read now is not damaged: it is left alone, and tried again.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;

use zoo_wire::calls::*;
use zoo_wire::family::Picture;
use zoo_wire::night::Mode;
use zoo_wire::{Act, Fault, FileFault, Notice, Settings, Speed, Title};

use crate::backup::family;
use crate::play::plan;
use crate::rig::{Rig, game_file, moment};

/// Makes these unreadable, even to the administrator, and returns the way to end that.
fn hide<'a>(rig: &'a Rig, names: &'a [&str]) -> impl FnOnce() {
    let away = |name: &str| rig.path("..").join(name.replace('/', "-"));
    for name in names {
        fs::rename(rig.path(name), away(name)).unwrap();
        symlink(rig.path(name), rig.path(name)).unwrap();
    }
    move || {
        for name in names {
            assert!(rig.path(name).is_symlink(), "{name} was replaced or set aside");
            fs::remove_file(rig.path(name)).unwrap();
            fs::rename(away(name), rig.path(name)).unwrap();
        }
    }
}

#[test]
fn a_game_keeps_its_last_move() {
    let rig = Rig::new();
    let (id, view) = (rig.begun_game(), rig.view());
    let (rig, name) = (rig.restarted(), game_file(&id));
    let names = [&*name];
    let reveal = hide(&rig, &names);
    assert_eq!(rig.call(ContinueGame { id: id.clone() }), Err(FileFault::Unreadable.into()));
    assert_eq!(
        (rig.shelf().total, rig.welcome().notices, rig.family().has_unread),
        (0, vec![], true)
    );
    reveal();
    assert_eq!(rig.welcome().resume.unwrap().id, id);
    assert_eq!((moment(&rig.open(&id).view), rig.family().has_unread), (moment(&view), false));
}

#[test]
fn a_spare_copy_is_left_alone_while_play_goes_on() {
    let rig = Rig::new();
    let id = rig.begun_game();
    let (rig, spare) = (rig.restarted(), game_file(&id) + ".bak");
    let names = [&*spare];
    let reveal = hide(&rig, &names);
    rig.open(&id);
    let reply = rig.step();
    reveal();
    assert_eq!(
        (reply.notices, moment(&rig.restarted().open(&id).view)),
        (vec![], moment(&reply.view))
    );
}

#[test]
fn the_settings_and_the_people_get_what_was_done_meanwhile_and_lose_nothing() {
    for old in [family(), Rig::of_release_1()] {
        for names in
            [&["settings.json"][..], &["progress.json"], &["settings.json", "progress.json"]]
        {
            let rig = old.restarted();
            let reveal = hide(&rig, names);
            let told = Settings { haptics: false, ..rig.welcome().settings };
            rig.call(ChangeSettings { settings: told.clone() }).unwrap();
            rig.add_profile("Max", Picture::Bee);
            let opened = rig.seat(crate::rig::night_with_help(1, 1), &[]).unwrap();
            assert_eq!(opened.notices, [Notice::NotSaving], "{names:?}");
            reveal();
            assert_eq!(rig.act(Act::EndBriefing, opened.view.revision).unwrap().notices, []);
            // A front end that has not asked again still sends the stand-ins.
            rig.call(ChangeSettings { settings: Settings { muted: true, ..told } }).unwrap();

            let rig = rig.restarted();
            let welcome = rig.welcome();
            assert_eq!(
                welcome.settings,
                Settings { haptics: false, muted: true, ..old.welcome().settings }
            );
            assert_eq!(welcome.resume.unwrap().id, opened.sitting.id);
            assert_eq!(welcome.remembered.panic, old.welcome().remembered.panic);
            let mut profiles = rig.family().profiles;
            assert_eq!(profiles.pop().unwrap().traits.name, "Max");
            assert_eq!(profiles, old.family().profiles, "{names:?}");
        }
    }
}

#[test]
fn a_backup_leaves_nothing_out_unless_it_is_told_to() {
    let old = family();
    let game = game_file(&old.shelf().cards.pop().unwrap().id);
    for name in ["progress.json", "settings.json", "games", &game] {
        let (rig, names) = (old.restarted(), [name]);
        let reveal = hide(&rig, &names);
        assert_eq!(
            rig.call(ExportFile { id: None }),
            Err(Fault::File(FileFault::Unreadable)),
            "{name}"
        );
        assert_eq!(rig.device().exported, "");
        assert_eq!(rig.call(BackUp { anyway: true }), Ok(true));
        reveal();
        let new = Rig::new();
        new.import(rig.export(None)).unwrap();
        assert_eq!(new.looks(), old.looks(), "{name}");
        assert_eq!(new.welcome().settings.speed, Speed::Calm);
    }
}

#[test]
fn stars_that_are_rebuilt_wait_for_a_game_that_cannot_be_read() {
    let old = family();
    let won = old.shelf().cards.into_iter().find(|card| !card.winners.is_empty()).unwrap();
    let (rig, name) = (old.restarted(), game_file(&won.id));
    ["progress.json", "progress.json.bak"].iter().for_each(|name| rig.write(name, "?"));
    let names = [&*name];
    let reveal = hide(&rig, &names);
    assert!(rig.profile("Anna").progress.stars.is_empty());
    reveal();
    assert_eq!(rig.restarted().profile("Anna").progress, old.profile("Anna").progress);
}

#[test]
fn an_import_waits_for_what_it_must_be_compared_with() {
    let old = family();
    let (backup, game) = (old.export(None), game_file(&old.shelf().cards[0].id));
    for name in ["progress.json", "settings.json", "games", &game] {
        let (rig, names) = (old.restarted(), [name]);
        let reveal = hide(&rig, &names);
        let intake = rig.take_in(backup.clone()).unwrap();
        assert_eq!((intake.must_wait, intake.games.added), (true, 0), "{name}");
        reveal();
        assert_eq!(rig.looks(), old.looks(), "{name}");
    }
}

#[test]
fn nobody_comes_back_or_is_renamed_while_the_profiles_cannot_be_read() {
    let (removed, upgraded) = (family(), Rig::of_release_1());
    let id = removed
        .seat(plan(Title::Panic, Mode::Pro), &[&removed.profile("Gran")])
        .unwrap()
        .sitting
        .id;
    removed.call(RemoveProfile { id: removed.profile("Gran").id }).unwrap();
    for (old, last_game, picture) in
        [(removed, Some(id), Picture::Bee), (upgraded, None, Picture::Fox)]
    {
        let rig = old.restarted();
        let reveal = hide(&rig, &["progress.json"]);
        if let Some(id) = last_game {
            rig.open(&id);
            rig.play(5000);
        }
        rig.seat(plan(Title::Panic, Mode::Pro), &[&rig.add_profile("Max", picture)]).unwrap();
        reveal();
        let mut profiles = rig.family().profiles;
        assert_eq!(profiles.pop().unwrap().traits.name, "Max");
        assert_eq!(profiles, old.family().profiles);
    }
}
