use std::fs;

use super::*;
use crate::diagnostic::Diagnostics;
use crate::severity::Severity;
use crate::source::Source;
use crate::time::Period;
use crate::yaml::Document;

fn one(text: &str) -> Signature {
    Catalogue::from_yaml("s.yaml", text).unwrap().signatures()[0].clone()
}

fn codes(result: Result<Catalogue, Diagnostics>) -> Vec<&'static str> {
    result.unwrap_err().list().iter().map(|fault| fault.code).collect()
}

fn overridden(signatures: &str, overrides: &str) -> Result<Catalogue, Diagnostics> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, signatures).unwrap();
    let overrides = Overrides { written: Some(Document::parse(&Source::new("c.yaml", overrides)).unwrap()) };
    Catalogue::load(&Selection { builtin: false, paths: vec![file.path().into()], overrides })
}

#[test]
fn spellings_of_one_signature_load_alike() {
    for text in [
        "signatures: [{id: a, match: 404, severity: Warning, title: a}]",
        "- {id: a, match: {contains: ['404']}, within: 300s, count: 1}",
        "x-base: &base\n  match: |\n    404\nsignatures:\n- {<<: *base, id: a}\n---\n",
    ] {
        assert_eq!(one(text), one("{id: a, match: '404'}"), "{text}");
    }
}

#[test]
fn what_is_written_loads_as_it_was() {
    let builtin = Catalogue::load(&Selection::default()).unwrap();
    let written = to_yaml(&[], builtin.signatures()).unwrap();
    let again = Catalogue::from_yaml("s.yaml", &written).unwrap_or_else(|faults| panic!("{faults}"));
    assert_eq!(to_yaml(&[], again.signatures()).unwrap(), written);
    let signature = one("{id: a, all: [{regex: (?<n>.), where: {n: ['> 1', '< 2']}}, {contains: b, from: {pod: c*}}]}");
    assert_eq!(one(&to_yaml(&[], std::slice::from_ref(&signature)).unwrap()), signature);
}

#[test]
fn ignore_case_is_inherited() {
    let signature =
        one("{id: a, match: {ignore_case: yes, any: [{regex: a}, {contains: b, ignore_case: no}], unless: c}}");
    let matcher = &signature.rule.steps()[0];
    assert!(matcher.any[0].regex.as_ref().unwrap().ignore_case && matcher.unless.as_ref().unwrap().ignore_case);
    assert!(!matcher.any[1].ignore_case);
}

#[test]
fn one_run_finds_every_fault() {
    let text = "- {id: a, match: {regex: '('}, severity: bad}\n- {id: a, mach: b}\n- {id: c, all: [a], count: 2}";
    let expected = ["bad-regex", "bad-value", "duplicate-id", "unknown-key", "bad-rule"];
    assert_eq!(codes(Catalogue::from_yaml("s.yaml", text)), expected);
}

#[test]
fn a_regex_loads_exactly_when_it_compiles() {
    for unit in ["a", r"\w", "(?u:\\w)", "(?u:.)", "(a|bc)?", "[ace-gz]{0,9}", "(?i:ab)*"] {
        for times in [1, 30, 300, 999, 9999, 99_999] {
            let source = format!("(?:{unit}){{{times}}}");
            let loads = Catalogue::from_yaml("s.yaml", &format!("{{id: a, match: {{regex: '{source}'}}}}")).is_ok();
            assert_eq!(loads, Pattern { source, ignore_case: false }.compile().is_ok(), "{unit} {times}");
        }
    }
}

#[test]
fn overrides_change_only_what_they_name() {
    let signatures = "[{id: a, match: {contains: x, unless: y}, for: 1m, resolve: {match: z}}, {id: b, match: x}]";
    let overrides = "a: {severity: info, count: 3, for: null, unless: w, resolve: {after: 1m}}\nb: {enabled: false}";
    let catalogue = overridden(signatures, overrides).unwrap();
    let expected = one("{id: a, match: {contains: x, unless: [y, w]}, count: 3, resolve: {after: 1m, match: z}}");
    let [a] = catalogue.signatures() else { panic!("b is still there") };
    assert_eq!(*a, Signature { severity: Severity::Info, ..expected });
    assert_eq!(a.resolve.after, After::Quiet(Period::minutes(1)));
}

#[test]
fn an_override_of_an_unknown_id_points_into_the_config() {
    let error = overridden("{id: disk-full, match: x}", "\ndisk-ful: {count: 2}").unwrap_err().to_string();
    assert!(error.contains("c.yaml:2:1") && error.contains("did you mean `disk-full`?"), "{error}");
}

#[test]
fn a_mounted_config_map_is_read_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir_all(path("..2026")).unwrap();
    fs::create_dir_all(path("a")).unwrap();
    fs::write(path("..2026/b.yaml"), "{id: b, match: x}").unwrap();
    fs::write(path("a/a.yml"), "{id: a, match: x}").unwrap();
    fs::write(path("notes.txt"), "[").unwrap();
    for (target, link) in [("..2026", "..data"), ("..data/b.yaml", "b.yaml"), ("gone", ".#b.yaml"), (".", "loop")] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    let selection = Selection { builtin: false, paths: vec![path(""), path("b.yaml")], ..Selection::default() };
    let catalogue = Catalogue::load(&selection).unwrap();
    assert_eq!(catalogue.signatures().iter().map(|signature| &*signature.id).collect::<Vec<_>>(), ["a", "b"]);
    let missing = Selection { paths: vec![path("missing")], ..selection };
    assert_eq!(codes(Catalogue::load(&missing)), ["unreadable"]);
}

#[test]
fn the_packed_catalogue_equals_its_text() {
    let Definitions { valid, diagnostics, .. } = builtin_definitions();
    let from_text = diagnostics.into_result(valid).unwrap_or_else(|faults| panic!("{faults}"));
    let packed = Catalogue::load(&Selection::default()).unwrap();
    assert!(packed.signatures() == Catalogue::from_iter(from_text.into_iter().map(|one| one.signature)).signatures());
}
