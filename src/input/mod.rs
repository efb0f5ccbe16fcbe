//! Finds the logs in files, folders, archives and binary journals, and hands each to a [`Visitor`] as a stream.
//!
//! There are two ways to add a kind of input. A [`Source`](source::Source) is somewhere to read from, such as a file or the journal.
//! A [`Format`](format::Format) is a kind of file that is not read as a plain log, such as a pod's manifest.

mod archive;
mod budget;
mod compression;
mod content;
mod export;
mod format;
mod journal;
mod links;
mod listing;
mod local;
mod names;
mod node_details;
mod object_files;
mod peek;
mod source;
mod tar;
mod visitor;
mod walker;
mod zip;

pub use listing::{Listing, list};
pub use local::host_journal;
pub use source::{BytesRead, Input, Options, Source};
pub use visitor::{Form, Log, Note, ReadExport, Visitor};

pub use crate::record::STANDARD_INPUT;
