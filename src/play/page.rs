//! The page of a game, from its briefing to its result.

use yew::prelude::*;
use zoo_wire::Seating;

use super::frame::Frame;
use super::ring::{Ring, Shape};
use super::sheets::{self, SettingsSlot};
use super::{bar, layout, story_page};
use crate::widgets::{Size, scenery};

/// The whole screen. It is empty until `stage` has been measured as `size`.
pub fn page(
    frame: &Frame,
    stage: NodeRef,
    size: Option<Size>,
    is_busy: bool,
    settings: &SettingsSlot,
) -> Html {
    let ring = size.and_then(|size| layout::ring(frame, size, frame.shape));
    let (screen, content) = match size {
        Some(size) => content(frame, size, ring.as_ref()),
        None => (frame.screen_name, html! {}),
    };
    let facing = ring.map_or(0, |ring| ring.facing(frame.host, frame.players));
    let class = classes!(
        "screen",
        "play",
        frame.sky.class(),
        frame.screen_name,
        (frame.turns % 2 == 1).then_some("odd-turn"),
        (frame.seating == Seating::Companion).then_some("beside-a-box"),
        frame.in_lesson.then_some("in-lesson"),
    );
    html! {
        <main {class} data-screen={screen}
            data-busy={is_busy.to_string()} data-revision={frame.revision.0.to_string()}>
            <div style={frame.game.weather()}>{scenery(frame.sky)}</div>
            <div ref={stage} class="stage">{content}</div>
            {bar::not_saving(&frame.controls.app)}
            <div style={format!("--facing:{facing}deg")}>{sheets::sheet(frame, settings)}</div>
        </main>
    }
}

/// The screen's name, and its content.
fn content(frame: &Frame, size: Size, ring: Option<&Ring>) -> (&'static str, Html) {
    let page_ring = |shape| layout::ring(frame, size, shape);
    if let Some(story) = frame.game.briefing() {
        let shape = if story.cards.is_empty() { Shape::Tale } else { Shape::Page };
        return ("briefing", story_page::briefing(frame, story, page_ring(shape)));
    }
    if frame.is_settled
        && let Some(finish) = &frame.finish
        && let Some(story) = frame.game.ending()
    {
        return ("ending", story_page::ending(frame, story, finish, page_ring(Shape::Result)));
    }
    let laid_out = match ring {
        Some(ring) => layout::on_the_table(frame, ring),
        None => layout::in_the_hand(frame),
    };
    (
        frame.screen_name,
        html! { <><h1 class="unseen">{t!("title" - frame.title)}</h1>{laid_out}</> },
    )
}
