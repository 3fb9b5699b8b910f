//! The last turns in pictures, and taking back the latest entry.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::any::Act;
use zoo_wire::typed::Player;

use super::mend::MEND;
use crate::names;
use crate::play::controls::Controls;
use crate::play::cue::{Prompt, Remark};
use crate::play::input::{Input, Sheet};
use crate::widgets::{Button, art, avatar, icon};

/// A round of four, and the turn before it.
const TURNS_SHOWN: usize = 5;

/// One entry of the books.
#[derive(Clone)]
pub struct Entered {
    /// Whose turn it was.
    pub seat: Seat,
    pub what: Remark,
    pub role: Role,
}

/// What an entry is to its turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Happening,
    Correction,
    EndsTurn,
    /// It comes after the end of its turn, and before the next.
    Aftermath,
    /// It goes only with the end of the turn before it.
    FollowsTheEnd,
}

/// A picture with a small one at its corner, such as whom it is about.
pub fn signed(picture: Html, corner: Html) -> Html {
    html! { <span class="signed">{picture}<span class="corner-sign">{corner}</span></span> }
}

fn undone(entries: &[Entered]) -> Option<&Entered> {
    match entries {
        [.., end, last] if end.role == Role::EndsTurn && last.role == Role::FollowsTheEnd => {
            Some(end)
        }
        _ => entries.last(),
    }
}

/// What to say of an undo or of a `correction`, given the entries before it.
pub fn acknowledgement(
    entries: &[Entered],
    act: Act,
    correction: Option<Remark>,
) -> Option<Remark> {
    let is_undo = act == Act::Undo;
    let what = if is_undo { undone(entries)?.what.clone() } else { correction? };
    Some(Rc::new(move || {
        let prompt = what();
        let words = if is_undo {
            t!("books-undone", what = &prompt.words)
        } else {
            t!("books-mended", what = &prompt.words)
        };
        Prompt { words, ..prompt }
    }))
}

/// Three taps on one plus are one correction to look at.
fn correct_the_same(one: &Entered, other: &Entered) -> bool {
    let picture = |entry: &Entered| ((entry.what)().picture)();
    [one.role, other.role] == [Role::Correction; 2] && picture(one) == picture(other)
}

/// Each turn's player and entries, the latest turn first. The end of a turn is not shown.
fn turns(entries: &[Entered], now: Seat) -> Vec<(Seat, Vec<&Entered>)> {
    let mut turns: Vec<(Seat, Vec<&Entered>)> = vec![(now, Vec::new())];
    let mut is_past_the_end = false;
    for entry in entries.iter().rev() {
        let is_last =
            entry.role == Role::Aftermath || (entry.role == Role::EndsTurn && !is_past_the_end);
        if is_last || turns.last().is_some_and(|(seat, _)| *seat != entry.seat) {
            turns.push((entry.seat, Vec::new()));
        }
        match (entry.role, turns.last_mut()) {
            (Role::EndsTurn, _) | (_, None) => is_past_the_end = false,
            (role, Some((_, turn))) => {
                is_past_the_end |= role == Role::Aftermath;
                if !turn.first().is_some_and(|later| correct_the_same(entry, later)) {
                    turn.insert(0, entry);
                }
            }
        }
    }
    turns.truncate(TURNS_SHOWN);
    turns
}

fn mark(entry: &Entered) -> Html {
    let Prompt { picture, words, .. } = (entry.what)();
    let class = classes!("mark", (entry.role == Role::Correction).then_some("mended"));
    html! { <span {class} role="img" aria-label={words.clone()} data-says={words}>{picture()}</span> }
}

/// The last turns, one under another.
pub fn last_turns(entries: &[Entered], players: &[Player], now: Seat) -> Html {
    let row = |(seat, turn): (Seat, Vec<&Entered>)| {
        let player = &players[seat.index()];
        html! {
            <li class={player.hue.word()}>
                <span role="img" aria-label={names::player(player)}>{avatar(player)}</span>
                if turn.is_empty() { <span class="note">{t!("books-nothing")}</span> }
                {for turn.into_iter().map(mark)}
            </li>
        }
    };
    html! { <ol class="last-turns" aria-label={t!("books-last-turns")}>{for turns(entries, now).into_iter().map(row)}</ol> }
}

/// Undo with what it would take back, the way to the corrections, and whatever is `seldom` needed.
pub fn foot(
    controls: &Controls,
    entries: &[Entered],
    players: &[Player],
    now: Seat,
    seldom: Html,
) -> Html {
    let undo = undone(entries).map(|entry| {
        let Prompt { picture, words, .. } = (entry.what)();
        let picture = match entry.role {
            Role::EndsTurn => avatar(&players[entry.seat.index()]),
            _ => picture(),
        };
        html! {
            <Button does="undo" label={t!("books-undo", what = words)} icon="undo" round=true class="take-back"
                onclick={controls.acts(Act::Undo)}>
                <span class="mark" aria-hidden="true">{picture}</span>
            </Button>
        }
    });
    let glance = |(seat, turn): (Seat, Vec<&Entered>)| {
        let player = &players[seat.index()];
        html! { <span class={classes!("glance", player.hue.word())}>{avatar(player)}{for turn.into_iter().map(mark)}</span> }
    };
    html! {
        <div class="desk-foot">
            <div class="undo-place">{undo}</div>
            <button type="button" class="button logbook" data-do="mend" aria-label={t!("books-mend")}
                onclick={controls.sends(Input::Open(Sheet::Own(MEND)))}>
                {signed(art("book", ""), icon("edit"))}
                <span class="glances" aria-hidden="true">{for turns(entries, now).into_iter().map(glance)}</span>
            </button>
            {seldom}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::Role::*;
    use super::*;

    fn grouped(entries: &[(u8, Role)], now: u8) -> Vec<(u8, usize)> {
        let what: Remark = Rc::new(|| Prompt::new("owl", String::new()));
        let entered = |&(seat, role)| Entered { seat: Seat(seat), what: what.clone(), role };
        let entries = Vec::from_iter(entries.iter().map(entered));
        turns(&entries, Seat(now)).into_iter().map(|(seat, turn)| (seat.0, turn.len())).collect()
    }

    #[test]
    fn a_turn_with_no_entries_has_its_row_and_the_boards_turn_stays_with_its_own() {
        let entries =
            [(0, Happening), (0, EndsTurn), (0, Aftermath), (1, EndsTurn), (2, Happening)];
        assert_eq!(grouped(&entries, 2), [(2, 1), (1, 0), (0, 2)]);
    }

    #[test]
    fn one_player_alone_has_a_row_for_each_of_the_last_turns() {
        assert_eq!(grouped(&[(0, EndsTurn); 9], 0), [(0, 0); TURNS_SHOWN]);
    }

    #[test]
    fn a_run_of_corrections_of_one_count_is_shown_once() {
        assert_eq!(grouped(&[(0, Happening), (0, Correction), (0, Correction)], 0), [(0, 2)]);
    }

    #[test]
    fn a_correction_of_the_turn_begins_a_row() {
        assert_eq!(grouped(&[(0, Correction), (2, Happening)], 2), [(2, 1), (0, 1)]);
    }
}
