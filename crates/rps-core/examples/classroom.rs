//! A class hands in strategies: who wins today, and whose strategy takes over in the long run?
//!
//! Run it with `cargo run -p rps-core --example classroom`.

use rps_core::{Championship, Entrant, Evolution, Keep, Rounds};

const HANDED_IN: [(&str, &str); 5] = [
    ("Copycat", "rrpsrpsrps"),
    ("Schemer", "rrrrrrrrrr"),
    ("Snip", "ssssssssss"),
    ("Cycler", "rpppsssrrr"),
    ("Schemer", "rpppsprrpr"),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut field = Vec::new();
    for (name, strategy) in HANDED_IN {
        field.push(Entrant::named(name, strategy.parse()?));
    }
    Keep::Last.apply(&mut field);
    let name = |index: usize| field[index].name().unwrap_or_default();

    for line in Championship::new(&field, Rounds::default())?.standings() {
        println!("{}. {:8} {} points", line.rank(), name(line.index()), line.record().points());
    }

    let evolution = Evolution::new(&field, Rounds::default())?;
    for generation in evolution.generations().step_by(10).take(6) {
        print!("generation {:2}:", generation.number());
        for (index, share) in generation.shares().enumerate() {
            print!("  {} {:5.1}%", name(index), 100.0 * share);
        }
        println!();
    }
    Ok(())
}
