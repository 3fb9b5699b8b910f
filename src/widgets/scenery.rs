//! The sky behind a screen. Whatever moves in it comes to rest by itself.

use yew::prelude::*;

/// What lies behind a screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sky {
    #[default]
    Dark,
    Day,
    /// The Owl's office.
    Indoors,
}

impl Sky {
    /// The class that gives a screen its colours.
    pub fn class(self) -> &'static str {
        match self {
            Self::Dark => "after-dark",
            Self::Day => "by-day",
            Self::Indoors => "after-dark indoors",
        }
    }
}

/// After dark, `--snow-depth` (0 to 1) thickens the snow and `--dawn` (0 to 1) lightens the sky.
pub fn scenery(sky: Sky) -> Html {
    html! {
        <div class="scenery">
            if sky == Sky::Dark { <div class="dawn" /> }
            if sky != Sky::Indoors { <div class="skyline" /> }
            <span class="sky-life alive" />
            if sky == Sky::Dark { <div class="snow light" /><div class="snow heavy" /> }
        </div>
    }
}

/// A shower for the winners.
pub fn confetti() -> Html {
    // Steps that share no factor with 100 scatter the pieces without a random generator.
    let piece = |index: u32| {
        let style = format!(
            "--x:{};--lag:{};--drift:{}",
            index * 37 % 100,
            index * 53 % 100,
            index * 71 % 100
        );
        html! { <i {style} /> }
    };
    html! { <div class="confetti">{for (0..36).map(piece)}</div> }
}
