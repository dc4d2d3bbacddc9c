//! The axes, the bands and their letters.

use itertools::{Itertools, izip};
use maud::{Markup, html};

use super::{
    axis,
    badge::{self, Badge, Pixel, RADIUS, Slice},
    style::{self, FONT, INK, MUTED},
};
use crate::rps::{bands::Bands, wording::grouped};

pub const DESCRIPTION: &str = "Shares of the population over the generations";

/// The margins around the bands, in pixels. The top one holds a row of badges.
const LEFT: u32 = 62;
const RIGHT: u32 = 28;
const TOP: u32 = 34;
const BOTTOM: u32 = 48;

const FONT_SIZE: u32 = 14;
const TICK: u32 = 5;
const LABEL_WIDTH: u32 = 64;
const UPRIGHT_STEPS: u64 = 6;

/// An `svg` element of this shape that fills the width it is given. It holds none of the users'
/// text.
pub fn chart(bands: &Bands<'_>, [width, height]: [u32; 2]) -> Markup {
    let area = PlotArea::new(bands, width - RIGHT, height - BOTTOM);
    let marked = style::marked(bands);
    let edges = area.edges(bands);
    let slices = edges.iter().tuple_windows().map(|(lower, upper)| area.slices(lower, upper));
    let badges = badge::place(&slices.collect_vec(), RADIUS + 2.0);
    let right_edge = edges.iter().map(|edge| edge[edge.len() - 1].y);
    let corners = format!("{},{bottom} {LEFT},{bottom}", area.right, bottom = area.bottom);
    html! {
        svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(DESCRIPTION)
            font-family=(FONT) font-size=(FONT_SIZE) text-anchor="middle" {
            // Each band is filled down to the axis, and then partly covered by those below it.
            @for (edge, mark) in izip!(&edges[1..], &marked).rev() {
                @let points = edge.iter().map(|at| format!("{:.1},{:.1}", at.x, at.y)).join(" ");
                "\n" polygon points={ (points) " " (corners) } fill=(mark.colour)
                    stroke="#fff" stroke-width=".5" {}
            }
            "\n" (area.axes())
            // A band that takes over late may have its badge on an early bump.
            @for ((bottom, top), mark) in izip!(right_edge.tuple_windows(), &marked) {
                @if bottom - top >= FONT_SIZE.into() {
                    @let (x, y) = (area.right + 10, (bottom.midpoint(top) + 5.0).round());
                    text.end x=(x) y=(y) fill=(INK) font-weight="700" { (mark.letter) }
                }
            }
            @for badge in &badges { (leader_line(badge)) }
            @for (Badge { centre, target }, mark) in izip!(&badges, &marked) {
                "\n" g.badge transform=(format!("translate({:.1} {:.1})", centre.x, centre.y)) {
                    circle r=(RADIUS) fill="#fff" stroke=[target.map(|_| INK)] {}
                    text y="5" fill=(INK) font-weight="700" { (mark.letter) }
                }
            }
        }
    }
}

/// Who has a band, and where the axis stops, in a sentence or two.
pub fn caption(bands: &Bands<'_>) -> String {
    let mut caption = match (&bands.others, bands.leaders_left_out) {
        (None, _) => "Each strategy has a band.".into(),
        (_, 0) => "The largest strategies have a band, and so has each that ever led.".into(),
        (_, left_out) => format!(
            "The largest strategies have a band, and so have all but {} that ever led.",
            grouped(left_out as u64)
        ),
    };
    let top = axis::top(bands);
    if top < axis::WHOLE {
        caption +=
            &format!(" The axis stops at {}, and the others fill the rest.", axis::label(top));
    }
    caption
}

/// It has a white rim, to show on dark bands and on light ones.
fn leader_line(&Badge { centre, target }: &Badge) -> Markup {
    html! {
        @if let Some(Pixel { x, y }) = target {
            @let line = format!("M{:.1} {:.1}L{x:.1} {y:.1}", centre.x, centre.y);
            path d=(line) stroke="#fff" stroke-width="2.5" {}
            path.leader d=(line) stroke=(INK) {}
            circle cx=(format!("{x:.1}")) cy=(format!("{y:.1}")) r="2.5" fill=(INK) stroke="#fff" {}
        }
    }
}

/// The rectangle that the bands fill, and the values at the ends of its axes.
struct PlotArea {
    right: u32,
    bottom: u32,
    generations: u64,
    top_in_millionths: u64,
}

impl PlotArea {
    fn new(bands: &Bands<'_>, right: u32, bottom: u32) -> Self {
        let generations = bands.generations.into();
        Self { right, bottom, generations, top_in_millionths: axis::top(bands) }
    }

    /// Generation 0 alone stands in the middle.
    fn x(&self, generation: u64) -> f64 {
        let along =
            if self.generations == 0 { 0.5 } else { generation as f64 / self.generations as f64 };
        f64::from(LEFT) + along * f64::from(self.right - LEFT)
    }

    fn y(&self, millionths: f64) -> f64 {
        let up = (millionths / self.top_in_millionths as f64).min(1.0);
        f64::from(self.bottom) - up * f64::from(self.bottom - TOP)
    }

    /// The lower edge of the lowest band, and then each band's upper edge, from left to right.
    fn edges(&self, bands: &Bands<'_>) -> Vec<Vec<Pixel>> {
        let edge = |stacked: &[f64]| {
            let heights = stacked.iter().map(|share| self.y(share * axis::WHOLE as f64));
            let points = izip!(&bands.times, heights).map(|(&at, y)| Pixel { x: self.x(at), y });
            match points.collect_vec()[..] {
                [Pixel { y, .. }] => [LEFT, self.right].map(|x| Pixel { x: x.into(), y }).to_vec(),
                ref points => points.to_vec(),
            }
        };
        let mut stacked = vec![0.0; bands.times.len()];
        let mut edges = vec![edge(&stacked)];
        for band in bands.all() {
            izip!(&mut stacked, &band.shares).for_each(|(stacked, share)| *stacked += share);
            edges.push(edge(&stacked));
        }
        edges
    }

    /// The band between two edges, at every pixel from left to right.
    fn slices(&self, lower: &[Pixel], upper: &[Pixel]) -> Vec<Slice> {
        let height_at = |edge: &[Pixel], x: f64| {
            let next = edge.partition_point(|point| point.x < x).clamp(1, edge.len() - 1);
            let [from, to] = [edge[next - 1], edge[next]];
            from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)
        };
        let slice = |x| Slice { x, top: height_at(upper, x), bottom: height_at(lower, x) };
        (LEFT..=self.right).map(f64::from).map(slice).collect()
    }

    fn axes(&self) -> Markup {
        let Self { right, bottom, generations, top_in_millionths } = *self;
        html! {
            g fill=(MUTED) {
                path d={ "M" (LEFT) " " (TOP) "V" (bottom) "H" (right) } fill="none" stroke=(MUTED) {}
                @for generation in axis::ticks(generations, ((right - LEFT) / LABEL_WIDTH).into()) {
                    g transform=(format!("translate({:.1} {bottom})", self.x(generation))) {
                        path d={ "M0 0v" (TICK) } stroke=(MUTED) {}
                        text y="20" { (grouped(generation)) }
                    }
                }
                text x=(LEFT.midpoint(right)) y=(bottom + 40) { "generation" }
                @for millionths in axis::ticks(top_in_millionths, UPRIGHT_STEPS) {
                    g transform=(format!("translate({LEFT} {:.1})", self.y(millionths as f64))) {
                        path d={ "M0 0h-" (TICK) } stroke=(MUTED) {}
                        text x="-8" y="5" text-anchor="end" { (axis::label(millionths)) }
                    }
                }
            }
        }
    }
}
