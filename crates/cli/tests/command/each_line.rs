//! `--each-line`: many cases in one call.

use itertools::Itertools;

use crate::support::{fails, sh, stdout};

#[test]
fn each_line_gets_the_verdict_that_it_gets_alone() {
    let orders = stdout("parlor deck shuffle --deck euchre --rules suit,rank -n 4 --seed 1")
        + &stdout("parlor deck shuffle --deck euchre -n 2 --seed 1 --format json")
        + "AsKd, 9h\n('AS', 'AS'),\n";
    let spaced = orders.replace('\n', "\r\n \n,,\n");
    for format in ["text", "json"] {
        let check = |input: &str, flag| {
            sh(&format!("parlor deck check --deck euchre --format {format} {flag} <<.\n{input}\n."))
        };
        let alone = orders.lines().map(|order| check(order, "").stdout).collect_vec();
        let together = check(&spaced, "--each-line");
        assert!(together.stdout.lines().eq(alone.iter().flat_map(|it| it.lines().next())));
        assert_eq!((together.status, together.stdout.lines().count()), (1, 8));
    }
    let superb = stdout("parlor deck shuffle -n 200 | parlor deck check --each-line");
    assert_eq!(superb, "superb: 54 cards, 0 clashes\n".repeat(200));
}

#[test]
fn each_line_is_a_field_of_its_own() {
    let fields = "(cat rps/published/three.txt; echo; echo; echo rrrrrrrrrr, p-ppp-ppp-ppp)";
    assert_eq!(stdout(&format!("{fields} | parlor rps score --each-line")), "13 17 12\n0 14\n");
    assert_eq!(
        stdout(&format!("{fields} | parlor rps score --each-line --rounds 1 --format json")),
        "[3,3,0]\n[0,2]\n"
    );
}

#[test]
fn a_faulty_line_is_an_error_at_its_place_and_never_a_title() {
    for (lines, verb, expected) in [
        (r"My decks\nAS 5D", "deck check", ":1:1: card 1: "),
        (r"AS 5D\n\nAS 5X", "deck check", ":3:4: card 2: "),
        (r"AS 5D\n[]", "deck check", ":2:3: card 1: "),
        (r"[AS,\n5D]", "deck check", ":1:1: this `[` is never closed"),
        (r"[AS] [5D]", "deck check", ":1:6: expected the end of the line"),
        (r"\n", "deck check", "found none"),
        (
            r"rrrrrrrrrr pppppppppp\nrrrrrrrrrr",
            "rps score",
            ":2:1: a championship needs at least 2",
        ),
        (r"rrrrrrrrrr ppppxppppp", "rps score", ":1:16: expected r, p or s"),
        (r"rrrrrrrrrr pppppppppp", "rps score --format csv", "text or JSON"),
        (r"rrrrrrrrrr pppppppppp", "rps score --skip-invalid", "cannot be used with"),
    ] {
        let script = format!("printf '{lines}' | parlor {verb} --each-line");
        fails(2, &script, expected);
        assert_eq!(sh(&script).stdout, "");
    }
}

#[test]
fn lines_that_look_like_cases_get_a_note_without_the_flag() {
    for (script, is_noted) in [
        ("parlor deck shuffle -n 3 | parlor deck check", true),
        ("parlor deck shuffle -n 300 --format json | parlor deck check", true),
        ("parlor deck shuffle -n 2 | parlor deck check --packs 2", false),
        ("parlor deck shuffle | xargs -n 27 | parlor deck check", false),
        ("cd rps/published; (cat two.txt; echo; cat three.txt) | parlor rps score", true),
        ("parlor rps score -i rps/published/three.txt", false),
        (r#"printf '["Ann","rrrrrrrrrr"]\n["Bo","pppppppppp"]' | parlor rps score"#, false),
    ] {
        assert_eq!(sh(script).stderr.contains("--each-line"), is_noted, "{script}");
    }
}
