//! Round numbers for the axes. They are whole, so that every platform chooses the same.

use crate::rps::bands::Bands;

/// The upright axis counts in millionths of the population.
pub const WHOLE: u64 = 1_000_000;

/// Round numbers from 0 to `end`, in at most `most_steps` equal steps.
pub fn ticks(end: u64, most_steps: u64) -> impl Iterator<Item = u64> {
    let step = round_numbers([1, 2, 5]).find(|step| end <= step * most_steps).unwrap_or(1);
    (0..=end).step_by(step as usize)
}

/// The top of the upright axis: the first round number that the strategies with a band of their
/// own never pass together.
pub fn top(bands: &Bands<'_>) -> u64 {
    let together = |at| bands.strategies.iter().map(|band| band.shares[at]).sum::<f64>();
    let peak = (0..bands.times.len()).map(together).fold(0.0, f64::max) * WHOLE as f64;
    let mut tops = round_numbers([10, 15, 20, 30, 50]).take_while(|&top| top < WHOLE);
    tops.find(|&top| top as f64 > peak).unwrap_or(WHOLE)
}

/// The label of a height on the upright axis.
pub fn label(millionths: u64) -> String {
    // One division of whole numbers, so that 0.3 does not come out as 0.30000000000000004.
    format!("{}%", (100 * millionths) as f64 / WHOLE as f64)
}

/// `leading` digits times 1, 10, 100 and so on.
fn round_numbers<const N: usize>(leading: [u64; N]) -> impl Iterator<Item = u64> {
    (0..).flat_map(move |power| leading.map(|digits| digits * 10_u64.pow(power)))
}
