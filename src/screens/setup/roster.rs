//! Who plays, and who begins.

use yew::prelude::*;
use zoo_wire::family::{Profile, Who};
use zoo_wire::typed::Player;
use zoo_wire::{Seat, Seating, Side};

use super::player;
use crate::names;
use crate::platform::Sound;
use crate::screens::catalog::{Listing, use_catalog};
use crate::screens::draft::{self, Sitter};
use crate::screens::editor::Editor;
use crate::screens::looks::member;
use crate::screens::parts::{badge, choice, focus_soon, show};
use crate::widgets::{Bearing, Choice, Group, TablePlan, avatar, icon, use_bearing};

/// What [`Roster`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    pub title: AttrValue,
}

/// A button for each player, and one to add another.
#[component]
pub fn Roster(Props { editor, title }: &Props) -> Html {
    let editing = use_state(|| None);
    let plan = editor.plan();
    let game = use_catalog().of(plan.title);
    let (bearing, is_a_table) =
        (use_bearing(), plan.seating != Seating::Pass && plan.players.len() > 1);
    let seat_button = |(seat, player): (usize, &Player)| {
        let name = names::player(player);
        let guest = (player.bot.is_none() && player.who == Who::Guest).then(|| t!("guest"));
        // All that is written on it is its name, a game's badges included.
        html! {
            <button type="button" class={classes!("seat-card", player.hue.word())} data-do={format!("player-{seat}")}
                title={t!("setup-change-player", name = &name)} onclick={show(&editing, Some(seat))}>
                {avatar(player)}
                <span class="label">{name}</span>
                if let Some(guest) = guest { {" "}<span class="note">{guest}</span> }
                <span class="seat-card-pen">{icon("edit")}</span>
                {game.player_badges(plan, player)}
                if is_a_table { <span class="seat-card-turn" data-turn={(1 + draft::turns_before(plan, seat)).to_string()} /> }
            </button>
        }
    };
    let add = editor.on(|plan, family, ()| {
        focus_soon(format!("[data-do=player-{}]", plan.players.len()));
        draft::add(plan, Sitter::next(plan, family), family, Bearing::now());
    });
    let add = editor.app.on(move |app, _| {
        app.sound(Sound::TAP);
        add.emit(());
    });
    let empty_seat = draft::has_room(plan).then(|| {
        html! {
            <button type="button" class="seat-card empty" data-do="add-player" onclick={add}>
                {badge("plus")}
                <span class="label">{t!("setup-add-player")}</span>
            </button>
        }
    });
    let seated_at = |side| plan.players.iter().enumerate().filter(move |(_, it)| it.side == side);
    let mut clockwise = (0..4).map(|quarters| bearing.bottom.turned(quarters));
    let free = clockwise.find(|&side| seated_at(side).next().is_none());
    let at = |side: Side| html! { <>{for seated_at(side).map(seat_button)}if free == Some(side) { {empty_seat.clone()} }</> };
    html! {
        <>
            <div class={classes!("gathering", is_a_table.then_some("round-a-table"))} style={format!("--ground:url(art/stage-{}.svg)", plan.title)}>
                <Group {title}>
                    if is_a_table {
                        <TablePlan title={plan.title} sides={Side::CLOCKWISE.map(at)} />
                    } else {
                        {for plan.players.iter().enumerate().map(seat_button)}
                        {empty_seat.clone()}
                    }
                </Group>
            </div>
            if !editor.app.family.profiles.is_empty() { {family(editor)} }
            if let Some(seat) = editing.filter(|&seat| seat < plan.players.len()) {
                {player::dialog(editor, game, seat, show(&editing, None))}
            }
        </>
    }
}

/// Everybody whom the app knows. A tap seats them, or lets them get up.
fn family(editor: &Editor) -> Html {
    let plan = editor.plan();
    let is_full = editor.app.on(|app, ()| app.toast(t!("setup-table-full")));
    let one = |profile: &Profile| {
        let picked = profile.clone();
        let toggle =
            editor.on(move |plan, family, ()| draft::toggle(plan, &picked, family, Bearing::now()));
        let onclick = if draft::may_toggle(plan, profile) { toggle } else { is_full.clone() };
        let is_seated = plan.players.iter().any(|player| player.profile() == Some(&profile.id));
        member(format!("seat-{}", profile.traits.picture), profile, is_seated, onclick)
    };
    let add_guest =
        editor.on(|plan, family, ()| draft::add(plan, Sitter::Guest, family, Bearing::now()));
    let add_guest = if draft::has_room(plan) { add_guest } else { is_full.clone() };
    html! {
        <Group title={t!("setup-family")} class="named-faces">
            {for editor.app.family.profiles.iter().map(one)}
            {choice("seat-guest", t!("guest"), "guest", false, add_guest)}
        </Group>
    }
}

/// The question of who begins, unless a lone person does.
pub fn who_begins(editor: &Editor, game: &dyn Listing) -> Html {
    let plan = editor.plan();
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
    let picture = game.first_player_picture();
    html! {
        <Group title={t!("setup-first" - plan.title)} {picture} class="small-pictures">
            {for (0..).zip(&plan.players).map(candidate)}
        </Group>
    }
}
