//! The lines in which programs state their version as they start.

use super::Fact;
use crate::record::Context;
use crate::signature::{Distribution, Product};

pub fn in_start_up_line(text: &str, context: &Context) -> Vec<Fact> {
    let after = |before: &str| {
        let rest = text.split_once(before)?.1.trim_start_matches('"');
        rest.split(['"', ' ', ',']).next()
    };
    let etcd = || after("\"etcd-version\":").filter(|_| text.contains("starting an etcd server"));
    // A tenant's pod can print any line, and so could silence a signature.
    if context.is_pod() {
        let is_system = matches!(context.namespace.as_deref(), Some("kube-system" | "openshift-etcd"));
        return Vec::from_iter(etcd().filter(|_| is_system).and_then(|version| Fact::version(Product::Etcd, version)));
    }
    let kubelet = after("\"Kubelet version\" kubeletVersion=");
    let bundled =
        ["Starting k3s agent ", "Starting k3s ", "Starting rke2 agent ", "Starting rke2 "].into_iter().find_map(after);
    let kernel = text.strip_prefix("Linux version ").and_then(|rest| rest.split(' ').next());
    let runtime = after("\"Container runtime initialized\" containerRuntime=").zip(after(" version="));
    let containerd = || after(" version=").or_else(|| after("\"version\":"));
    let systemd = text.strip_prefix("systemd ").filter(|rest| rest.contains(" running in system mode"));
    let versions = [
        (Product::Containerd, text.contains("\"starting containerd\"").then(containerd).flatten()),
        (Product::CriO, after("Starting CRI-O, version: ")),
        (Product::Systemd, systemd),
        (Product::Etcd, etcd()),
    ];
    let mut facts = Vec::from_iter(versions.into_iter().filter_map(|(product, text)| Fact::version(product, text?)));
    facts.extend(kubelet.or(bundled.filter(|word| word.starts_with('v'))).into_iter().flat_map(Fact::of_kubernetes));
    facts.extend(kernel.into_iter().flat_map(Fact::of_kernel));
    facts.extend(runtime.and_then(|(name, version)| Fact::of_runtime(name, version)));
    facts.extend(text.ends_with("MICROSHIFT STARTING").then_some(Fact::Distribution(Distribution::MicroShift)));
    facts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::facts::Facts;

    fn shown(line: &str, context: &Context) -> String {
        let mut facts = Facts::default();
        in_start_up_line(line, context).into_iter().for_each(|fact| facts.add(None, fact));
        facts.to_string()
    }

    #[test]
    fn each_program_states_its_version() {
        let lines = [
            (
                r#"I0302 10:00:00.0 1 server.go:5] "Kubelet version" kubeletVersion="v1.30.4-eks-a737599""#,
                "EKS, Kubernetes 1.30.4",
            ),
            (
                r#""Container runtime initialized" containerRuntime="cri-o" version="1.31.1-5.el9" apiVersion="v1""#,
                "CRI-O 1.31.1",
            ),
            (r#"level=info msg="starting containerd" revision=ab12 version=v2.0.5"#, "containerd 2.0.5"),
            (
                r#"{"level":"info","msg":"starting containerd","revision":"ab12","version":"v2.1.4"}"#,
                "containerd 2.1.4",
            ),
            (r#"level=info msg="Starting k3s agent v1.31.4+k3s1 (a562d090)""#, "k3s, Kubernetes 1.31.4"),
            (r#"{"msg":"starting an etcd server","etcd-version":"3.5.16","git-sha":"f20bbad"}"#, "etcd 3.5.16"),
            ("systemd 252.39-1~deb12u1 running in system mode (+PAM)", "systemd 252.39"),
            ("Linux version 6.1.0-18-amd64 (builder@example) #1 SMP", "Linux 6.1.0"),
            ("Starting k3s service...", ""),
        ];
        for (line, facts) in lines {
            assert_eq!(shown(line, &Context::default()), facts);
        }
    }

    #[test]
    fn a_pod_cannot_state_the_nodes_versions() {
        let pod = Context { namespace: Some("shop".into()), ..Context::default() };
        assert_eq!(shown(r#""Kubelet version" kubeletVersion="v9.0.0""#, &pod), "");
        assert_eq!(shown(r#"{"msg":"starting an etcd server","etcd-version":"9.0.0"}"#, &pod), "");
    }
}
