//! What a reader has to say besides its result.

use std::fmt::Display;

use super::row::Span;

/// How many faulty rows are shown. The rest are counted.
const MOST_FAULTS: usize = 20;

/// What is wrong at some place in the text, and perhaps a way out.
#[derive(Clone, Debug)]
pub struct Fault {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    pub may_be_a_title: bool,
}

impl Fault {
    pub fn new(span: &Span, message: impl Display) -> Self {
        Self { span: span.clone(), message: message.to_string(), help: None, may_be_a_title: false }
    }

    pub fn help(self, help: impl Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// For a fault in the first entry, whose row was perhaps not meant as data.
    pub fn perhaps_a_title(self) -> Self {
        Self { may_be_a_title: true, ..self }
    }
}

#[derive(Default)]
pub struct Log {
    pub notes: Vec<String>,
    pub faults: Vec<Fault>,
    pub further_faults: usize,
}

impl Log {
    /// Records the fault of a row, if it has one, so that reading can go on.
    pub fn check(&mut self, outcome: Result<(), Fault>) {
        match outcome {
            Ok(()) => {}
            Err(fault) if self.faults.len() < MOST_FAULTS => self.faults.push(fault),
            Err(_) => self.further_faults += 1,
        }
    }
}
