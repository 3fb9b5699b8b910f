//! Sends the command, and follows it until it is answered.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;
use zoo_wire::calls::{BackUp, Call, ExportFile, GetHeadway, OpenFile};
use zoo_wire::{Fault, FileFault, GameId, Intake};

use super::report;
use crate::app::{App, Change, Transfer};
use crate::platform::backend::{self, Then};

/// Quicker work needs no sign.
const PATIENCE_MILLIS: u32 = 400;
const POLL_MILLIS: u32 = 150;

thread_local! {
    /// Odd while a transfer is being followed. Each has its own number.
    static TURN: Cell<u32> = const { Cell::new(0) };
}

/// Does nothing while another is under way.
fn run<C: Call + 'static>(app: &App, call: C, then: Then<C::Answer>) {
    let Some(turn) = follow(app.clone()) else { return };
    let app = app.clone();
    let then = move |answer| {
        if TURN.get() == turn {
            stop_following(&app);
        }
        then(answer);
    };
    backend::call_then(call, Box::new(then));
}

fn follow(app: App) -> Option<u32> {
    let turn = Some(TURN.get() + 1).filter(|turn| turn % 2 == 1)?;
    TURN.set(turn);
    spawn_local(async move {
        TimeoutFuture::new(PATIENCE_MILLIS).await;
        let mut headway = None;
        while TURN.get() == turn {
            app.change(Change::Transfer(Some(Transfer::Working(headway))));
            headway = backend::call(GetHeadway {}).await.ok().flatten().or(headway);
            TimeoutFuture::new(POLL_MILLIS).await;
        }
    });
    Some(turn)
}

/// Also for when the sign is closed, since some file pickers never answer.
pub(super) fn stop_following(app: &App) {
    TURN.set(TURN.get().next_multiple_of(2));
    app.change(Change::Transfer(None));
}

/// Saves one game to a file.
pub fn export_game(app: &App, id: GameId) {
    let on = app.clone();
    let then = move |answer| match answer {
        Ok(true) => on.toast(t!("shelf-exported")),
        Ok(false) => {}
        Err(fault) => on.complain(fault),
    };
    run(app, ExportFile { id: Some(id) }, Box::new(then));
}

/// Saves a backup. Unless `anyway`, it asks before it leaves anything out.
pub fn back_up(app: &App, anyway: bool) {
    let on = app.clone();
    let ask = |on: &App, why| on.change(Change::Transfer(Some(Transfer::Incomplete(why))));
    let then = move |answer| match answer {
        Ok(true) if anyway => on.toast(t!("backup-saved.partly")),
        Ok(true) => on.toast(t!("backup-saved")),
        Ok(false) => {}
        Err(Fault::File(FileFault::Empty)) => on.toast(t!("backup-nothing")),
        Err(Fault::File(FileFault::Unreadable)) => ask(&on, t!("backup-incomplete.unread")),
        Err(Fault::File(FileFault::Newer)) => ask(&on, t!("backup-incomplete.newer")),
        Err(fault) => on.complain(fault),
    };
    run(app, BackUp { anyway }, Box::new(then));
}

/// Asks for a file of games, or a backup. `ondone` hears when something has come in.
pub fn open_file(app: &App, ondone: Callback<()>) {
    let on = app.clone();
    let then = move |answer| match answer {
        Ok(Some(intake)) => tell_of(on, intake, ondone),
        Ok(None) => {}
        Err(fault) => on.complain(fault),
    };
    run(app, OpenFile {}, Box::new(then));
}

/// The same, from the clipboard or a field.
pub fn take_in(
    app: &App,
    call: impl Call<Answer = Intake> + 'static,
    ondone: Callback<()>,
    onfault: Callback<Fault>,
) {
    let on = app.clone();
    let then = move |answer| match answer {
        Ok(intake) => tell_of(on, intake, ondone),
        Err(fault) => onfault.emit(fault),
    };
    run(app, call, Box::new(then));
}

fn tell_of(app: App, intake: Intake, ondone: Callback<()>) {
    spawn_local(async move {
        // A backup may have brought its language.
        app.refresh().await;
        app.take_notice(&intake.notices);
        ondone.emit(());
        let (good, bad) =
            (report::what_came(&intake), report::what_did_not(&intake, &app.language));
        if bad.is_empty() {
            app.toast(good.join(" "));
        } else {
            app.change(Change::Transfer(Some(Transfer::Report([good, bad].concat()))));
        }
    });
}
