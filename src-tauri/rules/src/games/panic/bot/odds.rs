//! How many turns a keeper can expect to need, given the die.

use crate::panic::{Components, Die, Space};

/// Enough for the estimates to settle on any board that fits a screen.
const SWEEPS: usize = 8;

/// For each space and each roll, where a move on an empty board can end. Spaces are counted by
/// their position in [`Components::spaces`].
type Reach = Vec<[Vec<usize>; 6]>;

#[derive(Clone, Debug)]
pub(super) struct Odds {
    on_foot: Reach,
    by_car: Reach,
}

impl Odds {
    pub fn new(components: &Components, exact_landing: bool) -> Self {
        let reach = |driving| reach(components, driving, exact_landing);
        Self { on_foot: reach(false), by_car: reach(true) }
    }

    /// For each space, the turns that lie ahead of a keeper who lands there. `settled` has the
    /// figure for the spaces where it is known, such as the targets.
    pub fn turns(&self, driving: bool, settled: &[Option<f32>]) -> Vec<f32> {
        let reach = if driving { &self.by_car } else { &self.on_foot };
        expected_turns(reach, settled, |by_roll| by_roll.iter().sum::<f32>() / 6.0)
    }
}

/// The odds of a keeper on foot who takes the better of two dice.
#[derive(Clone, Debug)]
pub(in crate::games::panic) struct PairOdds(Reach);

impl PairOdds {
    pub fn new(components: &Components) -> Self {
        Self(reach(components, false, true))
    }

    /// As [`Odds::turns`].
    pub fn turns(&self, settled: &[Option<f32>]) -> Vec<f32> {
        /// Of the 36 rolls, those whose better die is the best face, the second best, and so on.
        const ROLLS: [f32; 6] = [11.0, 9.0, 7.0, 5.0, 3.0, 1.0];
        expected_turns(&self.0, settled, |mut by_roll| {
            by_roll.sort_unstable_by(f32::total_cmp);
            by_roll.iter().zip(ROLLS).map(|(turns, rolls)| turns * rolls).sum::<f32>() / 36.0
        })
    }
}

fn reach(components: &Components, driving: bool, exact_landing: bool) -> Reach {
    let from = |&space: &Space| {
        Die::ALL.map(|die| components.reach(space, die.lengths(driving, exact_landing)))
    };
    components.spaces().iter().map(from).collect()
}

/// Value iteration: a space is worth one turn more than the best landing of the average roll.
fn expected_turns(
    reach: &Reach,
    settled: &[Option<f32>],
    average: impl Fn([f32; 6]) -> f32,
) -> Vec<f32> {
    const FIRST_GUESS: f32 = 4.0;
    let mut turns: Vec<f32> = settled.iter().map(|turns| turns.unwrap_or(FIRST_GUESS)).collect();
    for _ in 0..SWEEPS {
        for space in (0..reach.len()).filter(|&space| settled[space].is_none()) {
            let best = |ends: &Vec<usize>| {
                ends.iter().map(|&end| turns[end]).reduce(f32::min).unwrap_or(turns[space])
            };
            turns[space] = 1.0 + average(reach[space].each_ref().map(best));
        }
    }
    turns
}
