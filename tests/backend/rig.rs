//! One copy of the app, on a device that the test controls.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;
use zoo_after_dark_lib::Step;
use zoo_wire::calls::{self, Call};
use zoo_wire::family::{Family, Person, Picture, Profile, Traits, Who};
use zoo_wire::night::Mode;
use zoo_wire::{
    Act, Fault, GameId, GamePlan, Imported, Intake, Opened, Plan, Reply, Revision, Shelf, Title,
    View, Welcome,
};

use crate::device::{Device, Shared};
use crate::{play, support};

pub const NOON: u64 = 1_800_000_000;

pub struct Rig {
    window: support::Window,
    device: Arc<Mutex<Device>>,
    rng: Mutex<StdRng>,
    temporary: Option<TempDir>,
}

impl Rig {
    pub fn new() -> Self {
        Self::in_temporary_folder(Self::in_folder)
    }

    /// Its deals, ids and dice follow from the clock alone. It cannot be given `on_step`.
    pub fn seeded() -> Self {
        Self::in_temporary_folder(|folder| {
            Self::launched(folder, |device| {
                support::open(zoo_after_dark_lib::app_on(tauri::test::mock_builder(), |_| device)).1
            })
        })
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self::launched(folder, |device| support::launch(device).1)
    }

    fn in_temporary_folder(launch: impl FnOnce(&Path) -> Self) -> Self {
        let folder = TempDir::new().unwrap();
        let mut rig = launch(folder.path());
        rig.temporary = Some(folder);
        rig
    }

    fn launched(folder: &Path, launch: impl FnOnce(Shared) -> support::Window) -> Self {
        let device = Device { folder: folder.into(), now: NOON, ..Device::default() };
        let device = Arc::new(Mutex::new(device));
        let window = launch(Shared(device.clone()));
        Self { window, device, rng: Mutex::new(StdRng::seed_from_u64(1)), temporary: None }
    }

    /// A new copy, on the files that a kill would leave now. It reads none before its first command.
    pub fn restarted(&self) -> Self {
        let rig = Self::new();
        self.files().iter().for_each(|(name, bytes)| rig.write(name, bytes));
        rig
    }

    pub fn device(&self) -> MutexGuard<'_, Device> {
        self.device.lock().unwrap()
    }

    pub fn on_step(&self, trouble: impl FnMut(Step, &Path) -> io::Result<()> + Send + 'static) {
        self.device().trouble = Some(Box::new(trouble));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.device().folder.join("saves").join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.path(""))
    }

    pub fn invoke(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        support::invoke(&self.window, command, arguments)
    }

    fn typed<T: DeserializeOwned>(&self, command: &str, arguments: Value) -> Result<T, Fault> {
        self.invoke(command, arguments)
            .map(|answer| serde_json::from_value(answer).expect("the wire's type"))
            .map_err(|error| serde_json::from_value(error).expect("a typed error"))
    }

    pub fn call<C: Call>(&self, call: C) -> Result<C::Answer, Fault> {
        self.typed(C::NAME, json!(call))
    }

    pub fn act(&self, act: Act, revision: Revision) -> Result<Reply, Fault> {
        let (command, arguments) = play::command(act, revision);
        self.typed(&command, arguments)
    }

    pub fn welcome(&self) -> Welcome {
        self.call(calls::GetWelcome {}).unwrap()
    }

    pub fn shelf(&self) -> Shelf {
        self.call(calls::GetShelf { skip: 0, take: u32::MAX, deleted: false }).unwrap()
    }

    pub fn start(&self, plan: Plan) -> Opened {
        self.call(calls::NewGame { plan }).unwrap()
    }

    pub fn open(&self, id: &GameId) -> Opened {
        self.call(calls::ContinueGame { id: id.clone() }).unwrap()
    }

    pub fn view(&self) -> View {
        self.welcome().opened.expect("a game on the table").view
    }

    pub fn choose(&self, view: &View) -> Option<Act> {
        play::choose(view, &mut *self.rng.lock().unwrap())
    }

    /// Makes one act in the game on the table.
    pub fn step(&self) -> Reply {
        let view = self.view();
        self.act(self.choose(&view).expect("something to do"), view.revision).unwrap()
    }

    /// Makes `acts` acts, or fewer if the game ends.
    pub fn play(&self, acts: usize) -> View {
        let mut view = self.view();
        for _ in 0..acts {
            let Some(act) = self.choose(&view) else { break };
            view = self.act(act, view.revision).unwrap().view;
        }
        view
    }

    /// Starts a race and plays into its second turn.
    pub fn begun_game(&self) -> GameId {
        let id = self.start(play::plan(Title::Night, Mode::Pro)).sitting.id;
        self.play(6);
        id
    }

    /// Plays a whole game of Zoo Panic, which earns stickers.
    pub fn finished_game(&self) -> GameId {
        let id = self.start(play::plan(Title::Panic, Mode::Pro)).sitting.id;
        assert!(self.play(5000).ending.is_some());
        id
    }

    pub fn family(&self) -> Family {
        self.call(calls::GetFamily {}).unwrap()
    }

    /// The one profile with this name.
    pub fn profile(&self, name: &str) -> Profile {
        let mut named = self.family().profiles.into_iter().filter(|it| it.traits.name == name);
        named.next().filter(|_| named.next().is_none()).unwrap_or_else(|| panic!("one {name}"))
    }

    pub fn add_profile(&self, name: &str, picture: Picture) -> Profile {
        let traits = Traits { name: name.into(), ..Traits::new(picture) };
        self.call(calls::SaveProfile { id: None, traits }).unwrap();
        self.profile(name)
    }

    /// Starts `plan` with these profiles in its first seats, and guests in the others.
    pub fn seat(&self, mut plan: Plan, profiles: &[&Profile]) -> Result<Opened, Fault> {
        let guest =
            |player: &zoo_wire::Player| Person { picture: player.face.picture(), who: Who::Guest };
        let mut people = Vec::from_iter(plan.players.iter().map(guest));
        for (seat, Profile { id, traits, .. }) in profiles.iter().enumerate() {
            people[seat] = Person { picture: traits.picture, who: Who::Profile(id.clone()) };
            plan.players[seat].name.clone_from(&traits.name);
        }
        Ok(self.call(calls::StartGame { plan: with_people(plan, &people) })?.try_into()?)
    }

    /// Plays a night until it is won, with computer players in the seats that are left.
    pub fn won_night(&self, night: u8, profiles: &[&Profile]) -> GameId {
        let plan = night_with_help(night, profiles.len());
        let win = |_| {
            let id = self.seat(plan.clone(), profiles).unwrap().sitting.id;
            (self.play(1000).ending.unwrap().stars > Some(0)).then_some(id)
        };
        (0..100).find_map(win).expect("a win")
    }

    /// With the files that release 1 wrote.
    pub fn of_release_1() -> Self {
        let rig = Self::new();
        let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/saves");
        files_in(&saves).iter().for_each(|(name, bytes)| rig.write(name, bytes));
        rig
    }

    /// All that its screens are drawn from.
    pub fn looks(&self) -> Value {
        let page = |deleted| {
            self.call(calls::GetSavedGames { skip: 0, take: u32::MAX, deleted }).unwrap().games
        };
        let Welcome { settings, remembered, resume, .. } = self.welcome();
        let family = Family { at_table: Vec::new(), ..self.family() };
        json!([settings, remembered, resume, family, page(false), page(true)])
    }

    pub fn take_in(&self, bytes: impl Into<Vec<u8>>) -> Result<Intake, Fault> {
        self.device().to_import = Some(Box::new(io::Cursor::new(bytes.into())));
        self.call(calls::OpenFile {}).map(Option::unwrap)
    }

    pub fn export(&self, id: Option<&GameId>) -> String {
        assert_eq!(self.call(calls::ExportFile { id: id.cloned() }), Ok(true));
        self.device().exported.clone()
    }

    pub fn import(&self, bytes: impl Into<Vec<u8>>) -> Result<Imported, Fault> {
        self.device().to_import = Some(Box::new(io::Cursor::new(bytes.into())));
        self.call(calls::ImportFile {}).map(Option::unwrap)
    }
}

impl Drop for Rig {
    /// The mock runtime never lets go of an app, which must not write to a folder that is gone.
    fn drop(&mut self) {
        self.on_step(|_, _| Err(io::ErrorKind::ReadOnlyFilesystem.into()));
    }
}

/// `plan` in today's shape, with these people in its seats.
pub fn with_people(plan: Plan, people: &[Person]) -> GamePlan {
    let mut plan = GamePlan::from(plan);
    Person::seat(people, &mut plan.players);
    plan
}

/// A night of the campaign, for `people` and as many strong computer players as fit.
pub fn night_with_help(night: u8, people: usize) -> Plan {
    let mut plan = Plan { night: Some(night), ..play::plan(Title::Night, Mode::Coop) };
    let player = |seat: usize| zoo_wire::Player {
        hue: zoo_wire::Hue::ALL[seat],
        face: zoo_wire::Face::ALL[seat],
        side: zoo_wire::Side::ALL[seat],
        bot: (seat >= people).then_some(zoo_wire::Level::Hard),
        ..plan.players[0].clone()
    };
    plan.players = (0..4).map(player).collect();
    plan
}

pub fn files_in(saves: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for folder in ["", "games/"] {
        for file in fs::read_dir(saves.join(folder)).into_iter().flatten().flatten() {
            if file.file_type().is_ok_and(|kind| kind.is_file())
                && let Ok(bytes) = fs::read(file.path())
            {
                files.insert(format!("{folder}{}", file.file_name().display()), bytes);
            }
        }
    }
    files
}

pub fn game_file(id: &GameId) -> String {
    format!("games/{}.json", id.0)
}

/// A view without its revision, which differs from run to run.
pub fn moment(view: &View) -> View {
    View { revision: Revision(0), ..view.clone() }
}

pub fn decoded(text: &str) -> Value {
    zoo_rules::read::json(text.as_bytes(), usize::MAX).unwrap()
}
