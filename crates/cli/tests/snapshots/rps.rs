use itertools::Itertools;

use crate::{in_formats, inputs, transcript};

#[test]
fn rps() {
    for verb in ["score", "standings", "table", "best"] {
        let top = if verb == "score" { "" } else { " --top 2" };
        let commands = [
            format!("{verb} -i rps/inputs/entrants.csv"),
            format!("{verb} -i rps/published/three.txt{top}"),
        ];
        let commands =
            commands.iter().map(String::as_str).skip(usize::from(verb == "best")).collect_vec();
        transcript("rps", verb, in_formats(&commands, &["text", "json", "csv"]));
    }
    let matches =
        ["match -i rps/published/two.txt", "match rrrrrrrrrr ssrrrrprrr --rounds 1000000000"];
    transcript("rps", "match", in_formats(&matches, &["text", "json", "csv"]));
    transcript("rps", "explain", in_formats(&["explain rpppsprrpr"], &["text", "json"]));
    transcript(
        "rps",
        "errors",
        [
            "score rrpsrpsrps rppxsprrpr",
            "score rrpsrpsrps rppp",
            "score rrpsrpsrps",
            "table --all",
            "match --all",
            "match Copycat Schemr -i rps/inputs/club.csv",
            "match Copycat 12 -i rps/inputs/club.csv",
            "match Copycat Schemer",
            "evolve --all --generations 100001",
        ],
    );
    let evolutions = [
        "evolve -i rps/inputs/entrants.csv --generations 2",
        "evolve -i rps/inputs/club.csv --generations 4 --top 2",
    ];
    transcript("rps", "evolve", in_formats(&evolutions, &["text", "json", "csv"]));
    let equilibria = ["equilibrium -i rps/inputs/entrants.csv"];
    transcript("rps", "equilibrium", in_formats(&equilibria, &["text", "json", "csv"]));
    let self_play = ["table -i rps/published/three.txt --self-play"];
    transcript("rps", "self-play", in_formats(&self_play, &["text", "json", "csv"]));
    inputs(
        "rps",
        &[
            ("class", "standings --keep last --skip-invalid"),
            ("club", "score"),
            ("entrants", "standings"),
        ],
    );
}
