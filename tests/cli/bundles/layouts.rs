//! Each collector's bundle: a finding for each node, and one name for each.

use super::{Replay, failure, scratch};

fn syslog(host: &str, disk: &str) -> String {
    format!("Mar  2 10:00:00 {host} kernel: disk {disk} has failed\n")
}

fn dmesg(disk: &str) -> String {
    format!("[   12.000000] disk {disk} has failed\n")
}

fn manifest(pod: &str, node: &str) -> String {
    format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: {pod}\n  namespace: shop\nspec:\n  nodeName: {node}\n")
}

#[track_caller]
fn assert_hosts(files: &[(&str, String)], expected: &[&str]) {
    let case = scratch();
    files.iter().for_each(|(name, text)| _ = case.write(&format!("in/{name}"), text));
    assert_eq!(case.replay("-o json --year 2026 --timezone UTC in").disks(), expected);
}

#[test]
fn every_log_of_a_one_node_bundle_is_that_nodes() {
    let pod = "var/log/pods/shop_web-0_1a/app/0.log";
    let aks = |node| [(format!("{node}/var/log/syslog"), syslog(node, "a")), (format!("{node}/{pod}"), failure("b"))];
    let both = [aks("n1"), aks("n2")].concat();
    let both: Vec<_> = both.iter().map(|(name, text)| (name.as_str(), text.clone())).collect();
    assert_hosts(&both, &["a n1", "a n2", "b n1", "b n2"]);
    assert_hosts(
        &[
            ("kubelet/kubelet.log", syslog("ip-1.ec2.internal", "a")),
            ("var_log/messages", syslog("ip-1", "a")),
            ("kernel/dmesg.current", dmesg("a")),
            ("var_log/web-0_shop_app-0123456789abcdef.log", failure("a")),
        ],
        &["a ip-1.ec2.internal"],
    );
    assert_hosts(
        &[
            ("inspection-report/snap.microk8s.daemon-kubelite/journal.log", syslog("n1", "a")),
            ("inspection-report/apparmor/dmesg", dmesg("a")),
        ],
        &["a n1"],
    );
    assert_hosts(
        &[
            ("n1-2026-03-02_10_05_00/systeminfo/dmesg", dmesg("a")),
            ("n1-2026-03-02_10_05_00/rke2/agent-logs/kubelet.log", failure("a")),
            ("n1-2026-03-02_10_05_00/rke2/podlogs/kube-system-etcd-n1", failure("a")),
        ],
        &["a n1"],
    );
}

#[test]
fn a_node_that_its_folder_calls_by_an_address_or_a_label_has_its_own_name() {
    assert_hosts(
        &[
            ("control-plane/10.1.0.7/journals/crio.log", failure("a")),
            ("control-plane/10.1.0.7/unit-status/crio.service.log", failure("a")),
            ("control-plane/10.1.0.7/network/hostname.txt", "master-0\n".into()),
            ("control-plane/10.1.0.8/journals/crio.log", syslog("master-1", "a")),
        ],
        &["a master-0", "a master-1"],
    );
    assert_hosts(
        &[
            ("sosreport-n1-infra-2026-03-02-abcdefg/var/log/messages", syslog("n1", "a")),
            ("sosreport-n1-infra-2026-03-02-abcdefg/sos_commands/kernel/dmesg", dmesg("a")),
            (
                "sosreport-n1-infra-2026-03-02-abcdefg/sos_commands/o/podlogs/oc_logs_--namespace_shop_web-0",
                failure("b"),
            ),
        ],
        &["a n1", "b null"],
    );
}

#[test]
fn the_nodes_of_a_clusters_bundle_stay_apart() {
    let talos = |disk| format!("kern:     err: [2026-03-02T10:00:00.5Z]: disk {disk} has failed\n");
    assert_hosts(
        &[
            ("10.1.0.7/dmesg.log", talos("a")),
            ("10.1.0.7/kubernetes-logs/kube-system/kube-proxy.log", failure("b")),
            ("10.1.0.7/resources/nodenames.kubernetes.talos.dev.yaml", "spec:\n    nodename: n1\n".into()),
            ("n2.lan/dmesg.log", talos("a")),
            ("n2.lan/service-logs/etcd.log", failure("b")),
        ],
        &["a n1", "a n2.lan", "b n1", "b n2.lan"],
    );
    assert_hosts(
        &[
            ("artifacts/pods/shop_web-0_app_previous.log", failure("a")),
            ("artifacts/pods/web-0.yaml", manifest("web-0", "n1")),
            ("artifacts/nodes/n2/journal", failure("a")),
            ("artifacts/e2e-master/kube-apiserver.log", failure("a")),
        ],
        &["a e2e-master", "a n1", "a n2"],
    );
    assert_hosts(
        &[
            ("logs-web-x2vkq-my-app-20260302-100500.log", failure("a")),
            ("k8s-pods-20260302-100500.yaml", manifest("web-x2vkq", "n1")),
            (
                "cilium-bugtool-b/cmd/dmesg---time-format=iso.md",
                "2026-03-02T10:00:00,000000+00:00 disk a has failed\n".into(),
            ),
            ("cilium-bugtool-b/cmd/hostname.md", "n2\n".into()),
        ],
        &["a n1", "a n2"],
    );
}

#[test]
fn the_sections_of_minikubes_log_are_one_nodes() {
    let log = format!(
        "==> Docker <==\n{}==> dmesg <==\n[Mar 2 10:00] disk b has failed\n==> etcd [0a1b] <==\n{}",
        syslog("minikube", "a"),
        failure("c")
    );
    assert_hosts(&[("logs.txt", log)], &["a minikube", "b minikube", "c minikube"]);
}

#[test]
fn a_folder_with_underscores_and_numbered_files_is_no_pods() {
    assert_hosts(&[("central_log_store/n1/20260302.log", syslog("n1", "a"))], &["a n1"]);
}
