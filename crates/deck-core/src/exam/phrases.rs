//! Finding the phrases of `phrases.txt`, such as "all of the above", in a choice.

use alloc::{format, string::String, vec::Vec};

use hashbrown::HashMap;
use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

use crate::fold;

const FILE: &str = include_str!("phrases.txt");

/// Phrases are looked up by this many of their first bytes, and none is shorter.
const PREFIX: usize = 4;

/// Which of the other choices a choice speaks of. If it has several phrases, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SpeaksOf {
    /// "All of the above"
    All,
    /// "None of the above"
    NoneOfThem,
    /// "The first two"
    Places,
}

/// The phrases of every language, and the user's own.
pub(super) struct Phrases {
    by_prefix: HashMap<[u8; PREFIX], Vec<(String, SpeaksOf)>>,
    /// These are folded, and keep their accents and punctuation.
    pins: Vec<String>,
}

impl Phrases {
    pub fn new(pins: &[String]) -> Self {
        let mut by_prefix: HashMap<_, Vec<_>> = HashMap::new();
        for (pattern, kind) in languages().flat_map(patterns) {
            let prefix = *pattern.as_bytes().first_chunk().expect("no phrase is shorter");
            by_prefix.entry(prefix).or_default().push((pattern, kind));
        }
        Self { by_prefix, pins: pins.iter().map(|pin| fold(pin)).collect() }
    }

    pub fn find(&self, choice: &str) -> Option<SpeaksOf> {
        let folded = fold(choice);
        let is_pinned = self.pins.iter().any(|pin| folded.contains(pin));
        let text = searchable(&folded);
        let found = (0..text.len()).filter_map(|start| {
            let rest = &text.as_bytes()[start..];
            let candidates = self.by_prefix.get(rest.first_chunk::<PREFIX>()?)?.iter();
            candidates.filter(|it| rest.starts_with(it.0.as_bytes())).map(|it| it.1).max()
        });
        found.max().or(is_pinned.then_some(SpeaksOf::All))
    }
}

fn languages() -> impl Iterator<Item = &'static str> {
    FILE.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// What each phrase of a language's `line` looks like within a [`searchable`] choice.
fn patterns(line: &str) -> impl Iterator<Item = (String, SpeaksOf)> {
    let parts = line.split(" | ").skip(1);
    let parts = parts.zip([SpeaksOf::All, SpeaksOf::NoneOfThem, SpeaksOf::Places]);
    parts.flat_map(|(part, kind)| part.split(", ").map(move |phrase| (pattern(phrase), kind)))
}

fn pattern(phrase: &str) -> String {
    let edge = |letter: Option<char>| match letter {
        Some('^') => "^ ",
        Some('$') => " $",
        Some(letter) if letter.is_lowercase() || letter.is_uppercase() => " ",
        _ => "",
    };
    let (first, last) = (phrase.chars().next(), phrase.chars().next_back());
    format!("{}{}{}", edge(first), words(&fold(phrase)), edge(last))
}

fn searchable(folded: &str) -> String {
    format!("^ {} $", words(folded))
}

/// The words of a `folded` text without their accents, and with one space between them.
fn words(folded: &str) -> String {
    let bare: String = folded.nfd().filter(|&c| canonical_combining_class(c) == 0).collect();
    bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join(" ")
}

#[cfg(test)]
mod tests;
