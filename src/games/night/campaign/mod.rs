//! The solo nights.

mod night;
mod trail;

use yew::prelude::*;
use zoo_wire::family::{Family, Picture};
use zoo_wire::night::{Album, Mode, Options};
use zoo_wire::{GamePlan, Progress, Title};

use self::trail::{Stop, Trail};
use crate::app::State;
use crate::screens::draft::{self, Sitter};
use crate::screens::keepsakes::{WhoButton, likeliest, owner, use_album};
use crate::screens::parts::show;
use crate::screens::{use_catalog, use_editor};
use crate::widgets::{Bearing, Page};

/// The map of the nights, for one player.
#[component]
pub fn CampaignPage() -> Html {
    let (editor, album) = (use_editor(opening), use_album());
    let open = use_state(|| None::<usize>);
    let game = use_catalog().of(Title::Night);
    let hero = &editor.plan().players[0];
    let tools = html! {
        <WhoButton picture={hero.picture} onchange={editor.on(|plan, family, picture| go_alone(plan, picture, family))} />
    };
    let profile = hero.profile().and_then(|id| editor.app.family.profile(id));
    let progress = profile.map(|it| it.progress.clone()).unwrap_or_default();
    let map = album.map(|album| {
        let stops = stops(&album, &progress);
        let dialog = open.and_then(|index| {
            Some(night::dialog(
                &editor,
                game,
                album.nights.get(index)?,
                stops.get(index)?,
                show(&open, None),
            ))
        });
        let (editor, open) = (editor.clone(), open.setter());
        let onpick = move |stop: Stop| {
            if !stop.is_open {
                return editor.app.toast(t!("fault-night-locked"));
            }
            editor.change(|plan, _| plan.options.night.night = Some(stop.number));
            open.set(Some(usize::from(stop.number) - 1));
        };
        html! { <><Trail {stops} hero={hero.clone()} {onpick} />{dialog.unwrap_or_default()}</> }
    });
    html! { <Page name="campaign" title={t!("campaign")} {tools}>{map}</Page> }
}

/// The last campaign night's players, or else one person alone.
fn opening(state: &State) -> GamePlan {
    let last = state.habits.of(Title::Night).last_in_campaign.as_ref();
    let mut alone = GamePlan::new(Title::Night);
    alone.options.night = Options { mode: Mode::Coop, night: Some(1), ..Options::default() };
    let mut plan = draft::opening(Title::Night, last.or(Some(&alone)), state, Bearing::now());
    if let (None, Some(child)) = (last, likeliest(state)) {
        go_alone(&mut plan, child.traits.picture, &state.family);
    }
    plan
}

/// Whoever came along last time is not asked for now.
fn go_alone(plan: &mut GamePlan, picture: Picture, family: &Family) {
    plan.players.truncate(1);
    match owner(family, picture) {
        Some(profile) => draft::sit(plan, 0, Sitter::Member(profile), family),
        None => {
            draft::sit(plan, 0, Sitter::Newcomer, family);
            draft::set_picture(plan, 0, picture, family);
        }
    }
}

fn stops(album: &Album, progress: &Progress) -> Vec<Stop> {
    let mut night_before_won = true;
    let mut stops = Vec::new();
    for (number, night) in (1..).zip(&album.nights) {
        let stars = progress.stars.get(&night.creature).copied().unwrap_or(0);
        stops.push(Stop {
            number,
            creature: night.creature.clone(),
            stars,
            // It may have been won together with somebody who was further on.
            is_open: night_before_won || stars > 0,
        });
        night_before_won = stars > 0;
    }
    stops
}

#[cfg(test)]
mod tests {
    use zoo_wire::night::CampaignNight;

    use super::*;

    #[test]
    fn a_star_opens_its_own_night_and_the_next() {
        let night = |creature: &str| CampaignNight {
            creature: creature.into(),
            places: Vec::new(),
            spare_for_stars: [2, 4],
        };
        let nights = ["snowman", "dodo", "bat", "fairy", "ghost"].map(night).into();
        let album = Album { nights, players: Default::default() };
        let open = |won: &[&str]| {
            let stars = won.iter().map(|&creature| (creature.into(), 1)).collect();
            Vec::from_iter(
                stops(&album, &Progress { stars, ..Progress::default() })
                    .iter()
                    .map(|it| it.is_open),
            )
        };
        assert_eq!(open(&[]), [true, false, false, false, false]);
        assert_eq!(open(&["snowman"]), [true, true, false, false, false]);
        assert_eq!(open(&["bat"]), [true, false, true, true, false]);
    }
}
