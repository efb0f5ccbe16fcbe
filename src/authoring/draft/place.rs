//! A sample named as reports name it: `kubelet.log:12`, or `bundle.tar.gz/n1/kubelet.log:12`.

use std::io;
use std::path::Path;
use std::sync::OnceLock;

use crate::authoring::check::searcher_for;
use crate::input;
use crate::record::Record;
use crate::replay::{self, Inspector, Options};

pub struct Place<'a> {
    source: &'a str,
    line: u64,
    message: OnceLock<String>,
}

impl<'a> Place<'a> {
    /// `None` for a file that really has this name.
    pub fn parse(path: &'a Path) -> Option<Self> {
        let (source, line) = path.to_str().filter(|_| !path.exists())?.rsplit_once(':')?;
        Some(Self { source, line: line.parse().ok()?, message: OnceLock::new() })
    }

    /// The whole message that the line is part of, quoted so that it fits on one line.
    pub fn read(self) -> io::Result<String> {
        let file = Path::new(self.source).ancestors().find(|path| path.is_file()).ok_or(io::ErrorKind::NotFound)?;
        let bundle = input::Options { all_files: true, ..Default::default() };
        let options = Options { inspector: Some(&self), bundle, ..Options::default() };
        replay::run(&searcher_for([]), input::list(&[file.to_owned()]), &options)?;
        self.message.into_inner().ok_or_else(|| io::Error::other("there is no such line"))
    }
}

impl Inspector for Place<'_> {
    fn message(&self, source: &str, record: &Record, _: bool) {
        if source == self.source && (record.line..=record.line_at(record.text.len())).contains(&self.line) {
            self.message.get_or_init(|| String::from_utf8_lossy(record.text).replace('\n', r"\n"));
        }
    }
}
