//! The commands that change profiles, and who gets a profile when a game is dealt.

use rand::Rng;
use zoo_wire::family::{Family, MOST_PROFILES, Person, Profile, ProfileId, Traits, Who};
use zoo_wire::typed::Player;
use zoo_wire::{Deal, Fault, GamePlan, LONGEST_NAME, MyBox, Notice, Tip, tidy_name};

use crate::profiles::Profiles;
use crate::{Session, Store};

impl<S: Store> Session<S> {
    pub(crate) fn family(&mut self) -> Family {
        self.saves.flush();
        if self.saves.has_unread() {
            self.saves.list();
        }
        let at_table = self.table().map(|table| Person::all_of(table.save().players()));
        Family {
            resume: self.saves.resume(),
            at_table: at_table.unwrap_or_default(),
            has_anything: self.has_anything(),
            profiles: self.saves.profiles().all.clone(),
            habits: self.saves.preferences().habits.clone(),
            has_unread: self.saves.has_unread(),
            is_music_off: self.saves.preferences().is_music_off,
        }
    }

    /// A language or a speed alone is not worth a backup, which might replace a real one.
    pub(crate) fn has_anything(&mut self) -> bool {
        !self.saves.profiles().all.is_empty()
            || self.saves.preferences().settings.my_box != MyBox::default()
            || self.saves.has_games()
    }

    pub(crate) fn save_profile(
        &mut self,
        id: Option<ProfileId>,
        mut traits: Traits,
    ) -> Result<Vec<Notice>, Fault> {
        traits.name = tidy_name(&traits.name);
        if traits.name.chars().count() > LONGEST_NAME {
            return Err(Fault::NameTooLong);
        }
        let profiles = self.saves.profiles();
        let before = id.map(|id| profiles.get(&id).cloned().ok_or(Fault::Stale)).transpose()?;
        let keeps_picture = before.as_ref().is_some_and(|it| it.traits.picture == traits.picture);
        if !keeps_picture && profiles.with_picture(traits.picture).is_some() {
            return Err(Fault::BadPlan);
        }
        let Some(before) = before else {
            let newcomer = Profile::new(new_id(profiles, &mut self.world.chance()), traits);
            return Ok(self.change_profiles(|profiles| _ = profiles.add(newcomer)));
        };
        self.saves.change_preferences(|preferences| {
            preferences.habits.plans_mut().for_each(|plan| follow(plan, &before, &traits));
        });
        Ok(self.change_profile(&before.id, |profile| profile.traits = traits))
    }

    pub(crate) fn remove_profile(&mut self, id: &ProfileId) -> Vec<Notice> {
        self.saves.change_preferences(|it| it.habits.names.retain(|face, _| face.profile() != *id));
        self.change_profiles(|profiles| profiles.remove(id))
    }

    pub(crate) fn note_tip(&mut self, id: &ProfileId, tip: Tip) -> Vec<Notice> {
        self.change_profile(id, |profile| _ = profile.tips_met.insert(tip))
    }

    pub(crate) fn forget_tips(&mut self) -> Vec<Notice> {
        self.saves.change_preferences(|preferences| preferences.settings.tips_met.clear());
        self.change_profiles(|profiles| profiles.all.iter_mut().for_each(|it| it.tips_met.clear()))
    }

    /// To a released command, a player is whoever now has that face.
    pub(crate) fn by_faces(&self, mut plan: GamePlan) -> GamePlan {
        let profiles = self.saves.profiles();
        for person in plan.players.iter_mut().filter(|player| player.bot.is_none()) {
            match profiles.with_picture(person.picture) {
                Some(profile) => person.who = Who::Profile(profile.id.clone()),
                None if person.profile().is_some_and(|id| profiles.is_unused(id)) => {}
                None => person.who = Who::Newcomer,
            }
        }
        plan
    }

    /// Says who each player of `plan` is, and returns the profiles as they will be once it is dealt.
    pub(crate) fn enrol(&self, plan: &mut GamePlan) -> Profiles {
        let (mut profiles, mut chance) = (self.saves.profiles().clone(), self.world.chance());
        let is_lesson = plan.deal == Deal::Lesson;
        let people = plan.players.iter_mut().filter(|player| player.bot.is_none());
        // A guided game seats only the first.
        let mut people = Vec::from_iter(people.take(if is_lesson { 1 } else { usize::MAX }));
        // A newcomer may take the picture that another has just given up.
        people.sort_by_key(|person| person.who == Who::Newcomer);
        for person in people {
            person.who = match person.who.clone() {
                Who::Profile(id) if profiles.removed.contains(&id) => Who::Guest,
                Who::Newcomer if profiles.all.len() >= MOST_PROFILES => Who::Guest,
                Who::Newcomer => Who::Profile(new_id(&profiles, &mut chance)),
                who => who,
            };
            dress(&mut profiles, person, is_lesson);
        }
        for bot in plan.players.iter_mut().filter(|player| player.bot.is_some()) {
            bot.who = Who::Guest;
        }
        profiles
    }

    /// Those who have a profile take their names and pictures from `plan`. Nobody gets one yet.
    pub(crate) fn keep_plan(&mut self, plan: &GamePlan) -> Vec<Notice> {
        self.saves.change_preferences(|it| zoo_table::note_habits(&mut it.habits, plan));
        self.change_profiles(|profiles| {
            for person in &plan.players {
                let fits = tidy_name(&person.name).chars().count() <= LONGEST_NAME;
                if fits && person.profile().is_some_and(|id| profiles.get(id).is_some()) {
                    dress(profiles, person, false);
                }
            }
        })
    }

    fn change_profile(&mut self, id: &ProfileId, change: impl FnOnce(&mut Profile)) -> Vec<Notice> {
        self.change_profiles(|profiles| _ = profiles.get_mut(id).map(change))
    }

    fn change_profiles(&mut self, change: impl FnOnce(&mut Profiles)) -> Vec<Notice> {
        self.saves.change_profiles(change);
        self.saves.flush();
        self.saves.notices()
    }
}

fn new_id(profiles: &Profiles, chance: &mut impl Rng) -> ProfileId {
    loop {
        let id = ProfileId(format!("p{:016x}", chance.next_u64()));
        if profiles.is_unused(&id) {
            return id;
        }
    }
}

/// Gives a person's profile the name and the picture that they sit down with.
fn dress(profiles: &mut Profiles, person: &Player, is_lesson: bool) {
    let Some(id) = person.profile() else { return };
    let (name, is_free) =
        (tidy_name(&person.name), profiles.with_picture(person.picture).is_none());
    let Some(Profile { traits, .. }) = profiles.get_mut(id) else {
        let traits = Traits { name, hue: person.hue, ..Traits::new(person.picture) };
        profiles.add(Profile::new(id.clone(), traits));
        return;
    };
    if is_free {
        traits.picture = person.picture;
    }
    // Release 1 keeps a name through a guided game that was asked for without it.
    if !(name.is_empty() && is_lesson) {
        traits.name = name;
    }
}

/// A new favourite colour or map length shows in last time's choices too.
fn follow(plan: &mut GamePlan, before: &Profile, traits: &Traits) {
    let Some(seat) = plan.players.iter().position(|it| it.profile() == Some(&before.id)) else {
        return;
    };
    if traits.length != before.traits.length {
        plan.players[seat].length = traits.length;
    }
    if traits.hue != before.traits.hue {
        let given_up = plan.players[seat].hue;
        plan.players.iter_mut().filter(|it| it.hue == traits.hue).for_each(|it| it.hue = given_up);
        plan.players[seat].hue = traits.hue;
    }
}
