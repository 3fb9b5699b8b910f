//! What each kind of tile does.

use yew::prelude::*;
use zoo_wire::night::Mode;
use zoo_wire::night::outing::Stage;

use crate::app::use_app;
use crate::play::rulebook::rule;
use crate::screens::parts::choice;
use crate::widgets::Group;

/// Tiles that share a rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Place,
    Blizzard,
    SmallRoc,
    BigRoc,
    Storm,
    Beast,
}

/// The kinds that matter in `mode` (N5).
pub fn kinds(mode: Mode) -> impl Iterator<Item = Kind> {
    use Kind::{Beast, BigRoc, Blizzard, Place, SmallRoc, Storm};
    [Place, Blizzard, SmallRoc, BigRoc, Storm, Beast].into_iter().filter(move |kind| match kind {
        Blizzard | BigRoc => mode.has_storm(),
        Beast => mode == Mode::Pro || mode.is_coop(),
        Place | SmallRoc | Storm => true,
    })
}

impl Kind {
    /// The name of its picture.
    pub fn picture(self) -> &'static str {
        match self {
            Self::Place => "map",
            Self::Blizzard => "blizzard",
            Self::SmallRoc => "small-roc",
            Self::BigRoc => "big-roc",
            Self::Storm => "storm",
            Self::Beast => "beast",
        }
    }

    /// The first stage at which its rule matters.
    pub fn comes_with(self) -> Stage {
        match self {
            Self::Place => Stage::Owl,
            Self::SmallRoc | Self::BigRoc => Stage::Rocs,
            Self::Blizzard | Self::Storm => Stage::Storm,
            Self::Beast => Stage::Beast,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Place => t!("guide-place"),
            Self::Blizzard => t!("guide-blizzard"),
            _ => t!("tile" - self.picture()),
        }
    }

    /// What it does in `mode`.
    pub fn rule(self, mode: Mode) -> String {
        match self {
            Self::Place => t!("rule-place"),
            Self::Blizzard => t!("rule-blizzard"),
            Self::SmallRoc => t!("rule-small-roc"),
            Self::BigRoc => t!("rule-big-roc"),
            Self::Storm if mode.has_storm() => t!("rule-storm"),
            Self::Storm => t!("rule-storm-blank"),
            Self::Beast if mode.is_coop() => t!("rule-beast-together"),
            Self::Beast => t!("rule-beast"),
        }
    }
}

/// What [`TileGuide`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
}

/// "What does this tile do?", by picture. It assumes nothing about the printed pieces.
#[component]
pub fn TileGuide(&Props { mode }: &Props) -> Html {
    let app = use_app();
    let chosen = use_state(|| Kind::Place);
    let tile = |kind: Kind| {
        let choose = chosen.setter();
        let onclick = app.on(move |app, ()| {
            choose.set(kind);
            app.say_next(&kind.rule(mode));
        });
        choice(
            format_args!("guide-{}", kind.picture()),
            kind.name(),
            kind.picture(),
            *chosen == kind,
            onclick,
        )
    };
    html! {
        <div class="tile-guide">
            <Group title={t!("guide-title")}>{for kinds(mode).map(tile)}</Group>
            <div aria-live="polite">{rule(&app, &[chosen.picture()], chosen.rule(mode))}</div>
        </div>
    }
}
