//! What only the browser version asks of a family: to install it, and to keep a backup.

use yew::prelude::*;

use super::parts::{badge, show};
use super::transfer::back_up;
use crate::app::use_app;
use crate::platform::browser::{self, WayToInstall};
use crate::widgets::{Button, Dialog, icon};

/// The invitation, until it has been closed once.
#[component]
pub fn FirstInvitation() -> Html {
    let app = use_app();
    let way = app.browser.filter(|it| !it.was_invited).and_then(|it| it.way_to_install);
    let Some(way) = way.filter(|_| app.notices.is_empty()) else { return html! {} };
    invitation(way, Callback::from(|()| browser::note_invited()))
}

fn invitation(way: WayToInstall, onclose: Callback<()>) -> Html {
    let steps = match way {
        WayToInstall::Prompt => Vec::new(),
        WayToInstall::Share => vec![("export", t!("install.share")), ("add", t!("install.add"))],
        WayToInstall::Menu => {
            vec![("more-upright", t!("install.menu")), ("add", t!("install.add"))]
        }
    };
    let step = |(sign, words)| html! { <li>{badge(sign)}<span>{words}</span></li> };
    let footer = html! {
        <>
            <Button does="not-now" label={t!("install.not-now")} onclick={&onclose} />
            if way == WayToInstall::Prompt {
                <Button does="install" label={t!("install.now")} icon="add" class="primary"
                    onclick={onclose.reform(|()| browser::install())} />
            }
        </>
    };
    html! {
        <Dialog name="invitation" host="install" title={t!("install")} says={t!("install.why")} {onclose} {footer}>
            <p class="centred">{t!("install.why")}</p>
            if !steps.is_empty() { <ol class="steps">{for steps.into_iter().map(step)}</ol> }
            if way == WayToInstall::Share { <p class="note">{t!("install.apart")}</p> }
        </Dialog>
    }
}

/// What [`StorageNote`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// The page has a button for a backup already.
    #[prop_or_default]
    pub has_backup: bool,
}

/// For the parents' pages, while the browser may erase the saves.
#[component]
pub fn StorageNote(props: &Props) -> Html {
    let app = use_app();
    let is_inviting = use_state(|| false);
    let Some(situation) = app.browser.filter(|it| !it.is_persistent) else { return html! {} };
    html! {
        <>
            <div class="storage-note">
                <p>{icon("info")}<span>{t!("not-kept")}</span></p>
                if situation.way_to_install.is_some() {
                    <Button does="invitation" label={t!("install.now")} icon="add" onclick={show(&is_inviting, true)} />
                }
                if !props.has_backup {
                    <Button does="back-up" label={t!("not-kept.back-up")} icon="export" onclick={app.on(|app, ()| back_up(app, false))} />
                }
            </div>
            {situation.way_to_install.filter(|_| *is_inviting).map(|way| invitation(way, show(&is_inviting, false)))}
        </>
    }
}
