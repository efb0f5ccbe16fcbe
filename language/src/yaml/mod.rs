//! YAML as people write it, with errors that say where and why.
//!
//! `serde_yaml` keeps no positions in its values and stops at the first fault, so a file is first parsed to a tree of
//! [`Node`]s that know their place. Signatures are loaded from that tree, and the config goes on to `serde_yaml`
//! through a [`Document`].

mod document;
mod file;
mod node;
mod parse;
mod syntax;
#[cfg(test)]
mod tests;

pub use document::Document;
pub use file::{decode, read};
pub use node::{Node, Style, Value};
pub use parse::documents;

pub fn to_string(value: &impl serde::Serialize) -> std::io::Result<String> {
    serde_yaml::to_string(value).map_err(std::io::Error::other)
}
