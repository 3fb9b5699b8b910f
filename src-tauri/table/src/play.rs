//! Any game in progress, in the wire's terms. This is where the four games become one type.

use zoo_rules::panic::Die;
use zoo_rules::{MAX_ACTIONS, Refusal, Setup, companion, night, panic};
use zoo_wire::{Act, Beat, Choices, FileFault, Reel, Scene, Seat, Stage, Still};

use crate::Save;
use crate::hosted::{Bot, Hosted, Secrets, Standing};
use crate::journal::Journal;
use crate::tally::Tally;

/// Far more than a family's game has, and still a reply of a few megabytes.
const MOST_ACTIONS_IN_A_REEL: usize = 2_000;

/// Which of the legal actions a person may play.
#[derive(Clone, Copy)]
pub(crate) enum Allowed<'a> {
    All,
    Only(&'a str),
    Nothing,
}

/// Where a reel begins.
#[derive(Clone, Copy)]
pub(crate) enum Since {
    TheDeal,
    TurnsAgo(usize),
    LastTurnOf(Seat),
}

pub(crate) trait Play: Send {
    fn seat(&self) -> Seat;
    fn is_over(&self) -> bool;
    fn last_person(&self) -> Option<Seat>;
    fn tally(&self) -> &Tally;
    fn stage(&self) -> Stage;
    fn scene(&self) -> Scene;
    fn standing(&self) -> Standing;
    fn secrets(&self) -> Secrets;
    fn choices(&self, allowed: Allowed) -> Choices;

    /// The text of each action, from the one at index `from`.
    fn texts(&self, from: usize) -> Vec<String>;
    /// The text of the action that a person's `act`, or [`Act::PlayBot`], asks for.
    fn text_for(&self, act: Act, die: Die) -> Option<String>;
    /// Plays an action and, after a person's, whatever needs no question.
    fn perform(&mut self, text: &str, die: Die) -> Result<Vec<Beat>, Refusal>;

    fn may_undo(&self) -> bool;
    /// Says how many actions are left.
    fn undo(&mut self) -> Option<usize>;

    fn reel(&self, since: Since) -> Reel;
    /// The game after `step` actions, with its secrets shown.
    fn still(&self, step: usize) -> Option<Still>;
}

/// Plays a save's record from its deal.
pub(crate) fn replay(save: &Save) -> Result<Box<dyn Play>, FileFault> {
    match &save.record.setup {
        Setup::Night(setup) => replay_as::<night::Night>(setup, save),
        Setup::Panic(setup) => replay_as::<panic::Panic>(setup, save),
        Setup::NightCompanion(setup) => replay_as::<companion::night::Books>(setup, save),
        Setup::PanicCompanion(setup) => replay_as::<companion::panic::Books>(setup, save),
    }
}

fn replay_as<G: Hosted>(setup: &G::Setup, save: &Save) -> Result<Box<dyn Play>, FileFault> {
    let mut journal = Journal::<G>::start(setup, &save.players, save.bot_seed, save.inherited)
        .map_err(|_| FileFault::InvalidSetup)?;
    for text in &save.record.actions {
        let action = text.parse().map_err(|_| FileFault::IllegalAction)?;
        journal.push(action, |_, _| {}).map_err(|_| FileFault::IllegalAction)?;
    }
    Ok(Box::new(journal))
}

fn beat<G: Hosted>(game: &G, event: G::Event) -> Beat {
    Beat { event: G::told(event), scene: game.shown() }
}

fn revealed<G: Hosted>(game: &G) -> Scene {
    let mut scene = game.shown();
    if let Scene::Night(scene) = &mut scene {
        scene
            .faces
            .iter_mut()
            .zip(game.secrets().tiles)
            .for_each(|(face, tile)| *face = Some(tile));
    }
    scene
}

impl<G: Hosted> Play for Journal<G> {
    fn seat(&self) -> Seat {
        self.now.game.seat()
    }

    fn is_over(&self) -> bool {
        self.now.game.is_over()
    }

    fn last_person(&self) -> Option<Seat> {
        self.now.last_person
    }

    fn tally(&self) -> &Tally {
        &self.now.tally
    }

    fn stage(&self) -> Stage {
        self.now.game.stage(&self.setup)
    }

    fn scene(&self) -> Scene {
        self.now.game.shown()
    }

    fn standing(&self) -> Standing {
        self.now.game.standing(&self.setup)
    }

    fn secrets(&self) -> Secrets {
        self.now.game.secrets()
    }

    fn choices(&self, allowed: Allowed) -> Choices {
        let mut actions = self.now.game.legal();
        match allowed {
            Allowed::All => {}
            Allowed::Only(text) => actions.retain(|action| action.to_string() == text),
            Allowed::Nothing => actions.clear(),
        }
        self.now.game.choices(&self.setup, &actions, self.last_action())
    }

    fn texts(&self, from: usize) -> Vec<String> {
        self.log[from..].iter().map(|played| played.action.to_string()).collect()
    }

    fn text_for(&self, act: Act, die: Die) -> Option<String> {
        let action = if act == Act::PlayBot {
            let seats = (0..).map(Seat).zip(&self.now.bots);
            let people: Vec<Seat> =
                seats.filter(|(_, bot)| bot.is_none()).map(|(seat, _)| seat).collect();
            self.now.bots[self.seat().index()].as_ref()?.decide(&self.now.game, &people, die)
        } else {
            G::action(act, die)
        };
        action.map(|action| action.to_string())
    }

    fn perform(&mut self, text: &str, die: Die) -> Result<Vec<Beat>, Refusal> {
        let by_a_person = self.now.bots[self.seat().index()].is_none();
        let action = text.parse().map_err(|_| Refusal::NotInThisMode)?;
        let mut beats = Vec::new();
        self.push(action, |game, event| beats.push(beat(game, event)))?;
        let following = if by_a_person { self.now.game.by_itself(action, die) } else { Vec::new() };
        for next in following {
            if self.log.len() < MAX_ACTIONS {
                // The first action stands even if this one were refused.
                beats.extend(self.perform(&next.to_string(), die).into_iter().flatten());
            }
        }
        Ok(beats)
    }

    fn may_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    fn undo(&mut self) -> Option<usize> {
        self.undo_point().inspect(|&count| self.rewind(count))
    }

    fn reel(&self, since: Since) -> Reel {
        let end = self.log.len();
        let turn_starts = || (1..=end).rev().filter(|&index| self.log[index - 1].ended_turn);
        let wanted = match since {
            Since::TheDeal => None,
            Since::TurnsAgo(turns) => turn_starts().nth(turns),
            Since::LastTurnOf(seat) => {
                turn_starts().find(|&index| self.log[index - 1].seat == seat)
            }
        };
        let mut start = wanted.unwrap_or(0);
        if end - start > MOST_ACTIONS_IN_A_REEL {
            let fitting = turn_starts().take_while(|index| end - index <= MOST_ACTIONS_IN_A_REEL);
            start = fitting.last().unwrap_or(end);
        }
        let mut moment = self.moment(start);
        let mut reel = Reel { opening: moment.game.shown(), beats: Vec::new() };
        self.replay(&mut moment, start..end, |game, event| reel.beats.push(beat(game, event)));
        reel
    }

    fn still(&self, step: usize) -> Option<Still> {
        if step > self.log.len() {
            return None;
        }
        let before = step.saturating_sub(1);
        let mut moment = self.moment(before);
        let mut beats = Vec::new();
        self.replay(&mut moment, before..step, |game, event| {
            beats.push(Beat { event: G::told(event), scene: revealed(game) });
        });
        Some(Still { beats, scene: revealed(&moment.game), cards: moment.game.secrets().cards })
    }
}
