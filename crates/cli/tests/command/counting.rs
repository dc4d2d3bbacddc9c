//! The report of a count.

use crate::support::stdout;

#[test]
fn an_estimate_that_has_no_interval_says_so() {
    let count = "seq 200 | parlor mix --no-header --gap 1=198 --repeat 2 --count --seed 1";
    let said = stdout(count);
    assert!(
        said.starts_with("valid orders: perhaps ") && said.contains(" (no interval: "),
        "{said}"
    );
    assert!(stdout(&format!("{count} --format json")).contains(r#""log10_interval":null"#));
}
