//! `match`.

use std::{cmp::Ordering, io::Write};

use anyhow::Result;
use itertools::Itertools;
use rps_core::{Cycle, Entrant, Match, Turn};
use serde_json::json;

use super::Contest;
use crate::output::{Output, TableFormat, Value, escape, shorten};

/// A longer match is shown only to the end of its first lap.
const SHOWN_IN_FULL: usize = 20;

pub fn print(players: &[Entrant; 2], contest: &Contest, out: &mut Output) -> Result<()> {
    let game = Match::new(players[0].strategy(), players[1].strategy(), contest.rounds);
    let (cycle, rounds) = (game.cycle(), contest.rounds.get() as usize);
    let shown = cycle
        .filter(|_| rounds > SHOWN_IN_FULL)
        .map_or(rounds, |cycle| cycle.lead_in() + cycle.length());
    let turns = game.turns().take(shown).zip(1..).collect_vec();
    let moves = |turn: &Turn| [turn.round().own, turn.round().other].map(|shown| shown.to_string());
    let letters = |turn: &Turn| turn.letters().map(|letter| letter + 1);

    let format = contest.output.format;
    if format == TableFormat::Json {
        let turn = |(turn, round): &(Turn, usize)| {
            json!({
                "round": round,
                "moves": moves(turn),
                "letters": letters(turn),
                "score": turn.score(),
            })
        };
        let cycle =
            cycle.map(|cycle| json!({ "start": cycle.lead_in() + 1, "length": cycle.length() }));
        let turns = turns.iter().map(turn).collect_vec();
        return Ok(out.json(
            &json!({ "score": game.score(), "rounds": rounds, "loop": cycle, "turns": turns }),
        )?);
    }
    let rows = turns.iter().map(|(turn, round)| {
        let ([a, b], [a_letter, b_letter]) =
            (moves(turn).map(Value::text), letters(turn).map(Value::count));
        let [a_points, b_points] = turn.score().map(|points| Value::Number(points.into()));
        vec![Value::count(*round), a, a_letter, b, b_letter, a_points, b_points]
    });
    let header = ["round", "A plays", "A letter", "B plays", "B letter", "A points", "B points"];
    if format == TableFormat::Csv {
        return Ok(out.table(&contest.output, &header, rows)?);
    }
    for (side, player) in ["A", "B"].iter().zip(players) {
        let name = player.name().map(|name| format!(" ({})", escape(&shorten(name, 60))));
        writeln!(out, "{side} is {}{}", player.strategy(), name.unwrap_or_default())?;
    }
    writeln!(out)?;
    out.table(&contest.output, &header, rows)?;
    Ok(writeln!(out, "\n{}{}", cycle.map(looping).unwrap_or_default(), result(game.score()))?)
}

fn looping(cycle: Cycle) -> String {
    let (lead_in, length) = (cycle.lead_in(), cycle.length());
    match length {
        1 => format!("Round {} repeats to the end. ", lead_in + 1),
        _ => format!("Rounds {} to {} repeat to the end. ", lead_in + 1, lead_in + length),
    }
}

fn result([a, b]: [u32; 2]) -> String {
    match a.cmp(&b) {
        Ordering::Greater => format!("A wins, {a}-{b}."),
        Ordering::Less => format!("B wins, {a}-{b}."),
        Ordering::Equal => format!("A draw, {a}-{b}."),
    }
}
