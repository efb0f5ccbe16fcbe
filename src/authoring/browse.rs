//! The catalogue for people to read.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::json;

use super::parts::{alternatives, texts};
use crate::severity::Severity;
use crate::signature::{Definition, Definitions, Signature};
use crate::text::printable;
use crate::yaml;

/// A signature must pass every part that is given.
pub struct Filter {
    pub tags: Vec<String>,
    /// Any of these.
    pub severities: Vec<Severity>,
    pub words: Vec<String>,
}

impl Filter {
    pub fn admits(&self, signature: &Signature) -> bool {
        let ways: Vec<_> = signature.rule.steps().iter().flat_map(alternatives).collect();
        let prose = [&signature.id, &signature.title].into_iter().chain(&signature.tags).chain(&signature.cause);
        let all: Vec<&str> = prose.map(String::as_str).chain(ways.iter().flat_map(|way| texts(way))).collect();
        let all = all.join("\n").to_lowercase();
        self.tags.iter().all(|wanted| signature.tags.iter().any(|tag| tag.eq_ignore_ascii_case(wanted)))
            && (self.severities.is_empty() || self.severities.contains(&signature.severity))
            && self.words.iter().all(|word| all.contains(&word.to_lowercase()))
    }
}

pub fn table(signatures: &[&Signature], out: &mut dyn Write) -> io::Result<()> {
    let width = signatures.iter().map(|signature| signature.id.len()).max().unwrap_or(0);
    for Signature { id, severity, title, .. } in signatures {
        writeln!(out, "{id:width$}  {severity:8}  {}", printable(title))?;
    }
    Ok(())
}

pub fn json(signatures: &[&Signature], out: &mut dyn Write) -> io::Result<()> {
    let entry = |signature: &&Signature| {
        let Signature { id, title, severity, tags, explains, condition, cause, remedy, fixed_in, references, .. } =
            signature;
        json!({
            "id": id, "title": title, "severity": severity, "tags": tags, "explains": explains, "condition": condition,
            "cause": cause, "remedy": remedy, "fixed_in": fixed_in, "references": references,
        })
    };
    writeln!(out, "{:#}", signatures.iter().map(entry).collect::<serde_json::Value>())
}

/// A table for each first tag, which in the built-in catalogue names the component.
pub fn markdown(signatures: &[&Signature], out: &mut dyn Write) -> io::Result<()> {
    let mut sections: BTreeMap<&str, Vec<&Signature>> = BTreeMap::new();
    for signature in signatures {
        sections.entry(signature.tags.first().map_or("untagged", String::as_str)).or_default().push(signature);
    }
    writeln!(out, "# Catalogue\n\nSignatures: {}. `sigtail show ID` prints one in full.", signatures.len())?;
    writeln!(out, "This page is the output of `sigtail list --output markdown`.")?;
    for (tag, members) in sections {
        writeln!(out, "\n## {}\n\n| Id | Severity | Failure |\n|---|---|---|", markdown_text(tag))?;
        for Signature { id, severity, title, .. } in members {
            writeln!(out, "| `{id}` | {severity} | {} |", markdown_text(title))?;
        }
    }
    Ok(())
}

fn markdown_text(text: &str) -> String {
    printable(text).chars().flat_map(|c| r"\|<>[]*_`&".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

/// A file that holds this one signature: as it was written, unless it leans on anchors elsewhere.
pub fn standalone(definition: &Definition) -> io::Result<String> {
    let Definition { source, node, .. } = definition;
    let (line, column) = source.position(node.span.start);
    let head = format!("# {}:{line}\nsignatures:\n", printable(&source.name));
    let written = source.written(node.span);
    let entry = textwrap::indent(&textwrap::dedent(&format!("{:1$}{written}", "", column - 1)), "    ");
    let excerpt = format!("{head}  - {}\n", entry.trim());
    let as_data = |definition: &Definition| serde_json::to_value(&definition.node).ok();
    match &Definitions::from_yaml("", &excerpt).valid[..] {
        [copy] if as_data(copy) == as_data(definition) => Ok(excerpt),
        _ => Ok(head + &textwrap::indent(&yaml::to_string(&[node])?, "  ")),
    }
}
