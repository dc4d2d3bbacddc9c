//! Borrowing the terminal, and giving it back on every way out.
//!
//! crossterm can block in the middle of a key that it does not know, and it spins on a closed
//! terminal. So it reads on a thread of its own, and this one watches for all else that can happen.

use std::{
    io::{self, IsTerminal, Write},
    panic, process,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use crossterm::{
    cursor,
    event::{self, Event, KeyCode, KeyEvent, KeyModifiers},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use signal_hook::{consts::TERM_SIGNALS, flag, low_level};

use super::{events::Events, jobs};

/// How soon anything but a key is noticed.
const TICK: Duration = Duration::from_millis(50);

const CTRL_Z: KeyEvent = KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL);

/// Whether raw mode and the alternate screen are on. The panic hook needs to know too.
static IS_BORROWED: AtomicBool = AtomicBool::new(false);

/// Raw mode and the alternate screen. Dropping it restores both and the cursor, as a panic does.
pub struct Terminal {
    /// The columns and rows at the last draw, and the lines that it left on the screen.
    size: (u16, u16),
    lines: Vec<String>,
    events: Receiver<io::Result<Event>>,
    /// The signal that asked us to end, or 0.
    signal: Arc<AtomicUsize>,
    must_suspend: Arc<AtomicBool>,
    /// Set when the process goes on after it was stopped, by us or from outside.
    was_stopped: Arc<AtomicBool>,
}

pub enum TerminalEvent {
    Key(KeyEvent),
    Redraw,
    Stop,
}

/// Why the terminal was given back.
pub enum ExitReason {
    Quit,
    Signal(i32),
    Closed,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let signal = Arc::default();
        for &number in TERM_SIGNALS.iter().chain(jobs::HANG_UP) {
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        let must_suspend = flag_for(jobs::SUSPEND)?;
        let was_stopped = flag_for(jobs::CONTINUE)?;
        // A panic's message must not be printed on the alternate screen, where it would vanish.
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            print_panic(panic);
        }));
        // crossterm listens for resizes from its first poll on, so that must precede the first draw.
        event::poll(Duration::ZERO)?;
        let (sender, events) = mpsc::sync_channel(0);
        let mut terminal =
            Self { size: (0, 0), lines: Vec::new(), events, signal, must_suspend, was_stopped };
        terminal.borrow()?;
        let mut reader = Events::default();
        thread::spawn(move || while sender.send(reader.read()).is_ok() {});
        Ok(terminal)
    }

    /// Shows the lines that `draw(columns, rows)` fills the window with, and waits for a reason to
    /// draw again.
    pub fn show_and_wait(
        &mut self,
        draw: impl FnOnce(usize, usize) -> Vec<String>,
    ) -> io::Result<TerminalEvent> {
        match self.show(draw).and_then(|()| self.wait()) {
            Err(_) if is_closed() => Ok(TerminalEvent::Stop),
            outcome => outcome,
        }
    }

    /// Sends only the lines that have changed, and in one write, so that nothing flickers.
    fn show(&mut self, draw: impl FnOnce(usize, usize) -> Vec<String>) -> io::Result<()> {
        let size = terminal::size()?;
        let mut bytes = Vec::new();
        if size != self.size {
            self.size = size;
            self.lines.clear();
            queue!(bytes, Clear(ClearType::All))?;
        }
        let lines = draw(size.0.into(), size.1.into());
        for (row, line) in (0..size.1).zip(&lines) {
            if self.lines.get(usize::from(row)) != Some(line) {
                queue!(bytes, cursor::MoveTo(0, row), Print(line))?;
            }
        }
        self.lines = lines;
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }

    /// Lets something else write on the last row, until the next draw repaints the whole window.
    pub fn lend_last_row(&mut self) -> io::Result<()> {
        self.lines.clear();
        execute!(io::stdout(), cursor::MoveTo(0, self.size.1.saturating_sub(1)))
    }

    fn wait(&mut self) -> io::Result<TerminalEvent> {
        while self.signal.load(Ordering::Relaxed) == 0 && !is_closed() {
            if self.must_suspend.swap(false, Ordering::Relaxed) {
                give_back();
                jobs::stop()?;
                continue;
            }
            let is_away =
                !IS_BORROWED.load(Ordering::Relaxed) || self.was_stopped.load(Ordering::Relaxed);
            if is_away && jobs::is_in_foreground() {
                self.borrow()?;
                return Ok(TerminalEvent::Redraw);
            } else if is_away {
                thread::sleep(TICK);
                continue;
            }
            match self.events.recv_timeout(TICK).ok().transpose()? {
                Some(Event::Key(key)) if key == CTRL_Z && cfg!(unix) => {
                    // Once another process of the job has stopped, the terminal is the shell's.
                    give_back();
                    jobs::suspend_job()?;
                }
                Some(Event::Key(key)) => return Ok(TerminalEvent::Key(key)),
                None if terminal::size()? == self.size => {}
                _ => {
                    // A window that was resized and is as large again may have lost lines.
                    self.lines.clear();
                    return Ok(TerminalEvent::Redraw);
                }
            }
        }
        Ok(TerminalEvent::Stop)
    }

    fn borrow(&mut self) -> io::Result<()> {
        self.was_stopped.store(false, Ordering::Relaxed);
        self.lines.clear();
        // After a stop from outside, the shell has changed modes that crossterm thinks are its own.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        IS_BORROWED.store(true, Ordering::Relaxed);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
    }

    pub fn close(self) -> ExitReason {
        match self.signal.load(Ordering::Relaxed) {
            _ if is_closed() => ExitReason::Closed,
            0 => ExitReason::Quit,
            number => ExitReason::Signal(number as i32),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

impl ExitReason {
    /// Ends the process, unless the player quit. It dies of a signal, so that whoever sent it sees
    /// the usual status. If the terminal has closed, it exits before anything tries to write there.
    pub fn exit_unless_quit(self) {
        match self {
            Self::Quit => {}
            Self::Signal(number) => _ = low_level::emulate_default_handler(number),
            Self::Closed => process::exit(0),
        }
    }
}

fn give_back() {
    if IS_BORROWED.swap(false, Ordering::Relaxed) {
        // In the background the modes are the shell's, and to set them would stop the process.
        if jobs::is_in_foreground() {
            _ = terminal::disable_raw_mode();
        }
        _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
}

/// A flag that any of `signals` sets.
fn flag_for(signals: &[i32]) -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for &number in signals {
        flag::register(number, Arc::clone(&flag))?;
    }
    Ok(flag)
}

/// A terminal that has hung up is no longer one. SIGHUP does not always come to say so.
fn is_closed() -> bool {
    !io::stdout().is_terminal()
}
