//! The choices for a new game.

mod code;
mod player;
mod roster;

use yew::prelude::*;
use zoo_wire::{Date, Deal, Seating, Title};

pub use self::code::CodeButton;
pub use self::roster::{Roster, who_begins};
use super::catalog::use_catalog;
use super::draft;
use super::editor::{Editor, use_editor};
use super::no_voice::NoVoiceNote;
use super::parts::choice;
use crate::widgets::{Bearing, Button, Group, Page, avatar};

/// What [`SetupPage`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Title,
}

/// The set-up of one game, opening on last time's choices.
#[component]
pub fn SetupPage(&Props { title }: &Props) -> Html {
    let game = use_catalog().of(title);
    let editor = use_editor(|state| {
        let last = state.habits.of(title).last.as_ref();
        let mut plan = draft::opening(title, last, state, Bearing::now());
        if last.is_none() {
            game.suggest(&mut plan);
        }
        plan
    });
    let plan = editor.plan();
    let family = &editor.app.family;
    let learner = draft::learner(plan, family, game.youngest_begins());
    let is_crowded = !family.profiles.is_empty() || plan.seating != Seating::Pass;
    let is_new = if game.has_team_lesson(plan) { draft::is_new_to_team } else { draft::is_new_to };
    let beckons = is_new(plan, &plan.players[learner], family);
    let footer = html! {
        <>
            <Button does="learn" label={t!("setup-learn")} picture="hand"
                class={classes!("learn", beckons.then_some("beckons"))} onclick={editor.teach(learner)}>
                if draft::people(plan) > 1 { {avatar(&plan.players[learner])} }
            </Button>
            <Button does="start" label={t!("setup-play")} icon="play" class="primary start"
                onclick={editor.start(|()| Deal::Shuffled)} />
        </>
    };
    html! {
        <Page name="setup" title={t!("title" - title)} sky={game.sky()} tools={game.setup_tools(&editor.app)} {footer}>
            if !family.has_anything { <NoVoiceNote folded=true /> }
            <div class={classes!("setup", is_crowded.then_some("crowded"))}>
                <div class="card setup-players">

                    <Roster editor={editor.clone()} title={t!("setup-players")} />
                    {who_begins(&editor, game)}
                </div>
                <div class="stack setup-game">
                    <div class="card">{seating(&editor)}</div>
                    {game.kinds(&editor)}
                </div>
                <div class="setup-extras">
                    <div class="card stack">{game.options(&editor)}</div>
                    if plan.seating != Seating::Companion {
                        <div class="setup-deals">
                            <Button does="tonight" label={t!("setup-tonight")} picture="calendar"
                                onclick={editor.start(|()| Deal::Tonight(today()))} />
                            <CodeButton note={t!("code-note")} onplay={editor.start(Deal::Code)} />
                        </div>
                    }
                </div>
            </div>
        </Page>
    }
}

/// The date where the players are.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date {
        year: now.get_full_year() as u16,
        month: now.get_month() as u8 + 1,
        day: now.get_date() as u8,
    }
}

/// On a tablet, the choice between passing it and laying it down is kept for every game.
pub fn seating_choice(editor: &Editor, seating: Seating) -> Html {
    let choose = editor.on(move |plan, _, ()| plan.seating = seating);
    let onclick = editor.app.on(move |app, ()| {
        if Bearing::now().is_tablet && seating != Seating::Companion {
            app.set(|settings| settings.pass_the_tablet = seating == Seating::Pass);
        }
        choose.emit(());
    });
    let name = format!("seating-{seating}");
    choice(&name, t!("seating" - seating), &name, editor.plan().seating == seating, onclick)
}

fn seating(editor: &Editor) -> Html {
    html! {
        <Group title={t!("setup-seating")} class="wide-pictures" note={t!("seating.note" - editor.plan().seating)}>
            {for Seating::ALL.map(|seating| seating_choice(editor, seating))}
        </Group>
    }
}
