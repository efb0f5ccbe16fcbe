//! The shipped configs and unit, held against the catalogue and each other.

use std::collections::BTreeSet;
use std::fs;

use globset::{Glob, GlobBuilder, GlobSet};
use serde_yaml::Value;

use crate::support::{Scratch, repository};

const CONFIGS: [&str; 2] = ["config/sigtail.yaml", "deploy/kubernetes/base/sigtail.yaml"];

/// Where the catalogue's components are installed by default.
const NAMESPACES: &str = "kube-system kube-flannel openshift-etcd openshift-storage cattle-system calico-system \
    tigera-operator cilium metallb metallb-system ingress-nginx traefik cert-manager istio-system linkerd gpu-operator \
    karpenter longhorn-system rook-ceph piraeus-datastore openebs trident vmware-system-csi";

fn followed_by(config: &str) -> GlobSet {
    let config: Value = serde_yaml::from_str(&fs::read_to_string(repository(config)).unwrap()).unwrap();
    let paths =
        config["sources"].as_sequence().unwrap().iter().filter_map(|source| source["paths"].as_sequence()).flatten();
    GlobSet::new(paths.map(|path| GlobBuilder::new(path.as_str().unwrap()).literal_separator(true).build().unwrap()))
        .unwrap()
}

fn pod_log(namespace: &str) -> String {
    format!("/var/log/pods/{namespace}_pod-0_0b1c2d3e/main/0.log")
}

/// The globs of each `from` that names namespaces.
fn namespace_lists(value: &Value, lists: &mut BTreeSet<Vec<String>>) {
    match value {
        Value::Sequence(items) => items.iter().for_each(|item| namespace_lists(item, lists)),
        Value::Mapping(fields) => {
            let origins = value["from"].as_sequence().map_or(std::slice::from_ref(&value["from"]), Vec::as_slice);
            for globs in origins.iter().filter_map(|origin| origin.get("namespace")) {
                let globs = globs.as_sequence().map_or(std::slice::from_ref(globs), Vec::as_slice);
                lists.insert(globs.iter().map(|glob| glob.as_str().unwrap().to_owned()).collect());
            }
            fields.iter().filter(|(key, _)| *key != "examples").for_each(|(_, field)| namespace_lists(field, lists));
        }
        _ => {}
    }
}

#[test]
fn the_default_globs_follow_the_logs_that_the_catalogue_is_about() {
    let mut lists = BTreeSet::new();
    for file in fs::read_dir(repository("signatures")).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_some_and(|extension| extension == "yaml") {
            namespace_lists(&serde_yaml::from_str(&fs::read_to_string(&file).unwrap()).unwrap(), &mut lists);
        }
    }
    let catalogue = Scratch::new().run("list --output json").stdout;
    let in_remedies = regex::Regex::new(r"\b(?:kubectl|oc) -n ([a-z][a-z0-9-]+) (?:logs|exec|rollout)\b").unwrap();
    let mut namespaces: BTreeSet<&str> = NAMESPACES.split_whitespace().collect();
    namespaces.extend(in_remedies.captures_iter(&catalogue).map(|found| found.get(1).unwrap().as_str()));
    namespaces.extend(lists.iter().flatten().map(String::as_str).filter(|glob| !glob.contains('*')));
    assert!(lists.len() > 5 && namespaces.len() > NAMESPACES.split_whitespace().count());

    for config in CONFIGS {
        let followed = followed_by(config);
        let missed: Vec<_> = namespaces.iter().filter(|namespace| !followed.is_match(pod_log(namespace))).collect();
        assert!(missed.is_empty(), "{config} does not follow {missed:?}");
        for file in ["aws-routed-eni/ipamd.log", "aws-routed-eni/plugin.log", "k3s.log", "kubelet.log", "cri.log"] {
            assert!(followed.is_match(format!("/var/log/{file}")), "{config} does not follow {file}");
        }
        assert!(["default", "shop", "kubeflow"].iter().all(|tenant| !followed.is_match(pod_log(tenant))));
    }
    for globs in &lists {
        let is_followed = |glob: &String| {
            let glob = Glob::new(glob).unwrap().compile_matcher();
            namespaces.iter().any(|namespace| glob.is_match(namespace))
        };
        assert!(globs.iter().any(is_followed), "no followed namespace is one of {globs:?}");
    }
}

/// Without the variable the daemon would look for its state in a home folder, which its user does not have.
#[test]
fn the_unit_names_its_state_folder_for_a_systemd_that_does_not() {
    let unit = fs::read_to_string(repository("systemd/sigtail.service")).unwrap();
    let setting = |name: &str| unit.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    assert_eq!(setting("Environment=STATE_DIRECTORY="), format!("/var/lib/{}", setting("StateDirectory=")));
}
