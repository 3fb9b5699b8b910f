//! A player's panel: who they are, what they hold and, in their turn, what to do next.
//! It does not know which edge it faces.

use yew::prelude::*;
use zoo_wire::night::Mode;
use zoo_wire::{Act, Seat, Stage, Tip};

use super::{Film, Game, Play, Prompt, Show, film};
use crate::widgets::{Button, avatar};

pub fn panel(play: &Play, game: &dyn Game, seat: Seat) -> Html {
    let show = &*play.show;
    let player = show.player(seat);
    let active = seat == show.seat();
    let handed_over = active && show.view.hand_over && show.is_settled();
    let class = classes!(
        "panel",
        player.hue.word(),
        active.then_some("active"),
        handed_over.then_some("handed-over"),
        show.film.is_some().then_some("in-film"),
        (active && show.tip.is_some()).then_some("with-tip"),
    );
    html! {
        <section {class} aria-label={show.name(seat)} data-seat={seat.0.to_string()}
            onclick={active.then(|| play.on(|play, _| play.hurry()))}>
            <p class="who">{avatar(player)}<strong>{show.name(seat)}</strong></p>
            {game.holdings(seat)}
            if active {
                <div class="prompt">{line(current(show, game))}{aside(play)}</div>
                <div class="actions">
                    {show.film.as_ref().map_or_else(|| game.actions(), |shown| film::controls(play, shown))}
                </div>
                {show.tip.map(|shown| tip_card(play, tip(shown, show)))}
            }
        </section>
    }
}

fn line(prompt: Prompt) -> Html {
    html! {
        <>
            <span class="prompt-picture">{prompt.picture}</span>
            <p class="prompt-words" tabindex="0"><span>{prompt.words}</span></p>
        </>
    }
}

/// What the panel says at this moment.
fn current(show: &Show, game: &dyn Game) -> Prompt {
    if let Some(remark) = &show.remark {
        return remark.clone();
    }
    let playing = show.playing.iter().filter(|_| !show.is_settled());
    let caption = playing.filter_map(|playing| playing.cue.caption.clone()).next();
    let player = show.player(show.seat());
    caption.unwrap_or_else(|| match &show.film {
        Some(Film::Replay { step, .. }) => {
            Prompt::to(player, t!("replay-step", step = *step, steps = film::last_step(show)))
        }
        None if show.is_settled() => next_step(show, game),
        _ => Prompt::to(player, t!("turn-began", name = show.name(show.seat()))),
    })
}

/// What the panel says once everything has come to rest.
pub fn next_step(show: &Show, game: &dyn Game) -> Prompt {
    let player = show.player(show.seat());
    match (show.view.hint, show.view.bot_to_play) {
        (Some(hint), true) => Prompt::to(player, t!("hint" - hint)),
        (Some(hint), false) => Prompt { words: t!("hint" - hint), ..game.prompt() },
        (None, true) => Prompt::to(player, t!("bot-is-playing", name = show.name(show.seat()))),
        (None, false) => game.prompt(),
    }
}

/// The small button beside the prompt.
fn aside(play: &Play) -> Html {
    let show = &play.show;
    if show.view.hint.is_some() && show.film.is_none() {
        let onclick = play.on(|play, ()| play.act_anyway(Act::SkipLesson));
        html! { <Button does="skip-lesson" label={t!("skip-lesson")} icon="step-forward" round=true class="faint" {onclick} /> }
    } else if show.view.may_undo && show.is_settled() && show.asking.is_none() {
        let onclick = play.on(|play, ()| play.act_anyway(Act::Undo));
        html! { <Button does="undo" label={t!("undo")} icon="undo" round=true {onclick} /> }
    } else {
        html! {}
    }
}

pub fn tip(tip: Tip, show: &Show) -> Prompt {
    let beginner =
        matches!(&show.sitting.stage, Stage::Night(stage) if stage.mode == Mode::Beginner);
    let picture = match tip {
        Tip::Treasure => "backpack",
        Tip::Roc => "small-roc",
        Tip::Sunrise => "sun",
        _ => tip.word(),
    };
    Prompt::new(
        picture,
        if tip == Tip::Dragon && beginner { t!("tip-dragon-swaps") } else { t!("tip" - tip) },
    )
}

fn tip_card(play: &Play, tip: Prompt) -> Html {
    let onclick = play.on(|play, ()| play.dismiss_tip());
    html! {
        <div class="tip">
            {tip.picture}
            <p tabindex="0">{tip.words}</p>
            <Button does="got-it" label={t!("got-it")} icon="check" class="primary next" {onclick} />
        </div>
    }
}
