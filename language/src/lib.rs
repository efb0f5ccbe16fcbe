//! The signature language of sigtail, and the reading of YAML files that it shares with the config.
//!
//! This is a crate of its own so that sigtail's build script loads the built-in catalogue with the same code that
//! loads a user's files. It is a part of sigtail, and has no stable interface.

pub mod diagnostic;
pub mod period;
pub mod severity;
pub mod signature;
pub mod source;
pub mod text;
pub mod yaml;
