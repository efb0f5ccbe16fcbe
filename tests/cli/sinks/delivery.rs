//! Order, retries and bounds.

use std::time::Duration;

use serde_json::json;

use crate::support::eventually;
use crate::support::node::{Node, disks};
use crate::support::receiver::{Answer, BROKEN, OK, Receiver, UNAVAILABLE};

fn node_for(webhook: &Receiver) -> Node {
    Node::new(json!([{"type": "webhook", "url": webhook.url}]))
}

#[test]
fn a_backlog_survives_a_crash_and_keeps_its_order() {
    let webhook = Receiver::start();
    let mut node = node_for(webhook.answer(&[UNAVAILABLE]));
    node.start();
    node.fail_disks(0..2);
    eventually("the backlog", || node.sink("webhook")["backlog"] == 2 && node.sink("webhook")["up"] == false);
    node.kill();
    node.log("disk sd0 is back again");
    webhook.answer(&[OK]);
    node.start();
    let alerts = webhook.await_accepted(3);
    assert_eq!(disks(&alerts), ["sd0", "sd1", "sd0 resolved"]);
    assert_eq!(alerts[0], webhook.requests()[0].body);
    eventually("the status", || node.sink("webhook")["backlog"] == 0 && node.sink("webhook")["up"] == true);
}

#[test]
fn retry_after_is_honoured() {
    let webhook = Receiver::start();
    let mut node = node_for(webhook.answer(&[Answer::Status("429 Too Many Requests\r\nRetry-After: 1"), OK]));
    node.start();
    node.fail_disks(0..1);
    webhook.await_accepted(1);
    let requests = webhook.requests();
    assert!(requests[1].time - requests[0].time >= Duration::from_secs(1));
}

#[test]
fn only_a_rejected_body_is_given_up_on() {
    let (webhook, elsewhere) = (Receiver::start(), Receiver::start());
    let redirect = format!("307 Temporary Redirect\r\nLocation: {}", elsewhere.url).leak();
    let answers = ["400 Bad Request", "401 Unauthorized", redirect, "200 OK"].map(Answer::Status);
    let mut node = node_for(webhook.answer(&answers));
    node.start();
    node.fail_disks(0..2);
    assert_eq!(disks(&webhook.await_accepted(1)), ["sd1"]);
    assert_eq!(node.sink("webhook")["refused"], 1);
    assert!(node.stderr().contains("sink webhook refused an alert (1 so far): HTTP 400"));
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn a_full_queue_drops_its_oldest_alerts_and_says_so() {
    let webhook = Receiver::start();
    let mut node = node_for(webhook.answer(&[UNAVAILABLE]));
    node.config["sinks"][0]["max_backlog"] = json!(2);
    node.start();
    node.fail_disks(0..5);
    eventually("the drops", || node.sink("webhook")["dropped"] == 3);
    webhook.answer(&[OK]);
    assert!(node.stderr().contains("the queue of sink webhook is full"));
    eventually("the rest", || disks(&webhook.accepted()).ends_with(&["sd3".into(), "sd4".into()]));
}

#[test]
fn a_hung_receiver_holds_up_neither_other_sinks_nor_a_reload_nor_the_exit() {
    let (hung, mended) = (Receiver::start(), Receiver::start());
    hung.answer(&[Answer::Hang]);
    let mut node = Node::new(json!([{"type": "webhook", "url": hung.url, "timeout": "1h"}, {"type": "stdout"}]));
    node.start();
    node.fail_disks(0..1);
    eventually("the first request", || hung.requests().len() == 1);
    node.fail_disks(1..3);
    eventually("the other sink", || node.printed().len() == 3);
    node.stop();

    node.start();
    eventually("the second request", || hung.requests().len() == 2);
    node.config["sinks"][0]["url"] = json!(mended.url);
    node.reload();
    assert_eq!(disks(&mended.await_accepted(3)), ["sd0", "sd1", "sd2"]);
}

#[test]
fn a_request_that_times_out_is_sent_again() {
    let webhook = Receiver::start();
    let mut node = node_for(webhook.answer(&[Answer::Hang, OK]));
    node.config["sinks"][0]["timeout"] = json!("500ms");
    node.start();
    node.fail_disks(0..1);
    assert_eq!(disks(&webhook.await_accepted(1))[0], "sd0");
    assert!(node.stderr().contains("no answer within 500ms"));
}

#[test]
fn alertmanager_is_never_told_again_of_an_end_once_the_failure_is_back() {
    let alertmanager = Receiver::start();
    let mut node =
        Node::new(json!([{"type": "alertmanager", "urls": [format!("{}/am/", alertmanager.url)], "resend": "50ms"}]));
    node.start();
    let ended = |from: usize| -> Vec<bool> {
        alertmanager.accepted()[from..].iter().map(|batch| batch[0]["annotations"]["resolved_by"].is_string()).collect()
    };
    node.log("disk sda has failed\ndisk sda is back again");
    eventually("a repeated end", || ended(0).ends_with(&[true, true]));
    node.log("disk sda has failed");
    eventually("the new episode", || ended(0).ends_with(&[false]));
    let from = alertmanager.accepted().len();
    alertmanager.await_accepted(from + 3);
    assert!(!ended(from).contains(&true));
    assert_eq!(alertmanager.requests()[0].path, "/am/api/v2/alerts");
}

#[test]
fn an_alert_that_always_gets_500_is_overtaken_and_then_given_up() {
    let [webhook, alertmanager] = [(); 2].map(|()| Receiver::start());
    let mut node = Node::new(json!([
        {"type": "webhook", "url": webhook.choke_on("sd0").url},
        {"type": "alertmanager", "urls": [alertmanager.choke_on("sd0").url], "resend": "100ms"},
    ]));
    node.start();
    node.fail_disks(0..3);
    node.log("disk sd1 is back again");
    for name in ["webhook", "alertmanager"] {
        eventually("the refusal", || node.sink(name)["refused"] == 1 && node.sink(name)["backlog"] == 0);
    }
    assert_eq!(disks(&webhook.accepted()), ["sd1", "sd2", "sd1 resolved"]);
    let before = alertmanager.accepted().len();
    eventually("a refresh", || {
        alertmanager.accepted()[before..].iter().any(|batch| batch[0]["labels"]["key_disk"] == "sd2")
    });
}

#[test]
fn a_receiver_that_answers_500_to_everything_for_a_while_loses_nothing() {
    let webhook = Receiver::start();
    let mut node = node_for(webhook.answer(&[BROKEN]));
    node.start();
    node.fail_disks(0..4);
    eventually("a later alert to be tried", || {
        webhook.requests().iter().any(|request| request.body["key"]["disk"] == "sd3")
    });
    webhook.answer(&[OK]);
    assert_eq!(disks(&webhook.await_accepted(4)), ["sd0", "sd1", "sd2", "sd3"]);
}

#[test]
fn the_retry_after_header_of_an_api_server_is_honoured_even_across_a_reload() {
    let api = Receiver::start();
    api.answer(&[Answer::Status("429 Too Many Requests\r\nRetry-After: 2"), OK]);
    let mut node = super::content::with_api_server(&api, json!([]));
    node.start();
    node.fail_disks(0..1);
    eventually("the first answer", || node.sink("kubernetes")["up"] == false);
    node.reload();
    api.await_accepted(1);
    let requests = api.requests();
    assert!(requests[1].time - requests[0].time >= Duration::from_secs(2));
}

/// Had the reload waited for the hung request, that would have been cut short first and counted as a failure.
#[test]
fn a_reload_does_not_wait_for_a_hung_receiver() {
    let hung = Receiver::start();
    hung.answer(&[Answer::Hang]);
    let mut node = Node::new(json!([{"type": "webhook", "url": hung.url, "timeout": "1h"}, {"type": "stdout"}]));
    node.start();
    node.fail_disks(0..1);
    eventually("the request", || hung.requests().len() == 1);
    node.reload();
    eventually("the request to be cut short", || node.stderr().contains("before the sink was stopped"));
    assert!(node.stderr().split("before the sink was stopped").next().unwrap().contains("reloaded"));
}

#[test]
fn the_queues_share_one_budget_of_bytes() {
    let down = Receiver::start();
    let sinks = vec![json!({"type": "webhook", "url": down.answer(&[UNAVAILABLE]).url}); 16];
    let mut node = Node::new(json!(sinks));
    node.signatures[0]["cause"] = json!("A long story. ".repeat(4000));
    node.start();
    node.fail_disks(0..200);
    let counts = || ["backlog", "dropped"].map(|count| node.sink("webhook-16")[count].as_u64().unwrap_or(0));
    eventually("every alert", || counts().iter().sum::<u64>() == 200);
    // Each of the 16 has 8 MiB, and an alert takes a little over 56,000 bytes.
    assert!((140..150).contains(&counts()[0]), "{:?}", counts());
}
