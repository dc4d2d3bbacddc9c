//! `match`.

use std::{
    cmp::Ordering,
    io::{self, Write},
};

use rps_core::{Entrant, Match, Move, Rounds};
use serde::Serialize;

use crate::{
    display::{escape, shorten},
    output::{Output, Report, Tabular, Value},
};

/// A longer match is shown only to the end of its first lap.
const SHOWN_IN_FULL: u32 = 20;

const LONGEST_NAME: usize = 60;

const HEADER: [&str; 7] =
    ["round", "A plays", "A letter", "B plays", "B letter", "A points", "B points"];

/// A match as it is shown. Rounds and letters count from 1.
#[derive(Serialize)]
pub struct Replay {
    #[serde(skip)]
    players: [Entrant; 2],
    score: [u32; 2],
    rounds: Rounds,
    #[serde(rename = "loop")]
    lap: Option<ShownCycle>,
    turns: Vec<ShownTurn>,
}

#[derive(Clone, Copy, Serialize)]
struct ShownCycle {
    start: usize,
    length: usize,
}

#[derive(Serialize)]
struct ShownTurn {
    round: usize,
    moves: [Move; 2],
    letters: [usize; 2],
    score: [u32; 2],
}

impl Replay {
    pub fn new(players: [Entrant; 2], rounds: Rounds) -> Self {
        let played = Match::new(players[0].strategy(), players[1].strategy(), rounds);
        let lap = played
            .cycle()
            .map(|cycle| ShownCycle { start: cycle.lead_in() + 1, length: cycle.length() });
        let shown = match lap {
            Some(lap) if rounds.get() > SHOWN_IN_FULL => lap.end(),
            _ => rounds.get() as usize,
        };
        let turns = (1..=shown).zip(played.turns()).map(|(round, turn)| ShownTurn {
            round,
            moves: [turn.round().own, turn.round().other],
            letters: turn.letters().map(|letter| letter + 1),
            score: turn.score(),
        });
        Self { players, score: played.score(), rounds, lap, turns: turns.collect() }
    }

    fn rows(&self) -> impl Iterator<Item = Vec<Value<'_>>> + Clone {
        self.turns.iter().map(|turn| {
            let [a_move, b_move] = turn.moves.map(|shown| Value::text(shown.to_string()));
            let [a_letter, b_letter] = turn.letters.map(Value::count);
            let [a_points, b_points] = turn.score.map(|points| Value::Number(points.into()));
            vec![Value::count(turn.round), a_move, a_letter, b_move, b_letter, a_points, b_points]
        })
    }
}

impl ShownCycle {
    fn end(self) -> usize {
        self.start + self.length - 1
    }
}

impl Report for Replay {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        for (side, player) in ["A", "B"].iter().zip(&self.players) {
            write!(out, "{side} is {}", player.strategy())?;
            if let Some(name) = player.name() {
                write!(out, " ({})", escape(&shorten(name, LONGEST_NAME)))?;
            }
            writeln!(out)?;
        }
        writeln!(out)?;
        out.grid(&HEADER, self.rows())?;
        writeln!(out)?;
        match self.lap {
            Some(ShownCycle { start, length: 1 }) => {
                write!(out, "Round {start} repeats to the end. ")?;
            }
            Some(lap) => write!(out, "Rounds {} to {} repeat to the end. ", lap.start, lap.end())?,
            None => {}
        }
        let [a, b] = self.score;
        match a.cmp(&b) {
            Ordering::Greater => writeln!(out, "A wins, {a}-{b}."),
            Ordering::Less => writeln!(out, "B wins, {a}-{b}."),
            Ordering::Equal => writeln!(out, "A draw, {a}-{b}."),
        }
    }
}

impl Tabular for Replay {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        out.csv(&HEADER, self.rows())
    }
}
