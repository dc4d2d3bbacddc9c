//! Job control: being suspended and continued. Only Unix has it.

pub use self::system::*;

#[cfg(unix)]
mod system {
    use std::io;

    use rustix::{process, termios};
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGSTOP, SIGTSTP},
        low_level,
    };

    pub const HANG_UP: &[i32] = &[SIGHUP];
    pub const SUSPEND: &[i32] = &[SIGTSTP];
    pub const CONTINUE: &[i32] = &[SIGCONT];

    /// Does what Ctrl-Z does outside raw mode: asks every process of the job to stop.
    pub fn suspend_job() -> io::Result<()> {
        Ok(process::kill_current_process_group(process::Signal::TSTP)?)
    }

    /// Does what SIGTSTP does without a handler: stops this process, if a shell can continue it.
    /// Such a shell gives each job a process group other than that of the session's leader.
    pub fn stop() -> io::Result<()> {
        if process::getsid(None)? == process::getpgrp() {
            Ok(())
        } else {
            low_level::raise(SIGSTOP)
        }
    }

    pub fn is_in_foreground() -> bool {
        termios::tcgetpgrp(io::stdout()).ok().is_none_or(|group| group == process::getpgrp())
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;

    pub const HANG_UP: &[i32] = &[];
    pub const SUSPEND: &[i32] = &[];
    pub const CONTINUE: &[i32] = &[];

    pub fn suspend_job() -> io::Result<()> {
        Ok(())
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }

    pub fn is_in_foreground() -> bool {
        true
    }
}
