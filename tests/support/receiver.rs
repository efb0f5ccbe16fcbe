//! A mock HTTP receiver on loopback that records what it is sent.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::WebPkiClientVerifier;
use rustls::{RootCertStore, ServerConfig, ServerConnection, StreamOwned};
use serde_json::Value;

use super::eventually;

/// The folder of the test certificates.
pub const TLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tls");

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// The rest of the status line, and any headers after it. The body repeats the request's head.
    Status(&'static str),
    /// Keeps the connection open until the client gives up.
    Hang,
}

pub const OK: Answer = Answer::Status("200 OK");
pub const BROKEN: Answer = Answer::Status("500 Internal Server Error");
pub const UNAVAILABLE: Answer = Answer::Status("503 Service Unavailable");

#[derive(Clone)]
pub struct Request {
    pub path: String,
    /// By name in lower case.
    pub headers: HashMap<String, String>,
    pub body: Value,
    pub time: Instant,
    pub answer: Answer,
}

struct Script {
    answers: VecDeque<Answer>,
    /// A request whose body holds this text is answered with 500.
    chokes_on: Option<&'static str>,
    requests: Vec<Request>,
}

pub struct Receiver {
    pub url: String,
    script: Arc<Mutex<Script>>,
}

impl Receiver {
    pub fn start() -> Self {
        Self::on_port(0)
    }

    pub fn on_port(port: u16) -> Self {
        Self::listen(port, None)
    }

    /// Speaks TLS, and demands the test client certificate.
    pub fn with_tls() -> Self {
        let certificate = |name| CertificateDer::from_pem_file(format!("{TLS}/{name}.pem")).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(certificate("ca")).unwrap();
        #[expect(deprecated, reason = "rustls discourages ring only because it has no post-quantum key exchange")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let clients = WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build().unwrap();
        let key = PrivateKeyDer::from_pem_file(format!("{TLS}/server.key")).unwrap();
        let config = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
        let config = config.with_client_cert_verifier(clients);
        Self::listen(0, Some(config.with_single_cert(vec![certificate("server")], key).unwrap().into()))
    }

    fn listen(port: u16, tls: Option<Arc<ServerConfig>>) -> Self {
        let listener = TcpListener::bind(("127.0.0.1", port)).unwrap();
        let url = format!("{}://{}", if tls.is_some() { "https" } else { "http" }, listener.local_addr().unwrap());
        let script = Arc::new(Mutex::new(Script { answers: [OK].into(), chokes_on: None, requests: Vec::new() }));
        let shared = script.clone();
        std::thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let (script, tls) = (shared.clone(), tls.clone());
                std::thread::spawn(move || match tls {
                    Some(tls) => serve(StreamOwned::new(ServerConnection::new(tls).unwrap(), socket), &script),
                    None => serve(socket, &script),
                });
            }
        });
        Self { url, script }
    }

    /// Gives these answers in turn, and the last one from then on.
    pub fn answer(&self, answers: &[Answer]) -> &Self {
        self.script.lock().unwrap().answers = answers.iter().copied().collect();
        self
    }

    pub fn choke_on(&self, text: &'static str) -> &Self {
        self.script.lock().unwrap().chokes_on = Some(text);
        self
    }

    pub fn requests(&self) -> Vec<Request> {
        self.script.lock().unwrap().requests.clone()
    }

    /// The bodies that were answered with 200.
    pub fn accepted(&self) -> Vec<Value> {
        self.requests().into_iter().filter(|request| request.answer == OK).map(|request| request.body).collect()
    }

    #[track_caller]
    pub fn await_accepted(&self, count: usize) -> Vec<Value> {
        eventually(&format!("{count} accepted requests"), || self.accepted().len() >= count);
        self.accepted()
    }
}

fn serve(stream: impl Read + Write, script: &Mutex<Script>) -> io::Result<()> {
    let mut stream = BufReader::new(stream);
    loop {
        let head = (&mut stream).lines().take_while(|line| !matches!(line.as_deref(), Ok("")));
        let head: Vec<_> = head.collect::<io::Result<_>>()?;
        let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
        let headers = head.iter().filter_map(|line| line.split_once(": "));
        let headers: HashMap<_, _> = headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
        stream.read_exact(&mut body)?;

        let mut script = script.lock().unwrap();
        let answer = if script.answers.len() > 1 { script.answers.pop_front().unwrap() } else { script.answers[0] };
        let chokes = script.chokes_on.is_some_and(|text| String::from_utf8_lossy(&body).contains(text));
        let answer = if chokes { BROKEN } else { answer };
        let body = serde_json::from_slice(&body)?;
        script.requests.push(Request { path: path.into(), headers, body, time: Instant::now(), answer });
        drop(script);
        if let Answer::Status(status) = answer {
            let echo = head.join("\n");
            let response = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{echo}", echo.len());
            stream.get_mut().write_all(response.as_bytes())?;
        }
    }
}
