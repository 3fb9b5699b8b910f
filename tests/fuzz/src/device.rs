//! The real core, in a shell whose files, picker and clipboard are in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::json;
use zoo_core::{Exchange, Fill, Format, Found, Handle, Session, Shell, Store, World};
use zoo_wire::{Fault, FileFault};

pub const NOON: u64 = 1_800_000_000;

pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Device {
    session: RefCell<Session<Memory>>,
    memory: Memory,
    pub tray: Tray,
}

impl Device {
    pub fn with(files: Files) -> Self {
        let memory = Memory(Rc::new(RefCell::new(files)));
        let session = RefCell::new(Session::open(memory.clone(), Arc::new(Noon)));
        Self { session, memory, tray: Tray::default() }
    }

    pub fn files(&self) -> Files {
        self.memory.0.borrow().clone()
    }

    pub fn call<C: Handle>(&self, call: C) -> Result<C::Answer, Fault> {
        self.with_session(|session| call.handle(session))
    }
}

impl Shell for Device {
    type Store = Memory;

    fn exchange(&self) -> &dyn Exchange {
        &self.tray
    }

    fn with_session<T>(
        &self,
        work: impl FnOnce(&mut Session<Memory>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        work(&mut self.session.borrow_mut())
    }
}

/// The file that the picker offers or was last given, and the clipboard.
#[derive(Default)]
pub struct Tray(Mutex<Vec<u8>>);

impl Tray {
    pub fn swap(&self, bytes: Vec<u8>) -> Vec<u8> {
        std::mem::replace(&mut self.0.lock().unwrap(), bytes)
    }
}

impl Exchange for Tray {
    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        Ok(Some(Box::new(Cursor::new(self.swap(Vec::new())))))
    }

    fn export(&self, _: &str, fill: Fill) -> io::Result<bool> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        self.swap(bytes);
        Ok(true)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.swap(text.into());
        Ok(())
    }

    fn paste(&self) -> String {
        String::from_utf8_lossy(&self.swap(Vec::new())).into_owned()
    }
}

#[derive(Clone)]
pub struct Memory(Rc<RefCell<Files>>);

impl Store for Memory {
    fn read<T: Format>(&mut self, name: &str) -> Found<T> {
        let read = self.0.borrow().get(name).map(|bytes| T::read(&bytes[..]));
        match read {
            None => Found::Nothing,
            Some(Ok(value)) => Found::Good(value),
            Some(Err(FileFault::Newer)) => Found::Newer,
            Some(Err(_)) => {
                self.0.borrow_mut().remove(name);
                Found::Lost
            }
        }
    }

    fn write<T: Format>(&mut self, name: &str, value: &T) -> io::Result<()> {
        let text = json!(value.entries()?).to_string();
        self.0.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn has_set_aside(&self, _: &str) -> bool {
        false
    }

    fn names_in(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.into());
        Ok(self.0.borrow().keys().filter_map(inside).collect())
    }

    fn may_have_more_in(&self, _: &str) -> bool {
        false
    }

    fn peek(&self, name: &str) -> Option<Vec<u8>> {
        self.0.borrow().get(name).cloned()
    }
}

struct Noon;

impl World for Noon {
    fn now(&self) -> u64 {
        NOON
    }

    fn chance(&self) -> Box<dyn Rng> {
        Box::new(Xoshiro256PlusPlus::seed_from_u64(1))
    }
}
