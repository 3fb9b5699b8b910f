//! What leaves the device.

use std::io::{self, Write};

use zoo_rules::read::{self, MAX_GAME_BYTES};
use zoo_wire::{Fault, FileFault, GameId};

use super::backup::{Household, Writer};
use super::job::Job;
use crate::stored::{BACKUP_FORMAT, Label, Shelved};
use crate::{Session, Shell, Store};

/// A finished game leaves as plain JSON, and an unfinished one encoded.
pub fn game(shell: &impl Shell, id: &GameId) -> Result<bool, Fault> {
    let (json, is_finished) = json_of(shell, id)?;
    let (text, extension) =
        if is_finished { (json + "\n", "json") } else { (read::encode(&json), "txt") };
    let (name, text) = (format!("zoo-after-dark-{}.{extension}", id.0), importable(text)?);
    let written = shell.exchange().export(&name, &mut |out| out.write_all(text.as_bytes()));
    Ok(written.map_err(|_| FileFault::Unwritable)?)
}

/// Always encoded, since mail and chats break long lines and curl quotation marks.
pub fn copy(shell: &impl Shell, id: &GameId) -> Result<(), Fault> {
    let text = importable(read::encode(&json_of(shell, id)?.0))?;
    Ok(shell.exchange().copy(&text).map_err(|_| FileFault::Unwritable)?)
}

fn json_of(shell: &impl Shell, id: &GameId) -> Result<(String, bool), Fault> {
    let (table, _) = shell.with_session(|session| session.saves.game(id))?;
    let json = serde_json::to_string(table.save()).map_err(|_| FileFault::Unwritable)?;
    Ok((json, table.card().finished))
}

/// Nothing leaves that could not come back.
fn importable(text: String) -> Result<String, FileFault> {
    if text.len() <= MAX_GAME_BYTES { Ok(text) } else { Err(FileFault::TooLarge) }
}

/// All that a backup is to hold.
struct Contents {
    household: Household,
    shelf: Vec<GameId>,
    /// Among the others, these would have release 1 refuse the whole backup.
    later: Vec<GameId>,
    bin: Vec<GameId>,
    /// What cannot be read is left out.
    anyway: bool,
}

/// Holds one game at a time, so any shelf fits.
pub fn backup(shell: &impl Shell, anyway: bool) -> Result<bool, Fault> {
    let contents = shell.with_session(|session| survey(session, anyway))?;
    let mut cause = FileFault::Unwritable.into();
    let written = shell.exchange().export(&format!("{BACKUP_FORMAT}.txt"), &mut |out| {
        write(shell, &contents, out).map_err(|fault| {
            cause = fault;
            io::ErrorKind::Other.into()
        })
    });
    written.map_err(|_| cause)
}

fn survey(session: &mut Session<impl Store>, anyway: bool) -> Result<Contents, Fault> {
    if session.headway.is_some() {
        return Err(Fault::Stale);
    }
    session.saves.flush();
    let resume = session.saves.resume().map(|game| game.card.id);
    let (shelf, bin) = (session.saves.ids(false), session.saves.ids(true));
    if let Some(fault) = session.saves.faults().next().filter(|_| !anyway) {
        return Err(fault.into());
    }
    if !session.has_anything() {
        return Err(FileFault::Empty.into());
    }
    let (mut preferences, profiles) =
        (session.saves.preferences().clone(), session.saves.profiles().clone());
    preferences.last_game = resume;
    let household = Household { preferences, profiles, count: (shelf.len() + bin.len()) as u32 };
    let (shelf, later) = shelf.into_iter().partition(|id| session.saves.is_released(id));
    Ok(Contents { household, shelf, later, bin, anyway })
}

fn write(shell: &impl Shell, contents: &Contents, out: &mut dyn Write) -> Result<(), Fault> {
    let unwritable = |_| Fault::from(FileFault::Unwritable);
    let mut job = Job::begin(shell, contents.household.count as usize)?;
    let mut writer = Writer::begin(out, &contents.household).map_err(unwritable)?;
    let Contents { shelf, later, bin, .. } = contents;
    for (key, ids, deleted) in
        [(None, shelf, false), (Some("later_games"), later, false), (Some("bin"), bin, true)]
    {
        if let Some(key) = key {
            writer.begin_list(key).map_err(unwritable)?;
        }
        for id in ids {
            match job.step(|session| session.saves.game(id)) {
                Ok((table, _)) => {
                    let shelf = Label { finished: table.card().finished, deleted };
                    writer
                        .game(&Shelved { save: table.save().clone(), shelf })
                        .map_err(unwritable)?;
                }
                // It was damaged beyond use, which has a notice of its own.
                Err(Fault::NoSuchGame) => {}
                Err(_) if contents.anyway => {}
                Err(fault) => return Err(fault),
            }
        }
    }
    writer.finish().map_err(unwritable)
}
