//! The companion to Night at the Zoo.

mod books;
mod desk;
mod marks;
mod new_box;
mod script;
mod set_up;
mod sheets;
mod sky;
#[cfg(test)]
mod tests;

use std::convert::Infallible;

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::night::companion::{NightCompanion, Setup};
use zoo_wire::typed::Ending;

use self::books::Books;
use super::{ceremony, pieces, rulebook};
use crate::app::App;
use crate::play::{Controls, GameControls, Presenter, Shape, Story};
use crate::widgets::{Sky, art};

impl Presenter for NightCompanion {
    const NAME: &'static str = "night-companion";
    const SKY: Sky = Sky::Dark;
    const SHAPE: Shape = Shape::Oblong;

    fn board(books: &Books, controls: &GameControls<Infallible>) -> Html {
        desk::desk(books, controls)
    }

    fn weather(books: &Books) -> String {
        pieces::weather(books.scene.storm, books.scene.turns_left, books.turns_to_sunrise())
    }

    fn holdings(books: &Books, seat: Seat) -> Html {
        let held = books.backpack(seat);
        // A box that has shrunk takes nothing out of a backpack.
        let pockets = books.view.desk.my_box.backpack.max(held.total() as u8);
        html! {
            <div class="kit">
                {books.place(seat).map_or_else(|| art(books.creature(seat), "sought"), pieces::medal)}
                if books.stage.keep_backpacks { {pieces::backpack(held, pockets)} }
            </div>
        }
    }

    fn chip(books: &Books, seat: Seat) -> Html {
        books.place(seat).map(pieces::medal).unwrap_or_default()
    }

    fn standing(books: &Books, seat: Seat) -> String {
        books
            .place(seat)
            .map_or_else(|| t!("books-on-the-way"), |place| t!("books-placed", place = place))
    }

    fn briefing(books: &Books) -> Option<Story> {
        Some(Story { steps: set_up::steps(books), ..Story::default() })
    }

    fn ending(books: &Books, ending: &Ending<Self>) -> Story {
        let results = books.seats().map(|seat| (books.creature(seat), books.place(seat)));
        let (praise, results) = (&books.view.desk.praise, Vec::from_iter(results));
        ceremony::story(books.stage.mode, &books.players, &results, &ending.winners, praise)
    }

    fn rules(books: &Books, app: &App) -> Html {
        let setup = Setup { components: books.view.desk.my_box.clone(), ..(*books.stage).clone() };
        rulebook::pages(app, &(&setup).into())
    }

    fn sheet(books: &Books, controls: &Controls, name: &str) -> Html {
        sheets::sheet(books, controls, name)
    }
}
