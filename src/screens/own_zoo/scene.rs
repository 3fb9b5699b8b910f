//! The grounds side by side, and the tray of food below them.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;
use zoo_wire::calls::{GetFamily, PlaceResidents};
use zoo_wire::family::Profile;
use zoo_wire::own_zoo::{Ground, Spot};

use super::answer::{answer, greet};
use super::drag::{Drag, spot_of, use_drag};
use super::plot::Plot;
use super::spot::spot;
use super::visit::{Gesture, Happening, Thing, Visit};
use crate::app::{App, Change, use_app};
use crate::platform::{Sound, arrows};
use crate::screens::catalog::Sticker;
use crate::screens::nature::Food;
use crate::widgets::{art, icon};

/// What [`Scene`] takes. Only the first stickers and places are used.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// Somebody new has none.
    pub profile: Option<Profile>,
    pub stickers: Vec<Sticker>,
}

/// One person's zoo.
#[component]
pub fn Scene(props: &Props) -> Html {
    let (app, drag, strip, redraw) = (use_app(), use_drag(), use_node_ref(), use_force_update());
    let shared = use_mut_ref(|| {
        let places = props.profile.as_ref().map(|it| it.zoo.clone()).unwrap_or_default();
        Visit::new(Plot::new(&props.stickers, &places))
    });
    let ongesture = {
        let (visit, redraw) = (shared.clone(), redraw.clone());
        Callback::from(move |gesture| {
            visit.borrow_mut().take(gesture);
            redraw.force_update();
        })
    };
    use_pointer(&drag, &ongesture);
    use_answers(&app, &shared, &strip);
    use_saving(&app, props.profile.as_ref(), &shared);

    let onscroll = {
        let (visit, strip) = (shared.clone(), strip.clone());
        move |_| {
            let Some(ground) = ground_in_view(&strip) else { return };
            if std::mem::replace(&mut visit.borrow_mut().in_view, ground) != ground {
                redraw.force_update();
            }
        }
    };
    let onkeydown = {
        let ongesture = ongesture.clone();
        move |event| _ = step_by_arrow(&event).map(|gesture| ongesture.emit(gesture))
    };

    let visit = shared.borrow();
    let is_moving =
        [visit.picked, drag.carried()].iter().any(|it| matches!(it, Some(Thing::Resident(_))));
    let carried = drag.carried().and_then(|thing| match thing {
        Thing::Resident(spot) => Some(art(&visit.plot.at(spot)?.picture, "own-dangling")),
        Thing::Food(food) => Some(art(food.picture(), "")),
    });
    html! {
        <>
            <div ref={&strip} class={classes!("own-grounds", is_moving.then_some("moving"))} {onscroll} {onkeydown}>
                {for Ground::ALL.map(|it| ground(&visit, it, &drag, &ongesture))}
            </div>
            <div class="own-foot">
                {way(&app, &visit, &strip, false)}
                <div class="own-tray" role="group" aria-label={t!("own-tray")}>
                    {for Food::ALL.map(|it| food(&visit, it, &drag, &ongesture))}
                </div>
                {way(&app, &visit, &strip, true)}
            </div>
            <div ref={&drag.hand} class="own-hand">{carried}</div>
        </>
    }
}

/// The window hears of a pointer even when it is let go outside the page.
#[hook]
fn use_pointer(drag: &Drag, ongesture: &Callback<Gesture>) {
    let (drag, ongesture) = (drag.clone(), ongesture.clone());
    use_effect_with((), move |()| {
        let window = gloo_utils::window();
        let ends = ["pointerup", "pointercancel"].map(|name| {
            let (drag, ongesture) = (drag.clone(), ongesture.clone());
            EventListener::new(&window, name, move |event| {
                drag.release(event.unchecked_ref()).inspect(|&gesture| ongesture.emit(gesture));
            })
        });
        let moves =
            EventListener::new(&window, "pointermove", move |it| drag.follow(it.unchecked_ref()));
        move || drop((ends, moves))
    });
}

/// Opens on the right ground, and answers whatever happens. Under a dialog it waits.
#[hook]
fn use_answers(app: &App, visit: &Rc<RefCell<Visit>>, strip: &NodeRef) {
    let (opening, count) = (visit.borrow().plot.opening, visit.borrow().count);
    use_effect_with(strip.clone(), move |strip| {
        turn_to(strip, opening);
        // From now on it glides.
        strip.cast::<Element>().map(|strip| strip.set_attribute("data-opened", ""));
    });
    let (app, visit, strip) = (app.clone(), visit.clone(), strip.clone());
    use_effect_with((count, count == 0 && app.open_dialogs > 0), move |&(_, waits)| {
        let latest = visit.borrow().latest;
        if let Some(Happening::Moved(spot)) = latest {
            follow(&strip, spot);
        }
        let plot = &visit.borrow().plot;
        if latest.is_none() && !waits {
            greet(&app, plot);
        }
        let timer = latest.and_then(|happening| answer(&app, plot, happening));
        move || drop(timer)
    });
}

/// Saves each move. A newcomer is saved only once its owner has had a look at it.
#[hook]
fn use_saving(app: &App, profile: Option<&Profile>, visit: &Rc<RefCell<Visit>>) {
    let places = visit.borrow().plot.places();
    let stored = profile.map(|it| it.zoo.clone()).unwrap_or_default();
    let sent = use_mut_ref(|| stored);
    let (app, id) = (app.clone(), profile.map(|it| it.id.clone()));
    use_effect_with((!app.is_covered()).then_some(places), move |places| {
        if let Some((id, places)) = id.zip(places.clone())
            && sent.replace(places.clone()) != places
        {
            app.ask(PlaceResidents { id, places }, |app, notices| {
                app.take_notice(&notices);
                app.ask(GetFamily {}, |app, family| app.change(Change::Family(family)));
            });
        }
    });
}

/// An arrow key moves the resident who has the focus to the next spot that way.
fn step_by_arrow(event: &KeyboardEvent) -> Option<Gesture> {
    let is_a_resident = |element: &Element| element.class_list().contains("earned");
    let from = spot_of(&event.target_dyn_into().filter(is_a_resident)?)?;
    let to = spot_of(&arrows::nearest(event, "[data-spot]")?)?;
    Some(Gesture::Drop(Thing::Resident(from), to))
}

fn ground_in_view(strip: &NodeRef) -> Option<Ground> {
    let strip = strip.cast::<Element>()?;
    let index = f64::from(strip.scroll_left()) / f64::from(strip.client_width());
    Ground::ALL.get(index.round() as usize).copied()
}

fn turn_to(strip: &NodeRef, ground: Ground) {
    if let Some(strip) = strip.cast::<Element>() {
        strip.set_scroll_left(ground as i32 * strip.client_width());
    }
}

/// The view and the keyboard's focus go where a resident has gone.
fn follow(strip: &NodeRef, spot: Spot) -> Option<()> {
    let button = gloo_utils::document().query_selector(&format!("[data-spot='{}']", spot.0));
    let _ = button.ok()??.unchecked_into::<HtmlElement>().focus();
    turn_to(strip, spot.ground()?);
    Some(())
}

fn ground(visit: &Visit, ground: Ground, drag: &Drag, ongesture: &Callback<Gesture>) -> Html {
    let spots = (0..Spot::IN_A_GROUND).map(|it| spot(visit, Spot::of(ground, it), drag, ongesture));
    html! {
        <div class="own-ground" data-ground={ground.word()} role="group" aria-label={t!("ground" - ground)}>
            {art(format_args!("own-{ground}"), "own-view")}
            {for ["own-near", "own-near mirrored"].map(|class| art(format_args!("own-{ground}-near"), class))}
            <div class="own-field">{for spots}</div>
        </div>
    }
}

fn food(visit: &Visit, food: Food, drag: &Drag, ongesture: &Callback<Gesture>) -> Html {
    let thing = Thing::Food(food);
    html! {
        <button type="button" class="own-food" data-do={food.picture()} aria-label={t!("food" - food.word())}
            aria-pressed={(visit.picked == Some(thing)).to_string()}
            onclick={ongesture.reform(move |_| Gesture::TapFood(food))} onpointerdown={drag.grips(thing)}>
            {art(food.picture(), "")}
        </button>
    }
}

/// The way to a neighbouring ground, with one of those who live there. The last leads to the first.
fn way(app: &App, visit: &Visit, strip: &NodeRef, is_onward: bool) -> Html {
    let count = Ground::ALL.len();
    let (sign, steps) = if is_onward { ("next", 1) } else { ("back", count - 1) };
    let (ground, strip) = (Ground::ALL[(visit.in_view as usize + steps) % count], strip.clone());
    let onclick = app.on(move |app, _| {
        turn_to(&strip, ground);
        app.sound(Sound::TAP);
        app.say(&t!("ground" - ground));
    });
    html! {
        <button type="button" class="button round primary own-way" data-do={format!("ground-{sign}")} data-way={ground.word()}
            aria-label={t!("own-way", ground = t!("ground" - ground))} {onclick}>
            {visit.plot.residents_of(ground).next().map(|it| art(&it.picture, "own-neighbour"))}
            {icon(sign)}
        </button>
    }
}
