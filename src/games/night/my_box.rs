//! "My box": the values that a family reads off its own pieces.

use std::ops::RangeInclusive;

use yew::prelude::*;
use zoo_wire::night::{Colour, ComponentsData, Friend, MyBox};

use crate::app::{App, use_app};
use crate::platform::screen_reader;
use crate::screens::parts::show;
use crate::widgets::{Button, Dialog, art, confirm, icon, stepper};

/// A button, and the dialog that it opens.
#[component]
pub fn MyBoxButton() -> Html {
    let app = use_app();
    let (open, is_asking) = (use_state(|| false), use_state(|| false));
    html! {
        <>
            <Button does="my-box" label={t!("box-title")} picture="box" onclick={show(&open, true)} />
            if *open { {dialog(&app, &is_asking, show(&open, false))} }
        </>
    }
}

/// Nothing, if the app's own game can be played with this box.
pub fn house_rules_warning(my_box: &MyBox) -> Html {
    let warning = |words| html! { <p class="warning">{icon("info")}<span>{words}</span></p> };
    if my_box.check_playable().is_err() {
        return warning(t!(
            "box-unplayable",
            backpack = my_box.backpack,
            price = my_box.dearest_price()
        ));
    }
    if my_box.suits_the_app() {
        return html! {};
    }
    let words = t!(
        "box-companion-only",
        dial_least = *ComponentsData::STORM_TOP.start(),
        dial_most = *ComponentsData::STORM_TOP.end(),
        backpack_least = *ComponentsData::BACKPACK.start(),
        backpack_most = *ComponentsData::BACKPACK.end(),
        price_most = *ComponentsData::PRICE.end(),
    );
    warning(words)
}

fn dialog(app: &App, is_asking: &UseStateHandle<bool>, onclose: Callback<()>) -> Html {
    let asked = is_asking.setter();
    let reset = app.on(move |app, ()| {
        asked.set(false);
        app.set(|settings| settings.my_box = MyBox::default());
    });
    let has_own_values = app.settings.my_box != MyBox::default();
    let footer = html! {
        <>
            <Button does="reset-box" label={t!("box-reset")} icon="undo" onclick={show(is_asking, has_own_values)} />
            <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&onclose} />
        </>
    };
    html! {
        <Dialog name="my-box" host="box" roomy=true title={t!("box-title")} {onclose} {footer}>
            <p class="note">{t!("box-about")}</p>
            <div class="halves">
                <div class="stack">
                    {number(app, "storm", t!("box-dial"), MyBox::STORM_TOP, |values| &mut values.storm_top)}
                    {number(app, "backpack", t!("box-backpack"), MyBox::BACKPACK, |values| &mut values.backpack)}
                    {number(app, "beast", t!("box-beast"), MyBox::BEAST_CELLS, |values| &mut values.beast_cells)}
                </div>
                <div class="stack">
                    <p class="note">{t!("box-prices")}</p>
                    {for Friend::ALL.map(|friend| price(app, friend))}
                </div>
            </div>
            <div role="status">{house_rules_warning(&app.settings.my_box)}</div>
            if **is_asking { {confirm(t!("box-reset"), t!("box-reset.sure"), reset, show(is_asking, false))} }
        </Dialog>
    }
}

/// A row whose keys `put` one more or one fewer than `count`, if that leaves a box to play with.
fn row(
    app: &App,
    (picture, label): (&'static str, String),
    (count, range): (usize, RangeInclusive<usize>),
    put: &dyn Fn(&mut MyBox, usize),
    middle: Html,
) -> Html {
    let key = |to: usize| {
        if !range.contains(&to) {
            return Err(t!("count-limits", least = *range.start(), most = *range.end()));
        }
        let (before, mut after) = (&app.settings.my_box, app.settings.my_box.clone());
        put(&mut after, to);
        if after.check_playable().is_err() && before.check_playable().is_ok() {
            return Err(t!(
                "box-unplayable",
                backpack = after.backpack,
                price = after.dearest_price()
            ));
        }
        Ok(app.on(move |app, ()| {
            app.set(|settings| settings.my_box = after.clone());
            screen_reader::announce(&to.to_string());
        }))
    };
    stepper(
        app,
        picture,
        (art(picture, ""), label),
        middle,
        [count.saturating_sub(1), count + 1].map(key),
    )
}

fn number(
    app: &App,
    picture: &'static str,
    label: String,
    range: RangeInclusive<usize>,
    field: fn(&mut MyBox) -> &mut u8,
) -> Html {
    let value = *field(&mut app.settings.my_box.clone());
    let put = |my_box: &mut MyBox, to| *field(my_box) = to as u8;
    row(app, (picture, label), (value.into(), range), &put, html! { <strong>{value}</strong> })
}

fn price_mut(my_box: &mut MyBox, friend: Friend) -> &mut Vec<Colour> {
    match friend {
        Friend::Owl => &mut my_box.costs.owl,
        Friend::Dragon => &mut my_box.costs.dragon,
        Friend::Toad => &mut my_box.costs.toad,
    }
}

fn price(app: &App, friend: Friend) -> Html {
    let listed = app.settings.my_box.costs.listed(friend);
    let treasure = |(index, &colour): (usize, &Colour)| {
        let next = Colour::ALL[(colour as usize + 1) % Colour::ALL.len()];
        let onclick = app.on(move |app, ()| {
            app.set(|settings| {
                if let Some(colour) = price_mut(&mut settings.my_box, friend).get_mut(index) {
                    *colour = next;
                }
            });
        });
        html! {
            <Button does={format!("{friend}-price-{index}")} label={t!("treasure" - colour)} round=true
                picture={format!("gem-{colour}")} class="price-gem" {onclick} />
        }
    };
    let put = |my_box: &mut MyBox, to| price_mut(my_box, friend).resize(to, Colour::Red);
    let middle = listed.iter().enumerate().map(treasure).collect();
    row(app, (friend.word(), t!("friend" - friend)), (listed.len(), MyBox::PRICE), &put, middle)
}
