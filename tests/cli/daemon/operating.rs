//! Reloading, asking and watching a running daemon.

use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixDatagram;

use serde_json::json;

use super::{source, started};
use crate::support::node::Node;
use crate::support::{Scratch, eventually, repository};

pub fn get(node: &Node, route: &str) -> String {
    let log = node.stderr();
    let address = log.rsplit("http://").next().and_then(|rest| rest.split('/').next()).unwrap();
    let (mut server, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(server, "GET {route} HTTP/1.0\r\n\r\n").and_then(|()| server.read_to_string(&mut response)).unwrap();
    response
}

#[test]
fn a_reload_keeps_unchanged_state_and_resolves_what_was_removed() {
    let mut node = started(|node| node.signatures[0]["count"] = json!(2));
    node.log("disk sda has failed\nthe controller has reset");
    node.expect_disks(&[""]);
    node.signatures.as_array_mut().unwrap().pop();
    node.signatures[0]["title"] = json!("Reworded");
    node.config["labels"] = json!({"cluster": "prod"});
    node.reload();
    node.expect_disks(&["", " resolved"]);
    node.log("disk sda has failed");
    node.expect_disks(&["", " resolved", "sda"]);
    let printed = node.printed();
    assert_eq!(
        json!([printed[1]["resolved_by"], printed[2]["title"], printed[2]["labels"]]),
        json!(["reload", "Reworded", {"cluster": "prod"}])
    );
}

#[test]
fn a_bad_reload_leaves_the_last_good_set_and_says_why() {
    let mut node = started(|_| {});
    node.signatures[0]["severty"] = json!("error");
    node.reload();
    eventually("the refusal", || node.status()["reload_fault"].as_str().is_some_and(|fault| fault.contains("severty")));
    node.log("disk sda has failed");
    node.expect_disks(&["sda"]);
    assert!(node.stderr().contains("signatures.yaml:1:"));
}

#[test]
fn a_refused_reload_is_not_forgotten_when_a_signature_file_changes() {
    let mut node = started(|_| {});
    node.config["lables"] = json!({});
    node.reload();
    eventually("the refusal", || node.status()["reload_fault"].is_string());
    fs::write(node.path("signatures.yaml"), "{id: only, match: this}").unwrap();
    eventually("the new signatures", || node.status()["signatures"] == 1);
    assert!(node.status()["reload_fault"].as_str().unwrap().contains("lables"));
    node.config.as_object_mut().unwrap().remove("lables");
    node.reload();
    eventually("the good reload", || node.status()["reload_fault"].is_null());
}

#[test]
fn a_bad_signature_file_is_left_out_at_a_start_and_is_an_alert_until_it_is_mended() {
    let node = started(|node| {
        node.write("own/broken.yaml", "id: broken\nmatch: [");
        node.config["signatures"]["paths"] = json!([node.path("signatures.yaml"), node.path("own")]);
        node.config["signatures"]["overrides"] = json!({"disk-failed": {"severity": "critical"}});
    });
    node.log("disk sda has failed");
    node.expect_disks(&["", "sda"]);
    let printed = node.printed();
    assert_eq!([&printed[0]["signature"], &printed[1]["severity"]], ["sigtail-signatures-faulty", "critical"]);
    assert!(printed[0]["cause"].as_str().unwrap().contains("broken.yaml"));
    assert!(node.run("status --state-dir state").stdout.contains("broken.yaml:2"));
    node.run("check --config config.yaml").exits(1);

    fs::write(node.path("own/broken.yaml"), "{id: mended, match: text}").unwrap();
    node.expect_disks(&["", "sda", " resolved"]);
}

#[test]
fn an_override_of_an_id_that_is_gone_stops_neither_a_start_nor_a_reload() {
    let mut node = started(|node| node.config["signatures"]["overrides"] = json!({"gone": {"enabled": false}}));
    node.expect_disks(&[""]);
    node.run("check --config config.yaml").exits(1);
    node.signatures.as_array_mut().unwrap().pop();
    node.reload();
    eventually("the reload", || node.status()["signatures"] == 1);
    node.stop();
    node.start();
    node.log("disk sda has failed");
    node.expect_disks(&["", "sda"]);
    assert_eq!(node.status()["ready"], true);
    node.config["signatures"]["overrides"] = json!({});
    node.reload();
    node.expect_disks(&["", "sda", " resolved"]);
}

#[test]
fn the_unspecified_ipv6_address_serves_whichever_kinds_the_machine_has() {
    let node = started(|node| node.config["http"] = json!({"listen": "[::]:0"}));
    let port: u16 = node.stderr().split("/metrics").next().unwrap().rsplit(':').next().unwrap().parse().unwrap();
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    assert_eq!(["127.0.0.1", "::1"].map(|address| TcpStream::connect((address, port)).is_ok()), [true, has_ipv6]);
}

#[test]
fn a_config_map_that_appears_and_is_swapped_is_loaded_each_time() {
    let node = started(|node| node.config["signatures"]["paths"] = json!([node.path("map")]));
    for (version, count) in [("..v1", 1), ("..v2", 2)] {
        let signatures: Vec<_> =
            (0..count).map(|number| json!({"id": format!("s{number}"), "match": "text"})).collect();
        node.write(&format!("map/{version}/own.yaml"), &json!({"signatures": signatures}).to_string());
        symlink(version, node.path("map/..next")).unwrap();
        fs::rename(node.path("map/..next"), node.path("map/..data")).unwrap();
        symlink("..data/own.yaml", node.path("map/own.yaml")).ok();
        eventually("the reload", || node.status()["signatures"] == count);
    }
}

#[test]
fn alerts_are_listed_and_cleared_through_a_private_socket() {
    let node = started(|_| {});
    node.log("disk sd\x07a has failed");
    node.expect_disks(&["sd\x07a"]);
    let id = node.printed()[0]["id"].as_str().unwrap().to_owned();
    let listing = node.run("alerts --config config.yaml").exits(0).stdout;
    assert!(listing.starts_with(&format!("{id}  firing    error     disk-failed disk=sd\\u{{7}}a\n")), "{listing}");
    assert_eq!(fs::metadata(node.path("state/control.sock")).unwrap().permissions().mode() & 0o777, 0o600);

    node.run(&format!("resolve {id} --state-dir state")).exits(0);
    node.expect_disks(&["sd\x07a", "sd\x07a resolved"]);
    assert_eq!((&node.printed()[1]["resolved_by"], node.open_alerts().len()), (&json!("manual"), 0));
    assert!(node.run(&format!("resolve {id} --state-dir state")).exits(2).stderr.contains("no open alert"));
    assert!(node.run("status --state-dir elsewhere").exits(2).stderr.contains("no daemon is running"));
}

#[test]
fn the_metrics_keep_their_names() {
    let node = started(|node| node.config["http"] = json!({"listen": "127.0.0.1:0"}));
    node.log("disk sda has failed");
    eventually("the delivery", || node.sink("stdout")["delivered"] == 1);
    assert!(["/healthz", "/readyz"].iter().all(|route| get(&node, route).contains(" 200 OK")));
    let page = get(&node, "/metrics").replace(env!("CARGO_PKG_VERSION"), "VERSION");
    insta::assert_snapshot!(page.split_once("\r\n\r\n").unwrap().1);
    assert_eq!(source(&node)["lines"], 1);
}

#[test]
fn systemd_hears_of_readiness_and_reloads() {
    let scratch = Scratch::new();
    let systemd = UnixDatagram::bind(scratch.path("notify")).unwrap();
    systemd.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    let expect = |start: &str| loop {
        let mut message = [0; 256];
        let length = systemd.recv(&mut message).unwrap();
        if message[..length].starts_with(start.as_bytes()) {
            break;
        }
    };
    let node = started(|node| node.env = vec![("NOTIFY_SOCKET", scratch.path("notify").display().to_string())]);
    expect("READY=1");
    node.reload();
    ["RELOADING=1\nMONOTONIC_USEC=", "READY=1"].into_iter().for_each(expect);
}

#[test]
fn the_shipped_config_is_valid_and_a_mistake_is_located() {
    let scratch = Scratch::new();
    let shipped = fs::read_to_string(repository("config/sigtail.yaml")).unwrap();
    scratch.write("good.yaml", &shipped).run("check --config good.yaml").exits(0);
    for (mistake, complaint) in [
        ("sources:\n  - type: file\n    path: /a\n", "bad.yaml:3:5"),
        ("sources:\n  - {type: file, paths: ['/a/[']}\n", "not a valid glob"),
        ("sources: [{type: journal, name: j}, {type: journal, name: j}]", "second one named `j`"),
        ("signatures: {overrides: {no-route-to-hots: {enabled: false}}}", "no-route-to-host"),
        ("labels: {a-b: c}", "not a label name"),
        ("mask: ['(']", "bad.yaml:1:8"),
    ] {
        let said = scratch.write("bad.yaml", mistake).run("check --config bad.yaml").exits(1).stdout;
        assert!(said.contains(complaint), "{said}");
    }
    assert!(scratch.run("run").exits(2).stderr.contains("nothing to follow"));
}
