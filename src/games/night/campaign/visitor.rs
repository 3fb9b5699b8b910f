//! Tonight's visitor, who waits on the home screen (N45).

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use zoo_wire::calls::{GetVisitor, StartGame};
use zoo_wire::family::{Age, Picture, Profile};
use zoo_wire::night::outing::Sunrise;
use zoo_wire::{Aid, Date, Deal, GamePlan, Quest, Visitor};

use super::{go_alone, night, opening};
use crate::app::{App, use_app};
use crate::games::night::{finale, news};
use crate::platform::backend;
use crate::screens::keepsakes::{ask_who, children, likeliest, owner};
use crate::screens::parts::show;
use crate::screens::today;
use crate::widgets::{Button, Dialog, art};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Waiting,
    AskingWho,
    Meeting,
}

/// The creature itself. It is content once every child has helped it.
#[component]
pub fn VisitorButton() -> Html {
    let (app, date) = (use_app(), today());
    let (step, picked) = (use_state(|| Step::Waiting), use_state(|| None::<Picture>));
    let host = picked.and_then(|it| owner(&app.family, it)).or_else(|| likeliest(&app));
    let id = host.map(|it| it.id.clone());
    let (answer, all_have_won) = (use_state(|| None), use_all_have_won(&app, date));
    use_effect_with((id.clone(), date), {
        let answer = answer.setter();
        move |(id, date)| {
            let (id, date) = (id.clone(), *date);
            // Nobody has asked for it, so a fault only means that no visitor comes.
            spawn_local(async move {
                let visitor = backend::call(GetVisitor { id: id.clone(), date }).await;
                answer.set(visitor.ok().map(|visitor| Rc::new((id, visitor))));
            });
        }
    });
    let Some((asked_for, visitor)) = answer.as_deref() else {
        return html! { <div class="home-guest" /> };
    };

    let must_ask = children(&app.family).count() > 1;
    let is_content = if must_ask { all_have_won } else { visitor.is_won };
    let creature = t!("creature" - visitor.look.creature);
    let label = match is_content {
        true => t!("visitor.content", creature = creature),
        false => t!("visitor.waiting", creature = creature),
    };
    let onpick = {
        let (picked, step) = (picked.setter(), step.setter());
        Callback::from(move |picture| {
            picked.set(Some(picture));
            step.set(Step::Meeting);
        })
    };
    let onclose = show(&step, Step::Waiting);
    html! {
        <div class="home-guest">
            <button type="button" class={classes!("tonights-visitor", is_content.then_some("content"))} data-do="visitor" aria-label={label}
                onclick={show(&step, if must_ask { Step::AskingWho } else { Step::Meeting })}>
                {art(&visitor.look.creature, "alive")}
                <span class="visitor-wish">{art(if is_content { "heart" } else { "map" }, "")}</span>
            </button>
            if *step == Step::AskingWho { {ask_who(&app.family, &onpick, onclose)} }
            else if *step == Step::Meeting && *asked_for == id { {dialog(&app, visitor, host, date, onclose)} }
        </div>
    }
}

#[hook]
fn use_all_have_won(app: &App, date: Date) -> bool {
    let all_have_won = use_state_eq(|| false);
    let (ids, answer) = (children(&app.family).map(|it| it.id.clone()), all_have_won.setter());
    use_effect_with((Vec::from_iter(ids), date), move |(ids, date)| {
        let (ids, date) = (ids.clone(), *date);
        spawn_local(async move {
            for id in &ids {
                let visitor = backend::call(GetVisitor { id: Some(id.clone()), date }).await;
                if !visitor.is_ok_and(|it| it.is_won) {
                    return answer.set(false);
                }
            }
            answer.set(!ids.is_empty());
        });
    });
    *all_have_won
}

fn dialog(
    app: &App,
    visitor: &Visitor,
    host: Option<&Profile>,
    date: Date,
    onclose: Callback<()>,
) -> Html {
    let (look, quest) = (&visitor.look, Quest::Visit(date));
    let picture = host.map(|it| it.traits.picture);
    let onclick = app.on(move |app, ()| {
        let mut plan = opening(app);
        let picture = picture.unwrap_or(plan.players[0].picture);
        go_alone(&mut plan, picture, &app.family);
        let (quest, first) = (Some(quest), zoo_wire::Seat(0));
        app.open(StartGame { plan: GamePlan { quest, first, deal: Deal::Shuffled, ..plan } });
    });
    let (page, says, label) = if visitor.is_won {
        let thanks = [
            (look.creature.clone(), t!("creature.thanks" - look.creature)),
            ("moon".into(), t!("visitor.tomorrow")),
        ];
        let page = html! { <div class="stack"><div class="errand-scene">{finale::mission(&look.creature, "after")}</div>{news::cards(&thanks)}</div> };
        (page, news::aloud(&thanks), t!("play-again"))
    } else {
        let is_little = host.is_some_and(|it| it.traits.age == Age::Little);
        let sunrise = if is_little { Aid::FOR_A_LITTLE_ONE.sunrise } else { Sunrise::Usual };
        let (page, says) =
            night::errand(app, look, &news::of(Some(quest), look.in_play, &look.twists, sunrise));
        (page, says, t!("setup-play"))
    };
    let footer = html! { <Button does="start" {label} icon="play" class="primary" {onclick} /> };
    html! { <Dialog name="visitor" title={news::title(quest)} {says} {onclose} {footer}>{page}</Dialog> }
}
