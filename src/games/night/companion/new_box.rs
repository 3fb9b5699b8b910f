//! Taking up "My box" in the middle of a game.

use yew::prelude::*;
use zoo_wire::MyBox;
use zoo_wire::any::Act;
use zoo_wire::night::companion::{BoxNumbers, Correction};

use crate::app::use_app;
use crate::play::Input;
use crate::widgets::Button;

/// What [`NewBox`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub in_play: MyBox,
    pub inputs: Callback<Input>,
}

/// Applies a change as the settings close. A game that was opened with another box only gets a
/// button, since it may be somebody else's.
#[component]
pub fn NewBox(Props { in_play, inputs }: &Props) -> Html {
    let app = use_app();
    let wanted = BoxNumbers::from(&app.settings.my_box);
    let is_due = wanted != in_play.into() && app.settings.my_box.check_playable().is_ok();
    let correction = Correction::Box(wanted);
    let apply = inputs.reform(move |()| Input::ActAnyway(Act::CorrectNight { correction }));

    let (known, applies) = (use_mut_ref(|| wanted), apply.clone());
    use_effect_with((wanted, app.is_covered()), move |&(wanted, is_covered)| {
        if !is_covered && known.replace(wanted) != wanted && is_due {
            applies.emit(());
        }
    });
    html! {
        if is_due { <Button does="use-box" label={t!("books-use-box")} picture="box" class="use-box" onclick={apply} /> }
    }
}
