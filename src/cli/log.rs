//! sigtail's own log, on standard error.

use std::fmt;

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

use crate::own_output::PREFIX;
use crate::text::printable;

/// `SIGTAIL_LOG=debug` says more. Libraries stay silent, since they may quote a URL that holds a secret.
pub fn start() {
    let level = std::env::var("SIGTAIL_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(LevelFilter::INFO);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    // It fails only if the program that embeds sigtail has its own log, which then gets these lines.
    let _ = tracing_subscriber::registry().with(lines.event_format(Prefixed)).with(ours).try_init();
}

/// Starts each line with `sigtail: `, by which the matcher knows it if it comes back. The journal adds the time.
struct Prefixed;

impl<S: Subscriber + for<'a> LookupSpan<'a>, N: for<'a> FormatFields<'a> + 'static> FormatEvent<S, N> for Prefixed {
    fn format_event(&self, context: &FmtContext<'_, S, N>, mut writer: Writer<'_>, event: &Event<'_>) -> fmt::Result {
        let level = match *event.metadata().level() {
            Level::ERROR => "error: ",
            Level::WARN => "warning: ",
            _ => "",
        };
        let mut message = String::new();
        context.format_fields(Writer::new(&mut message), event)?;
        message.lines().try_for_each(|line| writeln!(writer, "{PREFIX}{level}{}", printable(line)))
    }
}
