//! The game's part of the set-up, the shelf and the album.

use yew::prelude::*;
use zoo_wire::panic::{ANIMALS, Options, Summary, Zoo};
use zoo_wire::{
    Album, Fault, GamePlan, Keys, Mismatch, Progress, Quest, Refusal, SavedGame, Seating, Title,
};

use super::mornings::MorningsPage;
use super::natures;
use crate::app::{App, Screen};
use crate::screens::parts::choice;
use crate::screens::{Editor, Listing, ShelfLabel, Sticker};
use crate::widgets::{Button, Group, Sky, Switch, art};

/// The game's listing.
pub struct Menus;

impl Listing for Menus {
    fn sky(&self) -> Sky {
        Sky::Day
    }

    /// Z4.
    fn first_player_picture(&self) -> &'static str {
        "baby"
    }

    fn youngest_begins(&self) -> bool {
        true
    }

    fn has_team_lesson(&self, plan: &GamePlan) -> bool {
        plan.company().is_coop
    }

    fn setup_tools(&self, app: &App) -> Html {
        html! { <Button does="mornings" label={t!("mornings")} picture="mornings" round=true class="to-mornings" onclick={to_mornings(app)} /> }
    }

    fn suggest(&self, plan: &mut GamePlan) {
        plan.options.panic.quick = true;
    }

    fn kinds(&self, editor: &Editor) -> Html {
        if editor.plan().seating == Seating::Companion {
            return html! {};
        }
        let options = &editor.plan().options.panic;
        let chosen = options.zoo;
        let zoo = |zoo: Zoo| {
            let name = format!("zoo-{zoo}");
            let choose = editor.on(move |plan, _, ()| plan.options.panic.zoo = zoo);
            let label = t!(
                "zoo-and-length",
                zoo = zoo_name(zoo),
                minutes = minutes(&Options { zoo, ..options.clone() })
            );
            choice(&name, label, &name, chosen == zoo, choose)
        };
        let note = if chosen == Zoo::Full { t!("zoo-full.note") } else { t!("zoo-small.note") };
        let [quick, published] =
            [true, false].map(|quick| minutes(&Options { quick, ..options.clone() }));
        let way = |name: &str, label, together| {
            let choose =
                editor.on(move |plan, _, ()| set_together(&mut plan.options.panic, together));
            choice(name, label, name, options.together == together, choose)
        };
        let about = if options.together { t!("play-together.note") } else { t!("play-race.note") };
        html! {
            <div class="card stack">
                <Group title={t!("setup-mode")} class="wide-pictures" note={about}>
                    {way("play-race", t!("play-race"), false)}{way("play-together", t!("play-together"), true)}
                </Group>
                <Group title={t!("setup-zoo")} class="wide-pictures" {note}>{zoo(Zoo::Small)}{zoo(Zoo::Full)}</Group>
                if options.together {
                    <Button does="all-mornings" label={t!("mornings")} picture="mornings" onclick={to_mornings(&editor.app)} />
                } else {
                    <Switch does="quick" label={t!("setup-quick")} note={t!("setup-quick.note", quick = quick, published = published)}
                        on={options.quick} onchange={editor.switches(|plan| &mut plan.options.panic.quick)}>
                        {art("rabbit-speed", "on-disc")}
                    </Switch>
                }
            </div>
        }
    }

    fn options(&self, editor: &Editor) -> Html {
        html! {
            if editor.plan().seating == Seating::Companion {
                <Switch does="own-die" label={t!("setup-own-die")} note={t!("setup-own-die.note")}
                    on={editor.plan().options.panic.own_die} onchange={editor.switches(|plan| &mut plan.options.panic.own_die)}>
                    {art("die", "")}
                </Switch>
            }
        }
    }

    fn shelf_label(&self, game: &SavedGame) -> Result<ShelfLabel, Mismatch> {
        let Summary { zoo } = Keys::read(&game.card)?;
        let zoo = zoo.map(zoo_name);
        let (kind, emblem) = match game.quest {
            Some(Quest::Level(number)) => (Some(t!("morning", number = number)), "sun"),
            _ if game.is_coop => {
                let words = [t!("play-together")].into_iter().chain(zoo);
                (Some(Vec::from_iter(words).join(" · ")), "heart")
            }
            _ => (zoo, "keeper-hat"),
        };
        Ok(ShelfLabel { kind, emblem, loss: game.is_coop.then(|| ("bus", t!("shelf-visitors"))) })
    }

    fn campaign(&self) -> Html {
        html! { <MorningsPage /> }
    }

    fn stickers(&self, _: &Album, progress: &Progress) -> Vec<Sticker> {
        let sticker = |picture: &str| Sticker {
            picture: picture.into(),
            name: t!("animal" - picture),
            is_earned: progress.animals.contains(picture),
            nature: natures::of(picture),
            how_to_win: t!("own-win-animal"),
            emblem: "keeper-hat",
        };
        ANIMALS.map(sticker).into()
    }

    fn words_for(&self, fault: Fault) -> Option<String> {
        matches!(fault, Fault::Refused(Refusal::OutOfReach | Refusal::CannotParkThere))
            .then(|| t!("refusal-out-of-reach"))
    }
}

/// A team begins with the small zoo (Z18).
fn set_together(options: &mut Options, together: bool) {
    if together && !options.together {
        options.zoo = Zoo::Small;
    }
    options.together = together;
}

fn to_mornings(app: &App) -> Callback<()> {
    app.on(|app, ()| app.go(Screen::Campaign(Title::Panic)))
}

/// At a guess of ten seconds a turn.
fn minutes(options: &Options) -> u32 {
    options.usual_turns() / 6
}

fn zoo_name(zoo: Zoo) -> String {
    match zoo {
        Zoo::Full => t!("zoo-full"),
        Zoo::Small | Zoo::Lesson => t!("zoo-small"),
    }
}
