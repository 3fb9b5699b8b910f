//! Every saved game, a page at a time.

mod card;
mod dialogs;
mod paste;
mod state;

use yew::prelude::*;
use zoo_wire::SavedGames;

use self::state::{Browser, PAGE, Popup};
use super::catalog::{Catalog, use_catalog};
use crate::app::use_app;
use crate::widgets::{Button, Page, Sky, art};

/// The shelf, or the bin behind it.
#[component]
pub fn ShelfPage() -> Html {
    let browser = Browser { app: use_app(), state: use_reducer(Default::default) };
    let catalog = use_catalog();
    use_effect_with((), {
        let browser = browser.clone();
        move |()| browser.load(None)
    });
    let state = &browser.state;
    let title = if state.in_bin { t!("shelf-deleted") } else { t!("shelf") };
    html! {
        <Page name="shelf" host="shelf" sky={Sky::Indoors} {title} footer={footer(&browser)}>
            if let Some(shelf) = &state.shelf { {games(&browser, catalog, shelf)} }
            if let Some(popup) = &state.popup { {dialogs::dialog(&browser, popup)} }
        </Page>
    }
}

fn footer(browser: &Browser) -> Option<Html> {
    if browser.state.in_bin {
        let onclick = browser.on(|browser| browser.turn_to(0, false));
        return Some(
            html! { <Button does="leave-deleted" label={t!("shelf")} icon="back" {onclick} /> },
        );
    }
    let id = browser.state.just_deleted.clone()?;
    Some(html! {
        <div class="undo-bar">
            <p>{t!("shelf-was-deleted")}</p>
            <Button does="undo-delete" label={t!("shelf-restore")} icon="undo" class="primary"
                onclick={browser.on(move |browser| browser.restore(id.clone()))} />
        </div>
    })
}

fn games(browser: &Browser, catalog: Catalog, shelf: &SavedGames) -> Html {
    let in_bin = browser.state.in_bin;
    html! {
        <>
            if !in_bin {
                <Button does="shelf-tools" label={t!("shelf-tools")} icon="import" class="quiet"
                    onclick={browser.on(|browser| browser.open_popup(Popup::Tools))} />
            }
            if shelf.has_unread { <p class="card" role="status">{t!("saves-unread")}</p> }
            if shelf.total == 0 {
                <div class="card stack empty-shelf">
                    {art("scene-opening", "")}
                    <p>{t!("shelf-empty")}</p>
                    <Button does="pick-a-game" label={t!("shelf-pick")} icon="play" class="primary"
                        onclick={browser.app.on(|app, ()| app.go_home())} />
                </div>
            } else {
                <ul class="saved-games">{for shelf.games.iter().map(|game| card::card(browser, catalog.of(game.card.title), game))}</ul>
            }
            if shelf.total > PAGE { {pager(browser, shelf.total.div_ceil(PAGE))} }
            if shelf.deleted > 0 && !in_bin {
                <Button does="deleted-games" label={t!("shelf-see-deleted", count = shelf.deleted)} icon="trash"
                    class="quiet" onclick={browser.on(|browser| browser.turn_to(0, true))} />
            }
        </>
    }
}

/// The pages go round, so the oldest games are one tap from the newest.
fn pager(browser: &Browser, pages: u32) -> Html {
    let (page, in_bin) = (browser.state.page, browser.state.in_bin);
    let turn = |by: u32| browser.on(move |browser| browser.turn_to((page + by) % pages, in_bin));
    html! {
        <div class="pager">
            <Button does="previous-page" label={t!("shelf-previous")} icon="back" round=true onclick={turn(pages - 1)} />
            <p>{t!("shelf-page", page = page + 1, pages = pages)}</p>
            <Button does="next-page" label={t!("shelf-next")} icon="next" round=true onclick={turn(1)} />
        </div>
    }
}
