//! The options of `sigtail replay --cluster`.

use std::num::NonZeroU8;
use std::path::PathBuf;

use super::Failure;
use crate::cluster::{Budget, Cluster, Options};
use crate::time::{Period, Time};

#[derive(clap::Args)]
#[command(next_help_heading = "A live cluster")]
pub struct ClusterArgs {
    /// Read a live cluster through its API: Events, statuses, and the logs of system pods and of pods in trouble
    #[arg(long, conflicts_with_all = ["each", "until"])]
    cluster: bool,
    /// The kubeconfig to use [default: $KUBECONFIG or ~/.kube/config]
    #[arg(long, value_name = "FILE", requires = "cluster")]
    kubeconfig: Option<PathBuf>,
    /// The kubeconfig's context to use [default: its current one]
    #[arg(long, value_name = "NAME", requires = "cluster")]
    context: Option<String>,
    /// Read only this namespace and the nodes; may be given more than once [default: all]
    #[arg(short, long, value_name = "NAME", value_delimiter = ',', requires = "cluster")]
    namespace: Vec<String>,
    /// The default, for fingers that are used to kubectl
    #[arg(short = 'A', long, hide = true, requires = "cluster", conflicts_with = "namespace")]
    all_namespaces: bool,
    /// Also read the kubelet's and the runtime's logs, which needs the right to `get` nodes/proxy
    #[arg(long, requires = "cluster")]
    node_logs: bool,
    /// Stop asking the cluster after this long
    #[arg(long, value_name = "DURATION", default_value = "1m", value_parser = parse_time, requires = "cluster")]
    max_time: Period,
    /// Stop reading logs after this much
    #[arg(long, value_name = "SIZE", default_value = "256M", value_parser = super::replay::parse_size, requires = "cluster")]
    max_bytes: u64,
    /// Requests to have open at once
    #[arg(long, value_name = "N", default_value = "8", requires = "cluster")]
    max_requests: NonZeroU8,
}

impl ClusterArgs {
    pub fn connect(&self, since: Option<Time>) -> Result<Option<Cluster>, Failure> {
        let mut namespaces = self.namespace.clone();
        namespaces.sort();
        namespaces.dedup();
        let options = Options {
            kubeconfig: self.kubeconfig.clone(),
            context: self.context.clone(),
            namespaces,
            since,
            node_logs: self.node_logs,
            budget: Budget {
                time: self.max_time.duration(),
                bytes: self.max_bytes,
                requests: self.max_requests.get().into(),
            },
        };
        self.cluster.then(|| Cluster::new(options)).transpose().map_err(Failure::new)
    }
}

fn parse_time(text: &str) -> Result<Period, String> {
    let period = text.parse().ok().filter(|period| (Period::seconds(1)..=Period::days(1)).contains(period));
    period.ok_or_else(|| "write a duration from 1s to 1d, such as 30s or 5m".to_owned())
}
