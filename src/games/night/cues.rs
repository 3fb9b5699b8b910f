//! How each event of Night at the Zoo is put across.

use zoo_wire::Tip;
use zoo_wire::calls::Buzz;
use zoo_wire::night::outing::{self, Cover};
use zoo_wire::night::{Cell, Event, Friend, Mode, Outcome, Phase, Shift, Sight};

use super::pieces::about_tile;
use super::show::Night;
use super::sounds;
use super::tips::friend_tip;
use crate::platform::Sound;
use crate::play::{Cue, Prompt};

/// The cue of `event`, given the scene that it leaves.
pub fn cue(night: &Night, event: outing::Event) -> Cue {
    let covered = |cover| {
        let cells = Cell::all().filter(|&cell| night.cover(cell) == Some(cover));
        let spot = |(row, column): (u8, u8)| t!("cell-spot", row = row, column = column);
        Vec::from_iter(cells.map(|cell| spot(night.spot(cell)))).join("; ")
    };
    // It comes in every turn, so it is said ever less.
    let routine = |picture, words: String| Prompt::new(picture, words.clone()).routine(words);
    match event {
        outing::Event::Night(event) => published(night, event),
        outing::Event::Peeked(sights) => Cue::new(3500, sounds::OWL)
            .caption("help-peek", t!("peeked"))
            .announce(sights.map(|it| night.showing(it.cell, it.tile)).join("\n"))
            .matters(),
        outing::Event::ErrandStepped => Cue::new(850, sounds::STEP)
            .caption("twist-errand", t!("errand-stepped"))
            .buzz(Buzz::Success),
        outing::Event::Skated => Cue::new(1300, sounds::SKATE)
            .showing(routine("twist-ice", t!("skated")))
            .announce(t!("skated.where"))
            .matters(),
        outing::Event::Wandered { from, to } => Cue::new(1500, sounds::BEAST)
            .showing(routine("twist-wanderer", t!("wandered")))
            .announce(moved(night, "wanderer", from, to))
            .matters(),
        outing::Event::FogDrifted => Cue::new(800, sounds::FOG)
            .showing(routine("twist-fog", t!("fog-drifted")))
            .announce(t!("fog-drifted.where", cells = covered(Cover::Fog))),
        outing::Event::Froze => Cue::new(700, sounds::FROST)
            .showing(routine("twist-frost", t!("froze")))
            .announce(t!("froze.where", cells = covered(Cover::Frost))),
    }
}

fn moved(night: &Night, id: &str, from: Cell, to: Cell) -> String {
    let ((from_row, from_column), (row, column)) = (night.spot(from), night.spot(to));
    t!("moved" - id, from_row = from_row, from_column = from_column, row = row, column = column)
}

fn published(night: &Night, event: Event) -> Cue {
    let scene = &night.scene;
    let name = || night.name(scene.seat);
    let storm = || t!("storm-level", level = scene.storm.level, top = scene.storm.top);
    let from_to = |id, from, to| moved(night, id, from, to);
    match event {
        Event::Flipped(Sight { cell, tile }) => {
            let first = scene.phase == Phase::SecondFlip;
            let (sound, words) = if night.is_half_a_match(tile) {
                (sounds::TREASURE, t!("half-a-match", tile = night.tile_name(tile)))
            } else {
                (sounds::FLIP, night.tile_name(tile))
            };
            Cue { lets_play: first, ..Cue::new(if first { 450 } else { 650 }, sound) }
                .showing(about_tile(night.word(tile), words))
                .announce(night.showing(cell, tile))
                .buzz(Buzz::Light)
                .matters()
        }
        Event::Stepped => {
            let words = match night.last_pair() {
                Some(_) if night.stage.errand.is_none() => t!("last-step"),
                _ => t!("cheer" - night.pawn(scene.seat).steps.saturating_sub(1) % 3),
            };
            Cue::new(850, sounds::STEP).caption("star", words).buzz(Buzz::Success)
        }
        Event::Arrived { place } => Cue::new(2000, sounds::ARRIVE)
            .caption(&night.map_of(scene.seat).creature, arrival(night.stage.mode, place, name()))
            .buzz(Buzz::Success),
        Event::StormRose(_) => Cue::new(800, sounds::GUST)
            .caption("storm", t!("storm-rose"))
            .announce(storm())
            .tip(Tip::Storm),
        Event::RocHopped { roc, from, to } => Cue::new(1200, sounds::ROC)
            .caption(night.word(roc), t!("roc-flies"))
            .announce(from_to("roc", from, to))
            .tip(Tip::Roc)
            .matters(),
        Event::Took(colour) => Cue::new(420, sounds::TREASURE)
            .showing(
                Prompt::new(format_args!("gem-{colour}"), t!("treasure.taken" - colour))
                    .routine(t!("into-the-backpack")),
            )
            .tip(Tip::Treasure),
        Event::Paid(friend) => Cue::new(900, friend_sound(friend))
            .caption(friend, t!("friend-comes" - friend))
            .tip(friend_tip(friend)),
        Event::OwlLooked { cells, shown: Some(tiles) } => {
            let sights = [0, 1].map(|index| night.showing(cells[index], tiles[index]));
            let millis =
                if night.view.bot_to_play || night.playback.is_some() { 2600 } else { 600 };
            Cue::new(millis, sounds::FLIP)
                .caption("owl", t!("owl-shows-all"))
                .announce(sights.join("\n"))
                .matters()
        }
        Event::OwlLooked { cells: [a, b], shown: None } => Cue::new(700, sounds::HIDE)
            .caption("owl", t!("owl-whispers"))
            .announce(from_to("owl", a, b)),
        Event::DragonSwapped(a, b) => Cue::new(1400, sounds::ROC)
            .caption("dragon", t!("dragon-swaps"))
            .announce(from_to("dragon", a, b))
            .matters(),
        Event::DragonBlew(shift) => {
            Cue::new(800, if shift == Shift::Up { sounds::GUST } else { Sound::CALM })
                .caption("dragon", t!("shift.done" - shift))
                .announce(storm())
        }
        Event::StormBroke => {
            Cue::new(900, sounds::GUST).caption("storm", t!("storm-broke")).buzz(Buzz::Firm)
        }
        Event::Rotated(spin) => Cue::new(2000, sounds::ROTATE)
            .caption("storm", t!("board-turns"))
            .announce(t!("spin.done" - spin))
            .buzz(Buzz::Firm)
            .matters(),
        Event::BeastSwapped { from, to } => Cue::new(1100, sounds::BEAST)
            .caption("beast", t!("beast-swaps"))
            .announce(from_to("beast-swap", from, to))
            .matters(),
        Event::TilesHidden => Cue { conceals: true, ..Cue::new(450, sounds::HIDE) }
            .announce(t!("tiles-hidden"))
            .matters(),
        Event::BeastRan { from, to } if scene.turns_left.is_none() => {
            Cue::new(700, sounds::BEAST).announce(from_to("beast-run", from, to))
        }
        Event::BeastRan { from, to } => {
            let left = t!("turns-left", count = scene.turns_left.unwrap_or(0));
            let announcement = [from_to("beast-run", from, to), left.clone()].join("\n");
            Cue::new(700, sounds::BEAST).caption("beast", left).announce(announcement)
        }
        Event::TurnBegan(seat) => Cue::new_turn(night.player(seat)),
        Event::Ended(Outcome::Lost) => {
            Cue::new(1600, sounds::SUNRISE).caption("sun", t!("sunrise-title"))
        }
        Event::Ended(_) => Cue::new(500, Sound::WIN).announce(t!("refusal-game-over")),
    }
}

/// Whoever comes first in a race has won it, whatever the rest of the round brings (N24).
pub fn arrival(mode: Mode, place: u8, name: String) -> String {
    if place == 1 && !mode.is_coop() {
        t!("winner", name = name)
    } else {
        t!("arrived", name = name)
    }
}

/// The sound with which a friend comes.
pub fn friend_sound(friend: Friend) -> Sound {
    match friend {
        Friend::Owl => sounds::OWL,
        Friend::Dragon => sounds::DRAGON,
        Friend::Toad => sounds::TOAD,
    }
}
