//! The messages that Rust source asks for with `t!`.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use zoo_wire::family::{Age, Help, Picture};
use zoo_wire::night::outing::{CREATURES, Stage, Sunrise, Twist};
use zoo_wire::night::{Colour, Friend, Gust, Mode, Shift, Spin};
use zoo_wire::own_zoo::Ground;
use zoo_wire::panic::Pen;
use zoo_wire::{
    ANIMALS, Deed, FileFault, Hue, Level, MapLength, Mission, Notice, PLACES, Seating, Side, Speed,
    Tip, Title,
};

use crate::Messages;

pub fn messages(source: &str) -> Messages {
    let mut messages = Messages::new();
    search(source.parse().expect("Rust"), &mut messages);
    messages
}

fn search(tokens: TokenStream, messages: &mut Messages) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., name, bang] if format!("{name}{bang}") == "t!") {
            note(group.stream(), messages);
        }
        search(group.stream(), messages);
    }
}

fn note(arguments: TokenStream, messages: &mut Messages) {
    let tokens: Vec<String> = arguments.into_iter().map(|token| token.to_string()).collect();
    let named = tokens.windows(3).filter(|three| three[0] == "," && three[2] == "=");
    let given: BTreeSet<String> = named.map(|three| three[1].clone()).collect();
    let id = tokens[0].trim_matches('"');
    let ids = if tokens.get(1).is_some_and(|token| token == "-") {
        let (family, attribute) = id.split_at(id.find('.').unwrap_or(id.len()));
        words(family).iter().map(|word| format!("{family}-{word}{attribute}")).collect()
    } else {
        vec![id.to_owned()]
    };
    for id in ids {
        assert_eq!(*messages.entry(id.clone()).or_insert(given.clone()), given, "{id}");
    }
}

/// Every word that can follow `family`.
fn words(family: &str) -> Vec<String> {
    fn each(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        words.into_iter().map(|word| word.to_string()).collect()
    }
    match family {
        "age" => each(Age::ALL),
        "aid-sunrise" => each(Sunrise::ALL),
        "animal" => each(ANIMALS),
        "books-gust" => each(Gust::ALL),
        "books-tiles" | "mode" | "setup-mode" => each(Mode::ALL),
        "books-why-night" => each(zoo_wire::night::companion::Objection::ALL),
        "books-why-panic" => each(zoo_wire::panic::companion::Objection::ALL),
        "bot" | "level" => each(Level::ALL),
        "cheer" => each(0..3),
        "creature" => [each(Mission::ALL), each(CREATURES)].concat(),
        "drink" => each(["fizz", "fur"]),
        "face" => each(Picture::ALL),
        "file" => each(FileFault::ALL),
        "food" => each(["leaves", "banana", "fish", "sausage", "cake"]),
        "friend" | "friend-comes" | "friend-needs-more" => each(Friend::ALL),
        "gate-digit" => each(1..=9),
        "ground" => each(Ground::ALL),
        "help" => each(Help::ALL),
        "hint" => each(zoo_wire::any::Hint::ALL),
        "length" => each(MapLength::ALL),
        "moved" => each(["roc", "dragon", "owl", "beast-swap", "beast-run", "wanderer"]),
        "news" => each(Stage::ALL),
        "notice" => each(Notice::ALL),
        "pen" => each(Pen::ALL),
        "player-hue" => each(Hue::ALL),
        "player-side" => each(Side::ALL),
        "praise" => each(Deed::ALL.into_iter().filter(|&deed| deed != Deed::Company)),
        "seating" => each(Seating::ALL),
        "settings-speed" => each(Speed::ALL),
        "next-level" | "setup-first" | "title" => each(Title::ALL),
        "shift" => each(Shift::ALL),
        "sought" => each(PLACES),
        "spin" => each(Spin::ALL),
        "tile" => [each(PLACES), each(["small-roc", "big-roc", "storm", "beast"])].concat(),
        "tip" => each(Tip::ALL),
        "twist" => each(Twist::ALL),
        "treasure" => each(Colour::ALL),
        "trick" => {
            each("somersault balloon dance leap twirl stretch hiccup snooze vanish".split(' '))
        }
        _ => panic!("list the words of the family {family:?} here"),
    }
}
