//! How each event of Night at the Zoo is told.

use zoo_wire::Tip;
use zoo_wire::calls::Buzz;
use zoo_wire::night::{Cell, Event, Friend, Outcome, Phase, Shift, Sight};

use super::{Night, owl};
use crate::device::sound::Sound;
use crate::play::Cue;

pub fn cue(night: &Night, event: Event) -> Cue {
    let scene = night.scene;
    let name = || night.show.name(scene.seat);
    let storm = || t!("storm-level", level = scene.storm.level, top = scene.storm.top);
    let from_to = |id: &str, from: Cell, to: Cell| {
        let ((from_row, from_column), (row, column)) = (night.spot(from), night.spot(to));
        t!("moved" - id, from_row = from_row, from_column = from_column, row = row, column = column)
    };
    match event {
        Event::Flipped(Sight { cell, tile }) => {
            let first = scene.phase == Phase::SecondFlip;
            Cue { lets_play: first, ..Cue::new(if first { 450 } else { 650 }, Sound::Flip) }
                .caption(night.word(tile), night.tile_name(tile))
                .announce(owl::showing(night, cell, tile))
                .buzz(Buzz::Light)
                .matters()
        }
        Event::Stepped => {
            Cue::new(850, Sound::Step).caption("star", t!("stepped")).buzz(Buzz::Success)
        }
        Event::Arrived { .. } => Cue::new(2000, Sound::Arrive)
            .caption(&night.map_of(scene.seat).creature, t!("arrived", name = name()))
            .buzz(Buzz::Success),
        Event::StormRose(_) => Cue::new(800, Sound::Gust)
            .caption("storm", t!("storm-rose"))
            .announce(storm())
            .tip(Tip::Storm),
        Event::RocHopped { roc, from, to } => Cue::new(1200, Sound::Roc)
            .caption(night.word(roc), t!("roc-flies"))
            .announce(from_to("roc", from, to))
            .tip(Tip::Roc)
            .matters(),
        Event::Took(colour) => Cue::new(420, Sound::Treasure)
            .caption(format_args!("gem-{colour}"), t!("treasure.taken" - colour))
            .tip(Tip::Treasure),
        Event::Paid(friend) => Cue::new(900, friend_sound(friend))
            .caption(friend, t!("friend-comes" - friend))
            .tip(friend_tip(friend)),
        Event::OwlLooked { cells, shown: Some(tiles) } => {
            let sights = [0, 1].map(|index| owl::showing(night, cells[index], tiles[index]));
            let millis =
                if night.show.view.bot_to_play || night.show.film.is_some() { 2600 } else { 600 };
            Cue::new(millis, Sound::Flip)
                .caption("owl", t!("owl-shows-all"))
                .announce(sights.join("\n"))
                .matters()
        }
        Event::OwlLooked { cells: [a, b], shown: None } => Cue::new(700, Sound::Hide)
            .caption("owl", t!("owl-whispers"))
            .announce(from_to("owl", a, b)),
        Event::DragonSwapped(a, b) => Cue::new(1400, Sound::Roc)
            .caption("dragon", t!("dragon-swaps"))
            .announce(from_to("dragon", a, b))
            .matters(),
        Event::DragonBlew(shift) => {
            Cue::new(800, if shift == Shift::Up { Sound::Gust } else { Sound::Calm })
                .caption("dragon", t!("shift.done" - shift))
                .announce(storm())
        }
        Event::StormBroke => {
            Cue::new(900, Sound::Gust).caption("storm", t!("storm-broke")).buzz(Buzz::Firm)
        }
        Event::Rotated(spin) => Cue::new(2000, Sound::Rotate)
            .caption("storm", t!("board-turns"))
            .announce(t!("spin.done" - spin))
            .buzz(Buzz::Firm)
            .matters(),
        Event::BeastSwapped { from, to } => Cue::new(1100, Sound::Beast)
            .caption("beast", t!("beast-swaps"))
            .announce(from_to("beast-swap", from, to))
            .matters(),
        Event::TilesHidden => Cue { hides_tiles: true, ..Cue::new(450, Sound::Hide) }
            .announce(t!("tiles-hidden"))
            .matters(),
        Event::BeastRan { from, to } => {
            let left = t!("turns-left", count = scene.turns_left.unwrap_or(0));
            let announcement = [from_to("beast-run", from, to), left.clone()].join("\n");
            Cue::new(700, Sound::Beast).caption("beast", left).announce(announcement)
        }
        Event::TurnBegan(seat) => Cue::new_turn(night.show.player(seat)),
        Event::Ended(Outcome::Lost) => {
            Cue::new(1600, Sound::Sunrise).caption("sun", t!("sunrise-title"))
        }
        Event::Ended(_) => Cue::new(500, Sound::Win).announce(t!("refusal-game-over")),
    }
}

pub fn friend_tip(friend: Friend) -> Tip {
    match friend {
        Friend::Owl => Tip::Owl,
        Friend::Dragon => Tip::Dragon,
        Friend::Toad => Tip::Toad,
    }
}

pub fn friend_sound(friend: Friend) -> Sound {
    match friend {
        Friend::Owl => Sound::Owl,
        Friend::Dragon => Sound::Dragon,
        Friend::Toad => Sound::Toad,
    }
}

/// Keeps track of the tiles to single out: the Owl's or, where a replay shows all, the flipped ones.
pub fn mark(marked: &mut Vec<Cell>, event: &Event, replaying: bool) {
    match *event {
        Event::Flipped(sight) if replaying => marked.push(sight.cell),
        Event::OwlLooked { cells, .. } => marked.extend(cells),
        Event::RocHopped { from, to, .. }
        | Event::BeastSwapped { from, to }
        | Event::DragonSwapped(from, to) => {
            for cell in marked.iter_mut().filter(|cell| [from, to].contains(cell)) {
                *cell = if *cell == from { to } else { from };
            }
        }
        Event::TilesHidden => marked.clear(),
        _ => {}
    }
}
