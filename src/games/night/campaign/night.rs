//! One night: its mission, its map, its stars, and who comes along.

use yew::prelude::*;
use zoo_wire::night::CampaignNight;
use zoo_wire::{Deal, Seating};

use super::trail::Stop;
use crate::games::night::finale;
use crate::games::night::pieces::tile_picture;
use crate::screens::setup::{CodeButton, Roster, seating_choice, who_begins};
use crate::screens::{Editor, Listing, draft};
use crate::widgets::{Button, Dialog, Group, art, icon};

/// The dialog from which a night is started.
pub fn dialog(
    editor: &Editor,
    game: &dyn Listing,
    night: &CampaignNight,
    stop: &Stop,
    onclose: Callback<()>,
) -> Html {
    let mission = t!("creature.mission" - night.creature);
    let say = editor.app.on({
        let mission = mission.clone();
        move |app, _| app.say(&mission)
    });
    let place = |place: &String| {
        html! { <li data-says={t!("tile" - place)}>{tile_picture(place)}<span class="unseen">{t!("tile" - place)}</span></li> }
    };
    let footer = html! {
        <Button does="start" label={t!("setup-play")} icon="play" class="primary" onclick={editor.start(|()| Deal::Shuffled)} />
    };
    html! {
        <Dialog name="night" roomy=true title={t!("campaign-night", number = stop.number)} says={mission.clone()} {onclose} {footer}>
            <div class="halves">
                <div class="stack">
                    <div class="errand-scene">{finale::mission(&night.creature, "before")}</div>
                    <button type="button" class="errand" data-do="say-mission" onclick={say}>
                        {art(&night.creature, "")}
                        <span><strong>{t!("creature" - night.creature)}{icon("speech")}</strong>{" "}{mission}</span>
                    </button>
                    <ol class="route" aria-label={t!("campaign-route")}>{for night.places.iter().map(place)}</ol>

                </div>
                <div class="stack">
                    <Roster editor={editor.clone()} title={t!("campaign-friends")} />
                    {who_begins(editor, game)}
                    if draft::people(editor.plan()) > 1 {
                        <Group title={t!("setup-seating")} class="wide-pictures">
                            {for [Seating::Pass, Seating::Table].map(|seating| seating_choice(editor, seating))}
                        </Group>
                    }
                    {star_goals(night, stop.stars)}
                    <CodeButton note={t!("campaign-code")} onplay={editor.start(Deal::Code)} />
                </div>
            </div>
        </Dialog>
    }
}

fn star_goals(night: &CampaignNight, best: u8) -> Html {
    let [two, three] = night.spare_for_stars.map(|spare| t!("campaign-spare", turns = spare));
    let goal = |(count, words): (u8, String)| {
        html! {
            <li>
                <span class="stars" role="img" aria-label={t!("stars", count = count)}>
                    {for (0..count).map(|_| art("star", ""))}
                </span>
                <span class="note">{words}</span>
                if best >= count { <span class="met" role="img" aria-label={t!("campaign-met")}>{icon("check")}</span> }
            </li>
        }
    };
    html! { <ul class="star-goals">{for (1..).zip([t!("campaign-win"), two, three]).map(goal)}</ul> }
}
