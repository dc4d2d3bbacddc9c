//! The one place that turns a command's outcome into a message and an exit status.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Error, Result};

use crate::{
    diagnostic::{self, Diagnostic, Diagnostics},
    output::Output,
};

const NO: u8 = 1;
const BAD_INPUT: u8 = 2;
const GAVE_UP: u8 = 3;

const ADVICE: &str = "loosen the task: drop a rule or an --apart column, add jokers or rows \
                      with empty cells, or shuffle the list in shorter blocks";

/// How a command ends that has printed its result.
pub enum Answer {
    Yes,
    No,
}

pub fn conclude(result: Result<Answer>, mut out: Output) -> ExitCode {
    match out.flush().map_err(Error::from).and(result) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => NO.into(),
        Err(error) => report(&error).into(),
    }
}

fn report(error: &Error) -> u8 {
    if let Some(failure) = error.downcast_ref::<io::Error>() {
        if failure.kind() == io::ErrorKind::BrokenPipe {
            return 0;
        }
        Diagnostic::new(format!("cannot write the output: {failure}")).print();
    } else if let Some(usage) = error.downcast_ref() {
        diagnostic::usage(usage);
    } else if let Some(diagnostic) = error.downcast_ref::<Diagnostic>() {
        diagnostic.print();
    } else if let Some(diagnostics) = error.downcast_ref::<Diagnostics>() {
        diagnostics.print();
    } else if let Some(deck_core::Error::GaveUp) = error.downcast_ref() {
        Diagnostic::new(error).help(ADVICE).print();
        return GAVE_UP;
    } else if matches!(error.downcast_ref(), Some(deck_core::Error::Impossible(_)))
        || matches!(error.downcast_ref(), Some(dungeon_core::Error::NoRoute(_)))
    {
        diagnostic::say(error);
        return NO;
    } else {
        Diagnostic::new(format!("{error:#}")).print();
    }
    BAD_INPUT
}
