//! Logs that are compressed, emptied, deleted or never finished: what is still read, and what is counted as lost.

use std::fs;
use std::io::Read;

use rustix::process::Signal;
use serde_json::json;

use super::{cri, source, started};
use crate::support::node::Node;
use crate::support::{eventually, wait_for};

fn compress(node: &Node, name: &str, ending: &str, content: &[u8]) {
    let mut encoder: Box<dyn Read> = match ending {
        "xz" => Box::new(liblzma::read::XzEncoder::new(content, 1)),
        "zst" => Box::new(zstd::stream::read::Encoder::new(content, 1).unwrap()),
        _ => Box::new(bzip2::read::BzEncoder::new(content, bzip2::Compression::fast())),
    };
    std::io::copy(&mut encoder, &mut node.append(&format!("{name}.{ending}"))).unwrap();
}

#[test]
fn rotations_that_were_compressed_in_any_way_while_it_was_down_are_read() {
    for (ending, truncates) in [("xz", false), ("zst", true), ("bz2", true)] {
        let mut node = started(|_| {});
        node.log(&format!("{}disk sda has failed", "all is well\n".repeat(200)));
        node.expect_disks(&["sda"]);
        node.stop();
        node.log("disk sdb has failed");
        compress(&node, "node.log.2", ending, &fs::read(node.path("node.log")).unwrap());
        compress(&node, "node.log.1", ending, b"disk sdc has failed\n");
        if !truncates {
            fs::remove_file(node.path("node.log")).unwrap();
        }
        fs::write(node.path("node.log"), "disk sdd has failed\n").unwrap();
        node.start();
        node.expect_disks(&["sda", "sdb", "sdc", "sdd"]);
        assert!(node.open_alerts().iter().all(|alert| alert["count"] == 1), "{ending}");
        assert_eq!(source(&node)["lost"], 0, "{ending}");
    }
}

#[test]
fn a_log_that_is_emptied_without_a_whole_copy_is_a_loss() {
    let mut node = started(|_| {});
    node.log("disk sda has failed");
    node.expect_disks(&["sda"]);
    node.stop();
    fs::write(node.path("node.log"), "disk sdb has failed\n").unwrap();
    node.start();
    eventually("the missing copy to be counted", || source(&node)["lost"] == 1);

    fs::copy(node.path("node.log"), node.path("node.log.1")).unwrap();
    node.log("disk sdc has failed");
    node.expect_disks(&["sda", "sdb", "sdc"]);
    fs::write(node.path("node.log"), "").unwrap();
    eventually("the short copy to be counted", || source(&node)["lost"] == 2);
    assert!(node.stderr().contains("between being copied and being emptied"));
}

#[test]
fn a_log_that_was_read_and_then_deleted_is_no_loss_at_a_restart() {
    let mut node = started(|node| node.config["sources"][0]["paths"] = json!([node.path("pods/*.log")]));
    node.write("pods/a.log", "disk sda has failed\n");
    node.expect_disks(&["sda"]);
    fs::remove_file(node.path("pods/a.log")).unwrap();
    for _ in 0..2 {
        node.stop();
        node.start();
        assert_eq!(source(&node)["lost"], 0);
    }
}

/// Linux only: what a process has open.
fn has_open(node: &Node, name: &str) -> bool {
    let descriptors = fs::read_dir(format!("/proc/{}/fd", node.pid())).unwrap().flatten();
    descriptors.filter_map(|entry| entry.path().read_link().ok()).any(|path| path == node.path(name))
}

/// The pipeline is held up in a reload, reading its config from a FIFO, for the whole life of the log.
#[test]
fn a_log_that_comes_and_goes_between_two_listings_is_read() {
    let node = started(|node| {
        node.config["sources"][0]["paths"] = json!([node.path("pods/*/*/*.log")]);
        fs::create_dir(node.path("pods")).unwrap();
    });
    let config = node.path("config.yaml");
    fs::remove_file(&config).unwrap();
    rustix::fs::mkfifoat(rustix::fs::CWD, &config, rustix::fs::Mode::RWXU).unwrap();
    node.signal(Signal::HUP);
    let held_up = fs::File::options().write(true).open(&config).unwrap();

    node.write("pods/shop_job_1/app/0.log", &cri("stderr F", "disk sda has failed"));
    eventually("the log to be opened", || has_open(&node, "pods/shop_job_1/app/0.log"));
    fs::remove_dir_all(node.path("pods/shop_job_1")).unwrap();
    drop(held_up);
    node.expect_disks(&["sda"]);
    assert_eq!(node.printed()[0]["evidence"][0]["pod"], "job");
}

#[test]
fn many_logs_that_end_in_a_progress_bar_take_little_memory_and_state() {
    const LOGS: usize = 250;
    let mut node = started(|node| node.config["sources"][0]["paths"] = json!([node.path("logs/*.log")]));
    let bar = "#".repeat((1 << 19) - 32);
    for log in 1..=LOGS {
        let middle = if log == 99 { "disk sda has failed" } else { "" };
        node.write(&format!("logs/{log}.log"), &format!("{bar} {middle} {bar} disk sdb has"));
        // A few at a time, each with its own deadline, since an unoptimised build takes a while over this.
        if log % 10 == 0 {
            eventually("ten more logs", || source(&node)["bytes"].as_u64() >= Some((2 * log * bar.len()) as u64));
        }
    }
    node.expect_disks(&["sda"]);
    node.write("logs/200.log", " failed\n");
    node.expect_disks(&["sda", "sdb"]);
    let peak_kib: u64 = wait_for("the peak of memory", || {
        let status = fs::read_to_string(format!("/proc/{}/status", node.pid())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    });
    assert!(
        source(&node)["cut_lines"].as_u64() > Some(200) && node.open_alerts().iter().all(|alert| alert["count"] == 1)
    );
    node.stop();
    let state: u64 =
        fs::read_dir(node.path("state")).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(peak_kib < 128 << 10 && state < 16 << 20, "{peak_kib} KiB of memory, {state} bytes of state");
}
