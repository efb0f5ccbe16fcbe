//! Reduces a matcher to literals, one of which is in every message that it matches.

use std::borrow::Cow;

use regex_syntax::hir::{Class, Hir, HirKind};
use serde::{Deserialize, Serialize};

use super::rarity::is_everyday;
use super::word::LONG;
use crate::record::{as_cleaned, is_never_escaped};
use crate::signature::{Matcher, Pattern};

/// A shorter literal is in nearly every line.
pub const MIN_LITERAL_BYTES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Literal {
    #[serde(borrow)]
    pub bytes: Cow<'static, [u8]>,
    pub ignore_case: bool,
}

impl Literal {
    pub fn exact(bytes: impl AsRef<[u8]>) -> Self {
        Self { bytes: bytes.as_ref().to_vec().into(), ignore_case: false }
    }

    #[inline]
    pub fn starts(&self, text: &[u8]) -> bool {
        let Some(start) = text.get(..self.bytes.len()) else { return false };
        if self.ignore_case { start.eq_ignore_ascii_case(&self.bytes) } else { *start == *self.bytes }
    }

    /// The longest part that reads the same however the message was quoted.
    fn unescaped_part(&self) -> Self {
        let longest = self.bytes.split(|&byte| !is_never_escaped(byte)).max_by_key(|part| part.len());
        Self { ignore_case: self.ignore_case, ..Self::exact(longest.unwrap_or_default()) }
    }

    fn followed_by(&self, next: &Self) -> Self {
        let bytes = [&*self.bytes, &*next.bytes].concat().into();
        Self { bytes, ignore_case: self.ignore_case || next.ignore_case }
    }
}

/// Literals of which one must occur, or `None` if the matcher has no such set.
pub fn required_literals(matcher: &Matcher) -> Option<Vec<Literal>> {
    let phrase = |text: &String| Literal { ignore_case: matcher.ignore_case, ..Literal::exact(as_cleaned(text)) };
    let mut best = Best::default();
    for text in &matcher.contains {
        best.offer(&[phrase(text)]);
    }
    // Parsing a regex is the slow part of making an index, and a good phrase beside it is as good.
    if let Some(regex) = matcher.regex.as_ref().filter(|_| !best.is_good()) {
        best.offer(&pattern_literals(regex).unwrap_or_default());
    }
    let alternatives: Option<Vec<_>> = matcher.any.iter().map(required_literals).collect();
    best.consider(alternatives.into_iter().flatten().flatten().collect());
    // Every record of a log tends to have the same keys and many of the same values, so these are the last resort.
    if best.0.is_none() {
        for field in &matcher.fields {
            best.offer(&field.one_of.iter().map(phrase).collect::<Vec<_>>());
        }
    }
    if best.0.as_deref().is_none_or(|set| shortest(set) < MIN_LITERAL_BYTES) {
        // klog's `msg` is not written as a key.
        let keys = matcher.fields.iter().flat_map(|field| field.path.split('.')).filter(|key| *key != "msg");
        keys.for_each(|key| best.offer(&[Literal::exact(key)]));
    }
    best.0
}

pub fn pattern_literals(pattern: &Pattern) -> Option<Vec<Literal>> {
    let hir = pattern.parse().ok()?;
    let is_long = |set: &Vec<Literal>| shortest(set) >= LONG;
    let few = Expander::FEW.required(&hir);
    if few.as_ref().is_some_and(is_long) {
        return few;
    }
    Expander::MANY.required(&hir).filter(is_long).or(few)
}

/// The most selective of the sets offered, each of which is enough by itself.
#[derive(Default)]
struct Best(Option<Vec<Literal>>);

impl Best {
    fn is_good(&self) -> bool {
        self.0.as_deref().is_some_and(|set| rank(set) > (LONG, false, usize::MAX))
    }

    fn offer(&mut self, set: &[Literal]) {
        self.consider(set.iter().map(Literal::unescaped_part).collect());
    }

    fn consider(&mut self, mut set: Vec<Literal>) {
        set.dedup();
        let is_usable = !set.is_empty() && set.iter().all(|literal| !literal.bytes.is_empty());
        if is_usable && self.0.as_deref().is_none_or(|best| rank(&set) > rank(best)) {
            self.0 = Some(set);
        }
    }
}

/// Being in the cheapest tier counts most, then being rare, then being long.
fn rank(set: &[Literal]) -> (usize, bool, usize) {
    let shortest = shortest(set);
    (shortest.min(LONG), shortest >= LONG && !set.iter().any(|literal| is_everyday(&literal.bytes)), shortest)
}

fn shortest(set: &[Literal]) -> usize {
    set.iter().map(|literal| literal.bytes.len()).min().unwrap_or(0)
}

/// Writes out the texts that the parts of a regex can match.
#[derive(Clone, Copy)]
struct Expander {
    /// The largest class that is written out.
    max_members: usize,
    /// How many spellings of one stretch are written out before it is split instead.
    max_spellings: usize,
}

impl Expander {
    const FEW: Self = Self { max_members: 3, max_spellings: 16 };
    /// Takes in digits too. A hundred long literals cost a scan less than one short one.
    const MANY: Self = Self { max_members: 11, max_spellings: 128 };

    fn required(self, hir: &Hir) -> Option<Vec<Literal>> {
        let mut best = Best::default();
        match hir.kind() {
            HirKind::Capture(group) => return self.required(&group.sub),
            HirKind::Repetition(repetition) if repetition.min > 0 => return self.required(&repetition.sub),
            HirKind::Alternation(branches) => {
                best.offer(&branches.iter().map(|branch| self.required(branch)).collect::<Option<Vec<_>>>()?.concat())
            }
            HirKind::Concat(parts) => return self.best_stretch(parts),
            _ => best.offer(&self.spellings(hir)?),
        }
        best.0
    }

    fn best_stretch(self, parts: &[Hir]) -> Option<Vec<Literal>> {
        let mut best = Best::default();
        let mut stretch = vec![Literal::default()];
        for part in parts {
            let whole = self.spellings(part);
            if let Some(longer) = whole.as_ref().and_then(|whole| self.product(&stretch, whole)) {
                stretch = longer;
                continue;
            }
            best.offer(&stretch);
            if whole.is_none() {
                best.offer(&self.required(part).unwrap_or_default());
            }
            let edge = self.repeated(part);
            if let Some(longer) = edge.as_ref().and_then(|edge| self.product(&stretch, edge)) {
                best.offer(&longer);
            }
            stretch = whole.or(edge).unwrap_or_else(|| vec![Literal::default()]);
        }
        best.offer(&stretch);
        best.0
    }

    /// What something like `\d+` both starts and ends with.
    fn repeated(self, hir: &Hir) -> Option<Vec<Literal>> {
        match hir.kind() {
            HirKind::Capture(group) => self.repeated(&group.sub),
            HirKind::Repetition(repetition) if repetition.min > 0 => self.spellings(&repetition.sub),
            _ => None,
        }
    }

    /// Every text that the regex can match, if there are only a few.
    fn spellings(self, hir: &Hir) -> Option<Vec<Literal>> {
        let all = match hir.kind() {
            HirKind::Empty | HirKind::Look(_) => vec![Literal::default()],
            HirKind::Literal(literal) => vec![Literal::exact(&literal.0)],
            HirKind::Class(class) => self.class_spellings(class)?,
            HirKind::Capture(group) => self.spellings(&group.sub)?,
            HirKind::Repetition(optional) if optional.min == 0 && optional.max == Some(1) => {
                [self.spellings(&optional.sub)?, vec![Literal::default()]].concat()
            }
            HirKind::Repetition(_) => return None,
            HirKind::Alternation(branches) => {
                branches.iter().map(|branch| self.spellings(branch)).collect::<Option<Vec<_>>>()?.concat()
            }
            HirKind::Concat(parts) => parts
                .iter()
                .try_fold(vec![Literal::default()], |start, part| self.product(&start, &self.spellings(part)?))?,
        };
        (all.len() <= self.max_spellings).then_some(all)
    }

    fn class_spellings(self, class: &Class) -> Option<Vec<Literal>> {
        let class = match class {
            Class::Bytes(class) => class.clone(),
            Class::Unicode(class) => class.to_byte_class()?,
        };
        let members = class.iter().flat_map(|range| range.start()..=range.end());
        let members: Vec<u8> = members.take(self.max_members + 1).collect();
        match members[..] {
            [upper, lower] if upper.eq_ignore_ascii_case(&lower) => {
                Some(vec![Literal { ignore_case: true, ..Literal::exact([lower]) }])
            }
            _ => (1..=self.max_members)
                .contains(&members.len())
                .then(|| members.iter().map(|&byte| Literal::exact([byte])).collect()),
        }
    }

    fn product(self, starts: &[Literal], ends: &[Literal]) -> Option<Vec<Literal>> {
        (starts.len() * ends.len() <= self.max_spellings)
            .then(|| starts.iter().flat_map(|start| ends.iter().map(|end| start.followed_by(end))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(regex: &str) -> Option<Vec<String>> {
        let literals = pattern_literals(&Pattern { source: regex.into(), ignore_case: false })?;
        Some(literals.iter().map(|literal| String::from_utf8_lossy(&literal.bytes).into_owned()).collect())
    }

    #[test]
    fn the_longest_mandatory_stretch_is_chosen() {
        assert_eq!(of(r"task \S+ blocked for more than \d+").unwrap(), [" blocked for more than "]);
        assert_eq!(of(r"failed to (create|start) pod").unwrap(), ["failed to create pod", "failed to start pod"]);
        assert_eq!(of(r#"node "\w+" not found"#).unwrap(), [" not found"]);
        assert_eq!(of(r"(?i)Disk Full\d*").unwrap(), ["disk full"]);
    }

    #[test]
    fn digits_are_written_out_only_where_that_makes_a_literal_long() {
        let with_each_digit = |text: &str| ('0'..='9').map(|digit| text.replace('#', &digit.to_string())).collect();
        assert_eq!(of(r"page \d+ already freed"), Some(with_each_digit("# already freed")));
        assert_eq!(of(r"WARNING: CPU: (?<cpu>\d+) PID"), Some(with_each_digit("WARNING: CPU: #")));
        assert_eq!(of(r"page \d* already freed").unwrap(), [" already freed"]);
        assert_eq!(of(r"page \d+ freed").unwrap(), [" freed"]);
    }

    #[test]
    fn a_branch_with_no_literal_spoils_the_set() {
        assert_eq!(of(r"long enough phrase|\d+"), None);
        assert_eq!(of(r"(long enough phrase)?"), None);
    }
}
