//! Help with writing signatures: checking, explaining, drafting, importing and browsing them.

pub mod browse;
pub mod check;
pub mod draft;
pub mod explain;
mod message;
pub mod npd;
mod parts;
pub mod patterns;
