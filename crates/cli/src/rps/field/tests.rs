use deck_core::fold;
use itertools::Itertools;
use proptest::prelude::*;
use rps_core::Entrant;

use super::FieldFlags;
use crate::input::tests::{self as input, mutations, points_into, seeded};

/// In these, `<` and `>` stand for two strategies.
const UNNAMED: &[&str] = &[
    "< >",
    "\n<,\u{a0}>,\r\n\r\n",
    "“<”; ‘>’",
    "Strategy,,\r<,,\r,,\r>,,",
    "Winter cup, 2026\n\n1. <\n2) >",
    "Championship\n\n<\n>",
    "Entrants:\n<\n>",
    "# row_text\n<\n>",
    "Winter cup\n[\n '<', # a note\n '>'\n]",
    "array(['<', '>'], dtype='U10')",
    "• <\n• >",
    "[\"<\", '>',]",
    "field = (<, >)",
    "['<' '>']",
    "{\"strategy\": \"<\", \"name\": null}\n{\"Strategy\": \">\"}",
    "name,strategy\n,<\n,>",
    "•\t<\n•\t>",
    "[{'': '<'}, {'': '>'}]",
    "Mrs Roe\n['<', '>']",
    "Time,Taktik,Kommentar\n9:00,<,\n9:01,>,hello",
    "Timestamp,Taktik\n1.2.26,<\n2.2.26,>",
    "strategy,old\n<,ssssssssss\n>,ssssssssss",
];

const NAMED: &[&str] = &[
    "Ann Lee,<\nBob,>",
    "<\t Ann Lee \t\t\n>\tBob",
    "'Ann Lee' , '<',\n“Bob”,“>”,",
    "Winter cup\n\nAnn Lee;<\nBob;>",
    "Cup, 2026\nStrategy;Fee;Name\n<;1,5;Ann Lee\n>;2;Bob",
    "Zeitstempel,Wer bist du?,Deine Buchstaben\n1.1.26,Ann Lee,<\n2.1.26,Bob,>",
    "name,old strategy,strategy\nAnn Lee,ssssssssss,<\nBob,,>",
    "RPS cup 2026;;\n;;\nAnn Lee;<;\nBob;>;",
    "Strategy contest, spring\nstrategy,name\n<,Ann Lee\n>,Bob",
    "# Wer,Was\nAnn Lee,<\nBob,>",
    "ID,Email,Name,Your name,Strategy\n1,anonymous,,Ann Lee,<\n2,anonymous,,Bob,>",
    "[['name', 'strategy'], ['Ann Lee', '<'], ['Bob', '>']]",
    "[{'player': 'Ann Lee', 'strategy': '<'}, {'player': 'Bob', 'strategy': '>'}]",
    "Name Strategy\nAnn Lee <\nBob >",
    "1,Ann Lee,<\n2,Bob,>",
    "Ann Lee <\nBob >",
    "{\"Ann Lee\": \"<\", \"Bob\": \">\"}",
    "Klasse,Spieler,\"Taktik (z. B. ssssssssss)\"\n7b,Ann Lee,<\n7b,Bob,>",
    "Date,Address,Who,What\n\"Dec 24, 2026\",a@b.c,Ann Lee,<\n\"Dec 25, 2026\",d@e.f,Bob,>",
    "Comment,Player,Strategy\nI fear ssssssssss,Ann Lee,<\nhello,Bob,>",
    "Id,Q1,Q2\nR_abcd1,Ann Lee,<\nR_efgh2,Bob,>",
    "Ann Lee;<\nBob,>",
    "\"Ann Lee: <\"\nBob: >",
    "Name,R/P/S\nAnn Lee,<\nBob,>",
    "Name,Rock paper scissors\nAnn Lee,<\nBob,>",
    "Winter cup\nAnn Lee,<\nBob,>",
    "Entries\n1.\tAnn Lee – <\n2.\tBob - >",
    "Ann Lee:<\nBob=>",
    "<: Ann Lee\n>: Bob",
    "[['Ann Lee', '<'], ('>', 'B\\x6fb')]",
    "[{\"name\": \"\\u0041nn Lee\", \"strategy\": \"<\", \"x\": [[1], {\"strategy\": 2}]}, {'strategy': '>', 'name': 'Bob'}]",
];

fn spelt(text: &str) -> String {
    text.replace('<', "rrpsrpsrps").replace('>', "RPPPSPRRPR")
}

fn read(text: &str) -> Result<String, String> {
    let field =
        input::read(&spelt(text), |source, log| super::read(source, &FieldFlags::default(), log))?;
    Ok(field
        .iter()
        .map(|entrant| format!("{}={}", entrant.name().unwrap_or(""), entrant.strategy()))
        .join(" "))
}

#[test]
fn every_spelling_gives_the_same_field() {
    for text in UNNAMED {
        assert_eq!(read(text).as_deref(), Ok("=rrpsrpsrps =rpppsprrpr"), "{text:?}");
    }
    for text in NAMED {
        assert_eq!(read(text).as_deref(), Ok("Ann Lee=rrpsrpsrps Bob=rpppsprrpr"), "{text:?}");
    }
}

#[test]
fn a_typo_in_any_spelling_is_an_error_about_that_entry() {
    for text in UNNAMED.iter().chain(NAMED) {
        for typo in ["rrpsrpsrp", "rrpsrpsrpsr", "rrpsxpsrps", "rrpsr", "rrp5rp5rp5"] {
            for (mark, entry) in [('<', "entry 1"), ('>', "entry 2")] {
                let result = read(&text.replace(mark, typo));
                assert!(
                    result.as_ref().is_err_and(|error| error.contains(entry)),
                    "{text:?} {typo}: {result:?}"
                );
            }
        }
    }
}

#[test]
fn a_faulty_first_entry_is_no_title_header_or_name() {
    for text in [
        "rrp srp srp\n<\n>",
        "Ann,1231231231\nBob,<\nCy,>",
        "Ann,rock paper\nBob,<\nCy,>",
        "Ann: <\nBob,<,7b\nCy,>,7b",
        "rrx\n<\n>",
        "< rpp\n<\n>",
        "Player,rrps0\nBob,<\nCy,>",
        "Ann,\nDi,\nBob,<\nCy,>",
        "Ann: rrpsr1\n\nBob: <\n\nCy: >",
        "['hello', '<', '>']",
        "{'Ann': 'no idea', 'Bob': '<', 'Cy': '>'}",
    ] {
        assert!(read(text).is_err_and(|error| error.starts_with("f:1:")), "{text:?}");
    }
}

#[test]
fn quotes_within_a_name_stay() {
    assert_eq!(read(r#""""Ace"" and ""Bo""",<"#).as_deref(), Ok(r#""Ace" and "Bo"=rrpsrpsrps"#));
}

#[test]
fn errors_name_the_entry_and_the_place() {
    for (text, expected) in [
        ("<\nhello\n>", "f:2:1: entry 2: expected r, p or s, found 'h'"),
        ("hello", "f:1:1: expected strategies such as rrpsrpsrps, found none"),
        ("1. no idea\n2. <\n3. >", "f:1:4: entry 1: expected r, p or s, found 'n'"),
        ("<,,>", "f:1:12: entry 2: the strategy is missing"),
        ("Ann,\nBob,<\nCy,>", "f:1:5: entry 1 (Ann): the strategy is missing"),
        ("Wer,Was\nAnn Lee\n\nBob,<\nCy,>", "f:2:8: entry 1 (Ann Lee): the strategy is missing"),
        ("name,strategy\nAnn,no idea\nBob,<", "f:2:5: entry 1 (Ann): expected r, p or s"),
        ("Bob,<\nAnn,no idea\nCy,>", "f:2:5: entry 2 (Ann): expected r, p or s, found 'n'"),
        ("name,strategy\r\nZoë,<\r\nBob", "f:3:4: entry 2 (Bob): the strategy is missing"),
        ("strategy,name\n<,Lee, Ann\n>,Bob", "f:2:16: expected a row of 2 cells, found 3"),
        ("Ann Lee,<,>\nBob,<,>", "f:1:20: more than one column could hold the strategies"),
        (
            "Ann,<\nrrpsrpsrp,>\nCy,<",
            "f:2:1: entry 2: expected one strategy, but this looks like another",
        ),
        (
            "Ann,<,\nBob,>,<\nCy,<,",
            "f:2:16: entry 2: expected one strategy, but this looks like another",
        ),
        ("<, >, <, rrxx", "f:1:39: entry 4: expected r, p or s, found 'x'"),
        ("name,strategy\n\"Ann,<\nBob,>", "f:2:1: this quote is never closed"),
        ("[{'name': 'Ann'}]", "f:1:2: no column holds strategies"),
        ("['<',, '>']", "f:1:15: expected a value"),
        ("['<', '>'", "f:1:1: this `[` is never closed"),
        ("['<'] '>'", "f:1:16: expected the end after the list"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(expected), "{text:?}: {error}");
    }
}

/// Letters whose cases, forms or widths fold in unusual ways, with blanks and apostrophes.
const TRICKY: &str = "[aAsSiIkK ßẞſİıKσςΣéÉeE\u{301}\u{307}\u{a0}\u{b}\t'’´ŉǅﬁfＡ²2]{0,4}";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn both_cores_fold_text_alike(name in prop_oneof![TRICKY, ".{0,8}"], other in TRICKY) {
        let entrant = Entrant::named(&name, "rrrrrrrrrr".parse().unwrap());
        let respelt = [name.to_uppercase(), name.replace('’', "'"), format!(" {name}\t")];
        for other in [other, fold(&name)].iter().chain(&respelt) {
            prop_assert_eq!(entrant.is_called(other), fold(&name) == fold(other), "{:?}", other);
        }
    }

    #[test]
    fn any_text_is_read_or_pointed_at(text in prop_oneof![mutations(UNNAMED), mutations(NAMED)]) {
        if let Err(error) = read(&text) {
            prop_assert!(points_into(&spelt(&text), &error), "{error}");
        }
    }
}
