//! `{name}` in a signature's prose.

use std::ops::Range;

/// Braced words that belong to a command: JSONPath's `{end}` and awk's `{print}`.
const KEYWORDS: [&str; 2] = ["end", "print"];

/// Each placeholder, braces included, and its name. `{{name}}`, `${name}` and curl's `%{name}` are not placeholders.
pub fn placeholders(template: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    template.match_indices('{').filter_map(|(start, _)| {
        let rest = &template[start + 1..];
        let (name, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
        let is_placeholder = after.starts_with('}')
            && name.starts_with(|c: char| !c.is_ascii_digit())
            && !template[..start].ends_with(['{', '$', '%'])
            && !KEYWORDS.contains(&name);
        is_placeholder.then(|| (start..start + name.len() + 2, name))
    })
}
