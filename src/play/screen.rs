//! The screen of a game, from its missions to its result.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::Opened;

use super::ring::Ring;
use super::{Game, Play, Shape, Show, bar, layout, story};
use crate::app::use_app;
use crate::device;
use crate::live::use_live;
use crate::widgets::{Size, Sky, scenery, use_size};

const BEATS_BETWEEN_RESTYLES: u32 = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opened: Rc<Opened>,
}

#[component]
pub fn PlayScreen(props: &Props) -> Html {
    let play = Play { app: use_app(), show: use_live(|| Show::new(&props.opened)) };
    let stage = use_node_ref();
    let size = use_size(&stage);
    use_lifecycle(&play);

    let show = &*play.show;
    let Some(game) = play.game(show) else { return html! {} };
    let ring = size.and_then(|size| layout::ring(&play, size, game.shape()));
    let (screen, content) = match size {
        Some(size) => page(&play, &*game, size, ring.as_ref()),
        None => (game.name(), html! {}),
    };
    let facing = ring.map_or(0, |ring| ring.facing(show.seat(), &show.sitting.players));
    let sky = Sky::from(show.sitting.title);
    let class = classes!(
        "screen",
        "play",
        sky.class(),
        game.name(),
        (show.turns % 2 == 1).then_some("odd-turn"),
        show.view.hint.map(|_| "in-lesson"),
    );
    let busy = !(show.takes_taps()
        || show.tip.is_some()
        || show.view.briefing
        || !show.directing && show.film.is_some());
    html! {
        <main {class} data-screen={screen}
            data-busy={busy.to_string()} data-revision={show.view.revision.0.to_string()}>
            <div style={game.weather()}>{scenery(sky)}</div>
            <div ref={stage} class="stage">{content}</div>
            {bar::not_saving(&play)}
            <div style={format!("--facing:{facing}deg")}>{bar::sheet(&play, &*game)}</div>
        </main>
    }
}

/// The screen's name, and its content.
fn page(play: &Play, game: &dyn Game, size: Size, ring: Option<&Ring>) -> (&'static str, Html) {
    let show = &play.show;
    if let Some(told) = show.view.briefing.then(|| game.briefing()).flatten() {
        return ("briefing", story::briefing(play, told, layout::ring(play, size, Shape::Page)));
    }
    if let Some(ending) = show.view.ending.as_ref().filter(|_| show.is_settled()) {
        let ring = layout::ring(play, size, Shape::Page);
        return ("ending", story::ending(play, game.ending(ending), ending, ring));
    }
    let frame = match ring {
        Some(ring) => layout::on_the_table(play, game, ring),
        None => layout::in_the_hand(play, game),
    };
    (game.name(), html! { <><h1 class="unseen">{t!("title" - show.sitting.title)}</h1>{frame}</> })
}

/// Plays on whenever the game comes back into sight, and stops for good when the screen is left.
#[hook]
fn use_lifecycle(play: &Play) {
    let covered = play.app.hidden || play.app.open_dialogs > 0 || play.show.sheet.is_some();
    use_effect_with(covered, {
        let play = play.clone();
        move |&covered| if covered { play.show.change(Show::hide_secret) } else { play.direct() }
    });
    use_effect_with(play.show.view.ending.is_none(), |&playing| device::awake::keep(playing));
    use_effect_with(play.show.beats / BEATS_BETWEEN_RESTYLES, |_| device::styles::forget());
    let show = play.show.clone();
    use_effect_with((), move |()| {
        move || {
            device::awake::keep(false);
            show.change(|show| {
                show.hide_secret();
                show.closed = true;
            });
        }
    });
}
