//! sigtail with real components. Run these through `.ci/lab`, which installs the components and isolates the tests.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a helper fails its test by panicking")]

#[expect(dead_code, reason = "some of these helpers serve only the other test target")]
#[path = "../support/mod.rs"]
mod support;

mod alertmanager;
mod chart;
mod components;
mod daemon_set;
mod drill;
mod faults;
mod full_disk;
mod harness;
mod html;
mod journal_sink;
mod journal_source;
mod kubernetes;
mod live_cluster;
mod packages;
mod prometheus;
mod replay;
mod service;
mod webhook;
