use super::*;

/// A path, and then its host, component, namespace, pod and container.
const LAYOUTS: &str = "
mg/img/namespaces/ns/pods/web-0/app/app/logs/current.log                            - - ns web-0 app
mg.tar.gz/namespaces/ns/pods/web-0/app/app/logs/rotated/1.log.20260302-1000.gz      - - ns web-0 app
mg/host_service_logs/masters/crio_service.log                                       - crio - - -
mg/nodes/n1.example/n1.example_logs_kubelet.gz                                      n1.example kubelet - - -
mg/nodes/n1/dmesg                                                                   n1 kernel - - -
mg/static-pods/kube-apiserver/n1-termination.log.gz                                 n1 kube-apiserver - - -
mg/audit_logs/kube-apiserver/n1-audit-2026-03-02.log.gz                             n1 - - - -
insights.tar.gz/config/node/logs/n1.log                                             n1 kubelet - - -
i/config/pod/ns/logs/web-0/app_previous.log                                         - - ns web-0 app
i/config/pod/ns/logs/web-0/errors.log                                               - - ns web-0 -
i/conditional/namespaces/ns/pods/web-0/containers/app/logs/last-9-lines.log         - - ns web-0 app
log-bundle-1/bootstrap/journals/bootkube.log                                        bootstrap bootkube - - -
log-bundle-1/control-plane/10.0.0.5/containers/etcd-0123456789abcdef.log            10.0.0.5 - - - etcd
sosreport-n-1-01234567-2026-03-02-abcdefg.tar.xz/sos_commands/kernel/dmesg          n-1 kernel - - -
sosreport-n1-20260302100000/var/log/messages                                        n1 - - - -
sos/sos_commands/k/journalctl_--no-pager_--unit_snap.kubelet.daemon.1               - kubelet - - -
sos/sos_commands/logs/journalctl_--no-pager_--catalog_--boot                        - - - - -
sos/sos_commands/k/podlogs/web-0/kubectl_--namespace_ns_logs_web-0_-c_app           - - ns web-0 app
out/kind-worker2/kubelet.log                                                        kind-worker2 kubelet - - -
out/kind-control-plane/pods/ns_web-0_1a/app/0.log                                   kind-control-plane - ns web-0 app
out/kind-worker/containers/web-0_ns_my-app-0123456789abcdef.log                     kind-worker - ns web-0 my-app
cluster-dump/ns/web-0/logs.txt                                                      - - ns web-0 -
out/kube-system/etcd-n1/logs.txt                                                    - - kube-system etcd-n1 -
b/cluster-resources/pods/logs/ns/web-0/app-previous.log                             - - ns web-0 app
supportbundle_1/logs/ns/web-0/app.log                                               - - ns web-0 app
b/logs/shop/web-7d9c6-x2vkq/app.log                                                 - - shop web-7d9c6-x2vkq app
b/nodes/n1.zip/n1/logs/rke2-server.log                                              n1 rke2-server - - -
b/nodes/n1/logs/kernel.log                                                          n1 kernel - - -
/var/log/kern.log.2.gz                                                              - kernel - - -
/var/log/pods/ns_web-0_1a/app/3.log.20260302-1000                                   - - ns web-0 app
/var/log/k3s.log                                                                    - k3s - - -
central_log_store/n1/20260302.log                                                   - - - - -
sosreport-n1-2026-03-02-abcdefg/sos_commands/o/oc_logs_--namespace_ns_web-0         - - ns web-0 -
support.zip/10.1.0.7/dmesg.log                                                      10.1.0.7 - - - -
support.zip/n1.lan/service-logs/cri.log                                             n1.lan containerd - - -
support.zip/n1/kubernetes-logs/kube-system/kube-scheduler-exited.log                n1 - kube-system - kube-scheduler
support.zip/n1/kubernetes-logs/kube-system/cilium-x2vkq.log                         n1 - kube-system cilium-x2vkq -
gather-extra/artifacts/pods/ns_web-0_app_previous.log.gz                            - - ns web-0 app
gather-extra/artifacts/nodes/n1/journal.gz                                          n1 - - - -
log-bundle-1/control-plane/10.1.0.7/unit-status/crio.service.log                    10.1.0.7 - - - -
dump/logs-cilium-x2vkq-mount-bpf-fs-20260302-100000-prev.log                        - - - cilium-x2vkq mount-bpf-fs
dump/logs-kube-apiserver-n-a-kube-apiserver-20260302-100000.log                     - - - kube-apiserver-n-a kube-apiserver
dump/logs-web-0-my-app-20260302-100000.log                                          - - - web-0 my-app
n1-2026-03-02_10_00_00/k3s/podlogs/cattle-fleet-system-fleet-agent-0-previous       - - cattle-fleet-system fleet-agent-0 -
n1-2026-03-02_10_00_00/journald/rke2-server                                         n1 rke2-server - - -
n1-2026-03-02_10_00_00/rke2/agent-logs/kubelet.log                                  n1 kubelet - - -
artifacts/e2e-master/kube-apiserver.log-20260302.gz                                 e2e-master kube-apiserver - - -
artifacts/clusters/c/machines/c-md-0/kern.log                                       c-md-0 kernel - - -
artifacts/junit/kubelet.log                                                         - kubelet - - -
/home/me/logs/outage/node-a/kubelet.log                                             - kubelet - - -
/home/me/cases/today/logs.txt                                                       - - - - -
kubelet                                                                             - - - - -
";

fn fields(context: &Context) -> String {
    ["host", "component", "namespace", "pod", "container"].map(|name| context.get(name).map_or("-", |is| is)).join(" ")
}

#[test]
fn paths_give_their_context() {
    for (path, expected) in LAYOUTS.lines().filter_map(|line| line.split_once(' ')) {
        assert_eq!(fields(&context(path)), expected.trim(), "{path}");
    }
}

#[test]
fn a_nodes_own_files_name_its_folder() {
    for (path, folder) in [
        ("case/aks_logs.zip/var/log/pods/ns_web-0_1a/app/0.log", Some("case/aks_logs.zip/")),
        ("eks/var_log/web-0_ns_app-0123456789abcdef.log", Some("eks/")),
        ("eks/kernel/dmesg.current", Some("eks/")),
        ("a/inspection-report/apparmor/dmesg", Some("a/inspection-report/")),
        ("n1/pods/ns_web-0_1a/app/0.log", Some("n1/")),
        ("dmesg.txt", Some("")),
        ("a/inspection-report/k8s/cluster-info-dump", None),
        ("sos/sos_commands/openshift/podlogs/oc_logs_web-0", None),
        ("outage/kube-apiserver.log", None),
    ] {
        assert_eq!(node_folder(path), folder, "{path}");
    }
}

#[test]
fn a_followed_file_has_no_host_and_no_bundle_layout() {
    let live = |path| fields(&live_context(Path::new(path)));
    assert_eq!(live("/kind-worker/pods/ns_web-0_1a/app/0.log"), "- - ns web-0 app");
    assert_eq!(live("/host/var/log/kube-apiserver/termination.log"), "- kube-apiserver - - -");
    assert_eq!(live("/var/log/k3s.log"), "- k3s - - -");
    assert_eq!(live("/var/log/cri.log"), "- containerd - - -");
    assert_eq!(live("/srv/nodes/n1/dmesg"), "- - - - -");
}
