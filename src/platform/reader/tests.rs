use std::collections::BTreeMap;
use std::fmt::Debug;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zoo_wire::{Fault, Title};

use super::*;

fn plain(json: Value) -> Plain {
    match json {
        Value::Null => Plain::Null,
        Value::Bool(flag) => Plain::Flag(flag),
        Value::Number(number) => Plain::Number(number.as_f64().unwrap()),
        Value::String(text) => Plain::Text(text),
        Value::Array(items) => Plain::List(items.into_iter().map(plain).collect()),
        Value::Object(entries) => Plain::Record(
            entries.into_iter().map(|(key, value)| (Plain::Text(key), plain(value))).collect(),
        ),
    }
}

/// `value` as the page would get it, which must be as it was sent.
pub fn delivered<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> T {
    let read = T::deserialize(&plain(serde_json::to_value(&value).unwrap())).unwrap();
    assert_eq!(read, value);
    read
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Shape {
    Unit,
    One(i8),
    Two(u8, f64),
    Named {
        needed: u64,
        maybe: Option<bool>,
        #[serde(skip)]
        skipped: u8,
        #[serde(default)]
        defaulted: Vec<String>,
        by_title: BTreeMap<Title, [u8; 2]>,
    },
}

#[test]
fn it_accepts_and_refuses_what_serde_json_does() {
    let named = |more: Value| {
        let mut fields =
            json!({ "needed": 1_u64 << 40, "by_title": { Title::ALL[1].word(): [1, 2] } });
        fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        json!({ "named": fields })
    };
    let accepted = [
        json!("unit"),
        json!({ "one": -3 }),
        json!({ "two": [255, 0.5] }),
        json!({ "two": [0, 2] }),
        named(json!({})),
        named(json!({ "maybe": true, "defaulted": ["ő"], "skipped": 9, "later": {} })),
    ];
    let refused = [
        json!("other"),
        json!("one"),
        json!(0),
        json!({ "one": 128 }),
        json!({ "one": 1.5 }),
        json!({ "one": 1, "unit": null }),
        json!({ "two": [1] }),
        json!({ "named": { "by_title": {} } }),
        named(json!({ "needed": -1 })),
        named(json!({ "maybe": 1 })),
        named(json!({ "defaulted": null })),
        named(json!({ "by_title": { "chess": [1, 2] } })),
    ];
    for (cases, is_read) in [(&accepted[..], true), (&refused[..], false)] {
        for json in cases {
            let ours = Shape::deserialize(&plain(json.clone())).ok();
            assert_eq!(ours.is_some(), is_read, "{json}");
            assert_eq!(ours, Shape::deserialize(json).ok(), "{json}");
        }
    }
}

#[test]
fn answers_without_a_game_arrive_as_they_were_sent() {
    delivered(());
    delivered(Fault::Stale);
    delivered(zoo_wire::Settings::default());
    delivered(zoo_wire::family::Family::default());
}
