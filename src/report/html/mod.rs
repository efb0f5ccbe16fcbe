//! The report as one page that loads nothing.
//!
//! The template tells the verdict and the problems from a [`model`] of the page, so that they can be read where scripts
//! do not run. The same model is embedded as JSON, and from it the scripts draw the timeline and a list that can be
//! filtered.

mod chain;
mod file_names;
mod model;
mod prose;
mod selection;

use std::io::{self, Write};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, Value, context};

use super::Report;
use super::digest::Digest;
use crate::text::printable;

const STYLES: [&str; 6] = [
    include_str!("style/base.css"),
    include_str!("style/verdict.css"),
    include_str!("style/filters.css"),
    include_str!("style/timeline.css"),
    include_str!("style/problems.css"),
    include_str!("style/print.css"),
];

/// Each comes after those that it imports.
const SCRIPTS: [&str; 14] = [
    include_str!("script/dom.js"),
    include_str!("script/words.js"),
    include_str!("script/report.js"),
    include_str!("script/hosts.js"),
    include_str!("script/address.js"),
    include_str!("script/filter.js"),
    include_str!("script/filter-form.js"),
    include_str!("script/copy.js"),
    include_str!("script/evidence.js"),
    include_str!("script/problems.js"),
    include_str!("script/axis.js"),
    include_str!("script/timeline.js"),
    include_str!("script/timeline-input.js"),
    include_str!("script/main.js"),
];

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let mut page = serde_json::to_value(model::Page::new(&Digest::new(report)))?;
    make_printable(&mut page);
    writeln!(out, "{}", render(&page).map_err(io::Error::other)?)
}

fn render(page: &serde_json::Value) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    let values = context! {
        page => Serde(page),
        // Only a `<` can end a script element. In JSON it stands only in strings, where the escape means the same.
        data => Value::from_safe_string(page.to_string().replace('<', "\\u003c")),
        style => Value::from_safe_string(STYLES.concat()),
        script => Value::from_safe_string(SCRIPTS.map(without_imports).concat()),
    };
    // The name's ending makes the template escape every other value.
    templates.render_named_str("page.html", include_str!("page.html"), values)
}

/// Spells out control characters and changes of direction in every string, so that no field can be forgotten.
fn make_printable(value: &mut serde_json::Value) {
    match value {
        serde_json::Value::String(text) => *text = printable(text).into_owned(),
        serde_json::Value::Array(items) => items.iter_mut().for_each(make_printable),
        serde_json::Value::Object(fields) => fields.values_mut().for_each(make_printable),
        _ => {}
    }
}

/// The scripts are modules so that a linter can check each alone. In the page they are one, with nothing to import.
fn without_imports(module: &str) -> &str {
    module.rsplit_once(".js\";").map_or(module, |(_, rest)| rest)
}
