//! Runs one stream's blocks through its decoder, in order, and turns the messages that match into hits.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use memchr::{memchr, memrchr_iter};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::plan::{Line, Mark};
use super::{Hit, Message, Numbers, Observation, Observed, Plan, Searcher, insert};
use crate::alert::NearbyLines;
use crate::mask::Masker;
use crate::record::{Block, Consumer, Context, Decoder, Framing, Reboot, Record, Stamp, Trust, scrub, unquote};
use crate::text::clip;

const NEIGHBOURS: usize = 3;
const MAX_NEIGHBOUR_BYTES: usize = 400;

pub trait Listener {
    fn observation(&mut self, observation: Observation);

    /// Told of each message that was decoded, which is all of them only with [`Plan::EveryLine`].
    fn message(&mut self, _record: &Record, _matched: bool) {}

    fn wants_surroundings(&self) -> bool {
        false
    }
}

impl Listener for Vec<Observation> {
    fn observation(&mut self, observation: Observation) {
        self.push(observation);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scanner {
    pub decoder: Decoder,
    /// What `from.path` is held against.
    path: Option<String>,
}

impl Scanner {
    pub fn new(origin: Context, path: Option<String>, trust: Trust) -> Self {
        Self { decoder: Decoder::new(origin, trust), path }
    }

    pub fn scan(&mut self, searcher: &Searcher, block: &Block, plan: &Plan, listener: &mut dyn Listener) {
        let (decoder, mut confirmer) = self.parts(searcher, block.bytes(), listener);
        if block.cut {
            decoder.count_cut();
        }
        if block.framing == Framing::Export {
            return decoder.export(block.bytes(), &mut confirmer);
        }
        let mut next = Line { index: 0, start: 0 };
        let Plan::Lines { chosen, total, marks } = plan else {
            while confirmer.decode(decoder, &mut next) {}
            return;
        };
        confirmer.marks = Some(marks);
        for line in chosen {
            while next < *line && decoder.is_waiting() && confirmer.decode(decoder, &mut next) {}
            decoder.skip((line.index - next.index).into());
            next = *line;
            confirmer.decode(decoder, &mut next);
        }
        while decoder.is_waiting() && confirmer.decode(decoder, &mut next) {}
        decoder.skip((total - next.index).into());
    }

    /// Matches whatever is unfinished, as it stands.
    pub fn finish(&mut self, searcher: &Searcher, listener: &mut dyn Listener) {
        let (decoder, mut confirmer) = self.parts(searcher, &[], listener);
        decoder.finish(&mut confirmer);
    }

    fn parts<'a>(
        &'a mut self,
        searcher: &'a Searcher,
        block: &'a [u8],
        listener: &'a mut dyn Listener,
    ) -> (&'a mut Decoder, Confirmer<'a>) {
        let (path, trust) = (self.path.as_deref(), self.decoder.trust());
        (
            &mut self.decoder,
            Confirmer { searcher, path, trust, listener, block, current: None, marks: None, literals: None },
        )
    }
}

struct Confirmer<'a> {
    searcher: &'a Searcher,
    path: Option<&'a str>,
    trust: Trust,
    listener: &'a mut dyn Listener,
    block: &'a [u8],
    /// The number of the line being decoded, and where in the block the next one starts.
    current: Option<(u64, usize)>,
    /// Those of the plan that have not been passed yet.
    marks: Option<&'a [(u32, Mark)]>,
    /// What the plan found in the line being decoded, if its message can hold no others.
    literals: Option<Numbers>,
}

impl Confirmer<'_> {
    /// Decodes the line at `next` and moves past it. False at the end of the block.
    fn decode(&mut self, decoder: &mut Decoder, next: &mut Line) -> bool {
        let rest = &self.block[next.start as usize..];
        let Some(length) = memchr(b'\n', rest) else { return false };
        let marked = self.marked(next.start, next.start + length as u32);
        self.literals = marked.filter(|_| !decoder.is_waiting());
        *next = Line { index: next.index + 1, start: next.start + length as u32 + 1 };
        self.current = Some((decoder.lines() + 1, next.start as usize));
        decoder.line(&rest[..length], self);
        true
    }

    /// The literals that the plan found between two offsets, unless text may be hidden there.
    fn marked(&mut self, start: u32, end: u32) -> Option<Numbers> {
        let (marks, mut literals) = (self.marks.as_mut()?, Numbers::new());
        while let Some((at, mark)) = marks.first().filter(|(at, _)| *at < end) {
            *marks = &marks[1..];
            match mark {
                _ if *at < start => {}
                Mark::Literal(number) => insert(&mut literals, *number),
                Mark::Hidden => return None,
            }
        }
        Some(literals)
    }

    /// Whether any signature matched.
    fn confirm(&mut self, record: &Record) -> bool {
        let literals = self.literals.take().unwrap_or_else(|| self.searcher.literals_in(record.text));
        let candidates = self.searcher.candidates(&literals);
        if candidates.is_empty() || is_own_output(record) {
            return false;
        }
        let message = Message { text: record.text, context: record.context, path: self.path, trust: self.trust };
        let mut secrets = None;
        for signature in candidates.iter().map(|number| *number as usize) {
            let mut matches = SmallVec::<[_; 1]>::new();
            for (role, test) in self.searcher.tests(signature).iter().filter(|(_, test)| test.may_match(&literals)) {
                if let Ok(found) = test.run_among(&message, &literals) {
                    matches.push((*role, found));
                }
            }
            if matches.is_empty() {
                continue;
            }
            let mut hit =
                Hit::new(record, &matches, secrets.get_or_insert_with(|| self.searcher.masker.secrets(record.text)));
            if self.listener.wants_surroundings() {
                hit.surroundings = self.surroundings(record).map(Box::new);
            }
            self.listener.observation(Observation { stamp: record.stamp, observed: Observed::Hit { signature, hit } });
        }
        secrets.is_some()
    }

    /// As far as they are in this block.
    fn surroundings(&self, record: &Record) -> Option<NearbyLines> {
        let (number, end) = self.current?;
        let own_lines = usize::try_from(number.checked_sub(record.line)?).ok()? + 1;
        let start = memrchr_iter(b'\n', &self.block[..end]).nth(own_lines).unwrap_or(0);
        let show = |line| neighbour(line, &self.searcher.masker);
        let lines_before = self.block[..start].rsplit(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        let mut before: Vec<_> = lines_before.take(NEIGHBOURS).map(show).collect();
        before.reverse();
        let lines_after = self.block[end..].split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        Some(NearbyLines { before, after: lines_after.take(NEIGHBOURS).map(show).collect() })
    }
}

impl Consumer for Confirmer<'_> {
    fn record(&mut self, record: &Record) {
        let matched = self.confirm(record);
        self.listener.message(record, matched);
    }

    fn reboot(&mut self, stamp: Option<Stamp>, reboot: Reboot) {
        self.listener.observation(Observation { stamp, observed: Observed::Reboot(reboot) });
    }
}

fn neighbour(line: &[u8], masker: &Masker) -> String {
    // Twice what is shown, so that a secret at the cut is still known for one.
    let start = scrub(&line[..line.len().min(2 * MAX_NEIGHBOUR_BYTES)]);
    clip(masker.mask(&unquote(&start)).trim_end(), MAX_NEIGHBOUR_BYTES).into_owned()
}

/// An alert quotes the line that raised it, so matching one would raise it again, for ever.
fn is_own_output(record: &Record) -> bool {
    // An Event or node condition of sigtail's, inside another program's line.
    static QUOTED: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""message":"sigtail: "#));
    let Context { component, container, .. } = &**record.context;
    [component, container].into_iter().any(|name| name.as_deref() == Some("sigtail"))
        || record.text.starts_with(br#"{"version":1,"id":""#)
        || record.text.starts_with(b"sigtail: ")
        || QUOTED.find(record.text).is_some()
}
