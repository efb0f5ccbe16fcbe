//! Runs one stream's blocks through its decoder, in order, and turns the messages that match into hits.

use std::sync::Arc;

use memchr::{memchr, memrchr_iter};
use smallvec::SmallVec;

use super::confirm::Message;
use super::hit::{Hit, Observation, Observed};
use super::origin::OriginCheck;
use super::plan::{Line, Mark, Plan};
use super::searcher::{Numbers, Searcher, insert};
use crate::alert::NearbyLines;
use crate::facts::{self, Fact};
use crate::layout;
use crate::mask::opens_block;
use crate::own_output;
use crate::record::{
    Block, Consumer, Context, Decoder, ExportedLine, Framing, Reboot, Record, Stamp, Trust, is_source_code, scrub,
    unquote,
};
use crate::text::clip;

/// Different facts that are kept of one log.
const MAX_FACTS: usize = 1000;
const NEIGHBOURS: usize = 3;
/// How far above the neighbours the start of a YAML block is looked for, since its name may make them a credential.
const MAX_BLOCK_LINES: usize = 32;
const MAX_NEIGHBOUR_BYTES: usize = 400;

pub trait Listener {
    fn observation(&mut self, observation: Observation);

    /// Told of each message that was decoded, which is all of them only with [`Plan::EveryLine`].
    fn message(&mut self, _record: &Record, _matched: bool) {}

    fn wants_nearby_lines(&self) -> bool {
        false
    }
}

impl Listener for Vec<Observation> {
    fn observation(&mut self, observation: Observation) {
        self.push(observation);
    }
}

#[derive(Clone, Debug)]
pub struct Scanner {
    pub decoder: Decoder,
    /// What `from.path` is held against.
    pub path: Option<String>,
    origin_check: OriginCheck,
    facts: Vec<(Arc<Context>, Fact)>,
}

/// Matches one message of a replay that is no line of a log.
pub fn scan_message(searcher: &Searcher, record: &Record, listener: &mut dyn Listener) {
    Scanner::for_replay(Context::default(), None).parts(searcher, &[], listener).1.record(record);
}

impl Scanner {
    /// For a log that a person has collected or pasted.
    pub fn for_replay(origin: Context, path: Option<String>) -> Self {
        Self {
            decoder: Decoder::new(origin, Trust::WholeLine).with_layout(layout::context),
            path,
            origin_check: OriginCheck::Lenient,
            facts: Vec::new(),
        }
    }

    /// For a log that is being followed on its own node, where tenants write too.
    pub fn for_daemon(origin: Context, path: Option<String>) -> Self {
        Self {
            decoder: Decoder::new(origin, Trust::OuterEnvelope),
            path,
            origin_check: OriginCheck::Strict,
            facts: Vec::new(),
        }
    }

    /// What the start-up lines since the last call have stated, and whose they were.
    pub fn take_facts(&mut self) -> Vec<(Arc<Context>, Fact)> {
        std::mem::take(&mut self.facts)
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

    pub fn scan_exported(&mut self, searcher: &Searcher, line: &ExportedLine, listener: &mut dyn Listener) {
        let (decoder, mut confirmer) = self.parts(searcher, &[], listener);
        decoder.exported_line(line, &mut confirmer);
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
        let (path, origin_check, facts) = (self.path.as_deref(), self.origin_check, &mut self.facts);
        (
            &mut self.decoder,
            Confirmer {
                searcher,
                path,
                origin_check,
                listener,
                facts,
                block,
                current: None,
                marks: None,
                literals: None,
            },
        )
    }
}

/// Decodes the chosen lines of one block, and tries each message against the signatures whose literals it holds.
struct Confirmer<'a> {
    searcher: &'a Searcher,
    path: Option<&'a str>,
    origin_check: OriginCheck,
    listener: &'a mut dyn Listener,
    facts: &'a mut Vec<(Arc<Context>, Fact)>,
    block: &'a [u8],
    /// The number of the line being decoded, and where in the block the next one starts.
    current: Option<(u64, usize)>,
    /// The plan's marks from the current line on.
    marks: Option<&'a [(u32, Mark)]>,
    /// The literals that the plan found in the current line. `None` if the message must be searched again, because
    /// cleaning or joining may have given it others.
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
        if self.searcher.may_state_facts(&literals) {
            self.note_facts(record);
        }
        let candidates = self.searcher.candidates(&literals);
        if candidates.is_empty() || own_output::is_own(record) {
            return false;
        }
        let message = Message {
            text: record.text,
            written: record.written,
            context: record.context,
            path: self.path,
            origin_check: self.origin_check,
        };
        let mut secrets = None;
        for signature in candidates.iter().map(|number| *number as usize) {
            let mut matches = SmallVec::<[_; 1]>::new();
            for (role, compiled) in
                self.searcher.matchers(signature).iter().filter(|(_, compiled)| compiled.may_match(&literals))
            {
                if let Ok(found) = compiled.run_given(&message, &literals)
                    && !is_source_code(record.text, found.start)
                {
                    matches.push((*role, found));
                }
            }
            if matches.is_empty() {
                continue;
            }
            let mut hit =
                Hit::new(record, &matches, secrets.get_or_insert_with(|| self.searcher.masker().secrets(record.text)));
            if self.listener.wants_nearby_lines() {
                hit.nearby_lines = self.nearby_lines(record).map(Box::new);
            }
            self.listener.observation(Observation { stamp: record.stamp, observed: Observed::Hit { signature, hit } });
        }
        secrets.is_some()
    }

    fn note_facts(&mut self, record: &Record) {
        for fact in facts::in_start_up_line(&String::from_utf8_lossy(record.text), record.context) {
            // The latest comes last, since the daemon believes that one.
            self.facts.retain(|(context, known)| *known != fact || context.host != record.context.host);
            self.facts.extend((self.facts.len() < MAX_FACTS).then(|| (record.context.clone(), fact)));
        }
    }

    /// The lines before and after a message, as far as they are in this block.
    fn nearby_lines(&self, record: &Record) -> Option<NearbyLines> {
        let (number, end) = self.current?;
        let own_lines = usize::try_from(number.checked_sub(record.line)?).ok()? + 1;
        let start = memrchr_iter(b'\n', &self.block[..end]).nth(own_lines).unwrap_or(0);
        let is_text = |line: &&[u8]| !line.is_empty();
        let lines = |range: std::ops::Range<usize>| self.block[range].split(|&byte| byte == b'\n').filter(is_text);
        // A credential can span several lines. So the neighbours are masked together with the message's own lines,
        // with one more line at each end, and with the start of the block that they may be in.
        let mut before: Vec<_> = lines(0..start).rev().take(NEIGHBOURS + MAX_BLOCK_LINES).collect();
        let block_start = before.iter().rposition(|line| opens_block(line)).map_or(0, |at| at + 1);
        before.truncate(NEIGHBOURS.max(block_start) + 1);
        let mut all: Vec<_> = before.iter().rev().copied().chain(lines(start..end)).map(cleaned_start).collect();
        let first_after = all.len();
        all.extend(lines(end..self.block.len()).take(NEIGHBOURS + 1).map(cleaned_start));
        let masked = self.searcher.masker().mask_lines(&all);
        let shown = |lines: &[String]| {
            lines.iter().take(NEIGHBOURS).map(|line| clip(line.trim_end(), MAX_NEIGHBOUR_BYTES).into_owned()).collect()
        };
        let before = &masked[before.len().saturating_sub(NEIGHBOURS)..before.len()];
        Some(NearbyLines { before: shown(before), after: shown(&masked[first_after..]) })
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

/// Much more than is shown, so that a credential at the cut is still known for one.
fn cleaned_start(line: &[u8]) -> Vec<u8> {
    unquote(&scrub(&line[..line.len().min(4 * MAX_NEIGHBOUR_BYTES)])).into_owned()
}
