//! Puts values from a log in the place of [placeholders](super::placeholders).
//!
//! Whoever can write to a log chooses those values, and an operator pastes a remedy's commands into a root shell. So a
//! value in a command must stay one word that does nothing.

use super::placeholder::placeholders;

/// Programs that run their arguments as code, after the operator's shell has removed the quotes.
const INTERPRETERS: [&str; 22] = [
    "sh",
    "bash",
    "zsh",
    "dash",
    "ash",
    "ssh",
    "eval",
    "su",
    "runuser",
    "watch",
    "xargs",
    "awk",
    "sed",
    "perl",
    "python",
    "python3",
    "ansible",
    "pdsh",
    "mysql",
    "psql",
    "sqlite3",
    "powershell",
];
/// Words that say what kind of thing the next word is, as in "member 8e9e05c5".
const KINDS: [&str; 16] = [
    "node",
    "host",
    "pod",
    "container",
    "namespace",
    "member",
    "pool",
    "unit",
    "service",
    "disk",
    "device",
    "volume",
    "image",
    "user",
    "interface",
    "webhook",
];
const PREPOSITIONS: [&str; 11] = ["on", "of", "for", "to", "from", "in", "at", "by", "with", "and", "that"];

/// For a title or a cause, in which commands stand in backticks.
pub fn fill(template: &str, lookup: impl Fn(&str) -> Option<String>) -> String {
    fill_with(template, lookup, |_, _| None)
}

/// An author may leave the backticks out, so in a remedy every value is fit for a shell.
pub fn fill_remedy(template: &str, lookup: impl Fn(&str) -> Option<String>) -> String {
    fill_with(template, lookup, |line, value| {
        let is_sentence = line.trim().is_empty() || line.starts_with(char::is_uppercase) || line.contains(". ");
        (value.is_some() || !is_sentence).then(|| without_apostrophes(line))
    })
}

/// `bare_command` may take the line before a placeholder that is not in backticks for the start of a command.
fn fill_with(
    template: &str,
    lookup: impl Fn(&str) -> Option<String>,
    bare_command: impl Fn(&str, Option<&str>) -> Option<String>,
) -> String {
    let (mut filled, mut done) = (String::with_capacity(template.len()), 0);
    for (range, name) in placeholders(template) {
        filled.push_str(&template[done..range.start]);
        done = range.end;
        let (before, after) = (&template[..range.start], &template[range.end..]);
        let value = lookup(name).filter(|value| !value.is_empty());
        let (command, rest) = match open_code_span(before) {
            Some(command) => (Some(command.to_owned()), after.split('`').next()),
            None => {
                (bare_command(before.rsplit('\n').next().unwrap_or(before), value.as_deref()), after.lines().next())
            }
        };
        match (command, value) {
            (Some(command), value) => {
                let word = value.and_then(|value| shell_word(&value, &command, rest.unwrap_or_default()));
                filled.push_str(&word.unwrap_or_else(|| noun(name).to_uppercase()));
            }
            // A backtick would let the value pass for a command of the author's.
            (None, Some(value)) => filled.push_str(&value.replace('`', "'")),
            (None, None) => describe_unknown(noun(name), &mut filled, after),
        }
    }
    filled + &template[done..]
}

/// The text since the backticks that opened a span, if that is still open.
fn open_code_span(text: &str) -> Option<&str> {
    let (mut open, mut at) = (None, 0);
    for run in text.as_bytes().chunk_by(|one, next| one == next) {
        at += run.len();
        match open {
            _ if run[0] != b'`' => {}
            None => open = Some((run.len(), at)),
            Some((length, _)) if length == run.len() => open = None,
            Some(_) => {}
        }
    }
    open.map(|(_, start)| &text[start..])
}

/// A sentence without the apostrophes of "it's" and "nodes' ", which open no quotation, and its closed code spans.
fn without_apostrophes(line: &str) -> String {
    let (mut plain, mut is_quoted) = (String::new(), false);
    for c in line.split('`').step_by(2).flat_map(str::chars) {
        if c != '\'' || is_quoted || !plain.ends_with(char::is_alphabetic) {
            is_quoted ^= c == '\'';
            plain.push(c);
        }
    }
    plain
}

/// The value as it must be written between `before` and `after`. `None` if no quoting would make it harmless.
fn shell_word(value: &str, before: &str, after: &str) -> Option<String> {
    let starts_word =
        before.trim_end_matches(['"', '\'']).chars().next_back().is_none_or(|c| c.is_whitespace() || c == '}');
    if starts_word && value.starts_with('-') && value.parse::<i64>().is_err() {
        return None;
    }
    if value.chars().all(|c| c.is_ascii_alphanumeric() || "_@%+=:,./-".contains(c)) {
        return Some(value.to_owned());
    }
    let words =
        || [before, after].into_iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
    let is_read_twice =
        words().any(|word| INTERPRETERS.contains(&word)) || before.contains("$(") || before.contains("<<");
    // A backslash before a quote means different things to different shells.
    let is_unquotable =
        value.contains(|c: char| c.is_control() || c == '`') || value.ends_with('\\') || value.contains("\\'");
    if is_read_twice || is_unquotable || before.ends_with(['\\', '$']) {
        return None;
    }
    let escaped = value.replace('\'', r"'\''");
    Some(match open_quote(before) {
        None => format!("'{escaped}'"),
        Some('\'') => escaped,
        Some(_) => format!("\"'{escaped}'\""),
    })
}

/// The quote that a shell would still have open at the end of the text.
fn open_quote(text: &str) -> Option<char> {
    let (mut open, mut chars) = (None, text.chars());
    while let Some(c) = chars.next() {
        match (open, c) {
            (None | Some('"'), '\\') => _ = chars.next(),
            (None, '\'' | '"') => open = Some(c),
            _ if open == Some(c) => open = None,
            _ => {}
        }
    }
    open
}

fn noun(name: &str) -> &str {
    if name == "host" { "node" } else { name }
}

/// Ends the sentence so far with words for a value that is not known: "on the node".
fn describe_unknown(noun: &str, sentence: &mut String, after: &str) {
    if sentence.ends_with(|c: char| !c.is_whitespace() && c != '(') || after.starts_with(['/', '=']) {
        return sentence.push_str(&noun.to_uppercase());
    }
    let last_word = |sentence: &str| sentence.split_whitespace().next_back().unwrap_or_default().to_lowercase();
    let mut noun = noun.replace('_', " ");
    let previous = last_word(sentence);
    // "Disk {disk} failed" already says what it is about.
    let is_named = previous == noun || KINDS.contains(&previous.as_str());
    if is_named {
        sentence.truncate(sentence.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len());
        noun = previous;
    }
    let previous = last_word(sentence);
    let article = match previous.as_str() {
        _ if previous.is_empty() || previous.ends_with(['.', '?', '!']) => "The ",
        "the" | "a" | "an" | "this" | "its" => "",
        _ if is_named && !PREPOSITIONS.contains(&previous.as_str()) && sentence.split_whitespace().count() > 1 => "",
        _ => "the ",
    };
    sentence.extend([article, &noun]);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn remedy(template: &str, value: &str) -> String {
        fill_remedy(template, |name| (name == "x").then(|| value.to_owned()))
    }

    #[test]
    fn a_value_in_a_command_is_one_word_or_a_stand_in() {
        for (template, value, expected) in [
            ("`pull {x}`", "r.example/a:1", "`pull r.example/a:1`"),
            ("`pull {x}`", "a; echo 'b'", r"`pull 'a; echo '\''b'\'''`"),
            ("`grep 'name: {x}'`", "a' b", r"`grep 'name: a'\'' b'`"),
            (r#"`grep "name: {x}"`"#, "$(b)", r#"`grep "name: "'$(b)'""`"#),
            ("`rm {x}` or `rm '{x}'` or `rm a{x}`", "-rf", "`rm X` or `rm 'X'` or `rm a-rf`"),
            ("`ssh n1 ls {x}` or `echo {x} | sh`", "a;b", "`ssh n1 ls X` or `echo X | sh`"),
            ("`ls {x}`", "a`b", "`ls X`"),
            ("```\nls {x}\n```", "a\nb", "```\nls X\n```"),
            ("On the node's disk, run ls {x}", "a;b", "On the node's disk, run ls 'a;b'"),
            ("`oc debug node/{host}`\nls {path}", "", "`oc debug node/NODE`\nls PATH"),
        ] {
            assert_eq!(remedy(template, value), expected);
        }
    }

    #[test]
    fn a_sentence_reads_well_without_its_values() {
        for (template, expected) in [
            ("Run `df` on {host}.", "Run `df` on the node."),
            ("Disk {disk} failed on node {host}", "The disk failed on the node"),
            ("It ended. {unit} needs a {level} profile", "It ended. The unit needs a level profile"),
            ("Restart pod {pod}, then the slow member {peer}.", "Restart the pod, then the slow member."),
            ("Look at {namespace}/{pod}", "Look at NAMESPACE/POD"),
        ] {
            assert_eq!([fill(template, |_| None), remedy(template, "")], [expected; 2]);
        }
    }

    #[test]
    fn values_are_filled_in_once_and_other_braces_stay() {
        let filled = |template| fill(template, |_| Some("`{pod}`".to_owned()));
        assert_eq!(filled(r#"é{node} {"a":{"b":"{node}"}}"#), r#"é'{pod}' {"a":{"b":"'{pod}'"}}"#);
        let template = "{range .items[*]}{.a}{end} {{node}} {{ .x }} ${node} %{http_code} '{print}' a{3} {} {node";
        assert_eq!(filled(template), template);
    }
}
