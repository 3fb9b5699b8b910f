//! What a page of levels needs, whichever game it is of: who plays, and how far they have come.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::calls::GetJourney;
use zoo_wire::family::{Family, Picture};
use zoo_wire::{GamePlan, Journey, Quest, Seating, Title};

use super::catalog::Listing;
use super::draft::{self, Sitter};
use super::editor::Editor;
use super::keepsakes::{likeliest, owner};
use super::setup::{Roster, seating_choice, who_begins};
use crate::app::{State, use_app};
use crate::widgets::{Bearing, Group};

/// Those who played this game's last level, or else the likeliest child alone.
pub fn opening(title: Title, state: &State) -> GamePlan {
    let last = state.habits.of(title).last_in_campaign.as_ref();
    let fresh = GamePlan { quest: Some(Quest::Level(1)), ..GamePlan::new(title) };
    let mut plan = draft::opening(title, last.or(Some(&fresh)), state, Bearing::now());
    if let Some(child) = likeliest(state).filter(|_| last.is_none()) {
        go_alone(&mut plan, &state.family, child.traits.picture);
    }
    plan
}

/// Leaves only the person with this picture, who is new if nobody has it.
pub fn go_alone(plan: &mut GamePlan, family: &Family, picture: Picture) {
    plan.players.truncate(1);
    let member = owner(family, picture);
    draft::sit(plan, 0, member.map_or(Sitter::Newcomer, Sitter::Member), family);
    if member.is_none() {
        draft::set_picture(plan, 0, picture, family);
    }
}

/// The levels as they stand for the plan's first player, once they have come.
#[hook]
pub fn use_journey(plan: &GamePlan) -> Option<Rc<Journey>> {
    let (app, journey) = (use_app(), use_state(|| None));
    let setter = journey.setter();
    let hero = plan.players.first().and_then(|player| player.profile()).cloned();
    use_effect_with(hero, move |hero| {
        let call = GetJourney { people: hero.iter().cloned().collect() };
        app.ask(call, move |_, journey| setter.set(Some(Rc::new(journey))));
    });
    (*journey).clone()
}

/// Who comes along, who begins and how they sit.
pub fn company(editor: &Editor, game: &dyn Listing) -> Html {
    html! {
        <>
            <Roster editor={editor.clone()} title={t!("campaign-friends")} />
            {who_begins(editor, game)}
            if draft::people(editor.plan()) > 1 {
                <Group title={t!("setup-seating")} class="wide-pictures">
                    {seating_choice(editor, Seating::Pass)}{seating_choice(editor, Seating::Table)}
                </Group>
            }
        </>
    }
}
