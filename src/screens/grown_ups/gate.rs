//! A gate that only a reader passes: four numbers in words, to be tapped as digits. A screen reader
//! reads them out, and the narrator does not.

use yew::prelude::*;

use crate::app::use_app;
use crate::platform::{Sound, screen_reader};
use crate::widgets::Dialog;

const LENGTH: usize = 4;
/// Then it closes, so that tapping on and on leads nowhere.
const MOST_SLIPS: u8 = 3;

#[derive(Clone, PartialEq)]
struct Riddle {
    digits: Vec<u8>,
    tapped: usize,
    slips: u8,
}

impl Riddle {
    /// No digit comes twice, and they never just count up or down.
    fn new(slips: u8) -> Self {
        let mut rest = Vec::from_iter(1..=9);
        let mut draw = |_| rest.remove((js_sys::Math::random() * rest.len() as f64) as usize);
        let digits = Vec::from_iter((0..LENGTH).map(&mut draw));
        let is_in_order = digits.is_sorted() || digits.iter().rev().is_sorted();
        if is_in_order { Self::new(slips) } else { Self { digits, tapped: 0, slips } }
    }

    fn words(&self) -> String {
        Vec::from_iter(self.digits.iter().map(|digit| t!("gate-digit" - digit))).join(", ")
    }
}

/// What [`Gate`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub onpass: Callback<()>,
    pub onclose: Callback<()>,
}

/// The dialog before the grown-ups' corner.
#[component]
pub fn Gate(props: &Props) -> Html {
    let (app, riddle) = (use_app(), use_state(|| Riddle::new(0)));
    let key = |digit: u8| {
        let (riddle, onpass, onclose) =
            (riddle.clone(), props.onpass.clone(), props.onclose.clone());
        let onclick = app.on(move |app, _| {
            app.sound(Sound::TAP);
            match riddle.digits[riddle.tapped] == digit {
                true if riddle.tapped + 1 == LENGTH => onpass.emit(()),
                true => riddle.set(Riddle { tapped: riddle.tapped + 1, ..(*riddle).clone() }),
                false if riddle.slips + 1 == MOST_SLIPS => onclose.emit(()),
                false => {
                    let next = Riddle::new(riddle.slips + 1);
                    screen_reader::announce(&format!("{} {}", t!("gate.again"), next.words()));
                    riddle.set(next);
                }
            }
        });
        html! { <button type="button" class="button" data-do={format!("digit-{digit}")} {onclick}>{digit}</button> }
    };
    let dot =
        |index| html! { <span class={classes!((index < riddle.tapped).then_some("tapped"))} /> };
    html! {
        <Dialog name="gate" host="gate" title={t!("gate")} onclose={&props.onclose}>
            <div class="gate">
                <div class="gate-riddle">

                    <p>{if riddle.slips > 0 { t!("gate.again") } else { t!("gate.how") }}</p>
                    <p class="gate-words">{riddle.words()}</p>
                    <div class="gate-dots">{for (0..LENGTH).map(dot)}</div>
                </div>
                <div class="gate-keys">{for (1..=9).map(key)}</div>
            </div>
        </Dialog>
    }
}
