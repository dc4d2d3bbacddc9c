//! Borrowing the terminal, and giving it back on every way out.
//!
//! crossterm can block in the middle of a key that it does not know, and it spins on a closed
//! terminal. So it reads on a thread of its own, and this one watches for all else that can happen.

use std::{
    io::{self, IsTerminal},
    mem::ManuallyDrop,
    process,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use crossterm::{
    event::{self, Event, KeyCode, KeyEvent, KeyModifiers},
    execute,
    terminal::{EnterAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{DefaultTerminal, layout::Rect, widgets::Widget};
use signal_hook::{consts::TERM_SIGNALS, flag, low_level};

/// How soon anything but a key is noticed.
const TICK: Duration = Duration::from_millis(50);

const SUSPEND: KeyEvent = KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL);

/// Raw mode and the alternate screen. Dropping it restores both and the cursor, in a panic too.
pub struct Terminal {
    /// ratatui's own drop panics if the terminal has closed.
    screen: ManuallyDrop<DefaultTerminal>,
    /// False from a suspension until the game is in the foreground again.
    is_borrowed: bool,
    events: Receiver<io::Result<Event>>,
    /// The signal that asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
    /// Set when the process goes on after it was stopped, by us or from outside.
    was_stopped: Arc<AtomicBool>,
}

pub enum Input {
    Key(KeyEvent),
    Redraw,
    Stop,
}

/// Why the terminal was given back.
pub enum Ending {
    Quit,
    Signal(i32),
    Closed,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let signal = Arc::default();
        let was_stopped = Arc::default();
        for &number in TERM_SIGNALS.iter().chain(jobs::HANG_UP) {
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        for &number in jobs::CONTINUE {
            flag::register(number, Arc::clone(&was_stopped))?;
        }
        // crossterm listens for resizes from its first poll on, so that must precede the first draw.
        event::poll(Duration::ZERO)?;
        // This also restores the screen before a panic's message is printed.
        let screen = ratatui::try_init().inspect_err(|_| _ = disable_raw_mode())?;
        let (sender, events) = mpsc::sync_channel(0);
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        let screen = ManuallyDrop::new(screen);
        Ok(Self { screen, is_borrowed: true, events, signal, was_stopped })
    }

    pub fn show_and_wait(&mut self, widget: impl Widget) -> io::Result<Input> {
        let drawn = self.screen.draw(|frame| frame.render_widget(widget, frame.area()));
        match drawn.map(|frame| frame.area).and_then(|area| self.wait(area)) {
            Err(_) if is_closed() => Ok(Input::Stop),
            outcome => outcome,
        }
    }

    /// Waits for a reason to draw again what now fills `area`.
    fn wait(&mut self, area: Rect) -> io::Result<Input> {
        while self.signal.load(Ordering::Relaxed) == 0 && !is_closed() {
            let is_away = !self.is_borrowed || self.was_stopped.load(Ordering::Relaxed);
            if is_away && jobs::is_in_foreground() {
                self.borrow_again()?;
                return Ok(Input::Redraw);
            } else if is_away {
                thread::sleep(TICK);
                continue;
            }
            match self.events.recv_timeout(TICK).ok().transpose()? {
                Some(Event::Key(key)) if key == SUSPEND && cfg!(unix) => {
                    self.give_back();
                    jobs::suspend()?;
                }
                Some(Event::Key(key)) => return Ok(Input::Key(key)),
                None if self.screen.size()? == area.as_size() => {}
                _ => return Ok(Input::Redraw),
            }
        }
        Ok(Input::Stop)
    }

    fn borrow_again(&mut self) -> io::Result<()> {
        self.was_stopped.store(false, Ordering::Relaxed);
        // After a stop from outside, the shell has changed modes that crossterm thinks are its own.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        self.is_borrowed = true;
        // This makes ratatui forget what it drew, and unlike `clear` it asks the terminal nothing.
        let area = self.screen.size()?.into();
        self.screen.resize(area)
    }

    fn give_back(&mut self) {
        self.is_borrowed = false;
        _ = self.screen.show_cursor();
        // Leaving the alternate screen a second time would move the cursor over a panic's message.
        if !thread::panicking() {
            _ = ratatui::try_restore();
        }
    }

    pub fn close(self) -> Ending {
        match self.signal.load(Ordering::Relaxed) {
            _ if is_closed() => Ending::Closed,
            0 => Ending::Quit,
            number => Ending::Signal(number as i32),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // After a stop from outside, the terminal may be the shell's again.
        let is_lost = self.was_stopped.load(Ordering::Relaxed) && !jobs::is_in_foreground();
        if self.is_borrowed && !is_lost {
            self.give_back();
        }
    }
}

impl Ending {
    /// Dies of a signal, so that whoever sent it sees the usual status. If the terminal has closed,
    /// it exits before anything tries to write there.
    pub fn obey(self) {
        match self {
            Self::Quit => {}
            Self::Signal(number) => _ = low_level::emulate_default_handler(number),
            Self::Closed => process::exit(0),
        }
    }
}

/// A terminal that has hung up is no longer one. SIGHUP does not always come to say so.
fn is_closed() -> bool {
    !io::stdout().is_terminal()
}

#[cfg(unix)]
mod jobs {
    use std::io;

    use rustix::{process, termios};
    use signal_hook::consts::{SIGCONT, SIGHUP};

    pub const HANG_UP: &[i32] = &[SIGHUP];
    pub const CONTINUE: &[i32] = &[SIGCONT];

    /// Does what Ctrl-Z does outside raw mode: stops the whole job, if a shell can continue it.
    pub fn suspend() -> io::Result<()> {
        Ok(process::kill_current_process_group(process::Signal::TSTP)?)
    }

    pub fn is_in_foreground() -> bool {
        termios::tcgetpgrp(io::stdout()).ok().is_none_or(|group| group == process::getpgrp())
    }
}

#[cfg(not(unix))]
mod jobs {
    pub const HANG_UP: &[i32] = &[];
    pub const CONTINUE: &[i32] = &[];

    pub fn suspend() -> std::io::Result<()> {
        Ok(())
    }

    pub fn is_in_foreground() -> bool {
        true
    }
}
