//! Everybody whom the app knows, and how what they do reaches their profile.

use std::collections::{BTreeMap, BTreeSet};

use zoo_table::{AnyTable, add_progress};
use zoo_wire::family::{Picture, Profile, ProfileId, Traits};
use zoo_wire::typed::Player;
use zoo_wire::{Earned, Face, GameId, Progress};

use crate::attempts;

/// What the progress file holds.
#[derive(Clone, Default, PartialEq)]
pub struct Profiles {
    pub all: Vec<Profile>,
    /// Their games stay, and must not bring them back.
    pub removed: BTreeSet<ProfileId>,
    /// These came from faces, whose names, tips and lessons are still in the settings.
    pub awaits_settings: bool,
    /// These were lost, and not every game has given back its stars yet.
    pub awaits_games: bool,
    pub news: Vec<NewSticker>,
}

/// A sticker that its owner has not yet seen in their zoo.
#[derive(Clone, PartialEq)]
pub struct NewSticker {
    pub owner: ProfileId,
    pub sticker: String,
    /// The first to earn it.
    pub game: GameId,
}

/// For each profile of a backup, the id that it has on this device.
pub type Adopted = BTreeMap<ProfileId, ProfileId>;

impl Profiles {
    /// A profile for each face that has earned anything.
    pub fn of_faces(earned: Earned) -> Self {
        let mut profiles = Self { awaits_settings: true, ..Self::default() };
        for (face, progress) in earned.into_iter().filter(|(_, it)| *it != Progress::default()) {
            profiles.of_face(face).progress = progress;
        }
        profiles
    }

    /// The profile that `face` has become, which is made if need be.
    pub fn of_face(&mut self, face: Face) -> &mut Profile {
        let index = self.index(&face.profile());
        let index = index
            .unwrap_or_else(|| self.add(Profile::new(face.profile(), Traits::new(face.picture()))));
        &mut self.all[index]
    }

    pub fn get(&self, id: &ProfileId) -> Option<&Profile> {
        Some(&self.all[self.index(id)?])
    }

    pub fn get_mut(&mut self, id: &ProfileId) -> Option<&mut Profile> {
        self.all.iter_mut().find(|profile| profile.id == *id)
    }

    /// The profiles of these players, as they sit.
    pub fn seated(&self, players: &[Player]) -> Vec<&Profile> {
        players.iter().filter_map(|player| self.get(player.profile()?)).collect()
    }

    pub fn with_picture(&self, picture: Picture) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.traits.picture == picture)
    }

    /// Those whom a released command can speak of.
    pub fn by_face(&self) -> impl Iterator<Item = (Face, &Profile)> {
        Face::ALL.into_iter().filter_map(|face| Some((face, self.with_picture(face.picture())?)))
    }

    /// Everybody's progress, as released commands and version 1 have it.
    pub fn earned(&self) -> Earned {
        let earned = self.by_face().map(|(face, profile)| (face, profile.progress.clone()));
        earned.filter(|(_, progress)| *progress != Progress::default()).collect()
    }

    pub fn is_unused(&self, id: &ProfileId) -> bool {
        self.index(id).is_none() && !self.removed.contains(id)
    }

    /// Adds somebody, with another picture if theirs is taken, and returns their index.
    pub fn add(&mut self, mut profile: Profile) -> usize {
        let mut pictures =
            [profile.traits.picture].into_iter().chain(Picture::ALL.into_iter().rev());
        let free = pictures.find(|&picture| self.with_picture(picture).is_none());
        profile.traits.picture = free.unwrap_or(profile.traits.picture);
        self.removed.remove(&profile.id);
        self.all.push(profile);
        self.all.len() - 1
    }

    pub fn remove(&mut self, id: &ProfileId) {
        if let Some(index) = self.index(id) {
            self.removed.insert(self.all.remove(index).id);
            self.news.retain(|it| it.owner != *id);
        }
    }

    /// The profile of somebody at a table. One that has not been stored yet, or was lost, is made.
    pub fn meet(&mut self, player: &Player) -> Option<&mut Profile> {
        let id = player.profile().filter(|id| !self.removed.contains(id))?;
        let (name, hue) = (player.name.clone(), player.hue);
        let seen = Profile::new(id.clone(), Traits { name, hue, ..Traits::new(player.picture) });
        // A face with no name and no progress became no profile, and may have joined since.
        let is_that_face = |own: &Profile| {
            is_a_face(id)
                && own.traits.picture == player.picture
                && own.traits.name.is_empty()
                && player.name.is_empty()
        };
        let known = self.index(id).or_else(|| self.all.iter().position(is_that_face));
        let index = known.unwrap_or_else(|| self.add(seen));
        Some(&mut self.all[index])
    }

    /// Gives the people at `table` what they have earned there.
    pub fn credit(&mut self, table: &AnyTable) {
        let lesson = table.has_taught().then(|| table.card().title);
        for (player, earned) in table.save().players().iter().zip(table.earnings()) {
            if (earned != Progress::default() || lesson.is_some())
                && let Some(profile) = self.meet(player)
            {
                let is_new = |it: &&String| profile.progress.stickers().all(|own| own != *it);
                let news = earned.stickers().filter(is_new).map(|sticker| NewSticker {
                    owner: profile.id.clone(),
                    sticker: sticker.clone(),
                    game: table.save().id.clone(),
                });
                let news = Vec::from_iter(news);
                add_progress(&mut profile.progress, &earned);
                let is_a_team = lesson.is_some() && table.saved_game().is_coop;
                if is_a_team { &mut profile.team_lessons } else { &mut profile.lessons }
                    .extend(lesson);
                self.news.extend(news);
            }
        }
    }

    /// Notes how the quest at `table` has gone, if it is over.
    pub fn note_attempt(&mut self, table: &AnyTable) {
        let Some(attempt) = table.attempt() else { return };
        // Everybody has a visitor of their own.
        let whose = if attempt.visit.is_some() { 1 } else { usize::MAX };
        for player in table.save().players().iter().take(whose) {
            if let Some(profile) = self.meet(player) {
                attempts::note(&mut profile.attempts, attempt.clone());
            }
        }
    }

    /// Takes in a backup's people. Nobody here loses anything, and no two become one.
    pub fn adopt(&mut self, theirs: Self) -> Adopted {
        let (mut adopted, ours) = (Adopted::new(), self.all.clone());
        for is_the_same in [has_its_id, has_its_name, was_its_face, has_only_its_picture] {
            for other in &theirs.all {
                let is_free = |own: &&Profile| !adopted.values().any(|id| *id == own.id);
                if let Some(own) = ours.iter().filter(is_free).find(|own| is_the_same(own, other)) {
                    adopted.entry(other.id.clone()).or_insert(own.id.clone());
                }
            }
        }
        for mut other in theirs.all {
            match adopted.get(&other.id).and_then(|id| self.index(id)) {
                Some(index) => self.merge(index, other),
                None => {
                    let their_id = other.id.clone();
                    if self.index(&their_id).is_some() {
                        other.id = ProfileId(format!(
                            "{}-{:08x}",
                            their_id.0,
                            crc32fast::hash(other.traits.name.as_bytes())
                        ));
                    }
                    adopted.insert(their_id, other.id.clone());
                    self.absorb(other);
                }
            }
        }
        let unknown = Vec::from_iter(theirs.removed.into_iter().filter(|id| self.is_unused(id)));
        self.removed.extend(unknown);
        adopted
    }

    /// Adds a profile, or what it has to the one with its id.
    pub fn absorb(&mut self, other: Profile) {
        match self.index(&other.id) {
            Some(index) => self.merge(index, other),
            None => drop(self.add(other)),
        }
    }

    fn merge(&mut self, index: usize, other: Profile) {
        let is_taken = self.with_picture(other.traits.picture).is_some();
        let own = &mut self.all[index];
        if own.traits.name.is_empty() && !other.traits.name.is_empty() {
            let picture = if is_taken { own.traits.picture } else { other.traits.picture };
            own.traits = Traits { picture, ..other.traits };
        }
        add_progress(&mut own.progress, &other.progress);
        own.tips_met.extend(other.tips_met);
        own.lessons.extend(other.lessons);
        own.team_lessons.extend(other.team_lessons);
        attempts::merge(&mut own.attempts, other.attempts);
        own.house(other.zoo);
    }

    fn index(&self, id: &ProfileId) -> Option<usize> {
        self.all.iter().position(|profile| profile.id == *id)
    }
}

/// Every family's fox of release 1 has the same id, so such an id alone proves nothing.
pub fn is_a_face(id: &ProfileId) -> bool {
    Face::from_word(&id.0).is_some()
}

fn has_its_id(own: &Profile, other: &Profile) -> bool {
    own.id == other.id && !is_a_face(&own.id)
}

fn has_its_name(own: &Profile, other: &Profile) -> bool {
    let name = own.traits.name.to_lowercase();
    !name.is_empty() && name == other.traits.name.to_lowercase()
}

/// Under two names, it is taken for one who was renamed only if no star could go astray.
fn was_its_face(own: &Profile, other: &Profile) -> bool {
    let lacks_a_name = own.traits.name.is_empty() || other.traits.name.is_empty();
    let brings_nothing = !add_progress(&mut own.progress.clone(), &other.progress);
    own.id == other.id && (lacks_a_name || brings_nothing)
}

/// A family may have begun anew on this device before it thought of its backup.
fn has_only_its_picture(own: &Profile, other: &Profile) -> bool {
    let has_only_begun = other.traits.name.is_empty() || own.progress == Progress::default();
    own.traits.name.is_empty() && own.traits.picture == other.traits.picture && has_only_begun
}
