//! The terminal's events, with keys that arrived in two parts put together again.
//!
//! An arrow key is Esc and a few characters, such as `[A`. Over a slow line the Esc can arrive
//! alone, and crossterm then reports it as a key, and the rest as typed letters.

use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// How long an Esc waits for the rest of a key.
const ESCAPE_DELAY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Events {
    /// What came soon after an Esc, and was no part of the same key.
    held: Option<Event>,
}

impl Events {
    /// Waits for the next event.
    pub fn read(&mut self) -> io::Result<Event> {
        let event = self.held.take().map_or_else(event::read, Ok)?;
        if !matches!(event, Event::Key(key) if key.code == KeyCode::Esc) {
            return Ok(event);
        }
        let next = next_event()?;
        if matches!(character(next.as_ref()), Some('[' | 'O')) {
            return rest_of_key();
        }
        self.held = next;
        Ok(event)
    }
}

fn rest_of_key() -> io::Result<Event> {
    // Digits and semicolons are parameters, and the first other character ends the sequence.
    let mut parameters = String::new();
    let code = loop {
        match character(next_event()?.as_ref()) {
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

fn next_event() -> io::Result<Option<Event>> {
    event::poll(ESCAPE_DELAY)?.then(event::read).transpose()
}

fn character(event: Option<&Event>) -> Option<char> {
    event?.as_key_event()?.code.as_char()
}
