//! What each call does. An act's handler is [`Session::act`].

use zoo_table::AnyTable;
use zoo_wire::calls::{self, Call};
use zoo_wire::{Deal, Fault, FileFault, GamePlan, Imported, Intake};

use crate::dealing::check_released;
use crate::transfer::{export, intake};
use crate::{Session, Shell, Store};

/// A command that needs only the session.
pub trait Handle: Call {
    /// Returns once its changes are saved, or have failed to be.
    ///
    /// # Errors
    ///
    /// Why the command changed nothing.
    fn handle<S: Store>(self, session: &mut Session<S>) -> Result<Self::Answer, Fault>;
}

/// A command that may take long: it waits for the file picker, or goes through many games.
pub trait Transfer: Call {
    /// Returns once the file or the clipboard has been dealt with.
    ///
    /// # Errors
    ///
    /// Why the command changed nothing.
    fn transfer(self, shell: &impl Shell) -> Result<Self::Answer, Fault>;
}

macro_rules! handle {
    ($session:ident; $($call:ident { $($field:ident),* } => $answer:expr,)+) => {$(
        impl Handle for calls::$call {
            fn handle<S: Store>(self, $session: &mut Session<S>) -> Result<Self::Answer, Fault> {
                let Self { $($field),* } = self;
                $answer
            }
        }
    )+};
}

handle! { session;
    GetWelcome {} => Ok(session.welcome()),
    ChangeSettings { settings } => session.change_settings(settings),
    SwitchMusic { on } => Ok(session.switch_music(on)),
    GetAlbum {} => Ok(session.album()),

    GetFamily {} => Ok(session.family()),
    SaveProfile { id, traits } => session.save_profile(id, traits),
    RemoveProfile { id } => Ok(session.remove_profile(&id)),
    NoteTip { id, tip } => Ok(session.note_tip(&id, tip)),
    ForgetTips {} => Ok(session.forget_tips()),
    PlaceResidents { id, places } => session.place_residents(&id, places),
    GetNewStickers {} => session.new_stickers(),

    GetJourney { people } => Ok(session.journey(&people)),
    GetVisitor { id, date } => session.visitor(id.as_ref(), date),

    StartGame { plan } => {
        let mut plan = plan;
        // A guided game seats only the first person.
        if plan.deal != Deal::Lesson {
            plan.seat_clockwise();
        }
        session.start_game(plan)
    },
    KeepPlan { plan } => Ok(session.keep_plan(&plan)),
    NewGame { plan } => {
        session.retry();
        let plan = session.by_faces(zoo_table::released_plan(plan)?);
        Ok(session.start_game(plan)?.try_into()?)
    },
    OpenGame { id } => session.shelved(&id).map(|table| session.sit_down(table)),
    ContinueGame { id } => {
        let table = session.shelved(&id)?;
        check_released(&table)?;
        Ok(session.sit_down(table).try_into()?)
    },
    PlayAgain { revision } => {
        let table = session.table_at(revision)?;
        check_released(table)?;
        Ok(session.deal_again(&table.plan_again()?)?.try_into()?)
    },
    NextGame { revision, aid } => {
        let plan = session.table_at(revision)?.plan_again()?;
        session.go_on(GamePlan { aid: aid.or(plan.aid), ..plan })
    },
    StartNextLevel { revision } => session.go_on(session.table_at(revision)?.plan_onward()?),
    GetOnTable {} => Ok(session.on_table()),
    LeaveGame {} => {
        session.leave_game();
        Ok(())
    },

    PeekOwl { revision } => session.table_at(revision)?.peek_owl(),
    GetTableDetails {} => Ok(session.table()?.details()),
    ChangeSide { revision, seat, side } => session.change(revision, |table| table.change_side(seat, side)),
    GetMissedTurns { revision } => session.table_at(revision)?.missed_turns(),
    NoteWatched { revision } => session.change(revision, AnyTable::watch_missed).map(drop),
    WatchMissed { revision } => {
        check_released(session.table_at(revision)?)?;
        Ok(session.change(revision, AnyTable::watch_missed)?.try_into()?)
    },
    GetReminder { revision } => session.change(revision, AnyTable::remind_us),
    RemindUs { revision } => {
        check_released(session.table_at(revision)?)?;
        Ok(session.change(revision, AnyTable::remind_us)?.try_into()?)
    },
    ReplayAction { step } => session.table()?.replay_step(step),
    ReplayStep { step } => {
        check_released(session.table()?)?;
        Ok(session.table()?.replay_step(step)?.try_into()?)
    },

    GetSavedGames { skip, take, deleted } => Ok(session.saves.page(skip as usize, take as usize, deleted)),
    GetShelf { skip, take, deleted } => calls::GetSavedGames { skip, take, deleted }.handle(session).map(Into::into),
    RenameGame { id, name } => session.rename_game(&id, &name),
    DeleteGame { id } => session.set_deleted(&id, true),
    RestoreGame { id } => session.set_deleted(&id, false),
    EmptyBin {} => session.saves.empty_bin(),
    GetHeadway {} => Ok(session.headway),
}

macro_rules! transfer {
    ($shell:ident; $($call:ident { $($field:ident),* } => $answer:expr,)+) => {$(
        impl Transfer for calls::$call {
            fn transfer(self, $shell: &impl Shell) -> Result<Self::Answer, Fault> {
                let Self { $($field),* } = self;
                $answer
            }
        }
    )+};
}

transfer! { shell;
    BackUp { anyway } => export::backup(shell, anyway),
    ExportFile { id } => id.map_or_else(|| export::backup(shell, false), |id| export::game(shell, &id)),
    CopyGame { id } => export::copy(shell, &id),

    OpenFile {} => {
        let file = shell.exchange().import().map_err(|_| FileFault::Unreadable)?;
        file.map(|file| intake::take_in(shell, file)).transpose()
    },
    OpenClipboard {} => intake::take_in(shell, shell.exchange().paste().as_bytes()),
    OpenText { text } => intake::take_in(shell, text.as_bytes()),
    ImportFile {} => calls::OpenFile {}.transfer(shell)?.map(|intake| count(shell, intake)).transpose(),
    PasteGame {} => count(shell, calls::OpenClipboard {}.transfer(shell)?),
    ImportText { text } => count(shell, calls::OpenText { text }.transfer(shell)?),
}

/// A count has no room for notices, so they wait for the next answer.
fn count(shell: &impl Shell, intake: Intake) -> Result<Imported, Fault> {
    shell.with_session(|session| {
        session.saves.keep_for_later(intake.notices);
        if intake.must_wait { Err(FileFault::Unreadable.into()) } else { Ok(intake.games) }
    })
}
