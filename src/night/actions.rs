//! The row of buttons in a player's panel.

use yew::prelude::*;
use zoo_wire::night::{Friend, Phase, Shift, Spin, Wish};
use zoo_wire::{Act, FriendChoice, Refusal};

use super::{Night, owl, prompt};
use crate::names;
use crate::play::{Asking, Prompt};
use crate::widgets::{Button, art, gems};

pub fn actions(night: &Night) -> Html {
    let (play, choices, view) = (night.play, &night.choices, &night.show.view);
    if let Some(asking) = night.show.asking {
        let cancel = play.on(|play, ()| play.choose(|show| show.asking = None));
        let shifts = choices.shifts.iter().filter(|_| asking.friend == Friend::Dragon);
        return html! {
            <>
                {for shifts.map(|&shift| shift_button(night, shift))}
                <Button does="cancel" label={t!("never-mind")} icon="close" round={asking.friend == Friend::Dragon && !choices.shifts.is_empty()} onclick={cancel} />
            </>
        };
    }
    if choices.rotate {
        return Spin::ALL.into_iter().rev().map(|spin| spin_button(night, spin)).collect();
    }
    if choices.peek {
        return html! { <>{owl::peek_button(night)}{done_button(night)}</> };
    }
    let may_watch = view.may_watch && night.show.is_settled();
    if may_watch || choices.stop {
        let watch = play.on(|play, ()| play.watch_missed());
        return html! {
            <>
                <span class="flip-next">{prompt::flip_sign()}</span>
                if may_watch { <Button does="watch" label={t!("watch-missed")} icon="replay" class="stacked" onclick={watch} /> }
                if choices.stop { <Button does="stop" label={t!("stop-race")} icon="flag" class="stacked" onclick={play.stops()} /> }
            </>
        };
    }
    html! { <>{for Friend::ALL.map(|friend| friend_button(night, friend))}{done_button(night)}</> }
}

fn shift_button(night: &Night, shift: Shift) -> Html {
    let onclick = night.play.acts(Act::AskDragon { wish: Wish::Storm(shift) });
    html! { <Button does={format!("storm-{shift}")} label={t!("shift" - shift)} icon={shift.word()} class="primary stacked next" {onclick} /> }
}

fn spin_button(night: &Night, spin: Spin) -> Html {
    let icon = if spin == Spin::Clockwise { "turn-cw" } else { "turn-ccw" };
    let onclick = night.play.acts(Act::RotateBoard { spin });
    html! { <Button does={format!("rotate-{spin}")} label={t!("spin" - spin)} {icon} class="primary stacked next" {onclick} /> }
}

fn done_button(night: &Night) -> Html {
    let ready = night.choices.end;
    let onclick = if ready {
        night.play.acts(Act::EndTurn)
    } else {
        let words = if night.show.view.hint.is_some() {
            t!("follow-the-hand")
        } else {
            t!("flip-two-first")
        };
        night.play.on(move |play, ()| play.explain(Prompt::new("hand", words.clone())))
    };
    let looks_next = ready && !(night.choices.peek && night.show.peek_is_due);
    let class = classes!(
        "done",
        "stacked",
        looks_next.then_some("primary"),
        (ready && !night.choices.must_pick).then_some("next")
    );
    html! {
        <Button does="done" label={t!("done")} icon="check" {class} off={!ready} {onclick}>
            if ready && night.show.view.hint.is_some() { {art("hand", "pointing")} }
        </Button>
    }
}

fn friend_button(night: &Night, friend: Friend) -> Html {
    let choice = night.choices.friends.iter().find(|choice| choice.friend == friend).copied();
    let ready = choice.is_some_and(|choice| choice.refusal.is_none());
    let onclick = match (choice, &night.choices.shifts[..]) {
        // With the dial at one end, there is nothing to ask.
        (_, &[shift]) if ready && friend == Friend::Dragon => {
            night.play.acts(Act::AskDragon { wish: Wish::Storm(shift) })
        }
        _ if ready => night.play.on(move |play, ()| {
            play.choose(|show| show.asking = Some(Asking { friend, first: None }))
        }),
        (Some(choice), _) => {
            let reason = why_not(night, choice);
            night.play.on(move |play, ()| play.explain(reason.clone()))
        }
        (None, _) => Callback::noop(),
    };
    let price = night.stage.costs.of(friend);
    let label = t!(
        "friend-price",
        friend = t!("friend" - friend),
        red = price.red,
        blue = price.blue,
        yellow = price.yellow
    );
    let class =
        classes!("friend", (night.scene.phase == Phase::Helped(friend)).then_some("helping"));
    html! {
        <Button does={friend.word()} {label} picture={friend.word()} round=true {class} off={!ready} {onclick}>
            {gems(price.pieces())}
        </Button>
    }
}

fn why_not(night: &Night, choice: FriendChoice) -> Prompt {
    let FriendChoice { friend, refusal, missing } = choice;
    match refusal {
        Some(Refusal::OneFriendATurn) => {
            Prompt::new(friend, names::refusal(Refusal::OneFriendATurn))
        }
        _ if night.show.view.hint.is_some() => Prompt::new("hand", t!("follow-the-hand")),
        _ if missing.total() > 0 => {
            Prompt::showing(gems(missing.pieces()), t!("friend-needs-more" - friend)).with_detail(
                t!(
                    "treasure-missing",
                    red = missing.red,
                    blue = missing.blue,
                    yellow = missing.yellow
                ),
            )
        }
        _ => Prompt::new(friend, t!("flip-two-first")),
    }
}
