//! The axes and the bands.

use anyhow::Result;
use itertools::{Itertools, izip};
use maud::{Markup, PreEscaped, html};
use plotters::{
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::{
    Bands, COLOURS, DESCRIPTION, FONT, REST,
    badge::{self, Slice},
    grouped,
};

/// plotters rounds to whole pixels, so it draws this much larger, and the image is scaled down.
const FINE: u32 = 4;

/// The steps of the upright axis. They are whole, since plotters would place the ticks of an `f64`
/// with the platform's logarithm.
const HEIGHT: i32 = 10_000;

const MILLION: u32 = 1_000_000;

/// Sizes in pixels. plotters' text comes out a fifth smaller than it is asked for.
const TEXT: u32 = 18;
const BADGE_RADIUS: u32 = 10;
const MARGIN: u32 = 12;
const RIGHT_MARGIN: u32 = 28;
const LEFT_LABELS: u32 = 56;
const BOTTOM_LABELS: u32 = 48;
const TICK: u32 = 5;
const LABEL_WIDTH: u32 = 60;

const Y_LABELS: usize = 6;

const INK: RGBColor = RGBColor(0x1b, 0x22, 0x30);
const MUTED: RGBColor = RGBColor(0x56, 0x60, 0x70);

#[derive(Clone, Copy)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn view_box(self) -> String {
        format!("0 0 {} {}", self.width, self.height)
    }
}

/// An `svg` element that fills the width it is given. It holds none of the users' text.
pub fn chart(bands: &Bands<'_>, size: Size) -> Result<Markup> {
    let fine = Size { width: FINE * size.width, height: FINE * size.height };
    let mut drawn = String::new();
    draw(bands, size, SVGBackend::with_string(&mut drawn, (fine.width, fine.height)))?;
    Ok(html! {
        svg viewBox=(fine.view_box()) role="img" aria-label=(DESCRIPTION) { (PreEscaped(drawn)) }
    })
}

fn draw(bands: &Bands<'_>, size: Size, backend: SVGBackend<'_>) -> Result<()> {
    let top = top_in_millionths(bands);
    let end = bands.generations.max(1) as i32;
    let area = backend.into_drawing_area();
    let mut chart = ChartBuilder::on(&area)
        .margin(FINE * MARGIN)
        .margin_right(FINE * RIGHT_MARGIN)
        .y_label_area_size(FINE * LEFT_LABELS)
        .x_label_area_size(FINE * BOTTOM_LABELS)
        .build_cartesian_2d(0..end, 0..HEIGHT)?;
    chart.plotting_area().fill(&REST)?;

    // Each band is filled down to the axis, and then partly covered by those below it.
    let edges = edges(bands, top);
    let times = bands.times.iter().map(|&time| time as i32);
    for (edge, colour) in izip!(&edges[1..], COLOURS).rev() {
        let points = izip!(times.clone(), edge.iter().copied());
        // Generation 0 alone would have no width.
        let to_the_end = edge.last().map(|&height| (end, height));
        let outline = WHITE.stroke_width(FINE / 2);
        chart.draw_series(
            AreaSeries::new(points.chain(to_the_end), 0, colour).border_style(outline),
        )?;
    }

    let font = (FONT, FINE * TEXT).into_font();
    chart
        .configure_mesh()
        .disable_mesh()
        .axis_style(MUTED.stroke_width(FINE))
        .set_all_tick_mark_size(FINE * TICK)
        .label_style(font.color(&MUTED))
        .x_labels((size.width / LABEL_WIDTH) as usize)
        .x_label_formatter(&|&generation| grouped(generation as u64))
        .x_desc("generation")
        .y_labels(Y_LABELS)
        .y_label_formatter(&|&height| percent_at(height, top))
        .draw()?;

    let letters = font.style(FontStyle::Bold).color(&INK).pos(Pos::new(HPos::Center, VPos::Center));
    let radius = (FINE * BADGE_RADIUS) as i32;
    for (letter, (below, above)) in ('A'..).zip(edges.iter().tuple_windows()) {
        let slice = |(time, &below, &above)| {
            let (x, top) = chart.backend_coord(&(time, above));
            let (_, bottom) = chart.backend_coord(&(time, below));
            Slice { x, top, bottom }
        };
        let slices = izip!(times.clone(), below, above).map(slice).collect_vec();
        if let Some(centre) = badge::place(&slices, radius) {
            area.draw(&Circle::new(centre, radius, WHITE.filled()))?;
            area.draw(&Text::new(letter.to_string(), centre, &letters))?;
        }
    }
    Ok(area.present()?)
}

/// The heights of the axis and then of each band's upper edge, at each time.
fn edges(bands: &Bands<'_>, top: u32) -> Vec<Vec<i32>> {
    let scale = f64::from(HEIGHT) * f64::from(MILLION) / f64::from(top);
    let mut stacked = vec![0.0; bands.times.len()];
    let mut edges = vec![vec![0; bands.times.len()]];
    for band in &bands.leaders {
        izip!(&mut stacked, &band.shares).for_each(|(stacked, share)| *stacked += share);
        edges.push(stacked.iter().map(|share| (share * scale).round() as i32).collect());
    }
    edges
}

/// The top of the axis: the first round number that the leaders never pass together.
fn top_in_millionths(bands: &Bands<'_>) -> u32 {
    let together = |time| bands.leaders.iter().map(|band| band.shares[time]).sum::<f64>();
    let peak = (0..bands.times.len()).map(together).fold(0.0, f64::max) * f64::from(MILLION);
    let decades = (0..MILLION.ilog10()).map(|power| 10_u32.pow(power));
    let tops = decades.flat_map(|decade| [10, 15, 20, 30, 50].map(|top| top * decade));
    tops.take_while(|&top| top < MILLION).find(|&top| f64::from(top) > peak).unwrap_or(MILLION)
}

/// Where the axis stops, if that is short of 100%.
pub fn cut(bands: &Bands<'_>) -> Option<String> {
    let top = top_in_millionths(bands);
    (top < MILLION).then(|| percent_at(HEIGHT, top))
}

fn percent_at(height: i32, top: u32) -> String {
    // One division of whole numbers, so that 0.3 does not come out as 0.30000000000000004.
    let numerator = 100.0 * f64::from(height) * f64::from(top);
    format!("{}%", numerator / (f64::from(HEIGHT) * f64::from(MILLION)))
}
