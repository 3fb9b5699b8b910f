//! A command for each [`Act`].

use tauri::command;
use zoo_wire::night::{Cell, Colour, Friend, Gust, Spin, Wish};
use zoo_wire::panic::Space;
use zoo_wire::{Act, Fault, Reply, Revision, Seat, Seating};

use super::App;

fn act(app: &App, revision: Revision, act: Act) -> Result<Reply, Fault> {
    app.run(|session| session.act(revision, act))
}

#[command(async)]
pub fn flip_tile(app: App, revision: Revision, cell: Cell) -> Result<Reply, Fault> {
    act(&app, revision, Act::FlipTile { cell })
}

#[command(async)]
pub fn take_treasure(app: App, revision: Revision, colour: Colour) -> Result<Reply, Fault> {
    act(&app, revision, Act::TakeTreasure { colour })
}

#[command(async)]
pub fn ask_owl(app: App, revision: Revision, cells: [Cell; 2]) -> Result<Reply, Fault> {
    act(&app, revision, Act::AskOwl { cells })
}

#[command(async)]
pub fn ask_dragon(app: App, revision: Revision, wish: Wish) -> Result<Reply, Fault> {
    act(&app, revision, Act::AskDragon { wish })
}

#[command(async)]
pub fn ask_toad(app: App, revision: Revision, cell: Cell) -> Result<Reply, Fault> {
    act(&app, revision, Act::AskToad { cell })
}

#[command(async)]
pub fn end_turn(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::EndTurn)
}

#[command(async)]
pub fn rotate_board(app: App, revision: Revision, spin: Spin) -> Result<Reply, Fault> {
    act(&app, revision, Act::RotateBoard { spin })
}

#[command(async)]
pub fn stop_race(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::StopRace)
}

#[command(async)]
pub fn roll_die(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::RollDie)
}

#[command(async)]
pub fn move_keeper(app: App, revision: Revision, space: Option<Space>) -> Result<Reply, Fault> {
    act(&app, revision, Act::MoveKeeper { space })
}

#[command(async)]
pub fn park_car(app: App, revision: Revision, space: Space) -> Result<Reply, Fault> {
    act(&app, revision, Act::ParkCar { space })
}

#[command(async)]
pub fn note_gust(app: App, revision: Revision, gust: Gust) -> Result<Reply, Fault> {
    act(&app, revision, Act::NoteGust { gust })
}

#[command(async)]
pub fn note_friend(app: App, revision: Revision, friend: Friend) -> Result<Reply, Fault> {
    act(&app, revision, Act::NoteFriend { friend })
}

#[command(async)]
pub fn note_arrival(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::NoteArrival)
}

#[command(async)]
pub fn note_rotation(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::NoteRotation)
}

#[command(async)]
pub fn note_car(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::NoteCar)
}

#[command(async)]
pub fn note_trophy(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::NoteTrophy)
}

#[command(async)]
pub fn note_finish(app: App, revision: Revision, seat: Seat) -> Result<Reply, Fault> {
    act(&app, revision, Act::NoteFinish { seat })
}

#[command(async)]
pub fn play_bot(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::PlayBot)
}

#[command(async)]
pub fn undo(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::Undo)
}

#[command(async)]
pub fn end_briefing(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::EndBriefing)
}

#[command(async)]
pub fn skip_lesson(app: App, revision: Revision) -> Result<Reply, Fault> {
    act(&app, revision, Act::SkipLesson)
}

#[command(async)]
pub fn change_seating(app: App, revision: Revision, seating: Seating) -> Result<Reply, Fault> {
    act(&app, revision, Act::ChangeSeating { seating })
}
