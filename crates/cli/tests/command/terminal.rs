//! The game gives the terminal back, however it is stopped.

#[path = "../../src/dungeon/play/events.rs"]
mod events;
#[path = "../../src/dungeon/play/terminal.rs"]
#[allow(dead_code, reason = "only its guard is tested here")]
mod guard;
#[path = "../../src/dungeon/play/jobs.rs"]
mod jobs;

use std::{fs, thread, time::Duration};

use crate::support::{pty::Pty, stdout};
use tempfile::TempDir;

const PLAY: &str = "parlor dungeon play -i dungeon/published/map.json";

/// After a line that stops the game: says whether the modes are as they were, and awaits Enter.
const PAUSE: &str = r#"[ "$modes" = "$(stty -g)" ] && echo "[stopped, modes kept]"; read _"#;

/// A game that can be sent signals.
struct Watched {
    pty: Pty,
    folder: TempDir,
}

impl Watched {
    /// Runs `script`, with the game in place of `GAME` and a folder of its own in `$dir`.
    fn run(script: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let game =
            format!("sh -c 'echo $$ > $dir/pid; exec {PLAY} --save $dir/game 2> $dir/errors'");
        let script = script.replace("GAME", &game);
        let mut pty = Pty::run(&format!("export dir='{}'\n{script}", folder.path().display()));
        pty.game();
        pty.press("w").wait_for("1 step");
        Self { pty, folder }
    }

    fn send(&self, signal: &str) {
        stdout(&format!("kill -{signal} $(cat '{}/pid')", self.folder.path().display()));
    }
}

/// Checks that the one step was saved, and that nothing was said on standard error.
#[track_caller]
fn ended_cleanly(folder: &TempDir) {
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("game").contains(r#""moves": "f""#));
    assert_eq!(read("errors"), "");
}

fn play() -> Pty {
    let mut pty = Pty::run(PLAY);
    pty.game();
    pty
}

#[test]
fn the_terminal_is_restored_after_each_key_that_quits() {
    for key in ["q", "\x1b", "\x03", "\x04"] {
        assert!(play().press(key).ends_with(0).contains("Stopped after 0 steps"), "{key:?}");
    }
}

#[test]
fn a_signal_saves_the_game_restores_the_terminal_and_is_fatal() {
    for (signal, status) in [("TERM", 143), ("INT", 130), ("HUP", 129)] {
        let mut game = Watched::run("GAME");
        game.send(signal);
        assert!(game.pty.ends_with(status).contains("parlor dungeon play --save"));
        ended_cleanly(&game.folder);
    }
}

#[test]
fn an_unknown_key_delays_neither_a_resize_nor_a_signal() {
    let mut game = Watched::run("GAME");
    game.pty.press("\x1b[E").resize(20, 5).wait_for("Enlarge");
    game.send("TERM");
    game.pty.ends_with(143);
    ended_cleanly(&game.folder);
}

#[test]
fn a_closed_terminal_ends_the_game_quietly_with_or_without_sighup() {
    // A shell that ignores SIGHUP passes none on.
    for script in ["exec GAME", "trap '' HUP; exec GAME", "trap '' HUP; GAME; exit $?"] {
        let Watched { pty, folder } = Watched::run(script);
        assert_eq!(pty.close(), 0, "{script}");
        ended_cleanly(&folder);
    }
}

#[test]
fn ctrl_z_suspends_with_the_terminal_restored_and_fg_redraws() {
    let mut game = Watched::run(&format!("set -m; GAME; {PAUSE}; fg"));
    game.pty.press("?").wait_for("Hint");
    let stopped = game.pty.press("\x1a").wait_for("[stopped, modes kept]");
    assert!(!stopped.alternate_screen() && !stopped.hide_cursor());
    let screen = game.pty.press("\r").game();
    assert!(screen.contains("Map") && screen.contains("1 step.") && screen.contains("Hint"));
    game.pty.press("q").ends_with(0);
    ended_cleanly(&game.folder);
}

#[test]
fn sigtstp_suspends_as_ctrl_z_does() {
    let mut game = Watched::run(&format!("set -m; GAME; {PAUSE}; fg"));
    game.send("TSTP");
    let stopped = game.pty.wait_for("[stopped, modes kept]");
    assert!(!stopped.alternate_screen() && !stopped.hide_cursor());
    assert!(game.pty.press("\r").game().contains("1 step."));
    game.pty.press("q").ends_with(0);
    ended_cleanly(&game.folder);
}

#[test]
fn without_a_shell_to_continue_it_the_game_does_not_stop() {
    let mut pty = play();
    pty.press("\x1a").press("w").wait_for("1 step.");
    pty.press("q").ends_with(0);
}

#[test]
fn a_key_that_arrives_in_two_parts_is_still_that_key() {
    let mut pty = play();
    for rest in ["[A", "OA", "[1;2D", "[15~", "[C"] {
        pty.press("\x1b");
        thread::sleep(Duration::from_millis(20));
        pty.press(rest);
    }
    assert!(pty.press("q").ends_with(0).contains("--moves fflfrr\n"));
}

#[test]
fn a_suspended_game_that_is_killed_is_saved() {
    let mut game = Watched::run(&format!("set -m; GAME; {PAUSE}"));
    game.pty.press("\x1a").wait_for("[stopped, modes kept]");
    game.send("TERM");
    game.send("CONT");
    assert!(!game.pty.wait_for("To go on from here").alternate_screen());
    ended_cleanly(&game.folder);
}

#[test]
fn a_dumb_terminal_is_refused() {
    let screen = Pty::run(&format!("TERM=dumb {PLAY}")).ends_with(2);
    assert!(screen.contains("TERM is dumb") && screen.contains("parlor dungeon walk"));
}

/// No input makes the game panic, so this test starts itself again to panic under the same guard.
#[test]
fn the_terminal_is_restored_after_a_panic() {
    if std::env::var_os("PANIC_IN_TERMINAL").is_some() {
        let mut terminal = guard::Terminal::open().unwrap();
        terminal.show_and_wait(|_, _| vec!["q quit".to_owned()]).unwrap();
        panic!("on purpose");
    }
    let this = std::env::current_exe().unwrap();
    let mut pty = Pty::run(&format!(
        "PANIC_IN_TERMINAL=1 RUST_BACKTRACE=0 '{}' --nocapture after_a_panic",
        this.display()
    ));
    pty.game();
    assert!(pty.press("x").ends_with(101).contains("on purpose"));
}
