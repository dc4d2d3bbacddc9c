//! Every limit refuses, briefly and by name, under a 2 GB cap on memory.
#![cfg(target_os = "linux")]

fn refused(script: &str, expected: &str) {
    crate::support::fails(2, &format!("ulimit -v 2000000; {script}"), expected);
}

const READERS: [&str; 4] = ["rps score", "deck check", "mix --apart 1", "dungeon render -i -"];

#[test]
fn endless_input() {
    for reader in READERS.into_iter().chain(["dungeon walk -"]) {
        refused(&format!("yes rrpsrpsrps | parlor {reader}"), "256 MiB");
    }
    refused("parlor rps score -i /dev/zero", "256 MiB");
}

#[test]
fn one_enormous_line_or_deep_nesting() {
    const NO_STRATEGY: &str = ":1:1: expected strategies such as rrpsrpsrps, found none";
    const NO_CARD: &str = ":1:1: expected cards such as AS 5D, found none";
    const COLUMNS: &str = "the limit for a table is 16384 columns";
    // What `rps`, `deck check` and `mix` say. To `mix`, a line without a separator is a header.
    for (filler, expected) in [
        ("[", [NO_STRATEGY, NO_CARD, ""]),
        ("{", [NO_STRATEGY, NO_CARD, ""]),
        ("(", [NO_STRATEGY, NO_CARD, ""]),
        ("\"", [NO_STRATEGY, NO_CARD, ""]),
        ("“", [NO_STRATEGY, NO_CARD, ""]),
        ("1", [NO_STRATEGY, NO_CARD, ""]),
        ("r", ["expected a strategy of 10 letters, found 200000", NO_CARD, ""]),
        ("x,", [NO_STRATEGY, ":1:1: card 1: expected a card", COLUMNS]),
        (r"'\''a'\'',", [NO_STRATEGY, ":1:2: card 1: expected a suit", COLUMNS]),
    ] {
        let line = format!("yes | head -n 200000 | tr -d '\\n' | sed 's/y/{filler}/g'");
        for (reader, expected) in READERS.iter().zip(expected).filter(|(_, it)| !it.is_empty()) {
            refused(&format!("{line} | parlor {reader}"), expected);
        }
        refused(&format!("{line} | parlor dungeon render -i -"), "error: standard input:1:");
    }
    let nested = format!("echo '[\"rrpsrpsrps\", {}' | parlor rps score", "[".repeat(99));
    refused(&nested, ":1:49: the limit for nesting is 32 levels");
    refused("parlor rps score --rounds $(yes 1 | head -n 50000 | tr -d '\\n')", "invalid value");
}

#[test]
fn one_line_of_json_past_a_limit_is_not_taken_for_a_table() {
    let keys = Vec::from_iter((0..1_001).map(|key| format!(r#""k{key}":1"#))).join(",");
    let nested = |value| format!("{}{value}{}", "[".repeat(40), "]".repeat(40));
    for (json, expected) in [
        (format!("{{{keys}}}"), "the limit is 1000 values or keys"),
        (format!("[{{{keys}}}]"), "the limit is 1000 values or keys"),
        (nested("1"), "the limit for nesting is 32 levels"),
        (nested(r#""a","b""#), "the limit for nesting is 32 levels"),
    ] {
        refused(&format!("echo '{json}' | parlor mix"), expected);
    }
}

#[test]
fn too_many() {
    refused(
        "yes rrpsrpsrps | head -n 10000001 | parlor rps score",
        ":10000001:1: the limit is 10000000 entrants",
    );
    refused("yes rrpsrpsrps | head -n 2001 | parlor rps table", "cross-table is 2000 entrants");
    refused("yes AS | head -n 10001 | parlor deck shuffle -i -", "10000 cards or rows");
    refused("yes AS | head -n 1000001 | parlor deck check --each-line", "is 1000000 cases");
    refused(
        r"yes J | head -n 100001 | tr '\n' ' ' | parlor rps score --each-line",
        "100000 values",
    );
    refused("seq 100001 | parlor mix --no-header --apart 1", "the limit is 100000 rows");
    refused("head -c 40000000 /dev/zero | tr '\\0' a | parlor mix --no-header --apart 1", "32 MiB");
    refused("yes 111 | head -n 4098 | parlor dungeon render -i -", "4097×4097");
}

#[test]
fn absurd_sizes_in_flags_and_headers() {
    const HUGE: u64 = u64::MAX;
    refused("parlor rps score --all --rounds 1000000001", "1 to 1000000000");
    refused(&format!("parlor deck shuffle --packs {HUGE}"), "10000 cards or rows");
    refused(&format!("parlor deck count --jokers {HUGE}"), "10000 cards or rows");
    refused(&format!("parlor dungeon generate --width {HUGE} --height {HUGE}"), "4097×4097");
    refused("parlor dungeon generate --width 9 --height 9 --loops 101", "0 to 100");
    refused(&format!("parlor dungeon render --x {HUGE} --y {HUGE}"), "off the map");
    refused("parlor dungeon render --x -1", "counted from 0");
    refused(
        &format!(
            "printf 'type octile\\nheight {HUGE}\\nwidth 9\\nmap\\n' | parlor dungeon render -i -"
        ),
        "4097×4097",
    );
}
