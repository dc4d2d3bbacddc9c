//! Extended-range arithmetic (Smith, Olver and Lozier, 1981): floating point with an exponent of
//! two carried beside it.

use core::ops::{Add, Div, Mul};

/// The exponent counts in steps of this factor. It is large, so that few results need a step.
const RADIX: f64 = power_of_two(520);

/// The bounds of a mantissa. The upper is above any fitness. With the lower, no product of two is
/// subnormal, and two steps reach below [`Population::MIN_SHARE`](crate::Population::MIN_SHARE).
const LEAST: f64 = power_of_two(-480);
const BEYOND: f64 = LEAST * RADIX;

const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((f64::MAX_EXP - 1 + exponent) as u64) << (f64::MANTISSA_DIGITS - 1))
}

/// A number from 0 to below 2^40: `mantissa` × [`RADIX`]^`exponent`.
///
/// Scaling by a power of two is exact, so within the range of an `f64` every result has the bits
/// that an `f64` would have.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Extended {
    exponent: i64,
    mantissa: f64,
}

impl Extended {
    /// Anything smaller is also 0. A share at most doubles in a generation, so it would need more
    /// than 2^64 of them to come back from here.
    const ZERO: Self = Self { exponent: i64::MIN / 4, mantissa: 0.0 };

    /// For a `mantissa` that is 0, or at most one step out of bounds.
    #[inline]
    fn new(mantissa: f64, exponent: i64) -> Self {
        if (LEAST..BEYOND).contains(&mantissa) && exponent > Self::ZERO.exponent {
            Self { exponent, mantissa }
        } else {
            Self::normalised(mantissa, exponent)
        }
    }

    #[cold]
    fn normalised(mantissa: f64, exponent: i64) -> Self {
        if mantissa == 0.0 || exponent <= Self::ZERO.exponent {
            Self::ZERO
        } else if mantissa < LEAST {
            Self { exponent: exponent - 1, mantissa: mantissa * RADIX }
        } else {
            Self { exponent: exponent + 1, mantissa: mantissa / RADIX }
        }
    }

    /// The same number, or 0 if it is below 2^−1000.
    #[inline]
    pub fn to_f64(self) -> f64 {
        self.mantissa_at(0)
    }

    /// What the mantissa would be beside this `exponent`, which is no smaller than its own.
    #[inline]
    fn mantissa_at(self, exponent: i64) -> f64 {
        const SCALES: [f64; 3] = [1.0, 1.0 / RADIX, 0.0];
        self.mantissa * SCALES[exponent.abs_diff(self.exponent).min(2) as usize]
    }

    /// A key that orders numbers as their nearest ones of 32 significant bits are ordered.
    pub fn rounded(self) -> (i64, u64) {
        const DROPPED_BITS: u32 = f64::MANTISSA_DIGITS - 32;
        const HALF: u64 = 1 << (DROPPED_BITS - 1);
        (self.exponent, (self.mantissa.to_bits() + HALF) >> DROPPED_BITS)
    }
}

/// For 0, and from 2^−1000 on.
impl From<f64> for Extended {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Extended {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        Self::new(self.mantissa_at(exponent) + other.mantissa_at(exponent), exponent)
    }
}

impl Mul for Extended {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Div for Extended {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}
