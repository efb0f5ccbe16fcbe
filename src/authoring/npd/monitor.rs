//! node-problem-detector's monitor file, read as Go reads it: the case of a key does not matter.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Monitor {
    pub plugin: String,
    pub pluginconfig: BTreeMap<String, Value>,
    pub logpath: String,
    pub delay: String,
    pub skiplist: Vec<String>,
    pub buffersize: u64,
    pub source: String,
    pub conditions: Vec<Condition>,
    pub rules: Vec<Rule>,
    #[serde(flatten)]
    pub other: BTreeMap<String, Value>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Condition {
    pub r#type: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Rule {
    pub r#type: String,
    pub condition: String,
    pub reason: String,
    pub pattern: String,
    pub patterngeneratedmessagesuffix: String,
    pub path: String,
    pub args: Vec<String>,
    #[serde(flatten)]
    pub other: BTreeMap<String, Value>,
}

impl Monitor {
    pub fn parse(source: &Arc<Source>) -> Result<Self, Diagnostic> {
        let json = serde_json::from_str(&source.text).map_err(|error| {
            let lines = source.text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            source
                .error("json-syntax", Span::new(at, at + 1), error.to_string())
                .help("give the monitor's JSON file itself")
        })?;
        let refusal = |message: String| Diagnostic::about_file("not-a-monitor", &source.name, message);
        match serde_json::from_value::<Self>(as_go_sees_it(json)) {
            Ok(monitor) if monitor.plugin.is_empty() => {
                Err(refusal("there is no `plugin`, so this is no log monitor".into()))
            }
            Ok(monitor) => Ok(monitor),
            Err(error) => Err(refusal(error.to_string())),
        }
    }

    pub fn setting(&self, name: &str) -> &str {
        self.pluginconfig.get(name).and_then(Value::as_str).unwrap_or_default()
    }
}

impl Rule {
    /// Any other type, even a misspelt one, is permanent.
    pub fn is_temporary(&self) -> bool {
        self.r#type == "temporary"
    }

    /// The arguments of log-counter, as `--name=value` or `--name value`. The last of a name wins.
    pub fn flags(&self) -> BTreeMap<&str, &str> {
        let mut args = self.args.iter().map(String::as_str);
        std::iter::from_fn(|| {
            let flag = args.next()?.trim_start_matches('-');
            Some(flag.split_once('=').unwrap_or_else(|| (flag, args.next().unwrap_or_default())))
        })
        .collect()
    }
}

fn as_go_sees_it(json: Value) -> Value {
    match json {
        Value::Array(items) => items.into_iter().map(as_go_sees_it).collect(),
        Value::Object(entries) => {
            let given = entries.into_iter().filter(|(_, value)| !value.is_null());
            given.map(|(key, value)| (key.to_lowercase(), as_go_sees_it(value))).collect()
        }
        other => other,
    }
}
