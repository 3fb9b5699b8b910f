//! Plans for any kind of game, and ways to play one to a win or a loss through the real commands.

use serde_json::{Value, json};
use zoo_wire::any::{Act, Choices, Opened, Reply, View};
use zoo_wire::calls::{GetJourney, GetOnTable, StartGame};
use zoo_wire::family::{Picture, Profile, Who};
use zoo_wire::night::outing::{self, OutingChoices};
use zoo_wire::night::{Cell, Spin};
use zoo_wire::panic::rescue::RescueChoices;
use zoo_wire::panic::{Lead, Zoo};
use zoo_wire::typed::Player;
use zoo_wire::{
    Aid, Fault, GameId, GamePlan, Hue, Journey, MapLength, Mission, Quest, Revision, Side, Title,
};

use crate::rig::{Rig, game_file};

/// A free game for these people.
pub fn plan_for(title: Title, people: &[&Profile]) -> GamePlan {
    let player = |(seat, profile): (usize, &&Profile)| Player {
        name: profile.traits.name.clone(),
        hue: Hue::ALL[seat],
        picture: profile.traits.picture,
        who: Who::Profile(profile.id.clone()),
        bot: None,
        twin: 0,
        side: Side::CLOCKWISE[seat],
        mission: Mission::ALL[seat],
        length: MapLength::Standard,
    };
    GamePlan { players: people.iter().enumerate().map(player).collect(), ..GamePlan::new(title) }
}

pub fn night(number: u8, people: &[&Profile]) -> GamePlan {
    GamePlan { quest: Some(Quest::Level(number)), ..plan_for(Title::Night, people) }
}

pub fn morning(number: u8, people: &[&Profile]) -> GamePlan {
    GamePlan { title: Title::Panic, ..night(number, people) }
}

pub fn together(zoo: Zoo, people: &[&Profile]) -> GamePlan {
    let mut plan = plan_for(Title::Panic, people);
    (plan.options.panic.zoo, plan.options.panic.together) = (zoo, true);
    plan
}

pub fn helped(plan: GamePlan, aid: Aid) -> GamePlan {
    GamePlan { aid: Some(aid), ..plan }
}

/// A device whose deals follow from its clock, with Anna on it.
pub fn with_anna() -> (Rig, Profile) {
    let rig = Rig::seeded();
    let anna = rig.add_profile("Anna", Picture::Whale);
    (rig, anna)
}

/// The same, once she has a star on each of these levels.
pub fn with_stars(levels: &[&str]) -> (Rig, Profile) {
    let (first, anna) = with_anna();
    let mut progress = first.json("progress.json");
    progress.as_object_mut().unwrap().remove("checksum");
    progress["profiles"][0]["stars"] = levels.iter().map(|&level| (level, json!(1))).collect();
    let rig = Rig::seeded();
    rig.write("progress.json", progress.to_string());
    (rig, anna)
}

pub fn night_choices(view: &View) -> OutingChoices {
    view.choices.clone().try_into().expect("a game of Night")
}

pub fn panic_choices(view: &View) -> RescueChoices {
    view.choices.clone().try_into().expect("a game of Zoo Panic")
}

pub fn night_scene(view: &View) -> outing::Scene {
    view.scene.clone().try_into().expect("a game of Night")
}

/// Follows the hint if there is one, and heads for the nearest pen.
pub fn sensible(view: &View) -> Act {
    match &view.choices {
        _ if view.briefing => Act::EndBriefing,
        _ if view.bot_to_play => Act::PlayBot,
        Choices::Night(_) | Choices::Outing(_) => {
            let choices = night_choices(view);
            let hinted = choices.hint.map(|(outing::Hint::Step(it) | outing::Hint::Unseen(it))| it);
            let any = choices.flips.get(view.revision.0 as usize * 7 % choices.flips.len().max(1));
            flip_or_go_on(&choices, hinted.or(any.copied()))
        }
        _ => walk(view, |steps| steps),
    }
}

/// Flips the first tiles in reach, and heads away from every pen.
pub fn hopeless(view: &View) -> Act {
    match &view.choices {
        _ if view.briefing => Act::EndBriefing,
        Choices::Night(_) | Choices::Outing(_) => {
            let choices = night_choices(view);
            flip_or_go_on(&choices, choices.flips.first().copied())
        }
        _ => walk(view, |steps| -steps),
    }
}

fn flip_or_go_on(choices: &OutingChoices, cell: Option<Cell>) -> Act {
    match cell {
        Some(cell) => Act::FlipTile { cell },
        None if choices.rotate => Act::RotateBoard { spin: Spin::Clockwise },
        None => Act::EndTurn,
    }
}

fn walk(view: &View, cost: fn(i32) -> i32) -> Act {
    let choices = panic_choices(view);
    let best = choices.landings.iter().min_by_key(|landing| match landing.lead {
        Lead::Towards { steps, .. } => cost(steps.into()),
        _ => 0,
    });
    if choices.roll { Act::RollDie } else { Act::MoveKeeper { space: best.map(|it| it.space) } }
}

impl Rig {
    /// The clock moves on, so that a seeded device has new chance.
    pub fn send(&self, act: Act, revision: Revision) -> Result<Reply, Fault> {
        self.device().now += 1;
        let mut arguments = json!(act);
        arguments["revision"] = json!(revision);
        let answer = self.invoke(act.name(), arguments);
        answer
            .map(|it| serde_json::from_value(it).unwrap())
            .map_err(|it| serde_json::from_value(it).unwrap())
    }

    pub fn deal(&self, plan: GamePlan) -> Result<Opened, Fault> {
        self.device().now += 1;
        self.call(StartGame { plan })
    }

    pub fn on_table(&self) -> Opened {
        self.call(GetOnTable {}).unwrap().expect("a game on the table")
    }

    pub fn journey(&self, people: &[&Profile]) -> Journey {
        self.call(GetJourney { people: people.iter().map(|it| it.id.clone()).collect() }).unwrap()
    }

    pub fn record(&self, id: &GameId) -> Value {
        self.json(&game_file(id))["record"].take()
    }

    /// Makes `acts` acts, or fewer if the game ends.
    pub fn go(&self, acts: usize, player: impl Fn(&View) -> Act) -> View {
        let mut view = self.on_table().view;
        for _ in 0..acts {
            if view.ending.is_none() {
                view = self.send(player(&view), view.revision).unwrap().view;
            }
        }
        view
    }

    pub fn lose(&self) -> View {
        let view = self.go(1000, hopeless);
        assert_eq!(view.ending.as_ref().unwrap().winners, []);
        view
    }

    /// Plays the night on the table as one who can read its save.
    pub fn win_night(&self) -> View {
        let id = self.on_table().sitting.id;
        let view = self.go(1000, |view| {
            if view.briefing {
                return Act::EndBriefing;
            }
            let (choices, wanted) = (night_choices(view), wanted_cells(&self.record(&id)));
            let (good, idle): (Vec<Cell>, _) =
                choices.flips.iter().partition(|it| wanted.contains(it));
            flip_or_go_on(&choices, good.first().or(idle.first()).copied())
        });
        assert_ne!(view.ending.as_ref().unwrap().winners, []);
        view
    }
}

/// Where the places lie that the first map needs next.
fn wanted_cells(record: &Value) -> Vec<Cell> {
    use zoo_rules::night::{self, Night, Tile, journey::Outing};
    use zoo_rules::{AnyRecord, AnySetup, Game, Setup, Unwatched, replay};
    let AnyRecord { setup, actions } = serde_json::from_value(record.clone()).unwrap();
    let game: Night = match setup {
        AnySetup::Released(Setup::Night(setup)) => {
            replay(&setup, &actions, &mut Unwatched).unwrap()
        }
        AnySetup::NightOuting(setup) => {
            replay::<Outing>(&setup, &actions, &mut Unwatched).unwrap().night().clone()
        }
        _ => panic!("a game of Night"),
    };
    let (map, night::Scene { pawns, .. }) = (&game.maps()[0], game.scene());
    let pair = map.iter().skip(pawns[0].steps.saturating_sub(1).into()).take(2);
    let tiles = Vec::from_iter(pair.copied().map(Tile::Place));
    Cell::all().filter(|cell| tiles.contains(&game.tiles()[cell.index()])).collect()
}
