//! What a view of any kind of game offers.

use zoo_wire::any::{Act, Choices, View};
use zoo_wire::night::{Friend, NightChoices, Spin, Wish};
use zoo_wire::panic::PanicChoices;

/// Every act that would play on. A friend is only ever offered the first cells.
pub fn offered(view: &View) -> Vec<Act> {
    match &view.choices {
        _ if view.ending.is_some() => vec![],
        _ if view.briefing => vec![Act::EndBriefing],
        _ if view.bot_to_play => vec![Act::PlayBot],
        Choices::Night(choices) => at_night(choices),
        Choices::Outing(choices) => at_night(choices)
            .into_iter()
            .chain(choices.free_peek.then_some(Act::TakePeek))
            .collect(),
        Choices::Panic(choices) => in_a_panic(choices),
        Choices::Rescue(choices) => in_a_panic(choices),
        Choices::Companion(offers) => {
            let open = offers.iter().filter(|offer| offer.refusal.is_none());
            open.map(|offer| offer.act.into()).collect()
        }
    }
}

fn at_night(choices: &NightChoices) -> Vec<Act> {
    let mut acts = Vec::from_iter(choices.flips.iter().map(|&cell| Act::FlipTile { cell }));
    acts.extend(choices.takes.iter().map(|&colour| Act::TakeTreasure { colour }));
    acts.extend(choices.end.then_some(Act::EndTurn));
    acts.extend(choices.stop.then_some(Act::StopRace));
    if choices.rotate {
        acts.extend(Spin::ALL.map(|spin| Act::RotateBoard { spin }));
    }
    let pair = choices.for_friends.first_chunk::<2>().copied();
    for choice in choices.friends.iter().filter(|choice| choice.refusal.is_none()) {
        match choice.friend {
            Friend::Owl => acts.extend(pair.map(|cells| Act::AskOwl { cells })),
            Friend::Toad => {
                acts.extend(choices.for_friends.first().map(|&cell| Act::AskToad { cell }))
            }
            Friend::Dragon if choices.shifts.is_empty() => {
                acts.extend(pair.map(|[a, b]| Act::AskDragon { wish: Wish::Swap(a, b) }));
            }
            Friend::Dragon => {
                acts.extend(
                    choices.shifts.iter().map(|&it| Act::AskDragon { wish: Wish::Storm(it) }),
                );
            }
        }
    }
    acts
}

fn in_a_panic(choices: &PanicChoices) -> Vec<Act> {
    let spaces = choices.landings.iter().map(|landing| Some(landing.space));
    let moves = spaces.chain(choices.stay.then_some(None)).map(|space| Act::MoveKeeper { space });
    let parks = choices.parks.iter().map(|&space| Act::ParkCar { space });
    moves.chain(parks).chain(choices.roll.then_some(Act::RollDie)).collect()
}
