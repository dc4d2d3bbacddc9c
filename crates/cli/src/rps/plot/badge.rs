//! Where a band's letter goes.

use itertools::Itertools;

/// A band at one time, in pixels from the top left.
#[derive(Clone, Copy)]
pub struct Slice {
    pub x: i32,
    pub top: i32,
    pub bottom: i32,
}

/// The centre of a badge, amid the part of the band where it has most room, if it fits anywhere.
pub fn place(slices: &[Slice], radius: i32) -> Option<(i32, i32)> {
    let inside = slices.first()?.x + radius..slices.last()?.x - radius;
    let mut gaps = Vec::new();
    for &Slice { x, .. } in slices.iter().filter(|slice| inside.contains(&slice.x)) {
        let covered = slices.iter().filter(|slice| (slice.x - x).abs() < radius);
        let top = covered.clone().map(|slice| slice.top).max()?;
        let bottom = covered.map(|slice| slice.bottom).min()?;
        gaps.push(Slice { x, top, bottom });
    }
    let height = |gap: &Slice| gap.bottom - gap.top;
    let needed = (gaps.iter().map(height).max()? - radius).max(2 * radius);
    let roomy = gaps.iter().filter(|gap| height(gap) >= needed).collect_vec();
    let middle = roomy.get(roomy.len() / 2)?;
    Some((middle.x, middle.top.midpoint(middle.bottom)))
}
