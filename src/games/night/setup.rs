//! The game's own choices in the set-up: the mode, the maps and the house rules.

use yew::prelude::*;
use zoo_wire::night::{MapLength, Mission, Mode};
use zoo_wire::typed::Player;
use zoo_wire::{GamePlan, Seating};

use super::my_box::{MyBoxButton, house_rules_warning};
use super::pieces::mode_art;
use crate::screens::parts::choice;
use crate::screens::{Editor, draft};
use crate::widgets::{Choice, Group, Switch, art};

/// The modes and, in co-op, the map that all share.
pub fn modes(editor: &Editor) -> Html {
    let plan = editor.plan();
    let chosen = plan.options.night.mode;
    let mode = |mode: Mode| {
        let choose = editor.on(move |plan, _, ()| plan.options.night.mode = mode);
        choice(
            format_args!("mode-{mode}"),
            t!("mode" - mode),
            mode_art(mode),
            chosen == mode,
            choose,
        )
    };
    html! {
        <div class="card stack">
            <Group title={t!("setup-mode")} class="modes" note={t!("setup-mode" - chosen)}>{for Mode::ALL.map(mode)}</Group>
            if plan.company().is_coop && plan.seating != Seating::Companion { {map(editor, 0)} }
        </div>
    }
}

/// The switches for the app's own game, or for the companion.
pub fn options(editor: &Editor) -> Html {
    let options = &editor.plan().options.night;
    if editor.plan().seating == Seating::Companion {
        return html! {
            <>
                <Switch does="keep-backpacks" label={t!("setup-backpacks")} note={t!("setup-backpacks.note")}
                    on={options.keep_backpacks} onchange={editor.switches(|plan| &mut plan.options.night.keep_backpacks)}>
                    {art("backpack", "")}
                </Switch>
                <MyBoxButton />
            </>
        };
    }
    html! {
        <>
            <Switch does="house-rules" label={t!("setup-house-rules")} note={t!("setup-house-rules.note")}
                on={options.house_rules} onchange={editor.switches(|plan| &mut plan.options.night.house_rules)}>
                {art("book", "")}
            </Switch>
            if options.house_rules {
                {house_rules_warning(&editor.app.settings.my_box)}
                <MyBoxButton />
            }
        </>
    }
}

/// Whether each player picks one of the app's maps.
pub fn has_own_maps(plan: &GamePlan) -> bool {
    plan.seating != Seating::Companion && !plan.company().is_coop
}

/// A player's own map, at a glance.
pub fn map_badges(player: &Player) -> Html {
    html! {
        <>
            {art(player.mission, "seat-card-map")}
            if player.length != MapLength::Standard {
                <span class="seat-card-length">{footsteps(player.length)}<span class="note">{t!("length" - player.length)}</span></span>
            }
        </>
    }
}

/// The map's creature and its length. In co-op, seat 0's are everyone's.
pub fn map(editor: &Editor, seat: usize) -> Html {
    let player = &editor.plan().players[seat];
    let mission = |mission: Mission| {
        let choose = editor.on(move |plan, _, ()| {
            draft::claim(plan, seat, |player| &mut player.mission, mission);
        });
        choice(
            format_args!("map-{mission}"),
            t!("creature" - mission),
            mission,
            player.mission == mission,
            choose,
        )
    };
    let note = if editor.plan().company().is_coop {
        t!("length.together" - player.length)
    } else {
        t!("length.race" - player.length)
    };
    html! {
        <>
            <Group title={t!("player-map")} class="modes">{for Mission::ALL.map(mission)}</Group>
            {lengths(player.length, note, &editor.on(move |plan, _, length| plan.players[seat].length = length))}
        </>
    }
}

/// The choice of a map's length.
pub fn lengths(chosen: MapLength, note: String, onpick: &Callback<MapLength>) -> Html {
    let length = |length: MapLength| {
        html! {
            <Choice does={format!("length-{length}")} label={t!("length" - length)} chosen={chosen == length}
                onclick={onpick.reform(move |()| length)}>
                {footsteps(length)}
            </Choice>
        }
    };
    html! { <Group title={t!("player-length")} class="lengths" {note}>{for MapLength::ALL.map(length)}</Group> }
}

/// One to four paw prints.
fn footsteps(length: MapLength) -> Html {
    html! { <span class="footsteps">{for (0..=length as u8).map(|_| art("paw", ""))}</span> }
}

#[cfg(test)]
mod tests {
    use zoo_wire::{Level, Seat, Side, Title};

    use super::*;
    use crate::app::State;
    use crate::widgets::Bearing;

    const PHONE: Bearing = Bearing { bottom: Side::ShortNear, is_tablet: false };

    #[test]
    fn the_last_person_stays_and_begins() {
        let mut plan = draft::opening(Title::Night, None, &State::default(), PHONE);
        plan.options.night.mode = Mode::Coop;
        draft::set_bot(&mut plan, 0, Level::Easy);
        draft::set_bot(&mut plan, 1, Level::Easy);
        draft::remove(&mut plan, 1);
        draft::mend(&mut plan, &Default::default(), PHONE);
        let bots: Vec<_> = plan.players.iter().map(|player| player.bot).collect();
        assert_eq!(bots, [Some(Level::Easy), None]);
        assert_eq!(plan.first, Seat(1));
    }
}
