//! The core's store: every file, in memory. IndexedDB answers only later, so a write lands here,
//! and [`Database`](crate::database::Database) commits it before the command is answered.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::rc::Rc;

use zoo_core::{Format, Found, Store};
use zoo_wire::FileFault;

/// Each file's text, by name.
pub type Texts = BTreeMap<String, String>;

/// Each changed file's text as it is stored, and as it should be. A file that is not there has none.
pub type Changes = BTreeMap<String, [Option<String>; 2]>;

#[derive(Clone)]
pub struct Mirror(Rc<RefCell<Files>>);

#[derive(Default)]
struct Files {
    /// `None` until the database has been read. Nothing is written over what was never seen.
    texts: Option<Texts>,
    /// Each with the text that is still stored.
    uncommitted: BTreeMap<String, Option<String>>,
    /// What an earlier page could not commit. It goes on top of what is loaded.
    rescued: Changes,
    /// Written by us, and so known to be good.
    checked: BTreeSet<String>,
}

impl Mirror {
    pub fn new(rescued: Changes) -> Self {
        Self(Rc::new(RefCell::new(Files { rescued, ..Files::default() })))
    }

    pub fn is_loaded(&self) -> bool {
        self.0.borrow().texts.is_some()
    }

    pub fn is_behind(&self) -> bool {
        !self.is_loaded() || !self.0.borrow().uncommitted.is_empty()
    }

    pub fn load(&self, texts: Texts) {
        self.0.borrow_mut().texts = Some(texts);
        let rescued = std::mem::take(&mut self.0.borrow_mut().rescued);
        for (name, [before, after]) in rescued {
            // Otherwise it has been stored since, and may have been played on.
            if self.text(&name).is_none_or(|stored| Some(stored) == before) {
                let _ = self.put(&name, after);
            }
        }
    }

    /// A database that was lost and made anew gets every file again.
    pub fn note_stored(&self, stored: &BTreeSet<String>) {
        let Files { texts, uncommitted, .. } = &mut *self.0.borrow_mut();
        let names = texts.iter().flat_map(Texts::keys);
        uncommitted
            .extend(names.filter(|name| !stored.contains(*name)).map(|name| (name.clone(), None)));
    }

    pub fn uncommitted(&self) -> Changes {
        let files = self.0.borrow();
        let change = |(name, before): (&String, &Option<String>)| {
            (name.clone(), [before.clone(), self.text(name)])
        };
        files.uncommitted.iter().map(change).collect()
    }

    pub fn note_committed(&self) {
        self.0.borrow_mut().uncommitted.clear();
    }

    fn text(&self, name: &str) -> Option<String> {
        self.0.borrow().texts.as_ref()?.get(name).cloned()
    }

    fn has(&self, name: &str) -> bool {
        self.0.borrow().texts.as_ref().is_some_and(|texts| texts.contains_key(name))
    }

    fn put(&self, name: &str, text: Option<String>) -> io::Result<()> {
        let files = &mut *self.0.borrow_mut();
        let texts = files.texts.as_mut().ok_or(ErrorKind::ReadOnlyFilesystem)?;
        let before = match text {
            Some(text) => texts.insert(name.into(), text),
            None => texts.remove(name),
        };
        files.uncommitted.entry(name.into()).or_insert(before);
        Ok(())
    }

    fn set_aside(&self, name: &str, text: String) -> io::Result<()> {
        let free = (1..).map(|number| aside(name, number)).find(|it| !self.has(it));
        self.put(&free.ok_or(ErrorKind::AlreadyExists)?, Some(text))?;
        self.put(name, None)
    }
}

fn aside(name: &str, number: u32) -> String {
    format!("{name}.damaged-{number}")
}

impl Store for Mirror {
    fn read<T: Format>(&mut self, name: &str) -> Found<T> {
        if !self.is_loaded() {
            return Found::Unreadable;
        }
        let Some(text) = self.text(name) else { return Found::Nothing };
        match T::read(text.as_bytes()) {
            Ok(value) => Found::Good(value),
            Err(FileFault::Newer) => Found::Newer,
            Err(_) => self.set_aside(name, text).map_or(Found::Unreadable, |()| Found::Lost),
        }
    }

    fn write<T: Format>(&mut self, name: &str, value: &T) -> io::Result<()> {
        if !self.is_loaded() {
            return Err(ErrorKind::ReadOnlyFilesystem.into());
        }
        let is_checked = self.0.borrow().checked.contains(name);
        if !is_checked && matches!(self.read::<T>(name), Found::Newer | Found::Unreadable) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.put(name, Some(serde_json::to_string(&BTreeMap::from_iter(value.entries()?))?))?;
        self.0.borrow_mut().checked.insert(name.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.put(name, None)
    }

    fn has_set_aside(&self, name: &str) -> bool {
        self.has(&aside(name, 1))
    }

    fn names_in(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let files = self.0.borrow();
        let names = files.texts.as_ref().ok_or(ErrorKind::NotConnected)?.keys();
        Ok(names
            .filter_map(|name| Some(name.strip_prefix(folder)?.strip_prefix('/')?.into()))
            .collect())
    }

    /// Only the holder of the lock writes.
    fn may_have_more_in(&self, _: &str) -> bool {
        false
    }

    fn peek(&self, name: &str) -> Option<Vec<u8>> {
        self.text(name).map(String::into_bytes)
    }
}
