//! The stickers that a player has earned, with a page for each game.

use yew::prelude::*;
use zoo_wire::family::Picture;
use zoo_wire::{Album, Progress};

use super::catalog::{Catalog, Leaf, Sticker, use_catalog};
use super::keepsakes::{WhoButton, likeliest, owner, use_album};
use crate::app::{App, use_app};
use crate::platform::Sound;
use crate::widgets::{Page, Sky, art};

/// The album of one player, who can be changed.
#[component]
pub fn AlbumPage() -> Html {
    let (app, catalog, album) = (use_app(), use_catalog(), use_album());
    let picked = use_state(|| None);
    let picture = picked.or_else(|| Some(likeliest(&app)?.traits.picture)).unwrap_or(Picture::Fox);
    let progress = owner(&app.family, picture).map(|it| it.progress.clone()).unwrap_or_default();
    let tools = html! { <WhoButton {picture} onchange={move |it| picked.set(Some(it))} /> };
    html! {
        <Page name="album" title={t!("album")} sky={Sky::Day} {tools}>
            {album.map(|album| book(&app, catalog, &album, &progress))}
        </Page>
    }
}

fn book(app: &App, catalog: Catalog, album: &Album, progress: &Progress) -> Html {
    let leaves = catalog.all().rev().map(|game| leaf(app, game.album_leaf(album, progress)));
    html! { <div class="book">{for leaves}</div> }
}

fn leaf(app: &App, Leaf { class, title, note, stickers }: Leaf) -> Html {
    let count = stickers.iter().filter(|sticker| sticker.is_earned).count();
    let sticker = |&Sticker { picture, ref name, is_earned }: &Sticker| {
        let words =
            if is_earned { name.clone() } else { t!("album-missing", name = name.as_str()) };
        let label = words.clone();
        let onclick = app.on(move |app, _| {
            app.sound(Sound::TAP);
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
