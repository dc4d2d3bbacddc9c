use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use dungeon_core::Move;

/// The keys as the screen lists them, each with what it does. A narrow screen keeps the last.
pub const LEGEND: &[(&str, &str)] = &[
    (", .", "sidestep"),
    ("v", "view"),
    ("m", "map"),
    ("↑↓ ws kj", "move"),
    ("←→ ad hl", "turn"),
    ("?", "hint"),
    ("q", "quit"),
];
pub const AFTER_A_WIN: &[(&str, &str)] = &[("n", "a larger maze"), ("q", "quit")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Move(Move),
    /// With the turn that it begins with.
    Sidestep(Move),
    Hint,
    View,
    Map,
    Next,
    Confirm,
    Quit,
}

impl Key {
    pub fn of(event: KeyEvent) -> Option<Self> {
        // Some terminals report releases too, and a release is not a second press.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let held = |modifier| event.modifiers.contains(modifier);
        let code = event
            .code
            .as_char()
            .map_or(event.code, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
        Some(match code {
            KeyCode::Char('c' | 'd') if held(KeyModifiers::CONTROL) => Self::Quit,
            _ if held(KeyModifiers::CONTROL) => return None,
            KeyCode::Left if held(KeyModifiers::SHIFT) => Self::Sidestep(Move::Left),
            KeyCode::Right if held(KeyModifiers::SHIFT) => Self::Sidestep(Move::Right),
            KeyCode::Char(',') => Self::Sidestep(Move::Left),
            KeyCode::Char('.') => Self::Sidestep(Move::Right),
            KeyCode::Up | KeyCode::Char('w' | 'k') => Self::Move(Move::Forward),
            KeyCode::Down | KeyCode::Char('s' | 'j') => Self::Move(Move::Back),
            KeyCode::Left | KeyCode::Char('a' | 'h') => Self::Move(Move::Left),
            KeyCode::Right | KeyCode::Char('d' | 'l') => Self::Move(Move::Right),
            KeyCode::Char('?' | ' ') => Self::Hint,
            KeyCode::Char('v') => Self::View,
            KeyCode::Char('m') => Self::Map,
            KeyCode::Char('n') => Self::Next,
            KeyCode::Enter => Self::Confirm,
            KeyCode::Esc | KeyCode::Char('q') => Self::Quit,
            _ => return None,
        })
    }
}

#[test]
fn a_release_is_not_a_press() {
    let kinds = [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release];
    let keys =
        kinds.map(|kind| Key::of(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind)));
    assert_eq!(keys, [Some(Key::Move(Move::Forward)), Some(Key::Move(Move::Forward)), None]);
}
