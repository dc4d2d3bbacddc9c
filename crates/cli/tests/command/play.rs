//! The game in a real pseudo-terminal.

use crate::support::{pty::Pty, stdout};
use itertools::iproduct;
use vt100::Color;

const PLAY: &str = "parlor dungeon play -i dungeon/published/map.json";

fn play(flags: &str) -> Pty {
    let mut pty = Pty::run(&format!("{PLAY} {flags}"));
    pty.game();
    pty
}

/// Quits, and returns the command that the game printed.
fn quit(pty: &mut Pty) -> String {
    pty.press("q").ends_with(0).lines().nth(1).unwrap().to_owned()
}

#[test]
fn arrows_wasd_and_vi_keys_make_the_same_moves() {
    for keys in ["\x1b[A\x1b[A\x1b[B\x1b[D\x1b[C\x1b[C", "wwsadd", "WWSADD", "kkjhll"] {
        assert!(quit(play("").press(keys)).ends_with("--moves ffblrr"), "{keys:?}");
    }
}

#[test]
fn a_sidestep_is_three_moves_and_a_wall_none() {
    let mut pty = play("");
    pty.press(",").wait_for("A wall is in the way.");
    assert!(quit(pty.press("ww,\x1b[1;2C")).ends_with("--moves fflfrrfl"));
}

#[test]
fn hints_lead_to_a_win_in_the_fewest_steps() {
    let mut pty = play("--to 2,3");
    for (hint, key) in [("go forward", "w"), ("go forward", "w"), ("turn left", "a")] {
        pty.press("?").wait_for(hint);
        pty.press(key).wait_for("The goal lies");
    }
    pty.wait_for("<< GOAL >>");
    pty.press("w").wait_for("You reached the goal");
    assert!(
        pty.press("w\r")
            .ends_with(0)
            .starts_with("You reached the goal in 3 steps. The fewest possible is 3.")
    );
}

#[test]
fn the_printed_command_resumes_the_game() {
    for start in [
        "parlor dungeon play --width 9 --height 31",
        "parlor dungeon play --seed 18446744073709551615 --loops 40 --no-map",
        "parlor dungeon play -i dungeon/inputs/maze.european.csv --floor 0",
        "parlor dungeon play -i dungeon/inputs/maze.european.csv --walls 1,-1 --x 3 --facing s --to 1,1",
        "parlor dungeon generate --width 8 --height 7 --seed 1 | parlor dungeon play -i -",
    ] {
        let mut pty = Pty::run(start);
        pty.game();
        let command = quit(pty.press("wawwdd"));
        assert!(command.contains("--moves"), "{command}");
        // Resuming must look the same as pressing the keys again.
        let (head, moves) = command.split_once(" --moves ").unwrap();
        let mut replayed = Pty::run(head);
        replayed.game();
        let mut resumed = Pty::run(&command);
        let expected = resumed.game();
        let keys = moves.replace('f', "w").replace('l', "a").replace('r', "d");
        replayed
            .press(&keys)
            .wait_until(|screen| screen.lines().map(str::trim_end).eq(expected.lines()));
        assert_eq!(quit(&mut resumed), command);
    }
}

#[test]
fn a_seed_is_the_maze_that_generate_makes() {
    let size = "--width 15 --height 9 --seed 18446744073709551615";
    let route = stdout(&format!("parlor dungeon generate {size} | parlor dungeon solve -i -"));
    Pty::run(&format!("parlor dungeon play {size} --moves {route}"))
        .wait_for("You reached the goal");
}

#[test]
fn the_automap_shows_only_what_was_in_sight() {
    let screen = play("--facing north").game();
    assert_eq!((screen.matches("██").count(), screen.matches('·').count()), (3, 0));
}

#[test]
fn the_automap_has_all_that_the_window_showed_and_hides_none_of_it() {
    let hall = "printf '%s\\n' ....... ....... '>.....G' ....... ....... | parlor dungeon";
    let screen = Pty::run(&format!("{hall} play -i -")).game();
    assert!(screen.contains("│> · · · · · G │"), "{screen}");

    let maze = "parlor dungeon generate --width 21 --height 15 --seed 1";
    let view = stdout(&format!("{maze} | parlor dungeon render -i - --size 57x22"));
    let screen = Pty::run("parlor dungeon play --seed 1").game();
    assert!(view.lines().zip(screen.lines()).all(|(view, line)| line.starts_with(view.trim_end())));
}

#[test]
fn a_side_passage_differs_from_the_wall_beside_it_with_or_without_colour() {
    for prefix in ["", "NO_COLOR=1"] {
        let mut pty = Pty::run(&format!("{prefix} parlor dungeon play --seed 1"));
        let screen = pty.wait_for("q quit");
        let look = |column| screen.cell(11, column).map(|cell| (cell.bgcolor(), cell.contents()));
        // The passage is at the right edge of the view. The other three are walls along the way.
        assert!([2, 12, 45].iter().all(|&side| look(side) != look(54)), "{prefix}");
    }
}

#[test]
fn the_key_bar_begins_with_moving() {
    let screen = play("").game();
    assert!(screen.lines().last().unwrap().trim_start().starts_with("↑↓ walk  ←→ turn"));
}

#[test]
fn the_automap_scrolls_with_the_player() {
    let mut pty = Pty::run(
        "parlor dungeon play --seed 1 --width 301 --height 201 --x 299 --y 151 --facing west",
    );
    assert!(pty.game().lines().any(|line| line.chars().skip(34).any(|c| c == '<')));
}

#[test]
fn any_size_of_window_is_survived() {
    for command in [PLAY, "parlor dungeon play --hunt --seed 1"] {
        let mut pty = Pty::run(command);
        let full = pty.wait_for("q quit").contents();
        let sizes = [(1, 1), (34, 12), (2, 24), (37, 13), (80, 1), (40, 15), (30, 13), (39, 13)];
        for (columns, rows) in sizes {
            pty.resize(columns, rows).wait_until(|screen| screen != full && !screen.is_empty());
            pty.resize(80, 24).wait_until(|screen| screen == full);
        }
        pty.press("q").ends_with(0);
    }
}

#[test]
fn the_view_fills_the_window_and_v_switches_to_the_frame() {
    let view = |size| stdout(&format!("parlor dungeon render --size {size}"));
    let fills = |view: &str, screen: &str| {
        view.lines()
            .map(str::trim_end)
            .eq(screen.lines().map(str::trim_end).take(view.lines().count()))
    };
    let [small, large, frame] = ["80x22", "131x39", "30x10"].map(view);
    let mut pty = play("--no-map --to 8,1");
    assert!(fills(&small, &pty.game()));
    pty.enlarge(131, 41).wait_until(|screen| fills(&large, screen));
    pty.press("v").wait_until(|screen| frame.lines().all(|line| screen.contains(line.trim())));
    pty.press("v").wait_until(|screen| fills(&large, screen));
}

#[test]
fn m_hides_the_automap_and_no_map_is_a_game_without_it() {
    let mut pty = play("");
    let whole = pty.game();
    assert!(whole.contains("██") && whole.contains("The goal lies"));
    assert_eq!(whole.matches("Facing").count(), 1);
    pty.press("m").wait_until(|screen| !screen.contains("Map") && !screen.contains('█'));
    pty.press("m").wait_for("██");

    let mut pty = play("--no-map");
    let screen = pty.press("md").wait_for("Facing west").contents();
    assert!(!screen.contains('█') && !screen.contains("lies") && !screen.contains("map"));
    assert!(quit(&mut pty).ends_with("--no-map --moves r"));
}

#[test]
fn n_starts_a_larger_maze_after_a_win_only() {
    let maze = "--seed 4 --width 9 --height 7 --loops 50";
    let route = stdout(&format!("parlor dungeon generate {maze} | parlor dungeon solve -i -"));
    let mut pty = Pty::run(&format!("parlor dungeon play {maze}"));
    pty.game();
    let keys = route.trim().replace('f', "w").replace('l', "a").replace('r', "d");
    pty.press("n").press(&keys).wait_for("n a larger maze");
    let command = "parlor dungeon play --seed 5 --width 15 --height 11 --loops 50";
    let next = Pty::run(command).game();
    pty.press("n").wait_until(|screen| screen.lines().map(str::trim_end).eq(next.lines()));
    assert_eq!(quit(&mut pty), command);
}

#[test]
fn colour_appears_unless_no_color_is_set() {
    for (script, ready) in [
        (PLAY, "q quit"),
        ("parlor rps table -i rps/published/three.txt", "[status 0"),
        ("parlor rps score rr", "[status 2"),
    ] {
        let is_coloured = |prefix| {
            let mut pty = Pty::run(&format!("{prefix} {script}"));
            let screen = pty.wait_for(ready);
            let mut cells =
                iproduct!(0..24, 0..80).filter_map(|(row, column)| screen.cell(row, column));
            cells.any(|cell| (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default))
        };
        assert_eq!([is_coloured(""), is_coloured("NO_COLOR=1")], [true, false], "{script}");
    }
}

#[test]
fn a_verb_that_needs_input_does_not_wait_on_a_terminal() {
    for verb in ["rps score", "deck check", "mix --apart 1"] {
        assert!(Pty::run(&format!("parlor {verb}")).ends_with(2).contains("-i FILE"));
    }
}
