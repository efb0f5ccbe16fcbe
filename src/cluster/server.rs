//! How the API server itself is. If it cannot be reached, that is the diagnosis.

use http::StatusCode;

use super::api::{Api, Fault};
use super::connect::Connection;
use super::hand_over;
use crate::input::{Note, Visitor};
use crate::objects::{Condition, Found, Object, Reference, Software, Truth, Words};

/// What the causes of a failed connection say, in rustls's and the system's words, and the reason that each stands for.
const CAUSES: [(&str, &str); 13] = [
    ("received fatal alert: Certificate", "CredentialsRejected"),
    ("received fatal alert: BadCertificate", "CredentialsRejected"),
    ("received fatal alert: UnknownCA", "CredentialsRejected"),
    ("certificate expired", "CertificateExpired"),
    ("not valid yet", "CertificateExpired"),
    ("not valid for name", "CertificateUntrusted"),
    ("invalid peer certificate", "CertificateUntrusted"),
    ("dns error", "NameUnknown"),
    ("Connection refused", "ConnectionRefused"),
    ("No route to host", "NoAnswer"),
    ("Network is unreachable", "NoAnswer"),
    ("timed out", "NoAnswer"),
    ("deadline has elapsed", "NoAnswer"),
];

/// False if there is no point in asking for more.
pub async fn check(api: &Api<'_>, connection: &Connection, visitor: &mut dyn Visitor) -> bool {
    let id =
        Reference { kind: Some("APIServer".into()), name: Some(connection.server.as_str().into()), namespace: None };
    let mut server = Object { id, ..Object::default() };
    let failing = |name: &str, reason: &str, message: &str| Condition {
        name: name.into(),
        status: Truth::False,
        words: Words::new(reason, message, 0),
        since: None,
    };
    let version = api.text("/version").await;
    let unreachable = version.as_ref().err().and_then(|fault| Some((reason(fault, connection)?, fault)));
    if let Some((reason, fault)) = unreachable {
        let message = if *fault == Fault::OutOfTime { "no answer in time".into() } else { fault.to_string() };
        server.conditions.push(failing("Reachable", reason, &message));
        visitor.note(Note::Failed { source: format!("the cluster at {}", connection.server), reason: message });
    } else if let Err(Fault::Refused { code: StatusCode::INTERNAL_SERVER_ERROR, message, .. }) =
        api.text("/readyz?verbose").await
    {
        let checks = Vec::from_iter(message.lines().filter(|line| line.starts_with("[-]")));
        server.conditions.push(failing("Ready", "", &checks.join("; ")));
    }
    let stated = version.as_ref().ok().and_then(|text| serde_json::from_str::<serde_json::Value>(text).ok());
    let kubelet = stated.as_ref().and_then(|version| version["gitVersion"].as_str()).unwrap_or_default().to_owned();
    server.software = Some(Software { kubelet, ..Software::default() }.into());
    let mut found = Found::default();
    found.add_object(server);
    hand_over(visitor, "the API server".into(), found, 0, api);
    unreachable.is_none()
}

/// `None` if the server did answer.
fn reason(fault: &Fault, connection: &Connection) -> Option<&'static str> {
    Some(match fault {
        Fault::Refused { code, .. } => match code.as_u16() {
            401 => "CredentialsRejected",
            502..=504 => "NothingBehind",
            _ => return None,
        },
        Fault::Connection(causes)
            if connection.has_proxy && ["tunnel", "SOCKS"].iter().any(|word| causes.contains(word)) =>
        {
            "ProxyFailed"
        }
        // A load balancer takes the connection, and drops it for want of a server.
        Fault::Connection(causes) => {
            CAUSES.iter().find(|(words, _)| causes.contains(words)).map_or("NothingBehind", |(_, reason)| reason)
        }
        Fault::Silent(_) | Fault::OutOfTime | Fault::OutOfBytes => "NoAnswer",
    })
}
