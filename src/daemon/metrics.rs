//! The status in Prometheus's text format. Labels hold only names from the config and the catalogue, never log text.

use std::fmt::Write;

use super::status::{Firing, Status};

pub fn render(status: &Status) -> String {
    let mut page = Page::default();
    page.family("build_info", "The version of sigtail.", [(label("version", &status.release), 1)]);
    page.single("signatures", "Signatures in force.", status.signatures as u64);
    page.single("state_writable", "1 while the state reaches the disk.", status.state_fault.is_none().into());
    page.single("reload_ok", "0 while a refused reload has not been put right.", status.reload_fault.is_none().into());
    page.single(
        "overflow_total",
        "Messages merged into a null key or left out, because a table was full.",
        status.overflow,
    );
    let mut alerts = |name, help, value: fn(&Firing) -> u64| {
        let labels = |each: &Firing| {
            format!("{},{}", label("signature", &each.signature), label("severity", each.severity.as_str()))
        };
        page.family(name, help, status.firing.iter().map(|each| (labels(each), value(each))));
    };
    alerts("alerts_firing", "Open alerts.", |each| each.count);
    alerts("alerts_silenced", "Open alerts that a silence holds back.", |each| each.silenced);
    page.single("silences", "Silences in force.", status.silences.len() as u64);

    let mut source = |name, help, value: fn(&crate::follow::SourceStatus) -> u64| {
        page.family(name, help, status.sources.iter().map(|each| (label("source", &each.name), value(each))));
    };
    source("source_up", "1 while all of the source can be read.", |each| each.fault.is_none().into());
    source("source_files", "Files being followed.", |each| each.files);
    source("source_lag_bytes", "Bytes written but not yet read.", |each| each.lag_bytes);
    source("source_bytes_total", "Bytes read.", |each| each.bytes);
    source("source_lines_total", "Lines or journal entries read.", |each| each.lines);
    source("source_cut_lines_total", "Lines of which only the first 1 MiB was matched.", |each| each.cut_lines);
    source("source_lost_total", "Times that text was, or may have been, gone before it was read.", |each| each.lost);
    source("source_errors_total", "Failures to read.", |each| each.errors);

    let mut sink = |name, help, value: fn(&crate::sink::SinkStatus) -> u64| {
        page.family(name, help, status.sinks.iter().map(|each| (label("sink", &each.name), value(each))));
    };
    sink("sink_up", "0 while deliveries fail or hang.", |each| each.up.into());
    sink("sink_backlog", "Alerts waiting to be delivered.", |each| each.backlog);
    sink("sink_delivered_total", "Alerts delivered.", |each| each.delivered);
    sink("sink_dropped_total", "Alerts lost to a full queue.", |each| each.dropped);
    sink("sink_refused_total", "Alerts that the receiver rejected for good.", |each| each.refused);
    sink("sink_held_back_total", "Alerts that the rate limit replaced with a summary.", |each| each.held_back);
    page.0
}

fn label(name: &str, value: &str) -> String {
    format!("{name}=\"{}\"", value.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}

#[derive(Default)]
struct Page(String);

impl Page {
    fn single(&mut self, name: &str, help: &str, value: u64) {
        self.family(name, help, [(String::new(), value)]);
    }

    fn family(&mut self, name: &str, help: &str, samples: impl IntoIterator<Item = (String, u64)>) {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "# HELP sigtail_{name} {help}\n# TYPE sigtail_{name} {kind}");
        for (labels, value) in samples {
            let labels = if labels.is_empty() { labels } else { format!("{{{labels}}}") };
            let _ = writeln!(self.0, "sigtail_{name}{labels} {value}");
        }
    }
}
