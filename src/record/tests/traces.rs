//! Stack traces as one message, and the program that a message's text names.

use super::*;

const GO: &str = "panic: runtime error: index out of range [recovered]
\tpanic: again
[signal SIGSEGV: segmentation violation]

goroutine 7 [running]:
k8s.io/apimachinery/pkg/util/wait.Until(0x1)
\t/go/wait.go:9 +0x1d
github.com/shop/cart/v2/store.(*Cart).Add(0x0, {0x1, 0x2})
\t/src/store.go:41 +0x3a
created by main.main in goroutine 1
\t/src/main.go:7 +0x25";
const JAVA: &str = "java.lang.IllegalStateException: no pool
\tat shop.Cart.open(Cart.java:41)
Caused by: java.io.IOException: refused
\t... 12 more";
const PYTHON: &str = "Traceback (most recent call last):
  File \"cart.py\", line 3, in open
    connect()
OSError: refused

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File \"cart.py\", line 5, in open
shop.PoolError: no pool";

#[test]
fn a_trace_is_one_message_in_every_envelope() {
    let wrappers: [fn(&str) -> String; 9] = [
        |line| line.into(),
        |line| format!("2026-03-02T10:00:01Z stderr F {line}"),
        |line| format!("2026-03-02T10:00:01.000000000Z {line}"),
        |line| format!("Mar  2 10:00:01 n1 cart[77]: {line}"),
        |line| serde_json::json!({"log": format!("{line}\n"), "stream": "stderr"}).to_string(),
        |line| serde_json::json!({"MESSAGE": line, "__REALTIME_TIMESTAMP": "5"}).to_string(),
        |line| format!("    {line}"),
        |line| format!("> {line}"),
        |line| format!("cart-0 app {line}"),
    ];
    for (trace, wrap) in [GO, JAVA, PYTHON].into_iter().flat_map(|trace| wrappers.map(|wrap| (trace, wrap))) {
        let log: String = format!("{trace}\n\n{trace}\nnext").lines().map(|line| wrap(line) + "\n").collect();
        let mut messages = texts(&log);
        messages.retain(|text| !text.trim().is_empty());
        assert_eq!(messages, [trace, trace, "next"], "{log}");
    }
}

#[test]
fn a_trace_survives_other_writers_and_a_restart_of_the_daemon() {
    let (mut decoder, mut out) = (Decoder::new(Context::default(), Trust::OuterEnvelope), Collected::default());
    for line in GO.lines() {
        decoder.line(format!("Mar  2 10:00:01 n1 cart[77]: {line}").as_bytes(), &mut out);
        decoder.line(b"Mar  2 10:00:01 n1 crio[9]: other", &mut out);
        decoder = Decoder::from_stored(decoder.to_stored());
    }
    decoder.line(b"Mar  2 10:00:09 n1 systemd[1]: restarted", &mut out);
    let texts: Vec<_> = out.records.iter().map(|record| &record.text).filter(|text| *text != "other").collect();
    assert_eq!(texts, [GO, "restarted"]);
}

#[test]
fn a_dump_of_every_goroutine_is_split_and_nothing_is_lost() {
    let dump =
        format!("fatal error: deadlock\n{}", "\ngoroutine 9 [select]:\nmain.wait()\n\t/src/main.go:7\n".repeat(5000));
    let messages = texts(&dump);
    assert!(messages.iter().all(|text| text.len() <= 64 << 10) && messages.len() < 20);
    assert_eq!(messages.concat().matches("/src/main.go:7").count(), 5000);
}

#[test]
fn a_line_of_unknown_origin_is_given_the_program_that_its_text_names() {
    let crash = |frame: &str| format!("panic: boom\n\ngoroutine 1 [running]:\n{frame}(0x1)\n\t/a/b.go:1");
    let etcd = r#"{"level":"warn","ts":"2026-03-02T10:00:01Z","caller":"etcdserver/server.go:9","msg":"slow"}"#;
    for (log, program) in [
        (GO.to_owned(), "cart"),
        (crash("k8s.io/kubernetes/pkg/kubelet/cm.(*manager).Start"), "kubelet"),
        (crash("go.etcd.io/etcd/server/v3/storage/mvcc.(*store).restore"), "etcd"),
        (crash("k8s.io/kubernetes/vendor/go.etcd.io/etcd/client/v3.New"), ""),
        (crash("main.main"), ""),
        (format!("{etcd}\n{}", crash("go.etcd.io/bbolt.(*DB).freepages")), "etcd"),
        (format!("{etcd}\nsome words\npanic: boom"), ""),
        ("E0302 10:00:01.000001 9 pod_workers.go:1] \"Error syncing pod\"".into(), "kubelet"),
        ("E0302 10:00:01.000001 9 reflector.go:1] see pod_workers.go:1] there".into(), ""),
        ("2026-03-02 10:00:01.000001 W | etcdserver: slow to apply".into(), "etcd"),
        ("Mar  2 10:00:01 n1 k3s[9]: E0302 10:00:01.000001 9 pod_workers.go:1] failed".into(), "n1 k3s"),
    ] {
        assert_eq!(decode(&log).last().unwrap().origin, program, "{log}");
    }
    let live = decode_with(Decoder::new(Context::default(), Trust::OuterEnvelope), GO.as_bytes());
    assert_eq!(live.records[0].origin, "");
}

#[test]
fn a_package_that_a_program_imports_does_not_name_it() {
    let (own, kubelet) = ("github.com/shop/cart/sync.Run", "k8s.io/kubernetes/pkg/kubelet/cm.Start");
    let (etcd, library) = ("go.etcd.io/etcd/server/v3/etcdserver.Apply", "github.com/some/parser.Parse");
    let (helper, wait) = ("k8s.io/kubernetes/pkg/kubelet/util.Name", "k8s.io/apimachinery/pkg/util/wait.Until");
    for (frames, program) in [
        (&[own, helper][..], "cart"),
        (&[kubelet, kubelet, own, wait], "cart"),
        (&[etcd, etcd, own, "main.main"], "cart"),
        (&[kubelet, "main.main"], ""),
        (&[library, kubelet, wait], "kubelet"),
        (&[helper, wait], "kubelet"),
        (&[library, kubelet, "k8s.io/kubernetes/cmd/kubelet/app.Run", "main.main"], "kubelet"),
        (&[library, etcd, "go.etcd.io/etcd/server/v3/etcdmain.Main", "main.main"], "etcd"),
        (&[etcd, "go.etcd.io/etcd/pkg/v3/schedule.run"], "etcd"),
        (&[library, "k8s.io/kubernetes/pkg/registry/core/pod.Get", "k8s.io/apiserver/pkg/server.Do"], "kube-apiserver"),
    ] {
        let frames: String = frames.iter().map(|frame| format!("\n{frame}(0x1)\n\t/a/b.go:1")).collect();
        let log = format!("panic: boom\n\ngoroutine 1 [running]:{frames}");
        assert_eq!(decode(&log).last().unwrap().origin, program, "{log}");
    }
}
