//! The choices for a new game.

mod code;
pub mod draft;
mod editor;
mod player;
mod roster;

use yew::prelude::*;
use zoo_wire::night::Mode;
use zoo_wire::panic::Zoo;
use zoo_wire::{Date, Deal, Plan, Seating, Title};

pub use self::code::CodeButton;
pub use self::editor::{Editor, use_editor};
pub use self::roster::{Roster, who_begins};
use super::my_box::{MyBoxButton, house_rules_warning};
use super::parts::{choice, mode_art};
use crate::widgets::{Button, Group, Page, Size, Sky, Switch, art};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Title,
}

#[component]
pub fn SetupPage(&Props { title }: &Props) -> Html {
    let editor = use_editor(|state| {
        let last = match title {
            Title::Night => &state.remembered.night,
            Title::Panic => &state.remembered.panic,
        };
        draft::opening(title, last.as_ref(), state, Size::of_window())
    });
    let (plan, remembered) = (&editor.plan, &editor.app.remembered);
    let lesson_begun = match title {
        Title::Night => remembered.night_lesson_begun,
        Title::Panic => remembered.panic_lesson_begun,
    };
    let footer = html! {
        <>
            <Button does="learn" label={t!("setup-learn")} picture="hand"
                class={classes!("learn", (!lesson_begun).then_some("beckons"))}
                onclick={editor.start(|()| Deal::Lesson)} />
            <Button does="start" label={t!("setup-play")} icon="play" class="primary start"
                onclick={editor.start(|()| Deal::Shuffled)} />
        </>
    };
    html! {
        <Page name="setup" title={t!("title" - title)} sky={Sky::from(title)} {footer}>
            <div class="setup">
                <div class="card setup-players">
                    <span class="cover">{art(format_args!("cover-{title}"), "")}</span>
                    <Roster editor={editor.clone()} title={t!("setup-players")} />
                    {who_begins(&editor)}
                </div>
                <div class="stack setup-game">
                    <div class="card">{seating(&editor)}</div>
                    {match title {
                        Title::Night => modes(&editor),
                        Title::Panic => zoos(&editor),
                    }}
                </div>
                <div class="setup-extras">
                    <div class="card stack">{options(&editor)}</div>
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

fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date {
        year: now.get_full_year() as u16,
        month: now.get_month() as u8 + 1,
        day: now.get_date() as u8,
    }
}

/// On a tablet, the choice between passing it and laying it down is kept for both games.
pub fn seating_choice(editor: &Editor, seating: Seating) -> Html {
    let choose = editor.on(move |plan, _, ()| plan.seating = seating);
    let onclick = editor.app.on(move |app, ()| {
        if Size::of_window().is_tablet() && seating != Seating::Companion {
            app.set(|settings| settings.pass_the_tablet = seating == Seating::Pass);
        }
        choose.emit(());
    });
    let name = format!("seating-{seating}");
    choice(&name, t!("seating" - seating), &name, editor.plan.seating == seating, onclick)
}

fn seating(editor: &Editor) -> Html {
    html! {
        <Group title={t!("setup-seating")} class="wide-pictures" note={t!("seating.note" - editor.plan.seating)}>
            {for Seating::ALL.map(|seating| seating_choice(editor, seating))}
        </Group>
    }
}

fn flag(editor: &Editor, field: fn(&mut Plan) -> &mut bool) -> Callback<bool> {
    editor.on(move |plan, _, on| *field(plan) = on)
}

fn modes(editor: &Editor) -> Html {
    let plan = &editor.plan;
    let mode = |mode: Mode| {
        let choose = editor.on(move |plan, _, ()| plan.mode = mode);
        choice(
            format_args!("mode-{mode}"),
            t!("mode" - mode),
            mode_art(mode),
            plan.mode == mode,
            choose,
        )
    };
    html! {
        <div class="card stack">
            <Group title={t!("setup-mode")} class="modes" note={t!("setup-mode" - plan.mode)}>{for Mode::ALL.map(mode)}</Group>
            if draft::is_coop(plan) && plan.seating != Seating::Companion { {player::map(editor, 0)} }
        </div>
    }
}

fn zoos(editor: &Editor) -> Html {
    let plan = &editor.plan;
    if plan.seating == Seating::Companion {
        return html! {};
    }
    let zoo = |zoo: Zoo, label| {
        let name = format!("zoo-{zoo}");
        choice(&name, label, &name, plan.zoo == zoo, editor.on(move |plan, _, ()| plan.zoo = zoo))
    };
    let note = if plan.zoo == Zoo::Full { t!("zoo-full.note") } else { t!("zoo-small.note") };
    html! {
        <div class="card">
            <Group title={t!("setup-zoo")} class="wide-pictures" {note}>
                {zoo(Zoo::Small, t!("zoo-small"))}
                {zoo(Zoo::Full, t!("zoo-full"))}
            </Group>
        </div>
    }
}

fn options(editor: &Editor) -> Html {
    let plan = &editor.plan;
    match (plan.title, plan.seating) {
        (Title::Night, Seating::Companion) => html! {
            <>
                <Switch does="keep-backpacks" label={t!("setup-backpacks")} note={t!("setup-backpacks.note")}
                    on={plan.keep_backpacks} onchange={flag(editor, |plan| &mut plan.keep_backpacks)}>
                    {art("backpack", "")}
                </Switch>
                <MyBoxButton />
            </>
        },
        (Title::Night, _) => html! {
            <>
                <Switch does="house-rules" label={t!("setup-house-rules")} note={t!("setup-house-rules.note")}
                    on={plan.house_rules} onchange={flag(editor, |plan| &mut plan.house_rules)}>
                    {art("book", "")}
                </Switch>
                if plan.house_rules {
                    {house_rules_warning(&editor.app.settings.my_box)}
                    <MyBoxButton />
                }
            </>
        },
        (Title::Panic, Seating::Companion) => html! {
            <Switch does="own-die" label={t!("setup-own-die")} note={t!("setup-own-die.note")}
                on={plan.own_die} onchange={flag(editor, |plan| &mut plan.own_die)}>
                {art("die", "")}
            </Switch>
        },
        (Title::Panic, _) => html! {
            <Switch does="quick" label={t!("setup-quick")} note={t!("setup-quick.note")}
                on={plan.quick} onchange={flag(editor, |plan| &mut plan.quick)}>
                {art("rabbit-speed", "on-disc")}
            </Switch>
        },
    }
}
