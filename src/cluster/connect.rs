//! From a kubeconfig to a client, found and used as `kubectl` does.

use std::sync::mpsc;

use kube::client::AuthError;
use kube::config::{KubeConfigOptions, Kubeconfig, KubeconfigError};
use kube::{Client, Config};
use tokio::runtime::{Builder, Handle, Runtime};

use super::Options;
use crate::time::Period;

pub struct Connection {
    pub client: Client,
    /// The host and port.
    pub server: String,
    pub has_proxy: bool,
    /// `None` once dropped.
    runtime: Option<Runtime>,
}

impl Connection {
    pub fn new(options: &Options) -> Result<Self, String> {
        let runtime = Builder::new_current_thread().enable_all().build().map_err(|error| error.to_string())?;
        let mut config = runtime.block_on(config(options))?;
        // Its retries would wait for many minutes.
        config.default_retry = false;
        let url = &config.cluster_url;
        let server =
            url.host().unwrap_or_default().to_owned() + &url.port().map(|port| format!(":{port}")).unwrap_or_default();
        let has_proxy = config.proxy_url.is_some();
        let client = client(config, runtime.handle().clone(), options)?;
        Ok(Self { client, server, has_proxy, runtime: Some(runtime) })
    }

    pub fn default_namespace(&self) -> &str {
        self.client.default_namespace()
    }

    pub fn block_on(&self, work: impl Future<Output = ()>) {
        if let Some(runtime) = &self.runtime {
            runtime.block_on(work);
        }
    }
}

impl Drop for Connection {
    /// A name lookup that hangs must not hold up the report.
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

async fn config(options: &Options) -> Result<Config, String> {
    let kubeconfig = match options.kubeconfig.as_ref().map_or_else(Kubeconfig::read, Kubeconfig::read_from) {
        Err(error @ (KubeconfigError::FindPath | KubeconfigError::ReadConfig(..))) if options.kubeconfig.is_none() => {
            // Whoever has named a cluster must not get another.
            let is_named =
                options.context.is_some() || std::env::var_os("KUBECONFIG").is_some_and(|paths| !paths.is_empty());
            return (!is_named).then(Config::incluster).and_then(Result::ok).ok_or_else(|| unusable(error));
        }
        kubeconfig => kubeconfig.map_err(unusable)?,
    };
    let known = Vec::from_iter(kubeconfig.contexts.iter().map(|context| context.name.as_str())).join(", ");
    let choice = KubeConfigOptions { context: options.context.clone(), ..KubeConfigOptions::default() };
    Config::from_custom_kubeconfig(kubeconfig, &choice).await.map_err(|error| match error {
        KubeconfigError::CurrentContextNotSet => {
            format!("the kubeconfig has no current context; give --context one of: {known}")
        }
        KubeconfigError::LoadContext(name) => {
            format!("the kubeconfig has no context `{name}`; give --context one of: {known}")
        }
        error => unusable(error),
    })
}

fn unusable(error: KubeconfigError) -> String {
    match error {
        // The parser's own message quotes the file, tokens and all.
        KubeconfigError::Parse(_) => "the kubeconfig is not valid; `kubectl config view` says where".into(),
        KubeconfigError::ReadConfig(error, path) => {
            format!(
                "cannot read {}: {}; name a kubeconfig with --kubeconfig or KUBECONFIG",
                path.display(),
                error.kind()
            )
        }
        error => format!("cannot use the kubeconfig: {error}"),
    }
}

/// On a thread of its own, because a credential plugin runs while the client is built and may never return.
fn client(config: Config, runtime: Handle, options: &Options) -> Result<Client, String> {
    let plugin = config.auth_info.exec.as_ref().and_then(|exec| exec.command.clone()).unwrap_or_default();
    #[expect(deprecated, reason = "rustls discourages ring only because it has no post-quantum key exchange")]
    let provider = rustls::crypto::ring::default_provider();
    // This fails only if a provider is installed already.
    provider.install_default().ok();
    let (reply, answer) = mpsc::channel();
    let build = move || {
        let _context = runtime.enter();
        drop(reply.send(Client::try_from(config)));
    };
    std::thread::Builder::new().spawn(build).map_err(|error| error.to_string())?;
    // Reading certificates takes a moment too, which a small budget must not be blamed for.
    let built = if plugin.is_empty() { answer.recv().ok() } else { answer.recv_timeout(options.budget.time).ok() };
    let waited = Period::from(options.budget.time);
    let built = built.ok_or_else(|| {
        format!("the credential plugin `{plugin}` gave no answer within {waited}; log in first, or raise --max-time")
    })?;
    built.map_err(|error| match error {
        kube::Error::Auth(AuthError::AuthExecStart(error)) => {
            format!(
                "cannot run the kubeconfig's credential plugin `{plugin}`: {}; install it on the PATH",
                error.kind()
            )
        }
        // These messages hold the plugin's output, which may hold a token.
        kube::Error::Auth(_) if !plugin.is_empty() => {
            format!("the credential plugin `{plugin}` gave no credentials; log in again")
        }
        kube::Error::ProxyProtocolUnsupported { .. } => {
            "the proxy's URL must start with http://, https:// or socks5://".into()
        }
        error => format!("cannot use the kubeconfig: {error}"),
    })
}
