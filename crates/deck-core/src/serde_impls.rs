//! What is stored is checked as it is read. Cards and their rules are stored as their text.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Card, OrderRule, Pack, Rank, Rule, Rules, Suit, mix::order::RuleKind};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Card, Pack, Rank, Rule, Rules, Suit);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UncheckedRule {
    kind: RuleKind,
    #[serde(default)]
    values: Vec<String>,
    #[serde(default)]
    separators: Vec<String>,
}

impl TryFrom<UncheckedRule> for OrderRule {
    type Error = &'static str;

    fn try_from(
        UncheckedRule { kind, values, separators }: UncheckedRule,
    ) -> Result<Self, Self::Error> {
        match (kind, values.len()) {
            _ if kind.has_a_zero() => Err("a lag or a lead-in must be at least 1"),
            (RuleKind::Spaced(_) | RuleKind::Balance | RuleKind::NBack { .. }, 0)
            | (RuleKind::Spaced(_) | RuleKind::LeadIn(_), 1)
            | (RuleKind::Never, 2) => Ok(Self { kind, named: values, separators }),
            _ => Err("the rule has the wrong number of values for its kind"),
        }
    }
}
