//! The companion to Zoo Panic.

mod books;
mod desk;
mod marks;
mod script;
mod sheets;
#[cfg(test)]
mod tests;

use std::convert::Infallible;

use yew::prelude::*;
use zoo_wire::panic::ANIMALS;
use zoo_wire::panic::companion::{Keeper, PanicCompanion};
use zoo_wire::typed::Ending;
use zoo_wire::{Seat, Title};

use self::books::Books;
use super::{pieces, rulebook, story};
use crate::app::App;
use crate::play::companion::{Step, who_begins};
use crate::play::{Controls, GameControls, Presenter, Shape, Story};
use crate::widgets::Sky;

impl Presenter for PanicCompanion {
    const NAME: &'static str = "panic-companion";
    const SKY: Sky = Sky::Day;
    const SHAPE: Shape = Shape::Oblong;

    fn board(books: &Books, controls: &GameControls<Infallible>) -> Html {
        desk::desk(books, controls)
    }

    fn holdings(books: &Books, seat: Seat) -> Html {
        html! { <div class="kit load" role="img" aria-label={Self::standing(books, seat)}>{Self::chip(books, seat)}</div> }
    }

    fn chip(books: &Books, seat: Seat) -> Html {
        let Keeper { trophies, driving, retired } = books.keeper(seat);
        pieces::tally(trophies, driving, retired)
    }

    fn standing(books: &Books, seat: Seat) -> String {
        let Keeper { trophies, driving, retired } = books.keeper(seat);
        pieces::standing(trophies, driving, retired)
    }

    /// Z2 to Z4.
    fn briefing(books: &Books) -> Option<Story> {
        let steps = vec![
            Step::acted("set-up-cards", t!("books-cards")),
            Step::acted("set-up-cars", t!("books-cars")),
            Step::acted("set-up-keepers", t!("books-keepers")),
            Step::acted("escape", t!("panic-opening")),
            who_begins(Title::Panic, "set-up-youngest", &books.players, books.scene.seat),
        ];
        Some(Story { steps, ..Story::default() })
    }

    fn ending(books: &Books, ending: &Ending<Self>) -> Story {
        let ending = Ending { praise: books.view.desk.praise.clone(), ..ending.clone() };
        story::ending(books, &ending, &ANIMALS, |seat| books.keeper(seat).trophies)
    }

    fn rules(_: &Books, app: &App) -> Html {
        rulebook::pages(app, None)
    }

    fn sheet(books: &Books, controls: &Controls, name: &str) -> Html {
        sheets::sheet(books, controls, name)
    }
}
