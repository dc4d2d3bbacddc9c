//! The one place that turns a command's outcome into a message and an exit status.

use std::{
    fmt,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Error, Result};

use crate::{
    diagnostic::{self, Diagnostic, Diagnostics},
    output::{Output, ignore_closed_pipe},
};

const NO: u8 = 1;
const BAD_INPUT: u8 = 2;
const GAVE_UP: u8 = 3;

const ADVICE: &str = "loosen the task: drop a rule, shorten a gap, allow longer runs, or add \
                      jokers or rows with empty cells";
const DETOUR_ADVICE: &str = "ask for a shorter --detour, or try --width 21 --height 15: a small \
                             maze has little room, and a large one is slow to search";

/// A way out of an impossible task or of giving up, as the context of that error.
#[derive(Debug)]
pub struct Advice(pub String);

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// How a command ends that has printed its result.
pub enum Answer {
    Yes,
    No,
}

pub fn conclude(result: Result<Answer>, mut out: Output) -> ExitCode {
    match ignore_closed_pipe(out.flush()).map_err(Error::from).and(result) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => NO.into(),
        Err(error) => report(&error).into(),
    }
}

fn report(error: &Error) -> u8 {
    let advice = error.downcast_ref::<Advice>();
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
    } else if let Some(gave_up @ deck_core::Error::GaveUp) = error.downcast_ref() {
        Diagnostic::new(gave_up).help(advice.map_or(ADVICE, |advice| &advice.0)).print();
        return GAVE_UP;
    } else if let Some(gave_up @ dungeon_core::Error::NoDetour { .. }) = error.downcast_ref() {
        Diagnostic::new(gave_up).help(DETOUR_ADVICE).print();
        return GAVE_UP;
    } else if let Some(impossible @ deck_core::Error::Impossible(_)) = error.downcast_ref() {
        diagnostic::say(impossible);
        if let Some(advice) = advice {
            diagnostic::say(format_args!("help: {advice}"));
        }
        return NO;
    } else if let Some(dungeon_core::Error::NoRoute(_) | dungeon_core::Error::Unwinnable) =
        error.downcast_ref()
    {
        diagnostic::say(error);
        return NO;
    } else {
        Diagnostic::new(format!("{error:#}")).print();
    }
    BAD_INPUT
}
