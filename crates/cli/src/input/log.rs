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
    /// Whether the text is sound as far as it was read, and only too large.
    pub is_past_limit: bool,
}

impl Fault {
    pub fn new(span: &Span, message: impl Display) -> Self {
        let (span, message) = (span.clone(), message.to_string());
        Self { span, message, help: None, may_be_a_title: false, is_past_limit: false }
    }

    pub fn past_limit(span: &Span, message: impl Display) -> Self {
        Self { is_past_limit: true, ..Self::new(span, message) }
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

    /// Adds the way out of all the faulty rows to the last that is shown.
    pub fn offer_to_skip(&mut self) {
        const SKIP: &str = "--skip-invalid leaves out the faulty rows, and lists them";
        if let Some(Fault { help, .. }) = self.faults.last_mut() {
            *help = Some(help.take().map_or(SKIP.into(), |help| format!("{help}; {SKIP}")));
        }
    }
}
