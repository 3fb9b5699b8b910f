//! The game's part of the set-up, the shelf and the album.

use yew::prelude::*;
use zoo_wire::panic::{ANIMALS, Summary, Zoo};
use zoo_wire::{Album, Card, Fault, Keys, Mismatch, Progress, Refusal, Seating};

use crate::screens::parts::choice;
use crate::screens::{Editor, Leaf, Listing, ShelfLabel, Sticker};
use crate::widgets::{Group, Sky, Switch, art};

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

    fn kinds(&self, editor: &Editor) -> Html {
        if editor.plan().seating == Seating::Companion {
            return html! {};
        }
        let chosen = editor.plan().options.panic.zoo;
        let zoo = |zoo: Zoo| {
            let name = format!("zoo-{zoo}");
            let choose = editor.on(move |plan, _, ()| plan.options.panic.zoo = zoo);
            choice(&name, zoo_name(zoo), &name, chosen == zoo, choose)
        };
        let note = if chosen == Zoo::Full { t!("zoo-full.note") } else { t!("zoo-small.note") };
        html! {
            <div class="card">
                <Group title={t!("setup-zoo")} class="wide-pictures" {note}>{zoo(Zoo::Small)}{zoo(Zoo::Full)}</Group>
            </div>
        }
    }

    fn options(&self, editor: &Editor) -> Html {
        let options = &editor.plan().options.panic;
        if editor.plan().seating == Seating::Companion {
            return html! {
                <Switch does="own-die" label={t!("setup-own-die")} note={t!("setup-own-die.note")}
                    on={options.own_die} onchange={editor.switches(|plan| &mut plan.options.panic.own_die)}>
                    {art("die", "")}
                </Switch>
            };
        }
        html! {
            <Switch does="quick" label={t!("setup-quick")} note={t!("setup-quick.note")}
                on={options.quick} onchange={editor.switches(|plan| &mut plan.options.panic.quick)}>
                {art("rabbit-speed", "on-disc")}
            </Switch>
        }
    }

    fn shelf_label(&self, card: &Card) -> Result<ShelfLabel, Mismatch> {
        let Summary { zoo } = Keys::read(card)?;
        Ok(ShelfLabel { kind: zoo.map(zoo_name), emblem: "keeper-hat", loss: None })
    }

    fn album_leaf<'a>(&self, _: &'a Album, progress: &Progress) -> Leaf<'a> {
        let sticker = |picture: &'a str| Sticker {
            picture,
            name: t!("animal" - picture),
            is_earned: progress.animals.contains(picture),
        };
        Leaf {
            class: "animals",
            title: t!("album-animals"),
            note: t!("album-animals.note"),
            stickers: ANIMALS.into_iter().map(sticker).collect(),
        }
    }

    fn words_for(&self, fault: Fault) -> Option<String> {
        matches!(fault, Fault::Refused(Refusal::OutOfReach | Refusal::CannotParkThere))
            .then(|| t!("refusal-out-of-reach"))
    }
}

fn zoo_name(zoo: Zoo) -> String {
    match zoo {
        Zoo::Full => t!("zoo-full"),
        Zoo::Small | Zoo::Lesson => t!("zoo-small"),
    }
}
