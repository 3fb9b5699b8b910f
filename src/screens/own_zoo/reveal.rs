//! The stickers that a game has just earned, unwrapped on its result.

use gloo_timers::callback::Timeout;
use yew::prelude::*;
use zoo_wire::Progress;
use zoo_wire::calls::{GetFamily, GetNewStickers};
use zoo_wire::typed::Player;

use super::answer::WELCOME;
use crate::app::{App, Change, Screen, use_app};
use crate::names;
use crate::platform::{Sound, clock, screen_reader};
use crate::screens::catalog::{Sticker, use_catalog};
use crate::screens::keepsakes::use_album;
use crate::widgets::{art, avatar};

/// When the first parcel opens, after the fanfare.
const FIRST_MILLIS: u32 = 1500;
/// The time from one parcel to the next, unless there are many.
const NEXT_MILLIS: u32 = 1200;
/// The last one opens within this time of the first.
const ALL_MILLIS: u32 = 6000;

/// What [`Reveal`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// Everybody at the table.
    pub players: Vec<Player>,
}

/// One player's new stickers, each with the time at which it is unwrapped.
#[derive(Clone, PartialEq)]
struct Haul {
    player: Player,
    parcels: Vec<(Sticker, u32)>,
}

/// A way into their zoo for each player who has a sticker that is new to them.
#[component]
pub fn Reveal(props: &Props) -> Html {
    let (app, catalog, album) = (use_app(), use_catalog(), use_album());
    let news = use_state(Vec::new);
    use_effect_with((), {
        let (app, news) = (app.clone(), news.setter());
        move |()| app.ask(GetNewStickers {}, move |_, answer| news.set(answer))
    });
    let all = album.map(|album| catalog.stickers(&album, &Progress::default())).unwrap_or_default();
    let count: usize = news.iter().map(|own| own.len()).sum();
    let gap = NEXT_MILLIS.min(ALL_MILLIS / count.max(1) as u32);
    let mut times = (0..).map(|nth| FIRST_MILLIS + nth * gap);
    let hauls = props.players.iter().zip(news.iter()).map(|(player, own)| Haul {
        player: player.clone(),
        parcels: all
            .iter()
            .filter(|it| own.contains(&it.picture))
            .cloned()
            .zip(&mut times)
            .collect(),
    });
    let hauls = Vec::from_iter(hauls.filter(|haul| !haul.parcels.is_empty()));
    use_effect_with(hauls.clone(), {
        let app = app.clone();
        move |hauls| {
            let timers = proclaim(&app, hauls);
            move || drop(timers)
        }
    });
    html! { if !hauls.is_empty() { <div class="own-reveal">{for hauls.iter().map(|it| haul(&app, it))}</div> } }
}

impl Haul {
    fn words(&self) -> String {
        let stickers = Vec::from_iter(self.parcels.iter().map(|(it, _)| it.name.as_str()));
        t!("own-won", name = names::player(&self.player), stickers = stickers.join(", "))
    }
}

/// Tells of them once the page has been read. The timers hold each one's call.
fn proclaim(app: &App, hauls: &[Haul]) -> Vec<Timeout> {
    if !hauls.is_empty() {
        let words = Vec::from_iter(hauls.iter().map(Haul::words)).join("\n");
        app.say_next(&words);
        screen_reader::announce(&words);
    }
    let call = |(sticker, millis): &(Sticker, u32)| {
        let (app, sound) = (app.clone(), Sound { recipe: sticker.nature.call, ..WELCOME });
        Timeout::new((f64::from(*millis) * clock::tempo()) as u32, move || app.sound(sound))
    };
    hauls.iter().flat_map(|haul| &haul.parcels).map(call).collect()
}

fn haul(app: &App, haul: &Haul) -> Html {
    let Haul { player, parcels } = haul;
    let id = player.profile().cloned();
    let onclick = app.on(move |app, _| {
        let id = id.clone();
        app.ask(GetFamily {}, move |app, family| {
            let winner = id.and_then(|id| Some(family.profile(&id)?.traits.picture));
            app.change(Change::Family(family));
            app.go(winner.map_or(Screen::Album, Screen::OwnZoo));
        });
    });
    let parcel = |(sticker, millis): &(Sticker, u32)| {
        html! {
            <span class="own-parcel" data-sticker={sticker.picture.clone()} style={format!("--opens:{millis}ms")}>
                {art("own-rays", "own-rays")}{art(&sticker.picture, "own-prize")}{art("own-gift", "own-gift")}
            </span>
        }
    };
    html! {
        <button type="button" class={classes!("own-haul", player.hue.word(), (parcels.len() > 2).then_some("many"))}
            data-do={format!("own-zoo-{}", player.picture)} aria-label={haul.words()} {onclick}>
            {avatar(player)}
            <span class="own-parcels">{for parcels.iter().map(parcel)}</span>
            {art("own-gate", "own-gate")}
        </button>
    }
}
