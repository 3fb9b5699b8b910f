//! Takes in whatever a file or a message holds, and says what came of it.

use std::cell::Cell;
use std::io::{self, Read};
use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use zoo_rules::read::{self, MAX_GAME_BYTES, Part};
use zoo_table::AnySave;
use zoo_wire::{Card, Fault, FileFault, GameId, Intake};

use super::backup::{Household, Tag};
use super::job::Job;
use super::plain::{PlainBackup, parsed};
use super::shelving;
use crate::Shell;
use crate::profiles::Adopted;
use crate::stored::{self, MAX_FILE_BYTES, seal};

const MOST_NAMED: usize = 5;

/// Fails, and changes nothing, only if nothing in `source` is of any use.
pub fn take_in(shell: &impl Shell, source: impl Read) -> Result<Intake, Fault> {
    let bytes = Cell::new(0);
    let job = Job::begin(shell, 0)?;
    let (is_unread, resume) = job.with_session(|session| {
        session.saves.flush();
        Ok((session.saves.is_household_unread(), session.saves.resume().map(|game| game.card)))
    })?;
    if is_unread {
        // There is no telling whose its games are, or what has been set here.
        return Ok(Intake { must_wait: true, ..Intake::default() });
    }
    let mut reader = Reader { job, intake: Intake::default(), seen: Seen::default() };
    let is_too_large =
        |reader: &Reader<_>| !reader.seen.has_met_a_backup && bytes.get() > MAX_GAME_BYTES;
    let read = read::parts(Counted(source, &bytes), &mut |part| match reader.take(part) {
        Err(fault) => {
            reader.seen.cause = Some(fault);
            ControlFlow::Break(())
        }
        Ok(()) if is_too_large(&reader) => ControlFlow::Break(()),
        Ok(()) => ControlFlow::Continue(()),
    });
    if let Err(error) = read {
        reader.seen.cause.get_or_insert(stored::file_fault(error).into());
    }
    if is_too_large(&reader) {
        return Err(FileFault::TooLarge.into());
    }
    reader.finish(resume)
}

struct Counted<'a, R>(R, &'a Cell<usize>);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1.set(self.1.get().saturating_add(count)))
    }
}

struct Reader<'a, S: Shell> {
    job: Job<'a, S>,
    intake: Intake,
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    has_met_a_backup: bool,
    /// The first thing that was wrong.
    cause: Option<Fault>,
    /// Games outside a backup. They wait until the whole text is known not to be too large.
    loose_games: Vec<AnySave>,
    /// `None` until a backup's household has come.
    adopted: Option<Adopted>,
    /// Of a backup's records: how many games there should be, how many were whole, and the last.
    expected: u32,
    whole: u32,
    last: Option<Tag>,
    /// The household record that was last restored. Its second copy must not be.
    household: Value,
    /// The game for Continue, of those that have come.
    to_continue: Option<GameId>,
}

impl<'a, S: Shell> Reader<'a, S> {
    fn take(&mut self, part: Part) -> Result<(), Fault> {
        match part {
            Part::Damaged => self.leave_out(FileFault::Cut, None),
            Part::Record(record) => self.take_record(record)?,
            Part::Whole(json) => match PlainBackup::of(json) {
                Some(backup) => self.take_plain(&backup)?,
                None => {
                    let save = self.checked(parsed(json, MAX_GAME_BYTES));
                    self.seen.loose_games.extend(save);
                }
            },
        }
        Ok(())
    }

    fn take_plain(&mut self, backup: &PlainBackup) -> Result<(), Fault> {
        self.seen.has_met_a_backup = true;
        let household = backup.household()?;
        let count = household.count;
        let is_of_use =
            self.intake.is_backup || backup.has_settings() || !household.profiles.all.is_empty();
        let left_out = |intake: &Intake| intake.damaged + intake.newer;
        let before = left_out(&self.intake);
        self.restore(household)?;
        let mut outcome = Ok(());
        backup.each_game(|game, deleted| {
            outcome = self.take_game(parsed(game, MAX_FILE_BYTES), deleted);
            outcome.is_ok()
        })?;
        // One with nothing in it but bad games is refused for their cause.
        self.intake.is_backup = is_of_use || count > left_out(&self.intake) - before || count == 0;
        outcome
    }

    fn take_record(&mut self, record: &RawValue) -> Result<(), Fault> {
        self.seen.has_met_a_backup = true;
        let Ok(mut record) = parsed(record, MAX_FILE_BYTES) else { return Ok(()) };
        if seal::is_whole(&mut record) != Some(true) {
            return Ok(());
        }
        if record.get("progress").is_some() {
            if std::mem::replace(&mut self.seen.household, record.clone()) == record {
                return Ok(());
            }
            let household = Household::parse(record)?;
            self.seen.expected = household.count;
            return self.restore(household);
        }
        let follows = Option::<Tag>::deserialize(&record["follows"]).ok().flatten();
        if let Some(missing) = follows.filter(|tag| Some(tag) != self.seen.last.as_ref()) {
            self.name(missing);
        }
        self.seen.last = Tag::of(&record);
        if let Some(count) = record["count"].as_u64() {
            self.seen.expected = count as u32;
            return Ok(());
        }
        self.seen.whole += 1;
        self.intake.is_backup = true;
        let deleted = record["shelf"]["deleted"] == true;
        self.take_game(Ok(record), deleted)
    }

    fn restore(&mut self, household: Household) -> Result<(), Fault> {
        self.job.headway.total = household.count;
        let restored =
            self.job.with_session(|session| Ok(shelving::restore(session, household)))?;
        self.intake.is_backup = true;
        self.intake.people += restored.people;
        self.intake.changed_settings |= restored.changed_settings;
        (self.seen.adopted, self.seen.to_continue) = (Some(restored.adopted), restored.last_game);
        Ok(())
    }

    fn take_game(&mut self, game: Result<Value, FileFault>, deleted: bool) -> Result<(), Fault> {
        let adopted = self.seen.adopted.clone().unwrap_or_default();
        self.checked(game).map_or(Ok(()), |save| self.shelve(save, &adopted, deleted).map(drop))
    }

    fn shelve(
        &mut self,
        save: AnySave,
        adopted: &Adopted,
        deleted: bool,
    ) -> Result<Option<Card>, Fault> {
        let games = &mut self.intake.games;
        let shelved = self.job.step(|session| shelving::shelve(session, save, adopted, deleted));
        match shelved {
            Err(Fault::File(FileFault::Unreadable)) => self.intake.must_wait = true,
            Err(fault) => return Err(fault),
            Ok(_) if deleted => {}
            Ok(Some(_)) => games.added += 1,
            Ok(None) => games.known += 1,
        }
        Ok(shelved.ok().flatten())
    }

    fn checked(&mut self, game: Result<Value, FileFault>) -> Option<AnySave> {
        let tag = game.as_ref().ok().and_then(Tag::of);
        game.and_then(AnySave::from_json).inspect_err(|&cause| self.leave_out(cause, tag)).ok()
    }

    fn leave_out(&mut self, cause: FileFault, tag: Option<Tag>) {
        self.seen.cause.get_or_insert(cause.into());
        match cause {
            FileFault::Newer => self.intake.newer += 1,
            _ => self.intake.damaged += 1,
        }
        tag.into_iter().for_each(|tag| self.name(tag));
    }

    fn name(&mut self, tag: Tag) {
        if self.intake.left_out.len() < MOST_NAMED {
            self.intake.left_out.push(tag.label());
        }
    }

    fn finish(mut self, resume: Option<Card>) -> Result<Intake, Fault> {
        if !self.intake.is_backup && self.seen.loose_games.is_empty() {
            return Err(self.seen.cause.unwrap_or(FileFault::Cut.into()));
        }
        let mut games = std::mem::take(&mut self.seen.loose_games);
        // A quoted older copy is then one that is known already, wherever it stands.
        games.sort_by_key(|save| std::cmp::Reverse(save.record.actions.len()));
        let profiles = self.job.with_session(|session| Ok(session.saves.profiles().clone()))?;
        let mut arrivals = Vec::new();
        for mut save in games {
            shelving::estrange(&mut save, &profiles);
            arrivals
                .extend(self.shelve(save, &Adopted::new(), false)?.filter(|card| !card.finished));
        }
        let latest = arrivals.into_iter().max_by_key(|card| card.played_at).map(|card| card.id);
        self.intake.damaged += self.seen.expected.saturating_sub(self.seen.whole);
        self.intake.lacks_family = self.intake.is_backup && self.seen.adopted.is_none();
        self.intake.notices = self.job.with_session(|session| {
            if let Some(id) = self.seen.to_continue.take().or(latest) {
                shelving::offer_to_continue(session, id, resume);
            }
            session.saves.flush();
            Ok(session.saves.notices())
        })?;
        Ok(self.intake)
    }
}
