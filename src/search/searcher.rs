//! A catalogue made ready for searching: which literals to look for, and which signatures each one stands for.

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::confirm::CompiledMatcher;
use super::filter::{Filter, Literals};
use super::hit::Role;
use super::literal::{Literal, required_literals};
use super::plan::Plan;
use crate::facts::START_UP_PHRASES;
use crate::mask::Masker;
use crate::record::{Block, KERNEL_BANNER};
use crate::signature::{self, Catalogue, Signature};

/// A catalogue made ready for matching. It holds no state, so threads share one.
pub struct Searcher {
    catalogue: Arc<Catalogue>,
    masker: Masker,
    filter: Filter,
    /// For each literal of the filter, the signatures that it stands for.
    owners: Vec<SmallVec<[u32; 2]>>,
    /// The literals with a lower number than this are those of start-up lines.
    start_up_literals: u32,
    /// Signatures with no literal, which every message must be tried against.
    unfiltered: Vec<u32>,
    /// Built when a signature is first tried, which most never are.
    matchers: Vec<OnceLock<Vec<(Role, CompiledMatcher)>>>,
}

impl Searcher {
    pub fn new(catalogue: Arc<Catalogue>, masker: Masker) -> Self {
        let (mut literals, mut owners, mut unfiltered) = (Literals::default(), Vec::new(), Vec::new());
        // A boot must be seen although no signature asks for it. The digit makes the literal long enough to be cheap.
        for digit in b'2'..=b'9' {
            literals.add(Literal::exact([KERNEL_BANNER, &[digit]].concat()));
            owners.push(SmallVec::new());
        }
        for phrase in START_UP_PHRASES {
            literals.add(Literal::exact(phrase.as_bytes()));
            owners.push(SmallVec::new());
        }
        let start_up_literals = owners.len() as u32;
        for (signature, each) in (0..).zip(catalogue.signatures()) {
            let required: Option<Vec<_>> = roles(each).map(|(_, matcher)| required_literals(matcher)).collect();
            unfiltered.extend(required.is_none().then_some(signature));
            for literal in required.into_iter().flatten().flatten() {
                let number = literals.add(literal) as usize;
                owners.resize_with(owners.len().max(number + 1), SmallVec::new);
                owners[number].push(signature);
            }
        }
        let matchers = catalogue.signatures().iter().map(|_| OnceLock::new()).collect();
        Self { catalogue, masker, filter: Filter::new(literals), owners, start_up_literals, unfiltered, matchers }
    }

    /// The searcher that the fast one is held against: every signature is tried on every line, with no shortcut.
    #[cfg(any(test, fuzzing))]
    pub fn plain(catalogue: Arc<Catalogue>) -> Self {
        let signatures = catalogue.signatures();
        let matchers = |each| {
            roles(each).map(|(role, matcher)| (role, CompiledMatcher::without_shortcuts(matcher))).collect::<Vec<_>>()
        };
        Self {
            masker: Masker::default(),
            filter: Filter::new(Literals::default()),
            owners: Vec::new(),
            start_up_literals: 0,
            unfiltered: (0..).take(signatures.len()).collect(),
            matchers: signatures.iter().map(|each| matchers(each).into()).collect(),
            catalogue,
        }
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.catalogue
    }

    pub fn masker(&self) -> &Masker {
        &self.masker
    }

    /// Chooses the lines of a block to decode. This is most of the work, and needs nothing from the blocks before.
    pub fn plan(&self, block: &Block) -> Plan {
        if self.unfiltered.is_empty() { Plan::sift(block, &self.filter) } else { Plan::EveryLine }
    }

    /// The numbers of the literals that are in a message.
    pub(super) fn literals_in(&self, message: &[u8]) -> Numbers {
        let mut found = Numbers::new();
        self.filter.find(message, |_, literal| insert(&mut found, literal as u32));
        found
    }

    pub(super) fn may_state_facts(&self, literals: &[u32]) -> bool {
        literals.first().is_some_and(|&lowest| lowest < self.start_up_literals)
    }

    /// The signatures that may match a message with these literals, in catalogue order.
    pub(super) fn candidates(&self, literals: &[u32]) -> Numbers {
        let mut found = Numbers::from_slice(&self.unfiltered);
        literals
            .iter()
            .flat_map(|literal| &self.owners[*literal as usize])
            .for_each(|owner| insert(&mut found, *owner));
        found
    }

    pub(super) fn matchers(&self, signature: usize) -> &[(Role, CompiledMatcher)] {
        let build = || {
            roles(&self.catalogue.signatures()[signature])
                .map(|(role, each)| (role, CompiledMatcher::with_filter(each, self.filter.literals())))
                .collect()
        };
        self.matchers[signature].get_or_init(build)
    }
}

/// Every matcher of a signature, with the part that it plays.
pub fn roles(signature: &Signature) -> impl Iterator<Item = (Role, &signature::Matcher)> {
    let steps = (0..).map(Role::Step).zip(signature.rule.steps());
    let without = signature.without.as_deref().map(|matcher| (Role::Without, matcher));
    steps.chain(without).chain(signature.resolve.recovery.as_deref().map(|matcher| (Role::Recovery, matcher)))
}

/// A small sorted set.
pub(super) type Numbers = SmallVec<[u32; 16]>;

pub(super) fn insert(set: &mut Numbers, number: u32) {
    if let Err(place) = set.binary_search(&number) {
        set.insert(place, number);
    }
}
