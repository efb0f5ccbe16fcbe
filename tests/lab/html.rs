//! The HTML report in Chromium. The tests themselves are in `browser`, where Playwright clicks through the page.

use std::process::Command;

use crate::harness::{run, scratch};

#[test]
fn the_page_works_in_chromium() {
    let dir = scratch();
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/browser/page.test.js"));
    print!("{}", run(node.env("SIGTAIL", env!("CARGO_BIN_EXE_sigtail")).env("TMPDIR", dir.path())));
}
