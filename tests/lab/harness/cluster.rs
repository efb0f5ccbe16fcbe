//! etcd and kube-apiserver with RBAC, and one Node. There are no controllers and no kubelet.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Process, free_port, run, scratch, succeeds};
use crate::support::receiver::TLS;

pub const NODE: &str = "n1";
const POD_SECRETS: &str = "/run/secrets/kubernetes.io/serviceaccount";

pub struct Cluster {
    _apiserver: Process,
    _etcd: Process,
    port: u16,
    dir: TempDir,
}

impl Cluster {
    pub fn start() -> Self {
        let dir = scratch();
        let (etcd, etcd_url) = etcd(dir.path());
        let port = free_port();
        write_kubeconfig(dir.path(), port, "admin", "admin");
        let mut apiserver = apiserver(dir.path(), &etcd_url, port);
        for path in ["/readyz", "/api/v1/namespaces/default"] {
            apiserver.wait_until("the API server", || succeeds(kubectl(dir.path()).args(["get", "--raw", path])));
        }
        let cluster = Self { _apiserver: apiserver, _etcd: etcd, port, dir };
        let ready = json!({"type": "Ready", "status": "True", "reason": "KubeletReady", "message": "kubelet is ready"});
        let node =
            json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": NODE}, "status": {"conditions": [ready]}});
        fs::write(cluster.dir.path().join("node.json"), node.to_string()).unwrap();
        run(cluster.kubectl().args(["create", "--filename", "node.json"]));
        cluster
    }

    /// As an administrator.
    pub fn kubectl(&self) -> Command {
        kubectl(self.dir.path())
    }

    /// As an administrator.
    pub fn helm(&self) -> Command {
        let mut command = Command::new("helm");
        command.args(["--kubeconfig", "admin.kubeconfig"]).current_dir(&self.dir);
        command.env("HOME", self.dir.path()).env_remove("XDG_CACHE_HOME");
        command
    }

    pub fn get(&self, path: &str) -> Value {
        serde_json::from_str(&run(self.kubectl().args(["get", "--raw", path]))).unwrap()
    }

    /// A kubeconfig for the service account that has the name of its namespace.
    pub fn kubeconfig_of(&self, account: &str) -> PathBuf {
        write_kubeconfig(self.dir.path(), self.port, account, &self.token(account))
    }

    /// Runs a program with the files and variables that a pod of that service account is given.
    pub fn as_pod(&self, account: &str, program: &str) -> Command {
        let script = format!(
            r#"mount -t tmpfs tmpfs /run
            mkdir -p {POD_SECRETS} && cd {POD_SECRETS}
            cp '{TLS}/ca.pem' ca.crt && printf {account} >namespace && printf {token} >token
            KUBERNETES_SERVICE_HOST=127.0.0.1 KUBERNETES_SERVICE_PORT={port} exec "$0" "$@""#,
            token = self.token(account),
            port = self.port,
        );
        let mut command = Command::new("unshare");
        command.args(["--mount", "sh", "-ec", &script, program]);
        command
    }

    fn token(&self, account: &str) -> String {
        run(self.kubectl().args(["create", "token", account, "--namespace", account])).trim().into()
    }

    pub fn apiserver_log(&self) -> PathBuf {
        self.dir.path().join("kube-apiserver.log")
    }
}

fn kubectl(dir: &Path) -> Command {
    let mut command = Command::new("kubectl");
    command.args(["--kubeconfig", "admin.kubeconfig", "--cache-dir", "cache"]).current_dir(dir);
    command
}

fn write_kubeconfig(dir: &Path, port: u16, user: &str, token: &str) -> PathBuf {
    let url = format!("https://127.0.0.1:{port}");
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "lab",
        "clusters": [{"name": "lab", "cluster": {"server": url, "certificate-authority": format!("{TLS}/ca.pem")}}],
        "users": [{"name": user, "user": {"token": token}}],
        "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": user}}],
    });
    let path = dir.join(format!("{user}.kubeconfig"));
    fs::write(&path, config.to_string()).unwrap();
    path
}

fn etcd(dir: &Path) -> (Process, String) {
    let [clients, peers] = [free_port(), free_port()].map(|port| format!("http://127.0.0.1:{port}"));
    let mut command = Command::new("etcd");
    command.args(["--data-dir", "etcd", "--logger", "zap", "--initial-cluster", &format!("default={peers}")]);
    command.args(["--listen-client-urls", &clients, "--advertise-client-urls", &clients]);
    command.args(["--listen-peer-urls", &peers, "--initial-advertise-peer-urls", &peers]);
    let mut etcd = Process::spawn(command.current_dir(dir), &dir.join("etcd.log"));
    etcd.wait_until("etcd", || succeeds(Command::new("curl").args(["--fail", &format!("{clients}/health")])));
    (etcd, clients)
}

fn apiserver(dir: &Path, etcd: &str, port: u16) -> Process {
    fs::write(dir.join("tokens.csv"), "admin,admin,1,system:masters\n").unwrap();
    let flags = [
        ("etcd-servers", etcd),
        ("bind-address", "127.0.0.1"),
        ("advertise-address", "127.0.0.1"),
        ("secure-port", &port.to_string()),
        ("endpoint-reconciler-type", "none"),
        ("service-cluster-ip-range", "10.0.0.0/24"),
        ("tls-cert-file", &format!("{TLS}/server.pem")),
        ("tls-private-key-file", &format!("{TLS}/server.key")),
        ("token-auth-file", "tokens.csv"),
        ("authorization-mode", "RBAC"),
        ("allow-privileged", "true"),
        ("service-account-issuer", "lab"),
        ("service-account-key-file", &format!("{TLS}/server.pem")),
        ("service-account-signing-key-file", &format!("{TLS}/server.key")),
    ];
    let mut command = Command::new("kube-apiserver");
    command.args(flags.map(|(name, value)| format!("--{name}={value}"))).current_dir(dir);
    Process::spawn(&mut command, &dir.join("kube-apiserver.log"))
}
