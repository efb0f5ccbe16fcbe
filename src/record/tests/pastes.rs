//! Logs as people paste them.

use super::*;

const KLOG: &str = "E0302 10:00:01.250000 7 sync.go:1] hi";
const SYSLOG: &str = "Mar 02 10:00:01.250000 n1 kubelet[70]: ";

fn decode_paste(log: &str) -> Vec<Decoded> {
    decode_with(Decoder::default().with_layout(crate::layout::context), log.as_bytes()).records
}

#[test]
fn a_prefix_is_taken_off_and_gives_the_pod_or_host_that_it_names() {
    for (prefix, origin) in [
        ("\t  ", ""),
        ("> > ", ""),
        ("  - ", ""),
        ("     12\t", ""),
        ("12:", ""),
        ("out.txt:", ""),
        ("node-1.txt-12-", ""),
        ("/var/log/pods/shop_web-0_1a/app/0.log:12:", "shop web-0 app"),
        ("logs/a.log:2026-03-02T10:00:01.25Z ", ""),
        ("logs/a.log-2026-03-02T10:00:01.25Z ", ""),
        ("logs/a.log-7-2026-03-02T10:00:01.25Z ", ""),
        ("[pod/web-0/app] ", "web-0 app"),
        ("[pod/web-0/app] 2026-03-02T10:00:01.25Z ", "web-0 app"),
        ("[web-0 app] ", "web-0 app"),
        ("web-0 app ", "web-0 app"),
        ("shop web-0 app ", "shop web-0 app"),
        ("k3s-server-1  | ", "k3s-server-1"),
        ("10.1.0.7: ", "10.1.0.7"),
        ("fd00::7: ", "fd00::7"),
        ("worker-3 ", "worker-3"),
        ("kubelet[70]: ", "kubelet"),
        ("n1 kubelet[70]: ", "n1 kubelet"),
        ("[ 5000.000001] n1 kubelet[70]: ", "n1 kubelet"),
        (&format!("    {SYSLOG}"), "n1 kubelet"),
        (&format!("[2026-03-02T10:00:01.250Z] {SYSLOG}"), "n1 kubelet"),
        ("[2026-03-02T11:30:00.000Z] 2026-03-02T10:00:01.25+00:00 n1 kubelet[70]: ", "n1 kubelet"),
        (&format!("messages:12:{SYSLOG}"), "n1 kubelet"),
        (&format!("> 10.1.0.7: {SYSLOG}"), "n1 kubelet"),
    ] {
        let expected = Decoded { text: KLOG.into(), time: Some(PRECISE.into()), origin: origin.into(), line: 1 };
        assert_eq!(decode_paste(&format!("{prefix}{KLOG}")), [expected], "{prefix}");
    }
}

#[test]
fn other_words_before_a_known_line_stay_and_the_line_lends_its_time() {
    for (lead, origin) in
        [("stderr: ", ""), ("the run failed with ", ""), (&format!("Found a problem: {SYSLOG}"), "n1 kubelet")]
    {
        let text = format!("{lead}{KLOG}");
        assert_eq!(decode_paste(&text), [Decoded { text, time: Some(PRECISE.into()), origin: origin.into(), line: 1 }]);
    }
}

#[test]
fn ordinary_words_are_no_prefix() {
    for text in [
        "tls-cert expires 2026-03-02T10:00:01Z",
        "update-tool 2026-03-02 10:00:01: run with --install",
        "Trace[1234567]: slow list",
        "containers[1]: invalid name",
        "name | value",
        "error: no such host",
        "  indented prose",
    ] {
        assert_eq!(decode_paste(text), [Decoded { text: text.into(), line: 1, ..Decoded::default() }]);
    }
}

#[test]
fn a_pods_own_text_never_names_another_writer() {
    let pod = Context { pod: Some("cart-0".into()), ..Context::default() };
    let text = format!("web-0 app {KLOG}");
    let records = decode_with(Decoder::new(pod, Trust::WholeLine), text.as_bytes()).records;
    assert_eq!(records, [Decoded { text, time: Some(PRECISE.into()), origin: "cart-0".into(), line: 1 }]);
}

#[test]
fn a_verbose_journal_gives_its_messages() {
    let entry = "Mon 2026-03-02 11:00:01.250000 CET [s=1;i=2]\n    _HOSTNAME=n1\n    MESSAGE=one\n            two=2\n    _SYSTEMD_UNIT=crio.service\n";
    let expected =
        |line| Decoded { text: "one\ntwo=2".into(), time: Some(PRECISE.into()), origin: "n1 crio".into(), line };
    assert_eq!(decode_paste(&entry.repeat(2)), [expected(3), expected(8)]);
}

#[test]
fn each_section_has_its_own_writer_and_time() {
    let log = format!(
        "==> Last Start <==\nRunning on machine: laptop\nstart\n==> Docker <==\n{SYSLOG}docker\n==> coredns [0a1b] <==\ndns\n\
         ==> dmesg <==\nkernel\n==> /var/log/kube-proxy.log <==\nproxy\n"
    );
    let records = decode_paste(&log);
    let of = |text: &str| records.iter().find(|it| it.text == text).map(|it| (it.origin.as_str(), it.time.is_some()));
    assert_eq!(
        ["start", "docker", "dns", "kernel", "proxy"].map(|text| of(text).unwrap()),
        [("laptop", false), ("n1 kubelet", true), ("n1 coredns", false), ("n1 kernel", false), ("kube-proxy", false)]
    );
}

#[test]
fn an_exported_row_keeps_the_program_that_its_service_names() {
    let (context, mut out) =
        (Context { program: Some("kube-scheduler".into()), ..Context::default() }, Collected::default());
    Decoder::default().exported_line(&ExportedLine { line: 7, stamp: None, context, text: KLOG.into() }, &mut out);
    let expected = Decoded { text: KLOG.into(), time: Some(PRECISE.into()), origin: "kube-scheduler".into(), line: 7 };
    assert_eq!(out.records, [expected]);
}
