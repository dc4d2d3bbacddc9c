//! The plot's colours and letters.

use crate::rps::bands::{Band, Bands, MOST_BANDS};

pub const INK: &str = "#1b2230";
pub const MUTED: &str = "#566070";
pub const FONT: &str = "system-ui, sans-serif";

/// Dark and light by turns, so that neighbours differ in grey too, with no red beside a green.
const COLOURS: [&str; MOST_BANDS] = [
    "#1f5fa8", "#f2a93b", "#5b3a8c", "#8ecbee", "#a84a14", "#f3e07a", "#146b72", "#e8b0d0",
    "#26304f", "#9fdccf", "#8c2f66", "#c9b794",
];
const COLOUR_OF_OTHERS: &str = "#e3e6eb";

/// A band with what identifies it, in the plot and in the legend.
pub struct MarkedBand<'b> {
    pub letter: char,
    pub colour: &'static str,
    pub band: &'b Band<'b>,
}

/// Every band, from the bottom of the plot.
pub fn marked<'b>(bands: &'b Bands<'b>) -> Vec<MarkedBand<'b>> {
    let colours = COLOURS[..bands.strategies.len()].iter().chain([&COLOUR_OF_OTHERS]);
    let marks = ('A'..).zip(colours).zip(bands.all());
    marks.map(|((letter, colour), band)| MarkedBand { letter, colour, band }).collect()
}
