//! Letting a short step finish before Ctrl-C or `kill` ends the program.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use signal_hook::{consts::TERM_SIGNALS, flag, low_level};

pub struct Interrupts {
    act_at_once: Arc<AtomicBool>,
    /// The signal that was put off, or 0.
    waiting: Arc<AtomicUsize>,
}

impl Interrupts {
    pub fn catch() -> io::Result<Self> {
        let interrupts = Self { act_at_once: Arc::new(true.into()), waiting: Arc::default() };
        for &signal in TERM_SIGNALS {
            flag::register_conditional_default(signal, Arc::clone(&interrupts.act_at_once))?;
            flag::register_usize(signal, Arc::clone(&interrupts.waiting), signal as usize)?;
        }
        Ok(interrupts)
    }

    /// Does `step`, and only then what a signal that came meanwhile would have done.
    pub fn put_off_during<T>(&self, step: impl FnOnce() -> T) -> T {
        self.act_at_once.store(false, SeqCst);
        let outcome = step();
        self.act_at_once.store(true, SeqCst);
        if let signal @ 1.. = self.waiting.load(SeqCst) {
            _ = low_level::emulate_default_handler(signal as i32);
        }
        outcome
    }
}
