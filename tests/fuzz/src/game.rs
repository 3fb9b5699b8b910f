//! What must hold for any game that a reader has let in.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use zoo_rules::read;
use zoo_table::{AnySave, AnyTable};
use zoo_wire::any::Act;
use zoo_wire::{MyBox, Revision};

use crate::device::NOON;
use crate::offers::offered;

const ACTS: usize = 12;

/// It opens, shows itself, plays on, and is written in a form that reads back the same.
pub fn exercise(save: AnySave) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(save.record.actions.len() as u64);
    let mut table = AnyTable::open(save, NOON).expect("what was accepted opens");
    assert_round_trip(&table);
    let _ = (table.remind_us(), table.missed_turns(), table.saved_game());
    for _ in 0..ACTS {
        let view = table.view(Revision(0));
        if view.ending.is_some() {
            break;
        }
        let mut acts = offered(&view);
        // A lesson's friend takes only the cells of its script.
        acts.extend(view.hint.map(|_| Act::SkipLesson));
        assert!(!acts.is_empty(), "an unfinished game offers something: {view:?}");
        acts.extend(view.may_undo.then_some(Act::Undo));
        let act = acts[rng.random_range(0..acts.len())];
        table.act(act, NOON, &mut rng).unwrap_or_else(|fault| panic!("{act:?} offered: {fault:?}"));
    }
    assert_round_trip(&table);
    let _ = (table.earnings(), table.attempt(), table.has_taught());
    if let Some(ending) = table.view(Revision(0)).ending {
        for step in [0, ending.steps] {
            table.replay_step(step).expect("a finished game can be watched");
        }
        for plan in [table.plan_again(), table.plan_onward()].iter().flatten() {
            let _ = AnyTable::deal_again(plan, &MyBox::default(), &[], NOON, &mut rng);
        }
    }
}

fn assert_round_trip(table: &AnyTable) {
    let text = json!(table.save()).to_string();
    let file = read::small_json(text.as_bytes(), usize::MAX).expect("what was written is JSON");
    let save = AnySave::from_json(file).expect("what was written is accepted");
    assert_eq!(json!(save).to_string(), text);
    let again = AnyTable::open(save, NOON).expect("what was accepted opens");
    assert_eq!(again.sitting(), table.sitting());
    assert_eq!(again.view(Revision(0)), table.view(Revision(0)));
}
