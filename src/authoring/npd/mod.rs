//! node-problem-detector's rules as signatures. A rule's reason becomes the id, and so the alert's name.

mod convert;
mod monitor;
mod pattern;

use std::io;
use std::path::{Path, PathBuf};

use convert::Converter;
use monitor::Monitor;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::signature::{Matcher, Rule, Signature, to_yaml};
use crate::yaml;

#[derive(Default)]
pub struct Import {
    signatures: Vec<Signature>,
    /// A warning for each thing that did not carry over, and an error for each file that is no monitor.
    pub diagnostics: Diagnostics,
}

impl Import {
    pub fn of(files: &[PathBuf]) -> Self {
        let mut import = Self::default();
        let mut converted = Vec::new();
        for file in files {
            match yaml::read(file).and_then(|source| Monitor::parse(&source)) {
                Ok(monitor) => {
                    let (signatures, notes) = Converter::run(&monitor);
                    notes.into_iter().for_each(|note| import.note(file, note));
                    converted.extend(signatures.into_iter().map(|signature| (file, signature)));
                }
                Err(diagnostic) => import.diagnostics.push(diagnostic),
            }
        }
        // Where a counter and a plain rule share a reason, the plain rule keeps it as its id.
        converted.sort_by_key(|(_, signature)| matches!(signature.rule, Rule::Match { count: 2.., .. }));
        for (file, signature) in converted {
            import.insert(signature).into_iter().for_each(|note| import.note(file, note));
        }
        import
    }

    fn note(&mut self, file: &Path, (code, message): convert::Note) {
        self.diagnostics.push(Diagnostic::about_file(code, &file.display().to_string(), message).warning());
    }

    /// Rules that differ only in their pattern share a signature, as they shared a counter.
    fn insert(&mut self, mut new: Signature) -> Option<convert::Note> {
        let settings = |one: &Signature| {
            let mut one = Signature { tags: Vec::new(), id: String::new(), ..one.clone() };
            take_alternatives(&mut one);
            one
        };
        if let Some(twin) = self.signatures.iter_mut().find(|old| settings(old) == settings(&new)) {
            if let Rule::Match { matcher, .. } = &mut twin.rule {
                add_missing(&mut matcher.any, take_alternatives(&mut new));
            }
            add_missing(&mut twin.tags, new.tags);
            return None;
        }
        let reason = new.id.clone();
        for number in 2.. {
            if self.signatures.iter().all(|old| old.id != new.id) {
                break;
            }
            new.id = format!("{reason}-{number}");
        }
        let note = format!("{reason}: another rule has this reason, so this one is `{}`", new.id);
        let is_renamed = new.id != reason;
        self.signatures.push(new);
        is_renamed.then_some((convert::CHANGED, note))
    }

    /// The warnings are repeated as comments, to stay with the file.
    pub fn to_yaml(&self) -> io::Result<String> {
        let notes = self.diagnostics.list().iter().map(|note| format!("{}: {}", note.file(), note.message));
        let comments: Vec<_> = ["Imported from node-problem-detector.".to_owned()].into_iter().chain(notes).collect();
        to_yaml(&comments, &self.signatures)
    }
}

fn take_alternatives(signature: &mut Signature) -> Vec<Matcher> {
    if let Rule::Match { matcher, .. } = &mut signature.rule { std::mem::take(&mut matcher.any) } else { Vec::new() }
}

fn add_missing<T: PartialEq>(list: &mut Vec<T>, more: Vec<T>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
