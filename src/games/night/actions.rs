//! The row of buttons in a player's panel.

use yew::prelude::*;
use zoo_wire::Refusal;
use zoo_wire::any::Act;
use zoo_wire::night::outing::Stage;
use zoo_wire::night::{Friend, FriendChoice, Phase, Shift, Spin, Treasures, Wish};

use super::pieces::{flip_sign, gems};
use super::show::Night;
use super::state::{Asking, Message, NightControls, Peek};
use super::{owl, stop};
use crate::play::{Input, Prompt};
use crate::widgets::{Button, art};

/// The buttons for this point in the turn.
pub fn actions(night: &Night, controls: &NightControls) -> Html {
    let (choices, view) = (night.choices(), &night.view);
    if let Some(asking) = night.own.asking {
        let cancel = controls.chooses(Message::Ask(None));
        let shifts = choices.shifts.iter().filter(|_| asking.friend == Friend::Dragon);
        return html! {
            <>
                {for shifts.map(|&shift| shift_button(controls, shift))}
                <Button does="cancel" label={t!("never-mind")} icon="close" round={asking.friend == Friend::Dragon && !choices.shifts.is_empty()} onclick={cancel} />
            </>
        };
    }
    if let Some(colour) = night.own.doubted {
        return html! {
            <>
                <Button does="take-anyway" label={t!("take-anyway")} picture={format!("gem-{colour}")} class="stacked"
                    onclick={controls.acts(Act::TakeTreasure { colour })} />
                <Button does="cancel" label={t!("never-mind")} icon="close" class="primary stacked next"
                    onclick={controls.chooses(Message::Doubt(None))} />
            </>
        };
    }
    if choices.rotate {
        return Spin::ALL.into_iter().rev().map(|spin| spin_button(controls, spin)).collect();
    }
    if choices.peek {
        return html! { <>{owl::peek_button(night, controls)}{done_button(night, controls)}</> };
    }
    let free_peek = choices.free_peek.then(|| {
        html! { <Button does="free-peek" label={t!("owl-look")} picture="help-peek" class="primary stacked free-peek" onclick={controls.acts(Act::TakePeek)} /> }
    });
    let may_watch = view.may_watch && night.is_settled();
    if may_watch || choices.stop {
        let watch = controls.sends(Input::WatchMissed);
        return html! {
            <>
                <span class="flip-next">{flip_sign()}</span>
                if may_watch { <Button does="watch" label={t!("watch-missed")} icon="replay" class="stacked" onclick={watch} /> }
                {free_peek}
                if choices.stop { <Button does="stop" label={t!("stop-race")} icon="flag" class="stacked" onclick={stop::asks(controls)} /> }
            </>
        };
    }
    let friends = Friend::ALL.into_iter().filter(|&friend| night.stage.in_play.has(friend));
    html! {
        <>
            if night.stage.in_play == Stage::Tiles && !choices.flips.is_empty() { <span class="flip-next">{flip_sign()}</span> }
            {for friends.map(|friend| friend_button(night, controls, friend))}
            // The peek comes before the first flip, when there is no use for the tick.
            {free_peek.unwrap_or_else(|| done_button(night, controls))}
        </>
    }
}

fn shift_button(controls: &NightControls, shift: Shift) -> Html {
    let onclick = controls.acts(Act::AskDragon { wish: Wish::Storm(shift) });
    html! { <Button does={format!("storm-{shift}")} label={t!("shift" - shift)} icon={shift.word()} class="primary stacked next" {onclick} /> }
}

fn spin_button(controls: &NightControls, spin: Spin) -> Html {
    let icon = if spin == Spin::Clockwise { "turn-cw" } else { "turn-ccw" };
    let onclick = controls.acts(Act::RotateBoard { spin });
    html! { <Button does={format!("rotate-{spin}")} label={t!("spin" - spin)} {icon} class="primary stacked next" {onclick} /> }
}

fn done_button(night: &Night, controls: &NightControls) -> Html {
    let ready = night.choices().end;
    let peek = if night.choices().peek { night.own.peek } else { Peek::Hidden };
    let onclick = match (ready, night.view.hint) {
        (true, _) if peek == Peek::Due => controls.chooses(Message::RemindToPeek),
        (true, _) => controls.acts(Act::EndTurn),
        (false, Some(_)) => controls.explains(|| Prompt::new("hand", t!("follow-the-hand"))),
        (false, None) => controls.explains(|| Prompt::new("hand", t!("flip-two-first"))),
    };
    let label = if peek == Peek::Overdue { t!("skip") } else { t!("done") };
    let looks_next = ready && !peek.is_unused();
    let class = classes!(
        "done",
        "stacked",
        looks_next.then_some("primary"),
        (ready && !night.choices().must_pick).then_some("next")
    );
    html! {
        <Button does="done" {label} icon="check" {class} off={!ready} {onclick}>
            if ready && (night.view.hint.is_some() || night.stage.in_play == Stage::Tiles) { {art("hand", "pointing")} }
        </Button>
    }
}

fn friend_button(night: &Night, controls: &NightControls, friend: Friend) -> Html {
    let choice = night.choices().friends.iter().find(|choice| choice.friend == friend).copied();
    let ready = night.may_ask(friend);
    let onclick = match choice {
        _ if ready => controls.chooses(Message::Ask(Some(Asking { friend, first: None }))),
        Some(choice) => why_not(night, controls, choice),
        None => Callback::noop(),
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

fn why_not(night: &Night, controls: &NightControls, choice: FriendChoice) -> Callback<()> {
    let FriendChoice { friend, refusal, missing } = choice;
    let has_room = night.has_room_for(friend, night.pawn(night.scene.seat).backpack);
    let in_lesson = night.view.hint.is_some();
    controls.explains(move || match refusal {
        Some(Refusal::OneFriendATurn) => Prompt::new(friend, t!("refusal-one-friend")),
        _ if in_lesson => Prompt::new("hand", t!("follow-the-hand")),
        _ if missing.total() > 0 => {
            let words =
                if has_room { t!("friend-needs-more" - friend) } else { t!("no-room-for-price") };
            let Treasures { red, blue, yellow } = missing;
            Prompt::showing(move || gems(missing.pieces()), words).with_detail(t!(
                "treasure-missing",
                red = red,
                blue = blue,
                yellow = yellow
            ))
        }
        _ => Prompt::new(friend, t!("flip-two-first")),
    })
}
