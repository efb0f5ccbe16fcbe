//! `/metrics`, `/healthz` and `/readyz`.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::{TcpListener, TcpSocket};

use super::handle::Handle;
use super::metrics;

const STUCK: (StatusCode, &str) = (StatusCode::SERVICE_UNAVAILABLE, "the pipeline does not answer\n");

/// `[::]` means every address that the node has, so that one config serves IPv4, IPv6 and dual-stack clusters.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let is_everywhere = address.is_ipv6() && address.ip().is_unspecified();
    let bind = |address: SocketAddr| {
        let socket = if address.is_ipv6() { TcpSocket::new_v6()? } else { TcpSocket::new_v4()? };
        socket.set_reuseaddr(true)?;
        if address.is_ipv6() {
            // Otherwise `net.ipv6.bindv6only` would decide.
            rustix::net::sockopt::set_ipv6_v6only(&socket, false)?;
        }
        socket.bind(address)?;
        socket.listen(128)
    };
    match bind(address) {
        // The kernel was started with IPv6 turned off.
        Err(error) if is_everywhere && error.kind() != io::ErrorKind::AddrInUse => {
            bind((Ipv4Addr::UNSPECIFIED, address.port()).into())
        }
        outcome => outcome,
    }
}

pub async fn serve(listener: TcpListener, service: Handle) {
    let routes =
        Router::new().route("/metrics", get(page)).route("/healthz", get(health)).route("/readyz", get(readiness));
    if let Err(error) = axum::serve(listener, routes.with_state(service)).await {
        tracing::error!("the HTTP server has stopped: {error}");
    }
}

async fn page(State(service): State<Handle>) -> Response {
    let Some(status) = service.status().await else { return STUCK.into_response() };
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], metrics::render(&status)).into_response()
}

async fn health(State(service): State<Handle>) -> (StatusCode, &'static str) {
    service.status().await.map_or(STUCK, |_| (StatusCode::OK, "ok\n"))
}

async fn readiness(State(service): State<Handle>) -> (StatusCode, &'static str) {
    match service.status().await {
        Some(status) if status.ready => (StatusCode::OK, "ok\n"),
        Some(_) => (StatusCode::SERVICE_UNAVAILABLE, "a source cannot be read; see `sigtail status`\n"),
        None => STUCK,
    }
}
