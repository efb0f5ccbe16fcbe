//! `replay --cluster` against a real API server on loopback, which holds 5,000 pods and 20,000 Events.

use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use crate::measure::{self, command};
use crate::{Bench, Outcome};

const TLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tls");
const PODS: usize = 5000;
const EVENTS: usize = 20_000;
const NAMESPACES: usize = 20;
/// One pod in this many is in a crash loop.
const BROKEN: usize = 100;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn cluster(bench: &Bench) -> Outcome {
    println!("A live cluster of {PODS} pods and {EVENTS} Events (target: 15 s and 200 MiB)");
    if !["etcd", "kube-apiserver"].into_iter().all(measure::is_installed) {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let (_servers, kubeconfig) = (start(folder.path())?, folder.path().join("kubeconfig"));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(fill(&kubeconfig))?;

    // The pods' nodes do not exist, so each request for a log is answered at once with 404.
    let mut replay = command(&bench.args.sigtail, ["replay", "--cluster", "--output", "json", "--kubeconfig"]);
    replay.arg(&kubeconfig).env("NO_PROXY", "127.0.0.1");
    let output = folder.path().join("report");
    measure::in_turn(bench.args.runs, &output, [("sigtail replay --cluster", replay)], || Ok(()))?;
    let report: Value = serde_json::from_slice(&std::fs::read(output.with_extension("0"))?)?;
    let found = report["problems"][0]["findings"].as_array().map_or(0, Vec::len);
    println!("  objects read: {}", report["inputs"]["lines"]);
    measure::agree("the pods that were broken", (PODS / BROKEN) as u64, found as u64)
}

fn start(folder: &Path) -> Outcome<[Server; 2]> {
    let listeners = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0"));
    let [clients, peers, port] = listeners.map(|listener| listener.and_then(|listener| listener.local_addr()));
    let (clients, peers, port) = (format!("http://{}", clients?), format!("http://{}", peers?), port?.port());
    let etcd = format!(
        "--data-dir=etcd --initial-cluster=default={peers} --listen-client-urls={clients} --advertise-client-urls={clients} \
        --listen-peer-urls={peers} --initial-advertise-peer-urls={peers}"
    );
    let apiserver = format!(
        "--etcd-servers={clients} --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port={port} \
        --endpoint-reconciler-type=none --service-cluster-ip-range=10.0.0.0/24 --token-auth-file=tokens.csv \
        --tls-cert-file=server.pem --tls-private-key-file=server.key --service-account-issuer=bench \
        --service-account-key-file=server.pem --service-account-signing-key-file=server.key \
        --disable-admission-plugins=ServiceAccount"
    );
    for name in ["ca.pem", "server.pem", "server.key"] {
        std::fs::copy(Path::new(TLS).join(name), folder.join(name))?;
    }
    std::fs::write(folder.join("tokens.csv"), "admin,admin,1,system:masters\n")?;
    let kubeconfig = json!({
        "apiVersion": "v1", "kind": "Config", "current-context": "c",
        "clusters": [{"name": "c", "cluster": {"server": format!("https://127.0.0.1:{port}"), "certificate-authority": "ca.pem"}}],
        "users": [{"name": "c", "user": {"token": "admin"}}],
        "contexts": [{"name": "c", "context": {"cluster": "c", "user": "c"}}],
    });
    std::fs::write(folder.join("kubeconfig"), kubeconfig.to_string())?;
    let spawn = |program: &str, flags: &str| {
        Command::new(program)
            .args(flags.split(' '))
            .current_dir(folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map(Server)
    };
    Ok([spawn("etcd", &etcd)?, spawn("kube-apiserver", &apiserver)?])
}

async fn fill(kubeconfig: &Path) -> Outcome {
    #[expect(deprecated, reason = "rustls discourages ring only because it has no post-quantum key exchange")]
    let provider = rustls::crypto::ring::default_provider();
    provider.install_default().ok();
    let config = kube::Config::try_from(kube::config::Kubeconfig::read_from(kubeconfig)?)?;
    let client = kube::Client::try_from({
        let mut direct = config;
        direct.proxy_url = None;
        direct
    })?;
    let send = async |method: &str, path: String, body: Value| -> Outcome {
        let request = http::Request::builder().method(method).uri(path).header("Content-Type", "application/json");
        client.request_text(request.body(body.to_string().into_bytes())?).await?;
        Ok(())
    };
    let began = Instant::now();
    while let Err(error) = send("GET", "/readyz".into(), Value::Null).await {
        if began.elapsed() > Duration::from_secs(120) {
            return Err(error);
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    for number in 0..NAMESPACES {
        send("POST", "/api/v1/namespaces".into(), json!({"metadata": {"name": format!("team-{number}")}})).await?;
    }
    let within = |number: usize| format!("/api/v1/namespaces/team-{}", number % NAMESPACES);
    let pods = stream::iter(0..PODS).map(async |number| {
        send("POST", format!("{}/pods", within(number)), pod(number)).await?;
        send("PUT", format!("{}/pods/app-{number}/status", within(number)), pod(number)).await
    });
    pods.buffer_unordered(16).try_collect::<()>().await?;
    let events =
        stream::iter(0..EVENTS).map(|number| send("POST", format!("{}/events", within(number)), event(number)));
    events.buffer_unordered(16).try_collect().await
}

fn ago(minutes: i64) -> String {
    format!("{:.0}", jiff::Timestamp::now() - jiff::SignedDuration::from_mins(minutes))
}

fn pod(number: usize) -> Value {
    let is_broken = number.is_multiple_of(BROKEN);
    let variables = Vec::from_iter(
        (0..20).map(|each| json!({"name": format!("SETTING_{each}"), "value": "a value of a usual length"})),
    );
    let condition = |name| json!({"type": name, "status": if is_broken && name == "Ready" { "False" } else { "True" }, "lastTransitionTime": ago(40)});
    let mut container = json!({"name": "app", "image": "app:1", "imageID": "", "ready": !is_broken, "state": {"running": {"startedAt": ago(40)}}});
    if is_broken {
        container["state"] = json!({"waiting": {"reason": "CrashLoopBackOff"}});
        container["lastState"] = json!({"terminated": {"reason": "OOMKilled", "exitCode": 137, "finishedAt": ago(1)}});
    }
    let conditions = ["Initialized", "Ready", "ContainersReady", "PodScheduled"].map(condition);
    json!({
        "metadata": {"name": format!("app-{number}"), "labels": {"app": "app"}},
        "spec": {"nodeName": format!("n{}", number / 50), "containers": [{"name": "app", "image": "app:1", "env": variables}]},
        "status": {"phase": "Running", "qosClass": "BestEffort", "conditions": conditions, "containerStatuses": [container]},
    })
}

fn event(number: usize) -> Value {
    let (reason, message) = [
        ("Pulled", "Container image \"app:1\" already present on machine"),
        ("Created", "Created container: app"),
        ("Started", "Started container app"),
        ("Unhealthy", "Readiness probe failed: dial tcp 10.244.0.9:8080: connect: connection refused"),
    ][number / PODS % 4];
    let about = json!({"kind": "Pod", "name": format!("app-{}", number % PODS), "namespace": format!("team-{}", number % NAMESPACES)});
    json!({
        "metadata": {"name": format!("event-{number}")}, "involvedObject": about, "source": {"component": "kubelet"},
        "reason": reason, "message": message, "count": 2, "firstTimestamp": ago(46), "lastTimestamp": ago(45),
    })
}
