//! One player's choices.

use yew::prelude::*;
use zoo_wire::family::{Picture, Profile, Who};
use zoo_wire::typed::Player;
use zoo_wire::{LONGEST_NAME, Level, Seating};

use crate::names;
use crate::screens::catalog::Listing;
use crate::screens::draft::{self, Sitter};
use crate::screens::editor::Editor;
use crate::screens::looks::{self, member};
use crate::screens::name_field::NameField;
use crate::screens::parts::{badge, choice, focus_soon};
use crate::widgets::{Button, Choice, Dialog, Group, avatar, side_choice};

/// The dialog for the player at `seat`.
pub fn dialog(editor: &Editor, game: &dyn Listing, seat: usize, onclose: Callback<()>) -> Html {
    let plan = editor.plan();
    let player = &plan.players[seat];
    let remove = {
        let (editor, close) = (editor.clone(), onclose.clone());
        move |()| {
            close.emit(());
            editor.change(|plan, _| draft::remove(plan, seat));
            focus_soon("[data-do=add-player]".into());
        }
    };
    let footer = html! {
        <>
            if draft::may_leave(plan, seat) {
                <Button does="remove-player" label={t!("player-remove")} icon="trash" class="danger" onclick={remove} />
            }
            <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&onclose} />
        </>
    };
    let (own_choices, has_side) =
        (game.player_choices(editor, seat), plan.seating != Seating::Pass);
    let roomy = own_choices.is_some() || has_side;
    let unnamed = names::player(&Player { name: String::new(), ..player.clone() });
    let onchange = editor.on(move |plan, _, name| plan.players[seat].name = name);
    let on_side = editor.on(move |plan, _, side| Player::move_to(&mut plan.players, seat, side));
    html! {
        <Dialog name="player" host="who" {roomy} title={names::player(player)} onclose={&onclose} {footer}>
            <div class="halves">
                <div class="stack">
                    {sitters(editor, seat)}
                    if plan.seating != Seating::Companion && !draft::is_needed(plan, seat) { {bots(editor, seat)} }
                    {pictures(editor, seat)}
                    {hues(editor, seat)}
                    <NameField does="player-name" label={t!("player-name")} placeholder={unnamed} longest={LONGEST_NAME}
                        value={player.name.clone()} {onchange} onsubmit={&onclose} />
                    if player.bot.is_none() && !plan.is_campaign() {
                        <Button does="teach" label={t!("setup-learn")} picture="hand" onclick={editor.teach(seat)} />
                    }
                </div>
                if roomy {
                    <div class="stack">
                        {own_choices}
                        if has_side { {side_choice(plan.title, &plan.players, seat, &on_side)} }
                    </div>
                }
            </div>
        </Dialog>
    }
}

/// Another of the family, somebody new, or a guest.
fn sitters(editor: &Editor, seat: usize) -> Html {
    let player = &editor.plan().players[seat];
    let of_the_family = |profile: &Profile| {
        let (is_here, picked) = (player.profile() == Some(&profile.id), profile.clone());
        let does =
            if is_here { "same-person".into() } else { format!("face-{}", profile.traits.picture) };
        let onclick = editor
            .on(move |plan, family, ()| draft::sit(plan, seat, Sitter::Member(&picked), family));
        member(does, profile, is_here, onclick)
    };
    let is = |who| player.bot.is_none() && player.who == who;
    let seat_for = |sitter: Sitter<'static>| {
        editor.on(move |plan, family, ()| draft::sit(plan, seat, sitter, family))
    };
    let note = is(Who::Guest)
        .then(|| t!("guest.note"))
        .or_else(|| is(Who::Newcomer).then(|| t!("newcomer.note")));
    html! {
        <Group title={t!("player-who")} class="named-faces" note={note.map(AttrValue::from)}>
            {for editor.app.family.profiles.iter().map(of_the_family)}
            if editor.app.family.free_pictures().next().is_some() {
                <Choice does="newcomer" label={t!("newcomer")} chosen={is(Who::Newcomer)} onclick={seat_for(Sitter::Newcomer)}>
                    {badge("plus")}
                </Choice>
            }
            {choice("guest", t!("guest"), "guest", is(Who::Guest), seat_for(Sitter::Guest))}
        </Group>
    }
}

fn pictures(editor: &Editor, seat: usize) -> Html {
    let (player, family) = (&editor.plan().players[seat], &editor.app.family);
    let title = match player.profile() {
        Some(_) => t!("player-new-face", name = names::player(player)),
        None => t!("player-face"),
    };
    let onpick = editor
        .on(move |plan, family, picture: Picture| draft::set_picture(plan, seat, picture, family));
    looks::pictures(
        title,
        family,
        player.profile(),
        player.bot.is_none().then_some(player.picture),
        &onpick,
    )
}

fn bots(editor: &Editor, seat: usize) -> Html {
    let chosen = editor.plan().players[seat].bot;
    let bot = |level: Level| {
        let name = format!("bot-{level}");
        let choose = editor.on(move |plan, _, ()| draft::set_bot(plan, seat, level));
        choice(&name, t!("level" - level), &name, chosen == Some(level), choose)
    };
    html! { <Group title={t!("player-bot")}>{for Level::ALL.map(bot)}</Group> }
}

fn hues(editor: &Editor, seat: usize) -> Html {
    let player = &editor.plan().players[seat];
    let onpick = editor.on(move |plan, _, hue| draft::claim(plan, seat, |it| &mut it.hue, hue));
    looks::hues(
        t!("player-colour"),
        player.hue,
        |hue| avatar(&Player { hue, ..player.clone() }),
        &onpick,
    )
}
