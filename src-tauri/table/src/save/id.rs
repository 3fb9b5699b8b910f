//! The ids of games.

use rand::Rng;
use serde::Serialize;
use zoo_wire::GameId;

const LONGEST: usize = 64;

pub(crate) fn random(rng: &mut impl Rng) -> GameId {
    GameId(format!("{:016x}", rng.next_u64()))
}

/// The same for the same `source`, on every device and in every release: FNV-1a of its JSON.
pub(crate) fn derived(source: &impl Serialize) -> GameId {
    let bytes = serde_json::to_vec(source).unwrap_or_default();
    let hash = bytes.into_iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    GameId(format!("{hash:016x}"))
}

/// Whether `id` can be a file's name on every system.
pub(crate) fn is_safe(GameId(id): &GameId) -> bool {
    let names_a_windows_device = matches!(
        id.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    (1..=LONGEST).contains(&id.len())
        && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        && !names_a_windows_device
}
