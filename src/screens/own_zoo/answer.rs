//! What is heard in the zoo.

use gloo_timers::callback::Timeout;
use zoo_wire::own_zoo::Spot;

use super::plot::Plot;
use super::visit::Happening;
use crate::app::App;
use crate::platform::tunes::tune;
use crate::platform::{Buzz, Sound, clock, screen_reader};
use crate::screens::catalog::Sticker;
use crate::screens::nature::Trick;

/// `resident.css` begins a trick after as long.
const MEAL_MILLIS: f64 = 1100.0;

/// Somebody is unwrapped, or moves in.
pub const WELCOME: Sound = tune!(Bell: (0, 250, 79) (110, 250, 84) (220, 250, 88) (330, 700, 91));
const MUNCH: Sound = tune!(Wood: (380, 90, 62) (600, 90, 60) (820, 120, 57));
const LANDING: Sound = tune!(Wood: (0, 110, 72 => 60) (170, 70, 67));

/// Says `words`, to a screen reader too.
fn tell(app: &App, words: &str) {
    app.say(words);
    screen_reader::announce(words);
}

/// What the zoo says when it opens.
pub fn greet(app: &App, plot: &Plot) {
    let residents = Vec::from_iter(plot.residents_of(plot.opening));
    let newcomer = residents.iter().find(|it| plot.newcomers.contains(&it.picture));
    let words = match newcomer {
        Some(newcomer) => {
            app.sound(Sound { recipe: newcomer.nature.call, ..WELCOME });
            t!("own-welcome")
        }
        None if residents.is_empty() => t!("own-empty"),
        None => t!("own-how"),
    };
    tell(app, &[t!("album"), words].join("\n"));
}

/// Sounds and words for what has happened. The timer holds what comes after a meal.
pub fn answer(app: &App, plot: &Plot, happening: Happening) -> Option<Timeout> {
    match happening {
        Happening::Poked(spot) => {
            let Sticker { name, nature, .. } = plot.at(spot)?;
            app.sound(nature.call.map_or(Sound::TAP, Sound::of));
            app.say(name);
            screen_reader::announce(&t!("own-picked", name = name, wish = wish(plot.at(spot)?)));
        }
        Happening::Ate(spot) => {
            let (app, nature) = (app.clone(), plot.at(spot)?.nature);
            app.sound(MUNCH);
            app.buzz(Buzz::Success);
            return Some(Timeout::new((MEAL_MILLIS * clock::tempo()) as u32, move || {
                app.sound(Sound { recipe: nature.call, ..tune_of(nature.trick) });
                tell(&app, &t!("trick" - nature.trick.word()));
            }));
        }
        Happening::Refused(spot, _) => {
            app.sound(Sound::NOPE);
            tell(app, &t!("own-refused", wish = wish(plot.at(spot)?)));
        }
        Happening::Moved(spot) => {
            app.sound(LANDING);
            app.buzz(Buzz::Light);
            let name = &plot.at(spot)?.name;
            screen_reader::announce(&t!("own-moved", name = name, place = place(spot)));
        }
        Happening::Sought(spot) => {
            let Sticker { name, how_to_win, .. } = plot.at(spot)?;
            app.sound(Sound::TAP);
            tell(app, &format!("{}\n{how_to_win}", t!("own-missing", name = name)));
        }
        Happening::Took(food) => {
            app.sound(Sound::TAP);
            tell(app, &t!("food.offer" - food.word()));
        }
        Happening::NoRoom => {
            app.sound(Sound::NOPE);
            app.toast(t!("own-no-room"));
        }
    }
    None
}

/// Where a spot is, in words.
pub fn place(spot: Spot) -> String {
    let ground = spot.ground().map(|ground| t!("ground" - ground)).unwrap_or_default();
    t!("own-place", ground = ground, number = spot.0 % Spot::IN_A_GROUND + 1)
}

fn wish(sticker: &Sticker) -> String {
    t!("food.wish" - sticker.nature.food.word())
}

fn tune_of(trick: Trick) -> Sound {
    match trick {
        Trick::Somersault => tune!(Flute: (100, 400, 67 => 84) (500, 400, 84 => 72)),
        Trick::Balloon => tune!(Flute: (0, 900, 60 => 79) (1000, 400, 91 => 60)),
        Trick::Dance => {
            tune!(Wood: (0, 150, 72) (250, 150, 76) (500, 150, 72) (750, 150, 79) (1000, 300, 84))
        }
        Trick::Leap => tune!(Flute: (150, 450, 60 => 91) (800, 350, 91 => 60)),
        Trick::Twirl => {
            tune!(Bell: (0, 200, 72) (150, 200, 76) (300, 200, 79) (450, 200, 84) (600, 500, 88))
        }
        Trick::Stretch => tune!(Flute: (0, 800, 55 => 81) (950, 200, 67 => 60)),
        Trick::Hiccup => {
            tune!(Flute: (100, 90, 72 => 86) (600, 90, 72 => 86) (1100, 120, 72 => 91))
        }
        Trick::Snooze => Sound::CALM,
        Trick::Vanish => tune!(Bell: (0, 400, 91) (120, 400, 84) (1100, 300, 84) (1220, 500, 91)),
    }
}
