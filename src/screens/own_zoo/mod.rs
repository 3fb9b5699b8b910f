//! A person's own zoo, which each of their stickers moves into.

mod answer;
mod drag;
mod plot;
mod reveal;
mod scene;
mod spot;
#[cfg(test)]
mod tests;
mod visit;

use yew::prelude::*;
use zoo_wire::family::Picture;

pub use self::reveal::Reveal;
use self::scene::Scene;
use super::catalog::use_catalog;
use super::keepsakes::{WhoButton, likeliest, owner, use_album};
use crate::app::use_app;
use crate::widgets::{Button, art, use_first_focus};

/// What [`OwnZooPage`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// Who has come straight from a game's result, which is still on the table.
    #[prop_or_default]
    pub winner: Option<Picture>,
}

/// The zoo of one player, who can be changed.
#[component]
pub fn OwnZooPage(props: &Props) -> Html {
    let (app, catalog, album) = (use_app(), use_catalog(), use_album());
    let heading = use_first_focus();
    let picked = use_state(|| props.winner);
    let picture = picked.or_else(|| Some(likeliest(&app)?.traits.picture)).unwrap_or(Picture::Fox);
    let profile = owner(&app.family, picture).cloned();
    let progress = profile.as_ref().map(|it| it.progress.clone()).unwrap_or_default();
    let stickers = album.map(|album| catalog.stickers(&album, &progress));
    let count = stickers.as_ref().map(|all| {
        t!("own-count", count = all.iter().filter(|it| it.is_earned).count(), total = all.len())
    });
    html! {
        <main class="screen own-zoo by-day" data-screen="album">
            <div class="own-head">
                <Button does="home" label={t!("home")} icon="home" round=true onclick={app.on(|app, ()| app.go_home())} />
                if props.winner.is_some() {
                    <Button does="result" label={t!("own-back")} icon="back" class="primary" round=true onclick={app.on(|app, ()| app.start())} />
                }
                <div class="own-sign">
                    <h1 ref={heading} tabindex="-1">{t!("album")}</h1>
                    <p>{art("paw", "")}{count}</p>
                </div>
                <WhoButton {picture} is_known={props.winner.is_some()} onchange={move |it| picked.set(Some(it))} />
            </div>
            if let Some(stickers) = stickers { <Scene key={picture.word()} {profile} {stickers} /> }
        </main>
    }
}
