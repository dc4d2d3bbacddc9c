//! `play`.

mod action;
mod events;
mod explored;
mod flags;
mod jobs;
mod keys;
mod level;
mod mode;
mod resume;
mod run;
mod save_file;
mod saved;
mod screen;
mod session;
mod terminal;

use std::{env, io::Write, path::Path};

use anyhow::{Result, anyhow};

pub use self::flags::PlayFlags;
use self::{
    keys::PlayerCommand,
    save_file::SaveFile,
    screen::Screen,
    session::{Remark, Session},
    terminal::{Terminal, TerminalEvent},
};
use crate::{
    diagnostic::{self, Diagnostic},
    output::{Output, file},
};

pub fn run(flags: &PlayFlags, out: &mut Output) -> Result<()> {
    if !out.is_terminal {
        return Err(needs("a terminal").into());
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(needs("a terminal that can move the cursor, and TERM is dumb").into());
    }
    flags.map_flags.file.mention_unread_pipe();
    let resumed = saved_session(flags)?;
    let is_resumed = resumed.is_some();
    let mut session = match resumed {
        Some(session) => session,
        None => Session::new(flags.new_level()?, flags.no_map),
    };
    session.no_map |= flags.no_map;
    let claim = |path| SaveFile::claim(path, &session, is_resumed);
    let mut save_file = flags.save.as_deref().map(claim).transpose()?;

    let mut terminal = Terminal::open().map_err(|_| needs("a terminal"))?;
    let played = play(&mut session, &mut terminal, Screen::new(out.colour), save_file.as_mut());
    let exit_reason = terminal.close();

    // Nothing may come between the game and its saving, as there may be no terminal to write to.
    let saved = save_file.as_mut().map(|file| file.save(&session)).transpose();
    let place = saved.as_ref().ok().copied().flatten();
    let level_flags = (!is_resumed && !session.has_moved_on).then_some(flags);
    let exit_message = exit_message(&session, place, level_flags);
    let said = writeln!(out, "{exit_message}").and_then(|()| out.flush());
    saved?;
    exit_reason.exit_unless_quit();
    played.and(Ok(said?))
}

/// Plays until the player quits, or the terminal says to stop.
fn play(
    session: &mut Session,
    terminal: &mut Terminal,
    mut screen: Screen,
    mut save_file: Option<&mut SaveFile>,
) -> Result<()> {
    loop {
        let event = terminal.show_and_wait(|width, height| screen.draw(session, width, height));
        let command = match event.map_err(|error| anyhow!("the terminal failed: {error}"))? {
            TerminalEvent::Key(key) => PlayerCommand::from_key(key),
            TerminalEvent::Redraw => None,
            TerminalEvent::Stop => Some(PlayerCommand::Quit),
        };
        if command == Some(PlayerCommand::NextLevel) {
            // A level that is slow to make shows its progress there. If the terminal has failed,
            // the next draw says so.
            _ = terminal.lend_last_row();
        }
        let was_won = session.level.game.is_won();
        if let Some(command) = command
            && session.handle(command)?.is_break()
        {
            return Ok(());
        }
        // A failure ends no game. The save at its end tries again, and says what is wrong.
        let has_just_won = session.level.game.is_won() && !was_won;
        if has_just_won && save_file.as_mut().is_some_and(|file| file.save(session).is_err()) {
            session.remark = Remark::NotSaved;
        }
    }
}

fn saved_session(flags: &PlayFlags) -> Result<Option<Session>> {
    let Some(path) = &flags.save else { return Ok(None) };
    file::ensure_not_input(path, flags.map_flags.path())?;
    let Some(session) = SaveFile::resume(path)? else { return Ok(None) };
    if flags.describe_a_level() || flags.hunt && session.level.game.hunt().is_none() {
        let name = path.display();
        diagnostic::note(format!("resumed {name}, so the flags for a new game were not used"));
    }
    Ok(Some(session))
}

/// How the game stands, and how to go on with it. The `flags` are those that made its level.
fn exit_message(session: &Session, saved: Option<&Path>, flags: Option<&PlayFlags>) -> String {
    let level = &session.level;
    let summary = level.summary();
    let how_to_resume = match saved {
        _ if level.game.is_won() && level.is_last() => resume::after_run(saved.is_some()),
        Some(path) => resume::from_file(path),
        // Only a run has something to lose after a win.
        None if level.game.is_won() && level.game.hunt().is_none() => return summary,
        None => resume::from_flags(flags, session),
    };
    // A hunt's summary takes a line of its own.
    let gap = if level.game.hunt().is_some() { '\n' } else { ' ' };
    let table = level.run_table().map(|table| format!("\n\n{table}")).unwrap_or_default();
    format!("{summary}{gap}{how_to_resume}{table}")
}

fn needs(what: &str) -> Diagnostic {
    Diagnostic::new(format!("the game needs {what}"))
        .help("`parlor dungeon walk MOVES` shows the same views without one")
}
