//! Measures what 1,000 saved games cost against 10, through the real commands. Prints JSON.
//!
//! The two shelves take turns, so that both meet the same load on the machine, and each figure is
//! a median. The start is the backend's share: from building the app to the answer to `welcome`.

#[path = "../support/play.rs"]
mod play;
#[path = "../support/mod.rs"]
mod support;

use std::error::Error;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{array, fs};

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use zoo_after_dark_lib::Host;
use zoo_wire::night::Mode;
use zoo_wire::{Act, Opened, Reply, Revision, Shelf, Title, View, Welcome};

const SIZES: [u32; 2] = [10, 1000];
/// Half of the smaller shelf, so that every page is full.
const PAGE: u32 = 5;
const STARTS: usize = 101;
const ACTS_A_START: usize = 10;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Folder(PathBuf);

impl Host for Folder {
    fn now(&self) -> u64 {
        1_800_000_000
    }

    fn folder(&self) -> io::Result<PathBuf> {
        Ok(self.0.clone())
    }

    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        Ok(None)
    }

    fn export(&self, _: &str, _: &str) -> io::Result<bool> {
        Ok(false)
    }

    fn copy(&self, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn paste(&self) -> String {
        String::new()
    }
}

struct App(support::Window);

impl App {
    fn start(folder: &Path) -> Self {
        // The mock runtime never lets go of the last app, nor that app of its lock.
        let _ = fs::remove_file(folder.join("saves/lock"));
        Self(support::launch(Folder(folder.into())).1)
    }

    fn ask<T: DeserializeOwned>(&self, command: &str, arguments: Value) -> Outcome<T> {
        let answer = support::invoke(&self.0, command, arguments);
        Ok(serde_json::from_value(answer.map_err(|error| format!("{command}: {error}"))?)?)
    }

    fn act(&self, act: Act, revision: Revision) -> Outcome<View> {
        let (command, arguments) = play::command(act, revision);
        Ok(self.ask::<Reply>(&command, arguments)?.view)
    }

    fn play(&self, title: Title, acts: usize) -> Outcome<String> {
        let opened: Opened =
            self.ask("new_game", json!({ "plan": play::plan(title, Mode::Pro) }))?;
        let mut view = opened.view;
        for _ in 0..acts {
            let Some(act) = play::choose(&view, &mut rand::rng()) else { break };
            view = self.act(act, view.revision)?;
        }
        Ok(opened.sitting.id.0)
    }
}

/// Fills each folder with copies of two real games, under other ids.
fn stock(folders: &[PathBuf; 2], source: &Path) -> Outcome {
    let app = App::start(source);
    let ids = [app.play(Title::Panic, 1000)?, app.play(Title::Night, 40)?];
    let read = |name: &str| fs::read_to_string(source.join("saves").join(name));
    for (folder, size) in folders.iter().zip(SIZES) {
        fs::create_dir_all(folder.join("saves/games"))?;
        let files = (0..size).map(|n| (format!("games/{}.json", ids[n as usize % 2]), n));
        // A file under another name is another game, so only the last one keeps its own.
        for (name, n) in files.chain([("settings.json".into(), 1), ("progress.json".into(), 1)]) {
            let copy = if n == 1 { name.clone() } else { format!("games/game-{n}.json") };
            for suffix in ["", ".bak"] {
                fs::write(folder.join("saves").join(copy.clone() + suffix), read(&name)?)?;
            }
        }
    }
    Ok(())
}

#[derive(Default)]
struct Times {
    start: Vec<f64>,
    action: Vec<f64>,
    first_page: Vec<f64>,
    next_page: Vec<f64>,
}

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    times.push(began.elapsed().as_secs_f64() * 1000.0);
    result
}

fn visit(folder: &Path, size: u32, times: &mut Times) -> Outcome {
    let (app, welcome) = timed(&mut times.start, || {
        let app = App::start(folder);
        let welcome = app.ask::<Welcome>("welcome", json!({}));
        (app, welcome)
    });
    let id = welcome?.resume.ok_or("there is no game to continue")?.id;
    let file = folder.join(format!("saves/games/{}.json", id.0));
    let before = fs::read(&file)?;
    let mut view = app.ask::<Opened>("continue_game", json!({ "id": id }))?.view;
    // Both shelves get the same actions.
    let mut rng = StdRng::seed_from_u64(times.start.len() as u64);
    for _ in 0..ACTS_A_START {
        let Some(act) = play::choose(&view, &mut rng) else { break };
        view = timed(&mut times.action, || app.act(act, view.revision))?;
    }
    // Nobody gets from a game to the shelf within a tick of the file system's clock.
    std::thread::sleep(std::time::Duration::from_millis(60));
    for (skip, times) in [(0, &mut times.first_page), (size / 2, &mut times.next_page)] {
        let page = json!({ "skip": skip, "take": PAGE, "deleted": false });
        let shelf: Shelf = timed(times, || app.ask("shelf", page))?;
        assert_eq!((shelf.total, shelf.notices), (size, vec![]));
    }
    Ok(fs::write(file, before)?)
}

fn compared(times: &[Times; 2], of: fn(&Times) -> &Vec<f64>) -> Value {
    let [few, many] = times.each_ref().map(|times| {
        let mut sorted = of(times).clone();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2]
    });
    let round = |value: f64| (value * 1000.0).round() / 1000.0;
    json!({ "ms_with_10": round(few), "ms_with_1000": round(many), "ratio": round(many / few) })
}

fn main() -> Outcome {
    let home = tempfile::tempdir()?;
    let folders = SIZES.map(|size| home.path().join(size.to_string()));
    stock(&folders, &home.path().join("source"))?;
    let mut times: [Times; 2] = array::from_fn(|_| Times::default());
    for round in 0..STARTS {
        for which in [round % 2, 1 - round % 2] {
            visit(&folders[which], SIZES[which], &mut times[which])?;
        }
    }
    let figures = json!({
        "optimised": !cfg!(debug_assertions),
        "start_to_continue": compared(&times, |times| &times.start),
        "action": compared(&times, |times| &times.action),
        "shelf_first_page": compared(&times, |times| &times.first_page),
        "shelf_next_page": compared(&times, |times| &times.next_page),
    });
    println!("{figures}");
    Ok(())
}
