use serde_json::json;

use super::*;
use crate::input::{Form, Log, ReadExport};
use crate::record::{Context, Stamp};

/// Each row as `line time writer: text`, then any plain log and notes.
#[derive(Default)]
struct Told(Vec<String>);

impl Visitor for Told {
    fn log(&mut self, _log: Log, bytes: &mut dyn Read) -> io::Result<()> {
        self.0.push(format!("log {:?}", io::read_to_string(bytes)?));
        Ok(())
    }

    fn exported(&mut self, _log: Log, read: &mut ReadExport) {
        read(&mut |row| {
            let writer = ["host", "component", "namespace", "pod", "container"].map(|name| row.context.get(name));
            let writer: String = writer.into_iter().flatten().map(|name| format!(" {name}")).collect();
            let time = match row.stamp {
                Some(Stamp::Exact { time, .. }) => time.to_string()[11..19].to_owned(),
                Some(Stamp::Local(time)) => format!("local {}", &time.to_string()[11..19]),
                other => format!("{other:?}"),
            };
            self.0.push(format!("{} {time}{writer}: {}", row.line, String::from_utf8_lossy(&row.text)));
        });
    }

    fn note(&mut self, note: Note) {
        self.0.push(if matches!(note, Note::Skipped { .. }) { "skipped".into() } else { format!("{note:?}") });
    }
}

fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let log = Log { name: "export".into(), context: Context::default(), modified: None, form: Form::Text };
    let (file, mut told) = (PlainFile { path: "", log, not_log: None, all_files: false }, Told::default());
    if !Exports.claims(&file, text.as_ref()) {
        return vec!["unclaimed".into()];
    }
    if let Err(error) = Exports.read(file, &mut text.as_ref(), &mut told) {
        told.0.push(error.to_string());
    }
    told.0
}

const AT: &str = "2026-03-02T10:00:01Z";

#[test]
fn each_services_rows_give_time_writer_and_message() {
    let shipped =
        json!({"time": AT, "log": "hi", "kubernetes": {"host": "n1", "namespace_name": "ns", "pod_name": "p"}});
    let labels = json!({"namespace_name": "ns", "pod_name": "p", "container_name": "c"});
    for (export, expected) in [
        (
            json!({"events": [{"timestamp": 1772445601000_u64, "message": "hi", "logStreamName": "kube-scheduler-1f"}]}),
            " kube-scheduler",
        ),
        (
            json!({"results": [[{"field": "@timestamp", "value": "2026-03-02 10:00:01.000"}, {"field": "@message", "value": "hi"}]]}),
            "",
        ),
        (json!({"events": [{"timestamp": 1772445609000_u64, "message": shipped.to_string()}]}), " n1 ns p"),
        (json!([{"insertId": "a", "textPayload": "hi", "resource": {"labels": labels}, "timestamp": AT}]), " ns p c"),
        (
            json!([{"jsonPayload": {"MESSAGE": "hi", "_HOSTNAME": "n1", "SYSLOG_IDENTIFIER": "crio"}, "timestamp": AT}]),
            " n1 crio",
        ),
        (json!([{"line": "hi", "timestamp": "1772445601000000000", "fields": {"node": "n1"}}]), " n1"),
        (
            json!({"data": {"resultType": "streams", "result": [{"stream": {"pod": "p"}, "values": [["1772445601000000000", "hi"]]}]}}),
            " p",
        ),
        (
            json!({"hits": {"total": 1, "hits": [{"_source": {"@timestamp": AT, "message": "hi", "host": {"name": "n1"}}}]}}),
            " n1",
        ),
        (json!({"result": {"_raw": "hi", "_time": AT, "host": "n1"}}), " n1"),
        (shipped.clone(), " n1 ns p"),
        (json!({"version": "1.1", "host": "n1", "short_message": "hi", "timestamp": 1772445601.1}), " n1"),
        (
            json!({"resourceLogs": [{
                "resource": {"attributes": [{"key": "k8s.node.name", "value": {"stringValue": "n1"}}]},
                "scopeLogs": [{"logRecords": [{
                    "timeUnixNano": "0",
                    "observedTimeUnixNano": "1772445601000000000",
                    "attributes": [{"key": "k8s.pod.name", "value": {"stringValue": "p"}}],
                    "body": {"stringValue": "hi"},
                }]}],
            }]}),
            " n1 p",
        ),
    ] {
        assert_eq!(read(export.to_string()), [format!("1 10:00:01{expected}: hi")], "{export}");
        assert!(read(format!("{export:#}"))[0].ends_with(&format!("10:00:01{expected}: hi")), "{export}");
    }
}

#[test]
fn graylogs_and_sumo_logics_columns_give_the_host() {
    assert_eq!(read("_messagetimems,_sourcehost,_raw\n1772445601000,n1,hi\n"), ["2 10:00:01 n1: hi"]);
    for (source, host) in [("gpu-7", " gpu-7"), ("stderr", ""), ("/var/log/0.log", ""), ("kubelet", "")] {
        assert_eq!(read(format!("timestamp,source,message\n{AT},{source},hi\n")), [format!("2 10:00:01{host}: hi")]);
    }
}

#[test]
fn a_programs_own_fields_stay_in_its_message() {
    let line = json!({"error": "full", "message": "failed", "timestamp": AT});
    assert_eq!(read(line.to_string()), ["unclaimed"]);
    assert_eq!(read(json!([line]).to_string()), [format!("1 10:00:01: {line}")]);
    let parsed = json!([{"jsonPayload": {"error": "full", "msg": "failed"}, "timestamp": AT}]);
    assert_eq!(read(parsed.to_string()), [r#"1 10:00:01: {"error":"full","msg":"failed"}"#]);
}

#[test]
fn rows_that_come_newest_first_are_turned_round_however_the_table_was_saved() {
    let table = "@timestamp,host.name,message\n\"Mar 2, 2026 @ 10:00:02.000\",n1,\"b \"\"q\"\"\nc\"\n\"Mar 2, 2026 @ 10:00:01.000\",-,a\n";
    let expected = ["4 local 10:00:01: a", "2 local 10:00:02 n1: b \"q\"\nc"];
    let separated = |by: &str| table.replace(", 2", "§").replace(',', by).replace('§', ", 2");
    let utf16: Vec<u8> = format!("\u{feff}{table}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [table.into(), separated(";").into(), separated("\t").into(), format!("\u{feff}{table}").into(), utf16]
    {
        assert_eq!(read(saved), expected);
    }
    assert_eq!(read("Export\r\n\r\ntime,log\r\n1772445601,a\r\n1772445602,b\r\n"), ["4 10:00:01: a", "5 10:00:02: b"]);
}

#[test]
fn a_fence_a_comment_or_other_line_ends_change_nothing() {
    let row = json!({"insertId": "a", "textPayload": "hi", "timestamp": AT});
    assert_eq!(read(format!("$ gcloud logging read\n```json\n[{row}]\n```\n")), ["3 10:00:01: hi"]);
    assert_eq!(
        read(format!("// saved\n{row}\r{row}\r\n{row}")),
        ["2 10:00:01: hi", "3 10:00:01: hi", "4 10:00:01: hi"]
    );
}

#[test]
fn what_cannot_be_read_is_named_and_the_rows_before_it_count() {
    let cut = format!("[\n{},\n{{\"time\": \"20", json!({"time": AT, "log": "hi"}));
    assert_eq!(read(cut), ["2 10:00:01: hi", "truncated: the JSON ends early"]);
    let ambiguous = read("time,message\n3/2/2026 10:00,hi\n");
    assert!(ambiguous[0].ends_with("hi") && ambiguous[1].starts_with("`3/2/2026 10:00` on line 2"), "{ambiguous:?}");
}

#[test]
fn a_document_is_no_log_but_the_lines_after_it_are() {
    let rules = json!({"groups": [{"rules": [{"annotations": {"message": "disk full"}}]}]});
    assert_eq!(read(rules.to_string()), ["skipped"]);
    assert_eq!(read(json!({"errors": [{"message": "access denied"}]}).to_string()), ["unclaimed"]);
    assert_eq!(read(format!("{rules}\ndisk full\n")), [r#"log "\ndisk full\n""#]);
    assert_eq!(read("{\"rules\": [{ ...\ndisk full"), [r#"log "{\"rules\": [{ ...\ndisk full""#]);
}
