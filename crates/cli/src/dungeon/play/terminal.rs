//! Borrowing the terminal, and giving it back on every way out.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use crossterm::event::{self, Event, KeyEvent};
use ratatui::{DefaultTerminal, widgets::Widget};
use signal_hook::{consts::TERM_SIGNALS, flag, low_level};

/// How soon a signal is noticed.
const POLL: Duration = Duration::from_millis(100);

/// Raw mode and the alternate screen. Dropping it restores both and the cursor, in a panic too.
pub struct Terminal {
    screen: DefaultTerminal,
    signal: Signal,
}

pub enum Input {
    Key(KeyEvent),
    Redraw,
    Stop,
}

/// The signal that asked us to stop, or 0.
#[derive(Clone, Default)]
pub struct Signal(Arc<AtomicUsize>);

impl Terminal {
    pub fn open() -> io::Result<Self> {
        // SIGHUP is not among these and must stay fatal: crossterm would spin on the closed
        // terminal.
        let signal = Signal::default();
        for &number in TERM_SIGNALS {
            flag::register_usize(number, Arc::clone(&signal.0), number as usize)?;
        }
        // crossterm listens for resizes from its first poll on, so that must precede the first draw.
        event::poll(Duration::ZERO)?;
        // This also restores the screen before a panic's message is printed.
        let screen =
            ratatui::try_init().inspect_err(|_| _ = crossterm::terminal::disable_raw_mode())?;
        Ok(Self { screen, signal })
    }

    pub fn show_and_wait(&mut self, widget: impl Widget) -> io::Result<Input> {
        self.screen.draw(|frame| frame.render_widget(widget, frame.area()))?;
        while self.signal.0.load(Ordering::Relaxed) == 0 {
            if event::poll(POLL)? {
                return Ok(if let Event::Key(key) = event::read()? {
                    Input::Key(key)
                } else {
                    Input::Redraw
                });
            }
        }
        Ok(Input::Stop)
    }

    pub fn close(self) -> Signal {
        self.signal.clone()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.screen.show_cursor();
        // Leaving the alternate screen a second time would move the cursor over a panic's message.
        if !std::thread::panicking() {
            _ = ratatui::try_restore();
        }
    }
}

impl Signal {
    /// If there was a signal, dies of it, so that whoever sent it sees the usual status.
    pub fn obey(self) {
        if let number @ 1.. = self.0.load(Ordering::Relaxed) {
            _ = low_level::emulate_default_handler(number as i32);
        }
    }
}
