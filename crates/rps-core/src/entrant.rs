use alloc::boxed::Box;

use crate::{Strategy, fold};

/// One entry in a field: a strategy, with or without a name. Neither has to be unique.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Entrant {
    name: Option<Box<str>>,
    strategy: Strategy,
}

impl Entrant {
    /// An entrant without a name.
    pub const fn new(strategy: Strategy) -> Self {
        Self { name: None, strategy }
    }

    /// An entrant called `name`.
    pub fn named(name: &str, strategy: Strategy) -> Self {
        Self { name: Some(name.into()), strategy }
    }

    /// The name, if one was given.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether the entrant has this name, whatever its letter case, its spacing, the shape of its
    /// apostrophes, and the way that Unicode spells its letters (NFKC).
    pub fn is_called(&self, name: &str) -> bool {
        self.name().is_some_and(|own| fold::same(own, name))
    }

    /// The strategy handed in.
    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }
}

impl From<Strategy> for Entrant {
    fn from(strategy: Strategy) -> Self {
        Self::new(strategy)
    }
}
