//! The die and both shuffles are fair, by seeded chi-squared tests.

use zoo_rules::code::{Code, Pack};
use zoo_rules::night::{CELLS, Mode};
use zoo_rules::panic::{Die, Zoo};

use crate::samples::lots;

/// Fails if `counts` are further from even than chance explains, at four standard deviations.
fn assert_even(counts: &[u32], degrees_of_freedom: usize) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi_squared: f64 =
        counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    let mean = degrees_of_freedom as f64;
    assert!(chi_squared < mean + 4.0 * (2.0 * mean).sqrt(), "{chi_squared} for a mean of {mean}");
}

#[test]
fn the_die_is_fair_and_has_no_memory() {
    let rng = &mut lots(1);
    let (mut faces, mut pairs) = ([0; 6], [0; 36]);
    for _ in 0..100_000 {
        let [first, second] = [(); 2].map(|()| usize::from(Die::roll(rng).pips() - 1));
        faces[first] += 1;
        pairs[6 * first + second] += 1;
    }
    assert_even(&faces, 5);
    assert_even(&pairs, 35);
}

fn assert_fair_shuffle(pack: Pack, size: usize) {
    let rng = &mut lots(2);
    let (mut positions, mut neighbours) = (vec![0; size * size], vec![0; size * size]);
    for _ in 0..50_000 {
        let mut items: Vec<usize> = (0..size).collect();
        Code::random(pack, rng).shuffle(&mut items);
        for (position, item) in items.iter().enumerate() {
            positions[position * size + item] += 1;
        }
        neighbours[items[0] * size + items[1]] += 1;
    }
    assert_even(&positions, size * (size - 1));
    // An item is never its own neighbour.
    let possible = neighbours.iter().enumerate().filter(|(pair, _)| pair / size != pair % size);
    assert_even(&possible.map(|(_, &count)| count).collect::<Vec<_>>(), size * (size - 1) - 1);
}

#[test]
fn any_tile_is_as_likely_in_any_cell_and_beside_any_other() {
    assert_fair_shuffle(Pack::Night(Mode::Pro), CELLS);
}

#[test]
fn any_card_is_as_likely_in_any_cage_and_beside_any_other() {
    assert_fair_shuffle(Pack::Panic(Zoo::Full), 22);
}
