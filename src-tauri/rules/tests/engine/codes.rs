//! Deal codes. The pinned values are a promise to every family that has written a code down.

use std::collections::BTreeSet;

use zoo_rules::code::{BadCode, Code, Pack};
use zoo_rules::night::{Components, ComponentsData, Mode};
use zoo_rules::panic::{self, Zoo};

use crate::samples::lots;

const COOP: Pack = Pack::Night(Mode::Coop);

fn samples() -> impl Iterator<Item = Code> {
    let mut rng = lots(0);
    Pack::ALL.into_iter().cycle().take(300).map(move |pack| Code::random(pack, &mut rng))
}

#[test]
fn a_code_deals_the_same_tiles_in_every_release() {
    let code: Code = "427 182 811".parse().unwrap();
    let components = Components::new(ComponentsData::standard()).unwrap();
    let mut tiles = Mode::Coop.tiles(&components);
    code.shuffle(&mut tiles);
    assert_eq!(code.pack(), COOP);
    assert_eq!(
        tiles.map(|tile| components.name(tile)).join(" "),
        "elephant-house palm-house small-roc storm lookout fountain playground lake big-rock \
         snack-bar storm aquarium aviary carousel big-roc gate"
    );
}

#[test]
fn a_code_deals_the_same_cards_in_every_release() {
    let code: Code = "531 415 928".parse().unwrap();
    let zoo = panic::Components::new(Zoo::Full.plan().components).unwrap();
    let mut cards: Vec<&str> = zoo.animals().map(|animal| zoo.name(animal)).collect();
    code.shuffle(&mut cards);
    assert_eq!(code.pack(), Pack::Panic(Zoo::Full));
    assert_eq!(
        cards.join(" "),
        "turtle crocodile flamingo koala snake tiger rhino seal gorilla parrot zebra camel \
         sloth kangaroo giraffe hippo polar-bear panda monkey lion penguin elephant"
    );
}

#[test]
fn tonights_codes_are_the_same_in_every_release() {
    let codes = Pack::ALL.map(|pack| Code::of_the_day(pack, 2027, 3, 14).to_string());
    assert_eq!(
        codes,
        ["103 454 917", "203 454 918", "303 454 916", "403 454 910", "503 454 919", "603 454 915"]
    );
}

#[test]
fn no_two_days_of_a_century_share_a_code() {
    let days = (2000..2100).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).map(move |day| (year, month, day)))
    });
    let code = |(year, month, day)| Code::of_the_day(COOP, year, month, day).to_string();
    assert_eq!(days.clone().map(code).collect::<BTreeSet<_>>().len(), days.count());
}

#[test]
fn spaces_dashes_and_look_alike_letters_are_forgiven() {
    for code in samples() {
        let text = code.to_string();
        for typed in [
            text.clone(),
            text.replace(' ', ""),
            format!(" {}\n", text.replace(' ', " - ")),
            text.replace(' ', "\u{a0}").replace('0', "O").replace('1', "I"),
            text.replace(' ', "–").replace('0', "o").replace('1', "l"),
        ] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
    }
}

#[test]
fn every_wrong_digit_and_every_swap_of_neighbours_is_noticed() {
    for code in samples() {
        let digits = code.to_string().replace(' ', "").into_bytes();
        let mut slips = Vec::new();
        for at in 0..digits.len() {
            slips.extend(
                (b'0'..=b'9').map(|digit| [&digits[..at], &[digit], &digits[at + 1..]].concat()),
            );
            let mut swapped = digits.clone();
            swapped.swap(at, at.saturating_sub(1));
            slips.push(swapped);
        }
        for slip in slips.into_iter().filter(|slip| *slip != digits) {
            assert_eq!(String::from_utf8(slip).unwrap().parse::<Code>(), Err(BadCode::Mistyped));
        }
    }
}

#[test]
fn other_text_is_refused_with_its_cause() {
    assert_eq!("".parse::<Code>(), Err(BadCode::WrongLength(0)));
    assert_eq!("9".repeat(40).parse::<Code>(), Err(BadCode::WrongLength(40)));
    assert_eq!("123 456 78ő".parse::<Code>(), Err(BadCode::NotADigit('ő')));
    assert_eq!("000 000 000".parse::<Code>(), Err(BadCode::UnknownPack));
}
