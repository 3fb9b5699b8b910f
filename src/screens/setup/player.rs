//! One player's choices.

use yew::prelude::*;
use zoo_wire::family::{Picture, Profile, Who};
use zoo_wire::typed::Player;
use zoo_wire::{LONGEST_NAME, Level, Seating, Side};

use crate::names;
use crate::screens::catalog::Listing;
use crate::screens::draft::{self, Sitter};
use crate::screens::editor::Editor;
use crate::screens::looks::{self, member};
use crate::screens::parts::{badge, choice, focus_soon, on_enter, typed};
use crate::widgets::{Button, Choice, Dialog, Group, art, avatar};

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
    let oninput = editor.on(move |plan, _, event| plan.players[seat].name = typed(&event));
    html! {
        <Dialog name="player" {roomy} title={names::player(player)} onclose={&onclose} {footer}>
            <div class="halves">
                <div class="stack">
                    {sitters(editor, seat)}
                    if plan.seating != Seating::Companion && !draft::is_needed(plan, seat) { {bots(editor, seat)} }
                    {pictures(editor, seat)}
                    {hues(editor, seat)}
                    <form onsubmit={on_enter(&onclose)}>
                        <label class="field">
                            {t!("player-name")}
                            <input data-do="player-name" autocomplete="off" spellcheck="false" placeholder={unnamed}
                                maxlength={LONGEST_NAME.to_string()} value={player.name.clone()} {oninput} />
                        </label>
                    </form>
                </div>
                if roomy {
                    <div class="stack">
                        {own_choices}
                        if has_side { {sides(editor, seat)} }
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
    let onpick = editor.on(move |plan, _, hue| draft::claim(plan, seat, |it| &mut it.hue, hue, 1));
    looks::hues(
        t!("player-colour"),
        player.hue,
        |hue| avatar(&Player { hue, ..player.clone() }),
        &onpick,
    )
}

/// The device from above, with a place at each side. The styles turn it as the screen is held.
fn sides(editor: &Editor, seat: usize) -> Html {
    let players = &editor.plan().players;
    let side = |side: Side| {
        let choose = editor.on(move |plan, _, ()| {
            draft::claim(plan, seat, |player| &mut player.side, side, side.room());
        });
        html! {
            <Choice does={format!("side-{side}")} label={t!("player-side" - side)} wordless=true
                chosen={players[seat].side == side} onclick={choose}>
                {for players.iter().filter(|player| player.side == side).map(avatar)}
            </Choice>
        }
    };
    html! {
        <Group title={t!("player-side")} class="sides">
            {for Side::ALL.map(side)}
            <span class="sides-tablet">{art(format_args!("cover-{}", editor.plan().title), "")}</span>
        </Group>
    }
}
