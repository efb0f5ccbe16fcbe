//! Tells which lines the decoder can be spared. It keeps no state, so any thread can classify any block.
//!
//! Most lines match no signature, and decoding them would only move the decoder's idea of the time along. A
//! [`Decoder`](super::Decoder) that is not [waiting](super::Decoder::is_waiting) may skip a line with no
//! [hidden text](super::hidden_text), on the terms that each [`LineKind`] states.

use super::clean::BOM;
use super::envelope::{self, Body, Ending};
use super::{klog, marker};

pub enum LineKind<'a> {
    /// Changes how later lines are read. It must be decoded, after the latest `Stamped` line before it.
    Stateful,
    /// Can be skipped. If it is not, the latest `Stamped` line before it must be decoded first, to give it a time.
    Unstamped,
    /// Can be skipped, unless it is the first, the first with a year, or the last of its host.
    Stamped { host: Option<&'a [u8]>, has_year: bool },
}

#[inline]
pub fn classify(line: &[u8]) -> LineKind<'_> {
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if klog::opens_record(line) || line.starts_with(BOM) || marker::may_be_marker(line) {
        return LineKind::Stateful;
    }
    let layer = envelope::outermost(line);
    let wraps_more = match layer.map(|layer| layer.body).unwrap_or_default() {
        Body::Header => envelope::starts_like_json_envelope(line),
        Body::Text(text) => envelope::starts_like_json_envelope(text),
        Body::Quoted(quoted) => envelope::starts_like_json_envelope(&quoted[1..]) || may_open_record(quoted),
    };
    match layer {
        _ if wraps_more => LineKind::Stateful,
        None => LineKind::Unstamped,
        Some(layer) => match (layer.stamp, layer.ending) {
            (Some(stamp), Ending::Whole) => LineKind::Stamped { host: layer.host, has_year: stamp.has_year() },
            _ => LineKind::Stateful,
        },
    }
}

fn may_open_record(quoted: &[u8]) -> bool {
    let mut text = &quoted[..quoted.len() - 1];
    while let Some(shorter) = text.strip_suffix(b"\\n").or_else(|| text.strip_suffix(b"\\r")) {
        text = shorter;
    }
    text.ends_with(b"=<") || text.ends_with(b"=\\u003c")
}
