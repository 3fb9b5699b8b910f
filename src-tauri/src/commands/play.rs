//! The commands for the home screen, and for starting and watching a game.

use tauri::command;
use zoo_wire::night::Sight;
use zoo_wire::{
    Album, Fault, GameId, Notice, Opened, Plan, Reel, Revision, Settings, Still, Welcome,
};

use super::App;

#[command(async)]
pub fn welcome(app: App) -> Result<Welcome, Fault> {
    app.run(|session| Ok(session.welcome()))
}

#[command(async)]
pub fn change_settings(app: App, settings: Settings) -> Result<Vec<Notice>, Fault> {
    app.run(|session| session.change_settings(settings))
}

#[command(async)]
pub fn album(app: App) -> Result<Album, Fault> {
    app.run(|session| Ok(zoo_table::album(session.saves.progress())))
}

#[command(async)]
pub fn new_game(app: App, plan: Plan) -> Result<Opened, Fault> {
    app.run(|session| session.new_game(&plan))
}

#[command(async)]
pub fn continue_game(app: App, id: GameId) -> Result<Opened, Fault> {
    app.run(|session| session.continue_game(&id))
}

#[command(async)]
pub fn play_again(app: App, revision: Revision) -> Result<Opened, Fault> {
    app.run(|session| session.play_again(revision))
}

#[command(async)]
pub fn leave_game(app: App) -> Result<(), Fault> {
    app.run(|session| {
        session.leave_game();
        Ok(())
    })
}

#[command(async)]
pub fn peek_owl(app: App, revision: Revision) -> Result<[Sight; 2], Fault> {
    app.run(|session| session.table_at(revision)?.peek_owl())
}

#[command(async)]
pub fn watch_missed(app: App, revision: Revision) -> Result<Reel, Fault> {
    app.run(|session| session.watch_missed(revision))
}

#[command(async)]
pub fn remind_us(app: App, revision: Revision) -> Result<Reel, Fault> {
    app.run(|session| session.remind_us(revision))
}

#[command(async)]
pub fn replay_step(app: App, step: u32) -> Result<Still, Fault> {
    app.run(|session| session.table()?.replay_step(step))
}
