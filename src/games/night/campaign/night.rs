//! One night: its mission, its map, its stars, and who comes along.

use yew::prelude::*;
use zoo_wire::night::outing::{Stage, Sunrise};
use zoo_wire::night::{JourneyNight, NightLook};
use zoo_wire::{Aid, Deal, Quest};

use super::trail::Stop;
use crate::app::App;
use crate::games::night::news::{self, Line};
use crate::games::night::pieces::tile_picture;
use crate::games::night::{aid, finale};
use crate::screens::setup::CodeButton;
use crate::screens::{Editor, Listing, quests};
use crate::widgets::{Button, Dialog, art, icon};

/// The creature's mission, what is new, and the way there. The words are for the narrator.
pub fn errand(app: &App, look: &NightLook, news: &[Line]) -> (Html, String) {
    let mission = t!("creature.mission" - look.creature);
    let says = format!("{mission}\n{}", news::aloud(news));
    let say = app.on({
        let mission = mission.clone();
        move |app, _| app.say(&mission)
    });
    let place = |place: &String| {
        html! { <li data-says={t!("tile" - place)}>{tile_picture(place)}<span class="unseen">{t!("tile" - place)}</span></li> }
    };
    let route = |places: &Vec<String>| {
        html! { if !places.is_empty() { <ol class="route" aria-label={t!("campaign-route")}>{for places.iter().map(place)}</ol> } }
    };
    let page = html! {
        <div class="stack">
            <div class="errand-scene">{finale::mission(&look.creature, "before")}</div>
            {news::cards(news)}
            <button type="button" class="errand" data-do="say-mission" onclick={say}>
                {art(&look.creature, "")}
                <span><strong>{t!("creature" - look.creature)}{icon("speech")}</strong>{" "}{mission}</span>
            </button>
            {route(&look.places)}
            {route(&look.errand)}
        </div>
    };
    (page, says)
}

/// The dialog from which a night is started. `usual` is the help that suits its players.
pub fn dialog(
    editor: &Editor,
    game: &dyn Listing,
    night: &JourneyNight,
    stop: &Stop,
    usual: Aid,
    onclose: Callback<()>,
) -> Html {
    let (look, quest) = (&night.look, Quest::Level(stop.level));
    let aid = editor.plan().aid.unwrap_or(usual);
    let news = news::of(Some(quest), look.in_play, &look.twists, aid.sunrise);
    let (errand, says) = errand(&editor.app, look, &news);
    let has_usual_sunrise = look.in_play >= Stage::Beast && aid.sunrise == Sunrise::Usual;
    let onaid = editor.on(|plan, _, aid| plan.aid = Some(aid));
    let footer = html! {
        <Button does="start" label={t!("setup-play")} icon="play" class="primary" onclick={editor.start(|()| Deal::Shuffled)} />
    };
    html! {
        <Dialog name="night" roomy=true title={news::title(quest)} {says} {onclose} {footer}>
            <div class="halves">
                {errand}
                <div class="stack">
                    {aid::choices(&editor.app, aid, look.in_play, night.standing.offers_help, &onaid)}
                    {quests::company(editor, game)}
                    {star_goals(night, stop.stars, has_usual_sunrise)}
                    <CodeButton note={t!("campaign-code")} onplay={editor.start(Deal::Code)} />
                </div>
            </div>
        </Dialog>
    }
}

fn star_goals(night: &JourneyNight, best: u8, has_usual_sunrise: bool) -> Html {
    let turns = Sunrise::Usual.turns().unwrap_or(0);
    let [two, three] = night.spare_for_stars.map(|spare| match has_usual_sunrise {
        true => t!("campaign-spare", turns = spare),
        false => t!("journey-within", turns = turns.saturating_sub(spare)),
    });
    let one = if has_usual_sunrise { t!("campaign-win") } else { t!("journey-win") };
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
    html! { <ul class="star-goals">{for (1..).zip([one, two, three]).map(goal)}</ul> }
}
