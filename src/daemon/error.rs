//! Why the daemon cannot start, or refuses a reload.

use std::io;
use std::net::SocketAddr;

use crate::diagnostic::Diagnostics;
use crate::sink::StartError;
use crate::state::OpenError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Invalid(#[from] Diagnostics),
    #[error("there is nothing to follow; give --file GLOB or --journal, or a --config with `sources`")]
    NoSources,
    #[error(transparent)]
    State(#[from] OpenError),
    #[error(transparent)]
    Sinks(#[from] StartError),
    #[error("cannot listen on {0}: {1}; free the port or change `http.listen`")]
    Listen(SocketAddr, io::Error),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}
