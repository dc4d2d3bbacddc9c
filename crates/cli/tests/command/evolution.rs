//! `evolve`, `equilibrium` and `report`, and the files that they write.

use std::fs;

use crate::support::{fails, pty::Pty, sh, stdout};
use itertools::Itertools;
use quick_xml::{Reader, events::Event};
use serde_json::{Value, json};
use tempfile::TempDir;

const EXAMPLE: &str = "rrpsrpsrps rpppsprrpr ssssssssss";

/// Each of these leads at some time, and so is named in a plot.
const HOSTILE: [(&str, &str); 4] = [
    ("</svg><script>alert(1)</script>", "rrrrrrrrrr"),
    ("twin", "rrrrrrrrrr"),
    ("=1+1;@x&amp;", "pppppppppp"),
    ("\u{1b}[2J\u{202e}\u{ffff}]]>", "ssssssssss"),
];

struct Folder(TempDir);

impl Folder {
    /// With the hostile names in `field.json`.
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let field = HOSTILE.map(|(name, strategy)| json!({ "name": name, "strategy": strategy }));
        fs::write(folder.path().join("field.json"), json!(field).to_string()).unwrap();
        Self(folder)
    }

    fn rps(&self, arguments: &str) -> String {
        format!("cd '{}' && parlor rps {arguments}", self.0.path().display())
    }

    /// What a command that ends in a flag for a file writes there.
    fn written(&self, arguments: &str) -> String {
        let name = if arguments.ends_with("--plot") { "written.svg" } else { "written.html" };
        stdout(&self.rps(&format!("{arguments} {name}")));
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn evolve(arguments: &str) -> Value {
    serde_json::from_str(&stdout(&format!("parlor rps evolve {arguments} --format json"))).unwrap()
}

fn column(result: &Value, key: &str) -> Vec<Value> {
    result["entrants"].as_array().unwrap().iter().map(|entrant| entrant[key].clone()).collect()
}

#[test]
fn json_has_everyone_in_entry_order_or_else_the_top() {
    let result = evolve(&format!("{EXAMPLE} --generations 10"));
    let shares =
        column(&result, "share").into_iter().map(|it| format!("{:.10}", it.as_f64().unwrap()));
    assert_eq!(shares.collect_vec(), ["0.0808641549", "0.8181005047", "0.1010353404"]);
    assert_eq!(column(&evolve(&format!("{EXAMPLE} --generations 10 --top 2")), "entry"), [2, 3]);

    let full = evolve("--all --top 1");
    assert_eq!(full["generations"], 100);
    assert_eq!(column(&full, "strategy"), ["rsssspppss"]);
    assert_eq!(format!("{:.9e}", column(&full, "share")[0].as_f64().unwrap()), "2.980358366e-3");
}

#[test]
fn a_lead_that_still_changes_hands_is_told_with_the_highest_mean() {
    let club = "-i rps/inputs/club.csv";
    let means = column(&evolve(club), "mean");
    assert_eq!(format!("{:.6}", means[3].as_f64().unwrap()), "0.219594");
    let text = stdout(&format!("parlor rps evolve {club}"));
    assert!(text.contains("The lead still changes hands"), "{text}");
    assert!(text.contains("21.96%, is that of Backpedal."), "{text}");
    assert!(!stdout(&format!("parlor rps evolve {EXAMPLE}")).contains("lead"));
    let long = evolve(&format!("{club} --generations 10000 --top 1"));
    assert_eq!(column(&long, "name"), ["Double Bluff"]);
}

#[test]
fn the_unbeatable_mix_is_in_entry_order_or_else_the_top() {
    let mix = |arguments: &str| -> Value {
        let command = format!("parlor rps equilibrium {arguments} --format json");
        serde_json::from_str(&stdout(&command)).unwrap()
    };
    let example = mix(EXAMPLE);
    assert_eq!(column(&example, "share"), [0.0, 1.0, 0.0]);
    assert_eq!(column(&example, "edge"), [-2.0, 0.0, -1.0]);
    assert_eq!([&example["gain"], &example["newcomer"]["edge"]], [0.0, 7.0]);
    let newcomer = example["newcomer"]["strategy"].as_str().unwrap();
    assert_eq!(stdout(&format!("parlor rps score {newcomer} rpppsprrpr")), "14 0\n");

    let club = mix("-i rps/inputs/club.csv --top 2");
    assert_eq!(column(&club, "name"), ["Backpedal", "Carousel"]);
    let csv = stdout(&format!("parlor rps equilibrium {EXAMPLE} --format csv"));
    assert!(csv.starts_with("entry,name,strategy,share,edge\n1,,rrpsrpsrps,0.0,-2.0\n"), "{csv}");
}

#[test]
fn csv_is_the_history_and_is_written_as_it_is_bred() {
    let history =
        stdout("parlor rps evolve rrrrrrrrrr rrrrrrrrrr pppppppppp ssssssssss --format csv");
    let lines = history.lines().collect_vec();
    assert_eq!(lines.len(), 1 + 4 * 101);
    assert_eq!(lines[..2], ["generation,entry,name,strategy,share", "0,1,,rrrrrrrrrr,0.25"]);
    assert_eq!(lines[7..9], ["1,3,,pppppppppp,0.3125", "1,4,,ssssssssss,0.1875"]);

    let endless = "parlor rps evolve --all --generations 100000 --format csv | head -n 2";
    assert!(stdout(endless).contains("\n0,1,,rrrrrrrrrr,1.69"));
}

#[test]
fn a_long_run_shows_progress() {
    Pty::run("parlor rps evolve --all --generations 100000").wait_for("/100000");
    Pty::run("parlor rps equilibrium --all --rounds 5").wait_for("so far");
}

#[test]
fn names_stay_text_in_the_plot_the_page_and_the_csv() {
    let folder = Folder::new();
    let plot = folder.written("evolve -i field.json --plot");
    let page = folder.written("report -i field.json -o");
    for file in [&plot, &page] {
        assert!(file.contains("&lt;/svg&gt;&lt;script") && file.contains("=1+1;@x&amp;amp;"));
        assert!(file.contains("\\u{1b}[2J\u{fffd}") && file.contains(">twin<"));
        assert!(!file.contains("<script") && !file.contains(['\u{1b}', '\u{202e}', '\u{ffff}']));
    }
    let mut xml = Reader::from_str(&plot);
    while xml.read_event().unwrap() != Event::Eof {}
    assert!(stdout(&folder.rps("evolve -i field.json --format csv")).contains(",'=1+1;'@x&amp;,"));
}

#[test]
fn a_plot_is_drawn_for_any_number_of_generations_and_stays_small() {
    let folder = Folder::new();
    for generations in [0, 1, 401, 100_000] {
        let plot =
            folder.written(&format!("evolve -i field.json --generations {generations} --plot"));
        assert!(plot.contains("<polygon") && plot.len() < 50_000, "{generations}");
    }
}

#[test]
fn a_large_field_shows_its_leaders_and_fetches_nothing() {
    let page = Folder::new().written("report --all --generations 5 -o");
    for expected in ["12 entrants", "484,616", "The 40 best of 59,049", "59,037 others"] {
        assert!(page.contains(expected), "{expected}");
    }
    assert_eq!(page.matches("id=\"entry-").count(), 40);
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
    assert!(["<script", "src=", "url(", "@import"].iter().all(|fetch| !page.contains(fetch)));
}

#[test]
fn everyone_in_a_class_has_a_row_and_a_card_and_no_note_speaks_of_top() {
    let folder = Folder::new();
    for (pupils, shown) in [(45, 45), (200, 200), (201, 40)] {
        let class = format!("seq {pupils} | sed 's/.*/Pupil &,rrrrrrrrrr/'");
        let ran = sh(&format!("{class} | ({})", folder.rps("report -o class.html")));
        assert_eq!(ran.stderr, "");
        let page = fs::read_to_string(folder.0.path().join("class.html")).unwrap();
        assert_eq!(page.matches("href=\"#entry-").count(), shown);
        assert_eq!(page.matches("id=\"entry-").count(), shown);
        assert!(page.contains(r#"title="Pupil 40""#));
    }
}

#[test]
fn best_and_worst_matches_are_against_the_whole_field_but_never_oneself() {
    let page = Folder::new().written("report pppppppppp pppppppppp rrrrrrrrrr --top 2 -o");
    let (_, body) = page.split_once("<body>").unwrap();
    let text: String = body.split(['<', '>']).step_by(2).collect();
    for twin in ["#1", "#2"] {
        let matches = format!("Best14–0 against rrrrrrrrrr #3Worst7–7 against pppppppppp {twin}");
        assert_eq!(text.matches(&matches).count(), 1, "{text}");
    }
}

#[test]
fn a_failure_leaves_no_file_and_spares_the_input() {
    let folder = Folder::new();
    let before = stdout(&folder.rps("score -i field.json && ls -A && cat field.json"));
    for verb in ["report -o", "evolve --plot"] {
        for (arguments, expected) in [
            ("out rrrrrrrrrr rrrrrxrrrr", "found 'x'"),
            ("out rrrrrrrrrr", "at least 2 entrants"),
            ("out -i field.json --generations -1", "from 0 to 100000"),
            ("./field.json -i field.json", "is the input"),
            ("nowhere/out -i field.json", "no such folder"),
            ("- -i field.json", "a file's name"),
        ] {
            fails(2, &folder.rps(&format!("{verb} {arguments}")), expected);
        }
    }
    assert_eq!(stdout(&folder.rps("score -i field.json && ls -A && cat field.json")), before);
}
