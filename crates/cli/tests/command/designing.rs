//! `mix`, as it is used to design a whole experiment or exam.

use itertools::Itertools;

use crate::support::{fails, sh, stdout};

const READING: &str = "--rotate item=condition --blocks block --block-order balanced \
                       --lead-in type:filler=2";

pub fn mix(table: &str, flags: &str) -> String {
    format!("printf '{table}' | parlor mix {flags}")
}

/// The rows below the header of the lists that `source` and `flags` make, which must pass `--check`.
fn checked(source: &str, flags: &str) -> Vec<Vec<String>> {
    let command = format!("{source} {flags} --seed 1");
    let verdict = stdout(&format!("{command} | parlor mix {flags} --check"));
    assert!(verdict.starts_with("valid"), "{verdict}");
    let cells = |line: &str| line.split(',').map(String::from).collect();
    stdout(&command).lines().skip(1).map(cells).collect()
}

#[test]
fn a_reading_study_is_counterbalanced() {
    let rows = checked("parlor mix -i deck/inputs/reading.csv", &format!("{READING} -n 24"));
    let lists = rows.chunks(24).collect_vec();
    assert_eq!(lists.len(), 24);
    let mut seen = Vec::new();
    for list in lists {
        assert!(list.chunks(8).all(|block| block[0][2] == "filler" && block[1][2] == "filler"));
        let blocks = list.iter().map(|row| &row[1]).dedup().join("");
        let targets = list.iter().filter(|row| row[2] == "target").collect_vec();
        assert!(targets.iter().map(|row| &row[4]).counts().into_values().eq([3; 4]));
        seen.extend(targets.iter().map(|row| (&row[3], &row[4], blocks.clone())));
    }
    // Each of 12 items is in each of 4 conditions under each of 6 orders of the blocks.
    assert_eq!(seen.iter().unique().count(), 12 * 4 * 6);
    let notes = sh(&format!("parlor mix -i deck/inputs/reading.csv {READING} -n 10")).stderr;
    assert!(notes.contains("a full cycle of the counterbalancing has 24 lists"), "{notes}");
}

#[test]
fn an_oddball_stream_has_its_lead_in_and_its_gaps() {
    let flags = "--weight n --lead-in tone:s=15 --gap tone:d=3 --max-run tone:s=9";
    let tones = checked(&mix(r"tone,n\ns,340.0\nd,6.0e+01\nx,0", ""), flags);
    let tones = tones.iter().map(|row| &row[0]).join("");
    let runs = tones.strip_prefix(&"s".repeat(15)).unwrap().split('d').map(str::len).collect_vec();
    assert!(tones.len() == 400 && runs.len() == 61 && runs.iter().all(|&run| run <= 9));
    assert!(runs[1..60].iter().all(|&run| run >= 3));
}

#[test]
fn an_n_back_stream_has_its_targets_marked() {
    let flags = "--repeat 12 --n-back l=2:30 l=1:0 l=3:0 --mark l=2";
    let source = mix(r"l\nB\nF\nH\nK\nM\nQ\nR\nX", "");
    assert!(stdout(&format!("{source} {flags}")).starts_with("l,l_back_2\n"));
    let rows = checked(&source, flags);
    let repeats = |lag: usize| rows.windows(lag + 1).filter(|it| it[0][0] == it[lag][0]).count();
    assert_eq!([1, 2, 3].map(repeats), [0, 30, 0]);
    assert!((0..96).all(|at| (rows[at][1] == "1") == (at >= 2 && rows[at][0] == rows[at - 2][0])));
}

#[test]
fn an_exam_keeps_each_passage_whole() {
    let rows =
        checked("parlor mix -i deck/inputs/exam.csv", "--sample topic=5 --together passage -n 9");
    for version in rows.chunk_by(|row, next| row[0] == next[0]) {
        let units = version.chunk_by(|row, next| !row[2].is_empty() && row[2] == next[2]);
        assert!(units.clone().map(|unit| &unit[0][1]).counts().into_values().eq([5, 5]));
        for passage in units.filter(|unit| !unit[0][2].is_empty()) {
            assert!(passage.len() == 2 && passage[0][3].starts_with("Read"));
        }
    }
}

#[test]
fn a_repeated_value_is_a_ratio_in_every_stratum() {
    let flags = "--assign arm=drug,drug,placebo --within site -n 3";
    let rows = checked("parlor mix -i deck/inputs/patients.csv", flags);
    let on_drug = rows.iter().filter(|row| row[4] == "drug");
    let at_north = on_drug.clone().filter(|row| row[2] == "north").counts_by(|row| &row[0]);
    assert!(at_north.into_values().eq([8; 3]));
    assert!(on_drug.counts_by(|row| &row[1]).into_values().eq([2; 26]));
    let even = sh(&mix(r"id,arm\n1,x\n2,x\n3,x\n4,y\n5,y\n6,y", "--check --assign arm=x,x,y"));
    assert!(even.stdout.contains("arm = x comes 3 times in 6 rows, but its share is 4"));
}

#[test]
fn a_ratio_with_colons_is_refused_and_a_time_is_a_value() {
    let assign = |values| mix(r"id,k\n1,a\n2,b", &format!("--assign '{values}'"));
    fails(2, &assign("arm=drug:2,placebo:1"), "--assign arm=drug,drug,placebo.");
    fails(2, &assign("arm=arm1:1, arm2:2"), "--assign arm=arm1,arm2,arm2.");
    for ratio in ["arm=a:70,b:30", "arm=a:0.67,b:0.33", "arm=a=67%,b=33%"] {
        fails(2, &assign(ratio), "for 2 to 1");
    }
    fails(2, &assign("shape=4:3,16:9"), "give each value twice");
    for (values, second) in [
        ("slot=9:30,10:00", ",10:00"),
        ("at=chr:1,chr:2", ",chr:2"),
        ("shape=4:3,4:3,16:9,16:9", ",16:9"),
    ] {
        assert!(stdout(&assign(values)).contains(second));
    }
}

#[test]
fn copies_that_would_confound_a_value_are_refused_with_a_pipe_that_works() {
    for (table, flags) in [
        (r"cond\ngo\nstop", "--repeat 4 --within cond"),
        (r"cond\ngo\nstop", "--passes 4 --within cond"),
        (r"go\nstop", "--no-header --passes 2 --repeat 2 --within 1"),
        (r"cond,n\ngo,4\nstop,4", "--weight n --within cond"),
        (r"cond,i\ngo,1\nstop,1\ngo,2\nstop,2", "--repeat 4 --rotate i=cond"),
    ] {
        let refused = sh(&mix(table, &format!("{flags} --assign iti=2,4")));
        assert_eq!(refused.status, 2, "{flags}");
        let (_, pipe) = refused.stderr.split_once("command: ").unwrap();
        let lists = stdout(&format!("printf '{table}' | {pipe}"));
        let rows = lists.lines().filter(|row| !row.starts_with("cond"));
        let pairs = rows.counts_by(|row| (row.starts_with("go"), row.ends_with('2')));
        assert!(pairs.into_values().eq([2; 4]), "{pipe}{lists}");
    }
    let confounded = r"cond,iti\ngo,2\nstop,4\ngo,2\nstop,4";
    let flags = "--check --repeat 2 --assign iti=2,4 --within cond";
    fails(2, &mix(confounded, flags), "each cond has at most 1 row");
}

#[test]
fn a_check_sees_uneven_conditions_and_an_item_that_misses_one() {
    let check = |lists| sh(&mix(lists, "--check --rotate i=c"));
    let uneven = check(r"list,i,c\n1,1,a\n1,2,a\n1,3,a\n1,4,b\n2,1,b\n2,2,b\n2,3,b\n2,4,a");
    assert!(
        uneven.status == 1 && uneven.stdout.contains("a comes 3 times but condition = b only once")
    );
    let spoilt = check(r"list,i,c\n1,1,a\n1,2,b\n2,1,b\n2,2,c\n3,1,a\n3,2,a").stderr;
    assert!(
        spoilt.contains("item \"1\" has only the conditions a, b")
            && spoilt.contains("--rotate in full"),
        "{spoilt}"
    );
}

#[test]
fn the_pipe_for_copies_makes_the_lists_that_were_asked_for() {
    let table = r"i,c\n1,a\n1,b\n2,a\n2,b";
    let refused = sh(&mix(table, "--rotate i=c --repeat 4 --assign v=m,f -n 4")).stderr;
    let lists =
        stdout(&format!("printf '{table}' | {}", refused.split_once("command: ").unwrap().1));
    // Each item is in each condition in two lists, and there has each value twice.
    let trials = lists.lines().skip(1).counts_by(|row| row.splitn(3, ',').last());
    assert!(trials.into_values().eq([4; 8]), "{lists}");
}

#[test]
fn a_stratum_whose_copies_cannot_have_each_value_gets_a_note() {
    let notes = |table, flags| {
        sh(&mix(table, &format!("--repeat 4 --assign iti=2,4 --seed 1 {flags}"))).stderr
    };
    assert!(
        notes(r"k\ngo\ngo\nstop", "--within k").contains("all copies of a row get the same iti")
    );
    assert!(
        notes(r"k\ngo\nstop", "--header-row 1").contains("all copies of a row get the same iti")
    );
    assert_eq!(notes(r"k\ngo\ngo\nstop\nstop", "--within k"), "");
}

#[test]
fn assigned_values_are_even_in_each_rotated_condition() {
    for within in ["", "--within condition", "--within block"] {
        let flags = format!("--rotate item=condition --assign v=3 {within} -n 8");
        let rows = checked("parlor mix -i deck/inputs/reading.csv", &flags);
        let targets = rows.iter().filter(|row| row[2] == "target");
        assert_eq!(targets.map(|row| (&row[0], &row[4], &row[6])).unique().count(), 8 * 4 * 3);
    }
    let confounded = r"i,c,v\n1,a,m\n2,a,m\n3,b,f\n4,b,f";
    let found = sh(&mix(confounded, "--check --rotate i=c --assign v=m,f")).stdout;
    assert!(
        found.contains("with condition = a, v = m comes 2 times but v = f never does"),
        "{found}"
    );
}

#[test]
fn permuted_blocks_keep_the_ratio_after_every_block() {
    let flags = "--header-row 1 --repeat 2 --passes 10 --number --seed 1";
    let schedule = stdout(&mix(r"arm\ndrug\ndrug\nplacebo", flags));
    let on_drug = schedule.lines().skip(1).map(|row| row.starts_with("drug")).collect_vec();
    assert!(on_drug.chunks(6).map(|block| block.iter().filter(|&&it| it).count()).eq([4; 10]));
    assert!(!on_drug.chunks(6).all_equal());
}

#[test]
fn a_note_gives_the_seed_that_makes_the_lists_again() {
    let command = "parlor mix -i deck/inputs/exam.csv --sample 4 -n 3";
    let first = sh(command);
    assert!(first.stderr.contains(concat!("with Parlor ", env!("CARGO_PKG_VERSION"))));
    let seed = first.stderr.split("--seed ").nth(1).unwrap().trim();
    assert_eq!(stdout(&format!("{command} --seed {seed}")), first.stdout);
}

#[test]
fn a_check_knows_the_lists_and_names_the_one_at_fault() {
    let table = r"list,k\n1,a\n1,b\n2,b\n2,a\n2,b";
    let ran = sh(&mix(table, "--check --apart k --never k a b"));
    let expected = "not valid: 5 rows, 2 breaches\n\
                    list 1, rows 1 and 2: k = a is directly followed by k = b (--never)\n\
                    list 2, rows 4 and 5: k = a is directly followed by k = b (--never)\n";
    assert_eq!((ran.status, &ran.stdout[..]), (1, expected));
    let json = sh(&mix(table, "--check --lead-in k:a=1 --format json")).stdout;
    assert!(json.contains(r#"{"rows":[3],"list":2,"rule":"lead-in","column":"k","value":"a"}"#));
    fails(2, &mix(table, "--check --apart k -n 3"), "-n is 3, but the table has 2 lists");
    let by_number = sh(&mix(table, "--check --apart 1 -n 2")).stderr;
    assert!(by_number.contains("counted too, so column 1 is `list`"), "{by_number}");
    // A column that is ruled, or whose values are mixed, does not number lists.
    assert_eq!(sh(&mix(table, "--check --apart list")).stdout.lines().count(), 4);
    assert_eq!(sh(&mix(r"list,k\n1,a\n2,a\n1,b", "--check --apart k")).status, 1);
}

#[test]
fn a_check_prints_the_transitions() {
    let printed = stdout(&mix(r"k\na\na\nb\nb\na", "--check --balance k"));
    let table = "rows 1 to 5, transitions of k:\nfirst  then a  then b\n\
                 a           1       1\nb           1       1\n";
    assert_eq!(printed, format!("valid: 5 rows, 0 breaches\n\n{table}"));
}

#[test]
fn bad_input_is_an_error_at_its_cell() {
    for (table, flags, expected) in [
        (r"k,n\na,2\nb,1.5", "--weight n", ":3:3: a weight must be a whole number"),
        (r"k,n\na,-1", "--weight n", ":2:3: a weight"),
        (r"k,n\na,1.000", "--weight n", ":2:3: a weight"),
        (r"k,n\na,1\nb,", "--weight n", ":3:3: a weight"),
        (r"i,c\n1,a\n1,b\n1,A", "--rotate i=c", ":4:3: item \"1\" has a second row"),
        (r"t\nx\nx\ny", "--sample t=2", ":4:1: cannot sample 2 rows with t = y from only 1"),
        (r"t\nx", "--sample 2 --header-row 1", "cannot sample 2 rows from only 1"),
        (r"k,j\na,1\na+b,2", "--balance k --split k=+", ":3:1: a rule needs a single value of k"),
        (r"p,b\n1,x\n1,y", "--together p --blocks b", ":3:1: the rows of \"1\" stay together"),
        (r"k,e\na,\nb,", "--apart e", ":2:3: e is empty in every row"),
        (r"k\na\nb", "--never k a c", "no row has k = c"),
        (r"k,k_back_1\na,1", "--mark k=1", "has a column `k_back_1` already"),
        (r"k,n\na,60000\nb,40001", "--weight n", "the limit is 100000 rows"),
    ] {
        fails(2, &mix(table, flags), expected);
    }
}

#[test]
fn a_combination_with_no_meaning_says_why() {
    for (flags, expected) in [
        ("--block-order random", "no blocks to put in order"),
        ("--count --sample 1", "--sample makes the lists differ"),
        ("--count --rotate i=c", "--rotate makes the lists differ"),
        ("--count --blocks i --block-order balanced", "--block-order makes the lists differ"),
        ("--rotate i=1", "needs two columns"),
        ("--check --count --format csv", "two tables"),
        ("--lead-in c=1", "a column, a value and a number"),
        ("--n-back c=2", "a lag and a count"),
    ] {
        fails(2, &mix(r"i,c\n1,a\n2,b", flags), expected);
    }
}

#[test]
fn empty_cells_that_make_a_block_get_a_note() {
    let ran = sh(&mix(r"block,x\n1,a\n,b\n2,c\n,d", "--blocks block"));
    assert!(ran.stderr.contains("2 rows have no block, and such rows make a block of their own"));
    assert!(ran.stdout.lines().map(|line| line.len()).eq([7, 3, 2, 2, 3]));
}

#[test]
fn advice_is_about_the_right_rule_and_works() {
    let oddball = r"kind,n\nstd,90\ndev,10";
    for (table, kept, given, advised) in [
        (r"k,k\na,x\nb,x\nc,x\nd,y", "--apart 1", "--apart 2", "--max-run 2=2"),
        (oddball, "--weight n", "--gap kind:dev=8", "--gap kind:dev=6"),
        (r"A\na", "--apart 1 --repeat 2 --no-header", "", "--match-case"),
    ] {
        let said = sh(&mix(table, &format!("{kept} {given} --seed 1"))).stderr;
        assert!(said.contains(advised), "{said}");
        stdout(&mix(table, &format!("{kept} {advised}")));
    }
    fails(1, &mix(r"k\na\nb", "--lead-in k:a=2 --apart k"), "loosen or drop --lead-in k:a=2");
}

#[test]
fn giving_up_names_the_rule_to_loosen() {
    // So many 2-back repeats make 4-back repeats too, but only a search of every order could show it.
    let flags = "--repeat 12 --n-back l=2:80 l=4:0";
    fails(3, &mix(r"l\nB\nF\nH\nK\nM\nQ\nR\nX", flags), "loosen or drop --n-back l=");
}
