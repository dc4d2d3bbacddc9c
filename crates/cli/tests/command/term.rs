//! One class over three weeks, from each week's export to its page and its CSV.

use std::{collections::BTreeMap, fs};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rps_core::{Championship, Entrant, Move, Rounds, Strategy};

use crate::support::{page_text, stdout};

const PUPILS: usize = 30;

/// Pupils 0 and 1 are namesakes, and so are 2 and 3.
fn name(pupil: usize) -> [String; 2] {
    ["Ada".into(), format!("Oak {}", if pupil < 4 { pupil / 2 } else { pupil })]
}

/// A week's export, and the name and strategy that should count for each address. The pupil who
/// answers first gives no strategy, five resubmit, and one of those retypes the name.
fn week(number: usize) -> (String, BTreeMap<String, (String, Strategy)>) {
    let mut rng = ChaCha8Rng::seed_from_u64(number as u64);
    let mut any_move = || Move::ALL[usize::from(rng.random_range(0..3_u8))];
    let mut export = String::from("Timestamp,Email,First name,Last name,Your strategy\n");
    let mut counted = BTreeMap::new();
    for row in 0..PUPILS + 6 {
        let pupil = (row + 10 * number) % PUPILS;
        let address = format!("pupil{pupil}@example.org");
        let [first, last] =
            if row == PUPILS + 2 { ["Addie".into(), "O.".into()] } else { name(pupil) };
        let strategy = Strategy::new(any_move(), |_| any_move());
        let typed = if row % 4 == number { address.to_uppercase() } else { address.clone() };
        if row % PUPILS == 0 {
            export += &format!("9:{row:02},{typed},{first},{last},no idea\n");
        } else {
            export += &format!("9:{row:02},{typed},{first},{last},{strategy}\n");
            counted.insert(address, (format!("{first} {last}"), strategy));
        }
    }
    (export, counted)
}

#[test]
fn three_weeks_give_three_titled_pages_and_csv_that_joins_on_id() {
    let folder = tempfile::tempdir().unwrap();
    let rps = |arguments: &str| {
        let flags = "-i export.csv --id-column Email --keep last --skip-invalid";
        stdout(&format!("cd {} && parlor rps {arguments} {flags}", folder.path().display()))
    };
    for number in 1..=3 {
        let (export, counted) = week(number);
        fs::write(folder.path().join("export.csv"), export).unwrap();
        let field = counted.values().map(|&(_, strategy)| Entrant::new(strategy)).collect_vec();
        let points = Championship::new(&field, Rounds::default()).unwrap().points();
        let expected = counted.iter().zip(&points);
        let expected =
            expected.map(|((id, (name, it)), points)| format!("{id},{name},{it},{points}"));

        let csv = rps("score --format csv");
        let rows = csv.lines().map(|row| row.split_once(',').unwrap().1).collect_vec();
        assert_eq!(rows[0], "id,name,strategy,points");
        assert_eq!(rows[1..].iter().copied().sorted().collect_vec(), expected.collect_vec());

        rps(&format!("report --title '7b <week {number}>' -o page.html"));
        let page = folder.path().join("page.html");
        let title = format!("7b &lt;week {number}&gt;");
        let text = page_text(&page);
        assert!(text.starts_with(&title));
        assert!(fs::read_to_string(page).unwrap().contains(&format!("<title>{title}</title>")));
        let best = points.iter().position_max().unwrap();
        let (winner, _) = counted.values().nth(best).unwrap();
        let absent = name(10 * number % PUPILS).join(" ");
        let another =
            if counted.values().any(|(name, _)| *name == absent) { "another " } else { "" };
        for phrase in [
            format!("{winner} wins with {}", points[best]),
            "29 entrants played".into(),
            format!("Left out for want of a valid entry: {another}{absent}."),
        ] {
            assert!(text.contains(&phrase), "{phrase}");
        }
        assert!(!text.contains("example.org"));
    }
}
