//! Lists the objects, a page at a time.

use std::ops::ControlFlow;

use futures_util::{StreamExt, stream};
use http::StatusCode;

use super::Options;
use super::api::{Api, Fault, Wait, escaped};
use crate::input::{Note, Visitor};
use crate::objects::{Found, JsonReader};

const PAGE: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Namespaced,
    /// Read also when only some namespaces are asked for.
    Nodes,
    Cluster,
    /// Of a group that only OpenShift has.
    OpenShift,
}

/// deploy/kubernetes/reader.yaml grants exactly these. Both groups of Events show the same ones, so one is enough.
const RESOURCES: [(&str, &str, Scope); 14] = [
    ("api/v1", "pods", Scope::Namespaced),
    ("api/v1", "events", Scope::Namespaced),
    ("api/v1", "nodes", Scope::Nodes),
    ("apis/apps/v1", "deployments", Scope::Namespaced),
    ("apis/apps/v1", "daemonsets", Scope::Namespaced),
    ("apis/apps/v1", "statefulsets", Scope::Namespaced),
    ("api/v1", "persistentvolumeclaims", Scope::Namespaced),
    ("apis/config.openshift.io/v1", "clusteroperators", Scope::OpenShift),
    ("apis/config.openshift.io/v1", "clusterversions", Scope::OpenShift),
    ("apis/machineconfiguration.openshift.io/v1", "machineconfigpools", Scope::OpenShift),
    ("apis/apiregistration.k8s.io/v1", "apiservices", Scope::Cluster),
    ("api/v1", "namespaces", Scope::Cluster),
    ("apis/batch/v1", "jobs", Scope::Namespaced),
    ("apis/apps/v1", "replicasets", Scope::Namespaced),
];

pub struct List {
    pub resource: &'static str,
    /// The command that shows the same.
    pub name: String,
    pub found: Found,
    pub bytes: u64,
}

pub async fn read(api: &Api<'_>, options: &Options, own_namespace: &str, visitor: &mut dyn Visitor) -> Vec<List> {
    let mut namespaces = Vec::from_iter(options.namespaces.iter().map(String::as_str));
    if namespaces.is_empty()
        && api.text("/api/v1/pods?limit=1").await.is_err_and(|fault| fault.code() == Some(StatusCode::FORBIDDEN))
    {
        let reason =
            format!("listing their pods is forbidden, so only `{own_namespace}` is read; name others with --namespace");
        visitor.note(Note::Failed { source: "all namespaces".into(), reason });
        namespaces.push(own_namespace);
    }
    let mut wanted = Vec::new();
    for (group, resource, scope) in RESOURCES {
        match scope {
            Scope::Namespaced if !namespaces.is_empty() => {
                wanted.extend(namespaces.iter().map(|namespace| (group, resource, scope, Some(*namespace))))
            }
            Scope::Cluster | Scope::OpenShift if !namespaces.is_empty() => {}
            _ => wanted.push((group, resource, scope, None)),
        }
    }
    api.steps.expect(wanted.len());
    let reads = stream::iter(wanted).map(async |(group, resource, scope, namespace)| {
        let within = namespace.map(|namespace| format!("/namespaces/{}", escaped(namespace))).unwrap_or_default();
        let flag = namespace.map_or_else(
            || if scope == Scope::Namespaced { " -A".into() } else { String::new() },
            |namespace| format!(" -n {namespace}"),
        );
        let mut list =
            List { resource, name: format!("kubectl get {resource}{flag}"), found: Found::default(), bytes: 0 };
        // Rights are checked first, so a kind that does not exist would be reported as forbidden.
        let is_absent = scope == Scope::OpenShift
            && api.text(&format!("/{group}")).await.is_err_and(|fault| fault.code() == Some(StatusCode::NOT_FOUND));
        let outcome =
            if is_absent { Ok(()) } else { pages(api, &format!("/{group}{within}/{resource}"), &mut list).await };
        api.steps.advance();
        (list, outcome)
    });
    let mut lists = Vec::new();
    for (list, outcome) in reads.buffer_unordered(api.budget.requests).collect::<Vec<_>>().await {
        if let Err(fault) = outcome {
            visitor.note(Note::Failed { source: list.name.clone(), reason: fault.to_string() });
        }
        lists.extend((list.bytes > 0).then_some(list));
    }
    lists.sort_by(|one, other| one.name.cmp(&other.name));
    lists
}

/// What came before a fault stays in the list.
async fn pages(api: &Api<'_>, path: &str, list: &mut List) -> Result<(), Fault> {
    let mut token = None::<String>;
    loop {
        let from = token.map(|token| format!("&continue={}", escaped(&token))).unwrap_or_default();
        let mut reader = JsonReader::unnumbered();
        let mut take = |bytes: &[u8]| {
            list.bytes += bytes.len() as u64;
            reader.feed(bytes, &mut list.found);
            ControlFlow::Continue(())
        };
        let outcome = api.get(&format!("{path}?limit={PAGE}{from}"), Wait::ForList, &mut take).await;
        let next_page = reader.finish(&mut list.found);
        token = match outcome {
            Ok(()) if next_page.is_none() => return Ok(()),
            Ok(()) => next_page,
            // The snapshot has been compacted away, and the new token goes on in a newer one.
            Err(Fault::Refused { code: StatusCode::GONE, next_page: Some(token), .. }) => Some(token),
            Err(fault) => return Err(fault),
        };
    }
}
