//! Lines for a terminal. All text passes through here, and so through `printable`.

use anstyle::Style;

use crate::text::printable;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
const LABEL_WIDTH: usize = 10;

pub struct Page {
    pub width: usize,
    pub lines: Vec<String>,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self { width, lines: Vec::new() }
    }

    pub fn blank(&mut self) {
        self.lines.push(String::new());
    }

    pub fn line(&mut self, pieces: &[(Style, &str)]) {
        let styled = pieces.iter().filter(|(_, text)| !text.is_empty());
        self.lines.push(styled.map(|(style, text)| format!("{style}{}{style:#}", printable(text))).collect());
    }

    pub fn heading(&mut self, title: &str, remark: &str) {
        self.blank();
        self.line(&[(BOLD, title), (DIM, remark)]);
    }

    /// The room beside a label.
    pub fn field_width(&self) -> usize {
        self.width - LABEL_WIDTH
    }

    pub fn field(&mut self, label: &str, style: Style, text: &str) {
        self.pieces(label, &[(style, text)]);
    }

    pub fn pieces(&mut self, label: &str, pieces: &[(Style, &str)]) {
        self.line(&[&[(DIM, format!("  {label:<0$}", LABEL_WIDTH - 2).as_str())], pieces].concat());
    }

    pub fn prose(&mut self, mut label: &str, text: &str) {
        for paragraph in text.lines().filter(|paragraph| !paragraph.trim().is_empty()) {
            for line in wrap(&printable(paragraph), self.field_width()) {
                self.field(std::mem::take(&mut label), PLAIN, &line);
            }
        }
    }
}

/// Never breaks between backticks, so that a command can be copied.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut in_code, is_balanced) = (false, text.matches('`').count().is_multiple_of(2));
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        in_code ^= is_balanced && c == '`';
        if c != ' ' || in_code {
            continue;
        }
        let word = &text[std::mem::replace(&mut start, at + 1)..at];
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => line.extend([" ", word]),
            _ if word.is_empty() => {}
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_stay_whole() {
        assert_eq!(wrap("Now run `oc get node n1`, then wait.", 14), ["Now run", "`oc get node n1`,", "then wait."]);
        assert_eq!(wrap("a lone ` is only text", 10), ["a lone `", "is only", "text"]);
    }
}
