//! A message with games in it. The input is a byte whose bits choose what happens to the text on
//! its way, and then the text.

use zoo_core::Transfer;
use zoo_rules::read;
use zoo_wire::calls::OpenClipboard;

use crate::device::{Device, Files};
use crate::intake::{self, LIVED_IN};
use crate::samples;

/// The text is put into the envelope, with the right checksum.
const ENCODED: u8 = 1;
const QUOTED: u8 = 2;
/// It is saved as a UTF-16 file, and opened.
const NOTEPAD: u8 = 4;
const TO_A_FAMILY: u8 = 8;
/// It is opened as a file, whatever its bytes are.
const AS_A_FILE: u8 = 16;

pub fn seeds() -> Vec<Vec<u8>> {
    let games = Vec::from_iter(samples::saved_games().iter().map(ToString::to_string));
    let ways = [0, ENCODED, ENCODED | QUOTED, NOTEPAD, ENCODED | NOTEPAD, AS_A_FILE];
    let ways = ways.into_iter().flat_map(|way| [way, way | TO_A_FAMILY]).cycle();
    let [one, other] = [&games[0], &games[games.len() - 1]];
    let device = Device::with(LIVED_IN.clone());
    zoo_wire::calls::BackUp { anyway: false }.transfer(&device).expect("a backup");
    let messages = [
        (0, String::from_utf8(device.tray.swap(Vec::new())).expect("text")),
        (QUOTED, format!("Hello!\n{}and\u{a0}{}Bye", read::encode(one), read::encode(other))),
        (TO_A_FAMILY, format!("```json\n{one}\u{2003}\n{other}\n```")),
    ];
    let seed = |(way, text): (u8, String)| [&[way], text.as_bytes()].concat();
    ways.zip(games.clone()).chain(messages).map(seed).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((way, bytes)) = input.split_first() else { return false };
    let is = |bit| way & bit != 0;
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    if is(ENCODED) {
        text = read::encode(&text);
    }
    if is(QUOTED) {
        text = text.lines().flat_map(|line| ["> ", line, "\r\n"]).collect();
    }
    let utf16 = || [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    let take_in = |device: &Device| match () {
        () if is(AS_A_FILE) => intake::open_file(device, bytes),
        () if is(NOTEPAD) => intake::open_file(device, &Vec::from_iter(utf16())),
        () => {
            device.tray.swap(text.clone().into());
            OpenClipboard {}.transfer(device)
        }
    };
    let files = if is(TO_A_FAMILY) { LIVED_IN.clone() } else { Files::new() };
    intake::offer(files, take_in).inspect(intake::use_all_of).is_some()
}
