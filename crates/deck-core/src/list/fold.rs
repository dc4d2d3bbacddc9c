//! Comparing text as a reader would.

use alloc::string::String;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// The form in which text is compared: two values are the same if they fold alike.
///
/// Case does not matter, nor white space at the ends, nor its kind and amount within, nor how
/// Unicode spells a letter (NFKC), nor whether an apostrophe is straight or curly.
///
/// ```
/// assert_eq!(deck_core::fold(" Anita  O’Day"), deck_core::fold("ANITA O'DAY"));
/// ```
pub fn fold(text: &str) -> String {
    let spaced = fold_keeping_case(text);
    if spaced.is_ascii() {
        return spaced.to_ascii_lowercase();
    }
    // Upper case first, so that ß meets SS. A change of case can take an accent off its letter.
    spaced.to_uppercase().to_lowercase().nfc().collect()
}

pub(crate) fn fold_keeping_case(text: &str) -> String {
    if text.is_ascii() {
        return text.split_whitespace().join(" ");
    }
    let straighten = |letter| if letter == '’' { '\'' } else { letter };
    text.nfkc().map(straighten).collect::<String>().split_whitespace().join(" ")
}
