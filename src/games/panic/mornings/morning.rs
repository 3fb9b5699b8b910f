//! One morning: who has strayed, how long there is, and who comes along.

use yew::prelude::*;
use zoo_wire::Deal;
use zoo_wire::panic::rescue::Morning;

use crate::games::panic::pieces::{Looks, in_uniform};
use crate::play::rulebook::spoken;
use crate::screens::{Editor, Listing, draft, quests};
use crate::widgets::{Button, Dialog, art, icon, stars};

/// The dialog from which the morning with this `number` is started.
pub fn dialog(
    editor: &Editor,
    game: &dyn Listing,
    number: usize,
    morning: &Morning,
    onclose: Callback<()>,
) -> Html {
    let plan = editor.plan();
    let task = t!("morning-task", count = morning.strays.len(), turns = morning.turns);
    let is_new = draft::is_new_to_team(plan, &plan.players[0], &editor.app.family);
    let footer = html! {
        <>
            if is_new { <Button does="learn" label={t!("setup-learn")} picture="hand" onclick={editor.teach(0)} /> }
            <Button does="start" label={t!("setup-play")} icon="play" class="primary" onclick={editor.start(|()| Deal::Shuffled)} />
        </>
    };
    let poster = html! {
        <>
            <span class={classes!("strayed", (morning.strays.len() > 10).then_some("many"))}>
                {for morning.strays.iter().map(|word| art(word, ""))}
            </span>
            <span class="at-hand">
                {for (0..morning.keepers.into()).map(|keeper| in_uniform(&Looks::of_staff(keeper)))}
                {art("bus", "due")}<b>{morning.turns}</b>
            </span>
            {" "}<span class="task">{&task}{icon("speech")}</span>
        </>
    };
    let [two, three] = morning.spare_for_stars.map(|spare| t!("morning-spare", turns = spare));
    let goal = |(count, words): (u8, String)| {
        html! {
            <li>
                {stars(count)}<span class="note">{words}</span>
                if morning.standing.stars >= count { <span role="img" aria-label={t!("campaign-met")}>{icon("check")}</span> }
            </li>
        }
    };
    html! {
        <Dialog name="morning" roomy=true title={t!("morning", number = number)} says={task.clone()} {onclose} {footer}>
            <div class="halves">
                <div class="stack">
                    {spoken(&editor.app, "morning-poster", &task, poster)}
                    <ul class="morning-goals">{for (1..).zip([t!("morning-win"), two, three]).map(goal)}</ul>
                </div>
                <div class="stack">{quests::company(editor, game)}</div>
            </div>
        </Dialog>
    }
}
