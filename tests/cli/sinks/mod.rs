//! The daemon's sinks, against mock receivers on loopback.

mod content;
mod credentials;
mod delivery;
mod local;
mod selection;

use crate::support::{Ran, SIGTAIL, Scratch, repository};

#[test]
fn the_config_and_signatures_of_the_daemon_set_are_valid() {
    let base = repository("deploy/kubernetes/base");
    let mut check = Scratch::new().command(SIGTAIL);
    Ran::of(check.current_dir(base).args(["check", "--strict", "--config", "sigtail.yaml", "signatures.yaml"]))
        .exits(0);
}
