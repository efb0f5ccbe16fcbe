//! Credentials, rights, proxies, and an API server that cannot be used.

use std::net::TcpListener;

use serde_json::{Value, json};

use super::mock::{Answer, Api, status};
use super::{broken_cluster, command, first_problem, kubeconfig, plain, replay};
use crate::support::receiver::{Receiver, TLS};
use crate::support::{Ran, SIGTAIL};

/// A port on loopback that refuses, and that no other test can be given: it is bound, but not listened on.
fn refusing() -> (impl Drop, String) {
    use rustix::net::{AddressFamily, SocketType, bind, socket};
    let socket = socket(AddressFamily::INET, SocketType::STREAM, None).unwrap();
    bind(&socket, &std::net::SocketAddr::from(([127, 0, 0, 1], 0))).unwrap();
    let address = TcpListener::from(socket.try_clone().unwrap()).local_addr().unwrap();
    (socket, format!("http://{address}"))
}

fn plugin(script: &str) -> Value {
    json!({"exec": {"apiVersion": "client.authentication.k8s.io/v1", "command": "sh", "args": ["-c", script], "interactiveMode": "Never"}})
}

#[test]
fn an_api_server_that_cannot_be_used_is_the_diagnosis() {
    let (_socket, closed) = refusing();
    assert_eq!(
        first_problem(&replay(&kubeconfig(json!({"server": closed}), json!({})), "").exits(2)),
        "cluster-api-refused"
    );

    let answers = [
        (Answer::Hang, "--max-time 1s", "cluster-api-silent"),
        (status("401 Unauthorized", "Unauthorized"), "", "cluster-api-credentials-rejected"),
        (Answer::With("503 Service Unavailable", "no server is available".into()), "", "cluster-api-nothing-behind"),
    ];
    for (answer, arguments, problem) in answers {
        let api = Api::start();
        api.on("/", [answer]);
        assert_eq!(first_problem(&replay(&plain(&api), arguments).exits(2)), problem);
        assert_eq!(api.requests().len(), 1);
    }
}

#[test]
fn a_certificate_that_does_not_fit_is_the_diagnosis() {
    let server = Receiver::with_tls();
    let cluster = |name: &str| json!({"server": server.url, "certificate-authority": format!("{TLS}/ca.pem"), "tls-server-name": name});
    let problem = |name| first_problem(&replay(&kubeconfig(cluster(name), json!({})), "").exits(2));
    assert_eq!(problem("other.example"), "cluster-api-certificate-untrusted");
}

#[test]
fn failing_readiness_checks_are_told() {
    let api = Api::start();
    api.on(
        "/readyz",
        [Answer::With("500 Internal Server Error", "[+]ping ok\n[-]etcd failed: reason withheld\n".into())],
    );
    let ran = replay(&plain(&api), "");
    assert_eq!(ran.json()["verdict"]["status"], "failing", "{ran:?}");
    assert!(ran.stdout.contains("APIServer Ready=False: [-]etcd failed: reason withheld"));
}

#[test]
fn what_is_forbidden_is_named_and_the_rest_counts() {
    let api = broken_cluster();
    let forbidden = [status("403 Forbidden", "User \"dev\" cannot list")];
    api.on("/api/v1/pods?", forbidden.clone()).on("/nodes?", forbidden);
    let ran = replay(&plain(&api), "").exits(2);
    assert!(
        ran.stderr.contains("only `shop` is read") && ran.stderr.contains("kubectl get nodes: HTTP 403"),
        "{ran:?}"
    );
    assert!(ran.stdout.contains("index out of range"));
}

#[test]
fn a_credential_plugin_gives_the_token() {
    let api = Api::start();
    let credential = json!({"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "minted"}});
    replay(
        &kubeconfig(json!({"server": format!("http://{}", api.address)}), plugin(&format!("echo '{credential}'"))),
        "",
    )
    .exits(0);
    assert!(api.requests()[0].contains("Bearer minted"));
}

#[test]
fn a_credential_plugin_that_fails_or_hangs_is_named_without_its_output() {
    let (_socket, server) = refusing();
    let told =
        |script, arguments| replay(&kubeconfig(json!({"server": server}), plugin(script)), arguments).exits(2).stderr;
    let failed = told("echo s3cret; exit 1", "");
    assert!(failed.contains("plugin `sh` gave no credentials") && !failed.contains("s3cret"), "{failed}");
    // It ends when sigtail does.
    assert!(told("while kill -0 $PPID; do sleep 0.1; done", "--max-time 1s").contains("gave no answer within 1s"));
}

#[test]
fn a_proxy_is_used_unless_the_server_is_exempt() {
    let (proxy, (_socket, closed)) = (Api::start(), refusing());
    let url = format!("http://{}", proxy.address);
    replay(&kubeconfig(json!({"server": closed, "proxy-url": url}), json!({})), "").exits(0);
    assert!(proxy.requests()[0].starts_with("CONNECT 127.0.0.1:"));

    let scratch = kubeconfig(json!({"server": closed}), json!({}));
    let run = |variables: &[(&str, &str)]| {
        Ran::of(command(&scratch, SIGTAIL).envs(variables.to_vec()).args(["replay", "--cluster", "-o", "json"]))
    };
    run(&[("HTTPS_PROXY", &url)]).exits(0);
    assert_eq!(first_problem(&run(&[("HTTPS_PROXY", &url), ("NO_PROXY", "127.0.0.1")])), "cluster-api-refused");
    assert_eq!(first_problem(&run(&[("HTTPS_PROXY", &closed)])), "cluster-api-proxy-failed");
}

#[test]
fn a_kubeconfig_that_cannot_be_used_says_why_and_shows_no_token() {
    let scratch = plain(&Api::start());
    assert!(
        replay(&scratch, "--context prod").exits(2).stderr.contains("no context `prod`; give --context one of: test")
    );
    assert!(replay(&scratch, "--kubeconfig missing").exits(2).stderr.contains("cannot read missing"));
    scratch.write("kubeconfig", "users: [{user: {token: s3cret}\n");
    let told = replay(&scratch, "").exits(2).stderr;
    assert!(told.contains("not valid") && !told.contains("s3cret"), "{told}");
}
