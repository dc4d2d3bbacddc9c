//! The terminal's events, with keys that arrived in two parts put together again.
//!
//! An arrow key is Esc and a few characters, such as `[A`. Over a slow line the Esc can arrive
//! alone, and crossterm then reports it as a key, and the rest as typed letters.

use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// How long an Esc waits for the rest of a key.
const ESCAPE_DELAY: Duration = Duration::from_millis(200);

/// Waits for the next event.
pub fn read() -> io::Result<Event> {
    let event = event::read()?;
    let is_escape = matches!(event, Event::Key(key) if key.code == KeyCode::Esc);
    if !is_escape || !matches!(next_character()?, Some('[' | 'O')) {
        return Ok(event);
    }
    // Digits and semicolons are parameters, and the first other character ends the sequence.
    let mut parameters = String::new();
    let code = loop {
        match next_character()? {
            Some(parameter @ ('0'..='9' | ';')) => parameters.push(parameter),
            Some('A') => break KeyCode::Up,
            Some('B') => break KeyCode::Down,
            Some('C') => break KeyCode::Right,
            Some('D') => break KeyCode::Left,
            _ => break KeyCode::Null,
        }
    };
    let modifiers = if parameters == "1;2" { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
    Ok(Event::Key(KeyEvent::new(code, modifiers)))
}

fn next_character() -> io::Result<Option<char>> {
    Ok(match event::poll(ESCAPE_DELAY)?.then(event::read).transpose()? {
        Some(Event::Key(key)) => key.code.as_char(),
        _ => None,
    })
}
