//! The largest size that an exam takes on.

/// The most choices of a [`Question`](crate::Question), which is one for each letter.
pub const MAX_CHOICES: usize = 26;
