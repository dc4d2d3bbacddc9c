//! Which key asks for what.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use dungeon_core::{Move, Side};

/// What the player asks for with a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayerCommand {
    Move(Move),
    Sidestep(Side),
    Undo,
    Hint,
    ToggleRules,
    ToggleView,
    ToggleMap,
    NextLevel,
    Confirm,
    /// Closes what is open, or else quits.
    Escape,
    Quit,
}

impl PlayerCommand {
    pub fn from_key(event: KeyEvent) -> Option<Self> {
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
            KeyCode::Left if held(KeyModifiers::SHIFT) => Self::Sidestep(Side::Left),
            KeyCode::Right if held(KeyModifiers::SHIFT) => Self::Sidestep(Side::Right),
            KeyCode::Char(',') => Self::Sidestep(Side::Left),
            KeyCode::Char('.') => Self::Sidestep(Side::Right),
            KeyCode::Up | KeyCode::Char('w' | 'k') => Self::Move(Move::Forward),
            KeyCode::Down | KeyCode::Char('s' | 'j') => Self::Move(Move::Back),
            KeyCode::Left | KeyCode::Char('a' | 'h') => Self::Move(Move::Left),
            KeyCode::Right | KeyCode::Char('d' | 'l') => Self::Move(Move::Right),
            KeyCode::Char('?' | ' ') => Self::Hint,
            KeyCode::Char('u') | KeyCode::Backspace => Self::Undo,
            KeyCode::Char('i') => Self::ToggleRules,
            KeyCode::Char('v') => Self::ToggleView,
            KeyCode::Char('m') => Self::ToggleMap,
            KeyCode::Char('n') => Self::NextLevel,
            KeyCode::Enter => Self::Confirm,
            KeyCode::Esc => Self::Escape,
            KeyCode::Char('q') => Self::Quit,
            _ => return None,
        })
    }
}

#[test]
fn a_release_is_not_a_press() {
    let kinds = [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release];
    let keys = kinds.map(|kind| {
        PlayerCommand::from_key(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind))
    });
    assert_eq!(
        keys,
        [Some(PlayerCommand::Move(Move::Forward)), Some(PlayerCommand::Move(Move::Forward)), None]
    );
}
