//! `--unknown`: the most frequent error messages that no signature knows.
//!
//! The result must not depend on the order in which threads deliver messages, which rules out the usual ways to
//! count in bounded memory. So each message is hashed, and a full table keeps the templates that hold the lowest
//! hashes: a template with many messages is likely to have a low one among them. A template may be dropped before its
//! low hash comes, so once the table has been full, counts come from a count-min sketch.

mod leads;
mod shape;

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub use self::leads::Leads;
use super::Inspector;
use crate::mask::Masker;
use crate::record::Record;
use crate::report::Template;
use crate::sync::lock;
use crate::text::clip;

const MAX_TEMPLATES: usize = 8192;
const EXAMPLES: usize = 3;
const EXAMPLE_BYTES: usize = 1024;
const SKETCH_ROWS: usize = 3;
const SKETCH_WIDTH: usize = 1 << 18;

pub struct Unknown<'a> {
    masker: &'a Masker,
    table: Mutex<Table>,
}

struct Table {
    tallies: HashMap<String, Tally>,
    has_been_full: bool,
    sketch: Vec<u64>,
}

#[derive(Default)]
struct Tally {
    count: u64,
    /// Those with the lowest hashes, in order.
    examples: Vec<Example>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Example {
    hash: u64,
    source: String,
    line: u64,
    text: String,
}

impl<'a> Unknown<'a> {
    pub fn new(masker: &'a Masker) -> Self {
        let sketch = vec![0; SKETCH_ROWS * SKETCH_WIDTH];
        Self { masker, table: Mutex::new(Table { tallies: HashMap::default(), has_been_full: false, sketch }) }
    }

    pub fn most_frequent(self, how_many: usize) -> Vec<Template> {
        let mut table = self.table.into_inner().unwrap_or_else(PoisonError::into_inner);
        if table.has_been_full {
            table.halve();
            for (template, tally) in &mut table.tallies {
                tally.count = cells(template).map(|cell| table.sketch[cell]).min().unwrap_or(tally.count);
                tally.examples.truncate(1);
            }
        }
        let template = |(template, Tally { count, examples })| {
            let (source, line) = examples.first().map(|first| (first.source.clone(), first.line))?;
            Some(Template {
                template,
                count,
                source,
                line,
                examples: examples.into_iter().map(|each| each.text).collect(),
            })
        };
        let mut templates: Vec<_> = table.tallies.into_iter().filter_map(template).collect();
        templates.sort_by(|one, other| (other.count, &one.template).cmp(&(one.count, &other.template)));
        templates.truncate(how_many);
        templates
    }

    fn count(&self, source: &str, line: u64, message: &[u8]) {
        let text = self.masker.secrets(message).masked(message, 0..message.len().min(2 * EXAMPLE_BYTES));
        let text = clip(&shape::headline(&text), EXAMPLE_BYTES).into_owned();
        let example = Example { hash: xxh3_64_with_seed(message, line), source: source.to_owned(), line, text };
        let template = shape::template(&example.text);
        lock(&self.table).add(template, example);
    }
}

impl Inspector for Unknown<'_> {
    fn message(&self, source: &str, record: &Record, matched: bool) {
        if !matched && shape::level(record.text).is_some() {
            self.count(source, record.line, record.text);
        }
    }
}

impl Table {
    fn add(&mut self, template: String, example: Example) {
        cells(&template).for_each(|cell| self.sketch[cell] += 1);
        let Tally { count, examples } = self.tallies.entry(template).or_default();
        *count += 1;
        examples.insert(examples.partition_point(|kept| *kept < example), example);
        examples.truncate(EXAMPLES);
        if self.tallies.len() > MAX_TEMPLATES {
            self.halve();
        }
    }

    fn halve(&mut self) {
        let hash = |tally: &Tally| tally.examples.first().map(|example| example.hash);
        let mut hashes: Vec<_> = self.tallies.values().map(hash).collect();
        hashes.sort_unstable();
        if let Some(&too_high) = hashes.get(MAX_TEMPLATES / 2) {
            self.tallies.retain(|_, tally| hash(tally) < too_high);
        }
        self.has_been_full = true;
    }
}

fn cells(template: &str) -> impl Iterator<Item = usize> {
    (0..SKETCH_ROWS)
        .map(|row| row * SKETCH_WIDTH + xxh3_64_with_seed(template.as_bytes(), row as u64) as usize % SKETCH_WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_keeps_the_frequent_in_any_order() {
        let letters = |number: u64| number.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
        let message = |line| if line % 200 == 0 { format!("lost {line}") } else { format!("rare {}", letters(line)) };
        let run = |lines: &mut dyn Iterator<Item = u64>| {
            let masker = Masker::default();
            let unknown = Unknown::new(&masker);
            lines.for_each(|line| unknown.count("a.log", line, message(line).as_bytes()));
            assert!(lock(&unknown.table).has_been_full && lock(&unknown.table).tallies.len() <= MAX_TEMPLATES);
            unknown.most_frequent(10)
        };
        let forwards = run(&mut (0..20_000));
        assert_eq!((&*forwards[0].template, forwards[0].count), ("lost <*>", 100));
        assert_eq!(forwards, run(&mut (0..20_000).rev()));
    }
}
