//! The signatures in force.

use std::collections::HashMap;
use std::path::PathBuf;

use sigtail_language::signature::{Definitions, Examples, Overrides, Signature};

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::Source;

/// The built-in signatures as `build.rs` loaded them, and the names and texts of their files.
static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/catalogue.bin"));
static TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The built-in signatures with their examples and places. This parses every file, so only `check` and `show` use it.
pub fn builtin_definitions() -> Definitions {
    let mut definitions = Definitions::default();
    TEXTS.iter().for_each(|(name, text)| definitions.add(&Source::new(name, text)));
    definitions
}

/// Which signatures to use.
#[derive(Clone, Debug)]
pub struct Selection {
    pub builtin: bool,
    /// Files and folders.
    pub paths: Vec<PathBuf>,
    pub overrides: Overrides,
}

impl Default for Selection {
    fn default() -> Self {
        Self { builtin: true, paths: Vec::new(), overrides: Overrides::default() }
    }
}

/// Valid signatures, each with an id of its own.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    signatures: Vec<Signature>,
    positions: HashMap<String, usize>,
    is_builtin: bool,
}

impl Catalogue {
    pub(crate) fn load(selection: &Selection) -> Result<Self, Diagnostics> {
        let (catalogue, faults) = Self::load_usable(selection)?;
        faults.into_result(catalogue)
    }

    /// All that can be used, and the faults of what was left out.
    pub(crate) fn load_usable(selection: &Selection) -> Result<(Self, Diagnostics), Diagnostics> {
        let Definitions { valid, mut diagnostics, .. } = Definitions::read(&selection.paths);
        let builtin = if selection.builtin { postcard::from_bytes(PACKED) } else { Ok(Vec::new()) };
        let builtin: Vec<Signature> =
            builtin.map_err(|error| Diagnostic::unreadable("the built-in catalogue", &error))?;
        let is_builtin = selection.builtin && valid.is_empty() && selection.overrides.written.is_none();
        let mut catalogue: Self = builtin.into_iter().chain(valid.into_iter().map(|own| own.signature)).collect();
        if selection.overrides.written.is_some() {
            // An override of a faulty signature would be reported as one of an unknown id.
            let faults = if diagnostics.errors() == 0 { &mut diagnostics } else { &mut Diagnostics::default() };
            catalogue = selection.overrides.apply(catalogue.signatures, faults).into_iter().collect();
        }
        diagnostics.sort();
        Ok((Self { is_builtin, ..catalogue }, diagnostics))
    }

    /// The signatures in `text` alone. Errors call the text `name`.
    pub fn from_yaml(name: &str, text: &str) -> Result<Self, Diagnostics> {
        let Definitions { valid, diagnostics, .. } = Definitions::from_yaml(name, text);
        diagnostics.into_result(valid.into_iter().map(|definition| definition.signature).collect())
    }

    /// Whether these are the built-in signatures, with nothing added or changed.
    pub(crate) fn is_builtin(&self) -> bool {
        self.is_builtin
    }

    pub(crate) fn signatures(&self) -> &[Signature] {
        &self.signatures
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Signature> {
        self.signatures.get(self.position(id)?)
    }

    /// The index into [`Self::signatures`].
    pub(crate) fn position(&self, id: &str) -> Option<usize> {
        self.positions.get(id).copied()
    }
}

/// A later signature takes the place of an earlier one with its id. Examples are dropped, to save memory.
impl FromIterator<Signature> for Catalogue {
    fn from_iter<I: IntoIterator<Item = Signature>>(all: I) -> Self {
        let all = all.into_iter();
        let mut signatures = Vec::with_capacity(all.size_hint().0);
        let mut positions = HashMap::with_capacity(all.size_hint().0);
        for signature in all.map(|signature| Signature { examples: Examples::default(), ..signature }) {
            let position = *positions.entry(signature.id.clone()).or_insert(signatures.len());
            match signatures.get_mut(position) {
                Some(earlier) => *earlier = signature,
                None => signatures.push(signature),
            }
        }
        Self { signatures, positions, is_builtin: false }
    }
}
