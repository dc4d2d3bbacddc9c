//! The test of whether counts are even, but for chance.

/// Whether a chi-square test passes the `counts` at a level of 0.001, by Wilson and Hilferty's rule.
pub fn look_uniform(counts: &[usize]) -> bool {
    let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let chi_square: f64 = counts.iter().map(|&it| (it as f64 - expected).powi(2) / expected).sum();
    let freedom = counts.len() as f64 - 1.0;
    let variance = 2.0 / (9.0 * freedom);
    (chi_square / freedom).cbrt() < 1.0 - variance + 3.09 * variance.sqrt()
}
