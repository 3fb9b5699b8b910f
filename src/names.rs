//! Words and pictures for the codes that the backend sends.

use zoo_wire::family::Picture;
use zoo_wire::typed::Player;
use zoo_wire::{Fault, Refusal, tidy_name};

/// The name that was typed, or else the picture's.
pub fn player(player: &Player) -> String {
    match player.bot {
        Some(level) if tidy_name(&player.name).is_empty() => match player.twin {
            0 => t!("bot" - level),
            1 => t!("bot.twin" - level),
            _ => t!("bot.triplet" - level),
        },
        _ => person(&player.name, player.picture),
    }
}

/// The same, for a profile.
pub fn person(name: &str, picture: Picture) -> String {
    Some(tidy_name(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("face" - picture))
}

/// The name of a player's picture.
pub fn player_art(player: &Player) -> String {
    match player.bot {
        Some(level) => {
            format!("bot-{level}{}", ["", "-twin", "-triplet"][usize::from(player.twin).min(2)])
        }
        None => format!("face-{}", player.picture),
    }
}

/// The words for a fault that is no one game's.
pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::Stale => t!("fault-stale"),
        Fault::NoSuchGame => t!("fault-no-such-game"),
        Fault::Refused(Refusal::GameOver) => t!("refusal-game-over"),
        Fault::Refused(_) => t!("refusal-not-now"),
        Fault::BadPlan => t!("fault-bad-plan"),
        Fault::NameTooLong => t!("fault-name-too-long"),
        Fault::BadCode => t!("fault-bad-code"),
        Fault::CodeForAnotherGame => t!("fault-code-for-another-game"),
        Fault::AlreadyOpen => t!("fault-already-open"),
        Fault::File(cause) => t!("file" - cause),
        _ => t!("fault-broken"),
    }
}
