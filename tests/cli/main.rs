//! Black-box tests of the `sigtail` binary.

// Clippy knows this for test code only by the attribute.
#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod browse;
mod bundles;
mod catalogue;
mod check;
mod cluster;
mod daemon;
mod defaults;
mod diagnosis;
mod draft;
mod explain;
mod import;
mod interface;
mod objects;
mod replay;
mod sinks;
mod tutorial;
mod untrusted;
