//! Archives that are broken or that unpack to too much.

use super::pack::{COMPRESSIONS, gzip, tar, zip, zstd};
use super::{Replay, chatter, failure, scratch};

fn files() -> [(&'static str, Vec<u8>); 2] {
    [("first.log", failure("a").into()), ("second.log", (failure("b") + &chatter(8000)).into())]
}

#[test]
fn a_truncated_archive_yields_what_came_before_the_damage() {
    let case = scratch();
    let compressed = COMPRESSIONS.map(|(format, compress)| (format, compress(&tar(&files()))));
    for (format, packed) in compressed.into_iter().chain([("tar", tar(&files())), ("zip", zip(&files()))]) {
        case.write("cut", &packed[..packed.len() * 3 / 4]);
        let outcome = case.replay("-o json cut");
        assert_eq!((outcome.status, outcome.disks().len()), (2, 2), "{format}");
        let error = &outcome.listed("errors")[0];
        assert!(error.contains("truncated") && error.contains(format), "{error}");
        assert!(outcome.stderr.contains(error), "{}", outcome.stderr);
        assert!(case.replay("cut").stdout.lines().nth(1).unwrap().contains("Incomplete"));
    }
}

#[test]
fn a_tar_that_ends_between_members_is_truncated() {
    let outcome = scratch().pipe("-o json -", &tar(&files())[..1024]);
    assert_eq!(outcome.listed("errors"), ["-: truncated: the tar archive ends early"]);
}

#[test]
fn a_wrong_checksum_after_the_last_member_is_noticed() {
    let mut packed = gzip(&tar(&files()[..1]));
    *packed.iter_mut().nth_back(6).unwrap() ^= 1;
    let outcome = scratch().pipe("-o json -", &packed);
    assert_eq!((outcome.status, outcome.disks().len()), (2, 1));
    assert!(outcome.listed("errors")[0].starts_with("-: corrupt gzip data"));
}

#[test]
fn a_damaged_member_does_not_cost_the_next() {
    let packed = tar(&[("bad.gz", gzip(chatter(200).as_bytes())[..900].into()), ("good.log", failure("a").into())]);
    let outcome = scratch().pipe("-o json -", &packed);
    assert_eq!(outcome.listed("errors"), ["-/bad.gz: truncated: the gzip data ends early"]);
    assert_eq!(outcome.disks(), ["a null"]);
}

#[test]
fn nesting_stops_at_eight_levels() {
    let case = scratch();
    let nested = |levels| (0..levels).fold(failure("a").into_bytes(), |inner, _| gzip(&inner));
    assert_eq!(case.pipe("-o json -", &nested(8)).disks(), ["a null"]);
    assert_eq!(
        case.pipe("-o json -", &nested(9)).listed("errors"),
        ["-: nested more than 8 levels deep; unpack it first"]
    );
}

#[test]
fn expansion_stops_at_the_limit_even_in_a_file_that_is_skipped() {
    let case = scratch();
    case.write("big", zstd(&tar(&[("a.log", failure("a").into()), ("b.yaml", vec![b'\n'; 3 << 20])])));
    let refused = case.replay("-o json --max-expansion 2M big");
    assert_eq!((refused.status, refused.disks().len()), (2, 1));
    assert!(refused.stderr.contains("more than 2097152 bytes") && refused.stderr.contains("--max-expansion"));
    assert_eq!(case.replay("--max-expansion 4MiB big").status, 0);
}

#[test]
fn what_cannot_be_read_is_named_with_its_cure() {
    let case = scratch();
    case.write("in/a.7z", b"7z\xbc\xaf\x27\x1c");
    case.write("in/system.journal", "LPKSHHRH");
    case.write("in/z.log", failure("a"));
    let outcome = case.replay("-o json in missing");
    let errors = outcome.listed("errors");
    assert_eq!((outcome.status, outcome.disks().len()), (2, 1));
    assert_eq!(errors[0], "in/a.7z: 7z is not supported; unpack it first");
    assert!(errors[1].contains("journalctl, which is not on the PATH"));
    assert_eq!(errors[2], "missing: No such file or directory");
}

#[test]
fn a_small_archive_of_matching_lines_is_thinned_and_a_rare_line_after_them_still_counts() {
    let case = scratch();
    let signature = |id: &str, text| format!("- {{id: {id}, title: Failed, match: {text}}}\n");
    let common: String = (0..50).map(|number| signature(&format!("flood-{number}"), "the pump has failed")).collect();
    case.write("signatures.yaml", common + &signature("rare", "the valve has failed"));
    let flood = format!("2026-03-02T10:00:00Z the pump has failed {}\n", "x".repeat(2000)).repeat(2000);
    case.write("flood.gz", gzip((flood + "2026-03-02T10:00:01Z the valve has failed\n").as_bytes()));
    let report = case.replay("-o json flood.gz").json();
    let findings = report["findings"].as_array().unwrap();
    let kept: u64 = findings.iter().map(|finding| finding["count"].as_u64().unwrap()).sum();
    let left_out = report["inputs"]["overflow"].as_u64().unwrap();
    assert!(left_out > 10_000 && findings.iter().any(|finding| finding["signature"] == "rare"), "{left_out}");
    assert_eq!(kept + left_out, 50 * 2000 + 1);
}
