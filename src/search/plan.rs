//! Chooses the lines of a block that must be decoded: those that may match, and those that keep the decoder's idea
//! of time and context right. Choosing a line needlessly costs time and changes nothing.

use super::filter::Filter;
use crate::record::{Block, Framing, LineKind, classify, hidden_text};

/// With more hosts than this in one block, every line of a further host is decoded.
const MAX_HOSTS: usize = 32;

pub enum Plan {
    EveryLine,
    Lines { chosen: Vec<Line>, total: u32, marks: Vec<(u32, Mark)> },
}

/// A line's place in its block, which is at most a few MiB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub index: u32,
    pub start: u32,
}

impl Plan {
    pub(super) fn sift(block: &Block, filter: &Filter) -> Self {
        if block.framing == Framing::Export {
            return Self::EveryLine;
        }
        let bytes = block.bytes();
        let (mut all_marks, mut stateful) = (marks(bytes, filter), Vec::new());
        let mut marks = all_marks.iter().peekable();
        let mut choice = Choice::default();
        let mut line = Line { index: 0, start: 0 };
        for end in memchr::memchr_iter(b'\n', bytes) {
            let mut mark = None;
            while let Some((_, next)) = marks.next_if(|(at, _)| (*at as usize) < end) {
                mark = mark.max(Some(*next));
            }
            let kind = if mark == Some(Mark::Hidden) {
                LineKind::Stateful
            } else {
                classify(&bytes[line.start as usize..end])
            };
            if matches!(kind, LineKind::Stateful) {
                stateful.push((line.start, Mark::Hidden));
            }
            choice.consider(line, kind, mark.is_some());
            line = Line { index: line.index + 1, start: end as u32 + 1 };
        }
        all_marks.append(&mut stateful);
        all_marks.sort_by_key(|(at, _)| *at);
        Self::Lines { chosen: choice.finish(), total: line.index, marks: all_marks }
    }
}

/// What stands at some offset of a block.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The literal with this number.
    Literal(u32),
    /// Decoding this line may bring other literals to light.
    Hidden,
}

fn marks(bytes: &[u8], filter: &Filter) -> Vec<(u32, Mark)> {
    let mut marks = Vec::new();
    filter.find(bytes, |at, literal| marks.push((at as u32, Mark::Literal(literal as u32))));
    hidden_text(bytes, |at| marks.push((at as u32, Mark::Hidden)));
    marks.sort_by_key(|(at, _)| *at);
    marks
}

#[derive(Default)]
struct Choice<'a> {
    chosen: Vec<Line>,
    latest_stamped: Option<Line>,
    seen_stamp: bool,
    seen_year: bool,
    last_of_host: Vec<(Option<&'a [u8]>, Line)>,
}

impl<'a> Choice<'a> {
    #[inline]
    fn consider(&mut self, line: Line, kind: LineKind<'a>, may_match: bool) {
        match kind {
            LineKind::Unstamped if !may_match => {}
            LineKind::Unstamped | LineKind::Stateful => {
                self.chosen.extend(self.latest_stamped.take());
                self.chosen.push(line);
            }
            LineKind::Stamped { host, has_year } => {
                let tracked = self.track(host, line);
                if may_match || !tracked || !self.seen_stamp || (has_year && !self.seen_year) {
                    self.chosen.push(line);
                }
                self.seen_stamp = true;
                self.seen_year |= has_year;
                self.latest_stamped = Some(line);
            }
        }
    }

    #[inline]
    fn track(&mut self, host: Option<&'a [u8]>, line: Line) -> bool {
        if let Some((_, last)) = self.last_of_host.iter_mut().find(|(known, _)| *known == host) {
            *last = line;
        } else if self.last_of_host.len() < MAX_HOSTS {
            self.last_of_host.push((host, line));
        } else {
            return false;
        }
        true
    }

    fn finish(mut self) -> Vec<Line> {
        self.chosen.extend(self.last_of_host.iter().map(|(_, line)| line));
        self.chosen.sort();
        self.chosen.dedup();
        self.chosen
    }
}
