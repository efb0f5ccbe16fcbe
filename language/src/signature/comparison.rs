//! Tests on values: `where` for captures, and `fields` for a record's own fields.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::period::Period;

/// One entry of `fields`. It holds if the field has a value that passes every part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// With dots for nesting.
    pub path: String,
    /// Any of these texts; none means any text.
    pub one_of: Vec<String>,
    pub none_of: Vec<String>,
    pub bounds: Vec<(Operator, Quantity)>,
}

impl Field {
    /// As they are written after the path.
    pub fn tests(&self) -> Vec<String> {
        let plainly = |text: &String| if Operator::split(text).is_some() { format!("== {text}") } else { text.clone() };
        let excluded = self.none_of.iter().map(|text| format!("!= {text}"));
        let bounds = self.bounds.iter().map(|(operator, bound)| format!("{} {bound}", operator.sign()));
        self.one_of.iter().map(plainly).chain(excluded).chain(bounds).collect()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.tests().join(", "))
    }
}

/// One test in `where`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub capture: String,
    pub operator: Operator,
    pub bound: Quantity,
}

impl Comparison {
    /// As it is written after the name, such as `>= 500ms`.
    pub fn test(&self) -> String {
        format!("{} {}", self.operator.sign(), self.bound)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.capture, self.test())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operator {
    Less,
    AtMost,
    Equal,
    NotEqual,
    AtLeast,
    Greater,
}

impl Operator {
    /// Longer spellings first.
    const SIGNS: [(&str, Self); 7] = [
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("==", Self::Equal),
        ("!=", Self::NotEqual),
        ("<", Self::Less),
        (">", Self::Greater),
        ("=", Self::Equal),
    ];

    /// The operator that the text starts with, and the rest.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        Self::SIGNS.iter().find_map(|(sign, operator)| Some((*operator, text.strip_prefix(sign)?.trim())))
    }

    pub fn sign(self) -> &'static str {
        Self::SIGNS.iter().find(|(_, operator)| *operator == self).map_or("", |(sign, _)| sign)
    }

    /// `order` is that of the value against the bound.
    pub fn accepts(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quantity {
    Number(f64),
    Duration(Period),
}

impl Quantity {
    pub fn parse(text: &str) -> Option<Self> {
        let number = text.parse().ok().filter(|number: &f64| number.is_finite()).map(Self::Number);
        number.or_else(|| text.parse().ok().map(Self::Duration))
    }

    /// Whether `value` stands to this bound as the operator says. False if it is not a quantity of the same kind.
    pub fn admits(self, operator: Operator, value: &str) -> bool {
        let order = match self {
            Self::Number(bound) => value.trim().parse::<f64>().ok().and_then(|value| value.partial_cmp(&bound)),
            Self::Duration(bound) => value.parse::<Period>().ok().map(|value| value.cmp(&bound)),
        };
        order.is_some_and(|order| operator.accepts(order))
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Duration(period) => period.fmt(f),
        }
    }
}
