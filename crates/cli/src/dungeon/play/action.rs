//! The record of a game, as `--moves` and a saved game spell it.

use dungeon_core::Move;

use crate::input::Fault;

/// Something that the player did. Only a hunt records more than moves: its score counts hints and
/// undos, and its automap keeps what was seen on a way that was undone.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Move(Move),
    Undo,
    Hint,
}

impl Action {
    pub const fn letter(self) -> char {
        match self {
            Self::Move(action) => action.letter(),
            Self::Undo => 'u',
            Self::Hint => '?',
        }
    }
}

/// The actions that `text` spells. As in [`dungeon_core::Moves`], case, white space and commas do
/// not matter.
pub fn parse(text: &str, is_hunt: bool) -> Result<Vec<Action>, Fault> {
    let action = |(at, letter): (usize, char)| match letter {
        'u' | 'U' if is_hunt => Ok(Action::Undo),
        '?' if is_hunt => Ok(Action::Hint),
        _ => match Move::try_from(letter) {
            Ok(action) => Ok(Action::Move(action)),
            Err(error) => Err(Fault::new(&(at..at + letter.len_utf8()), error)),
        },
    };
    let is_letter = |&(_, letter): &(usize, char)| !letter.is_whitespace() && letter != ',';
    text.char_indices().filter(is_letter).map(action).collect()
}
