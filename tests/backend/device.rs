//! A device whose clock, clipboard and disk the test controls.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use zoo_after_dark_lib::{Host, Platform, Step};
use zoo_core::{Exchange, World};

type Trouble = Box<dyn FnMut(Step, &Path) -> io::Result<()> + Send>;

#[derive(Default)]
pub struct Device {
    pub folder: PathBuf,
    pub now: u64,
    pub clipboard: String,
    pub to_import: Option<Box<dyn Read + Send>>,
    pub exported: String,
    pub trouble: Option<Trouble>,
}

/// As a `Host`, its writes can be made to fail. As a `Platform`, its clock seeds its chance.
pub struct Shared(pub Arc<Mutex<Device>>);

impl Host for Shared {
    fn now(&self) -> u64 {
        self.0.lock().unwrap().now
    }

    fn folder(&self) -> io::Result<PathBuf> {
        Ok(self.0.lock().unwrap().folder.clone())
    }

    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        Ok(self.0.lock().unwrap().to_import.take().map(|file| file as Box<dyn Read>))
    }

    fn export(&self, _name: &str, text: &str) -> io::Result<bool> {
        self.0.lock().unwrap().exported = text.into();
        Ok(true)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.0.lock().unwrap().clipboard = text.into();
        Ok(())
    }

    fn paste(&self) -> String {
        self.0.lock().unwrap().clipboard.clone()
    }

    fn before(&self, step: Step, file: &Path) -> io::Result<()> {
        self.0.lock().unwrap().trouble.as_mut().map_or(Ok(()), |trouble| trouble(step, file))
    }
}

impl Platform for Shared {
    fn folder(&self) -> io::Result<PathBuf> {
        Host::folder(self)
    }
}

impl World for Shared {
    fn now(&self) -> u64 {
        Host::now(self)
    }

    fn chance(&self) -> Box<dyn rand::Rng> {
        Box::new(Xoshiro256PlusPlus::seed_from_u64(Host::now(self)))
    }
}

impl Exchange for Shared {
    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        Host::import(self)
    }

    fn export(&self, name: &str, fill: zoo_core::Fill) -> io::Result<bool> {
        let mut text = Vec::new();
        fill(&mut text)?;
        Host::export(self, name, str::from_utf8(&text).unwrap())
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        Host::copy(self, text)
    }

    fn paste(&self) -> String {
        Host::paste(self)
    }
}
