//! The hunt: its levels as files, and the game in a real pseudo-terminal.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use crate::support::{fails, pty::Pty, sh, stdout};

/// The hunter is three steps to the west, and the key and then the goal lie to the east.
const CORRIDOR: &str = "printf '%s\\n' '#########' '#H..>.KG#' '#########'";

fn play(script: &str) -> Pty {
    let mut pty = Pty::run(script);
    pty.game();
    pty
}

fn in_the_corridor() -> Pty {
    play(&format!("{CORRIDOR} | parlor dungeon play --hunt -i -"))
}

/// Quits, and returns the command that the game printed.
fn quit(pty: &mut Pty) -> String {
    pty.press("q").ends_with(0).lines().nth(2).unwrap().to_owned()
}

#[test]
fn a_level_is_the_same_as_text_as_json_and_in_the_game() {
    let generate = "parlor dungeon generate --hunt --seed 1";
    let level: Value = serde_json::from_str(&stdout(&format!("{generate} --format json"))).unwrap();
    let text = stdout(generate);
    let rows: Vec<&str> = text.lines().collect();
    for (name, mark) in [("start", 'S'), ("goal", 'G'), ("key", 'K'), ("lair", 'H')] {
        let (y, x) =
            rows.iter().enumerate().find_map(|(y, row)| Some((y, row.find(mark)?))).unwrap();
        assert_eq!(level[name], json!({ "x": x, "y": y }));
    }
    let solve = |format| {
        stdout(&format!("{generate} --format {format} | parlor dungeon solve --hunt -i -"))
    };
    assert_eq!(solve("text"), solve("json"));
    Pty::run(&format!("parlor dungeon play --hunt --seed 1 --moves {}", solve("text")))
        .wait_for("Level 1: won in 44 steps (par 44). You used 0 hints and 0 undos.");
}

#[test]
fn a_level_that_cannot_be_won_is_a_no_and_a_faulty_one_an_error() {
    let wide = format!("SKGH{}", ".".repeat(2_000));
    let json = r#"{"map": [[0,0,0],[0,0,0],[0,0,1]], "start": {"x":0,"y":0}, "goal": {"x":1,"y":0},
        "key": {"x":2,"y":2}, "lair": {"x":0,"y":2}}"#;
    let corridor = |row: &str| format!("###\n{row}\n###");
    for (status, level, complaint) in [
        (1, corridor("S.H.KG"), "cannot be won"),
        (1, corridor("HSG#K"), "no route leads to x=4, y=1"),
        (2, corridor("S.HG"), "the map has no K"),
        (2, corridor("S.KG"), "the map has no H"),
        (2, corridor("HSKKG"), "input:2:4: the map must have just one K"),
        (2, corridor(&wide), "the limit for a hunt is 4096 cells"),
        (2, json.to_owned(), "input:2:9: key: x=2, y=2 is a wall"),
        (2, json.replace("\"lair\"", "\"den\""), "unknown field `den`"),
    ] {
        fails(status, &format!("echo '{level}' | parlor dungeon solve --hunt -i -"), complaint);
    }
    fails(2, "parlor dungeon solve --hunt", "a hunt needs a level");
    fails(2, "parlor dungeon generate --hunt --width 65 --height 64", "4096 cells");
    fails(2, "parlor dungeon generate --hunt --loops 0", "more loops");
    for format in ["text", "json"] {
        let level = format!("parlor dungeon generate --hunt --seed 1 --format {format}");
        fails(2, &format!("{level} | parlor dungeon solve -i -"), "is for solve --hunt");
    }
}

#[test]
fn an_unknown_cell_names_both_lists() {
    let moving_ai = "type octile/height 3/width 3/map/.../.x./...";
    for map in ["***/* */***", "F 1,2,3/111/1N2/111", "111/1x1/111", "+-+/|x|/+-+", moving_ai] {
        let script = format!("echo '{map}' | tr / '\\n' | parlor dungeon render -i -");
        fails(2, &script, "--walls LIST names the cells that are walls, or --floor LIST");
    }
}

#[test]
fn the_rules_come_first_and_the_status_follows_the_hunter() {
    let mut pty = in_the_corridor();
    pty.wait_for("Fetch the key (K), then reach the goal (G).");
    pty.press("\r").wait_until(|screen| !screen.contains("Fetch"));
    pty.wait_for("The hunter is 3 steps away.  It rests after 2 more steps.");
    pty.press("i").wait_for("Fetch");
    pty.press("ww")
        .wait_for("You have the key.  The hunter is 3 steps away.  It rests on your next");
    pty.press("w").wait_for("You escaped");
    pty.press("n").wait_for("Level 2.");
    assert!(
        quit(&mut pty).ends_with("--width 21 --height 15 --detour 8 --level 2 --scores 3/3/0/0")
    );
}

#[test]
fn the_rules_say_how_the_hunter_breaks_a_tie_and_fit_beside_a_whole_automap() {
    for flags in ["", "--detour 10"] {
        let screen = play(&format!("parlor dungeon play --hunt --seed 1 {flags}")).game();
        let rules: Vec<&str> =
            screen.lines().filter_map(|line| Some(line.split('│').nth(1)?.trim())).collect();
        let rules = rules.join(" ");
        assert!(rules.contains("it prefers north, then east, south and west."), "{screen}");
        assert!(rules.contains("Press Enter to play."), "{screen}");
    }
}

#[test]
fn the_hunter_is_on_the_automap_once_it_has_been_in_the_view() {
    let mut pty = in_the_corridor();
    let screen = pty
        .press("\r")
        .wait_until(|screen| screen.contains("> · K G") && !screen.contains("Fetch"));
    assert_eq!(screen.contents().matches("H ").count(), 1);
    pty.press("dd").wait_for("@@");
    pty.press("ddw").wait_for("H · · > K G");
}

#[test]
fn a_catch_can_be_undone_and_a_hint_says_when_the_hunt_is_lost() {
    let mut pty = play(
        "printf '%s\\n' '#########' '#.H.>.KG#' '####.####' | parlor dungeon play --hunt -i -",
    );
    pty.press("u").wait_for("There is no step to undo.");
    pty.press(".??").wait_for("Hint: no way wins.");
    pty.press(",").wait_for("The hunter caught you");
    pty.press("uu?").wait_for("Hint: go forward.");
    let score = "Level 1: won in 3 steps (par 3). You used 2 hints and 2 undos.";
    assert!(pty.press("www\r").ends_with(0).starts_with(score));
}

#[test]
fn the_printed_command_resumes_a_hunt() {
    let generate = "parlor dungeon generate --hunt --seed 3 --width 11 --height 9";
    for start in [
        "parlor dungeon play --hunt --seed 2 --loops 50 --level 4".to_owned(),
        format!("{generate} | parlor dungeon play --hunt -i -"),
        format!("{generate} --format json | parlor dungeon play --hunt -i - --facing west"),
    ] {
        let keys = "wdwdw?uawd";
        let command = quit(play(&start).press(keys));
        let mut resumed = Pty::run(&command);
        let expected = resumed.game();
        play(&start)
            .press(keys)
            .wait_until(|screen| screen.lines().map(str::trim_end).eq(expected.lines()));
        assert_eq!(quit(&mut resumed), command);
    }
}

/// The keys that win the level which `generate --hunt` makes with `flags`.
fn winning_keys(flags: &str) -> String {
    let route = stdout(&format!(
        "parlor dungeon generate --hunt {flags} | parlor dungeon solve --hunt -i -"
    ));
    route.trim().replace('f', "w").replace('l', "a").replace('r', "d")
}

#[test]
fn a_detour_is_made_and_noted_or_given_up() {
    let generate = "parlor dungeon generate --hunt --seed 2";
    let solved = sh(&format!("{generate} --detour 40 | parlor dungeon solve --hunt -i -"));
    assert_eq!(solved.stderr, "note: 96 steps from 1,1 to 19,13, with a detour of 40\n");
    fails(3, &format!("{generate} --detour 500 --width 9 --height 9"), "a shorter --detour");
    fails(2, &format!("{generate} --detour -1"), "invalid value '-1'");
    fails(2, "parlor dungeon generate --width 9 --height 9 --detour 4", "--hunt");
    fails(2, "parlor dungeon play --hunt --detour 4 -i -", "cannot be used with");
}

#[test]
fn a_level_with_a_detour_is_shown_whole_unless_there_is_no_map() {
    let flags = "--hunt --seed 2 --detour 40";
    let screen = play(&format!("parlor dungeon play {flags} --level 2")).game();
    let level = stdout(&format!("parlor dungeon generate {flags}"));
    for (row, line) in level.lines().zip(screen.lines().skip(1)) {
        let row = row.replace('#', "██").replace('.', "· ").replace('S', "> ");
        let row = row.replace('K', "K ").replace('H', "H ").replace('G', "G ");
        assert!(line.replace('v', ">").ends_with(&format!("│{row}│")), "{row}\n{screen}");
    }
    assert!(!play(&format!("parlor dungeon play {flags} --level 2 --no-map")).game().contains('█'));
}

#[test]
fn a_run_is_resumed_by_its_command_with_its_scores_and_ends_at_level_10() {
    let (mut command, mut steps) = ("parlor dungeon play --hunt --seed 1".to_owned(), 0);
    for number in 1..=10 {
        let level_flags =
            command.split(" --level").next().unwrap().replace("parlor dungeon play --hunt", "");
        let keys = winning_keys(&level_flags);
        steps += keys.matches('w').count();
        let mut pty = play(&command);
        pty.press("?")
            .press(&keys)
            .wait_for(&format!("Total  {steps:5}  {steps:4}  {number:5}      0"));
        let farewell = pty.press("nq").ends_with(0);
        assert_eq!(farewell.contains("The run is over."), number == 10, "{farewell}");
        command = farewell.lines().nth(2).unwrap().to_owned();
    }
}

#[test]
fn a_run_that_stops_at_a_win_can_go_on() {
    let command = quit(in_the_corridor().press("www"));
    Pty::run(&command).wait_for("Press n for level 2 of 10.");
}

#[test]
fn a_run_moves_to_the_usual_size_when_its_own_has_no_room() {
    let flags = "--seed 5 --width 9 --height 7";
    let mut pty = play(&format!("parlor dungeon play --hunt {flags} --detour 2 --level 9"));
    pty.press(&winning_keys(&format!("{flags} --detour 2"))).press("n").wait_for("Level 10.");
    assert!(quit(&mut pty).contains("--seed 6 --width 21 --height 15 --detour 70"));
}

#[test]
fn a_run_follows_a_later_level_that_has_no_detour() {
    let flags = "--seed 1 --width 13 --height 9";
    for (level, next, command) in [
        (4, 5, "--seed 2 --width 13 --height 9 --detour 22 --level 5 --scores 42/42/0/0"),
        (10, 1, "--seed 2 --width 13 --height 9"),
        (u32::MAX, 1, "--seed 2 --width 13 --height 9"),
    ] {
        let mut pty = play(&format!("parlor dungeon play --hunt {flags} --level {level}"));
        pty.press(&winning_keys(flags)).wait_for(&format!("Press n for level {next} of 10."));
        pty.press("n").wait_for(&format!("Level {next}."));
        assert_eq!(quit(&mut pty), format!("parlor dungeon play --hunt {command}"));
    }
}

#[test]
fn scores_that_no_run_has_are_refused() {
    for (scores, complaint) in [
        ("4/4/0", "steps/par/hints/undos"),
        ("4/4/0/0,4/4/0/0", "more scores than levels"),
        ("2/4/0/0", "fewer steps than its par"),
    ] {
        let script = format!("parlor dungeon play --hunt --detour 8 --level 2 --scores {scores}");
        assert!(Pty::run(&script).ends_with(2).contains(complaint), "{scores}");
    }
}

#[test]
fn esc_closes_the_rules_or_a_hint_and_only_then_quits() {
    let mut pty = in_the_corridor();
    pty.press("\x1b").wait_until(|screen| !screen.contains("Fetch"));
    pty.press("?").wait_for("Hint: go forward.");
    // A key that follows at once is not taken for the rest of an arrow key, and lost.
    pty.press("\x1b");
    thread::sleep(Duration::from_millis(20));
    pty.press("d").wait_for("Facing south.");
    pty.press("?").wait_for("Hint: turn left.");
    pty.press("\x1b").wait_for("The key lies east.");
    assert!(pty.press("\x1b").ends_with(0).contains("stopped after 0 steps"));
}
