//! What is read, and what is known about it.

use std::os::unix::fs::symlink;

use rustix::fs::{CWD, Mode, mkfifoat};

use super::pack::{COMPRESSIONS, gzip, tar, zip};
use super::{Replay, chatter, failure, scratch};

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

fn bundle() -> Vec<(&'static str, Vec<u8>)> {
    let manifest = "apiVersion: v1\nmetadata:\n  name: web\n  namespace: shop\nspec:\n  nodeName: n1\n";
    let list = r#"{"items": [{"metadata": {"name": "dns", "namespace": "kube-system"}, "spec": {"nodeName": "n4"}}]}"#;
    vec![
        ("namespaces/shop/pods/web/app/app/logs/current.log", (chatter(4000) + &failure("a")).into()),
        ("namespaces/shop/pods/web/web.yaml", manifest.into()),
        ("nodes/n2/n2_logs_kubelet.gz", gzip(failure("b").as_bytes())),
        ("nodes/n3.zip", zip(&[("n3/logs/kernel.log", failure("c").into())])),
        ("kube-system/dns/logs.txt", failure("d").into()),
        ("kube-system/pods.json", utf16(list)),
        ("timestamp", failure("not-a-log").into()),
    ]
}

#[test]
fn utf16_without_its_mark_is_refused_by_name() {
    let case = scratch();
    case.write("unmarked.log", &utf16(&failure("a"))[2..]);
    let refused = case.replay("unmarked.log");
    assert!(refused.status == 2 && refused.stderr.contains("UTF-16 without a byte order mark"), "{}", refused.stderr);
}

#[test]
fn a_bundle_gives_the_same_findings_however_it_is_packed() {
    let (case, files) = (scratch(), bundle());
    for (name, bytes) in &files {
        case.write(&format!("folder/{name}"), bytes);
    }
    let unpacked = case.replay("-o jsonl folder").stdout;
    assert_eq!(case.replay("-o json folder").disks(), ["a n1", "b n2", "c n3", "d n4"]);
    assert_eq!(case.replay("-o jsonl --threads 5 folder").stdout, unpacked);

    let mut packings = vec![tar(&files), zip(&files), gzip(&zip(&files))];
    packings.extend(COMPRESSIONS.map(|(_, compress)| compress(&tar(&files))));
    std::fs::remove_dir_all(case.path("folder")).unwrap();
    for packed in packings {
        case.write("folder", &packed);
        let (from_file, from_pipe) = (case.replay("-o jsonl folder"), case.pipe("-o json -", &packed));
        assert_eq!((from_file.status, &from_file.stdout), (0, &unpacked), "{}", from_file.stderr);
        assert_eq!((from_pipe.status, from_pipe.disks().join(",")), (0, "a n1,b n2,c n3,d n4".into()));
    }
}

#[test]
fn every_member_of_a_concatenation_is_read() {
    let case = scratch();
    let in_tar = |bytes: &[u8]| tar(&[("x.log", bytes.into())]);
    for pack in COMPRESSIONS.map(|(_, compress)| compress).into_iter().chain([in_tar as _]) {
        let joined = ["a", "b"].map(|disk| pack(failure(disk).as_bytes())).concat();
        assert_eq!(case.pipe("-o json -", &joined).disks(), ["a null", "b null"]);
    }
    let padded = [gzip(failure("a").as_bytes()), vec![0; 700]].concat();
    assert_eq!(case.pipe("-", &padded).status, 0);
}

#[test]
fn what_is_no_log_is_skipped_unless_it_is_asked_for() {
    let case = scratch();
    case.write("in/rules.yaml", failure("a"));
    case.write("in/README.md", failure("b"));
    case.write("in/version", failure("c"));
    case.write("in/program", format!("\x7fELF\n{}", failure("d")));
    case.write("in/events.json", format!("{{\n{}}}", failure("e")));
    let outcome = case.replay("-o json in");
    assert!(outcome.disks().is_empty());
    assert_eq!(outcome.listed("skipped").len(), 5);
    assert_eq!(case.replay("-o json --all-files in").disks().len(), 5);
    assert_eq!(case.replay("-o json in/rules.yaml in/program").disks(), ["a null", "d null"]);
}

#[test]
fn odd_logs_are_not_taken_for_binaries_or_data() {
    let case = scratch();
    case.write("in/powershell.txt", utf16(&failure("a")));
    case.write("in/crashed.log", "\0".repeat(9000) + "\n" + &failure("b"));
    case.write("in/journal.json", r#"{"__REALTIME_TIMESTAMP":"1772445600000000","MESSAGE":"disk c has failed"}"#);
    assert_eq!(case.replay("-o json in").disks(), ["a null", "b null", "c null"]);
}

#[test]
fn links_and_special_files_neither_hang_nor_count_twice() {
    let case = scratch();
    case.write("in/z.log", "disk a has failed\n");
    case.write("elsewhere.log", "disk b has failed\n");
    let links = [("z.log", "again"), ("../elsewhere.log", "out"), (".", "here"), ("loop", "loop"), ("fifo", "to-fifo")];
    links.iter().for_each(|(target, name)| symlink(target, case.path("in").join(name)).unwrap());
    mkfifoat(CWD, case.path("in/fifo"), Mode::RWXU).unwrap();
    let outcome = case.replay("-o json in in/z.log");
    assert_eq!((outcome.status, outcome.disks().len(), &outcome.json()["inputs"]["files"]), (0, 1, &1.into()));
    assert_eq!(
        outcome.listed("skipped"),
        [
            "in/fifo: not a regular file",
            "in/here: link to a folder",
            "in/loop: broken link",
            "in/out: link out of the folder",
            "in/to-fifo: not a regular file"
        ]
    );
}

#[test]
fn a_pipe_that_is_named_is_read() {
    assert_eq!(scratch().pipe("-o json /dev/stdin", &zip(&[("x", failure("a").into())])).disks(), ["a null"]);
}

#[test]
fn a_message_in_two_files_counts_once_and_repeats_in_one_all_count() {
    let case = scratch();
    case.write("in/one.log", failure("a").repeat(2));
    case.write("in/other.log", failure("a"));
    assert_eq!(case.replay("-o json in").json()["findings"][0]["count"], 2);
}

#[test]
fn a_link_out_of_a_bundle_is_skipped_but_a_nodes_own_links_are_followed() {
    let case = scratch();
    case.write("private.log", failure("mine")).write("bundle/var/log/messages", failure("a"));
    symlink(case.path("private.log"), case.path("bundle/var/log/absolute.log")).unwrap();
    symlink("../private.log", case.path("bundle/relative.log")).unwrap();
    let ran = case.replay("-o json bundle");
    assert_eq!(ran.disks(), ["a null"]);
    assert_eq!(
        ran.listed("skipped"),
        ["bundle/relative.log: link out of the folder", "bundle/var/log/absolute.log: link out of the folder"]
    );

    let (docker, pod) = ("node/var/lib/docker/containers/1f/1f-json.log", "node/var/log/pods/shop_web-0_1a/app");
    case.write(docker, failure("b")).write(&format!("{pod}/0.log"), "").write("node/var/log/containers/.keep", "");
    symlink(case.path(docker), case.path(&format!("{pod}/1.log"))).unwrap();
    let link = case.path("node/var/log/containers/web-0_shop_app-0123456789abcdef.log");
    symlink(case.path(&format!("{pod}/1.log")), link).unwrap();
    for folder in ["node/var/log", "node/var/log/pods", "node/var/log/containers"] {
        assert_eq!(case.replay(&format!("-o json {folder}")).disks(), ["b null"], "{folder}");
    }
}

#[test]
fn a_journal_that_is_readable_only_in_part_is_an_error_and_the_rest_counts() {
    let case = scratch();
    // Like the real one, it keeps its warning to itself in the export format.
    let journalctl = "#!/bin/sh\ncase \"$*\" in *export*) printf '__CURSOR=a\\nMESSAGE=disk a has failed\\n\\n';;\n\
                      *) echo 'Hint: You are currently not seeing messages from other users' >&2;; esac\n";
    case.write("journalctl", journalctl);
    std::fs::set_permissions(case.path("journalctl"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let ran = case.replay("-o json --journal");
    assert_eq!((ran.status, ran.disks()), (2, vec!["a null".to_owned()]));
    assert!(
        ran.stderr.contains("only partly readable") && ran.stderr.contains("not seeing messages"),
        "{}",
        ran.stderr
    );
}
