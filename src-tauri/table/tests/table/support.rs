//! Plans, tables at chosen positions, and shorthand.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use zoo_table::{Save, Table};
use zoo_wire::companion::MyBox;
use zoo_wire::night::{Cell, Mode};
use zoo_wire::panic::{Space, Zoo};
use zoo_wire::*;

pub const NOW: u64 = 1_800_000_000;
pub const NOT_NOW: Fault = Fault::Refused(Refusal::NotNow);

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub fn plan(title: Title, seats: usize) -> Plan {
    let player = |seat: usize| Player {
        name: String::new(),
        hue: Hue::ALL[seat % 4],
        face: Face::ALL[seat],
        bot: None,
        side: Side::ALL[seat % 4],
        mission: Mission::ALL[seat % 4],
        length: Length::Short,
    };
    Plan {
        title,
        seating: Seating::Pass,
        players: (0..seats).map(player).collect(),
        first: Seat(0),
        deal: Deal::Shuffled,
        mode: Mode::Beginner,
        night: None,
        house_rules: false,
        zoo: Zoo::Small,
        quick: false,
        keep_backpacks: true,
        own_die: false,
    }
}

pub fn night(mode: Mode, seats: usize) -> Plan {
    Plan { mode, ..plan(Title::Night, seats) }
}

pub fn companion(plan: Plan) -> Plan {
    Plan { seating: Seating::Companion, ..plan }
}

pub fn with_bot(mut plan: Plan, seat: usize, level: Level) -> Plan {
    plan.players[seat].bot = Some(level);
    plan
}

pub fn try_new(plan: &Plan, seed: u64) -> Result<Table, Fault> {
    Table::new(plan, &MyBox::default(), &BTreeMap::new(), NOW, &mut rng(seed))
}

/// A new game, past its briefing.
pub fn begun(plan: &Plan, seed: u64) -> Table {
    let mut table = try_new(plan, seed).unwrap();
    if view(&table).briefing {
        play(&mut table, Act::EndBriefing);
    }
    table
}

pub fn view(table: &Table) -> View {
    table.view(Revision(0))
}

pub fn try_act(table: &mut Table, act: Act) -> Result<Vec<Beat>, Fault> {
    table.act(act, NOW, &mut rng(actions(table).len() as u64))
}

#[track_caller]
pub fn play(table: &mut Table, act: Act) -> Vec<Beat> {
    try_act(table, act).unwrap()
}

pub fn actions(table: &Table) -> &[String] {
    &table.save().record.actions
}

pub fn saved(table: &Table) -> Value {
    serde_json::to_value(table.save()).unwrap()
}

#[track_caller]
pub fn open(json: Value) -> Table {
    Table::open(Save::from_json(json).unwrap(), NOW).unwrap()
}

pub fn reopened(table: &Table) -> Table {
    open(serde_json::from_str(&serde_json::to_string(table.save()).unwrap()).unwrap())
}

pub fn cell(number: u8) -> Cell {
    Cell::try_from(number).unwrap()
}

pub fn flip(number: u8) -> Act {
    Act::FlipTile { cell: cell(number) }
}

pub fn walk(space: u32) -> Act {
    Act::MoveKeeper { space: Some(Space(space)) }
}

pub fn night_choices(table: &Table) -> NightChoices {
    let Choices::Night(choices) = view(table).choices else { panic!("not Night") };
    choices
}

pub fn panic_choices(table: &Table) -> PanicChoices {
    let Choices::Panic(choices) = view(table).choices else { panic!("not Zoo Panic") };
    choices
}

pub fn scenario_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenarios")
}

pub fn scenario(name: &str) -> Value {
    let text = std::fs::read_to_string(scenario_folder().join(name).with_extension("json"));
    serde_json::from_str(&text.unwrap()).unwrap()
}

/// A game of Night with a scenario's pieces, after `actions`. The places lie in cells 0 to 11,
/// where they are red, blue and yellow in turn, and the even ones have a blizzard mark.
pub fn night_after(plan: &Plan, actions: &[&str]) -> Value {
    let mut json = saved(&begun(plan, 1));
    let mut components = scenario("night-whole-pro-game")["record"]["components"].take();
    let places = components["locations"].as_array().unwrap();
    let mut deal: Vec<Value> = places.iter().map(|place| place["id"].clone()).collect();
    let second_roc = if plan.mode == Mode::Beginner { "small-roc" } else { "big-roc" };
    deal.extend(["small-roc", second_roc, "storm", "storm"].map(Value::from));
    components["maps"] = json["record"]["components"]["maps"].take();
    json["record"]["components"] = components;
    json["record"]["deal"] = deal.into();
    json["record"]["actions"] = json!(actions);
    json
}

/// A game of Zoo Panic on a ring of 20, after `actions`. The entrance is 0 to 4. The lion (7) and
/// the tiger (9) have changed pens; the zebra (11) and the panda (13) are at home.
pub fn panic_after(plan: &Plan, garages: &[u32], actions: &[&str]) -> Table {
    let mut json = saved(&begun(plan, 1));
    json["record"] = scenario("panic-car-is-parked-elsewhere")["record"].take();
    json["record"]["components"]["garages"] = json!(garages);
    json["record"]["actions"] = json!(actions);
    open(json)
}
