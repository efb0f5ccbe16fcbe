//! One failure under two ids, among the signatures that are being checked.

use std::collections::HashMap;

use crate::authoring::parts::{Alternative, alternatives, texts};
use crate::diagnostic::Diagnostic;
use crate::signature::{Definition, Rule, Signature};

/// For each title, and each way of matching, the signatures that have it.
pub struct Duplicates<'a>(HashMap<String, Vec<&'a Signature>>);

impl<'a> Duplicates<'a> {
    pub fn new(definitions: &'a [Definition]) -> Self {
        let mut owners: HashMap<String, Vec<&Signature>> = HashMap::new();
        for Definition { signature, .. } in definitions {
            traits(signature).for_each(|(.., identity)| owners.entry(identity).or_default().push(signature));
        }
        Self(owners)
    }

    /// Only the later of two is at fault. A cause and its symptom may share a line.
    pub fn fault(&self, definition: &Definition) -> Option<Diagnostic> {
        let signature = &definition.signature;
        traits(signature).find_map(|(key, text, identity)| {
            let mut earlier = self.0.get(&identity)?.iter().take_while(|other| other.id != signature.id);
            let twin = earlier
                .find(|other| !other.explains.contains(&signature.id) && !signature.explains.contains(&other.id))?;
            let what = if key == "title" { "has the same title" } else { "fires on the very same lines" };
            let help = "merge the two, or let each say what sets it apart";
            Some(definition.fault("duplicate", key, text, format!("`{}` {what}", twin.id)).help(help))
        })
    }
}

/// What no two signatures should share: its key, its text there, and a text that is equal for equal ones.
fn traits(signature: &Signature) -> impl Iterator<Item = (&'static str, &str, String)> {
    let (ways, threshold) = match &signature.rule {
        Rule::Match { matcher, count, lasting } => {
            (alternatives(matcher), format!("{count} {lasting:?} {:?}", signature.without))
        }
        _ => Default::default(),
    };
    let way = move |way: Alternative<'_>| format!("{threshold} {:?} {}", signature.applies_to, conditions(&way));
    let ways = ways.into_iter().map(move |one| ("match", texts(&one).last().unwrap_or_default(), way(one)));
    ways.chain([("title", &*signature.title, signature.title.to_lowercase())])
}

/// Everything that decides whether the alternative matches, in a fixed order.
fn conditions(alternative: &Alternative) -> String {
    let mut all: Vec<String> = texts(alternative).map(str::to_owned).collect();
    for one in alternative {
        all.extend(one.fields.iter().map(ToString::to_string).chain(one.comparisons.iter().map(ToString::to_string)));
        all.extend(
            one.from
                .iter()
                .map(|origin| format!("{origin:?}"))
                .chain(one.unless.iter().map(|unless| format!("{unless:?}"))),
        );
    }
    all.sort();
    all.join("\n")
}
