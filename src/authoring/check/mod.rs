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

use crate::diagnostic::Diagnostics;
use crate::mask::Masker;
use crate::search::Searcher;
use crate::signature::{Catalogue, Definition, Definitions, Signature};

pub struct Checked {
    pub definitions: Vec<Definition>,
    pub diagnostics: Diagnostics,
}

impl Checked {
    pub fn examples(&self) -> usize {
        self.definitions.iter().map(|definition| definition.signature.examples.iter().count()).sum()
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
        for (expectation, example) in definition.signature.examples.iter() {
            diagnostics.extend(examples::run(definition, expectation, example, &searcher, &relations)?);
        }
    }
    diagnostics.sort();
    Ok(Checked { definitions: valid, diagnostics })
}

/// A searcher for these signatures alone.
pub fn searcher_for<'a>(signatures: impl IntoIterator<Item = &'a Signature>) -> Searcher {
    Searcher::new(Arc::new(signatures.into_iter().cloned().collect()), Masker::default())
}
