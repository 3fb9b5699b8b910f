//! The two frames round a board: one for a device in the hand, and one for a tablet on the table.

use yew::prelude::*;
use zoo_wire::{Seat, Seating, Side};

use super::ring::{Ring, Slot};
use super::{Game, Play, Shape, bar, focus, panel};
use crate::widgets::{Size, art, use_size};

/// The ring of panels, if this game is laid on a table with room for one.
pub fn ring(play: &Play, size: Size, shape: Shape) -> Option<Ring> {
    let players = &play.show.sitting.players;
    let sides: Vec<Side> = players.iter().map(|player| player.side).collect();
    let on_the_table = play.show.view.seating != Seating::Pass && Size::of_window().is_tablet();
    let mut ring = on_the_table.then(|| Ring::new(size, shape, &sides))?;
    ring.turn_bots_to_people(players);
    Some(ring)
}

pub fn in_the_hand(play: &Play, game: &dyn Game) -> Html {
    let show = &play.show;
    let seat = show.seat();
    // A phone on the table has no room for four panels, so its one panel turns to the far side.
    let far = matches!(show.player(seat).side, Side::LongFar | Side::ShortFar);
    let turned = show.view.seating == Seating::Table && far && show.player(seat).bot.is_none();
    html! {
        <div class={classes!("in-hand", turned.then_some("turned"))}>
            {bar::bar(play, Some(game))}
            <div class="status">{game.status()}</div>
            {board(play, game)}
            <div class="rivals own-scale" aria-hidden="true" style={format!("--rivals:{}", show.sitting.players.len().max(2) - 1)}>{bar::standings(play, game, Some(seat))}</div>
            {panel::panel(play, game, seat)}
        </div>
    }
}

pub fn on_the_table(play: &Play, game: &dyn Game, ring: &Ring) -> Html {
    let (x, y) = ring.seats[play.show.seat().index()].centre();
    let facing = ring.facing(play.show.seat(), &play.show.sitting.players);
    let middle = html! {
        <>
            {slot(ring.board, "middle", board(play, game))}
            <div class="turn-lantern" style={format!("--x:{x}px;--y:{y}px")}>{art("lantern", "")}</div>
        </>
    };
    let corner = html! { <>{bar::bar(play, None)}<div class="status">{game.status()}</div></> };
    round_the_table(ring, facing, middle, corner, |seat| panel::panel(play, game, seat))
}

/// Lays out a ring, with what is in the middle turned by `facing` degrees.
pub fn round_the_table(
    ring: &Ring,
    facing: i32,
    middle: Html,
    corner: Html,
    at_seat: impl Fn(Seat) -> Html,
) -> Html {
    let style = format!("--u:calc({}px / 100);--facing:{facing}deg", ring.scale);
    let seats = (0..).map(Seat).zip(&ring.seats).map(|(seat, &place)| {
        slot(place, if place.is_wide() { "edge wide" } else { "edge deep" }, at_seat(seat))
    });
    html! {
        <div class="on-table own-scale" {style}>
            {slot(ring.bar, "corner", corner)}
            {middle}
            {for seats}
        </div>
    }
}

pub fn slot(slot: Slot, class: &'static str, content: Html) -> Html {
    html! { <div class={classes!("slot", class)} style={slot.style()}>{content}</div> }
}

fn board(play: &Play, game: &dyn Game) -> Html {
    html! {
        <div class="board" onclick={play.on(|play, _| play.hurry())} onkeydown={focus::step_by_arrow}>
            <Fit>{game.board()}</Fit>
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
