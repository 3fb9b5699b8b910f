//! A sticker for each animal brought home, and for each creature helped.

use std::collections::BTreeSet;

use yew::prelude::*;
use zoo_wire::{ANIMALS, Album, Face, Mission};

use super::keepsakes::{WhoButton, regulars, use_album};
use crate::app::{App, use_app};
use crate::device::sound::Sound;
use crate::widgets::{Page, Sky, art};

#[component]
pub fn AlbumPage() -> Html {
    let (app, album) = (use_app(), use_album());
    let picked = use_state(|| None);
    let face = picked.or_else(|| collector(&app, album.as_ref()?)).unwrap_or(Face::Fox);
    let tools = html! { <WhoButton {face} onchange={move |face| picked.set(Some(face))} /> };
    html! {
        <Page name="album" title={t!("album")} sky={Sky::Day} {tools}>
            {album.map(|album| book(&app, &album, face))}
        </Page>
    }
}

/// The book opens on someone who has stickers, if anyone has.
fn collector(app: &App, album: &Album) -> Option<Face> {
    let mut everyone = regulars(&app.remembered).chain(Face::ALL);
    everyone
        .find(|face| album.players.contains_key(face))
        .or_else(|| regulars(&app.remembered).next())
}

fn book(app: &App, album: &Album, face: Face) -> Html {
    let progress = album.players.get(&face).cloned().unwrap_or_default();
    let animals = ANIMALS.map(|animal| (animal, t!("animal" - animal)));
    let creatures = Mission::ALL.map(Mission::word).into_iter();
    let creatures = creatures.chain(album.nights.iter().map(|night| night.creature.as_str()));
    let creatures: Vec<_> =
        creatures.map(|creature| (creature, t!("creature" - creature))).collect();
    html! {
        <div class="book">
            {leaf(app, "animals", [t!("album-animals"), t!("album-animals.note")], &animals, &progress.animals)}
            {leaf(app, "creatures", [t!("album-creatures"), t!("album-creatures.note")], &creatures, &progress.missions)}
        </div>
    }
}

/// One page of the book. Each sticker is its picture and its name.
fn leaf(
    app: &App,
    class: &'static str,
    [title, note]: [String; 2],
    stickers: &[(&str, String)],
    earned: &BTreeSet<String>,
) -> Html {
    let count = stickers.iter().filter(|(picture, _)| earned.contains(*picture)).count();
    let sticker = |(picture, name): &(&str, String)| {
        let is_earned = earned.contains(*picture);
        let words =
            if is_earned { name.clone() } else { t!("album-missing", name = name.as_str()) };
        let label = words.clone();
        let onclick = app.on(move |app, _| {
            app.sound(Sound::Tap);
            app.say(&words);
        });
        html! {
            <button type="button" class={classes!("sticker", is_earned.then_some("earned"))}
                data-do={format!("sticker-{picture}")} aria-label={label} {onclick}>
                <span class="sticker-picture">{art(picture, "")}</span>
                <span class="label">{name}</span>
            </button>
        }
    };
    html! {
        <div class={classes!("leaf", class)}>
            <div class="leaf-head">
                <h2>{title}</h2>
                <p class="leaf-count">{t!("album-count", count = count, total = stickers.len())}</p>
            </div>
            <p class="note">{note}</p>
            <div class="stickers">{for stickers.iter().map(sticker)}</div>
        </div>
    }
}
