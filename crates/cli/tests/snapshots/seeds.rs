//! Digests of seeded output, against changes that nobody meant. If one changes on purpose, the
//! changelog must say so.

use crate::{snapshot, support::stdout};

/// `rows N L1 L2 …` prints a table of N rows, whose columns a, b, … count through L1, L2, … levels.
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
fn deck_seeds() {
    let digest = |line: &str| {
        if line.is_empty() || line.starts_with('#') {
            return format!("{line}\n");
        }
        let output = stdout(&format!("{ROWS}\n{line} --seed 7"));
        format!("{:08x} {line}\n", crc32fast::hash(output.as_bytes()))
    };
    snapshot("deck", "seeds", &String::from_iter(include_str!("seeds.txt").lines().map(digest)));
}
