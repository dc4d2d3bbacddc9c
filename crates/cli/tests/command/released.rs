//! Seeded output is a promise. If this fails, the code is wrong, and not the record.

use std::fs;

use itertools::Itertools;

use crate::support::{fixtures, sh};

/// The shell function with which the record's commands make their tables.
const ROWS: &str = r#"rows() {
    n=$1; shift
    awk -v n="$n" -v levels="$*" 'BEGIN {
        k = split(levels, m, " ")
        print substr("a,b,c,d,e", 1, 2 * k - 1)
        for (i = 0; i < n; i++) {
            x = i; line = ""
            for (j = 1; j <= k; j++) { line = line (j > 1 ? "," : "") x % m[j]; x = int(x / m[j]) }
            print line
        }
    }'
}"#;

#[test]
fn every_seed_gives_what_it_gave_in_the_release() {
    let record = fs::read_to_string(fixtures().join("deck/released/c9aa729.txt")).unwrap();
    let cases = record.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let has_changed = |case: &&str| {
        let (digest, command) = case.split_once(' ').unwrap();
        let ran = sh(&format!("{ROWS}\n{command}"));
        ran.status != 0 || format!("{:08x}", crc32fast::hash(ran.stdout.as_bytes())) != digest
    };
    let changed = cases.filter(has_changed).join("\n");
    assert!(changed.is_empty(), "these print something else now:\n{changed}");
}
