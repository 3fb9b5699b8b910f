//! Who plays, and who begins.

use yew::prelude::*;
use zoo_wire::{Length, MAX_SEATS, Player, Seat, Title};

use super::{Editor, draft, player};
use crate::device::sound::Sound;
use crate::names;
use crate::screens::parts::{badge, focus_soon, show};
use crate::widgets::{Choice, Group, Size, art, avatar, icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    pub title: AttrValue,
}

#[component]
pub fn Roster(Props { editor, title }: &Props) -> Html {
    let editing = use_state(|| None);
    let plan = &editor.plan;
    let own_maps = draft::has_own_maps(plan);
    let seat_button = |(seat, player): (usize, &Player)| {
        let name = names::player(player);
        html! {
            <button type="button" class={classes!("seat-card", player.hue.word())} data-do={format!("player-{seat}")}
                aria-label={t!("setup-change-player", name = name.as_str())} onclick={show(&editing, Some(seat))}>
                {avatar(player)}
                <span class="label">{name}</span>
                <span class="seat-card-pen">{icon("edit")}</span>
                if own_maps {
                    {art(player.mission, "seat-card-map")}
                    if player.length != Length::Standard { {player::footsteps(player.length)} }
                }
            </button>
        }
    };
    let add = editor.on(|plan, names, ()| {
        focus_soon(format!("[data-do=player-{}]", plan.players.len()));
        draft::add(plan, names, Size::of_window());
    });
    let add = editor.app.on(move |app, _| {
        app.sound(Sound::Tap);
        add.emit(());
    });
    html! {
        <>
            <Group {title}>
                {for plan.players.iter().enumerate().map(seat_button)}
                if plan.players.len() < MAX_SEATS {
                    <button type="button" class="seat-card empty" data-do="add-player" onclick={add}>
                        {badge("plus")}
                        <span class="label">{t!("setup-add-player")}</span>
                    </button>
                }
            </Group>
            if let Some(seat) = editing.filter(|&seat| seat < plan.players.len()) {
                {player::dialog(editor, seat, show(&editing, None))}
            }
        </>
    }
}

/// N7 and Z4.
pub fn who_begins(editor: &Editor) -> Html {
    let plan = &editor.plan;
    if draft::people(plan) == 1 {
        return html! {};
    }
    let candidate = |(seat, player): (u8, &Player)| {
        html! {
            <Choice does={format!("first-{seat}")} label={t!("setup-begins", name = names::player(player))} wordless=true
                chosen={plan.first == Seat(seat)} onclick={editor.on(move |plan, _, ()| plan.first = Seat(seat))}>
                {avatar(player)}
            </Choice>
        }
    };
    let picture = match plan.title {
        Title::Night => "bed",
        Title::Panic => "baby",
    };
    html! {
        <Group title={t!("setup-first" - plan.title)} {picture} class="small-pictures">
            {for (0..).zip(&plan.players).map(candidate)}
        </Group>
    }
}
