//! The game's part of the home screen, the set-up, the shelf, the album and the settings.

use yew::prelude::*;
use zoo_wire::family::Traits;
use zoo_wire::night::outing::CREATURES;
use zoo_wire::night::{Album, Mission, Summary};
use zoo_wire::typed::Player;
use zoo_wire::{Fault, GamePlan, Keys, Mismatch, Progress, Quest, Refusal, SavedGame, Title};

use super::campaign::{CampaignPage, VisitorButton};
use super::my_box::MyBoxButton;
use super::{natures, news, pieces, setup};
use crate::app::{App, Screen};
use crate::screens::{Editor, Listing, ShelfLabel, Sticker};
use crate::widgets::{Button, Sky, Switch, art};

/// The game's listing.
pub struct Menus;

impl Listing for Menus {
    fn sky(&self) -> Sky {
        Sky::Dark
    }

    /// N7.
    fn first_player_picture(&self) -> &'static str {
        "bed"
    }

    fn kinds(&self, editor: &Editor) -> Html {
        setup::modes(editor)
    }

    fn options(&self, editor: &Editor) -> Html {
        setup::options(editor)
    }

    fn player_choices(&self, editor: &Editor, seat: usize) -> Option<Html> {
        setup::has_own_maps(editor.plan()).then(|| setup::map(editor, seat))
    }

    fn player_badges(&self, plan: &GamePlan, player: &Player) -> Html {
        if setup::has_own_maps(plan) {
            setup::map_badges(player)
        } else {
            html! {}
        }
    }

    fn profile_choices(&self, traits: &Traits, onchange: &Callback<Traits>) -> Html {
        let now = traits.clone();
        let onpick = onchange.reform(move |length| Traits { length, ..now.clone() });
        setup::lengths(traits.length, t!("length.race" - traits.length), &onpick)
    }

    fn shelf_label(&self, game: &SavedGame) -> Result<ShelfLabel, Mismatch> {
        let Summary { mode, night } = Keys::read(&game.card)?;
        let (kind, emblem) = match (game.quest, night) {
            (Some(quest @ Quest::Level(level)), _) => {
                let creature = CREATURES.get(usize::from(level.saturating_sub(1)));
                (news::title(quest), creature.copied().unwrap_or("moon"))
            }
            (Some(visit), _) => (news::title(visit), "lantern"),
            (None, Some(number)) => (t!("campaign-night", number = number), "moon"),
            (None, None) => (t!("mode" - mode), pieces::mode_art(mode)),
        };
        let loss = mode.is_coop().then(|| ("sun", t!("shelf-sunrise")));
        Ok(ShelfLabel { kind: Some(kind), emblem, loss })
    }

    fn stickers(&self, _: &Album, progress: &Progress) -> Vec<Sticker> {
        let sticker = |picture: &str| Sticker {
            picture: picture.into(),
            name: t!("creature" - picture),
            is_earned: progress.missions.contains(picture),
            nature: natures::of(picture),
            how_to_win: t!("own-win-creature"),
            emblem: "moon",
        };
        CREATURES.into_iter().chain(Mission::ALL.map(Mission::word)).map(sticker).collect()
    }

    fn home_link(&self, app: &App) -> Html {
        let onclick = app.on(|app, ()| app.go(Screen::Campaign(Title::Night)));
        // Until somebody has played, it is where a child on their own should begin.
        let is_first = app.family.profiles.is_empty();
        html! {
            <Button does="campaign" label={t!("campaign")} picture="moon" class={classes!(is_first.then_some("primary"))} {onclick}>
                if is_first { {art("hand", "pointing")} }
            </Button>
        }
    }

    fn home_guest(&self) -> Html {
        html! { <VisitorButton /> }
    }

    fn campaign(&self) -> Html {
        html! { <CampaignPage /> }
    }

    fn settings_switches(&self, app: &App) -> Html {
        let onchange = app.on(|app, on| app.set(|settings| settings.tap_to_peek = on));
        html! {
            <Switch does="tap-to-peek" label={t!("settings-peek")} note={t!("settings-peek.note")}
                on={app.settings.tap_to_peek} {onchange}>
                {art("owl", "")}
            </Switch>
        }
    }

    fn settings_buttons(&self) -> Html {
        html! { <MyBoxButton /> }
    }

    fn words_for(&self, fault: Fault) -> Option<String> {
        Some(match fault {
            Fault::BadBox => t!("fault-bad-box"),
            Fault::NightLocked => t!("fault-night-locked"),
            Fault::Refused(Refusal::FaceUp | Refusal::SameTile) => t!("refusal-face-up"),
            Fault::Refused(Refusal::BeastInTheWay) => t!("refusal-beast"),
            Fault::Refused(Refusal::NotOnOffer | Refusal::SupplyEmpty) => t!("refusal-no-treasure"),
            Fault::Refused(Refusal::BackpackFull) => t!("refusal-backpack-full"),
            Fault::Refused(Refusal::OneFriendATurn) => t!("refusal-one-friend"),
            Fault::Refused(Refusal::CannotPay) => t!("refusal-cannot-pay"),
            Fault::Refused(Refusal::DialAtItsEnd) => t!("refusal-dial"),
            Fault::Refused(Refusal::RaceStillOpen) => t!("refusal-race-open"),
            _ => return None,
        })
    }
}
