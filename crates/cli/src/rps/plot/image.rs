//! A plot as a whole SVG file, with a title and a legend.

use itertools::Itertools;
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::{
    chart::{DESCRIPTION, caption, chart},
    style::{self, FONT, INK, MUTED, MarkedBand},
};
use crate::rps::{bands::Bands, entrants::Entry, wording::living_percent};

/// Sizes in pixels.
const WIDTH: u32 = 1_230;
const CHART: [u32; 2] = [720, 460];
const MARGIN: u32 = 20;
const TITLES: u32 = 70;
const LINE: u32 = 24;

/// Where the legend starts, clear of the chart's letters. Its columns' ends and the start of its
/// names are measured from there.
const LEGEND: u32 = 750;
const LAST_SHARE: u32 = 116;
const MEAN_SHARE: u32 = 194;
const NAMES: u32 = 208;

/// After a right-to-left name, this keeps what follows on its right.
const LEFT_TO_RIGHT: char = '\u{200e}';

pub fn image(bands: &Bands<'_>) -> String {
    let [chart_width, chart_height] = CHART;
    let mut legend = Vec::new();
    let mut baseline = TITLES + 2 * LINE;
    for mark in &style::marked(bands) {
        let names = names(mark);
        legend.push(html! {
            g transform={ "translate(" (LEGEND) " " (baseline) ")" } { (key(mark, &names)) } "\n"
        });
        baseline += LINE * names.len() as u32;
    }
    let height = baseline.max(TITLES + chart_height + MARGIN / 2);
    let image = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height)
            viewBox={ "0 0 " (WIDTH) " " (height) } font-family=(FONT) font-size="15" fill=(INK)
            role="img" {
            title { (DESCRIPTION) }
            rect width="100%" height="100%" fill="#fff" {}
            text x=(MARGIN) y="36" font-size="21" font-weight="700" { (DESCRIPTION) }
            text x=(MARGIN) y="60" fill=(MUTED) { (caption(bands)) }
            svg y=(TITLES) width=(chart_width) height=(chart_height) { (chart(bands, CHART)) }
            "\n"
            @for (heading, end) in [("last", LAST_SHARE), ("mean", MEAN_SHARE)] {
                text x=(LEGEND + end) y=(TITLES + LINE) fill=(MUTED) text-anchor="end" {
                    (heading)
                }
            }
            @for key in legend { (key) }
        }
        "\n"
    };
    image.into_string()
}

/// One band's part of the legend, with a line for each of the `names`.
fn key(mark: &MarkedBand<'_>, names: &[Markup]) -> Markup {
    html! {
        rect y="-15" width="20" height="20" rx="3" fill=(mark.colour) {}
        text x="27" font-weight="700" { (mark.letter) }
        text x=(LAST_SHARE) text-anchor="end" { (living_percent(mark.band.last_share)) }
        text x=(MEAN_SHARE) text-anchor="end" { (living_percent(mark.band.mean_share)) }
        @for (line, name) in (0..).zip(names) { text x=(NAMES) y=(line * LINE) { (name) } }
    }
}

fn names(mark: &MarkedBand<'_>) -> Vec<Markup> {
    let name = |&entry: &Entry<'_>| {
        html! {
            title { (entry.whole_label()) }
            tspan unicode-bidi="embed" { (fitted(entry)) }
            (LEFT_TO_RIGHT) " "
            tspan fill=(MUTED) font-size="12" { "#" (entry.number) }
        }
    };
    let team = &mark.band.team;
    let rest = team
        .rest()
        .map(|rest| html! { tspan fill=(MUTED) { @if !team.named.is_empty() { "and " } (rest) } });
    team.named.iter().map(name).chain(rest).collect_vec()
}

/// As much of a name as fits in a line of the legend.
fn fitted(entry: Entry<'_>) -> String {
    const COLUMNS: usize = 24;
    let mut labels = (1..=COLUMNS).rev().map(|most| entry.label(most));
    labels.find(|label| label.width() <= COLUMNS).unwrap_or_else(|| entry.label(1))
}
