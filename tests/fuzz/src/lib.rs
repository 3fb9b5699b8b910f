//! What `scripts/fuzz` runs. Each target takes any bytes, and panics if a reader breaks a promise.

mod backups;
mod codes;
mod device;
mod game;
mod intake;
mod mutation;
#[path = "../../support/offers.rs"]
mod offers;
mod pasted;
mod records;
mod samples;

pub use mutation::mutate;

/// One reader under test.
pub struct Target {
    pub name: &'static str,
    /// Inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Says whether the input was accepted.
    pub check: fn(&[u8]) -> bool,
}

pub const TARGETS: [Target; 4] = [
    Target { name: "records", seeds: records::seeds, check: records::check },
    Target { name: "backups", seeds: backups::seeds, check: backups::check },
    Target { name: "pasted", seeds: pasted::seeds, check: pasted::check },
    Target { name: "codes", seeds: codes::seeds, check: codes::check },
];

/// A fuzzer whose seeds were refused would never get past the first check.
#[test]
fn every_target_accepts_its_seeds_and_refuses_nonsense() {
    for Target { name, seeds, check } in TARGETS {
        let seeds = seeds();
        assert!(seeds.len() >= 8, "{name}");
        for seed in seeds {
            assert!(check(&seed), "{name}: {}", String::from_utf8_lossy(&seed));
        }
        assert!(!check(b"nonsense"), "{name}");
    }
}
