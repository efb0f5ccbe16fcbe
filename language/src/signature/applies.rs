//! `applies_to`: on which platforms a failure can occur.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use schemars::SchemaGenerator;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use serde_yaml::Value as Yaml;

use super::comparison::Operator;
use super::load::{Loader, Written};
use super::model::Signature;
use super::platform::{Distribution, Platform, Product, Version};
use crate::diagnostic::unknown_name_help;
use crate::yaml::Node;

const DISTRIBUTION: &str = "distribution";

/// One map of `applies_to`. Every part that is given must hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Affected {
    /// Any of these; none means any distribution.
    pub distributions: Vec<Distribution>,
    /// For each product, any of its ranges.
    pub versions: BTreeMap<Product, Vec<VersionRange>>,
}

/// Bounds that must all hold, such as `>= 1.28, < 1.28.5`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersionRange(Vec<(Operator, Version)>);

/// What a platform says about a signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Applicability {
    RuledOut,
    /// Nothing rules it out, but something that it asks about is not known.
    Unknown,
    Applies(Option<Fix>),
}

/// The upgrade that ends a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub product: Product,
    pub running: Version,
    pub first_fixed: Version,
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "you run {} {}, fixed in {}", self.product, self.running, self.first_fixed)
    }
}

impl Signature {
    /// Where a product runs in several versions, one that is affected is enough.
    pub fn applicability(&self, platform: &Platform) -> Applicability {
        if self.applies_to.is_empty() {
            return Applicability::Applies(None);
        }
        Applicability::any(self.applies_to.iter().map(|affected| affected.applicability(platform)))
    }
}

impl Applicability {
    fn any(all: impl Iterator<Item = Self>) -> Self {
        all.fold(Self::RuledOut, |best, next| match (best, next) {
            (applies @ Self::Applies(_), _) | (_, applies @ Self::Applies(_)) => applies,
            (Self::RuledOut, Self::RuledOut) => Self::RuledOut,
            _ => Self::Unknown,
        })
    }

    fn all(all: impl Iterator<Item = Self>) -> Self {
        all.fold(Self::Applies(None), |worst, next| match (worst, next) {
            (Self::RuledOut, _) | (_, Self::RuledOut) => Self::RuledOut,
            (Self::Applies(one), Self::Applies(other)) => Self::Applies(one.or(other)),
            _ => Self::Unknown,
        })
    }

    fn of(holds: Option<bool>, fix: Option<Fix>) -> Self {
        holds.map_or(Self::Unknown, |holds| if holds { Self::Applies(fix) } else { Self::RuledOut })
    }
}

impl Affected {
    fn applicability(&self, platform: &Platform) -> Applicability {
        let is_listed = platform.distribution.map(|own| self.distributions.iter().any(|one| own.is_a(*one)));
        let distribution = (!self.distributions.is_empty()).then(|| Applicability::of(is_listed, None));
        let versions = self.versions.iter().map(|(product, ranges)| {
            let Some(running) = platform.versions.get(product).filter(|running| !running.is_empty()) else {
                return Applicability::Unknown;
            };
            Applicability::any(
                running.iter().flat_map(|one| ranges.iter().map(|range| range.applicability(*product, one))),
            )
        });
        Applicability::all(distribution.into_iter().chain(versions))
    }
}

impl VersionRange {
    /// A bound with `<` is the first version that has the fix.
    fn applicability(&self, product: Product, running: &Version) -> Applicability {
        Applicability::all(self.0.iter().map(|(operator, bound)| {
            let fix = Fix { product, running: running.clone(), first_fixed: bound.clone() };
            let holds = running.against(bound).map(|order| operator.accepts(order));
            Applicability::of(holds, (*operator == Operator::Less).then_some(fix))
        }))
    }
}

impl FromStr for VersionRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bound = |part: &str| {
            let (operator, version) = Operator::split(part.trim()).unwrap_or((Operator::Equal, part.trim()));
            Some((operator, version.parse().ok()?))
        };
        let bounds = text.split(',').map(bound).collect::<Option<_>>();
        bounds
            .map(Self)
            .ok_or_else(|| format!("`{text}` is not a range of versions; write 1.28 or '>= 1.28, < 1.28.5'"))
    }
}

impl fmt::Display for VersionRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bounds = self.0.iter().map(|(operator, version)| format!("{} {version}", operator.sign()));
        f.write_str(&bounds.collect::<Vec<_>>().join(", "))
    }
}

impl Written for Affected {
    fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
        if !loader.map(node, [DISTRIBUTION].iter().chain(Product::WORDS).copied()) {
            return None;
        }
        let distribution = |loader: &mut Loader, node: &Node| {
            let word = loader.text(node)?;
            let known = Distribution::from_word(word);
            if known.is_none() {
                let help = unknown_name_help(word, Distribution::WORDS);
                loader.error("bad-value", node, format!("unknown distribution `{word}`"), Some(&help));
            }
            known
        };
        let distributions = node.get(DISTRIBUTION).map(|all| loader.each(all, distribution)).unwrap_or_default();
        let given = Product::ALL.iter().filter_map(|product| Some((*product, node.get(product.as_str())?)));
        let versions = given.map(|(product, ranges)| (product, loader.at_least_one(ranges, Loader::parsed))).collect();
        Some(Self { distributions, versions })
    }

    fn write(&self) -> Yaml {
        let distributions = self.distributions.iter().map(|one| one.as_str().to_owned()).collect();
        let versions = self
            .versions
            .iter()
            .map(|(product, all)| (product.as_str(), all.iter().map(ToString::to_string).collect()));
        let all = [(DISTRIBUTION, distributions)].into_iter().chain(versions);
        let given = all.filter(|(_, texts): &(_, Vec<String>)| !texts.is_empty());
        Yaml::Mapping(given.map(|(key, texts)| (key.into(), texts.write())).collect())
    }

    fn schema(generator: &mut SchemaGenerator) -> Json {
        let mut properties: Json =
            Product::WORDS.iter().map(|word| (*word, Vec::<String>::schema(generator))).collect();
        let word = json!({"enum": Distribution::WORDS});
        properties[DISTRIBUTION] = json!({"anyOf": [word, {"type": "array", "items": word}]});
        json!({"type": "object", "properties": properties, "additionalProperties": false})
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signature::Definitions;

    /// `facts` are words such as `k3s` and `kubernetes=1.28.3`.
    fn verdict(applies_to: &str, facts: &str) -> String {
        let mut platform = Platform::default();
        for fact in facts.split_whitespace() {
            match fact.split_once('=') {
                Some((product, version)) => {
                    platform
                        .versions
                        .entry(Product::from_word(product).unwrap())
                        .or_default()
                        .extend(Version::leading(version));
                }
                None => platform.distribution = Distribution::from_word(fact),
            }
        }
        let definitions = Definitions::from_yaml("s.yaml", &format!("{{id: a, match: b, applies_to: {applies_to}}}"));
        match definitions.valid[0].signature.applicability(&platform) {
            Applicability::Applies(Some(fix)) => fix.to_string(),
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn only_known_facts_rule_a_signature_out() {
        let backported = "{kubernetes: ['>= 1.27, < 1.27.8', '>= 1.28, < 1.28.5']}";
        for (applies_to, facts, expected) in [
            (backported, "kubernetes=v1.28.3+k3s1", "you run Kubernetes 1.28.3, fixed in 1.28.5"),
            (backported, "kubernetes=1.27.10", "RuledOut"),
            (backported, "kubernetes=1.28.5 kubernetes=1.27.2", "you run Kubernetes 1.27.2, fixed in 1.27.8"),
            (backported, "kubernetes=1.28", "Unknown"),
            (backported, "kubernetes=1.29", "RuledOut"),
            (backported, "k3s kernel=6.1.0", "Unknown"),
            ("{kubernetes: 1.30}", "kubernetes=1.30.9", "Applies(None)"),
            ("{kubernetes: 1.30}", "kubernetes=1.3.0", "RuledOut"),
            ("{distribution: kubeadm}", "kind", "Applies(None)"),
            ("{distribution: [k3s, RKE2], etcd: '< 3.5.6'}", "talos", "RuledOut"),
            ("{distribution: k3s, etcd: '< 3.5.6'}", "etcd=3.5.1", "Unknown"),
            ("[{distribution: k3s}, {kernel: '<= 4.18'}]", "eks kernel=4.18.0-305.el8", "Applies(None)"),
            ("null", "eks", "Applies(None)"),
        ] {
            assert_eq!(verdict(applies_to, facts), expected, "{applies_to} on {facts}");
        }
    }
}
