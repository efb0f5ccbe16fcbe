//! An API server on loopback, which answers from a list of paths and records what it is asked.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

/// The time of every answer.
const DATE: &str = "Mon, 02 Mar 2026 10:30:00 GMT";

#[derive(Clone)]
pub enum Answer {
    /// The status line with any further headers, and the body.
    With(&'static str, String),
    /// Keeps the connection open until the client gives up.
    Hang,
}

pub fn ok(body: impl ToString) -> Answer {
    Answer::With("200 OK", body.to_string())
}

pub fn status(line: &'static str, message: &str) -> Answer {
    Answer::With(line, json!({"kind": "Status", "message": message}).to_string())
}

pub fn list(kind: &str, items: impl IntoIterator<Item = Value>) -> Answer {
    ok(json!({"kind": format!("{kind}List"), "metadata": {}, "items": Vec::from_iter(items)}))
}

#[derive(Default)]
struct Script {
    /// A part of a path, and its answers in turn. The last answer stays, and the latest route that fits wins.
    routes: Vec<(String, Vec<Answer>)>,
    /// The head of each.
    requests: Vec<String>,
}

pub struct Api {
    pub address: String,
    script: Arc<Mutex<Script>>,
}

impl Api {
    /// A cluster that is not OpenShift, and holds nothing.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let api = Self { address: listener.local_addr().unwrap().to_string(), script: Arc::default() };
        let shared = api.script.clone();
        std::thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let script = shared.clone();
                std::thread::spawn(move || serve(&socket, &script));
            }
        });
        api.on("/", [list("", [])]).on("/log?", [ok("")]).on("/readyz", [ok("ok")]);
        api.on("/version", [ok(json!({"gitVersion": "v1.33.4+k3s1"}))])
            .on("openshift.io", [status("404 Not Found", "")]);
        api
    }

    pub fn on(&self, part: &str, answers: impl IntoIterator<Item = Answer>) -> &Self {
        self.script.lock().unwrap().routes.push((part.into(), answers.into_iter().collect()));
        self
    }

    pub fn requests(&self) -> Vec<String> {
        self.script.lock().unwrap().requests.clone()
    }

    /// The paths that were asked for and hold `part`, in order.
    pub fn asked(&self, part: &str) -> Vec<String> {
        self.requests().iter().map(|head| path(head).to_owned()).filter(|path| path.contains(part)).collect()
    }
}

fn path(head: &str) -> &str {
    head.split(' ').nth(1).unwrap_or_default()
}

fn serve(mut socket: &TcpStream, script: &Mutex<Script>) -> io::Result<()> {
    let mut reader = BufReader::new(socket);
    loop {
        let head = (&mut reader).lines().take_while(|line| !matches!(line.as_deref(), Ok("")));
        let head = head.collect::<io::Result<Vec<_>>>()?.join("\n");
        if head.is_empty() {
            return Ok(());
        }
        let mut script = script.lock().unwrap();
        script.requests.push(head.clone());
        // As a proxy it connects to nothing, and answers the tunnel's requests itself.
        if head.starts_with("CONNECT ") {
            socket.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
            continue;
        }
        let (_, answers) = script.routes.iter_mut().rfind(|(part, _)| path(&head).contains(part)).unwrap();
        let answer = if answers.len() > 1 { answers.remove(0) } else { answers[0].clone() };
        drop(script);
        if let Answer::With(status, body) = answer {
            let length = body.len();
            socket.write_all(
                format!("HTTP/1.1 {status}\r\nDate: {DATE}\r\nContent-Length: {length}\r\n\r\n{body}").as_bytes(),
            )?;
        }
    }
}
