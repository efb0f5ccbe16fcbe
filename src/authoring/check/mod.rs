//! Everything that can be wrong with a signature that loads.

mod examples;
mod healthy;
mod lint;
mod logic;
mod relations;

use std::io;
use std::sync::Arc;

pub use examples::alerts_of;
pub use healthy::{Hits, against};
use relations::Relations;

use crate::mask::Masker;
use crate::search::Searcher;
use crate::signature::{Catalogue, Definition, Definitions, Signature};
use crate::yaml::{Diagnostic, Diagnostics};

pub struct Checked {
    pub definitions: Vec<Definition>,
    pub diagnostics: Diagnostics,
}

impl Checked {
    pub fn examples(&self) -> usize {
        self.definitions.iter().map(|definition| definition.examples.len()).sum()
    }
}

/// Lints the definitions and runs their examples, with the `surrounding` signatures beside them.
pub fn run(definitions: Definitions, surrounding: &Catalogue) -> io::Result<Checked> {
    let own = definitions.valid.iter().map(|definition| &definition.signature);
    let catalogue: Arc<Catalogue> = Arc::new(surrounding.signatures().iter().chain(own).cloned().collect());
    let relations = Relations::new(&catalogue, definitions.ids().map(str::to_owned));
    let Definitions { valid, mut diagnostics, .. } = definitions;
    let searcher = Searcher::new(catalogue.clone(), Masker::default());
    for definition in &valid {
        diagnostics.extend(lint::all(definition));
        diagnostics.extend(relations.faults(definition));
        for example in &definition.examples {
            diagnostics.extend(examples::run(definition, example, &searcher, &relations)?);
        }
    }
    diagnostics.sort();
    Ok(Checked { definitions: valid, diagnostics })
}

/// A searcher for these signatures alone.
pub fn searcher_for<'a>(signatures: impl IntoIterator<Item = &'a Signature>) -> Searcher {
    Searcher::new(Arc::new(signatures.into_iter().cloned().collect()), Masker::default())
}

impl Definition {
    /// An error at the first place under `key` where `text` is written, or as near to that as there is.
    fn fault(&self, code: &'static str, key: &str, text: &str, message: String) -> Diagnostic {
        let (name, value) = self.node.entry(key).map_or((&self.node, &self.node), |(name, value)| (name, value));
        let exact = value.descendants().find(|node| node.text().is_some_and(|own| own.trim_end_matches('\n') == text));
        self.source.error(code, exact.unwrap_or(name).span, message)
    }

    fn fault_at_id(&self, code: &'static str, message: String) -> Diagnostic {
        self.fault(code, "id", &self.signature.id, message)
    }
}
