//! Who sits in each seat.

use zoo_wire::family::{Family, MOST_PROFILES, Picture, Profile, Traits, Who};
use zoo_wire::typed::Player;
use zoo_wire::{GamePlan, Hue, Level, MapLength, Mission, tidy_name};

use super::seats::{
    claim, fewest_players, has_room, is_needed, may_leave, remove, spread, usual_start,
};
use crate::widgets::Bearing;

/// Somebody who can be given a seat.
#[derive(Clone, Copy)]
pub enum Sitter<'a> {
    Member(&'a Profile),
    Newcomer,
    Guest,
}

impl<'a> Sitter<'a> {
    /// The first of the family who is not playing yet, or else somebody new.
    pub fn next(plan: &GamePlan, family: &'a Family) -> Self {
        let waiting = family.profiles.iter().find(|profile| seat_of(plan, profile).is_none());
        waiting.map_or(Self::Newcomer, Self::Member)
    }
}

fn seat_of(plan: &GamePlan, profile: &Profile) -> Option<usize> {
    plan.players.iter().position(|player| player.profile() == Some(&profile.id))
}

/// Gives `seat` to `sitter`. Somebody who had another seat changes places.
pub fn sit(plan: &mut GamePlan, seat: usize, sitter: Sitter, family: &Family) {
    let Sitter::Member(profile) = sitter else { return seat_stranger(plan, seat, sitter, family) };
    if let Some(old) = seat_of(plan, profile) {
        let (own, other) = (plan.players[old].clone(), plan.players[seat].clone());
        plan.players[seat] = Player { side: other.side, ..own };
        plan.players[old] = Player { side: own.side, ..other };
        if plan.players[old].bot.is_some() {
            seat_stranger(plan, old, Sitter::Guest, family);
        }
        return;
    }
    let (player, traits) = (&mut plan.players[seat], &profile.traits);
    (player.who, player.bot) = (Who::Profile(profile.id.clone()), None);
    (player.name, player.picture, player.length) =
        (traits.name.clone(), traits.picture, traits.length);
    let favours_it = |other: &Player| {
        let theirs =
            other.profile().filter(|&id| *id != profile.id).and_then(|id| family.profile(id));
        other.hue == traits.hue && theirs.is_some_and(|theirs| theirs.traits.hue == traits.hue)
    };
    if !plan.players.iter().any(favours_it) {
        claim(plan, seat, |player| &mut player.hue, traits.hue);
    }
    part_pictures(plan, family);
}

fn seat_stranger(plan: &mut GamePlan, seat: usize, sitter: Sitter, family: &Family) {
    let is_new = |player: &&Player| player.who == Who::Newcomer && player.bot.is_none();
    let player = &mut plan.players[seat];
    // What was chosen for one stranger holds for the other.
    if player.profile().is_some() || player.bot.take().is_some() {
        (player.name, player.length) = (String::new(), MapLength::Standard);
    }
    player.who = Who::Guest;
    let family_size = family.profiles.len() + plan.players.iter().filter(is_new).count();
    if matches!(sitter, Sitter::Newcomer) && family_size < MOST_PROFILES {
        plan.players[seat].who = Who::Newcomer;
    }
    part_pictures(plan, family);
}

/// No two people at a table look alike, and a stranger looks like none of the family if possible.
fn part_pictures(plan: &mut GamePlan, family: &Family) {
    let is_person = |seat: &usize| plan.players[*seat].bot.is_none();
    let (members, strangers): (Vec<_>, Vec<_>) = (0..plan.players.len())
        .filter(is_person)
        .partition(|&seat| plan.players[seat].profile().is_some());
    let mut taken = Vec::new();
    for seat in members.into_iter().chain(strangers) {
        let own = plan.players[seat].picture;
        let may_keep =
            plan.players[seat].profile().is_some() || family.free_pictures().any(|it| it == own);
        let unused = family
            .free_pictures()
            .filter(|&it| plan.players.iter().all(|p| p.bot.is_some() || p.picture != it));
        let choices = may_keep.then_some(own).into_iter().chain(unused).chain([own]);
        let picture =
            choices.chain(Picture::ALL).find(|picture| !taken.contains(picture)).unwrap_or(own);
        plan.players[seat].picture = picture;
        taken.push(picture);
    }
}

/// Last time's players, as they are now.
pub(super) fn bring_up_to_date(plan: &mut GamePlan, family: &Family) {
    for seat in 0..plan.players.len() {
        adopt(plan, seat, family);
        let Some(id) = plan.players[seat].profile() else { continue };
        match family.profile(id).map(|profile| profile.traits.clone()) {
            Some(traits) => {
                (plan.players[seat].name, plan.players[seat].picture) =
                    (traits.name, traits.picture)
            }
            None if family.has_unread => {}
            // A face of release 1 that had no name, and had earned nothing.
            None if plan.players[seat].name.is_empty() => plan.players[seat].who = Who::Newcomer,
            None => sit(plan, seat, Sitter::next(plan, family), family),
        }
    }
    part_pictures(plan, family);
}

/// Somebody who was new when these choices were kept may have had a game since.
fn adopt(plan: &mut GamePlan, seat: usize, family: &Family) {
    let player = &plan.players[seat];
    let is_the_same = |profile: &&Profile| {
        let Traits { name, picture, .. } = &profile.traits;
        (name, *picture) == (&tidy_name(&player.name), player.picture)
            && seat_of(plan, profile).is_none()
    };
    if player.who == Who::Newcomer
        && let Some(profile) = family.profiles.iter().find(is_the_same)
    {
        plan.players[seat].who = Who::Profile(profile.id.clone());
    }
}

/// Adds a seat with whatever is still free, if there is room.
pub fn add(plan: &mut GamePlan, sitter: Sitter, family: &Family, bearing: Bearing) {
    fn free<T: PartialEq + Copy>(plan: &GamePlan, all: &[T], held: fn(&Player) -> T) -> Option<T> {
        all.iter().copied().find(|value| plan.players.iter().all(|player| held(player) != *value))
    }
    let chair = || {
        Some(Player {
            name: String::new(),
            picture: free(plan, &Picture::ALL, |player| player.picture)?,
            who: Who::Guest,
            bot: None,
            hue: free(plan, &Hue::ALL, |player| player.hue)?,
            twin: 0,
            side: free(
                plan,
                &[0, 2, 1, 3].map(|quarters| bearing.bottom.turned(quarters)),
                |player| player.side,
            )?,
            mission: free(plan, &Mission::ALL, |player| player.mission)?,
            length: MapLength::Standard,
        })
    };
    if let Some(player) = chair().filter(|_| has_room(plan)) {
        let start = usual_start(plan);
        plan.players.push(player);
        start.inspect(|&start| spread(plan, start));
        sit(plan, plan.players.len() - 1, sitter, family);
    }
}

/// A nameless stranger who only makes up the numbers, or has the last seat.
fn stand_in(plan: &GamePlan) -> Option<usize> {
    let is_nobody = |it: &Player| it.bot.is_none() && it.profile().is_none() && it.name.is_empty();
    let seat =
        plan.players.iter().rposition(is_nobody).filter(|&seat| !(seat == 0 && plan.is_campaign()));
    seat.filter(|_| plan.players.len() == fewest_players(plan) || !has_room(plan))
}

/// False if there is no seat for this person.
pub fn may_toggle(plan: &GamePlan, profile: &Profile) -> bool {
    seat_of(plan, profile).is_some() || stand_in(plan).is_some() || has_room(plan)
}

/// Seats one of the family, or lets them get up. A guest keeps a seat that the game needs.
pub fn toggle(plan: &mut GamePlan, profile: &Profile, family: &Family, bearing: Bearing) {
    match (seat_of(plan, profile), stand_in(plan)) {
        (Some(seat), _) if may_leave(plan, seat) => remove(plan, seat),
        (Some(0), _) if plan.is_campaign() => {}
        (Some(seat), _) => sit(plan, seat, Sitter::Guest, family),
        (None, Some(seat)) => sit(plan, seat, Sitter::Member(profile), family),
        (None, None) => add(plan, Sitter::Member(profile), family, bearing),
    }
}

/// The same person, with another picture. A computer player's seat goes to somebody new.
pub fn set_picture(plan: &mut GamePlan, seat: usize, picture: Picture, family: &Family) {
    if plan.players[seat].bot.is_some() {
        sit(plan, seat, Sitter::Newcomer, family);
    }
    claim(plan, seat, |player| &mut player.picture, picture);
    part_pictures(plan, family);
}

/// Gives a seat to a computer player, unless a person is needed there.
pub fn set_bot(plan: &mut GamePlan, seat: usize, level: Level) {
    if !is_needed(plan, seat) && plan.players[seat].bot.replace(level).is_none() {
        (plan.players[seat].name, plan.players[seat].who) = (String::new(), Who::Guest);
    }
}
