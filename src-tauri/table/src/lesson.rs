//! A guided first game: a fixed deal and a script, on the real rules.

use zoo_rules::Game;
use zoo_wire::any::Hint;
use zoo_wire::family::Who;
use zoo_wire::typed::Player;
use zoo_wire::{Fault, GamePlan, Hue, Level, MapLength, Mission, Seat, Seating};

pub(crate) struct Lesson<G: Game> {
    pub setup: fn() -> G::Setup,
    /// Each action in its text form, and the idea that it teaches.
    pub script: &'static [(&'static str, Hint)],
    /// Actions that come by themselves, and which the script leaves out.
    pub is_unscripted: fn(G::Action) -> bool,
    /// Whether asking for the first action is asking for the second. Any roll asks for any other.
    pub asks_for: fn(G::Action, G::Action) -> bool,
}

impl<G: Game> Lesson<G> {
    /// The script's step after `actions`, unless they have left the script or finished it.
    pub fn step_after(
        &self,
        actions: impl Iterator<Item = G::Action>,
    ) -> Option<(G::Action, Hint)> {
        let mut script =
            self.script.iter().map_while(|&(text, hint)| Some((text.parse().ok()?, hint)));
        let mut chosen = actions.filter(|&action| !(self.is_unscripted)(action));
        let on_script = chosen.all(|action| script.next().is_some_and(|(step, _)| action == step));
        script.next().filter(|_| on_script)
    }
}

/// The plan's first person against an easy bot, with the gentlest choices.
pub(crate) fn plan(plan: &GamePlan) -> Result<GamePlan, Fault> {
    let person = plan.players.iter().find(|player| player.bot.is_none()).ok_or(Fault::BadPlan)?;
    let child = Player { mission: Mission::ALL[0], length: MapLength::Short, ..person.clone() };
    let bot = Player {
        name: String::new(),
        hue: if child.hue == Hue::Green { Hue::Orange } else { Hue::Green },
        who: Who::Guest,
        bot: Some(Level::Easy),
        side: child.side.turned(2),
        mission: Mission::ALL[1],
        ..child
    };
    Ok(GamePlan {
        seating: if plan.seating == Seating::Pass { Seating::Pass } else { Seating::Table },
        players: vec![child, bot],
        first: Seat(0),
        quest: None,
        ..plan.clone()
    })
}
