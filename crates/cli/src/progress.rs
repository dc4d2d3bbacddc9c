//! Signs of life on a terminal. They appear only once work has taken a while.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(100);

/// Does `work` under a spinner.
pub fn during<T>(label: &'static str, work: impl FnOnce() -> T) -> T {
    show(label, None, |_| work())
}

/// Does `work` under a spinner, whose message it keeps up to date.
pub fn telling<T>(label: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    show(label, None, work)
}

/// Does `work`, which counts to `total` on the bar.
pub fn counting<T>(label: &'static str, total: u64, work: impl FnOnce(&ProgressBar) -> T) -> T {
    show(label, Some(total), work)
}

/// Does `work`, which writes `total` results and counts them on the bar.
///
/// Results on a screen are their own progress, and a pipe may lead to a pager that owns the
/// screen, so the bar is only for output that goes to a file.
pub fn writing<T>(total: Option<u64>, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let to_file = std::fs::metadata("/dev/stdout").is_ok_and(|metadata| metadata.is_file());
    if to_file { show("writing", total, work) } else { work(&ProgressBar::hidden()) }
}

fn show<T>(label: &'static str, total: Option<u64>, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar =
        &ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_message(label);
    if !io::stderr().is_terminal() {
        return work(bar);
    }
    let template =
        if total.is_some() { "{msg} {wide_bar} {pos}/{len}" } else { "{spinner} {msg} {elapsed}" };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    thread::scope(|scope| {
        let (_hangs_up_when_done, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let still_working = |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if still_working(PATIENCE) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while still_working(TICK) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        work(bar)
    })
}
