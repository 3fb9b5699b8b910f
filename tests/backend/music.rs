//! The music's switch, which travels beside the released settings.

use zoo_wire::Settings;
use zoo_wire::calls::{ChangeSettings, SwitchMusic};

use crate::rig::Rig;

#[test]
fn the_switch_outlasts_a_restart_and_other_settings() {
    let rig = Rig::new();
    assert!(!rig.family().is_music_off);
    for on in [false, true] {
        assert_eq!(rig.call(SwitchMusic { on }), Ok(vec![]));
        assert_eq!(rig.restarted().family().is_music_off, !on);
        let settings = Settings { sound: !on, ..Settings::default() };
        rig.call(ChangeSettings { settings }).unwrap();
        assert_eq!(rig.restarted().family().is_music_off, !on);
    }
}

#[test]
fn a_backup_brings_the_switch() {
    let (old, new) = (Rig::new(), Rig::new());
    old.begun_game();
    old.call(SwitchMusic { on: false }).unwrap();
    assert!(new.take_in(old.export(None)).unwrap().changed_settings);
    assert!(new.restarted().family().is_music_off);
}

#[test]
fn in_settings_from_release_1_the_music_follows_the_sounds() {
    for sound in [false, true] {
        let rig = Rig::of_release_1();
        let mut file = rig.json("settings.json");
        file["settings"]["sound"] = sound.into();
        rig.write("settings.json", file.to_string());
        assert_eq!(rig.restarted().family().is_music_off, !sound);
    }
}
