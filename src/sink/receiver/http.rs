//! POSTing JSON with credentials, without ever repeating them or the URL.

use std::collections::BTreeMap;
use std::time::SystemTime;

use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Certificate, Identity, RequestBuilder, Response, Url, redirect};

use super::failure::{Failure, retry_after, root_cause};
use super::network::Network;
use crate::sink::config::{BasicAuth, Tls};
use crate::sink::secret::{Secret, read_text};

/// A URL and its credentials.
pub struct Endpoint {
    pub url: Secret,
    pub headers: BTreeMap<String, Secret>,
    pub bearer_token: Option<Secret>,
    pub basic_auth: Option<BasicAuth>,
    pub tls: Tls,
}

impl Endpoint {
    /// Checks what is written in the config itself.
    pub fn validate(&self) -> Result<(), String> {
        if let Secret::Inline(url) = &self.url {
            parse_url(url)?;
        }
        for (name, value) in &self.headers {
            header(name, if let Secret::Inline(value) = value { value } else { "" })?;
        }
        if self.bearer_token.is_some() && self.basic_auth.is_some() {
            return Err("give `bearer_token` or `basic_auth`, not both".into());
        }
        if self.tls.key_file.is_some() && self.tls.cert_file.is_none() {
            return Err("`tls.key_file` needs `tls.cert_file`".into());
        }
        Ok(())
    }

    fn authorise(&self, mut request: RequestBuilder) -> Result<RequestBuilder, String> {
        if let Some(token) = &self.bearer_token {
            request = request.bearer_auth(token.reveal()?);
        }
        if let Some(BasicAuth { username, password }) = &self.basic_auth {
            request = request.basic_auth(username.reveal()?, Some(password.reveal()?));
        }
        let headers = self.headers.iter().map(|(name, value)| header(name, &value.reveal()?));
        Ok(request.headers(headers.collect::<Result<HeaderMap, _>>()?))
    }
}

fn parse_url(text: &str) -> Result<Url, String> {
    if !["http://", "https://"].iter().any(|scheme| text.to_ascii_lowercase().starts_with(scheme)) {
        return Err("the URL must start with http:// or https://".into());
    }
    Url::parse(text).map_err(|error| format!("the URL is not valid: {error}"))
}

fn header(name: &str, value: &str) -> Result<(HeaderName, HeaderValue), String> {
    let name: HeaderName = name.parse().map_err(|_| "a key of `headers` is not a header name; write `Name: value`")?;
    let mut value: HeaderValue = value.parse().map_err(|_| format!("the header {name} must be one line of text"))?;
    value.set_sensitive(true);
    Ok((name, value))
}

pub struct Client {
    endpoint: Endpoint,
    network: Network,
    /// Dropped after a failure, so that renewed certificates are read.
    pool: Option<reqwest::Client>,
}

impl Client {
    pub fn new(endpoint: Endpoint, network: Network) -> Self {
        Self { endpoint, network, pool: None }
    }

    /// Reads every secret and certificate.
    pub fn prepare(&mut self) -> Result<(), Failure> {
        self.request("").map(drop).map_err(Failure::retry)
    }

    /// POSTs to the URL, with `path` added unless it already ends so.
    pub fn post(&mut self, path: &str, json: String) -> Result<(), Failure> {
        let (request, host) = self.request(path).map_err(Failure::retry)?;
        let outcome = self.network.run(async move {
            match request.body(json).send().await {
                Ok(response) => outcome_of(response).await,
                // The host can be the secret part of a URL, and certificate errors name it.
                Err(error) => Err(Failure::retry(root_cause(&error.without_url()).replace(&host, "<host>"))),
            }
        });
        let outcome = outcome.flatten();
        if matches!(outcome, Err(Failure::Retry { .. } | Failure::Ambiguous(_))) {
            self.pool = None;
        }
        outcome
    }

    fn request(&mut self, path: &str) -> Result<(RequestBuilder, String), String> {
        let mut url = parse_url(&self.endpoint.url.reveal()?)?;
        if !path.is_empty() {
            let base = url.path().trim_end_matches('/').trim_end_matches(path).to_owned();
            url.set_path(&format!("{base}{path}"));
        }
        let pool = match &self.pool {
            Some(pool) => pool,
            None => self.pool.insert(self.network.build(|| connect(&self.endpoint.tls, &url))?),
        };
        let host = format!("\"{}\"", url.host_str().unwrap_or_default());
        Ok((self.endpoint.authorise(pool.post(url).header(CONTENT_TYPE, "application/json"))?, host))
    }
}

/// The body of a response is never shown, since it may repeat the request.
async fn outcome_of(mut response: Response) -> Result<(), Failure> {
    let status = response.status();
    if !status.is_success() {
        let after = retry_after(response.headers(), SystemTime::now()).unwrap_or_default();
        return Err(Failure::of_status(status, after, format!("HTTP {status}")));
    }
    // Reading a short body to its end lets the connection be used again.
    if response.content_length().is_some_and(|length| length <= 4096) {
        while let Ok(Some(_)) = response.chunk().await {}
    }
    Ok(())
}

fn connect(tls: &Tls, url: &Url) -> Result<reqwest::Client, String> {
    // A redirect would carry the headers to another host, or turn the POST into a GET.
    let mut builder = reqwest::Client::builder()
        .user_agent(concat!("sigtail/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none());
    if let Some(path) = &tls.ca_file {
        let authorities = Certificate::from_pem_bundle(read_text(path)?.as_bytes()).unwrap_or_default();
        if authorities.is_empty() {
            return Err(format!("{} holds no PEM certificate", path.display()));
        }
        builder = builder.tls_certs_only(authorities);
    } else if url.scheme() == "http" {
        // Plain HTTP needs neither the memory that the system's authorities take, nor that there are any.
        builder = builder.tls_certs_only([]);
    }
    if let Some(path) = &tls.cert_file {
        let key = tls.key_file.as_deref().map(read_text).transpose()?.unwrap_or_default();
        let identity = Identity::from_pem(format!("{}\n{key}", read_text(path)?).as_bytes());
        let unusable = |_| format!("{} and its key must be PEM, and the key not encrypted", path.display());
        builder = builder.identity(identity.map_err(unusable)?);
    }
    builder.build().map_err(|error| format!("cannot set up TLS: {}", root_cause(&error)))
}
