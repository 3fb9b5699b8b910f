//! One command's shell. A worker has no picker and no clipboard, so the page hands over what is to
//! come in, and delivers what goes out afterwards. Both lie on the tray of `page/worker.js`.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, Write};

use wasm_bindgen::prelude::*;
use zoo_core::{Exchange, Fill, Session, Shell};
use zoo_wire::{Fault, Headway};

use crate::mirror::Mirror;

/// Each read or write is a call into the browser.
const CHUNK_BYTES: usize = 1 << 20;

#[wasm_bindgen(js_namespace = tray)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(buffer: &mut [u8]) -> Result<usize, JsValue>;
    fn begin(name: &str);
    fn write(bytes: &[u8]);
    fn report(done: u32, total: u32);
}

pub struct Errand<'a>(pub RefCell<&'a mut Session<Mirror>>);

impl Shell for Errand<'_> {
    type Store = Mirror;

    fn exchange(&self) -> &dyn Exchange {
        &Tray
    }

    fn with_session<T>(
        &self,
        work: impl FnOnce(&mut Session<Mirror>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        work(&mut self.0.borrow_mut())
    }
}

struct Tray;

impl Read for Tray {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        read(buffer).map_err(|_| io::ErrorKind::Other.into())
    }
}

impl Write for Tray {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Exchange for Tray {
    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        Ok(Some(Box::new(BufReader::with_capacity(CHUNK_BYTES, Self))))
    }

    fn export(&self, name: &str, fill: Fill) -> io::Result<bool> {
        begin(name);
        let mut out = BufWriter::with_capacity(CHUNK_BYTES, Self);
        fill(&mut out)?;
        out.flush().map(|()| true)
    }

    fn report(&self, Headway { done, total }: Headway) {
        report(done, total);
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.export("", &mut |out| out.write_all(text.as_bytes())).map(drop)
    }

    fn paste(&self) -> String {
        io::read_to_string(Self).unwrap_or_default()
    }
}
