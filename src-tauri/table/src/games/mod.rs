//! Each game's side of [`Hosted`](crate::hosted::Hosted).

mod night;
mod night_companion;
mod panic;
mod panic_companion;

use zoo_rules::Refusal;
use zoo_rules::panic::Die;
use zoo_wire::{Act, Choices, Offer};

use crate::hosted::Hosted;

/// A companion's `acts`, each with the reason why it is not among the `allowed` entries.
fn offers<G: Hosted>(
    acts: impl Iterator<Item = Act>,
    allowed: &[G::Action],
    check: impl Fn(G::Action) -> Result<(), Refusal>,
) -> Choices {
    let offers = acts.filter_map(|act| {
        // One roll is as legal as another.
        let entry = G::action(act, Die::ALL[0])?;
        let why_not = || check(entry).err().unwrap_or(Refusal::NotNow);
        Some(Offer { act, refusal: (!allowed.contains(&entry)).then(why_not) })
    });
    Choices::Companion(offers.collect())
}

/// A picture from `pictures` for each of `names`: its own if it has one, or else a spare one.
fn borrow_pictures(names: &[&str], pictures: &[&str]) -> Vec<String> {
    let mut spare = pictures.iter().filter(|picture| !names.contains(picture));
    let chosen = names.iter().enumerate().map(|(index, name)| {
        let has_its_own = pictures.contains(name) && !names[..index].contains(name);
        if has_its_own { name } else { spare.next().unwrap_or(name) }
    });
    chosen.map(|&picture| picture.to_owned()).collect()
}
