//! An export as JSON, parsed a row at a time.

use std::fmt;
use std::io::{self, BufRead, BufReader};

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::row::{self, Row};
use super::rows::Rows;
use super::tracked::{Position, Tracked};
use crate::record::{Context, ExportedLine, Stamp, has_own_time, json_keys};
use crate::time::Period;

/// The keys under which CloudWatch, Cloud Logging, Elasticsearch, Loki, Splunk, OTLP and `dmesg --json` hold their rows.
const LISTS: [&str; 9] =
    ["events", "logEvents", "results", "entries", "hits", "data", "result", "dmesg", "resourceLogs"];
/// Keys that only a log service or shipper adds. A program's own JSON has a time and a message too, but its other
/// fields belong to the message.
const SERVICE_KEYS: &str = "insertId textPayload jsonPayload logStreamName logStream ingestionTime eventId @message \
    @logStream kubernetes _source _raw result tsNs TimeGenerated resourceId short_message";
/// Keys of a line that a program, the journal or Docker wrote, which the decoder reads.
const LOG_KEYS: &str = "msg message log level severity ts time timestamp error errors err auditID MESSAGE __CURSOR";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A row on each line.
    Lines,
    /// Rows in arrays, or one after another over several lines each.
    Nested,
    /// As far as its start shows, no log at all.
    Document,
}

impl Layout {
    /// `None` for what is not JSON, and for what others read: a log in JSON lines, and Kubernetes's objects.
    pub fn of(head: &str, is_named_json: bool) -> Option<Self> {
        let preamble = head.split_inclusive('\n').take_while(|line| is_preamble(line.as_bytes()));
        let head = head[preamble.map(str::len).sum()..].trim_start();
        head.starts_with(['{', '[']).then_some(())?;
        let dense: String = head.chars().filter(|c| !c.is_ascii_whitespace()).collect();
        if dense.starts_with("{\"resourceLogs\":") {
            return Some(Self::Nested);
        }
        let has_key = |key: &str| dense.contains(&format!("\"{key}\":"));
        let is_kubernetes = ["apiVersion", "involvedObject", "conditions"].into_iter().any(has_key)
            || dense.starts_with("{\"items\":") && (has_key("metadata") || has_key("status"));
        if !["{\"", "[{", "[[{"].iter().any(|start| dense.starts_with(start)) || (is_kubernetes && !has_key("auditID"))
        {
            return None;
        }
        let (first, rest) = head.split_once(['\n', '\r']).unwrap_or((head, ""));
        let keys: Vec<_> = json_keys(first.as_bytes()).map(String::from_utf8_lossy).collect();
        let any_of = |list: &str| keys.iter().any(|key| list.split_ascii_whitespace().any(|listed| listed == key));
        let has_next_line = !keys.is_empty() && rest.trim_start_matches(['\n', '\r']).starts_with('{');
        if any_of(LOG_KEYS) || has_next_line {
            let is_dockers = keys.iter().all(|key| matches!(&**key, "log" | "stream" | "time" | "attrs"));
            let is_export = serde_json::from_str(first).map_or(any_of(SERVICE_KEYS), |row| is_from_service(&row));
            return (is_export && !is_dockers).then_some(Self::Lines);
        }
        let names = || dense.split("\":").filter_map(|before| before.rsplit('"').next());
        let has_rows = (names().any(row::is_message) && names().any(row::is_time))
            || ["insertId", "auditID", "__CURSOR", "__REALTIME_TIMESTAMP", "_source", "field"].into_iter().any(has_key)
            || dense.contains(r#""resultType":"streams""#);
        if has_rows { Some(Self::Nested) } else { (is_named_json || dense.contains("[{")).then_some(Self::Document) }
    }
}

/// What a paste has above its JSON: a blank line, Markdown's fence, a comment or the command.
pub fn is_preamble(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    line.is_empty() || [&b"```"[..], b"#", b"//", b"$ "].iter().any(|start| line.starts_with(start))
}

fn read_lines(text: &mut Tracked, rows: &mut Rows) -> io::Result<()> {
    let (position, mut line) = (text.position, 0);
    for bytes in BufReader::new(text).split(b'\n') {
        position.end_row();
        // JSON has no raw carriage return, so one can only end a line.
        for text in bytes?.trim_ascii_end().split(|&byte| byte == b'\r') {
            line += 1;
            if !is_preamble(text) && !serde_json::from_slice(text).is_ok_and(|value| push(line, &value, rows)) {
                rows.push(ExportedLine { line, text: text.into(), ..ExportedLine::default() });
            }
        }
    }
    Ok(())
}

pub fn read(layout: Layout, text: &mut Tracked, rows: &mut Rows) -> io::Result<()> {
    if layout == Layout::Lines {
        return read_lines(text, rows);
    }
    let position = text.position;
    while text.peek_past_space()?.is_some_and(|byte| !b"{[".contains(&byte)) {
        text.skip_line()?;
    }
    // Anything else that follows is left to be read as a plain log, and so is JSON that a paste has mangled.
    if layout == Layout::Document {
        position.is_skipping.set(true);
        return match IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(text)) {
            Ok(_) => Ok(_ = position.end_row()),
            Err(error) if error.is_io() => Err(error.into()),
            Err(_) => Ok(()),
        };
    }
    let first = text.peek_past_space()?;
    position.end_row();
    loop {
        let before = rows.count();
        match (Nested { position, rows }).deserialize(&mut serde_json::Deserializer::from_reader(&mut *text)) {
            Ok(()) => _ = position.end_row(),
            Err(error) if error.is_io() => return Err(error.into()),
            Err(error) if error.is_eof() && rows.count() > 0 => {
                return Err(io::Error::other("truncated: the JSON ends early"));
            }
            Err(_) => return Ok(()),
        }
        if text.peek_past_space()? != first || rows.count() == before {
            return Ok(());
        }
    }
}

/// An array of rows, an object that holds such arrays, or a row.
struct Nested<'a, 'r> {
    position: &'a Position,
    rows: &'a mut Rows<'r>,
}

impl<'de> DeserializeSeed<'de> for Nested<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Nested<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<(), A::Error> {
        self.position.end_row();
        while let Some(value) = seq.next_element::<Value>()? {
            push(self.position.end_row(), &value, self.rows);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut fields = Map::new();
        while let Some(key) = map.next_key::<String>()? {
            if LISTS.contains(&key.as_str()) {
                map.next_value_seed(Nested { position: self.position, rows: self.rows })?;
            } else {
                fields.insert(key, map.next_value()?);
            }
        }
        push(self.position.end_row(), &Value::Object(fields), self.rows);
        Ok(())
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }
}

/// Adds the rows that a value is. False if it is none.
fn push(line: u64, value: &Value, rows: &mut Rows) -> bool {
    let whole = || ExportedLine { line, text: value.to_string().into(), ..ExportedLine::default() };
    let row = row_of(value);
    if ["__REALTIME_TIMESTAMP", "auditID"].iter().any(|key| value.get(key).is_some()) {
        rows.push(whole());
    } else if value["scopeLogs"].is_array() {
        super::otlp::push(line, value, rows);
    } else if let (Some(entries), true) = (value["values"].as_array(), value["stream"].is_object()) {
        // Loki: the labels once, and then pairs of a time and a line.
        for (time, text) in entries.iter().filter_map(|entry| entry[0].as_str().zip(entry[1].as_str())) {
            rows.push(ExportedLine { line, stamp: Stamp::parse(time), context: row.context(), text: text.into() });
        }
    } else if let (Some(text), Some(seconds @ 0.0..1e9), true) =
        (value["msg"].as_str(), value["time"].as_f64(), value.get("pri").is_some())
    {
        let stamp = Some(Stamp::Uptime(Period::micros((seconds * 1e6) as i64)));
        let context = Context { component: Some("kernel".into()), ..Context::default() };
        rows.push(ExportedLine { line, stamp, context, text: text.into() });
    } else if let Some(payload) = structured_payload(value) {
        rows.push_row(line, &row, &payload.to_string());
    } else if row.message().is_none() || row.time().is_none() {
        return false;
    } else if is_from_service(value) {
        push_unwrapped(line, &row, rows);
    } else {
        rows.push(ExportedLine { stamp: row.stamp(), ..whole() });
    }
    true
}

/// Adds a row, whose message may be the row of a shipper such as Fluent Bit that sent it to the service.
pub fn push_unwrapped(line: u64, row: &Row, rows: &mut Rows) {
    let Some(message) = row.message() else { return };
    let inner = serde_json::from_str::<Value>(message).ok().filter(|inner| inner["kubernetes"].is_object());
    match inner.as_ref().map(row_of).as_ref().and_then(|inner| Some((inner, inner.message()?))) {
        Some((inner, text)) => {
            let stamp = inner.stamp().or(row.stamp());
            rows.push(ExportedLine { line, stamp, context: inner.context(), text: text.into() });
        }
        None => rows.push_row(line, row, message),
    }
}

/// Cloud Logging parses a program's JSON line. Its fields then matter as much as its message, so it is put back.
fn structured_payload(value: &Value) -> Option<&Value> {
    let payload = value.get("jsonPayload").or(value.get("protoPayload"))?;
    let is_plain = |key: &String| matches!(key.as_str(), "message" | "pid");
    (payload.get("MESSAGE").is_none() && !payload.as_object()?.keys().all(is_plain)).then_some(payload)
}

fn is_from_service(value: &Value) -> bool {
    let Some(fields) = value.as_object() else { return true };
    let row = row_of(value);
    let has_service_key = SERVICE_KEYS
        .split_ascii_whitespace()
        .any(|key| fields.contains_key(key) && (key != "result" || fields[key].is_object()));
    // Loki calls the message `line`.
    let is_lokis = value["line"].is_string() && !fields.contains_key("msg") && !fields.contains_key("message");
    let holds_log_line = row.message().is_some_and(|text| has_own_time(text.as_bytes()));
    let has_nothing_else = fields.keys().all(|key| row::is_used(key)) && !fields.contains_key("msg");
    row.time().is_some() && (has_service_key || is_lokis || holds_log_line || has_nothing_else)
}

fn row_of(value: &Value) -> Row {
    fn add(row: &mut Row, name: &str, value: &Value) {
        match value {
            Value::Object(fields) if name.is_empty() => fields.iter().for_each(|(key, inner)| add(row, key, inner)),
            Value::Object(fields) => fields.iter().for_each(|(key, inner)| add(row, &format!("{name}.{key}"), inner)),
            // A row of CloudWatch Logs Insights is a list of its fields.
            Value::Array(fields) if name.is_empty() => {
                fields.iter().for_each(|field| add(row, field["field"].as_str().unwrap_or("?"), &field["value"]));
            }
            // Elasticsearch puts each of its `fields` in an array.
            Value::Array(values) => values.iter().take(1).for_each(|first| add(row, name, first)),
            Value::String(text) => row.add(name, text),
            Value::Number(number) if row::is_time(name) => row.add(name, &number.to_string()),
            Value::Number(_) | Value::Bool(_) | Value::Null => {}
        }
    }
    let mut row = Row::default();
    add(&mut row, "", value);
    row
}
