//! The pages before and after a game: a picture and a few words for all, and a card for each player.

use yew::prelude::*;
use zoo_wire::calls::PlayAgain;
use zoo_wire::{Act, Deed, Ending, Seat, Seating};

use super::ring::Ring;
use super::{Play, Show, bar, focus, layout};
use crate::app::use_app;
use crate::narrator;
use crate::widgets::{Button, art, avatar, confetti, stars};

#[derive(Default)]
pub struct Story {
    pub picture: &'static str,
    pub title: String,
    pub words: String,
    /// Read aloud after the words, for what `extra` says.
    pub aside: String,
    pub extra: Html,
    pub cards: Vec<Card>,
    /// What there is to look back on. It comes last.
    pub keepsake: Option<Html>,
    /// Who stands in front of the picture.
    pub cheered: Vec<Seat>,
}

pub struct Card {
    pub seat: Seat,
    /// Beside the player's name.
    pub badge: Html,
    /// A picture and its words, one under another.
    pub lines: Vec<(String, String)>,
    pub extra: Html,
}

impl Card {
    pub fn new(seat: Seat) -> Self {
        Self { seat, badge: html! {}, lines: Vec::new(), extra: html! {} }
    }

    /// A card that ends with something kind and true.
    pub fn praising(mut self, ending: &Ending) -> Self {
        if let Some(praise) = ending.praise.get(self.seat.index()) {
            let words = match praise.deed {
                Deed::Company => t!("good-company"),
                deed => t!("praise" - deed, count = praise.count),
            };
            self.lines.push(("sparkles".into(), words));
        }
        self
    }
}

/// Who has won a race.
pub fn verdict(show: &Show, ending: &Ending) -> String {
    let names: Vec<String> = ending.winners.iter().map(|&seat| show.name(seat)).collect();
    match &names[..] {
        [name] => t!("winner", name = name),
        [first, second] => t!("winners-two", first = first, second = second),
        [first, second, third] => {
            t!("winners-three", first = first, second = second, third = third)
        }
        _ => t!("winners-all"),
    }
}

pub fn briefing(play: &Play, story: Story, ring: Option<Ring>) -> Html {
    let onclick = play.on(|play, ()| play.act_anyway(Act::EndBriefing));
    let begin = html! { <Button does="begin" label={t!("begin")} icon="play" class="primary next" {onclick} /> };
    spread(play, story, begin, play.show.seat(), ring)
}

pub fn ending(play: &Play, mut story: Story, ending: &Ending, ring: Option<Ring>) -> Html {
    let view = &play.show.view;
    let again =
        play.on(|play, ()| play.app.open(PlayAgain { revision: play.show.now().view.revision }));
    let buttons = html! {
        <>
            <Button does="home" label={t!("home")} icon="home" round=true onclick={play.app.on(|app, ()| app.go_home())} />
            if view.may_undo {
                <Button does="undo" label={t!("undo")} icon="undo" round=true onclick={play.acts(Act::Undo)} />
            }
            if view.seating != Seating::Companion {
                <Button does="replay" label={t!("replay")} icon="eye" round=true onclick={play.on(|play, ()| play.replay(0, false))} />
            }
            <Button does="play-again" label={t!("play-again")} icon="replay" class="primary next" onclick={again} />
        </>
    };
    if let Some(earned) = ending.stars.filter(|&earned| earned > 0) {
        story.extra = html! { <>{stars(earned)}{story.extra}</> };
    }
    if let Some(code) = &ending.code {
        story.keepsake = Some(html! {
            <>
                {story.keepsake}
                <p class="deal-code"><span class="note">{t!("deal-code")}</span>{" "}<strong data-code="">{code}</strong></p>
            </>
        });
    }
    story.cheered.clone_from(&ending.winners);
    let facing = ending.winners.first().copied().unwrap_or(play.show.seat());
    html! {
        <>
            {spread(play, story, buttons, facing, ring)}
            if !ending.winners.is_empty() { {confetti()} }
        </>
    }
}

fn spread(play: &Play, story: Story, buttons: Html, facing: Seat, ring: Option<Ring>) -> Html {
    let show = &play.show;
    let mut told = vec![story.title.clone(), story.words.clone(), story.aside.clone()];
    for card in &story.cards {
        told.push(t!("story-for", name = show.name(card.seat)));
        told.extend(card.lines.iter().map(|(_, words)| words.clone()));
    }
    let tale = html! {
        <div class="tale card">
            <div class="tale-picture">
                {art(story.picture, "")}
                <span class="cheered">{for story.cheered.iter().map(|&seat| avatar(show.player(seat)))}</span>
            </div>
            <div class="tale-words">
                <h1>{story.title}</h1>
                <p>{story.words}</p>
                {story.extra}
                <Telling words={told.join("\n")} />
            </div>
        </div>
    };
    let page = |cards: Option<Html>, beside: Html| {
        html! {
            <div class="story">
                <div class="story-pages" tabindex="0" role="group" aria-label={t!("story")}>
                    <div class="story-spread">
                        {tale}{cards}
                        {story.keepsake.map(|keepsake| html! { <div class="keepsake card">{keepsake}</div> })}
                    </div>
                </div>
                <div class="story-foot">{beside}{buttons}</div>
            </div>
        }
    };
    let Some(ring) = ring else {
        let cards = html! { <div class="story-cards">{for story.cards.iter().map(|shown| card(play, shown))}</div> };
        let home = play.app.on(|app, ()| app.go_home());
        let beside = html! {
            if show.view.ending.is_none() { <Button does="home" label={t!("home")} icon="home" round=true onclick={home} /> }
        };
        return page((!story.cards.is_empty()).then_some(cards), beside);
    };
    let middle = layout::slot(ring.board, "middle", page(None, html! {}));
    layout::round_the_table(
        &ring,
        ring.facing(facing, &show.sitting.players),
        middle,
        bar::bar(play, None),
        |seat| {
            story
                .cards
                .iter()
                .filter(|shown| shown.seat == seat)
                .map(|shown| card(play, shown))
                .collect()
        },
    )
}

fn card(play: &Play, card: &Card) -> Html {
    let player = play.show.player(card.seat);
    let name = play.show.name(card.seat);
    html! {
        <section class={classes!("story-card", player.hue.word())} aria-label={name.clone()} tabindex="0">
            <p class="who">{avatar(player)}<strong>{name}</strong>{card.badge.clone()}</p>
            {for card.lines.iter().map(|(picture, words)| html! { <p class="story-line">{art(picture, "")}{words}</p> })}
            {card.extra.clone()}
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TellingProps {
    words: String,
}

/// Reads a page aloud when it opens.
#[component]
fn Telling(props: &TellingProps) -> Html {
    let app = use_app();
    use_effect_with(props.words.clone(), move |words| {
        app.say(words);
        narrator::announce(words);
        focus::follow();
    });
    html! {}
}
