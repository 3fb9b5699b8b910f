//! Pictures. None is named for a screen reader: the words beside it, or its button, are.

use std::fmt::Display;

use yew::prelude::*;
use zoo_wire::Hue;
use zoo_wire::family::Picture;
use zoo_wire::typed::Player;

use crate::names;

/// A picture from `static/art/`.
pub fn art(name: impl Display, class: &'static str) -> Html {
    html! { <img class={classes!("art", class)} src={format!("art/{name}.svg")} alt="" draggable="false" /> }
}

/// The little scene at the head of a page or a dialog.
pub fn host(name: &str) -> Html {
    art(format_args!("host-{name}"), "host")
}

/// A one-colour sign, in the colour of the text.
pub fn icon(name: &str) -> Html {
    html! { <span class="icon" style={format!("--icon:url(icon/{name}.svg)")} /> }
}

/// A player's face on their pawn, whose shape goes with its colour.
pub fn avatar(player: &Player) -> Html {
    on_pawn(player.hue, names::player_art(player))
}

/// The same, for somebody who is not at a table.
pub fn portrait(picture: Picture, hue: Hue) -> Html {
    on_pawn(hue, format!("face-{picture}"))
}

fn on_pawn(hue: Hue, face: String) -> Html {
    html! { <span class="avatar">{art(format_args!("pawn-{hue}"), "pawn")}{art(face, "face")}</span> }
}

/// `earned` of three stars.
pub fn stars(earned: u8) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t!("stars", count = earned)}>
            {for (0..3).map(|star| art("star", if star < earned { "earned" } else { "unearned" }))}
        </span>
    }
}
