//! Comparing names, which people do not type the same way twice.

use alloc::string::String;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

pub(crate) fn same(name: &str, other: &str) -> bool {
    name == other || fold(name, &mut String::new()) == fold(other, &mut String::new())
}

/// `name` in compatibility form (NFKC) and lower case, with straight apostrophes and single spaces.
pub(crate) fn fold<'b>(name: &str, buffer: &'b mut String) -> &'b str {
    buffer.clear();
    if name.is_ascii() {
        buffer.extend(Itertools::intersperse(name.split_whitespace(), " "));
        buffer.make_ascii_lowercase();
    } else {
        let straighten = |letter| if letter == '’' { '\'' } else { letter };
        let spaced = String::from_iter(name.nfkc().map(straighten)).split_whitespace().join(" ");
        // Upper case first, so that ß meets SS. A change of case can take an accent off its letter.
        buffer.extend(spaced.to_uppercase().to_lowercase().nfc());
    }
    buffer
}
