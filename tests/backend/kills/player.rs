//! The process that is killed. It plays, changes the settings and renames a profile, and prints
//! where things stand as soon as each answer has come.

use std::env;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_json::json;
use zoo_wire::any::{Act, Choices, View};
use zoo_wire::calls::{ChangeSettings, OpenGame, SaveProfile};
use zoo_wire::family::{Picture, Profile, Traits};
use zoo_wire::night::{Mode, companion as night};
use zoo_wire::panic::{Zoo, companion as panic};
use zoo_wire::{Aid, Fault, GameId, GamePlan, Seat, Seating, Settings, Title};

use crate::offers::offered;
use crate::quests::{helped, morning, night, plan_for, sensible, together};
use crate::rig::Rig;

const FOLDER: &str = "ZOO_TEST_PLAYER_FOLDER";
const ORDERS: &str = "ZOO_TEST_PLAYER_ORDERS";
const ACKNOWLEDGED: &str = "acknowledged ";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Kind {
    JourneyNight,
    Race(Title),
    Together,
    Companion(Title),
}

impl Kind {
    /// Each has a kind of record to itself.
    pub const ALL: [Self; 6] = [
        Self::JourneyNight,
        Self::Race(Title::Panic),
        Self::Companion(Title::Night),
        Self::Together,
        Self::Race(Title::Night),
        Self::Companion(Title::Panic),
    ];

    fn plan(self, rig: &Rig) -> GamePlan {
        let people = [&rig.profile("Anna"), &rig.profile("Ben")];
        let mut plan = match self {
            Self::JourneyNight => {
                let won =
                    rig.journey(&people).nights.into_iter().take_while(|it| it.standing.stars > 0);
                helped(night(won.count() as u8 + 1, &people), Aid::FOR_A_LITTLE_ONE)
            }
            Self::Together if rand::random() => morning(1, &people),
            Self::Together => together(Zoo::Small, &people),
            Self::Race(title) => plan_for(title, &people),
            Self::Companion(title) => {
                GamePlan { seating: Seating::Companion, ..plan_for(title, &people) }
            }
        };
        plan.options.night.mode = *Mode::ALL.choose(&mut rand::rng()).unwrap();
        plan
    }
}

/// All that the app has answered for.
#[derive(Serialize, Deserialize)]
pub struct Acknowledged {
    pub id: GameId,
    pub view: View,
    pub household: Household,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Household {
    /// These two count the changes to the settings and to the last profile.
    pub language: u32,
    pub name: u32,
    pub profiles: Vec<Profile>,
}

impl Household {
    pub fn of(rig: &Rig) -> Self {
        let (welcome, profiles) = (rig.welcome(), rig.family().profiles);
        assert_eq!(welcome.notices, []);
        let language = welcome.settings.language.map_or(0, |count| count.parse().unwrap());
        Self { language, name: profiles.last().unwrap().traits.name.parse().unwrap(), profiles }
    }

    fn change_language(&mut self, rig: &Rig) {
        self.language += 1;
        let settings =
            Settings { language: Some(self.language.to_string()), ..Settings::default() };
        assert_eq!(rig.call(ChangeSettings { settings }), Ok(Vec::new()));
    }

    fn change_name(&mut self, rig: &Rig) {
        self.name += 1;
        let Profile { id, traits, .. } = self.profiles.last().unwrap().clone();
        let traits = Traits { name: self.name.to_string(), ..traits };
        assert_eq!(rig.call(SaveProfile { id: Some(id), traits }), Ok(Vec::new()));
    }
}

/// In the other process, this never returns.
pub fn play_if_asked() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    let (kind, resumes): (Kind, bool) = serde_json::from_str(&env::var(ORDERS).unwrap()).unwrap();
    let rig = Rig::in_folder(Path::new(&folder));
    let family = rig.family();
    if family.profiles.is_empty() {
        for (name, picture) in
            [("Anna", Picture::Whale), ("Ben", Picture::Cat), ("0", Picture::Bee)]
        {
            rig.add_profile(name, picture);
        }
    }
    let mut household = Household::of(&rig);
    let mut resumed = family.resume.filter(|_| resumes).map(|game| OpenGame { id: game.card.id });
    loop {
        let opened = resumed.take().map_or_else(|| rig.deal(kind.plan(&rig)), |it| rig.call(it));
        let (id, view) = opened.map(|it| (it.sitting.id, it.view)).unwrap();
        let mut now = Acknowledged { id, view, household };
        loop {
            println!("\n{ACKNOWLEDGED}{}", json!(now));
            if now.view.ending.is_some() {
                break;
            }
            now.step(&rig, kind);
        }
        household = now.household;
    }
}

impl Acknowledged {
    fn step(&mut self, rig: &Rig, kind: Kind) {
        if let Kind::Companion(title) = kind
            && rand::random_ratio(1, 3)
        {
            return self.correct_the_turn(rig, title);
        }
        let act = match (rand::random_range(0..8), &self.view.choices) {
            (0, _) => return self.household.change_language(rig),
            (1, _) => return self.household.change_name(rig),
            // So that stars are won.
            (_, Choices::Outing(_) | Choices::Rescue(_)) => sensible(&self.view),
            _ => *offered(&self.view).choose(&mut rand::rng()).expect("something on offer"),
        };
        let reply = rig.send(act, self.view.revision).unwrap();
        assert_eq!(reply.notices, []);
        (self.view, self.household.profiles) = (reply.view, rig.family().profiles);
    }

    /// The first correction takes a save from version 1 to version 2.
    fn correct_the_turn(&mut self, rig: &Rig, title: Title) {
        let seat = Seat(rand::random_range(0..2));
        let act = match title {
            Title::Night => Act::CorrectNight { correction: night::Correction::Turn(seat) },
            Title::Panic => Act::CorrectPanic { correction: panic::Correction::Turn(seat) },
        };
        match rig.send(act, self.view.revision) {
            Ok(reply) => self.view = reply.view,
            Err(fault) => assert!(matches!(fault, Fault::Refused(_)), "{fault:?}"),
        }
    }
}

pub struct Player(Child, Lines<BufReader<ChildStdout>>);

impl Player {
    /// Starts this same program again, in `test`. Unless it `resumes`, it begins with a deal.
    pub fn start(test: &str, folder: &Path, kind: Kind, resumes: bool) -> Self {
        let mut child = Command::new(env::current_exe().unwrap())
            .args([test, "--exact", "--include-ignored", "--nocapture"])
            .env(FOLDER, folder)
            .env(ORDERS, json!((kind, resumes)).to_string())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    pub fn acknowledged(&mut self) -> impl Iterator<Item = Acknowledged> {
        let lines = self.1.by_ref().map_while(Result::ok);
        lines.filter_map(|line| serde_json::from_str(line.strip_prefix(ACKNOWLEDGED)?).ok())
    }

    pub fn is_playing(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }

    pub fn kill(&mut self) {
        // It may be gone already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.kill();
    }
}
