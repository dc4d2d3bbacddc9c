use crate::{in_formats, inputs, transcript};

#[test]
fn deck() {
    let both = |commands| in_formats(commands, &["text", "json"]);
    transcript(
        "deck",
        "shuffle",
        both(&["shuffle --deck euchre --jokers 1 -n 2 --seed 1", "shuffle AS 2S"]),
    );
    transcript(
        "deck",
        "check",
        both(&["check --deck euchre AS KS KH J 9D 9D", "check --partial --rules suit AS AH"]),
    );
    transcript("deck", "new-deck", ["check -i deck/published/new.json"]);
    transcript(
        "deck",
        "count",
        both(&["count AS 2S 3S J J", "count --deck euchre --seed 1", "count KS AH"]),
    );
    transcript("deck", "mix", both(&["mix -i deck/inputs/playlist.csv --apart composer --seed 1"]));
    transcript(
        "deck",
        "errors",
        ["check AS 11H", "shuffle AS --packs 2", "mix -i deck/inputs/playlist.csv --apart artist"],
    );
    inputs(
        "deck",
        &[
            ("hand", "shuffle --seed 1"),
            ("playlist", "mix --apart composer --seed 1 --format json"),
        ],
    );
}
