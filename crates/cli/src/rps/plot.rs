//! An evolution as stacked bands, in SVG. Each band has a letter, so that colour is never needed.

mod badge;
mod chart;

use anyhow::Result;
use itertools::izip;
use maud::html;
use plotters::style::RGBColor;
use unicode_width::UnicodeWidthStr;

pub use self::chart::{Size, chart};
use super::{
    bands::{Bands, MOST_BANDS},
    numbers::{counted, grouped, percent},
    who::Entry,
};

/// Dark and light by turns, so that neighbours differ in grey too, with no red beside a green.
const COLOURS: [RGBColor; MOST_BANDS] = [
    RGBColor(0x1f, 0x5f, 0xa8),
    RGBColor(0xf2, 0xa9, 0x3b),
    RGBColor(0x5b, 0x3a, 0x8c),
    RGBColor(0x8e, 0xcb, 0xee),
    RGBColor(0xa8, 0x4a, 0x14),
    RGBColor(0xf3, 0xe0, 0x7a),
    RGBColor(0x14, 0x6b, 0x72),
    RGBColor(0xe8, 0xb0, 0xd0),
    RGBColor(0x26, 0x30, 0x4f),
    RGBColor(0x9f, 0xdc, 0xcf),
    RGBColor(0x8c, 0x2f, 0x66),
    RGBColor(0xc9, 0xb7, 0x94),
];
const REST: RGBColor = RGBColor(0xe3, 0xe6, 0xeb);

const FONT: &str = "system-ui, sans-serif";

/// After a right-to-left name, this keeps what follows on its right.
const LEFT_TO_RIGHT: char = '\u{200e}';

pub const DESCRIPTION: &str = "Shares of the population over the generations";

/// One line of the legend.
pub struct Key<'a> {
    /// As CSS has it.
    pub colour: String,
    /// The rest have no letter and no first entrant.
    pub band: Option<(char, Entry<'a>)>,
    /// What follows the first entrant's name, or stands for one.
    pub company: String,
    pub last_share: String,
}

/// The legend, in the order of the bands from the top.
pub fn keys<'a>(bands: &Bands<'a>) -> Vec<Key<'a>> {
    let css = |RGBColor(red, green, blue)| format!("#{red:02x}{green:02x}{blue:02x}");
    let mut keys = Vec::new();
    for (letter, colour, band) in izip!('A'.., COLOURS, &bands.leaders) {
        let company = match band.entrants - 1 {
            0 => String::new(),
            more => format!("and {} more", grouped(more as u64)),
        };
        let last_share = percent(band.last_share);
        keys.push(Key {
            colour: css(colour),
            band: Some((letter, band.first)),
            company,
            last_share,
        });
    }
    if bands.others > 0 {
        let company = match bands.others {
            1 => "one other".into(),
            others => format!("{} others", grouped(others as u64)),
        };
        let last_share = percent(bands.others_last_share);
        keys.push(Key { colour: css(REST), band: None, company, last_share });
    }
    keys.reverse();
    keys
}

/// What the legend's shares are.
pub fn heading(bands: &Bands<'_>) -> String {
    format!("After {}", counted(bands.generations.into(), "generation", "generations"))
}

/// Who has a band, and where the axis stops, in a sentence or two.
pub fn caption(bands: &Bands<'_>) -> String {
    let mut caption = if bands.ever_led > bands.leaders.len() {
        let ever_led = grouped(bands.ever_led as u64);
        format!("The bands are {MOST_BANDS} of the {ever_led} strategies that ever led.")
    } else {
        "Each strategy that ever led has a band.".into()
    };
    if let Some(top) = chart::cut(bands) {
        caption += &format!(" The axis stops at {top}, and the others fill all that lies above.");
    }
    caption
}

/// A whole SVG file, with a title and a legend.
pub fn image(bands: &Bands<'_>) -> Result<String> {
    const PAGE: Size = Size { width: 1_120, height: 540 };
    const CHART: Size = Size { width: 720, height: 450 };
    const MARGIN: u32 = 20;
    const TITLES: u32 = 76;
    const LINE: u32 = 26;

    let legend = (0..).zip(keys(bands)).map(|(line, key)| {
        let place = format!("translate({} {})", CHART.width + MARGIN, TITLES + (line + 2) * LINE);
        html! {
            g transform=(place) {
                rect y="-15" width="20" height="20" rx="3" fill=(key.colour) {}
                text x="116" text-anchor="end" { (key.last_share) }
                @if let Some((letter, _)) = key.band {
                    text x="27" font-weight="700" { (letter) }
                }
                text x="126" {
                    @if let Some((_, entry)) = key.band {
                        tspan unicode-bidi="embed" { (fitted(entry, &key.company)) }
                        (LEFT_TO_RIGHT) " "
                        tspan fill="#566070" font-size="12" { "#" (entry.number) } " "
                    }
                    tspan fill="#566070" { (key.company) }
                }
            }
            "\n"
        }
    });
    let image = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(PAGE.width) height=(PAGE.height)
            viewBox=(PAGE.view_box()) font-family=(FONT) font-size="15" fill="#1b2230" role="img" {
            title { (DESCRIPTION) }
            rect width="100%" height="100%" fill="#fff" {}
            text x=(MARGIN) y="36" font-size="21" font-weight="700" { (DESCRIPTION) }
            text x=(MARGIN) y="60" fill="#566070" { (caption(bands)) }
            svg y=(TITLES) width=(CHART.width) height=(CHART.height) { (chart(bands, CHART)?) }
            text x=(CHART.width + MARGIN) y=(TITLES + LINE) fill="#566070" { (heading(bands)) }
            @for key in legend { (key) }
        }
        "\n"
    };
    Ok(image.into_string())
}

/// As much of a name as fits in a line of the legend, beside its `company`.
fn fitted(entry: Entry<'_>, company: &str) -> String {
    const COLUMNS: usize = 24;
    let mut labels = (1..=COLUMNS).rev().map(|most| entry.label(most));
    labels.find(|label| label.width() + company.len() <= COLUMNS).unwrap_or_else(|| entry.label(1))
}
