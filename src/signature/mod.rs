//! The signatures in force. The language itself is in the `sigtail-language` crate, which `build.rs` uses too.

mod catalogue;
#[cfg(test)]
mod tests;

pub use catalogue::{Catalogue, Selection, builtin_definitions};
pub use sigtail_language::signature::*;
