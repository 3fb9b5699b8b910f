//! Words and pictures for the codes that the backend sends.

use zoo_wire::{Fault, Player, Refusal};

pub fn player(player: &Player) -> String {
    match player.bot {
        _ if !player.name.is_empty() => player.name.clone(),
        Some(level) => t!("bot" - level),
        None => t!("face" - player.face),
    }
}

pub fn player_art(player: &Player) -> String {
    match player.bot {
        Some(level) => format!("bot-{level}"),
        None => format!("face-{}", player.face),
    }
}

pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::Stale => t!("fault-stale"),
        Fault::NoSuchGame => t!("fault-no-such-game"),
        Fault::Refused(cause) => refusal(cause),
        Fault::BadPlan => t!("fault-bad-plan"),
        Fault::BadBox => t!("fault-bad-box"),
        Fault::NameTooLong => t!("fault-name-too-long"),
        Fault::BadCode => t!("fault-bad-code"),
        Fault::CodeForAnotherGame => t!("fault-code-for-another-game"),
        Fault::NightLocked => t!("fault-night-locked"),
        Fault::AlreadyOpen => t!("fault-already-open"),
        Fault::File(cause) => t!("file" - cause),
        Fault::Broken => t!("fault-broken"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => t!("refusal-game-over"),
        Refusal::NotNow | Refusal::NotInThisMode => t!("refusal-not-now"),
        Refusal::FaceUp | Refusal::SameTile => t!("refusal-face-up"),
        Refusal::BeastInTheWay => t!("refusal-beast"),
        Refusal::NotOnOffer | Refusal::SupplyEmpty => t!("refusal-no-treasure"),
        Refusal::BackpackFull => t!("refusal-backpack-full"),
        Refusal::OneFriendATurn => t!("refusal-one-friend"),
        Refusal::CannotPay => t!("refusal-cannot-pay"),
        Refusal::DialAtItsEnd => t!("refusal-dial"),
        Refusal::RaceStillOpen => t!("refusal-race-open"),
        Refusal::OutOfReach | Refusal::CannotParkThere => t!("refusal-out-of-reach"),
    }
}
