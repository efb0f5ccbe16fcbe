//! A Kubernetes cluster of one real node, which runs pods.
//!
//! The node is a container that boots systemd, with containerd, the kubelet, kube-proxy and the control plane as
//! units. `root/` holds their configuration. Its network is one cable to the tests' own, and leads no further.
//!
//! The kernel is the machine's, so the node has no kernel log. It has no cluster DNS and no registry either: pods run
//! the image `localhost/base:lab`, which has a shell and coreutils.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::container::{Cgroups, child, enter};
use super::{CHART, DEPLOY, NODE, Process, cache, run, scratch, succeeds};

/// The tests' end of the cable. Both ends are in a range that is reserved for examples.
pub const LAB_ADDRESS: &str = "192.0.2.1";
const NODE_ADDRESS: &str = "192.0.2.2";
const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/harness/kube_node");

/// The addresses are fixed, so there can be only one at a time.
pub struct KubeNode {
    init: String,
    _outer: Process,
    _cgroups: Cgroups,
    dir: TempDir,
}

impl KubeNode {
    /// Returns once pods can run. The image that the shipped manifests name is built around the binary `sigtail`.
    pub fn boot(sigtail: &Path) -> Self {
        // cgroup v2 gives no controllers to a group below one that has processes, as that of the tests has.
        assert!(Path::new("/sys/fs/cgroup/memory").is_dir(), "the real node needs cgroup v1; see CONTRIBUTING.md");
        let dir = scratch();
        for folder in ["layers", "stage"] {
            fs::create_dir(dir.path().join(folder)).unwrap();
        }
        let mut build = Command::new("unshare");
        build.args(["--mount", &format!("{SCRIPTS}/build-images")]).arg(cache()).arg(sigtail);
        run(build.arg(format!("{DEPLOY}/Containerfile")).current_dir(&dir));

        let cgroups = Cgroups::create(dir.path(), "cgroup,cgroup2");
        let mut command = cgroups.unshare();
        command.args(["--net", "--uts", "--ipc", &format!("{SCRIPTS}/boot")]).arg(cache()).current_dir(&dir);
        let mut outer = Process::spawn(&mut command, &dir.path().join("boot.log"));
        let (parent, mut init) = (outer.id().to_string(), String::new());
        outer.wait_until("the end of the boot", || {
            init = child(&parent, "systemd");
            succeeds(enter(&init, "systemctl").args(["is-active", "multi-user.target"]))
        });

        let node = Self { init, _outer: outer, _cgroups: cgroups, dir };
        node.connect();
        node.start_kubernetes();
        node
    }

    fn connect(&self) {
        let plug = format!(
            "ip link add node type veth peer eth0 netns {}; ip address add {LAB_ADDRESS}/24 dev node; ip link set node up",
            self.init
        );
        run(Command::new("sh").args(["-ec", &plug]));
        self.sh(&format!(
            "ip address add {NODE_ADDRESS}/24 dev eth0; ip link set eth0 up; ip route add default via {LAB_ADDRESS}"
        ));
    }

    fn start_kubernetes(&self) {
        self.sh("kubeadm init phase certs all --config /etc/kubernetes/kubeadm.yaml
            kubeadm init phase kubeconfig all --config /etc/kubernetes/kubeadm.yaml
            cp /etc/kubernetes/super-admin.conf /stage/kubeconfig
            systemctl start containerd etcd kube-apiserver
            for image in /stage/*.tar; do ctr --namespace k8s.io images import $image; done");
        patiently("the API server", || succeeds(self.kubectl().args(["get", "--raw", "/readyz"])));
        self.sh("kubectl create clusterrolebinding logs-and-exec --clusterrole system:kubelet-api-admin \
                --user kube-apiserver-kubelet-client
            systemctl start kubelet kube-controller-manager kube-scheduler");
        patiently("the node to be ready", || {
            succeeds(self.kubectl().args(["wait", "--for=condition=Ready", "node", NODE]))
        });
        self.sh("systemctl start kube-proxy");
        patiently("the controllers", || succeeds(self.kubectl().args(["get", "serviceaccount", "default"])));
    }

    /// A folder that the node sees, and may write to, as `/stage`.
    pub fn stage(&self) -> PathBuf {
        self.dir.path().join("stage")
    }

    /// A program outside the node, as the cluster's administrator would run it.
    pub fn client(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("KUBECONFIG", self.stage().join("kubeconfig")).env("HOME", self.dir.path());
        command.env_remove("XDG_CACHE_HOME").current_dir(self.stage());
        command
    }

    pub fn kubectl(&self) -> Command {
        self.client("kubectl")
    }

    /// A script on the node, where `kubectl` works too.
    pub fn script(&self, script: &str) -> Command {
        let mut command = enter(&self.init, "bash");
        command.env("KUBECONFIG", "/stage/kubeconfig").env("HOME", "/root").args(["-ec", script]);
        command
    }

    /// Runs a script that must succeed on the node, and returns its standard output.
    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        run(&mut self.script(script))
    }

    /// Installs the chart as the manual says, or changes its values, and waits for the pod.
    pub fn install_chart(&self, values: &Value) {
        fs::write(self.stage().join("values.json"), values.to_string()).unwrap();
        let mut helm = self.client("helm");
        helm.args(["upgrade", "--install", "sigtail", CHART, "--namespace=sigtail", "--create-namespace"]);
        run(helm.arg("--values=values.json"));
        self.await_sigtail();
    }

    /// Waits until the DaemonSet's pod is of its latest version, and ready.
    pub fn await_sigtail(&self) {
        let status = ["rollout", "status", "--namespace=sigtail", "daemonset/sigtail", "--timeout=5m"];
        let ready = ["wait", "--namespace=sigtail", "--for=condition=Ready", "pods", "--all"];
        run(self.kubectl().args(status));
        patiently("sigtail's pod", || succeeds(self.kubectl().args(ready)));
    }

    /// What a failed test needs to be understood.
    pub fn print_state(&self) {
        let script = "set +e; exec 2>&1; kubectl --request-timeout=10s get pods,events --all-namespaces
            tail -n 30 /var/log/pods/sigtail_*/sigtail/*.log | cut -c -400; journalctl --no-pager --lines 60 | cut -c -400";
        let output = self.script(script).output().map(|output| output.stdout).unwrap_or_default();
        eprintln!("--- the node\n{}", String::from_utf8_lossy(&output));
    }
}

impl Drop for KubeNode {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.print_state();
        }
        // The kernel would remove it too, but perhaps not before the next node wants the name.
        succeeds(Command::new("ip").args(["link", "delete", "node"]));
    }
}

/// Like `eventually`, for what takes a cluster several of its periods, and costs a program's start to ask about.
#[track_caller]
pub fn patiently(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(500));
    }
}
