//! What the daemon knows of its node, and the signatures that this rules out.

use serde_json::json;

use super::started;

#[test]
fn a_version_silences_a_signature_from_its_start_up_line_until_the_next() {
    let start = |version| format!("\"Kubelet version\" kubeletVersion=\"{version}\"");
    let node = started(|node| node.signatures[0]["applies_to"] = json!({"kubernetes": "< 1.30"}));
    node.log("disk sd0 has failed");
    node.expect_disks(&["sd0"]);
    node.log(&format!("{}\ndisk sd1 has failed\ndisk sd0 is back again", start("v1.31.0")));
    node.expect_disks(&["sd0", "sd0 resolved"]);
    node.log(&format!("{}\ndisk sd2 has failed", start("v1.29.8")));
    node.expect_disks(&["sd0", "sd0 resolved", "sd2"]);
}

#[test]
fn the_running_kernel_is_known_from_the_start() {
    let node = started(|node| {
        node.signatures[0]["applies_to"] = json!({"kernel": ">= 3"});
        node.signatures[1]["applies_to"] = json!({"kernel": "< 3"});
    });
    node.log("the controller has reset\ndisk sd0 has failed");
    node.expect_disks(&["sd0"]);
}
