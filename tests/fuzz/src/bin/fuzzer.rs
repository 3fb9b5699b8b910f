//! Hands the target that `ZOO_FUZZ` names to libFuzzer, and writes its seeds to `ZOO_FUZZ_SEEDS`.
#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use zoo_fuzz::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = env::var("ZOO_FUZZ").unwrap_or_default();
    TARGETS.into_iter().find(|target| target.name == name).unwrap_or_else(|| {
        eprintln!("No target {name:?}: try {}", TARGETS.map(|target| target.name).join(", "));
        std::process::exit(2)
    })
});

fn sow() {
    let Some(folder) = env::var_os("ZOO_FUZZ_SEEDS") else { return };
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).expect("a folder");
    }
}

fuzz_target!(init: sow(), |input: &[u8]| {
    (TARGET.check)(input);
});

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    let mutate_bytes = |bytes: &mut Vec<u8>| {
        let size = bytes.len();
        bytes.resize(size + 32, 0);
        let size = fuzzer_mutate(bytes, size, size + 32);
        bytes.truncate(size);
    };
    match zoo_fuzz::mutate(&buffer[..size], seed, &mutate_bytes) {
        Some(mutant) if mutant.len() <= most => {
            buffer[..mutant.len()].copy_from_slice(&mutant);
            mutant.len()
        }
        _ => fuzzer_mutate(buffer, size, most),
    }
});
