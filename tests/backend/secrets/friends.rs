//! Games that are steered to every friend, twist and help, and then told apart by nothing.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use zoo_wire::any::{Act, View};
use zoo_wire::calls::PeekOwl;
use zoo_wire::family::Picture;
use zoo_wire::night::outing::{CREATURES, Event, Hint, Sunrise};
use zoo_wire::night::{self, Cell, Friend, Mode, Shift, Sight, Tile, Wish};
use zoo_wire::{Aid, GamePlan, Title};

use super::{opened_from, unseen_tiles};
use crate::later_games::twin;
use crate::offers::offered;
use crate::quests::{helped, night, night_choices, plan_for, with_stars};
use crate::rig::{Rig, game_file};

const ASKING: [&str; 8] = [
    "on_table",
    "welcome",
    "family",
    "saved_games",
    "table_details",
    "missed_turns",
    "new_stickers",
    "replay_action",
];
const STORMY_FRIENDS: &str = "owl dragon-up dragon-down toad";
const HELP: &str = "free-peek hint-step hint-unseen";

/// One game, as the webview has had it.
#[derive(Default)]
struct Told {
    answers: Vec<Value>,
    reached: BTreeSet<&'static str>,
    /// What everybody has been allowed to see.
    shown: Vec<Tile>,
    /// What the Owl has shown to one racer alone.
    whispers: Vec<[Sight; 2]>,
}

impl Told {
    fn hear(&mut self, event: Event, is_coop: bool) {
        use night::Event::{DragonBlew, DragonSwapped, Flipped, OwlLooked, Paid};
        match event {
            Event::Night(Flipped(sight)) => self.shown.push(sight.tile),
            Event::Night(OwlLooked { shown, .. }) if is_coop => self.shown.extend(shown.unwrap()),
            Event::Peeked(sights) => self.shown.extend(sights.map(|sight| sight.tile)),
            _ => {}
        }
        self.reached.insert(match event {
            Event::Night(OwlLooked { .. }) => "owl",
            Event::Night(DragonSwapped(..)) => "dragon-swap",
            Event::Night(DragonBlew(Shift::Up)) => "dragon-up",
            Event::Night(DragonBlew(Shift::Down)) => "dragon-down",
            Event::Night(Paid(Friend::Toad)) => "toad",
            Event::Night(_) => return,
            Event::Peeked(_) => "free-peek",
            Event::FogDrifted => "fog",
            Event::ErrandStepped => "errand",
            Event::Skated => "ice",
            Event::Wandered { .. } => "wanderer",
            Event::Froze => "frost",
        });
    }

    /// Asks for whatever is new, and otherwise flips the same few tiles, so that most stay unseen.
    fn next_act(&self, view: &View) -> Act {
        let far_cells = || *night_choices(view).for_friends.last_chunk().unwrap();
        let is_late = self.reached.contains("hint-unseen") && !self.shown.is_empty();
        let new = offered(view).into_iter().find_map(|act| {
            let (name, act) = match act {
                Act::TakePeek if is_late => ("free-peek", act),
                Act::AskOwl { .. } => ("owl", Act::AskOwl { cells: far_cells() }),
                Act::AskDragon { wish: Wish::Storm(Shift::Up) } => ("dragon-up", act),
                Act::AskDragon { wish: Wish::Storm(Shift::Down) } => ("dragon-down", act),
                Act::AskDragon { .. } => {
                    let [a, b] = far_cells();
                    ("dragon-swap", Act::AskDragon { wish: Wish::Swap(a, b) })
                }
                Act::AskToad { .. } => ("toad", act),
                _ => return None,
            };
            (!self.reached.contains(name)).then_some(act)
        });
        new.unwrap_or_else(|| offered(view)[0])
    }
}

/// Plays a copy of `save` until all that is `wanted` has been reached, and its turn is over.
fn play(save: &Value, wanted: &BTreeSet<&str>) -> Told {
    let (rig, opened) = opened_from(save);
    let is_coop = save["record"]["mode"].as_str().is_none_or(|mode| mode == "coop");
    let (mut told, mut view) = (Told::default(), opened.view);
    while !told.reached.is_superset(wanted) || night_choices(&view).flips.is_empty() {
        assert!(view.revision.0 < 80, "{wanted:?} wanted, and only {:?} reached", told.reached);
        told.reached.extend(night_choices(&view).hint.map(|hint| match hint {
            Hint::Step(_) => "hint-step",
            Hint::Unseen(_) => "hint-unseen",
        }));
        let (act, revision) = (told.next_act(&view), view.revision);
        let reply = rig.send(act, revision).unwrap();
        told.answers.push(json!(reply));
        reply.beats.into_iter().for_each(|it| told.hear(it.event.try_into().unwrap(), is_coop));
        view = reply.view;

        let arguments =
            json!({ "revision": view.revision, "step": 0, "skip": 0, "take": 9, "deleted": false });
        told.answers.extend(ASKING.map(|name| json!(rig.invoke(name, arguments.clone()))));
        match (act, rig.call(PeekOwl { revision: view.revision })) {
            (Act::AskOwl { cells }, Ok(sights)) if !is_coop => {
                assert_eq!(sights.map(|sight| sight.cell), cells);
                told.whispers.push(sights);
            }
            (_, answer) => told.answers.push(json!(answer)),
        }
    }
    rig.device().now += 3600;
    let later = rig.invoke("open_game", json!({ "id": save["id"] })).unwrap();
    let reminder = rig.invoke("reminder", json!({ "revision": later["view"]["revision"] }));
    told.answers.extend([later, reminder.unwrap()]);
    told
}

/// A save in which one place's treasure pays for any friend. The first two tiles in reach are the
/// map's first place, and the one that sets the errand or the wanderer off.
fn steered(rig: &Rig, plan: GamePlan) -> Value {
    let opened = rig.deal(plan).unwrap();
    let view = rig.send(Act::EndBriefing, opened.view.revision).unwrap().view;
    let mut save = rig.json(&game_file(&opened.sitting.id));
    let record = &mut save["record"];
    record["components"]["costs"] = json!({ "owl": ["red"], "dragon": ["red"], "toad": ["red"] });
    for place in record["components"]["locations"].as_array_mut().unwrap() {
        place["treasure"] = json!("red");
    }
    let map =
        |index: usize| record["components"]["maps"][record["maps"][index].as_str()?].as_array();
    let second = map(1).map_or(map(0).unwrap().last(), |other| other.first());
    let places = [&map(0).unwrap()[0], second.unwrap()].map(Value::clone);
    let covers = crate::quests::night_scene(&view).covers;
    let is_dealt = |cell: &Cell| covers[cell.index()] != Some(night::outing::Cover::Bare);
    let deal = record["deal"].as_array_mut().unwrap();
    for (place, cell) in places.iter().zip(&night_choices(&view).flips) {
        let from = deal.iter().position(|tile| tile == place).unwrap();
        deal.swap(from, Cell::all().filter(is_dealt).position(|it| it == *cell).unwrap());
    }
    save
}

/// Gives what the Owl whispered in each of the twins.
fn assert_twins_are_told_the_same(save: &Value, wanted: &[&str]) -> [Vec<[Sight; 2]>; 2] {
    let wanted = BTreeSet::from_iter(wanted.iter().flat_map(|names| names.split(' ')));
    let one = play(save, &wanted);
    let unseen = unseen_tiles(save, &one.shown);
    assert!(unseen.len() >= 3, "{wanted:?} left only {unseen:?} unseen");
    let other = play(&twin(save, &unseen), &wanted);
    assert_eq!(one.answers.len(), other.answers.len(), "{wanted:?}");
    one.answers.iter().zip(&other.answers).for_each(|(a, b)| assert_eq!(a, b, "{wanted:?}"));
    [one.whispers, other.whispers]
}

#[test]
fn no_friend_gives_away_an_unseen_tile_in_a_race_or_in_co_op() {
    let (rig, anna) = with_stars(&[]);
    let ben = rig.add_profile("Ben", Picture::Cat);
    for mode in Mode::ALL {
        let mut plan = plan_for(Title::Night, &[&anna, &ben]);
        plan.options.night.mode = mode;
        let wanted = if mode == Mode::Beginner { "owl dragon-swap toad" } else { STORMY_FRIENDS };
        let [one, other] = assert_twins_are_told_the_same(&steered(&rig, plan), &[wanted]);
        assert_eq!(one != other, mode != Mode::Coop, "in a race, the Owl's own tiles differ");
    }
}

#[test]
fn nor_does_any_friend_twist_hint_or_peek_on_the_journey() {
    let (rig, anna) = with_stars(&CREATURES);
    let ben = rig.add_profile("Ben", Picture::Cat);
    let all_help = Aid { sunrise: Sunrise::Later, peek: true, hints: true };
    let twisted = (18..).zip(night::outing::Twist::ALL.map(|twist| twist.to_string()));
    let twisted = twisted.map(|(number, twist)| (number, format!("{twist} {STORMY_FRIENDS}")));
    for (number, wanted) in [(2, "owl".into()), (5, "owl".into())].into_iter().chain(twisted) {
        let save = steered(&rig, helped(night(number, &[&anna, &ben]), all_help));
        assert_twins_are_told_the_same(&save, &[HELP, &wanted]);
    }
}
