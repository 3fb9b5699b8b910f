//! The journey's nights, and tonight's visitor.

mod night;
mod trail;
mod visitor;

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::calls::{GetJourney, StartGame};
use zoo_wire::family::{Family, Picture};
use zoo_wire::night::{JourneyNight, Mode, Options};
use zoo_wire::{Deal, GamePlan, Journey, Progress, Quest, Title};

use self::trail::{Stop, Trail};
pub use self::visitor::VisitorButton;
use super::news;
use crate::app::State;
use crate::screens::keepsakes::{WhoButton, likeliest};
use crate::screens::parts::show;
use crate::screens::{draft, quests, use_catalog, use_editor};
use crate::widgets::{Bearing, Button, Page, art};

/// The map of the nights, for one player.
#[component]
pub fn CampaignPage() -> Html {
    let (editor, journey) = (use_editor(opening), use_state(|| None::<Rc<Journey>>));
    let people =
        Vec::from_iter(editor.plan().players.iter().filter_map(|it| it.profile().cloned()));
    use_effect_with(people, {
        let (app, journey) = (editor.app.clone(), journey.setter());
        move |people| {
            app.ask(GetJourney { people: people.clone() }, move |_, it| {
                journey.set(Some(it.into()))
            });
        }
    });
    let open = use_state(|| None::<usize>);
    let game = use_catalog().of(Title::Night);
    let hero = &editor.plan().players[0];
    let tools = html! {
        <WhoButton picture={hero.picture} onchange={editor.on(|plan, family, picture| go_alone(plan, picture, family))} />
    };
    let profile = hero.profile().and_then(|id| editor.app.family.profile(id));
    let progress = profile.map(|it| it.progress.clone()).unwrap_or_default();
    let stops = journey.as_ref().map(|it| stops(&it.nights, &progress)).unwrap_or_default();
    let footer = stops.iter().find(|stop| stop.is_next).map(|stop| {
        let quest = Quest::Level(stop.level);
        let plan = GamePlan { quest: Some(quest), aid: None, deal: Deal::Shuffled, ..editor.plan().clone() };
        let onclick = editor.app.on(move |app, ()| app.open(StartGame { plan: plan.clone() }));
        html! {
            <Button does="next-level" label={news::title(quest)} picture={stop.creature.clone()} icon="play" class="primary set-off" {onclick}>
                if progress.stars.is_empty() { {art("hand", "pointing")} }
            </Button>
        }
    });
    let map = journey.as_ref().map(|journey| {
        let dialog = open.and_then(|index| {
            let (night, stop) = (journey.nights.get(index)?, stops.get(index)?);
            Some(night::dialog(&editor, game, night, stop, journey.aid, show(&open, None)))
        });
        let (editor, open) = (editor.clone(), open.setter());
        let onpick = move |stop: Stop| {
            if !stop.is_open {
                return editor.app.toast(t!("fault-night-locked"));
            }
            editor
                .change(|plan, _| (plan.quest, plan.aid) = (Some(Quest::Level(stop.level)), None));
            open.set(Some(usize::from(stop.level) - 1));
        };
        html! { <><Trail {stops} hero={hero.clone()} {onpick} />{dialog.unwrap_or_default()}</> }
    });
    html! { <Page name="campaign" title={t!("campaign")} {tools} {footer}>{map}</Page> }
}

/// The last campaign night's players, or else one person alone.
fn opening(state: &State) -> GamePlan {
    let last = state.habits.of(Title::Night).last_in_campaign.as_ref();
    let mut plan = last.cloned().unwrap_or_else(|| GamePlan::new(Title::Night));
    plan.options.night = Options { mode: Mode::Coop, ..Options::default() };
    (plan.quest, plan.aid) = (Some(Quest::Level(1)), None);
    let mut plan = draft::opening(Title::Night, Some(&plan), state, Bearing::now());
    if let (None, Some(child)) = (last, likeliest(state)) {
        go_alone(&mut plan, child.traits.picture, &state.family);
    }
    plan
}

/// Whoever came along last time is not asked for now.
fn go_alone(plan: &mut GamePlan, picture: Picture, family: &Family) {
    (plan.quest, plan.aid) = (Some(Quest::Level(1)), None);
    quests::go_alone(plan, family, picture);
}

/// The next night comes after the furthest that was won, so that nobody is sent back.
fn stops(nights: &[JourneyNight], progress: &Progress) -> Vec<Stop> {
    let stars =
        |night: &JourneyNight| progress.stars.get(&night.look.creature).copied().unwrap_or(0);
    let onward = nights.iter().rposition(|night| stars(night) > 0).map_or(0, |at| at + 1);
    let next = (onward..nights.len()).chain(0..onward).find(|&at| stars(&nights[at]) == 0);
    let stop = |(level, night): (u8, &JourneyNight)| Stop {
        level,
        creature: night.look.creature.clone(),
        sign: match night.look.twists.last() {
            Some(twist) => Some(format!("twist-{twist}")),
            None => news::number(level).is_none().then(|| format!("stage-{}", night.look.in_play)),
        },
        stars: stars(night),
        is_open: night.standing.is_open,
        is_next: next == Some(usize::from(level) - 1),
    };
    (1..).zip(nights).map(stop).collect()
}

#[cfg(test)]
mod tests {
    use zoo_wire::night::outing::CREATURES;

    use super::*;

    #[test]
    fn the_trail_goes_on_from_the_furthest_win_and_then_fills_its_gaps() {
        let nights = zoo_table::journey(&[]).nights;
        let next = |won: &[&str]| {
            let stars = won.iter().map(|&creature| (creature.into(), 1)).collect();
            let stops = stops(&nights, &Progress { stars, ..Progress::default() });
            stops.iter().find(|it| it.is_next).map(|it| it.level)
        };
        assert_eq!(next(&[]), Some(1));
        assert_eq!(next(&["snowman", "bat"]), Some(9));
        assert_eq!(next(&CREATURES[2..]), Some(1));
        assert_eq!(next(&CREATURES), None);
    }

    #[test]
    fn the_twelve_keep_their_numbers() {
        let levels = (1..).zip(zoo_table::journey(&[]).nights);
        let numbers = levels.filter_map(|(level, it)| it.campaign_number.and(news::number(level)));
        assert!(numbers.eq(1..=12));
    }
}
