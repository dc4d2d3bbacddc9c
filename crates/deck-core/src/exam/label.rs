//! The letters and numbers that stand for choices: in front of one, or within another.

use alloc::vec::Vec;

use unicode_normalization::char::is_combining_mark;

/// The sequences that choices are labelled with.
const LETTERS: [&str; 17] = [
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
    "ＡＢＣＤＥＦ",
    "ａｂｃｄｅｆ",
    "АБВГДЕ",
    "абвгде",
    "ΑΒΓΔΕ",
    "αβγδε",
    "أبجد",
    "אבגדה",
    "कखगघ",
    "কখগঘ",
    "กขคงจ",
    "アイウエオ",
    "가나다라마",
    "ㄱㄴㄷㄹㅁ",
    "甲乙丙丁",
];
const NUMBERS: [&str; 7] =
    ["123456789", "１２３４５６", "①②③④⑤⑥", "١٢٣٤٥٦", "۱۲۳۴۵۶", "१२३४५६", "১২৩৪৫৬"];

/// The letter that a paper prints for a place below [`MAX_CHOICES`](crate::MAX_CHOICES).
pub(super) const fn letter(place: usize) -> char {
    (b'A' + place as u8) as char
}

/// A letter or a number, and the place from 0 of the choice that it would stand for.
#[derive(Clone, Copy)]
pub(super) struct Label {
    /// Its first character.
    pub sign: char,
    pub place: usize,
    /// Whether it stands where it may well be ordinary text, as in `A cat` or `A. Einstein`.
    pub may_be_text: bool,
}

impl Label {
    fn new(word: &str, may_be_text: bool) -> Option<Self> {
        let sign = word.chars().next()?;
        let place = if word.len() == sign.len_utf8() {
            let sequences = if sign.is_numeric() { &NUMBERS[..] } else { &LETTERS[..] };
            sequences.iter().find_map(|sequence| sequence.chars().position(|it| it == sign))?
        } else {
            word.parse::<usize>().ok().filter(|&number| number > 9)? - 1
        };
        Some(Self { sign, place, may_be_text })
    }

    pub fn is_number(&self) -> bool {
        self.sign.is_numeric()
    }

    /// Those that stand alone in `text`.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let words = words(text);
        let is_phrase = words.len() > 1;
        (0..).zip(words).filter_map(move |(number, word)| Self::new(word, is_phrase && number == 0))
    }

    /// The label in `A) Lyon`, `(a) Lyon` or `1. Lyon`, and the text after it.
    pub fn in_front_of(text: &str) -> Option<(Self, &str)> {
        let text = text.trim_start().trim_start_matches(['(', '（', '[']);
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric())?);
        let is_capital = word.starts_with(char::is_uppercase);
        let (after, may_be_text) = match rest.strip_prefix(['.', ':']) {
            Some(after) if after.starts_with(')') => (&after[1..], false),
            // `A.Lyon` has a label, but `1.5`, `a.length` and `A.D.` have none.
            Some(after) if after.starts_with(|c: char| c.is_ascii_graphic()) => {
                let letters = after.chars().take_while(char::is_ascii_alphabetic).count();
                (is_capital && letters != 1).then_some((after, true))?
            }
            Some(after) => (after, true),
            // `1 - x` and `a - 2` are sums.
            None if is_capital && rest.starts_with(" - ") => (&rest[" -".len()..], true),
            // `(a)(b + 1)` is a product.
            None if rest.starts_with(")(") => return None,
            None => (rest.strip_prefix([')', '）', ']', '．', '：', '、'])?, false),
        };
        Some((Self::new(word, may_be_text)?, after.strip_prefix(' ').unwrap_or(after)))
    }
}

/// The words and numbers of `text`. Each of `C'est`, `B12` and `1.5` is one, and `A和C` is three.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (word, after) = rest[start..].split_at(length_of_word(&rest[start..]));
        words.push(word);
        rest = after;
    }
    words
}

fn length_of_word(text: &str) -> usize {
    let mut signs = text.char_indices().peekable();
    let Some((_, mut last)) = signs.next() else { return 0 };
    while let Some((at, sign)) = signs.next() {
        let next = signs.peek().map_or(' ', |&(_, next)| next);
        match sign {
            '\'' | '’' if next.is_alphabetic() => {}
            '.' | '/' | ':' if last.is_numeric() && next.is_numeric() => {}
            _ if is_combining_mark(sign) => {}
            _ if sign.is_alphanumeric() && belong_together(last, sign) => last = sign,
            _ => return at,
        }
    }
    text.len()
}

/// Scripts without capitals need no space around a Latin letter or a number, and Japanese needs none
/// around its particles, which are in hiragana.
fn belong_together(one: char, next: char) -> bool {
    let is_spaced = |c: char| c.is_lowercase() || c.is_uppercase() || c.is_numeric();
    let is_hiragana = |c| matches!(c, 'ぁ'..='ゖ');
    let is_circled = |c| matches!(c, '①'..='⑳');
    is_spaced(one) == is_spaced(next) && is_hiragana(one) == is_hiragana(next) && !is_circled(one)
}
