//! Files as Notepad, mail and chats leave them.

use std::io;

use serde_json::{Value, json};
use zoo_rules::read::{self, MAX_DEPTH, MAX_GAME_BYTES, ReadError};

fn sample() -> Value {
    json!({ "name": "Zoë\u{a0}🦊 <b> \"[\\", "record": {
        "game": "panic-companion", "seats": 2, "first": 0, "own_die": true, "actions": ["roll 3"],
    }})
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Value, ReadError> {
    read::json(bytes.as_ref(), MAX_GAME_BYTES)
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let of = |text: String| {
        let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        [wide(u16::to_le_bytes), wide(u16::to_be_bytes), text.clone().into_bytes()]
    };
    [text.to_owned(), format!("\u{feff}{text}")].into_iter().flat_map(of).collect()
}

#[test]
fn every_encoding_and_odd_space_reads_the_same() {
    let pretty = format!("{:#}", sample());
    let odd = pretty.replace('\n', "\r\n\r\n\u{200b}").replace("  ", "\u{a0}\u{202f}");
    let fenced = format!("```json\n{pretty}\n```\n");
    for text in [&pretty, &odd, &fenced, &read::encode(&pretty)] {
        for bytes in encodings(text) {
            assert_eq!(read(bytes).unwrap(), sample());
        }
    }
}

#[test]
fn the_encoded_form_survives_wrapping_quoting_and_chatter() {
    let encoded = read::encode(&sample().to_string());
    assert!(!encoded.contains("panic"));
    let wrapped = encoded.as_bytes().chunks(7).collect::<Vec<_>>().join(&b"\r\n> "[..]);
    let message = [b"[20:15] Zo\xeb: \"our game ", &wrapped[..], encoded.as_bytes(), b"Bye!"];
    assert_eq!(read(message.concat()).unwrap(), sample());
}

#[test]
fn two_different_games_in_one_message_are_refused() {
    let error = read(read::encode("{}") + &read::encode("[]")).unwrap_err();
    assert!(error.to_string().contains("more than one game"));
}

#[test]
fn a_cut_is_noticed_wherever_it_is() {
    let encoded = read::encode(&sample().to_string());
    for text in [&sample().to_string(), encoded.trim_end()] {
        for bytes in encodings(text) {
            for length in 4..bytes.len() {
                assert!(matches!(read(&bytes[..length]), Err(ReadError::Cut)), "{length}");
            }
        }
    }
    for gone in encoded.lines() {
        assert!(matches!(read(encoded.replace(gone, "")), Err(ReadError::Cut)));
    }
}

#[test]
fn each_refusal_has_its_own_cause() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(read(nested(MAX_DEPTH)).is_ok());
    assert!(matches!(read(nested(MAX_DEPTH + 1)), Err(ReadError::TooDeep)));
    assert!(matches!(read(read::encode(&nested(100_000))), Err(ReadError::TooDeep)));
    assert!(matches!(read(""), Err(ReadError::Empty)));
    assert!(matches!(read("\u{feff} \r\n\u{a0}"), Err(ReadError::Empty)));
    assert!(matches!(read("Dear all"), Err(ReadError::NotAGame(_))));
    assert!(matches!(read(b"{\"name\": \"Zo\xeb\"}"), Err(ReadError::NotAGame(_))));
    assert!(matches!(read::record(&b"[1]"[..]), Err(ReadError::NotAGame(_))));
}

#[test]
fn an_endless_file_is_refused() {
    assert!(matches!(read::record(io::repeat(b' ')), Err(ReadError::TooLarge { .. })));
}

#[test]
fn a_record_is_found_bare_or_wrapped() {
    let expected = serde_json::from_value(sample()["record"].clone()).unwrap();
    for value in [&sample(), &sample()["record"]] {
        assert_eq!(read::record(value.to_string().as_bytes()).unwrap(), expected);
    }
}

#[test]
fn a_wrong_or_missing_field_is_named() {
    for field in ["game", "seats", "first", "own_die", "actions"] {
        let (mut wrong, mut missing) = (sample(), sample());
        wrong["record"][field] = json!(-1.5);
        missing["record"].as_object_mut().unwrap().remove(field);
        for value in [wrong, missing] {
            let message = read::record_in(&value).unwrap_err().to_string();
            assert!(message.contains(&format!("`{field}`")), "{message}");
        }
    }
}
