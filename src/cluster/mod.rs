//! A live cluster as an input: its objects, and then the logs that they point to, through the API server.
//!
//! Every request is a GET. Whatever cannot be read is named, and the rest still counts.

mod api;
mod choice;
mod connect;
mod lists;
mod logs;
mod server;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use self::api::Api;
pub use self::api::Steps;
use self::connect::Connection;
use crate::input::{self, BytesRead, Form, Log, Source, Visitor};
use crate::objects::Found;
use crate::record::Context;
use crate::time::Time;

pub struct Options {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    /// None means all.
    pub namespaces: Vec<String>,
    pub since: Option<Time>,
    pub node_logs: bool,
    pub budget: Budget,
}

#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    /// Of logs. Objects are parsed as they come, and little of them is kept.
    pub bytes: u64,
    /// At once. The API server does not limit requests for logs itself.
    pub requests: usize,
}

pub struct Cluster {
    options: Options,
    connection: Connection,
    steps: Arc<Steps>,
}

impl Cluster {
    /// Reads the kubeconfig and gets credentials, which may ask the user to log in. Sends nothing to the cluster yet.
    pub fn new(options: Options) -> Result<Self, String> {
        Ok(Self { connection: Connection::new(&options)?, options, steps: Arc::default() })
    }

    pub fn steps(&self) -> Arc<Steps> {
        self.steps.clone()
    }

    async fn visit(&self, api: &Api<'_>, visitor: &mut dyn Visitor) {
        if !server::check(api, &self.connection, visitor).await {
            return;
        }
        let lists = lists::read(api, &self.options, self.connection.default_namespace(), visitor).await;
        let of = |resource: &str| {
            lists
                .iter()
                .filter(|list| list.resource == resource)
                .flat_map(|list| &list.found.objects)
                .collect::<Vec<_>>()
        };
        let wanted = choice::logs(&of("pods"), &of("nodes"), &self.options, api.server_time());
        for list in lists {
            hand_over(visitor, list.name, list.found, list.bytes, api);
        }
        logs::read(api, wanted, &self.options, visitor).await;
    }
}

impl Source for Cluster {
    fn name(&self) -> &str {
        &self.connection.server
    }

    fn read(&self, _: &input::Options, progress: &BytesRead, visitor: &mut dyn Visitor) {
        let api = Api::new(&self.connection.client, self.options.budget, &self.steps, progress);
        self.connection.block_on(self.visit(&api, visitor));
    }
}

fn hand_over(visitor: &mut dyn Visitor, name: String, mut found: Found, bytes: u64, api: &Api) {
    found.collected = Some(api.server_time());
    visitor.objects(Log { name, context: Context::default(), modified: None, form: Form::Objects }, found, bytes);
}
