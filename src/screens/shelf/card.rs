//! One saved game on the shelf.

use yew::prelude::*;
use zoo_wire::calls::OpenGame;
use zoo_wire::typed::Player;
use zoo_wire::{Card, SavedGame, Seat, Seating};

use super::state::{Browser, Popup};
use crate::names;
use crate::screens::catalog::{Listing, ShelfLabel};
use crate::screens::dates;
use crate::widgets::{Button, art, avatar};

/// The family's name for a saved game, or else the game's own.
pub fn title(card: &Card) -> String {
    if card.name.is_empty() { t!("title" - card.title) } else { card.name.clone() }
}

/// A saved game's row, on the shelf or in the bin.
pub fn card(browser: &Browser, game: &dyn Listing, saved: &SavedGame) -> Html {
    let card = &saved.card;
    let (id, name) = (card.id.clone(), title(card));
    let label = game.shelf_label(saved).unwrap_or_else(|mismatch| ShelfLabel {
        kind: Some(browser.app.words_for(mismatch.into())),
        emblem: "box",
        loss: None,
    });
    let face = summary(saved, label, &browser.app.language);
    if browser.state.in_bin {
        return html! {
            <li key={card.id.0.as_str()} class="saved-game deleted">
                <div class="saved-face">{face}</div>
                <Button does="restore-game" label={t!("shelf-restore-game", game = name)} icon="undo" round=true
                    class="primary" onclick={browser.on(move |browser| browser.restore(id.clone()))} />
            </li>
        };
    }
    let open = browser.app.on(move |app, _| app.open(OpenGame { id: id.clone() }));
    let popup = Popup::Game(card.clone(), card.name.clone());
    html! {
        <li key={card.id.0.as_str()} class="saved-game">
            <button type="button" class="saved-face" data-do="open-game" onclick={open}>{face}</button>
            <Button does="game-options" label={t!("shelf-options", game = name)} icon="more" round=true
                onclick={browser.on(move |browser| browser.open_popup(popup.clone()))} />
        </li>
    }
}

fn summary(
    saved: &SavedGame,
    ShelfLabel { kind, emblem, loss }: ShelfLabel,
    language: &str,
) -> Html {
    let SavedGame { card, players, is_lesson, .. } = saved;
    let is_companion = card.seating == Seating::Companion;
    let tags = [
        (!card.name.is_empty()).then(|| t!("title" - card.title)),
        if *is_lesson { Some(t!("shelf-lesson")) } else { kind },
        is_companion.then(|| t!("seating" - card.seating)),
    ];
    let emblem = match (is_companion, is_lesson) {
        (true, _) => "box",
        (_, true) => "hand",
        _ => emblem,
    };
    let player = |(seat, player): (u8, &Player)| {
        html! {
            <span class="saved-player">
                {avatar(player)}
                if card.winners.contains(&Seat(seat)) { {art("trophy", "won")} }
            </span>
        }
    };
    html! {
        <>
            <span class="cover">
                {art(format_args!("cover-{}", card.title), "")}
                <span class="emblem">{art(emblem, "")}</span>
            </span>
            <span class="saved-words">
                <strong>{title(card)}</strong>{" "}
                <span class="note">{tags.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>{" "}
                <span class="saved-standing">
                    <span class="avatars">{for (0..).zip(players).map(player)}</span>
                    <span class="note saved-names">{listed(players.iter())}</span>
                </span>{" "}
                <span class="saved-standing">
                    {if card.finished { ending(card, players, loss) } else { progress(card) }}
                </span>{" "}
                <span class="note">{dates::when(card.played_at, language)}</span>
            </span>
        </>
    }
}

/// Each name is set apart, so that none can reorder the others.
fn listed<'a>(players: impl Iterator<Item = &'a Player>) -> Html {
    let name =
        |(index, player)| html! { <>if index > 0 { {", "} }<bdi>{names::player(player)}</bdi></> };
    players.enumerate().map(name).collect()
}

fn ending(card: &Card, players: &[Player], loss: Option<(&'static str, String)>) -> Html {
    let (outcome, picture, words) = match (&card.winners[..], loss) {
        ([], Some((picture, words))) => ("lost", picture, words),
        ([], None) => ("ended", "flag", t!("shelf-finished")),
        ([_, _, ..], Some(_)) => ("won", "trophy", t!("shelf-won-together")),
        (winners, _) => {
            let names =
                winners.iter().filter_map(|seat| players.get(seat.index())).map(names::player);
            let names = Vec::from_iter(names).join(", ");
            ("won", "trophy", t!("shelf-winner", name = names, count = winners.len()))
        }
    };
    html! { <span class="finished note" data-outcome={outcome}>{art(picture, "")}<span>{words}</span></span> }
}

fn progress(card: &Card) -> Html {
    let percent = u32::from(card.done) * 100 / u32::from(card.goal.max(1));
    html! {
        <span class="progress" role="img" aria-label={t!("shelf-progress", done = card.done, goal = card.goal)}>
            <span style={format!("width:{}%", percent.min(100))} />
        </span>
    }
}
