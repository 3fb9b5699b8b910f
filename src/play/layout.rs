//! The two layouts round a board: one for a device in the hand, and one for a tablet on the table.

use yew::prelude::*;
use zoo_wire::{Seat, Seating, Side};

use super::frame::Frame;
use super::input::Input;
use super::ring::{Ring, Shape, Slot};
use super::{bar, focus, panel};
use crate::widgets::{Size, art, avatar, use_size};

/// The ring of panels, if this game is laid on a table with room for one.
pub fn ring(frame: &Frame, size: Size, shape: Shape) -> Option<Ring> {
    let players = frame.players;
    let sides: Vec<Side> = players.iter().map(|player| player.side).collect();
    let on_the_table = frame.seating != Seating::Pass && frame.bearing.is_tablet;
    let mut ring = on_the_table
        .then(|| Ring::new(size, frame.bearing.bottom, shape, &sides, frame.board_side))?;
    ring.turn_bots_to_people(players);
    Some(ring)
}

/// The board over one panel, which belongs to whoever has the turn.
pub fn in_the_hand(frame: &Frame) -> Html {
    let (seat, host) = (frame.seat, frame.player(frame.host));
    // A phone on the table has no room for four panels, so its one panel turns to the far side.
    let is_on_the_table = frame.seating != Seating::Pass;
    let turned = is_on_the_table && host.bot.is_none() && frame.bearing.angle(host.side) >= 180;
    let style = is_on_the_table.then(|| {
        // A companion has no board that anybody must remember.
        let angle = if frame.seating == Seating::Table { angle_on_a_phone(frame) } else { 0 };
        format!("--board-angle:{angle}deg;--facing:{}deg", 180 * i32::from(turned) - angle)
    });
    html! {
        <div class={classes!("in-hand", turned.then_some("turned"))}>
            {bar::bar(frame, true)}
            <div class="status">{frame.game.status()}</div>
            {board(frame, style)}
            <div class="rivals own-scale" aria-hidden="true" style={format!("--rivals:{}", frame.players.len().max(2) - 1)}>{bar::standings(frame, Some(seat))}</div>
            {panel::in_the_hand(frame)}
        </div>
    }
}

/// What keeps the board still against the edges of a phone on the table.
fn angle_on_a_phone(frame: &Frame) -> i32 {
    let side = frame.board_side;
    match frame.shape {
        // It lies along the phone by itself, with its near end at the bottom or on the left.
        Shape::Oblong => frame.bearing.angle(side.turned(side.is_long().into())) / 180 * 180,
        Shape::Square | Shape::Tale | Shape::Page | Shape::Result => frame.bearing.angle(side),
    }
}

/// The board in the middle, and a panel at each player's edge.
pub fn on_the_table(frame: &Frame, ring: &Ring) -> Html {
    let (x, y) = ring.seats[frame.seat.index()].centre();
    let facing = ring.facing(frame.host, frame.players);
    let middle = html! {
        <>
            {slot(ring.board, "middle", board(frame, None))}
            <div class="turn-lantern" style={format!("--x:{x}px;--y:{y}px")}>{art("lantern", "")}</div>
        </>
    };
    let corner = html! {
        <>
            if frame.shape == Shape::Square { <div class="whose-turn">{avatar(frame.player(frame.seat))}</div> }
            {bar::bar(frame, false)}
            <div class="status">{frame.game.status()}</div>
            {frame.game.race().map(|race| html! { <div class="lanes" aria-hidden="true">{race}</div> })}
        </>
    };
    round_the_table(ring, facing, middle, corner, |seat| panel::at_the_edge(frame, seat))
}

/// Lays out a ring, with what is in the middle turned to `facing` degrees on the screen.
pub fn round_the_table(
    ring: &Ring,
    facing: i32,
    middle: Html,
    corner: Html,
    at_seat: impl Fn(Seat) -> Html,
) -> Html {
    let style =
        format!("--u:calc({}px / 100);--facing:{}deg", ring.scale, facing - ring.board.angle);
    let seats =
        (0..).map(Seat).zip(&ring.seats).map(|(seat, &place)| slot(place, "edge", at_seat(seat)));
    html! {
        <div class="on-table own-scale" {style}>
            {slot(ring.bar, "corner", corner)}
            {middle}
            {for seats}
        </div>
    }
}

/// Puts `content` in its place on the table.
pub fn slot(slot: Slot, class: &'static str, content: Html) -> Html {
    html! { <div class={classes!("slot", class, slot.build())} style={slot.style()}>{content}</div> }
}

fn board(frame: &Frame, style: Option<String>) -> Html {
    html! {
        <div class="board" {style} data-hurries="" onclick={frame.controls.sends(Input::Hurry)} onkeydown={focus::step_by_arrow}>
            <Fit>{frame.game.board()}</Fit>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FitProps {
    children: Html,
}

/// Fills its parent, and tells its children that size as `--w` and `--h` and as a context.
#[component]
fn Fit(props: &FitProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    html! {
        <div ref={node} class="fit" style={size.map(|size| format!("--w:{}px;--h:{}px", size.width, size.height))}>
            if let Some(size) = size {
                <ContextProvider<Size> context={size}>{props.children.clone()}</ContextProvider<Size>>
            }
        </div>
    }
}
