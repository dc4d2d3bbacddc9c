//! How reports name an entrant.

use rps_core::Entrant;
use serde::Serialize;

use crate::output::{TableFormat, Value};

/// An entrant in JSON.
#[derive(Serialize)]
pub struct Entry<'a> {
    entry: usize,
    name: Option<&'a str>,
    strategy: String,
}

impl<'a> Entry<'a> {
    pub fn new(index: usize, entrant: &'a Entrant) -> Self {
        Self { entry: index + 1, name: entrant.name(), strategy: entrant.strategy().to_string() }
    }
}

/// The columns that say who a row is about. Text leaves out names if nobody has one.
#[derive(Clone, Copy)]
pub struct Who {
    with_names: bool,
}

impl Who {
    pub fn new(field: &[Entrant], format: TableFormat) -> Self {
        Self {
            with_names: format == TableFormat::Csv
                || field.iter().any(|entrant| entrant.name().is_some()),
        }
    }

    pub fn header(self) -> &'static [&'static str] {
        if self.with_names { &["entry", "name", "strategy"] } else { &["entry", "strategy"] }
    }

    pub fn values(self, index: usize, entrant: &Entrant) -> impl Iterator<Item = Value<'_>> {
        let name = self.with_names.then(|| Value::text(entrant.name().unwrap_or("")));
        [Some(Value::count(index + 1)), name, Some(Value::text(entrant.strategy().to_string()))]
            .into_iter()
            .flatten()
    }
}
