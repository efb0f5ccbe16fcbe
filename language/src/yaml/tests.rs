use std::collections::BTreeMap;

use serde::Deserialize;

use super::*;
use crate::diagnostic::Diagnostics;
use crate::period::Period;
use crate::source::Source;

#[derive(Debug, Default, PartialEq, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Config {
    host: Option<String>,
    builtin: bool,
    labels: BTreeMap<String, String>,
    sources: Vec<Input>,
}

#[derive(Debug, PartialEq, Deserialize, schemars::JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
enum Input {
    Journal { port: Option<u16>, name: Option<String>, on: Option<bool> },
    File { paths: Vec<String>, hold: Option<Period> },
}

fn from_str(text: &str) -> Result<Config, Diagnostics> {
    Document::parse(&Source::new("c.yaml", text))?.deserialize()
}

fn config(text: &str) -> Config {
    from_str(text).unwrap()
}

/// `code line:column help` of the first fault.
fn fault(text: &str) -> String {
    let faults = from_str(text).unwrap_err();
    let json = serde_json::to_value(&faults.list()[0]).unwrap();
    let [code, help] = ["code", "help"].map(|key| json[key].as_str().unwrap_or_default());
    format!("{code} {}:{} {help}", json["line"], json["column"]).trim().to_owned()
}

#[test]
fn a_file_with_no_content_is_an_empty_map() {
    for text in ["", "# nothing\n", "---\n", "labels:\nsources:\n"] {
        assert_eq!(config(text), Config::default(), "{text:?}");
    }
}

#[test]
fn plain_meanings_are_taken() {
    assert_eq!(
        config("host: 1.10\nbuiltin: Yes\nlabels: {1: true}\nsources: {type: File, paths: file}"),
        config("host: '1.10'\nbuiltin: true\nlabels: {'1': 'true'}\nsources: [{type: file, paths: [file]}]"),
    );
    let journal = || Input::Journal { port: Some(5), name: Some("5".into()), on: Some(false) };
    let text = "sources: [{type: journal, port: 5, name: 5, on: no}, {type: journal, name: 5, port: '5', on: false}]";
    assert_eq!(config(text).sources, [journal(), journal()]);
}

#[test]
fn faults_inside_tagged_enums_are_located() {
    assert_eq!(fault("sources:\n- type: file\n  path: x"), "unknown-key 3:3 did you mean `paths`?");
    assert_eq!(fault("sources:\n- type: jornal"), "bad-value 2:9 did you mean `journal`?");
    assert_eq!(fault("sources:\n- type: file\n  paths: x\n  hold: 5"), "bad-value 4:9");
    assert_eq!(fault("sources:\n- type: journal\n  port: 99999"), "wrong-type 3:9");
    assert_eq!(fault("sources:\n- type: journal\n- type: file"), "missing-key 3:3");
}

#[test]
fn slips_of_syntax_are_named() {
    assert!(fault("labels:\n\ta: b").starts_with("tab-indent 2:"));
    assert!(fault("host: a\nhost: b").starts_with("duplicate-key 2:1"));
    assert!(fault(r#"host: "\d""#).starts_with("bad-escape 1:"));
    assert!(fault("host: a: b").starts_with("unquoted-colon 1:8"));
    assert_eq!(fault("```yaml\nhost: a\n```"), "yaml-syntax 1:1 remove the lines with ```");
    assert_eq!(fault("host:\u{a0}a\nbuiltin: no"), "yaml-syntax 1:6 replace each with a plain space");
    assert!(fault("host: !a b").starts_with("yaml-syntax 1:7"));
    assert!(fault("host: a\n---\nhost: b").starts_with("extra-document 3:1"));
}

#[test]
fn own_keys_win_over_merged_ones() {
    let text = "labels: {a: own, <<: [&first {a: '1', b: '1'}, {b: '2', c: '2'}, *first]}";
    assert_eq!(config(text), config("labels: {a: own, b: '1', c: '2'}"));
}

#[test]
fn alias_bombs_and_deep_nests_are_refused() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    assert!(fault(&format!("a0: &a0 x\n{}", (1..12).map(level).collect::<String>())).starts_with("too-large"));
    assert!(fault(&format!("{}{}", "[".repeat(40), "]".repeat(40))).starts_with("too-large"));
    assert!(fault("a: &a [*a]").starts_with("yaml-syntax"));
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = "a: é\r\nb: 1\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [text.into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into()] {
        assert_eq!(decode("f", &bytes).unwrap().text, "a: é\nb: 1\n");
    }
    assert!(decode("f", &utf16(text, u16::to_le_bytes)).unwrap_err().message.contains("UTF-16 without a byte order"));
    assert_eq!(decode("f", b"a: \xe9\n").unwrap_err().code, "bad-encoding");
}

#[test]
fn an_error_shows_no_credentials() {
    for text in [
        "{labels: {url: 'https://a.example/hunter1', bearer_token: hunteré}, hots: a}",
        "labels:\n  x: hunter: 2",
        "labels:\n  x: 'hunter2",
        "labels: hunter2",
        "{host:hunter2}",
        "host:\nhttps://a.example/hunter2: x",
        "{host: a,hunter2}",
        "builtin: hunter2",
        "sources: [{type: hunter2}]",
    ] {
        let error = from_str(text).unwrap_err().to_string();
        assert!(error.contains("c.yaml:") && !error.contains("hunter"), "{error}");
    }
}
