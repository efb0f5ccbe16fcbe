//! What each kind of receiver is told about an alert.

use std::os::unix::net::UnixDatagram;

use serde_json::{Value, json};

use crate::support::node::Node;
use crate::support::receiver::Receiver;
use crate::support::{eventually, wait_for};

/// A daemon with these sinks, and one for Events that goes to a mock.
pub fn with_api_server(api: &Receiver, sinks: Value) -> Node {
    let mut node = Node::new(sinks);
    let kubeconfig = json!({
        "current-context": "mock",
        "contexts": [{"name": "mock", "context": {"cluster": "mock", "user": "mock"}}],
        "clusters": [{"name": "mock", "cluster": {"server": api.url}}],
        "users": [{"name": "mock", "user": {}}],
    });
    node.write("kubeconfig", &kubeconfig.to_string());
    let events = json!({"type": "kubernetes", "kubeconfig": node.path("kubeconfig")});
    node.config["sinks"].as_array_mut().unwrap().push(events);
    node
}

#[test]
fn every_sink_hears_who_is_hit_and_people_hear_nothing_harmless() {
    let [api, slack, alertmanager] = [(); 3].map(|()| Receiver::start());
    let sinks = json!([
        {"type": "webhook", "format": "slack", "url": slack.url},
        {"type": "alertmanager", "urls": [alertmanager.url]},
        {"type": "journal"},
        {"type": "stdout"},
    ]);
    let mut node = with_api_server(&api, sinks);
    let journal = UnixDatagram::bind(node.path("journal")).unwrap();
    node.config["sinks"][2] = json!({"type": "journal", "path": node.path("journal"), "min_severity": "warning"});
    node.signatures = json!([
        {"id": "harmless", "severity": "info", "match": "a container has exited"},
        {"id": "killed", "labels": {"team": "web"}, "count": 2, "within": "1h",
         "match": {"regex": r"killed (?<container>\w+) of (?<namespace>\w+)/(?<pod>\w+)"}},
    ]);
    node.start();
    node.log("a container has exited\nkilled app of shop/cart\nkilled app of shop/cart again");
    eventually("both alerts", || node.printed().len() == 2);

    let posted = &alertmanager.await_accepted(1)[0][0];
    let labels = json!({"alertname": "killed", "severity": "warning", "node": "n1", "team": "web",
        "namespace": "shop", "pod": "cart", "container": "app"});
    assert_eq!((&posted["labels"], &posted["annotations"]["count"]), (&labels, &json!("2")));

    let message = slack.await_accepted(1)[0].to_string();
    for part in ["Hits: pod shop/cart, container app", "2 messages", "shop/cart again", "team=web"] {
        assert!(message.contains(part), "{message}");
    }

    let event = &api.await_accepted(1)[0];
    assert!(event["message"].as_str().unwrap().contains("Hits pod shop/cart, container app. 2 messages."), "{event}");
    let annotations = &event["metadata"]["annotations"];
    assert_eq!(json!([annotations["sigtail/pod"], annotations["sigtail/team"]]), json!(["cart", "web"]));

    let mut entry = vec![0; 1 << 16];
    journal.set_nonblocking(true).unwrap();
    let length = wait_for("the journal entry", || journal.recv(&mut entry).ok());
    let entry = String::from_utf8_lossy(&entry[..length]).replace(|c: char| c.is_control(), "");
    for part in ["SIGTAIL_PODcart", "SIGTAIL_LABEL_TEAMweb", "shop/cart again"] {
        assert!(entry.contains(part), "{entry}");
    }
}

#[test]
fn alertmanager_gets_the_latest_count_and_the_end_under_the_labels_that_it_first_got() {
    let alertmanager = Receiver::start();
    let mut node = Node::new(json!([{"type": "alertmanager", "urls": [alertmanager.url], "resend": "100ms"}]));
    let posted = || Vec::from_iter(alertmanager.accepted().iter().flat_map(|batch| batch.as_array().unwrap().clone()));
    node.start();
    node.log("disk sda has failed");
    alertmanager.await_accepted(1);

    node.signatures[0]["severity"] = json!("critical");
    node.config["labels"] = json!({"zone": "a"});
    node.reload();
    node.log("the controller has reset\ndisk sda has failed once more");
    let is_fresh = |posted: &Value| {
        posted["annotations"]["latest_evidence"].to_string().contains("once more")
            && posted["annotations"]["count"] == "2"
    };
    eventually("the new count", || posted().iter().any(is_fresh));
    node.stop();
    node.start();
    node.log("disk sda is back again");
    eventually("the end", || posted().iter().any(|it| it["annotations"]["resolved_by"] == "recovery"));

    let all = posted();
    let mut of_disk = all.iter().filter(|it| it["labels"]["key_disk"] == "sda");
    assert!(of_disk.all(|posted| posted["labels"] == all[0]["labels"]));
}
