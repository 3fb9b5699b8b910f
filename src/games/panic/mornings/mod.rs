//! The eight mornings (Z24).

mod morning;
mod path;

use yew::prelude::*;
use zoo_wire::{Quest, Title};

use crate::screens::keepsakes::WhoButton;
use crate::screens::parts::show;
use crate::screens::{quests, use_catalog, use_editor};
use crate::widgets::{Page, Sky, use_window_size};

/// The path through the mornings, for one player.
#[component]
pub fn MorningsPage() -> Html {
    let editor = use_editor(|state| quests::opening(Title::Panic, state));
    let journey = quests::use_journey(editor.plan());
    let (game, window) = (use_catalog().of(Title::Panic), use_window_size());
    let opened = use_state(|| None::<usize>);
    let hero = &editor.plan().players[0];
    let tools =
        html! { <WhoButton picture={hero.picture} onchange={editor.on(quests::go_alone)} /> };
    let mornings = journey.as_ref().map_or(&[][..], |journey| &journey.mornings);
    let pick = |index: usize| {
        if !mornings[index].standing.is_open {
            return editor.app.on(|app, _| app.toast(t!("morning-locked")));
        }
        let opened = opened.setter();
        editor.on(move |plan, _, _: MouseEvent| {
            plan.quest = Some(Quest::Level(index as u8 + 1));
            // Its lesson is the team's.
            plan.options.panic.together = true;
            opened.set(Some(index));
        })
    };
    let dialog = opened.and_then(|index| {
        Some(morning::dialog(&editor, game, index + 1, mornings.get(index)?, show(&opened, None)))
    });
    html! {
        <Page name="mornings" title={t!("mornings")} sky={Sky::Day} {tools}>
            {path::path(mornings, hero, window.is_landscape(), &pick)}
            {dialog}
        </Page>
    }
}
