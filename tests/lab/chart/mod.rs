//! The Helm chart, with real helm and a real API server. `daemon_set` runs its pod.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{CHART, Cluster, DEPLOY, eventually, run, scratch, succeeds};
use crate::support::{Ran, Scratch};

const FULLEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/chart/fullest.yaml");

fn read_yaml(path: &str) -> Value {
    serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

/// Stands in for one of the Prometheus Operator's definitions. It has the name, and accepts any `spec`.
fn define(cluster: &Cluster, kind: &str) {
    let plural = format!("{}s", kind.to_lowercase());
    let name = format!("{plural}.monitoring.coreos.com");
    let spec = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}});
    let definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": name},
        "spec": {"group": "monitoring.coreos.com", "scope": "Namespaced", "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}]},
    });
    let dir = Scratch::new();
    dir.write("definition.json", definition.to_string());
    run(cluster.kubectl().args(["create", "--filename"]).arg(dir.path("definition.json")));
    eventually("the new kind", || succeeds(cluster.kubectl().args(["get", &name])));
}

/// The config that the pods would get, once `sigtail check` has passed it and their signatures.
fn checked_config(cluster: &Cluster) -> Value {
    let (dir, mut arguments) = (Scratch::new(), "check --config sigtail.yaml".to_owned());
    for map in ["sigtail-config", "sigtail-signatures"] {
        let map = cluster.get(&format!("/api/v1/namespaces/watch/configmaps/{map}"));
        for (name, text) in map["data"].as_object().unwrap() {
            dir.write(name, text.as_str().unwrap());
            if name != "sigtail.yaml" {
                arguments += &format!(" {name}");
            }
        }
    }
    dir.run(&arguments).exits(0);
    read_yaml(dir.path("sigtail.yaml").to_str().unwrap())
}

#[test]
fn helm_lint_passes_and_a_misspelt_value_is_refused() {
    run(Command::new("helm").args(["lint", "--strict", CHART]));
    run(Command::new("helm").args(["lint", "--strict", CHART, "--values", FULLEST]));
    let refused = Ran::of(Command::new("helm").args(["template", CHART, "--set", "podMonitor.enable=true"])).exits(1);
    assert!(refused.stderr.contains("'enable'"), "{}", refused.stderr);

    let (defaults, fullest) = (read_yaml(&format!("{CHART}/values.yaml")), read_yaml(FULLEST));
    for (key, default) in defaults.as_object().unwrap() {
        assert!(fullest.get(key).is_some_and(|value| value != default), "fullest.yaml does not set {key}");
    }
}

#[test]
fn the_api_server_accepts_the_default_and_the_fullest_values() {
    let cluster = Cluster::start();
    let install = ["upgrade", "--install", "any-name", CHART, "--namespace=watch", "--create-namespace"];
    let may = |right: &[&str]| {
        succeeds(cluster.kubectl().args(["auth", "can-i", "--as=system:serviceaccount:watch:sigtail"]).args(right))
    };
    let (create_events, patch_nodes) = (["create", "events"], ["patch", "nodes", "--subresource=status"]);

    run(cluster.helm().args(install));
    let mut expected = read_yaml(&format!("{DEPLOY}/kubernetes/base/sigtail.yaml"));
    expected["sinks"][1]["events"] = json!(true);
    assert_eq!(checked_config(&cluster), expected);
    eventually("the right to create Events", || may(&create_events));
    assert!(!may(&patch_nodes));

    define(&cluster, "PodMonitor");
    define(&cluster, "PrometheusRule");
    run(cluster.helm().args(install).args(["--values", FULLEST]));
    let (config, values) = (checked_config(&cluster), read_yaml(FULLEST));
    assert_eq!(config["labels"], json!({"source": "sigtail", "cluster": "prod-1"}));
    assert_eq!(config["sinks"].as_array().unwrap()[2..], values["sinks"].as_array().unwrap()[..]);
    assert_eq!(config["signatures"]["overrides"], values["overrides"]);
    assert_eq!(config["sources"][2]["paths"], values["extraPaths"]);
    assert_eq!(config["mask"], values["config"]["mask"]);
    assert!(config["http"]["listen"].as_str().unwrap().ends_with(":19877"));
    eventually("the right to raise conditions", || may(&patch_nodes));
    let rule = cluster.get("/apis/monitoring.coreos.com/v1/namespaces/watch/prometheusrules/sigtail");
    assert_eq!(rule["spec"], read_yaml(&format!("{DEPLOY}/prometheus/rules.yaml")));
    let dashboard = cluster.get("/api/v1/namespaces/default/configmaps/sigtail-dashboard");
    assert_eq!(dashboard["data"]["sigtail.json"], fs::read_to_string(format!("{CHART}/files/dashboard.json")).unwrap());

    run(cluster.helm().args(install).args(["--reset-values", "--set", "kubernetes.events=false"]));
    assert_eq!(checked_config(&cluster)["sinks"], json!([{"type": "stdout"}]));
    eventually("the rights to be gone", || !may(&create_events) && !may(&patch_nodes));
}

#[test]
fn the_kustomizations_are_what_the_chart_renders() {
    let dir = scratch();
    run(Command::new("cp").args(["-r", &format!("{DEPLOY}/.")]).arg(dir.path()));
    run(&mut Command::new(dir.path().join("render")));
    let difference = Ran::of(Command::new("diff").args(["--recursive", "--unified", DEPLOY]).arg(dir.path()));
    assert_eq!(difference.status, 0, "change the chart, then run deploy/render:\n{}", difference.stdout);
}

/// Prometheus runs each panel's query on a made-up fleet: etcd is slow on two nodes, and a third's daemon is down.
#[test]
fn each_panel_of_the_dashboard_shows_what_it_says() {
    let series = [
        (r#"up{instance="a"}"#, "1x10"),
        (r#"up{instance="b"}"#, "1x10"),
        (r#"up{instance="c"}"#, "0x10"),
        (r#"sigtail_alerts_firing{instance="a", signature="slow", severity="error"}"#, "3x10"),
        (r#"sigtail_alerts_firing{instance="b", signature="slow", severity="error"}"#, "1x10"),
        (r#"sigtail_alerts_firing{instance="b", signature="notice", severity="info"}"#, "9x10"),
        (r#"sigtail_alerts_silenced{instance="b", signature="slow", severity="error"}"#, "1x10"),
        (r#"sigtail_source_up{instance="a", source="journal"}"#, "0x10"),
        (r#"sigtail_source_lines_total{instance="b", source="journal"}"#, "0+120x10"),
        (r#"sigtail_source_lag_bytes{instance="b", source="journal"}"#, "512x10"),
        (r#"sigtail_sink_up{instance="a", sink="pager"}"#, "1x10"),
        (r#"sigtail_sink_backlog{instance="a", sink="pager"}"#, "7x10"),
    ];
    let expected: [(&str, &[(&str, u32)]); 14] = [
        ("Open alerts", &[("", 4)]),
        ("Nodes with alerts", &[("", 2)]),
        ("Silenced", &[("", 1)]),
        ("Nodes watched", &[("", 2)]),
        ("Daemons down", &[("", 1)]),
        ("Unreadable sources", &[("", 1)]),
        ("Failing sinks", &[("", 0)]),
        ("What is firing", &[(r#"signature="slow", severity="error""#, 2)]),
        ("Where", &[(r#"instance="a", signature="slow""#, 3), (r#"instance="b", signature="slow""#, 1)]),
        ("Nodes hit, by signature", &[(r#"signature="slow""#, 2)]),
        ("Open alerts, by node", &[(r#"instance="a""#, 3), (r#"instance="b""#, 1)]),
        ("Lines read", &[(r#"source="journal""#, 2)]),
        ("Unread log", &[(r#"source="journal""#, 512)]),
        ("Alerts waiting for a sink", &[(r#"sink="pager""#, 7)]),
    ];
    let dashboard = read_yaml(&format!("{CHART}/files/dashboard.json"));
    let panels = dashboard["panels"].as_array().unwrap();
    let titles = BTreeSet::from_iter(panels.iter().map(|panel| panel["title"].as_str().unwrap()));
    assert_eq!(titles, BTreeSet::from(expected.map(|(title, _)| title)));

    let checks = expected.map(|(title, samples)| {
        let query =
            panels.iter().find(|panel| panel["title"] == title).unwrap()["targets"][0]["expr"].as_str().unwrap();
        let query = query.replace("$node", ".*").replace("$severity", "error").replace("$__rate_interval", "5m");
        let samples = samples.iter().map(|(labels, value)| json!({"labels": format!("{{{labels}}}"), "value": value}));
        json!({"expr": query, "eval_time": "10m", "exp_samples": Vec::from_iter(samples)})
    });
    let series =
        series.map(|(name, values)| json!({"series": name.replace('{', r#"{job="sigtail", "#), "values": values}));
    let tests = json!({"tests": [{"interval": "1m", "input_series": series, "promql_expr_test": checks}]});
    let dir = Scratch::new();
    run(dir.write("tests.json", tests.to_string()).command("promtool").args(["test", "rules", "tests.json"]));
}
