//! Renaming and deleting, and taking games along.

use yew::prelude::*;
use zoo_wire::calls::{CopyGame, RenameGame};
use zoo_wire::{Card, LONGEST_GAME_NAME};

use super::card;
use super::paste::PasteDialog;
use super::state::{Browser, Change, Popup};
use crate::screens::install::StorageNote;
use crate::screens::name_field::NameField;
use crate::screens::transfer::{back_up, export_game, open_file};
use crate::widgets::{Button, Dialog};

/// The dialog for `popup`.
pub fn dialog(browser: &Browser, popup: &Popup) -> Html {
    match popup {
        Popup::Tools => tools(browser),
        Popup::Paste(cause) => html! { <PasteDialog browser={browser.clone()} cause={*cause} /> },
        Popup::Game(card, name) => game(browser, card, name),
    }
}

fn tools(browser: &Browser) -> Html {
    let import = browser.on(|browser| open_file(&browser.app, browser.on(Browser::show_arrivals)));
    let export_all = browser.app.on(|app, ()| back_up(app, false));
    html! {
        <Dialog name="shelf-tools" host="post" title={t!("shelf-tools")} onclose={browser.on(Browser::close_popup)}>
            <div class="stack menu">
                <Button does="export-all" label={t!("shelf-export-all")} icon="export" onclick={export_all} />
                <Button does="import-file" label={t!("shelf-import")} icon="import" onclick={import} />
                <Button does="paste-game" label={t!("shelf-paste")} icon="paste" onclick={browser.on(Browser::paste)} />
            </div>
            <p class="note">{t!("shelf-tools.note")}</p>
            <StorageNote has_backup=true />
        </Dialog>
    }
}

/// Saves the name that has been typed, if it is new.
fn keep_name(browser: &Browser) {
    if let Some(Popup::Game(card, name)) = &browser.state.popup
        && *name != card.name
    {
        let (shelf, rename) =
            (browser.clone(), RenameGame { id: card.id.clone(), name: name.clone() });
        browser.app.ask(rename, move |_, ()| shelf.load(None));
    }
}

/// Only OK, Enter or a copy keeps a new name.
fn game(browser: &Browser, card: &Card, name: &str) -> Html {
    let close = browser.on(|browser| {
        keep_name(browser);
        browser.close_popup();
    });
    let onchange = browser.state.dispatcher().to_callback().reform(Change::NameTyped);
    let id = card.id.clone();
    let export = browser.app.on(move |app, ()| export_game(app, id.clone()));
    let id = card.id.clone();
    let copy = browser.app.on(move |app, ()| {
        app.ask(CopyGame { id: id.clone() }, |app, ()| app.toast(t!("shelf-copied")));
    });
    let id = card.id.clone();
    let footer = html! {
        <>
            <Button does="delete-game" label={t!("shelf-delete")} icon="trash" class="danger"
                onclick={browser.on(move |browser| browser.delete(id.clone()))} />
            <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&close} />
        </>
    };
    // A copy carries the name that is on screen.
    let named = |then: Callback<()>| {
        browser.on(move |browser| {
            keep_name(browser);
            then.emit(());
        })
    };
    html! {
        <Dialog name="saved-game" host="shelf" title={card::title(card)} onclose={browser.on(Browser::close_popup)} {footer}>
            <NameField does="game-name" label={t!("shelf-name")} placeholder={t!("title" - card.title)}
                longest={LONGEST_GAME_NAME} value={name.to_owned()} {onchange} onsubmit={&close} />
            <div class="stack menu">
                <Button does="export-game" label={t!("shelf-export")} icon="export"
                    onclick={named(export)} />
                <Button does="copy-game" label={t!("shelf-copy")} icon="copy" onclick={named(copy)} />
            </div>
        </Dialog>
    }
}
