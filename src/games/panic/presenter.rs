//! What the game draws inside the frame.

use std::convert::Infallible;

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::panic::PanicGame;
use zoo_wire::typed::Ending;

use super::show::Panic;
use super::{board, panel, pieces, rulebook, story, team};
use crate::app::App;
use crate::play::{GameControls, Presenter, Shape, Story};
use crate::widgets::{Sky, art};

impl Presenter for PanicGame {
    const NAME: &'static str = "panic";
    const SKY: Sky = Sky::Day;
    const SHAPE: Shape = Shape::Oblong;

    fn board(panic: &Panic, controls: &GameControls<Infallible>) -> Html {
        board::board(panic, controls)
    }

    fn race(panic: &Panic) -> Option<Html> {
        team::road::in_the_bar(panic)
    }

    fn holdings(panic: &Panic, seat: Seat) -> Html {
        if panic.stage.is_together {
            return team::progress(panic);
        }
        html! { <div class="load" role="img" aria-label={panic.standing(seat)}>{Self::chip(panic, seat)}</div> }
    }

    fn chip(panic: &Panic, seat: Seat) -> Html {
        if panic.stage.is_together {
            return html! {};
        }
        let keeper = panic.keeper(seat);
        html! {
            <>
                {keeper.carrying.map(|animal| art(panic.word(animal), "carried"))}
                {panic.crown(seat, |seat| panic.keeper(seat).trophies.into())}
                {pieces::tally(keeper.trophies, keeper.car.is_some(), keeper.retired)}
            </>
        }
    }

    fn standing(panic: &Panic, seat: Seat) -> String {
        if panic.stage.is_together { team::standing(panic) } else { panic.standing(seat) }
    }

    fn actions(panic: &Panic, controls: &GameControls<Infallible>) -> Html {
        panel::actions(panic, controls)
    }

    fn ending(panic: &Panic, ending: &Ending<Self>) -> Story {
        let animals = Vec::from_iter(panic.stage.pens.iter().map(|pen| pen.art.as_str()));
        if panic.stage.is_together {
            return team::story::ending(panic, ending, &animals);
        }
        story::ending(panic, ending, &animals, |seat| panic.keeper(seat).trophies)
    }

    fn rules(panic: &Panic, app: &App) -> Html {
        if panic.stage.is_together {
            return team::rulebook::pages(app, panic.scene.keepers.len());
        }
        rulebook::pages(app, Some(&panic.stage))
    }
}
