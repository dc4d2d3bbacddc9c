//! Single moves, as a form that asks ten questions has them.

use std::str::FromStr;

use deck_core::fold;
use itertools::{Itertools, izip};
use rps_core::Move;

use crate::input::{Fault, Row};

/// How many moves a strategy has.
pub const LETTERS: usize = 10;

/// No word for a move has more bytes, with all the symbols around it.
const LONGEST: usize = 200;

/// The words for the three moves.
#[derive(Clone)]
pub enum MoveWords {
    /// In full, or by their first letters.
    English,
    /// As the user typed them, and as they are compared.
    Given { typed: [String; 3], keys: [String; 3] },
}

impl FromStr for MoveWords {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected three different words, as in Stein,Papier,Schere";
        let words = text.split(',').map(|word| word.trim().to_owned());
        let typed: [String; 3] = words.collect_array().ok_or(EXPECTED)?;
        let keys = typed.each_ref().map(|word| fold(without_symbols(word)));
        let is_valid =
            keys.iter().array_combinations().all(|[a, b]| a != b) && !keys.contains(&String::new());
        if is_valid { Ok(Self::Given { typed, keys }) } else { Err(EXPECTED) }
    }
}

impl MoveWords {
    pub fn read(&self, answer: &str) -> Option<Move> {
        let word = without_symbols(Some(answer).filter(|answer| answer.len() <= LONGEST)?);
        match self {
            Self::English => word.parse().ok(),
            Self::Given { keys, .. } => {
                let word = fold(word);
                izip!(Move::ALL, keys).find_map(|(shown, key)| (*key == word).then_some(shown))
            }
        }
    }

    pub fn is_move(&self, answer: &str) -> bool {
        self.read(answer).is_some()
    }

    /// The fault of an answer in `column` that is none of these words.
    pub fn fault(&self, row: &Row<'_>, column: usize) -> Fault {
        let place = row.place(column);
        match self {
            _ if row.value(column).is_empty() => Fault::new(&place, "the move is missing"),
            Self::English => {
                Fault::new(&place, "expected rock, paper or scissors, or its first letter")
                    .help("--moves takes other words for them, as in --moves Stein,Papier,Schere")
            }
            Self::Given { typed: [rock, paper, scissors], .. } => {
                Fault::new(&place, format!("expected {rock}, {paper} or {scissors}, as in --moves"))
            }
        }
    }

    /// If `row` has ten answers in three words, a column whose word is none of these.
    pub fn unknown_in(&self, row: &Row<'_>) -> Option<usize> {
        if row.cells.len() < LETTERS {
            return None;
        }
        let counted = row.values().sorted().dedup_with_count().sorted().rev();
        let commonest = counted.take(Move::ALL.len()).collect_vec();
        let answers: usize = commonest.iter().map(|&(count, _)| count).sum();
        let &(_, unknown) =
            commonest.iter().find(|&&(count, it)| count > 1 && !self.is_move(it))?;
        let is_one_strategy = answers / LETTERS == 1;
        row.extent().find(|&column| is_one_strategy && row.value(column) == unknown)
    }
}

/// `Rock` for `🪨 Rock`. An answer that is only symbols stays, less the mark that makes it an emoji.
fn without_symbols(answer: &str) -> &str {
    match answer.trim_matches(|c: char| !c.is_alphanumeric()) {
        "" => answer.trim_end_matches('\u{fe0f}'),
        word => word,
    }
}
