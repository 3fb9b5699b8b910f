//! The list of games. No other shared file names one.

mod night;
mod panic;

use yew::Html;
use zoo_wire::{AnyOpened, Title};

use crate::platform::render::Music;
use crate::play::{self, SettingsSlot};
use crate::screens::Catalog;

/// Each game's part of the menus.
pub const CATALOG: Catalog = Catalog(|title| match title {
    Title::Night => &night::Menus,
    Title::Panic => &panic::Menus,
});

/// The screen of whichever game has been opened.
pub fn screen(opened: &AnyOpened, settings: SettingsSlot) -> Html {
    match opened {
        AnyOpened::Night(opened) => play::screen(opened, settings),
        AnyOpened::NightCompanion(opened) => play::screen(opened, settings),
        AnyOpened::Panic(opened) => play::screen(opened, settings),
        AnyOpened::PanicCompanion(opened) => play::screen(opened, settings),
    }
}

/// What is heard behind that game.
pub fn music(opened: &AnyOpened) -> Music {
    match opened {
        AnyOpened::Night(_) | AnyOpened::NightCompanion(_) => night::MUSIC,
        AnyOpened::Panic(_) | AnyOpened::PanicCompanion(_) => panic::MUSIC,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::render::audition;

    #[test]
    fn each_game_has_quiet_music_of_its_own() {
        let takes =
            [audition::music("night", night::MUSIC), audition::music("panic", panic::MUSIC)];
        audition::check_all_differ(takes.as_flattened());
    }
}
