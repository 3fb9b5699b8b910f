//! What can be tapped in Zoo Panic, and what each space leads to.

use zoo_rules::panic::{Action, Animal, Components, Pen, Space};
use zoo_wire::panic::rescue::Scene;
use zoo_wire::panic::{Landing, Lead, PanicChoices};

pub(super) fn choices(board: &Components, scene: &Scene, allowed: &[Action]) -> PanicChoices {
    let mut choices = PanicChoices::default();
    for &action in allowed {
        match action {
            Action::Roll(_) => choices.roll = true,
            Action::Move(space) => {
                choices
                    .landings
                    .extend(lead(board, scene, space).map(|lead| Landing { space, lead }));
            }
            Action::Stay => choices.stay = true,
            Action::Park(space) => choices.parks.push(space),
        }
    }
    choices
}

/// There always is one: a keeper with no pen to go to is finished (Z14).
fn lead(board: &Components, scene: &Scene, space: Space) -> Option<Lead> {
    let keeper = scene.keepers[scene.mover()];
    let steps_to = |pen: Animal| board.distance(space, board.home(pen));
    let unopened = board.animals().filter(|pen| scene.pens[pen.index()] == Pen::Unopened);
    let pen = keeper.carrying.or_else(|| unopened.min_by_key(|&pen| steps_to(pen)))?;
    Some(match steps_to(pen) {
        0 if keeper.carrying.is_some() => Lead::BringsHome(pen),
        0 => Lead::OpensPen(pen),
        _ if keeper.car.is_none() && scene.cars.contains(&space) => Lead::Car,
        steps => Lead::Towards { pen, steps },
    })
}
