//! A signature's cause or remedy, taken apart into paragraphs and code.

use serde::Serialize;

use crate::words;

/// Paragraphs of pieces, each with whether it is code.
#[derive(Serialize)]
pub struct Prose(Vec<Vec<(String, bool)>>);

impl Prose {
    pub fn new(text: &str) -> Self {
        let pieces = |line| words::code_spans(line).map(|(piece, is_code)| (piece.to_owned(), is_code)).collect();
        Self(text.lines().filter(|line| !line.trim().is_empty()).map(pieces).collect())
    }
}

/// The first code that the remedy says to run. Other code is a flag, a path or a value.
pub fn first_command(remedy: &str) -> Option<&str> {
    let pieces: Vec<_> = words::code_spans(remedy).collect();
    pieces.windows(2).find_map(|pair| match *pair {
        [(before, false), (code, true)] => {
            let is_told_to_run = before.split_whitespace().last().is_some_and(|word| word.eq_ignore_ascii_case("run"));
            let program = code.split_once(' ').map(|(program, _)| program);
            let is_program =
                |word: &str| word.starts_with(|c: char| c.is_ascii_lowercase()) && !word.contains([':', '=']);
            (is_told_to_run || program.is_some_and(is_program)).then_some(code)
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_is_no_command() {
        assert_eq!(first_command("Run `dmesg`, then `df -h`."), Some("dmesg"));
        assert_eq!(first_command("Set `swap: off` or `--swap off`, and check with `free -m`."), Some("free -m"));
        assert_eq!(first_command("Raise `--quota`."), None);
    }
}
