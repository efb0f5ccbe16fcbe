//! What the readers of tar and zip archives hand their members to.

use std::io::{self, Read};

use crate::time::Time;

pub trait Members {
    /// Reads a member, and reports any damage in it. False if there was some.
    fn file(&mut self, name: &str, modified: Option<Time>, bytes: &mut dyn Read) -> bool;

    fn skip(&mut self, name: &str, reason: &str);

    /// Reports a member that cannot be opened.
    fn fail(&mut self, name: &str, error: io::Error);
}
