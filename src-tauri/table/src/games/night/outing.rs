//! A night with our own rules, at the table.

use rand::Rng;
use serde::{Deserialize, Serialize};
use zoo_rules::code::{AnyCode, AnyPack, Pack};
use zoo_rules::night::journey::{Action, Event, Outing, Scene, Setup};
use zoo_rules::night::{self, Guide, Mode, Night, OutingBot};
use zoo_rules::{Company, Game, Refusal};
use zoo_wire::any::Act;
use zoo_wire::night::outing::{OutingChoices, OutingStage};
use zoo_wire::night::{LastTiles, MapLook, NightGame, Summary};
use zoo_wire::typed::Player;
use zoo_wire::{Aid, Date, Deed, Level, Options, Quest, Seat};

use super::campaign::Stars;
use super::{choices, journey, notes, stage, winners};
use crate::hosted::{Advance, Bot, Hosted, Undoing};
use crate::tally::Tally;

/// What a save keeps beside the record. Version 2 has these keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OutingTerms {
    /// What its night offers. For a visit, the night that it is modelled on.
    pub stars: Option<Stars>,
    pub visit: Option<Date>,
    pub hints: bool,
}

impl OutingTerms {
    fn campaign_number(&self) -> Option<u8> {
        let stars = self.stars.as_ref().filter(|_| self.visit.is_none())?;
        journey::night_of(&stars.creature)?.campaign_number
    }

    fn aid(&self, Setup { help, .. }: &Setup) -> Aid {
        Aid { sunrise: help.sunrise, peek: help.peek, hints: self.hints }
    }
}

#[derive(Clone, Default)]
pub(crate) struct OutingNotes {
    seats: notes::Notes,
    /// `None` until something has happened.
    guide: Option<Guide>,
}

fn guide(game: &Outing) -> Guide {
    Guide::new(game.night().components().clone(), &game.maps())
}

fn plain(action: Action) -> Option<night::Action> {
    if let Action::Night(action) = action { Some(action) } else { None }
}

impl Hosted for Outing {
    type Types = NightGame;
    type Bot = OutingBot;
    type Terms = OutingTerms;
    type Notes = OutingNotes;

    const REWARDS_MEMORY: bool = true;
    const DEEDS: &[Deed] = <Night as Hosted>::DEEDS;

    fn seats(setup: &Setup) -> u8 {
        setup.seats
    }

    fn company(_: &Setup) -> Company {
        Mode::Coop.company()
    }

    /// A file cannot make up a creature, and so fill the album with it.
    fn is_sound(_: &Setup, terms: &OutingTerms, _: &[Player]) -> bool {
        terms.stars.as_ref().is_none_or(|stars| journey::night_of(&stars.creature).is_some())
    }

    fn again(setup: &Setup, _: &OutingTerms, options: &mut Options) -> Seat {
        options.night.mode = Mode::Coop;
        setup.first
    }

    fn is_dealt_by(setup: &Setup, code: AnyCode) -> bool {
        code.pack() == AnyPack::Released(Pack::Night(Mode::Coop))
            && setup.is_dealt_by(|tiles| code.shuffle(tiles))
    }

    fn stage(&self, setup: &Setup, terms: &OutingTerms) -> OutingStage {
        let pieces = stage::stage(self.night(), &setup.maps[..1], terms.campaign_number());
        let creature = pieces.maps[0].creature.clone();
        let errand = self.maps().get(1).map(|map| MapLook { creature, places: map.to_vec() });
        let (in_play, twists) = (setup.stage, setup.twists.clone());
        OutingStage { pieces, in_play, twists, errand, aid: terms.aid(setup) }
    }

    fn choices(&self, setup: &Setup, allowed: &[Action], last: Option<Action>) -> OutingChoices {
        let of_the_night = Vec::from_iter(allowed.iter().copied().filter_map(plain));
        let mut night = choices::choices(self.night(), &of_the_night, last.and_then(plain));
        for away in night.friends.iter_mut().filter(|it| !setup.stage.has(it.friend)) {
            away.refusal = Some(Refusal::NotInThisMode);
        }
        OutingChoices { night, free_peek: allowed.contains(&Action::Peek), hint: None }
    }

    fn advise(
        &self,
        terms: &OutingTerms,
        notes: &OutingNotes,
        allowed: &[Action],
        choices: &mut OutingChoices,
    ) {
        if terms.hints && !choices.flips.is_empty() {
            let guide = notes.guide.clone().unwrap_or_else(|| guide(self));
            choices.hint = guide.hint(&self.scene(), allowed);
        }
    }

    fn marked(&self) -> Vec<u8> {
        self.night().marked()
    }

    fn action(act: Act, chance: &mut impl Rng) -> Option<Action> {
        match act {
            Act::TakePeek => Some(Action::Peek),
            _ => Night::action(act, chance).map(Action::Night),
        }
    }

    fn by_itself(&self, action: Action, _: &mut impl Rng) -> Vec<Action> {
        let is_a_flip = matches!(action, Action::Night(night::Action::Flip(_)));
        let treasure = self.collecting().by_itself.into_iter().filter(|_| is_a_flip);
        treasure.map(|colour| Action::Night(night::Action::Take(colour))).collect()
    }

    fn undoing(&self, action: Action, _: Option<Action>) -> Undoing {
        plain(action).map_or(Undoing::Never, |action| self.night().undoing(action, None))
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::Night(event) if Night::begins_turn(event))
    }

    fn note(
        &self,
        setup: &Setup,
        seat: Seat,
        event: &Event,
        tally: &mut Tally,
        notes: &mut OutingNotes,
    ) {
        notes.guide.get_or_insert_with(|| guide(self)).hear(event);
        let event = match event {
            Event::Night(event) => event,
            Event::ErrandStepped => &night::Event::Stepped,
            _ => return,
        };
        notes::note(self.night(), &setup.maps[..1], seat, event, tally, &mut notes.seats);
    }

    /// The steps on both errands together.
    fn advance(&self, setup: &Setup) -> Advance {
        let scene = self.scene();
        Advance {
            done: scene.pawns[0].steps + scene.errand_steps.unwrap_or(0),
            goal: self.maps().iter().map(|map| map.len() as u8).sum(),
            winners: winners::winners(Mode::Coop, setup.seats, &scene.places),
        }
    }

    fn summary(_: &Setup, terms: &OutingTerms) -> Summary {
        Summary { mode: Mode::Coop, night: terms.campaign_number() }
    }

    fn quest(terms: &OutingTerms) -> Option<Quest> {
        terms.visit.map(Quest::Visit).or_else(|| journey::quest_of(&terms.stars.as_ref()?.creature))
    }

    fn aid(setup: &Setup, terms: &OutingTerms) -> Option<Aid> {
        Some(terms.aid(setup))
    }

    fn level_picture(number: u8) -> Option<String> {
        journey::creature(number)
    }

    fn stars(&self, terms: &OutingTerms) -> Option<(String, u8)> {
        let offered = terms.stars.as_ref()?;
        let most = Aid { hints: terms.hints, ..Aid::NONE }.most_stars();
        Some((offered.creature.clone(), Self::stars(self, offered.spare).unwrap_or(0).min(most)))
    }

    fn is_in_time(&self) -> bool {
        self.is_won_in_time()
    }

    fn outcome(&self, _: &Setup, _: &OutingNotes) -> LastTiles {
        LastTiles(self.night().tiles().to_vec())
    }

    fn open_scene(&self) -> Scene {
        let mut scene = self.scene();
        for (index, &tile) in self.night().tiles().iter().enumerate() {
            let has_a_tile = scene.covers[index] != Some(night::journey::Cover::Bare);
            scene.night.faces[index] = has_a_tile.then_some(tile);
        }
        scene
    }
}

impl Bot<Outing> for OutingBot {
    fn seated(game: &Outing, level: Level, seat: Seat, seed: u64) -> Self {
        Self::new(level, seat, seed, game.night().components().clone(), &game.maps())
    }

    fn follow(&mut self, _: &Outing, _: bool, event: &Event) {
        self.hear(event);
    }

    /// The free peek costs a star, so it is left to the people.
    fn decide(&self, game: &Outing, _: &[Seat], _: &mut impl Rng) -> Option<Action> {
        let mut legal = game.legal();
        legal.retain(|&action| action != Action::Peek);
        self.choose(&game.scene(), &legal)
    }
}
