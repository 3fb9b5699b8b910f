//! How the events that only a team has are put across.

use zoo_wire::calls::Buzz;
use zoo_wire::panic::Die;

use super::panel::of_keeper;
use super::road::NEAR;
use crate::games::panic::show::Panic;
use crate::games::panic::sounds;
use crate::platform::Sound;
use crate::play::Cue;

/// Z19.
pub fn rolled([first, second]: [Die; 2]) -> Cue {
    Cue::new(800, sounds::ROLL)
        .announce(t!("dice-show", first = first.pips(), second = second.pips()))
        .buzz(Buzz::Light)
}

/// Z20.
pub fn die_passed(panic: &Panic) -> Cue {
    let keeper = panic.scene.mover();
    let name = panic.keeper_name(keeper);
    let caption = of_keeper(panic, keeper, t!("die-passed", name = &name));
    Cue::new(700, sounds::PASS).showing(caption.routine(t!("die-passed.again", name = name)))
}

/// Z21.
pub fn rested(panic: &Panic, keeper: usize) -> Cue {
    Cue::new(1500, Sound::CALM)
        .caption("ice-cream", t!("retired", name = panic.keeper_name(keeper)))
}

/// Z22. The narrator speaks up only halfway, and for the last steps.
pub fn visitors_stepped(panic: &Panic) -> Cue {
    let (turns, left) = panic.scene.team.map_or((0, 0), |team| (team.turns, team.turns_left));
    let away = t!("visitors-away", count = left);
    match left {
        0 => Cue::new(700, sounds::HOOT),
        1..=NEAR => {
            let words = t!("visitors-near", count = left);
            Cue::new(1500, sounds::HOOT).caption("bus", words).buzz(Buzz::Light)
        }
        _ if left == turns / 2 => {
            Cue::new(1400, sounds::BUS).caption("bus", t!("visitors-halfway")).announce(away)
        }
        _ => Cue::new(450, sounds::BUS).announce(away),
    }
}

/// Z23, when the visitors come first.
pub fn gates_open() -> Cue {
    Cue::new(1200, sounds::GIGGLE).caption("bus", t!("visitors-here"))
}
