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
    let findings = [
        "mix -i deck/inputs/words.csv --max-run response=5 --check",
        "mix -i deck/inputs/playlist.csv --gap composer=3 --blocks composer --check",
        "mix -i deck/inputs/words.csv --max-run response=2 --count",
    ];
    transcript("deck", "mix-findings", in_formats(&findings, &["text", "json", "csv"]));
    let designs = [
        "mix -i deck/inputs/patients.csv --assign arm=a,a,a,b,b,c --within site sex -n 2 --seed 1",
        "mix -i deck/inputs/attraction.csv --rotate item=noun,verb --sample 4 -n 2 --seed 1",
        "mix -i deck/inputs/attraction.csv --rotate item=noun,verb --assign v=2 --within block --seed 1",
        "mix -i deck/inputs/words.csv --sample response=2 --spread -n 3 --seed 1",
    ];
    transcript("deck", "mix-designs", designs);
    let advice = [
        "--apart response --seed 1",
        "--gap response:plant=2",
        "--gap response=2 --count",
        "--gap response:tree=2",
        "--gap reply:plant=2",
    ];
    transcript(
        "deck",
        "mix-advice",
        advice.map(|flags| format!("mix -i deck/inputs/words.csv {flags}")),
    );
    transcript(
        "deck",
        "errors",
        ["check AS 11H", "shuffle AS --packs 2", "mix -i deck/inputs/playlist.csv --apart artist"],
    );
    inputs(
        "deck",
        &[
            ("attraction", "mix --rotate item=noun,verb --within block --seed 1"),
            ("bank", "mix --sample Topic=1 --seed 1"),
            ("exam", "mix --sample topic=2 --together passage -n 2 --seed 1"),
            ("hand", "shuffle --seed 1"),
            ("party", "mix --gap artist=1 --split 'artist=;' --seed 1"),
            ("patients", "mix --assign arm=3 --within site sex --seed 1"),
            ("playlist", "mix --apart composer --seed 1 --format json"),
            ("priming", "mix --lists group --blocks block --number -n 2 --seed 1"),
            ("quiz", "mix --seed 1"),
            ("reading", "mix --rotate item=condition --blocks block --block-order random --seed 1"),
            ("words", "mix --max-run response=2 -n 2 --seed 1"),
        ],
    );
}
