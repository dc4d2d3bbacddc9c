//! What a real class hands in: namesakes, resubmissions, nonsense and other languages.

use itertools::Itertools;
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
    for header in ["First name,Last name", "Name,Surname", "Vorname,Nachname", "Nombre,Apellidos"] {
        let rows = format!("{header},Strategy\nAda,Oak,<\nAda,Elm,>\nBo,Elm,^\nBo,ELM,<");
        has_field("--keep last", &rows, "Ada=r, Ada=p, Bo=r");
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
        assert!(notes.contains(r#""Ada Oak" and "Addie" have the id"#), "{notes}");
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
    assert!(notes.contains("addresses a@x.org and b@x.org; --id-column Email "), "{notes}");

    let retyped = "Name,Your mail,Strategy\nAda Oak,a@x.org,<\nAda,A@x.org,>";
    let notes = has_field("--keep last", retyped, "Ada Oak=r, Ada=p");
    assert!(notes.contains("a@x.org has entries under 2 names"), "{notes}");
    assert!(notes.contains("--id-column 'Your mail' "), "{notes}");

    let renamed = "Name,Strategy name,Strategy\nAnn,Rocky,<\nAnn,Snip,^";
    let notes = has_field("--keep last", renamed, "Ann=r, Ann=s");
    assert!(notes.contains(r#""Ann" is taken for 2 people"#), "{notes}");
}

#[test]
fn a_first_answer_beside_an_address_or_an_id_is_no_header() {
    let by_address = "Mail,Who,Your strategy\na@x.org,Ann,no idea\nb@x.org,Bo,<\nc@x.org,Cy,>";
    is_refused("", by_address, &["entry 1 (Ann)"]);
    is_refused(
        "--id-column No",
        "No,Who,Strategy\n1,Ann,no idea\n2,Bo,<\n3,Cy,>",
        &["entry 1 (Ann)"],
    );
}

#[test]
fn the_page_names_only_those_who_are_left_without_an_entry() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let rows = "Name,Strategy\nAnn,x\nAnn,<\nBo,>\nBo,x\n\"Cy\r\nAsh\",x\nDi,x\ndi,x\n,x";
    run(&format!("report --skip-invalid -o {}", path.display()), rows);
    let text = page_text(&path);
    assert!(text.contains("valid entry: Cy Ash, Di and 1 more."), "{text}");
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

#[test]
fn a_second_header_may_be_an_entrant() {
    for first in ["Ann,no idea", "Team Rocket,no idea"] {
        let rows = format!("Cup,2026\nName,Your strategy\n{first}\nBo,<\nCy,>");
        let notes = has_field("", &rows, "Bo=r, Cy=p");
        let doubts = notes.lines().filter(|note| note.contains("may be an entrant")).collect_vec();
        assert!(matches!(doubts[..], [note] if note.ends_with(first)), "{notes}");
    }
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
fn the_order_of_ten_questions_is_noted() {
    let notes = has_field("", &form(["r", "p", "s"], ","), "Ann=r, Bo=s");
    assert!(notes.contains("opening = Q0 (2), rvr = Q1 (3), rvp = Q2 (4)"), "{notes}");
}

#[test]
fn a_form_s_export_becomes_a_report_in_one_command() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.html");
    let flags = "--name-column 'first name' --name-column 'last name' --keep last --skip-invalid";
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
