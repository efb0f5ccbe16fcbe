//! Format 2 of the state database: the types that are written to it, as JSON, and that exist for nothing else.
//!
//! The working types convert to and from these with `to_stored` and `from_stored`, so they can be renamed and reshaped
//! freely. These cannot: every name here is on users' disks. A new field needs `#[serde(default)]`, and any other
//! change needs a new format and a migration. Alerts are the exception, being stored in their published JSON form.

mod correlation;
mod positions;

use std::collections::BTreeSet;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

pub use self::correlation::*;
pub use self::positions::*;
use crate::time::Time;

/// Who wrote a message.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Context {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host: Option<CompactString>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub component: Option<CompactString>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace: Option<CompactString>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pod: Option<CompactString>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub container: Option<CompactString>,
}

/// Log text or a path: a string where it is UTF-8, since a list of numbers takes four times the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Bytes {
    Text(String),
    Raw(Vec<u8>),
}

impl From<&[u8]> for Bytes {
    fn from(bytes: &[u8]) -> Self {
        str::from_utf8(bytes).map_or_else(|_| Self::Raw(bytes.to_vec()), |text| Self::Text(text.to_owned()))
    }
}

impl From<Bytes> for Vec<u8> {
    fn from(bytes: Bytes) -> Self {
        match bytes {
            Bytes::Text(text) => text.into_bytes(),
            Bytes::Raw(bytes) => bytes,
        }
    }
}

impl From<&std::path::Path> for Bytes {
    fn from(path: &std::path::Path) -> Self {
        path.as_os_str().as_encoded_bytes().into()
    }
}

impl From<Bytes> for std::path::PathBuf {
    fn from(bytes: Bytes) -> Self {
        <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes.into()).into()
    }
}

/// Alerts that are kept from the sinks. Its row's name says which.
#[derive(Debug, Serialize, Deserialize)]
pub struct Silence {
    pub since: Time,
    pub until: Time,
    pub reason: Option<String>,
    /// The signatures of the alerts that it has held back so far.
    #[serde(default)]
    pub held: BTreeSet<String>,
}
