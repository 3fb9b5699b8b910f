//! What the game draws inside the frame.

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::any::Act;
use zoo_wire::calls::PeekOwl;
use zoo_wire::night::NightGame;
use zoo_wire::night::outing::Stage;
use zoo_wire::typed::Ending;

use super::show::Night;
use super::state::{FetchSecret, Message, NightControls};
use super::{actions, board, map, pieces, race, rulebook, stop, story};
use crate::app::App;
use crate::play::{Controls, Presenter, Shape, Story};
use crate::widgets::Sky;

impl Presenter for NightGame {
    const NAME: &'static str = "night";
    const SKY: Sky = Sky::Dark;
    const SHAPE: Shape = Shape::Square;
    const KEEPS_FOCUS: Option<&'static str> = Some(".tile.next");

    fn board(night: &Night, controls: &NightControls) -> Html {
        board::board(night, controls)
    }

    fn status(night: &Night) -> Html {
        html! {
            <>
                if night.stage.mode.has_storm() && night.stage.in_play >= Stage::Storm { {pieces::storm_dial(night.scene.storm)} }
                {night.scene.turns_left.map(|left| pieces::sunrise_track(left, night.turns_to_sunrise()))}
            </>
        }
    }

    fn weather(night: &Night) -> String {
        pieces::weather(night.scene.storm, night.scene.turns_left, night.turns_to_sunrise())
    }

    fn holdings(night: &Night, seat: Seat) -> Html {
        html! {
            <>
                {map::map(night, seat)}
                if night.stage.in_play >= Stage::Owl { {pieces::backpack(night.pawn(seat).backpack, night.stage.backpack)} }
            </>
        }
    }

    fn race(night: &Night) -> Option<Html> {
        (!night.stage.mode.is_coop()).then(|| race::race(night))
    }

    fn standing(night: &Night, seat: Seat) -> String {
        night.needs(seat)
    }

    fn actions(night: &Night, controls: &NightControls) -> Html {
        actions::actions(night, controls)
    }

    fn briefing(night: &Night) -> Option<Story> {
        Some(story::briefing(night))
    }

    fn ending(night: &Night, ending: &Ending<Self>) -> Story {
        story::ending(night, ending)
    }

    fn rules(night: &Night, app: &App) -> Html {
        rulebook::pages(app, &night.into())
    }

    fn sheet(_: &Night, controls: &Controls, _: &str) -> Html {
        stop::sheet(controls, Act::StopRace)
    }

    fn run(FetchSecret(revision): FetchSecret, controls: &NightControls) {
        let messages = controls.messages().clone();
        controls
            .app
            .ask(PeekOwl { revision }, move |_, sights| messages.emit(Message::Seen(sights)));
    }
}
