//! Entrants by name: resubmissions, and choosing players from a field.

use crate::support::{fails, sh, stdout};

const RESUBMITTED: &str =
    r"printf 'name,strategy\nAnn,rrrrrrrrrr\nBob,rpppsprrpr\nCy,ssssssssss\nann,rrpsrpsrps\n'";

const CLUB: &str = "-i rps/inputs/club.csv";

#[test]
fn a_name_that_comes_again_is_noted_and_can_count_once() {
    let score = |flags| sh(&format!("{RESUBMITTED} | parlor rps score {flags}"));
    let of = |strategies| stdout(&format!("parlor rps score {strategies}"));

    let all = score("");
    assert_eq!(all.stdout, of("rrrrrrrrrr rpppsprrpr ssssssssss rrpsrpsrps"));
    assert!(all.stderr.contains(r#""Ann" entered more than once"#), "{}", all.stderr);
    assert!(all.stderr.contains("--keep last"));

    assert_eq!(score("--keep first").stdout, of("rrrrrrrrrr rpppsprrpr ssssssssss"));
    let last = score("--keep last");
    assert_eq!(last.stdout, "17 12 13\n");
    assert_eq!(last.stderr, "note: --keep last leaves out 1 entry by \"Ann\"\n");
}

#[test]
fn every_verb_with_a_field_can_keep_the_last() {
    let kept = r"printf 'name,strategy\nBob,rpppsprrpr\nCy,ssssssssss\nann,rrpsrpsrps\n'";
    for verb in ["standings", "table", "best", "evolve", "match Ann 1 -i -", "explain Ann -i -"] {
        assert_eq!(
            stdout(&format!("{RESUBMITTED} | parlor rps {verb} --keep last")),
            stdout(&format!("{kept} | parlor rps {verb}")),
        );
    }
}

#[test]
fn the_note_stays_short_however_many_names_come_again() {
    let ran = sh("(seq 500; seq 500) | sed 's/.*/Team &,rrrrrrrrrr/' | parlor rps best");
    assert!(ran.stderr.contains(r#""Team 10" and 490 more entered"#), "{}", ran.stderr);
}

#[test]
fn players_are_chosen_by_name_by_number_or_as_guests() {
    let expected = stdout("parlor rps match rrpsrpsrps rpppsprrpr --format json");
    for players in ["Copycat Schemer", "copycat ' SCHEMER'", "1 '#9'", "rrpsrpsrps Schemer"] {
        assert_eq!(stdout(&format!("parlor rps match {players} {CLUB} --format json")), expected);
    }
    let text = stdout(&format!("parlor rps match 'Snip, Snip' 1 {CLUB}"));
    assert!(text.starts_with("A is ssssssssss (Snip, Snip)\nB is rrpsrpsrps (Copycat)\n"));

    let explained = stdout("parlor rps explain ssssssssss");
    assert_eq!(stdout(&format!("parlor rps explain 'Snip, Snip' {CLUB}")), explained);
    assert_eq!(stdout("parlor rps explain 59049 --all"), explained);
}

#[test]
fn an_unknown_or_shared_name_is_an_error_with_a_way_out() {
    fails(2, &format!("parlor rps explain Karousel {CLUB}"), r#"nearest: "Carousel""#);
    fails(2, &format!("parlor rps explain bluff {CLUB}"), r#"nearest: "Double Bluff""#);
    fails(2, &format!("parlor rps explain 0 {CLUB}"), "from 1 to 11");
    fails(2, &format!("parlor rps match Copycat {CLUB}"), "expected 2 strategies, found 1");
    fails(2, "parlor rps explain Ann -i rps/published/three.txt", "no names");
    fails(2, &format!("{RESUBMITTED} | parlor rps explain Ann -i -"), "entries 1 and 4 are called");
}

#[test]
fn a_name_that_is_also_an_entry_number_is_not_guessed() {
    let explain = |player| {
        format!(
            r"printf 'name,strategy\n2,rrrrrrrrrr\n77,pppppppppp' |
              parlor rps explain {player} -i -"
        )
    };
    fails(2, &explain("2"), "write '#2' or '#1'");
    assert!(stdout(&explain("'#2'")).starts_with("pppppppppp"));
    assert!(stdout(&explain("77")).starts_with("pppppppppp"));
}
