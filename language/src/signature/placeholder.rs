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

/// Shows `<name>` where `lookup` has no value.
pub fn fill(template: &str, lookup: impl Fn(&str) -> Option<String>) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut done = 0;
    for (range, name) in placeholders(template) {
        filled.push_str(&template[done..range.start]);
        filled.push_str(&lookup(name).unwrap_or_else(|| format!("<{name}>")));
        done = range.end;
    }
    filled + &template[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(template: &str) -> String {
        fill(template, |name| (name == "node").then(|| "{pod}".to_owned()))
    }

    #[test]
    fn names_are_filled_once_or_shown_as_unknown() {
        assert_eq!(filled(r#"é{node}/{pod} {"a":{"b":"{node}"}}"#), r#"é{pod}/<pod> {"a":{"b":"{pod}"}}"#);
    }

    #[test]
    fn other_braces_stay() {
        let template = "{range .items[*]}{.a}{end} {{node}} {{ .x }} ${node} %{http_code} '{print}' a{3} {} {node";
        assert_eq!(filled(template), template);
    }
}
