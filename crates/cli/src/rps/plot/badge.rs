//! Where the bands' letters go: inside a band if it has room, or else above the plot, with a leader
//! line to the band's thickest part.

use itertools::Itertools;

pub const RADIUS: f64 = 10.0;

/// The least distance between the centres of badges above the plot.
const PITCH: f64 = 2.0 * RADIUS + 2.0;

/// In pixels from the top left.
#[derive(Clone, Copy)]
pub struct Pixel {
    pub x: f64,
    pub y: f64,
}

/// A band's upper and lower edge at one `x`.
#[derive(Clone, Copy)]
pub struct Slice {
    pub x: f64,
    pub top: f64,
    pub bottom: f64,
}

pub struct Badge {
    pub centre: Pixel,
    /// Where its leader line ends, if it has one.
    pub target: Option<Pixel>,
}

/// A badge for each of the `bands`, which are sliced at every pixel. Those that do not fit inside
/// stand in a row at the height `row`.
pub fn place(bands: &[Vec<Slice>], row: f64) -> Vec<Badge> {
    let in_row = |slices: &Vec<Slice>| {
        let target = thickest(slices);
        Badge { centre: Pixel { x: target.x, y: row }, target: Some(target) }
    };
    let badge = |slices: &Vec<Slice>| match inside(slices, |_| true) {
        Some(centre) => Badge { centre, target: None },
        None => in_row(slices),
    };
    let mut badges = bands.iter().map(badge).collect_vec();
    spread_row(&mut badges, bands[0][bands[0].len() - 1].x);

    // A badge on another's leader line would seem to be its end.
    let lines = badges.iter().filter_map(|badge| Some([badge.centre, badge.target?])).collect_vec();
    let is_clear = |centre: Pixel| {
        lines.iter().all(|[from, to]| {
            let along = ((centre.y - from.y) / (to.y - from.y)).min(1.0);
            let beside = (from.x + along * (to.x - from.x) - centre.x).abs();
            beside > 1.5 * RADIUS || centre.y - to.y > 1.5 * RADIUS
        })
    };
    for (badge, slices) in badges.iter_mut().zip(bands) {
        badge.centre = inside(slices, is_clear).unwrap_or(badge.centre);
    }
    badges
}

/// Pushes the row's badges apart to the right, and then back from its `end`.
fn spread_row(badges: &mut [Badge], end: f64) {
    let in_row = badges.iter_mut().filter_map(|it| Some((&mut it.centre.x, it.target?.y)));
    let mut in_row = in_row.collect_vec();
    in_row.sort_by(|(a, a_depth), (b, b_depth)| a.total_cmp(b).then(a_depth.total_cmp(b_depth)));
    let mut least = 0.0;
    for (x, _) in &mut in_row {
        **x = x.max(least);
        least = **x + PITCH;
    }
    let mut most = end;
    for (x, _) in in_row.into_iter().rev() {
        *x = x.min(most);
        most = *x - PITCH;
    }
}

/// The centre of a badge, amid the part of the band where it has most room, if it fits anywhere.
fn inside(slices: &[Slice], is_allowed: impl Fn(Pixel) -> bool) -> Option<Pixel> {
    let gap = |covered: &[Slice]| Slice {
        x: covered[covered.len() / 2].x,
        top: covered.iter().map(|slice| slice.top).fold(f64::MIN, f64::max),
        bottom: covered.iter().map(|slice| slice.bottom).fold(f64::MAX, f64::min),
    };
    let gaps = slices.windows(2 * RADIUS as usize + 1).map(gap);
    let gaps = gaps.filter(|gap| is_allowed(gap.centre())).collect_vec();
    amid(&gaps, (greatest_height(&gaps) - RADIUS).max(2.0 * RADIUS))
}

fn thickest(slices: &[Slice]) -> Pixel {
    // Short of the very peak, so that the line ends clear of the plot's edges.
    amid(slices, 0.9 * greatest_height(slices)).unwrap_or(slices[0].centre())
}

/// The centre of the middle one of the `slices` that have at least this `height`.
fn amid(slices: &[Slice], height: f64) -> Option<Pixel> {
    let high = slices.iter().filter(|slice| slice.height() >= height).collect_vec();
    high.get(high.len() / 2).map(|slice| slice.centre())
}

fn greatest_height(slices: &[Slice]) -> f64 {
    slices.iter().map(Slice::height).fold(0.0, f64::max)
}

impl Slice {
    fn height(&self) -> f64 {
        self.bottom - self.top
    }

    fn centre(&self) -> Pixel {
        Pixel { x: self.x, y: self.top.midpoint(self.bottom) }
    }
}
