//! Runs a director against a real table, with no page. Time passes only when a test says so.

use std::cell::Cell;
use std::collections::VecDeque;

use rand::SeedableRng;
use rand::rngs::StdRng;
use zoo_table::AnyTable;
use zoo_wire::any::Act;
use zoo_wire::family::{Family, Profile, Traits, Who};
use zoo_wire::typed::Player;
use zoo_wire::{
    Face, GamePlan, Hue, Level, MapLength, Mission, Revision, Settings, Side, Tip, any,
};

use super::{Director, Message, Surroundings};
use crate::platform::reader::tests::delivered;
use crate::play::effect::{Call, Effect, Token};
use crate::play::input::Input;
use crate::play::script::{Effects, Script, current_prompt};
use crate::play::show::Show;

/// What a game supplies so that the shared [suite](super::suite) can play it.
pub trait Rehearsed: Script<Effect: Clone> {
    /// Some move that the view offers, and that brings the end nearer in the long run.
    fn some_move(show: &Show<Self>, chance: usize) -> Act;
}

/// A director, its table, and the timer and calls that it is waiting for.
pub struct Rehearsal<G: Rehearsed> {
    pub director: Director<G>,
    pub table: AnyTable,
    pub settings: Settings,
    pub family: Family,
    pub is_covered: bool,
    /// The latest wait that was asked for, until it is over.
    pub timer: Option<(Token, u32)>,
    pub calls: VecDeque<Call>,
    /// Every effect so far.
    pub log: Effects<G>,
    revision: Revision,
    rng: StdRng,
}

thread_local! {
    /// The kind of game that this test's plans are for, where a title has several.
    pub static KIND: Cell<fn(&mut GamePlan)> = const { Cell::new(|_| ()) };
}

/// A plan with a person or a computer player in each seat.
pub fn plan<G: Script>(bots: &[Option<Level>]) -> GamePlan {
    let player = |(seat, &bot): (usize, _)| Player {
        name: String::new(),
        hue: Hue::ALL[seat],
        picture: Face::ALL[seat].picture(),
        who: Who::Profile(Face::ALL[seat].profile()),
        bot,
        twin: 0,
        side: Side::ALL[seat],
        mission: Mission::ALL[seat],
        length: MapLength::Short,
    };
    let players = bots.iter().enumerate().map(player).collect();
    let mut plan = GamePlan { players, ..GamePlan::new(G::TITLE) };
    KIND.get()(&mut plan);
    plan
}

fn direct<G: Script>(table: &AnyTable, revision: Revision) -> Director<G> {
    let opened = any::Opened { offer_reminder: false, ..table.opened(revision) };
    Director::new(delivered(opened).try_into().unwrap())
}

impl<G: Rehearsed> Rehearsal<G> {
    /// A new game, past its briefing, for a family that has met every tip.
    pub fn new(plan: GamePlan) -> Self {
        crate::text::load_english();
        let (mut rng, revision) = (StdRng::seed_from_u64(7), Revision(0));
        let profile = |face: Face| Profile {
            tips_met: Tip::ALL.into(),
            ..Profile::new(face.profile(), Traits::new(face.picture()))
        };
        let family = Family { profiles: Face::ALL.map(profile).into(), ..Family::default() };
        let settings = Settings::default();
        let mut table = AnyTable::deal(&plan, &settings.my_box, &[], 0, &mut rng).unwrap();
        if table.view(revision).briefing {
            table.act(Act::EndBriefing, 0, &mut rng).unwrap();
        }
        let director = direct(&table, revision);
        let (calls, log) = (VecDeque::new(), Vec::new());
        let mut rehearsal = Self {
            director,
            table,
            settings,
            family,
            is_covered: false,
            timer: None,
            calls,
            log,
            revision,
            rng,
        };
        rehearsal.input(Input::Resume);
        rehearsal
    }

    /// Leaves the screen, and comes back to the same table.
    pub fn reopen(&mut self) {
        (self.director, self.timer) = (direct(&self.table, self.revision), None);
        self.calls.clear();
        self.input(Input::Resume);
    }

    /// What the panel would say.
    pub fn prompt(&self) -> String {
        current_prompt(self.show(), &self.settings).words
    }

    /// What would be drawn.
    pub fn show(&self) -> &Show<G> {
        self.director.show()
    }

    /// Delivers one message, and gives its effects.
    pub fn send(&mut self, message: Message<G>) -> Effects<G> {
        let around = Surroundings {
            settings: &self.settings,
            family: &self.family,
            is_covered: self.is_covered,
            tempo: 1.0,
        };
        let effects = self.director.update(message, &around);
        self.log.extend(effects.iter().cloned());
        for effect in &effects {
            match *effect {
                Effect::Wait { token, millis } => self.timer = Some((token, millis)),
                Effect::Call(call, revision) => {
                    assert_eq!(revision, self.revision);
                    self.calls.push_back(call);
                }
                Effect::NoteTip(ref id, tip) => {
                    let mut profiles = self.family.profiles.iter_mut();
                    profiles.find(|it| it.id == *id).unwrap().tips_met.insert(tip);
                }
                Effect::ResumeAfterTap => drop(self.input(Input::Resume)),
                _ => {}
            }
        }
        effects
    }

    /// Delivers one input.
    pub fn input(&mut self, input: Input) -> Effects<G> {
        self.send(Message::Input(input))
    }

    /// Taps some move, which the table has still to answer.
    pub fn tap(&mut self) -> Effects<G> {
        let chance = rand::Rng::next_u32(&mut self.rng) as usize;
        self.input(Input::Act(G::some_move(self.show(), chance)))
    }

    /// Lets the table answer the oldest call.
    pub fn answer(&mut self) -> Effects<G> {
        let message = match self.calls.pop_front().expect("a call") {
            Call::Act(act) => {
                Message::Replied(self.table.act(act, 0, &mut self.rng).map(|beats| {
                    self.revision.0 += 1;
                    let view = self.table.view(self.revision);
                    delivered(any::Reply { beats, view, notices: Vec::new() }).try_into().unwrap()
                }))
            }
            Call::ChangeSide(seat, side) => Message::Detailed(self.table.change_side(seat, side)),
            Call::Details => Message::Detailed(Ok(self.table.details())),
            Call::MissedTurns => {
                Message::Recapped(self.table.missed_turns().map(|it| it.try_into().unwrap()))
            }
            Call::NoteWatched => {
                self.table.watch_missed().unwrap();
                Message::Noted
            }
            Call::RemindUs => {
                Message::Recapped(self.table.remind_us().map(|it| it.try_into().unwrap()))
            }
            Call::ReplayStep(step, approach) => {
                let action = self.table.replay_step(step).map(|it| it.try_into().unwrap());
                Message::Replayed(step, approach, action)
            }
        };
        self.send(message)
    }

    /// Lets the timer run out.
    pub fn time_up(&mut self) -> Effects<G> {
        let (token, _) = self.timer.take().expect("a timer");
        self.send(Message::TimeUp(token))
    }

    /// How long the present wait is.
    pub fn millis(&self) -> u32 {
        self.timer.expect("a timer").1
    }

    /// Answers a call or else ends the wait. False if the director is waiting for neither.
    pub fn proceed(&mut self) -> bool {
        match (self.calls.is_empty(), self.timer) {
            (false, _) => drop(self.answer()),
            (true, Some(_)) => drop(self.time_up()),
            (true, None) => return false,
        }
        true
    }

    /// Goes on until only a person can.
    pub fn settle(&mut self) {
        assert!((0..100_000).any(|_| !self.proceed()), "the director never comes to rest");
    }

    /// Taps each act, with a rest after it, and gives the prompt.
    pub fn prompt_after(&mut self, acts: &[Act]) -> String {
        for &act in acts {
            self.input(Input::Act(act));
            self.settle();
        }
        self.prompt()
    }

    /// What the panel says as soon as the table has answered `act`.
    pub fn remark_after(&mut self, act: Act) -> String {
        self.input(Input::Act(act));
        self.answer();
        let remark = self.prompt();
        self.settle();
        remark
    }

    /// Plays any moves until `is_there`.
    pub fn play_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        for _ in 0..100_000 {
            if is_there(self) {
                return;
            }
            if !self.proceed() {
                self.tap();
            }
        }
        unreachable!("the game never gets there");
    }
}
