//! The order in which a problem's signatures follow from each other.

use foldhash::HashMap;

use crate::report::digest::{Group, Story};

/// The cause, and then each symptom below what it follows from, with its number of steps from the cause.
pub fn of<'s, 'a>(story: &'s Story<'a>) -> Vec<(&'s Group<'a>, usize)> {
    let signatures: HashMap<_, _> = story.episodes().map(|(alert, _)| (&alert.id, &alert.signature)).collect();
    let members = story.problem.symptoms.iter();
    let causes: HashMap<_, _> =
        members.filter_map(|each| Some((&each.id, *signatures.get(each.cause.as_ref()?)?))).collect();

    let mut left: Vec<_> = story.symptoms.iter().collect();
    let (mut chain, mut next) = (Vec::new(), vec![(&story.cause, 0)]);
    while let Some((group, depth)) = next.pop() {
        chain.push((group, depth));
        let follows = |each: &mut &Group| causes.get(&each.lead.id).is_some_and(|id| **id == group.lead.signature);
        let effects: Vec<_> = left.extract_if(.., follows).collect();
        next.extend(effects.into_iter().rev().map(|effect| (effect, depth + 1)));
    }
    // A step between may have been left out by `--min-severity`.
    chain.extend(left.into_iter().map(|group| (group, 1)));
    chain
}
