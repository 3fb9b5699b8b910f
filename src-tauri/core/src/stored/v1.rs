//! Version 1 of the settings and the progress. Nothing here may change, but for keys that release 1
//! can do without.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_wire::released::Remembered;
use zoo_wire::{
    Earned, Face, FileFault, GameId, GamePlan, Habits, Lineups, MyBox, Speed, Tip, Title,
};

use crate::preferences::Preferences;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct SettingsFile {
    version: u64,
    settings: Settings,
    remembered: Remembered,
    last_game: Option<GameId>,
    /// Without it, the remembered players are the profiles that their faces became.
    #[serde(default)]
    lineups: Lineups,
    /// Without it, the music is on if the sounds are.
    music: Option<bool>,
    /// The remembered plans that the keys above cannot tell in full. One that cannot be read costs
    /// only those choices.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    plans: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
struct Settings {
    language: Option<String>,
    speed: Speed,
    sound: bool,
    speech: bool,
    haptics: bool,
    muted: bool,
    tap_to_peek: bool,
    #[serde(default)]
    pass_the_tablet: bool,
    tips_met: Vec<Tip>,
    my_box: MyBox,
}

/// Copies the keys of [`Settings`] into a type that has just those, so that a new setting does not
/// compile until it has a version to be stored in.
macro_rules! settings_as {
    ($kind:path, $from:expr) => {{
        let from = $from;
        $kind {
            language: from.language,
            speed: from.speed,
            sound: from.sound,
            speech: from.speech,
            haptics: from.haptics,
            muted: from.muted,
            tap_to_peek: from.tap_to_peek,
            pass_the_tablet: from.pass_the_tablet,
            tips_met: from.tips_met,
            my_box: from.my_box,
        }
    }};
}

pub(super) fn preferences(file: &Value) -> Result<Preferences, FileFault> {
    let file = SettingsFile::deserialize(file).map_err(|_| FileFault::NotAGame)?;
    let settings = settings_as!(zoo_wire::Settings, file.settings);
    let mut habits = Habits::from(file.remembered).with_lineups(&file.lineups);
    // A plan under another's key would take that one's place when it is next written.
    for title in Title::ALL {
        let game = habits.of_mut(title);
        game.last.take_if(|plan| plan.title != title || plan.is_campaign());
        game.last_in_campaign.take_if(|plan| plan.title != title || !plan.is_campaign());
    }
    file.plans.iter().flat_map(GamePlan::deserialize).for_each(|plan| habits.keep(plan));
    let is_music_off = !file.music.unwrap_or(settings.sound);
    Ok(Preferences { settings, is_music_off, habits, last_game: file.last_game })
}

impl From<&Preferences> for SettingsFile {
    fn from(Preferences { settings, is_music_off, habits, last_game }: &Preferences) -> Self {
        let settings = settings_as!(Settings, settings.clone());
        let (last_game, lineups) = (last_game.clone(), habits.lineups());
        let music = Some(!is_music_off);
        let remembered = Remembered::from(habits);
        let told = Habits::from(remembered.clone()).with_lineups(&lineups);
        let untold = habits.plans().filter(|&plan| told.plans().all(|it| it != plan));
        let plans = untold.map(|plan| serde_json::json!(plan)).collect();
        Self { version: VERSION, settings, remembered, last_game, lineups, music, plans }
    }
}

type Players = BTreeMap<Face, Progress>;

#[derive(Serialize, Deserialize)]
struct Progress {
    stars: BTreeMap<String, u8>,
    animals: BTreeSet<String>,
    missions: BTreeSet<String>,
}

pub(crate) fn earned(players: &Value) -> Result<Earned, FileFault> {
    let players = Players::deserialize(players).map_err(|_| FileFault::NotAGame)?;
    let migrate = |(face, Progress { stars, animals, missions })| {
        (face, zoo_wire::Progress { stars, animals, missions })
    };
    Ok(players.into_iter().map(migrate).collect())
}

pub(crate) fn players(earned: Earned) -> impl Serialize {
    let freeze = |(face, zoo_wire::Progress { stars, animals, missions })| {
        (face, Progress { stars, animals, missions })
    };
    Players::from_iter(earned.into_iter().map(freeze))
}
