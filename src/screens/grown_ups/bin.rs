//! Emptying the bin.

use yew::prelude::*;
use zoo_wire::calls::{EmptyBin, GetSavedGames};

use crate::app::use_app;
use crate::screens::parts::{refresh, show};
use crate::widgets::confirm;
use crate::widgets::{Button, art};

/// What [`Bin`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// The games are counted again when this changes.
    pub version: u32,
}

/// How many deleted games there are, and the way to erase them.
#[component]
pub fn Bin(props: &Props) -> Html {
    let (app, count, is_asking) = (use_app(), use_state(|| 0), use_state(|| false));
    use_effect_with(props.version, {
        let (app, count) = (app.clone(), count.setter());
        move |_| {
            app.ask(GetSavedGames { skip: 0, take: 0, deleted: true }, move |app, bin| {
                app.take_notice(&bin.notices);
                count.set(bin.deleted);
            });
        }
    });
    let empty = {
        let (close, count) = (show(&is_asking, false), count.setter());
        app.on(move |app, ()| {
            let count = count.clone();
            close.emit(());
            app.ask(EmptyBin {}, move |app, _| {
                count.set(0);
                app.toast(t!("bin-games", count = 0));
                refresh(app);
            });
        })
    };
    html! {
        <section class="card stack">
            <h2>{art("bin", "")}{t!("shelf-deleted")}</h2>
            <p class="note">{t!("bin-games", count = *count)}</p>
            if *count > 0 {
                <Button does="empty-bin" label={t!("bin-empty")} icon="trash" class="danger" onclick={show(&is_asking, true)} />
            }
            if *is_asking { {confirm(t!("bin-empty"), t!("bin-empty.sure"), empty, show(&is_asking, false))} }
        </section>
    }
}
