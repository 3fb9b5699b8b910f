//! What must hold whenever a file or a text is offered to a device.

use std::sync::LazyLock;

use serde_json::{Value, json};
use zoo_core::Transfer;
use zoo_wire::calls::{
    BackUp, GetAlbum, GetFamily, GetJourney, GetSavedGames, GetVisitor, GetWelcome, OpenFile,
    OpenGame,
};
use zoo_wire::family::Family;
use zoo_wire::{Date, Fault, Intake, SavedGame, Title};

use crate::device::{Device, Files};
use crate::samples;

/// A family with profiles and one game, for what comes in to be merged with.
pub static LIVED_IN: LazyLock<Files> = LazyLock::new(|| {
    let folder = "fixtures/v2/saves";
    let names = ["settings.json", "progress.json", "games/15ef6f57f49491be.json"];
    names.map(|name| (name.into(), samples::bytes(&format!("{folder}/{name}")))).into()
});

pub fn open_file(device: &Device, bytes: &[u8]) -> Result<Intake, Fault> {
    device.tray.swap(bytes.into());
    OpenFile {}.transfer(device).map(|intake| intake.expect("a file was picked"))
}

/// A refusal changes nothing. What is taken is still there after a restart, and is not taken twice.
pub fn offer(files: Files, take_in: impl Fn(&Device) -> Result<Intake, Fault>) -> Option<Device> {
    let device = Device::with(files);
    let before = device.files();
    let Ok(intake) = take_in(&device) else {
        assert!(device.files() == before, "a refusal changes no file");
        return None;
    };
    assert_eq!((intake.must_wait, &intake.notices[..]), (false, &[][..]));
    let later = Device::with(device.files());
    assert_eq!(looks(&later), looks(&device));
    assert_has_all_of(&later, &device);
    let count = games(&device).len();
    take_in(&device).expect("what was taken once is taken again");
    assert_eq!(games(&device).len(), count, "no game comes in twice");
    Some(later)
}

/// Every screen can be drawn, every game opens, and its own backup is taken whole.
pub fn use_all_of(device: &Device) {
    let _ = device.call(GetAlbum {});
    for profile in device.call(GetFamily {}).unwrap().profiles {
        device.call(GetJourney { people: vec![profile.id.clone()] }).unwrap();
        let date = Date { year: 2027, month: 3, day: 2 };
        device.call(GetVisitor { id: Some(profile.id), date }).unwrap();
    }
    for game in shelf(device, false) {
        device.call(OpenGame { id: game.card.id }).expect("a game on the shelf opens");
    }
    if (BackUp { anyway: true }).transfer(device).is_ok() {
        let other = Device::with(Files::new());
        let intake = open_file(&other, &device.tray.swap(Vec::new())).expect("our own backup");
        assert_eq!((intake.damaged, intake.newer, intake.lacks_family), (0, 0, false));
    }
}

fn shelf(device: &Device, deleted: bool) -> Vec<SavedGame> {
    device.call(GetSavedGames { skip: 0, take: u32::MAX, deleted }).unwrap().games
}

fn games(device: &Device) -> Vec<SavedGame> {
    [shelf(device, false), shelf(device, true)].concat()
}

/// A start also gives the people what their last game has earned.
fn assert_has_all_of(later: &Device, earlier: &Device) {
    let family = later.call(GetFamily {}).unwrap();
    for then in earlier.call(GetFamily {}).unwrap().profiles {
        let now = family.profile(&then.id).expect("nobody is lost");
        assert_eq!(
            (&now.traits, &now.tips_met, &now.zoo),
            (&then.traits, &then.tips_met, &then.zoo)
        );
        assert!(!zoo_table::add_progress(&mut now.progress.clone(), &then.progress));
    }
}

fn looks(device: &Device) -> Value {
    let welcome = device.call(GetWelcome {}).unwrap();
    assert_eq!(welcome.notices, []);
    let Family { habits, resume, is_music_off, .. } = device.call(GetFamily {}).unwrap();
    let habits = Title::ALL.map(|title| json!(habits.of(title)));
    json!([welcome.settings, is_music_off, habits, resume, games(device)])
}
