//! What a real class hands in: namesakes, resubmissions, nonsense and other languages.

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use serde_json::Value;

use crate::support::{Ran, page_text, sh};

/// Runs `rps` on `rows`, in which `<`, `>` and `^` stand for all rock, all paper and all scissors.
fn run(arguments: &str, rows: &str) -> Ran {
    let rows =
        rows.replace('<', "rrrrrrrrrr").replace('>', "pppppppppp").replace('^', "ssssssssss");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, rows).unwrap();
    sh(&format!("parlor rps {arguments} < {}", file.path().display()))
}

/// Checks each entrant's name and opening, and returns the notes.
#[track_caller]
fn has_field(flags: &str, rows: &str, expected: &str) -> String {
    let ran = run(&format!("table --format json {flags}"), rows);
    let table: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    let entrant = |it: &Value| {
        format!("{}={}", it["name"].as_str().unwrap_or(""), &it["strategy"].as_str().unwrap()[..1])
    };
    assert_eq!(table["entrants"].as_array().unwrap().iter().map(entrant).join(", "), expected);
    ran.stderr
}

#[track_caller]
fn is_refused(flags: &str, rows: &str, phrases: &[&str]) {
    let ran = run(&format!("score {flags}"), rows);
    let has_all = phrases.iter().all(|phrase| ran.stderr.contains(phrase));
    assert!(ran.status == 2 && has_all, "[{}] {}", ran.status, ran.stderr);
}

#[test]
fn one_person_agrees_in_every_name_and_in_the_address() {
    for header in [
        "First name,Last name",
        "Name,Surname",
        "Vorname,Name",
        "Nombre,Apellidos",
        "Name (first),Name (last)",
    ] {
        let rows = format!("{header},Strategy\nAda,Oak,<\nAda,Elm,>\nBo,Elm,^\nBo,ELM,<");
        has_field("--keep last", &rows, "Ada Oak=r, Ada Elm=p, Bo ELM=r");
        has_field("--keep last --name-column 1", &rows, "Ada=p, Bo=r");
        let whole = "Ada Oak=r, Ada Elm=p, Bo Elm=s";
        has_field("--keep first --name-column 1 --name-column 2", &rows, whole);
    }
    let sams = "Name,Mail,Strategy\nSam,a@x.org,<\nSam,b@x.org,>\nBo,c@x.org,^";
    assert_eq!(has_field("--keep last", sams, "Sam=r, Sam=p, Bo=s"), "");
    has_field("--keep last", &format!("{sams}\nsam,A@x.org,^"), "Sam=p, Bo=s, sam=s");
}

#[test]
fn an_id_says_who_is_one_person_and_nothing_else_does() {
    let rows = "Username,First name,Last name,Class,No,Strategy\n\
        a@x.org,Ada,Oak,7a,1,<\nb@x.org,Ada,Oak,7b,1,>\nA@x.org,Addie,,7a,1,^\n,Bo,Elm,7b,,<\n,Bo,Elm,7b,,>";
    for id in ["--id-column username", "--id-column Class --id-column 5"] {
        let notes =
            has_field(&format!("--keep last {id}"), rows, "Ada Oak=p, Addie=s, Bo Elm=r, Bo Elm=p");
        assert!(notes.contains(r#"one person: "Ada Oak" or "Addie""#), "{notes}");
        assert!(notes.contains(r#"of its own: "Bo Elm" and "Bo Elm""#), "{notes}");
    }
    has_field("--keep first --id-column 1 --name-column 3", rows, "Oak=r, Oak=p, Elm=r, Elm=p");
    has_field("--id-column No", "No,Name,Who,Strategy\n1,,Ann,<\n2,,Bo,>", "Ann=r, Bo=p");
    is_refused("--id-column Mail", rows, &["there is no column `Mail`"]);
}

#[test]
fn json_and_csv_have_ids_only_when_they_are_asked_for() {
    let rows = "No,Name,Strategy\nP1,Ann,<\n,Bo,>";
    for verb in ["standings", "table", "evolve", "equilibrium"] {
        let [csv, json] = ["csv", "json"]
            .map(|it| run(&format!("{verb} --id-column No --format {it}"), rows).stdout);
        assert!(
            csv.contains("entry,id,name,") && csv.contains("1,p1,Ann,") && csv.contains("2,,Bo,"),
            "{csv}"
        );
        assert!(
            json.contains(r#""entry":1,"id":"p1","#) && json.contains(r#""entry":2,"id":null,"#),
            "{json}"
        );
        assert!(!run(&format!("{verb} --format json"), rows).stdout.contains(r#""id""#));
    }
}

#[test]
fn names_and_addresses_that_disagree_lead_to_the_id_column() {
    let namesakes = "First name,Last name,Email,Strategy\nAda,Oak,a@x.org,<\nAda,Oak,b@x.org,>\nBo,Elm,c@x.org,^";
    let notes =
        has_field("--keep last --name-column 1 --name-column 2", namesakes, "Ada Oak=p, Bo Elm=s");
    assert!(notes.contains(r#"several addresses counts as one person: "Ada Oak""#), "{notes}");

    let retyped = "Name,Your mail,Strategy\nAda Oak,a@x.org,<\nAda,A@x.org,>";
    let notes = has_field("--keep last", retyped, "Ada Oak=r, Ada=p");
    assert!(notes.contains(r#"an address count as two people: "Ada Oak" or "Ada""#), "{notes}");
}

#[test]
fn names_come_from_a_name_or_its_halves_or_the_first_words() {
    for (headings, ann, bo) in [
        ("Student email,Pupil", "a@x.org,Ann Lee", "b@x.org,Bo Elm"),
        ("Teacher's name,Name", "Mrs Green,Ann Lee", "Mr Roe,Bo Elm"),
        ("Give your strategy a name,Name", "Rocky,Ann Lee", "Snip,Bo Elm"),
        ("Mood,2. What is your name? (optional)", "fine,Ann Lee", "tired,Bo Elm"),
        ("Surname,First name,Teacher's name", "Lee,Ann,Roe", "Elm,Bo,Green"),
        ("Nom,Prénom", "Lee,Ann", "Elm,Bo"),
        ("First name,Full name", "Ann,Ann Lee", "Bo,Bo Elm"),
        ("Student,First name,Last name", "17,Ann,Lee", "18,Bo,Elm"),
        ("Name,Nickname", "anonymous,Ann Lee", "anonymous,Bo Elm"),
        ("Name,Kuka", "a@x.org,Ann Lee", "b@x.org,Bo Elm"),
        ("Nr,Post,Haus,Wer,Motto", "1,a@x.org,Rot,Ann Lee,Los", "2,b@x.org,Rot,Bo Elm,Nie"),
    ] {
        let rows = format!("{headings},Strategy\n{ann},<\n{bo},>");
        assert_eq!(has_field("", &rows, "Ann Lee=r, Bo Elm=p"), "", "{headings}");
        has_field("--id-column 1", &rows, "Ann Lee=r, Bo Elm=p");
    }
    has_field("", "Name,Motto,Strategy\n,Go,<\nBo,Never,>", "=r, Bo=p");
    has_field("", "Email,Name,Strategy\nanonymous,,<\nanonymous,,>", "=r, =p");
    let renamed = "Name,Give your strategy a name,Strategy\nAnn,Rocky,<\nBo,Go,>\nAnn,Snip,^";
    has_field("--keep last", renamed, "Bo=p, Ann=s");
}

#[test]
fn a_name_without_a_known_heading_may_be_half_of_one() {
    let rows = "Ad,Soyad,Strategy\nAda,Oak,<\nBo,Ash,>\nAda,Elm,^";
    is_refused("--keep last", rows, &["input:2:1:", "input:4:1:", "--name-column"]);
    has_field(
        "--keep last --name-column 1 --name-column 2",
        rows,
        "Ada Oak=r, Bo Ash=p, Ada Elm=s",
    );
    has_field("--keep last", &rows.replace("Elm", "oak"), "Bo=p, Ada=s");
}

#[test]
fn namesakes_are_not_merged_if_another_column_tells_them_apart() {
    for heading in ["Student ID", "Class", "Second name"] {
        let rows = format!("Name,{heading},Strategy\nSam,7a,<\nBo,7c,>\nSam,7b,^");
        is_refused("--keep last", &rows, &["one person or two", "--id-column"]);
        has_field("--keep last --id-column 1 --id-column 2", &rows, "Sam=r, Bo=p, Sam=s");
        has_field("--keep last --name-column 1", &rows, "Bo=p, Sam=s");
        has_field("--keep last", &rows.replace("7b", "7A"), "Bo=p, Sam=s");
    }
    let rows = "Nombre,Apellido paterno,Apellido materno,Strategy\nAna,Gil,Paz,<\nAna,Gil,Sol,>";
    has_field("--keep last", rows, "Ana Gil Paz=r, Ana Gil Sol=p");
}

/// The sources of the report and of the plot.
fn page_and_plot(flags: &str, rows: &str) -> [String; 2] {
    let folder = tempfile::tempdir().unwrap();
    [("report -o", "page.html"), ("evolve --plot", "plot.svg")].map(|(verb, name)| {
        let path = folder.path().join(name);
        let ran = run(&format!("{verb} {} {flags}", path.display()), rows);
        std::fs::read_to_string(path).expect(&ran.stderr)
    })
}

fn text(page: &str) -> String {
    let text: String = page.split_once("<body>").unwrap().1.split(['<', '>']).step_by(2).collect();
    text.replace('\u{a0}', " ")
}

#[test]
fn no_page_or_plot_shows_an_address() {
    let typed = ["Ann", "bo@school.org", "Cy (cy@school)", "di @ school.org", "ed@school.org"];
    let columns = [
        ("Email", ["a", "b", "c", "d", "e"].map(|user| format!("{user}@school.org"))),
        ("Username", ["v", "w", "x", "y", "z"].map(|user| format!("{user}＠school.org"))),
        ("Name", typed.map(String::from)),
        ("Pupil", ["Ann", "Bo", "Cy", "di@school.org", "Ed"].map(String::from)),
        ("Your name", [""; 5].map(String::from)),
        ("Surname", ["Lee", "b@school.org", "Ash", "Fir", "Oak"].map(String::from)),
    ];
    for chosen in (1..=2).flat_map(|count| columns.iter().permutations(count)) {
        let headings = chosen.iter().map(|(heading, _)| heading).join(",");
        let cells = |row: usize| chosen.iter().map(|(_, cells)| &cells[row]).join(",");
        let answers = ["<", ">", "^", "<", "no idea"].iter().enumerate();
        let rows = answers.map(|(row, answer)| format!("{},{answer}", cells(row))).join("\n");
        let id = if chosen.len() == 2 { "--id-column 1" } else { "" };
        let table = format!("{headings},Strategy\n{rows}");
        for source in page_and_plot(&format!("--skip-invalid {id}"), &table) {
            assert!(!source.contains("school"), "{table}");
        }
    }
    for list in ["a@school.org: <\nBo: >", r#"{"a@school.org": "<", "Bo": ">"}"#] {
        assert!(page_and_plot("", list).iter().all(|source| !source.contains("school")));
    }
}

#[test]
fn an_entrant_with_an_address_for_a_name_goes_by_number_unless_that_column_is_asked_for() {
    let rows = "Email,Name,Strategy\na@x.org,Ann,<\nb@x.org,b@x.org,>\nc@x.org,Cy,<";
    for flags in ["", "--name-column Name"] {
        let [page, plot] = page_and_plot(flags, rows);
        assert!(text(&page).contains("Entrant #2 wins") && plot.contains(">Entrant<"));
        assert!(!page.contains("x.org") && !plot.contains("x.org"));
    }
    assert!(page_and_plot("--name-column Email", rows).iter().all(|it| it.contains("b@x.org")));
    has_field("", rows, "Ann=r, b@x.org=p, Cy=r");
}

#[test]
fn namesakes_have_their_numbers_and_a_shared_strategy_has_a_sum() {
    let sams = "Name,Strategy\nSam Lee,>\nBo,<\nsam lee,>\nCy,>\nDi,<";
    let [page, _] = page_and_plot("", sams);
    assert!(text(&page).contains("Sam Lee #1, sam lee #3 and Cy share first place"));

    let copies = |count| (1..=count).map(|number| format!("Pupil {number},>\n")).join("") + "Bo,<";
    let [page, plot] = page_and_plot("", &copies(6));
    let page = text(&page);
    assert!(page.contains("Pupil 5 #5 and Pupil 6 #6100.00% in all") && page.contains("their sum"));
    assert!(plot.contains("Pupil 6") && !plot.contains(" other") && !page.contains("1 other"));
    let [page, plot] = page_and_plot("", &copies(7));
    assert!(text(&page).contains("Pupil 5 #5 and 2 others") && plot.contains("and 2 others"));
}

#[test]
fn the_marks_around_a_pasted_name_are_dropped() {
    let rows = "Name,Strategy\nשרה,<\nBo,\u{202b}>\u{202c}\n\u{202b}שרה\u{202c},^";
    has_field("--keep last", rows, "Bo=p, שרה=s");
    has_field("", "\u{202b}שרה\u{202c}: <\nBo: >", "שרה=r, Bo=p");
    assert!(
        page_and_plot("", rows).iter().all(|it| !it.contains("202b") && !it.contains('\u{202b}'))
    );
}

/// Ann's rock and her scissors, with Bo's paper between them, at these three `times`.
fn timed([rock, paper, scissors]: [&str; 3]) -> String {
    format!("Timestamp,Name,Strategy\n{rock},Ann,<\n{paper},Bo,>\n{scissors},Ann,^")
}

#[test]
fn first_and_last_go_by_the_timestamps() {
    for newest_first in [
        ["2026-03-02T10:00:00Z", "2026-03-02T10:30:00+01:00", "2026-03-02T10:15:00+01:00"],
        [
            "2026/03/02 1:05:00 PM GMT+1",
            "2026/03/02 12:05:00 PM GMT+1",
            "2026/03/02 9:05:00 AM GMT+1",
        ],
        ["3/10/2026 9:00:00", "3/9/2026 10:00:00", "3/9/2026 9:00:00"],
        ["1.4.26 9:00", "3.3.26 9:00", "2.3.26 9:00"],
        // Another pupil's row shows where the month stands, or that a tie has the newest first.
        ["1/4/26 9:00", "24/3/26 9:00", "2/3/26 9:00"],
        ["4/1/26 9:00", "3/24/26 9:00", "3/2/26 9:00"],
        ["2026-03-03", "2026-03-02 10:00:00", "2026-03-02 09:00:00"],
        ["2026-03-02 9:30", "", "2026-03-02 9:00"],
        ["2026-03-04", "2026-03-03", "2026-03-02"],
        ["46083.5", "46083.25", "46083.125"],
    ] {
        let notes = has_field("--keep last", &timed(newest_first), "Ann=r, Bo=p");
        assert_eq!(notes, "note: --keep last leaves out 1 entry by \"Ann\"\n");
        has_field("--keep first", &timed(newest_first), "Bo=p, Ann=s");
    }
    let tied = timed(["2026-03-02 9:00"; 3]);
    has_field("--keep last", &tied, "Bo=p, Ann=s");
    has_field("--keep last", &format!("{tied}\n2026-03-02 9:01,Cy,<"), "Bo=p, Ann=s, Cy=r");
    has_field("--keep last", &format!("{tied}\n2026-03-02 8:59,Cy,<"), "Ann=r, Bo=p, Cy=r");
    has_field("--keep last", &timed(["2026-03-02 9:00", "2026-03-02 9:01", ""]), "Bo=p, Ann=s");

    has_field("--keep last", &timed(["2014-05-01", "2015-01-09", "2014-05-01"]), "Bo=p, Ann=s");

    let microsoft = "ID,Start time,Completion time,Due,Name,Strategy\n\
        1,3/2/26 9:00:00,3/2/26 9:50:00,3/9/26 8:00,Ann,<\n\
        2,3/2/26 9:10:00,3/2/26 9:11:00,3/9/26 8:00,Ann,^\n\
        3,3/2/26 9:20:00,3/2/26 9:21:00,3/9/26 8:00,Bo,>";
    has_field("--keep last", microsoft, "Ann=r, Bo=p");
    let parted = "Date,Time,Name,Strategy\n2026-03-24,10:00,Ann,<\n2026-03-24,9:30,Bo,>\n2026-03-24,9:00,Ann,^";
    has_field("--keep last", parted, "Ann=r, Bo=p");
}

#[test]
fn two_columns_of_times_must_agree() {
    let rows = "Zeit,Name,Termin,Strategy\n2026-03-02 9:00,Ann,2026-05-02 8:00,<\n\
        2026-03-02 9:10,Bo,2026-05-03 8:00,>\n2026-03-02 9:20,Ann,2026-05-01 8:00,^";
    is_refused("--keep last", rows, &["several columns of times", "`Timestamp`"]);
    has_field("--keep last", &rows.replace("Zeit", "Timestamp"), "Bo=p, Ann=s");
    has_field("--keep last", &rows.replace("05-01", "05-04"), "Bo=p, Ann=s");
}

#[test]
fn an_order_in_doubt_is_an_error_that_shows_both_rows() {
    for (times, why) in [
        (["3/4/2026 9:00", "3/4/2026 9:30", "4/3/2026 9:00"], "the day or the month first"),
        (["3. März 2026 9:02", "2. März 2026 9:01", "2. März 2026 9:00"], "that can be read"),
        (["1774346400", "1774344600", "1774342800"], "that can be read"),
        (["2026-03-02 9:00", "2026-03-02 9:30", "2026-03-02 9:00"], "their times are equal"),
        (["2026-03-02 9:30", "2026-03-02 9:00", ""], "has no date and time"),
    ] {
        let rows = timed(times);
        is_refused("--keep last", &rows, &["input:2:1:", "input:4:1:", "Ann,ssssssssss", why]);
        has_field("", &rows, "Ann=r, Bo=p, Ann=s");
        assert_eq!(run("score --keep last", &rows.replace('^', "<")).status, 0);
    }
}

#[test]
fn the_standings_do_not_depend_on_the_order_of_rows_whose_times_differ() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let spellings = ["2026-03-D H:00", "3/D/2026 H:00:00", "D/03/26 H:00", "D.3.2026 H:00"];
    for spelling in spellings.iter().cycle().take(12) {
        let mut hours = (24..28 * 24).collect_vec();
        hours.shuffle(&mut rng);
        let mut answers = Vec::new();
        for (row, hour) in hours[..20].iter().sorted().enumerate() {
            let time = spelling
                .replace('D', &(hour / 24).to_string())
                .replace('H', &(hour % 24).to_string());
            let strategy: String =
                (0..10).map(|_| ['r', 'p', 's'][rng.random_range(0..3)]).collect();
            answers.push((time, format!("Pupil {},{strategy}", rng.random_range(0..=row.min(6)))));
        }
        // Entry numbers follow the rows, so they are left out.
        let standings = |flags: &str, rows: String| {
            let csv = run(&format!("standings --format csv {flags}"), &rows).stdout;
            let lines = csv.lines().map(|line| line.splitn(3, ',').step_by(2).join(","));
            lines.sorted().collect_vec()
        };
        let pupil = |answer: &&String| answer.split(',').next().map(String::from);
        let by_time = answers.iter().map(|(_, answer)| answer);
        let first = standings("", by_time.clone().unique_by(pupil).join("\n"));
        let last = standings("", by_time.rev().unique_by(pupil).join("\n"));
        assert!(first.len() > 2 && first != last);
        for _ in 0..2 {
            answers.shuffle(&mut rng);
            let rows = answers.iter().map(|(time, answer)| format!("{time},{answer}")).join("\n");
            let export = format!("When,Name,Strategy\n{rows}");
            assert_eq!(standings("--keep first", export.clone()), first, "{export}");
            assert_eq!(standings("--keep last", export.clone()), last, "{export}");
        }
    }
}

#[test]
fn a_first_answer_is_no_header() {
    for (above, ann, bo) in [
        ("Number,Pupil,Answer\n", "17,Ann", "18,Bo"),
        ("Wer,Was\n", "Ann", "Bo"),
        ("Wer,Was\n\n", "Ann", "Bo"),
        ("Cup,2026\nName,Your letters\n", "Ann", "Bo"),
        ("Class:,7b,\nNr,Wer,Was\n", ",Ann", "18,Bo"),
        ("", "17,Ann", "18,Bo"),
        ("", "a@x.org,Ann", "b@x.org,Bo"),
        ("", "2026/03/02 9:00:00 AM,Ann", "2026/03/02 9:01:00 AM,Bo"),
    ] {
        let rows = format!("{above}{ann},no idea\n{bo},<\n{bo}b,>");
        is_refused("", &rows, &["entry 1 (Ann)"]);
        assert!(has_field("--skip-invalid", &rows, "Bo=r, Bob=p").contains("(Ann)"), "{rows}");
    }
    is_refused("", "Strategy\nno idea\n<\n>", &["input:2:1: entry 1"]);
    is_refused("", "Nr,Wer,Was\n1,name,no idea\n2,Bo,<\n3,Cy,>", &["entry 1 (name)"]);
    is_refused("", "Wer,Was\nPlayer,no idea\nBo,<\nCy,>", &["entry 1 (Player)"]);
}

#[test]
fn a_survey_tool_s_further_headers_are_passed_over_in_silence() {
    let qualtrics = "StartDate,ResponseId,Q1,Q2\nStart Date,Response ID,Your name,Ten letters\n";
    let ids = ["startDate", "_recordId", "QID1", "QID2"];
    let ids = ids.map(|id| format!(r#""{{""ImportId"":""{id}""}}""#)).join(",");
    let monkey = "Start Date,Respondent ID,Who are you?,Ten letters\n\
        ,,Open-Ended Response,Open-Ended Response\n";
    for header in [&format!("{qualtrics}{ids}\n"), qualtrics, monkey] {
        let rows = "2026-03-02 09:00:00,R_1,Ann,<\n2026-03-02 09:01:00,R_2,Bo,>";
        assert_eq!(has_field("", &format!("{header}{rows}"), "Ann=r, Bo=p"), "");
        let rows = format!("{header}2026-03-02 08:00:00,R_0,Cy,no idea\n{rows}");
        is_refused("", &rows, &["entry 1 (Cy)"]);
    }
}

#[test]
fn the_page_names_only_those_who_are_left_without_an_entry() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let rows = "Name,Strategy\nAnn,x\nAnn,<\nBo,>\nBo,x\n\"Cy\r\nAsh\",x\nDi,x\ndi,x\n,x";
    run(&format!("report --skip-invalid -o {}", path.display()), rows);
    let text = page_text(&path);
    assert!(text.contains("valid entry: Cy Ash, Di and 1 unnamed entrant."), "{text}");
}

#[test]
fn punctuation_may_stand_between_the_letters_of_a_strategy() {
    let plain = run("standings", "Ann,rrpsrpsrps\nBo,rrpsrpsrps").stdout;
    for (written, mistyped) in [
        ("r-rps-rps-rps", "r-rps-rps-rp"),
        ("\"r, r, p, s, r, p, s, r, p, s\"", "\"r, r, x, s, r, p, s, r, p, s\""),
        ("rrpsrpsrps.", "rrpsrpsrp."),
    ] {
        assert_eq!(run("standings", &format!("Ann,{written}\nBo,{written}")).stdout, plain);
        is_refused("", &format!("Ann,{mistyped}\nBo,{written}\nCy,<"), &["entry 1 (Ann)"]);
    }
    has_field("", "R-P-S-R;<\nS.S.;>", "R-P-S-R=r, S.S.=p");
}

#[test]
fn other_columns_do_not_make_another_person() {
    let rows = "Name,Tournament,Comment,Strategy\nO’Neil,1,,<\nBo,1,,^\nO'Neil,2,@Bo beware,>";
    has_field("--keep last", rows, "Bo=s, O'Neil=p");
}

#[test]
fn hidden_names_give_way_to_addresses() {
    let rows = "Name,Email,Strategy\nanonymous,a@x.org,<\nanonymous,b@x.org,>";
    has_field("--keep last", rows, "a@x.org=r, b@x.org=p");
}

#[test]
fn a_typo_matters_only_in_an_entry_that_counts() {
    let corrected = "Name,Strategy\nAnn,ppp\nAnn,<\nBo,>";
    let notes = has_field("--keep last", corrected, "Ann=r, Bo=p");
    assert_eq!(notes, "note: --keep last leaves out 1 entry by \"Ann\"\n");
    for flags in ["", "--keep first"] {
        is_refused(flags, corrected, &["entry 1 (Ann)", "--skip-invalid"]);
    }

    let spoilt = "Ann: <\nBo: >\nAnn: ppppp";
    has_field("--keep first", spoilt, "Ann=r, Bo=p");
    is_refused("--keep last", spoilt, &["entry 3 (Ann)"]);
    has_field("--keep last --skip-invalid", spoilt, "Ann=r, Bo=p");
}

#[test]
fn invalid_rows_can_be_left_out_and_are_then_listed() {
    let rows = "Name,Strategy\nAnn,<\nBo,no idea\nCy,\nDi,>\nEd,^,7b";
    is_refused("", rows, &["entry 2 (Bo)", "--skip-invalid"]);
    let notes = has_field("--skip-invalid", rows, "Ann=r, Di=p");
    let listed = [":3: entry 2 (Bo)", ":4: entry 3 (Cy)", ":6: expected a row of 2 cells"];
    assert!(notes.lines().zip_eq(listed).all(|(note, row)| note.contains(row)), "{notes}");
    has_field("--skip-invalid", "< > rrx ^ ^ ^ ^", "=r, =p, =s, =s, =s, =s");

    let many = format!("Name,Strategy\nAnn,<\nBo,>\n{}", "Cy,\n".repeat(100_001));
    is_refused("--skip-invalid", &many, &["to leave out is 100000", "99981 more faulty rows"]);
}

/// A form of ten questions, in which Ann opens with rock and Bo with scissors.
fn form([rock, paper, scissors]: [&str; 3], separator: &str) -> String {
    let header = ["Name", "Q0", "Q1", "Q2", "Q3", "Q4", "Q5", "Q6", "Q7", "Q8", "Q9"];
    let ann = ["Ann", rock, rock, paper, scissors, rock, paper, scissors, rock, paper, scissors];
    let mut bo = [scissors; 11];
    bo[0] = "Bo";
    [header, ann, bo].map(|row| row.join(separator)).join("\n")
}

#[test]
fn moves_may_be_in_any_words_with_any_symbols_around_them() {
    let expected = run("standings", "Ann,rrpsrpsrps\nBo,^").stdout;
    for separator in [",", ";", "\t"] {
        for (words, flags) in [
            (["🪨 Rock", "Paper 📄", "✂️ scissors!"], ""),
            (["Stein", "PAPIER", "✂️ Schere"], "--moves 'stein, Papier,Schere'"),
            (["✊", "✋", "✌️"], "--moves ✊,✋,✌"),
        ] {
            let form = form(words, separator);
            assert_eq!(run(&format!("standings {flags}"), &form).stdout, expected, "{form}");
            if !flags.is_empty() {
                is_refused("", &form, &["input:2:", "--moves Stein,Papier,Schere"]);
            }
        }
    }
    let german = form(["Stein", "Papier", "Schere"], ",");
    is_refused("--moves Stein,Papier,Sheere", &german, &["expected Stein, Papier or Sheere"]);
    for words in ["Stein,Papier", "Stein,stein,Schere", "Stein,,Schere"] {
        is_refused(&format!("--moves {words}"), &german, &["three different words"]);
    }
}

#[test]
fn a_form_of_ten_questions_needs_no_note() {
    assert_eq!(has_field("", &form(["r", "p", "s"], ","), "Ann=r, Bo=s"), "");
}

#[test]
fn a_form_s_export_becomes_a_report_in_one_command() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.html");
    let flags = "--keep last --skip-invalid";
    let ran =
        sh(&format!("parlor rps report -i rps/inputs/class.csv {flags} -o {}", path.display()));
    assert!(ran.stdout.ends_with("shows all 4 entrants\n"), "{}", ran.stderr);
    assert!(ran.stderr.contains("(Cy Ash)"), "{}", ran.stderr);

    let page = std::fs::read_to_string(path).unwrap();
    let header = page.split("header>").nth(1).unwrap();
    let text: String = header.split(['<', '>']).step_by(2).collect();
    for phrase in
        [" wins with ", " has the largest share of the population", "Nobody here can beat"]
    {
        assert!(text.contains(phrase), "{text}");
    }
}
