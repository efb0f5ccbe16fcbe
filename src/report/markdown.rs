//! The report for a ticket.

use std::io::{self, Write};

use super::digest::{self, Digest, Group, Story};
use super::{Comparison, Detail, InputReport, Lead, Report, Template};
use crate::alert::Alert;
use crate::diagnosis::Standing;
use crate::text::printable;
use crate::words::{self, abridge};

const EVIDENCE_BYTES: usize = 600;
/// For the hosts in one cell or sentence.
const LIST_BYTES: usize = 200;

pub fn write(report: &Report, detail: Detail, out: &mut dyn Write) -> io::Result<()> {
    let digest = Digest::new(report);
    writeln!(out, "# sigtail report\n\n**{}**", text(&report.verdict.headline))?;
    if !report.verdict.detail.is_empty() {
        writeln!(out, "\n{}", text(&report.verdict.detail))?;
    }
    digest
        .with(|standing| detail == Detail::Verbose || standing.is_live())
        .iter()
        .try_for_each(|each| problem(out, each))?;
    leads(out, &report.leads)?;
    if detail == Detail::Verbose {
        table(out, "Near misses", digest.noise.iter())?;
    } else {
        for (title, wanted) in [("Over", Standing::Over), ("Known to be harmless", Standing::Harmless)] {
            table(out, title, digest.with(|standing| standing == wanted).iter().map(|each| &each.cause))?;
        }
    }
    if let Some(templates) = &report.unknown {
        unknown(out, templates)?;
    }
    coverage(out, &digest)
}

pub fn write_each(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "# sigtail report\n\n**{}**\n\n| # | Input | Verdict |\n|---|---|---|", text(&comparison.summary()))?;
    for (number, InputReport { input, report }) in (1..).zip(&comparison.reports) {
        writeln!(out, "| {number} | {} | {} |", text(input), text(&report.verdict.text))?;
    }
    if !comparison.problems.is_empty() {
        writeln!(out, "\n| Going on in | Severity | Problem | Signature | Inputs |\n|---|---|---|---|---|")?;
    }
    comparison.problems.iter().try_for_each(|row| {
        let (title, signature) = (text(&row.title), text(&row.signature));
        writeln!(out, "| {} | {} | {title} | {signature} | {} |", row.live().count(), row.severity, text(&row.places()))
    })
}

fn problem(out: &mut dyn Write, story @ Story { problem, cause, symptoms }: &Story) -> io::Result<()> {
    let Alert { title, signature, references, .. } = cause.lead;
    writeln!(out, "\n## {}: {}\n", problem.severity.as_str().to_uppercase(), text(title))?;
    writeln!(out, "- **Signature:** {}", code(signature))?;
    let grounds = problem.doubt.clone().unwrap_or_else(|| words::sentence(&format!("it {}", problem.reason)));
    writeln!(out, "- **Standing:** {}. {}", problem.standing.as_str(), text(&grounds))?;
    if !cause.hosts().is_empty() {
        writeln!(out, "- **Where:** {}", text(&words::list(&cause.hosts(), LIST_BYTES)))?;
    }
    if let Some(hit) = story.what_is_hit(LIST_BYTES) {
        writeln!(out, "- **Hits:** {}", text(&hit))?;
    }
    writeln!(out, "- **When:** {}", cause.when())?;
    for symptom @ Group { lead, .. } in symptoms {
        writeln!(out, "- **Led to:** {} ({}): {}", text(&lead.title), code(&lead.signature), symptom.extent())?;
    }
    if let Some(evidence) = cause.evidence {
        quote(
            out,
            &digest::place(&evidence.source, evidence.line),
            &super::quote::shortened(evidence, EVIDENCE_BYTES),
        )?;
    }
    for (label, words) in
        [("Cause", &cause.lead.cause), ("Remedy", &cause.lead.remedy), ("Fixed in", &story.fixed_in())]
    {
        words.iter().try_for_each(|words| writeln!(out, "\n**{label}:** {}", prose(words)))?;
    }
    let link = |to: &String| if words::is_web_address(to) { format!("<{to}>") } else { code(to) };
    match references.iter().map(link).collect::<Vec<_>>().join(", ") {
        links if links.is_empty() => Ok(()),
        links => writeln!(out, "\n**See:** {links}"),
    }
}

fn quote(out: &mut dyn Write, place: &str, message: &str) -> io::Result<()> {
    let message = printable(&words::one_line(message)).into_owned();
    let fence = fence(&message, 3);
    writeln!(out, "\n{}\n\n{fence}text\n{message}\n{fence}", code(place))
}

fn table<'a>(out: &mut dyn Write, title: &str, groups: impl ExactSizeIterator<Item = &'a Group<'a>>) -> io::Result<()> {
    if groups.len() > 0 {
        writeln!(out, "\n## {title}\n\n| Severity | Finding | Signature | Where | When |\n|---|---|---|---|---|")?;
    }
    for group in groups {
        let Alert { severity, title, signature, .. } = group.lead;
        let hosts = text(&words::list(&group.hosts(), LIST_BYTES / 4));
        writeln!(out, "| {severity} | {} | {} | {hosts} | {} |", text(title), text(signature), group.when())?;
    }
    Ok(())
}

fn leads(out: &mut dyn Write, leads: &[Lead]) -> io::Result<()> {
    if !leads.is_empty() {
        writeln!(out, "\n## Unknown messages that may matter")?;
    }
    leads.iter().try_for_each(|lead| {
        writeln!(out, "\n**{}**", words::sentence(lead.kind.words()))?;
        quote(out, &digest::place(&lead.source, Some(lead.line)), &lead.text)
    })
}

fn unknown(out: &mut dyn Write, templates: &[Template]) -> io::Result<()> {
    writeln!(out, "\n## Errors that no signature knows{}", if templates.is_empty() { "\n\nNone." } else { "" })?;
    for Template { template, count, source, line, examples } in templates {
        writeln!(out, "\n**{}** like {}", words::count(*count, "message"), code(template))?;
        examples.iter().take(1).try_for_each(|example| {
            quote(out, &digest::place(source, Some(*line)), &abridge(example, EVIDENCE_BYTES))
        })?;
    }
    Ok(())
}

fn coverage(out: &mut dyn Write, digest: &Digest) -> io::Result<()> {
    let inputs = &digest.report.inputs;
    writeln!(out, "\n## What was read\n")?;
    super::coverage::sentences(digest.report).iter().try_for_each(|sentence| writeln!(out, "- {}", text(sentence)))?;
    let facts = digest.report.facts.to_string();
    if !facts.is_empty() {
        writeln!(out, "- Cluster: {}", text(&facts))?;
    }
    if !inputs.hosts.is_empty() {
        writeln!(out, "- Hosts: {}", text(&words::list(&inputs.hosts, 5 * LIST_BYTES)))?;
    }
    inputs
        .errors
        .iter()
        .try_for_each(|each| writeln!(out, "- **Failed:** {}: {}", code(&each.source), text(&each.reason)))
}

/// A signature's own words, which keep their code spans. Values from the log have been filled into them.
fn prose(words: &str) -> String {
    // A span that touched the one before would run its backticks into that one's.
    let words = words::one_line(words).replace("``", "");
    words::code_spans(&words).map(|(piece, is_code)| if is_code { code(piece) } else { text(piece) }).collect()
}

/// Text that no renderer takes for markup, a link or a mention. It must not start a line.
fn text(text: &str) -> String {
    let text = printable(text);
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            // Trackers find mentions after they have undone escapes; a word joiner stops them.
            '@' => escaped.push_str("@&#8288;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => escaped.extend(['\\', c]),
            ':' if text[at..].starts_with("://") => escaped.push_str("\\:"),
            '.' if text[..at].ends_with("www") => escaped.push_str("\\."),
            c => escaped.push(c),
        }
    }
    escaped
}

fn code(text: &str) -> String {
    let text = printable(text);
    let (fence, pad) = (fence(&text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// More backticks than the text has in a row.
fn fence(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_stays_text() {
        assert_eq!(text("<b>*a*|[x](http://e)\n@all"), r"&lt;b&gt;\*a\*\|\[x\](http\://e)\\n@&#8288;all");
        assert_eq!(code("a``b"), "``` a``b ```");
        assert_eq!(prose("Run `oc get <x>` on <y>"), "Run `oc get <x>` on &lt;y&gt;");
        assert_eq!(prose("`a``<b>` `"), r"\`a&lt;b&gt;\` \`");
    }
}
