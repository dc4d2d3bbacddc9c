use core::ops::{Add, AddAssign, Mul};

/// A count of entrants or a share of a population, and also what is earned against it.
pub(crate) trait Weight:
    Copy + Default + From<u32> + Add<Output = Self> + AddAssign + Mul<Output = Self>
{
}

impl Weight for u32 {}
impl Weight for u64 {}
impl Weight for f64 {}
