//! Help with a night: choosing it, what it costs, and a friend's offer of it (N42–N44).

use yew::prelude::*;
use zoo_wire::calls::NextGame;
use zoo_wire::night::outing::{Stage, Sunrise};
use zoo_wire::{Aid, Revision};

use super::news::{self, Line};
use crate::app::{App, use_app};
use crate::screens::parts::choice;
use crate::widgets::{Button, Group, stars};

/// Without the Beast there is no sunrise to put off, and so nothing to pay for.
pub fn in_effect(aid: Aid, in_play: Stage) -> Aid {
    if in_play < Stage::Beast { Aid { sunrise: Sunrise::Usual, ..aid } } else { aid }
}

fn picture(sunrise: Sunrise) -> &'static str {
    match sunrise {
        Sunrise::Usual => "sun",
        Sunrise::Later => "help-later",
        Sunrise::Never => "help-never",
    }
}

/// A line for each kind of help that is on.
pub fn lines(aid: Aid) -> Vec<Line> {
    let sunrise = match aid.sunrise {
        Sunrise::Usual => None,
        Sunrise::Later => Some(t!("aid-later-on")),
        Sunrise::Never => Some(t!("aid-never-on")),
    };
    let lines = [
        aid.hints.then(|| ("help-hint".into(), t!("aid-hints.on"))),
        aid.peek.then(|| ("help-peek".into(), t!("aid-peek.on"))),
        sunrise.map(|words| (picture(aid.sunrise).into(), words)),
    ];
    lines.into_iter().flatten().collect()
}

fn cost_in_words(aid: Aid) -> String {
    t!("aid-cost", count = aid.most_stars())
}

/// The stars that can still be won.
pub fn cost(aid: Aid) -> Html {
    html! { <p class="aid-cost">{stars(aid.most_stars())}<span class="note">{cost_in_words(aid)}</span></p> }
}

/// The owl, who offers help after two losses.
pub fn offer_line() -> Line {
    ("owl".into(), t!("aid-offer"))
}

/// Every kind of help that this night can have. Each change says what it costs.
pub fn choices(
    app: &App,
    aid: Aid,
    in_play: Stage,
    is_offered: bool,
    onpick: &Callback<Aid>,
) -> Html {
    let pick = |aid: Aid| {
        let onpick = onpick.clone();
        app.on(move |app, ()| {
            app.say_next(&cost_in_words(in_effect(aid, in_play)));
            onpick.emit(aid);
        })
    };
    let sunrise = |sunrise: Sunrise| {
        let (label, is_chosen) = (t!("aid-sunrise" - sunrise), aid.sunrise == sunrise);
        choice(
            format_args!("sunrise-{sunrise}"),
            label,
            picture(sunrise),
            is_chosen,
            pick(Aid { sunrise, ..aid }),
        )
    };
    html! {
        <div class="aid">
            if is_offered { {news::cards(&[offer_line()])} }
            <Group title={t!("aid")}>
                {choice("aid-hints", t!("aid-hints"), "help-hint", aid.hints, pick(Aid { hints: !aid.hints, ..aid }))}
                {choice("aid-peek", t!("aid-peek"), "help-peek", aid.peek, pick(Aid { peek: !aid.peek, ..aid }))}
            </Group>
            if in_play >= Stage::Beast {
                <Group title={t!("aid-when")} class="modes">{for Sunrise::ALL.map(sunrise)}</Group>
            }
            {cost(in_effect(aid, in_play))}
        </div>
    }
}

/// What [`Offers`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub revision: Revision,
    /// What the lost night was played with.
    pub aid: Aid,
}

/// A button for each way to try the night again with more help.
#[component]
pub fn Offers(&Props { revision, aid }: &Props) -> Html {
    let app = use_app();
    let offer = |does: &'static str, label: String, picture: &'static str, aid: Aid| {
        let onclick = app.on(move |app, ()| app.open(NextGame { revision, aid: Some(aid) }));
        html! { <Button {does} {label} {picture} class="primary next" {onclick}>{stars(aid.most_stars())}</Button> }
    };
    let sunrise = if aid.sunrise == Sunrise::Usual { Sunrise::Later } else { Sunrise::Never };
    html! {
        <div class="offers">
            if !aid.peek { {offer("with-a-peek", t!("aid-peek"), "help-peek", Aid { peek: true, ..aid })} }
            {offer("with-more-time", t!("aid-sunrise" - sunrise), picture(sunrise), Aid { sunrise, ..aid })}
        </div>
    }
}
