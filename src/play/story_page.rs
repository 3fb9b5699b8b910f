//! The pages before and after a game, in the hand or round the table.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::calls::{NextGame, StartNextLevel};
use zoo_wire::{Seat, Seating};

use super::companion::WalkThrough;
use super::frame::{Finish, Frame};
use super::input::Input;
use super::ring::Ring;
use super::story::{PlayerCard, Story};
use super::{bar, focus, layout};
use crate::app::use_app;
use crate::platform::screen_reader;
use crate::screens::Reveal;
use crate::widgets::{Button, More, art, avatar, confetti, stars};

/// The page before the first turn.
pub fn briefing(frame: &Frame, story: Story, ring: Option<Ring>) -> Html {
    if !story.steps.is_empty() {
        return html! { <WalkThrough steps={story.steps} inputs={frame.controls.inputs()} /> };
    }
    let onclick = frame.controls.sends(Input::ActAnyway(Act::EndBriefing));
    let begin = html! { <Button does="begin" label={t!("begin")} icon="play" class="primary next" {onclick} /> };
    spread(frame, story, begin, frame.seat, ring)
}

/// The page after the last turn.
pub fn ending(frame: &Frame, mut story: Story, finish: &Finish, ring: Option<Ring>) -> Html {
    let revision = frame.revision;
    let again = frame.controls.app.on(move |app, ()| app.open(NextGame { revision, aid: None }));
    let next = finish.next.map(|next| {
        let onclick = frame.controls.app.on(move |app, ()| app.open(StartNextLevel { revision }));
        html! { <Button does="next-level" label={t!("next-level" - frame.title)} picture={next.picture.clone()} icon="play" class="primary next onward" {onclick} /> }
    });
    let onward = next.or(story.offer.take());
    let buttons = html! {
        <>
            <Button does="home" label={t!("home")} icon="home" round=true onclick={frame.controls.goes_home()} />
            if frame.undoer.is_some() {
                <Button does="undo" label={t!("undo")} icon="undo" round=true onclick={frame.controls.acts(Act::Undo)} />
            }
            if frame.seating != Seating::Companion {
                <Button does="replay" label={t!("replay")} icon="eye" round=true onclick={frame.controls.sends(Input::GoToStep(0))} />
            }
            <Button does="play-again" label={t!("play-again")} icon="replay" round={onward.is_some()}
                class={classes!(onward.is_none().then_some("primary next"))} onclick={again} />
            {onward}
        </>
    };
    story.stars = finish.stars.filter(|&earned| earned > 0);
    if let Some(code) = finish.code {
        story.keepsake = Some(html! {
            <>
                {story.keepsake}
                <p class="deal-code"><span class="note">{t!("deal-code")}</span>{" "}<strong data-code="">{code}</strong></p>
            </>
        });
    }
    story.cheered = finish.winners.to_vec();
    let facing = finish.winners.first().copied().unwrap_or(frame.seat);
    html! {
        <>
            {spread(frame, story, buttons, facing, ring)}
            if !finish.winners.is_empty() { {confetti()} }
        </>
    }
}

fn spread(frame: &Frame, story: Story, buttons: Html, facing: Seat, ring: Option<Ring>) -> Html {
    let mut aloud = vec![story.title.clone(), story.words.clone(), story.aside.clone()];
    for card in &story.cards {
        aloud.push(t!("story-for", name = frame.name(card.seat)));
        aloud.extend(card.lines.iter().map(|(_, words)| words.clone()));
    }
    let tale = html! {
        <div class="tale card">
            <div class="tale-picture">
                {story.scene.unwrap_or_else(|| art(story.picture, ""))}
                {art("sparkles", "twinkle alive")}
                <span class="cheered">
                    {for story.cheered.iter().map(|&seat| html! { <span>{avatar(frame.player(seat))}{art("crown", "crown")}</span> })}
                </span>
                {story.stars.map(stars)}
            </div>
            <div class="tale-words">
                <h1>{story.title}</h1>
                if frame.finish.is_some() { <Reveal players={frame.players.to_vec()} /> }
                <p>{story.words}</p>
                {story.extra}
                <Narration words={aloud.join("\n")} />
            </div>
        </div>
    };
    let is_wide = story.cards.len() <= 1;
    let page = |cards: Option<Html>, beside: Html| {
        html! {
            <div class="story">
                <div class="story-pages" tabindex="0" role="group" aria-label={t!("story")}>
                    <div class={classes!("story-spread", is_wide.then_some("wide-tale"))}>
                        {tale}{cards}
                        {story.keepsake.map(|keepsake| html! { <div class="keepsake card">{keepsake}</div> })}
                    </div>
                    <More />
                </div>
                <div class="story-foot">{beside}{buttons}</div>
            </div>
        }
    };
    let Some(mut ring) = ring else {
        let cards = html! { <div class="story-cards">{for story.cards.iter().map(|own| card(frame, own))}</div> };
        let home = frame.controls.goes_home();
        let beside = html! {
            if frame.finish.is_none() { <Button does="home" label={t!("home")} icon="home" round=true onclick={home} /> }
        };
        return page((!story.cards.is_empty()).then_some(cards), beside);
    };
    ring.board.angle = ring.facing(facing, frame.players);
    let middle = layout::slot(ring.board, "middle", page(None, html! {}));
    layout::round_the_table(&ring, ring.board.angle, middle, bar::bar(frame, false), |seat| {
        story.cards.iter().filter(|own| own.seat == seat).map(|own| card(frame, own)).collect()
    })
}

fn card(frame: &Frame, card: &PlayerCard) -> Html {
    let player = frame.player(card.seat);
    let name = frame.name(card.seat);
    html! {
        <section class={classes!("story-card", player.hue.word())} aria-label={name.clone()} tabindex="0">
            <p class="who">{avatar(player)}<strong>{name}</strong>{card.badge.clone()}</p>
            {card.scene.clone()}
            <div class="story-lines">
                {for card.lines.iter().map(|(picture, words)| html! { <p class="story-line" data-says={words.clone()}>{art(picture, "")}{words}</p> })}
            </div>
            {card.extra.clone()}
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct NarrationProps {
    words: String,
}

/// Reads a page aloud when it opens.
#[component]
fn Narration(props: &NarrationProps) -> Html {
    let app = use_app();
    use_effect_with(props.words.clone(), move |words| {
        app.say(words);
        screen_reader::announce(words);
        focus::follow(None);
    });
    html! {}
}
