//! Tells the words of a script that a log quotes from the words of a failure.
//!
//! Operators log the manifests that they apply, and shells trace their commands. A script that greps for an error, or
//! a comment that explains one, then holds the error's words although nothing has failed.

use memchr::memrchr;

/// Commands whose arguments are text to print or to look for. What `echo` prints follows as a line of its own.
const COMMANDS: [&[u8]; 6] = [b"echo ", b"printf ", b"grep ", b"egrep ", b"awk ", b"sed "];
/// What may stand before a command: a shell's trace, or the start of a condition.
const LEADS: [&[u8]; 6] = [b"+", b"if ", b"elif ", b"while ", b"until ", b"! "];

/// Whether this offset of a message lies in a comment, or in the arguments of such a command.
pub fn is_source_code(text: &[u8], offset: usize) -> bool {
    let Some(before) = text.get(..offset) else { return false };
    let mut line = before[memrchr(b'\n', before).map_or(0, |at| at + 1)..].trim_ascii_start();
    if line.starts_with(b"# ") || line.starts_with(b"// ") {
        return true;
    }
    let whole = line.len();
    while let Some(rest) = LEADS.iter().find_map(|lead| line.strip_prefix(*lead)) {
        line = rest.trim_ascii_start();
    }
    // Only in a condition is a pipe sure to be a shell's.
    let last = if line.len() < whole { line.rsplit(|&byte| byte == b'|').next().unwrap_or(line) } else { line };
    COMMANDS.iter().any(|command| line.starts_with(command) || last.trim_ascii_start().starts_with(command))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_and_the_arguments_of_text_commands_are_source_code() {
        let is_code = |text: &str| is_source_code(text.as_bytes(), text.find("disk full").unwrap());
        for code in [
            "I0302 applied: #!/bin/sh\n  # retry if it says disk full",
            "++ grep -q 'disk full' /tmp/out",
            "    echo \"disk full\" >&2",
            "if ! journalctl -b | grep -q 'disk full'; then",
        ] {
            assert!(is_code(code), "{code}");
        }
        for failure in ["disk full", "#7 disk full", "# a comment\ndisk full", "sed: disk full", "+ out='disk full'"] {
            assert!(!is_code(failure), "{failure}");
        }
    }
}
