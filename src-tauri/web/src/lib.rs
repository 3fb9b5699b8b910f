//! The browser shell round `zoo-core`. It runs in a worker, so the page never holds a game's
//! secrets. `page/worker.js` hands it one command at a time.

mod commands;
mod database;
mod errand;
mod mirror;

use std::sync::Arc;

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use zoo_core::{Session, World};
use zoo_rules::read;
use zoo_wire::Notice;
use zoo_wire::calls::{
    Call, ChangeSettings, ForgetTips, KeepPlan, NoteTip, PlaceResidents, RemoveProfile,
    SaveProfile, SwitchMusic,
};

use crate::database::Database;
use crate::errand::Errand;
use crate::mirror::Mirror;

/// The session, and the database behind it.
#[wasm_bindgen]
pub struct Backend {
    session: Session<Mirror>,
    mirror: Mirror,
    database: Database,
}

#[wasm_bindgen]
impl Backend {
    /// Reads the saves. If the browser will not give them, play begins without. `rescue` is
    /// the last [`Backend::rescue`] of an earlier page.
    pub async fn open(rescue: String) -> Self {
        let rescued = read::json(rescue.as_bytes(), usize::MAX).ok();
        let rescued = rescued.and_then(|changes| serde_json::from_value(changes).ok());
        let (mirror, mut database) =
            (Mirror::new(rescued.unwrap_or_default()), Database::default());
        database.catch_up(&mirror).await;
        Self { session: Session::open(mirror.clone(), Arc::new(Browser)), mirror, database }
    }

    /// Answers once every change is committed, or has failed to be. The answer is JSON, with `ok`
    /// or `error`.
    pub async fn answer(&mut self, command: String, arguments: String) -> String {
        let arguments = serde_json::from_str(&arguments).unwrap_or_default();
        let mut answer = commands::run(&Errand((&mut self.session).into()), &command, arguments);
        self.save().await;
        if let (Ok(answer), true) = (&mut answer, self.is_behind()) {
            warn(&command, answer);
        }
        match answer {
            Ok(answer) => json!({ "ok": answer }),
            Err(error) => json!({ "error": error }),
        }
        .to_string()
    }

    /// Commits whatever is not yet stored.
    pub async fn save(&mut self) {
        self.database.catch_up(&self.mirror).await;
        // The core holds on to its changes for as long as the saves have never been read.
        if self.session.is_behind() {
            self.session.retry();
            self.database.catch_up(&self.mirror).await;
        }
    }

    /// What could not be committed, encoded like an export, for the page to keep: Safari may mend a
    /// lost connection only for a new page. Empty if all is stored, and `None` if that is unknown.
    pub fn rescue(&self) -> Option<String> {
        self.mirror.is_loaded().then(|| match self.mirror.uncommitted() {
            changes if changes.is_empty() => String::new(),
            changes => read::encode(&json!(changes).to_string()),
        })
    }

    /// Whether [`Backend::save`] should be called again later.
    #[wasm_bindgen(js_name = isBehind)]
    pub fn is_behind(&self) -> bool {
        self.session.is_behind() || self.mirror.is_behind()
    }
}

/// The core has worded its answer before the commit, so it cannot know that this failed.
fn warn(command: &str, answer: &mut Value) {
    let only_notices = [
        ChangeSettings::NAME,
        SwitchMusic::NAME,
        KeepPlan::NAME,
        SaveProfile::NAME,
        RemoveProfile::NAME,
        NoteTip::NAME,
        ForgetTips::NAME,
        PlaceResidents::NAME,
    ];
    let notices =
        if only_notices.contains(&command) { Some(answer) } else { answer.get_mut("notices") };
    let warning = json!(Notice::NotSaving);
    if let Some(Value::Array(notices)) = notices
        && !notices.contains(&warning)
    {
        notices.insert(0, warning);
    }
}

struct Browser;

impl World for Browser {
    fn now(&self) -> u64 {
        (js_sys::Date::now() / 1000.0) as u64
    }

    fn chance(&self) -> Box<dyn rand::Rng> {
        Box::new(rand::rng())
    }
}
