//! What a YAML 1.1 parser reads differently. Helm, Ansible and `kubectl` have one, and may rewrite a file that they carry.

use std::sync::Arc;

use super::wording::Wording;
use crate::diagnostic::Diagnostic;
use crate::signature::Definition;
use crate::source::Source;
use crate::yaml::{Node, Style, Value};

/// Plain text that YAML 1.1 takes for a value which it would write back in another way.
static RETYPED: Wording = Wording::new(concat!(
    r"^(yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF|True|TRUE|False|FALSE|=",
    r"|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?0b[01_]+|[-+]?[1-9]\d*_[\d_]*|\+\d+",
    r"|[-+]?[1-9][\d_]*(:[0-5]?\d)+(\.\d*)?|[-+]?\d+\.(\d+0)?|\.\d+",
    r"|\d{4}-\d\d?-\d\d?([Tt ]\d\d?:\d\d:\d\d(\.\d*)?( ?(Z|[-+]\d\d?(:\d\d)?))?))$",
));

pub fn faults(definition: &Definition) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    visit(&definition.source, &definition.node, false, &mut faults);
    faults
}

/// `in_flow` says that the node stands inside `[…]` or `{…}`.
fn visit(source: &Arc<Source>, node: &Node, in_flow: bool, faults: &mut Vec<Diagnostic>) {
    let written = source.written(node.span);
    let inner_in_flow = in_flow || written.starts_with(['[', '{']);
    // What an alias stands for is written elsewhere, perhaps in another style.
    let inner_in_flow = inner_in_flow && !written.starts_with('*');
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| visit(source, item, inner_in_flow, faults)),
        // A flag means the same in every spelling.
        Value::Map(entries) => (entries.iter().filter(|(key, _)| key.text() != Some("ignore_case")))
            .for_each(|(_, value)| visit(source, value, inner_in_flow, faults)),
        Value::Scalar(text, Style::Plain) => {
            let message = match text {
                _ if in_flow && (written.contains('?') || written.starts_with(':')) => {
                    "a YAML 1.1 parser refuses `?` or a leading `:` in unquoted text inside brackets".to_owned()
                }
                _ if written.contains('\t') => "a YAML 1.1 parser refuses a tab in unquoted text".to_owned(),
                text if RETYPED.is_in(text) => {
                    format!("a YAML 1.1 parser takes `{text}` for a number, time or flag, and changes it")
                }
                _ => return,
            };
            faults.push(source.error("yaml-1.1", node.span, message).help("put single quotes around it"));
        }
        Value::Scalar(..) => {}
    }
}
