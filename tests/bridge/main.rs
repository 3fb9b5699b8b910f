//! For tests only: serves the front end and the real commands to a browser on this machine.
//!
//!     XDG_DATA_HOME=DIR bridge DIST [--port N]
//!
//! The first line printed is the URL. `POST /invoke/NAME` takes a command's arguments as JSON, and
//! answers `{"ok": …}` or `{"error": …}`. `invoke.js` is the browser's side.

mod host;
mod http;
#[path = "../support/mod.rs"]
mod support;

use std::error::Error;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io, thread};

use serde_json::{Value, json};

use http::{Request, Response};

const USAGE: &str = "usage: XDG_DATA_HOME=DIR bridge DIST [--port N]";

struct Bridge {
    window: support::Window,
    dist: PathBuf,
    csp: String,
    /// The values of the Host header that mean this server.
    names: [String; 2],
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut dist, mut port) = (None, 0);
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--port" => port = arguments.next().ok_or(USAGE)?.parse()?,
            _ if dist.is_none() && !argument.starts_with('-') => dist = Some(argument.into()),
            _ => return Err(USAGE.into()),
        }
    }
    let config: Value = serde_json::from_str(include_str!("../../tauri.conf.json"))?;
    let home = std::path::absolute(env::var_os("XDG_DATA_HOME").ok_or(USAGE)?)?;
    let data = home.join(config["identifier"].as_str().ok_or("no identifier")?);
    let (_app, window) = support::launch(host::Files { home, data });

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let address = listener.local_addr()?;
    let bridge = &Bridge {
        window,
        dist: dist.ok_or(USAGE)?,
        csp: config["app"]["security"]["csp"].as_str().ok_or("no CSP")?.into(),
        names: [address.to_string(), format!("localhost:{}", address.port())],
    };
    println!("http://{address}/");
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            scope.spawn(move || bridge.serve(&stream));
        }
    });
    Ok(())
}

impl Bridge {
    fn serve(&self, stream: &TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let mut reader = io::BufReader::new(stream);
        while let Some(request) = Request::read(&mut reader)? {
            self.answer(&request).write(stream, &self.csp)?;
        }
        Ok(())
    }

    fn answer(&self, request: &Request) -> Response {
        let ours = |name: &str| self.names.iter().any(|ours| ours == name);
        let origin = request.header("origin").map(|origin| origin.trim_start_matches("http://"));
        if !request.header("host").is_some_and(ours) || !origin.is_none_or(ours) {
            return Response::empty(403);
        }
        match (request.method.as_str(), request.path.strip_prefix("/invoke/")) {
            ("POST", Some(command)) => self.invoke(command, &request.body),
            ("GET", None) => self.file(&request.path).unwrap_or(Response::empty(404)),
            _ => Response::empty(405),
        }
    }

    fn invoke(&self, command: &str, body: &[u8]) -> Response {
        let answer = serde_json::from_slice(if body.is_empty() { b"{}" } else { body })
            .map_err(|error| error.to_string().into())
            .and_then(|arguments| support::invoke(&self.window, command, arguments));
        // A browser would log any other status as an error of the page.
        let value = answer.map_or_else(|error| json!({ "error": error }), |ok| json!({ "ok": ok }));
        Response { status: 200, kind: "application/json", body: value.to_string().into() }
    }

    fn file(&self, path: &str) -> Option<Response> {
        let path = Path::new(if path == "/" { "index.html" } else { path.strip_prefix('/')? });
        if !path.components().all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        let body = fs::read(self.dist.join(path)).ok()?;
        Some(Response { status: 200, kind: http::mime_type(path), body })
    }
}
