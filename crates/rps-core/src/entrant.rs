use crate::Strategy;

/// One entry in a field: a strategy, with or without a name. Neither has to be unique.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// The strategy handed in.
    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }
}
