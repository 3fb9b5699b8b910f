//! What the family has set, and what is remembered between games.

use zoo_wire::{Face, Fault, GameId, Habits, LONGEST_NAME, Settings, Title, tidy_name};

use crate::profiles::Profiles;

const LONGEST_LANGUAGE_TAG: usize = 35;

/// What the settings file holds.
#[derive(Clone, Default, PartialEq)]
pub struct Preferences {
    pub settings: Settings,
    pub is_music_off: bool,
    pub habits: Habits,
    /// Continue goes by this first and not by the clock, which can jump.
    pub last_game: Option<GameId>,
}

impl Preferences {
    /// Takes from `other` whatever has not been chosen here.
    pub fn fill_in(&mut self, other: Self) {
        self.settings = changed(&other.settings, &Settings::default(), self.settings.clone());
        self.is_music_off |= other.is_music_off;
        for title in Title::ALL {
            let (own, theirs) = (self.habits.of_mut(title), other.habits.of(title).clone());
            own.last = own.last.take().or(theirs.last);
            own.last_in_campaign = own.last_in_campaign.take().or(theirs.last_in_campaign);
            own.lesson_begun |= theirs.lesson_begun;
        }
        for (face, name) in other.habits.names {
            self.habits.names.entry(face).or_insert(name);
        }
        self.last_game = self.last_game.take().or(other.last_game);
    }

    /// Gives the profiles that were faces what version 1 kept of them here.
    pub fn hand_down(&mut self, profiles: &mut Profiles) {
        for (&face, name) in &self.habits.names {
            let name: String = tidy_name(name).chars().take(LONGEST_NAME).collect();
            if !name.is_empty() && !profiles.removed.contains(&face.profile()) {
                profiles.of_face(face).traits.name = name;
            }
        }
        let lessons = Title::ALL.into_iter().filter(|&title| self.habits.of(title).lesson_begun);
        let lessons = Vec::from_iter(lessons);
        for face in Face::ALL {
            if let Some(profile) = profiles.get_mut(&face.profile()) {
                profile.tips_met.extend(&self.settings.tips_met);
                profile.lessons.extend(&lessons);
            }
        }
        for player in self.habits.plans_mut().flat_map(|plan| &plan.players) {
            if let Some(profile) = player.profile().and_then(|id| profiles.get_mut(id)) {
                (profile.traits.hue, profile.traits.length) = (player.hue, player.length);
            }
        }
        profiles.all.sort_by_key(|profile| profile.traits.picture);
        profiles.awaits_settings = false;
    }
}

/// `settings`, with each change that leads from `before` to `after`.
pub fn changed(settings: &Settings, before: &Settings, after: Settings) -> Settings {
    macro_rules! each {
        ($($key:ident),+) => {
            Settings { $($key: if after.$key == before.$key { settings.$key.to_owned() } else { after.$key }),+ }
        };
    }
    each!(
        language,
        speed,
        sound,
        speech,
        haptics,
        muted,
        tap_to_peek,
        pass_the_tablet,
        tips_met,
        my_box
    )
}

pub fn check_settings(settings: &Settings) -> Result<(), Fault> {
    settings.my_box.check().map_err(|_| Fault::BadBox)?;
    let tag = settings.language.as_deref().unwrap_or_default();
    if tag.len() > LONGEST_LANGUAGE_TAG { Err(Fault::NameTooLong) } else { Ok(()) }
}
