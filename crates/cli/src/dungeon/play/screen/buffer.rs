//! A window's characters and their styles, before they are sent to the terminal.

use std::fmt::Write;

use anstyle::Style;
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Rect {
    /// Its middle, of at most this size.
    pub fn centred(self, width: usize, height: usize) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self { x, y, width, height }
    }
}

/// Characters that are each one column wide, with their styles.
#[derive(Clone, Default)]
pub struct StyledText(Vec<(char, Style)>);

impl StyledText {
    pub fn new(text: &str, style: Style) -> Self {
        Self(text.chars().map(|character| (character, style)).collect())
    }

    pub fn plain(text: &str) -> Self {
        Self::new(text, Style::new())
    }

    pub fn then(mut self, more: &Self) -> Self {
        self.0.extend(&more.0);
        self
    }

    pub const fn width(&self) -> usize {
        self.0.len()
    }
}

pub struct ScreenBuffer {
    rows: Vec<Vec<(char, Style)>>,
}

impl ScreenBuffer {
    pub fn new(width: usize, height: usize) -> Self {
        Self { rows: vec![vec![(' ', Style::new()); width]; height] }
    }

    /// Whatever is put outside the window is dropped.
    pub fn put(&mut self, x: usize, y: usize, character: char, style: Style) {
        if let Some(cell) = self.rows.get_mut(y).and_then(|row| row.get_mut(x)) {
            *cell = (character, style);
        }
    }

    pub fn print(&mut self, x: usize, y: usize, text: &StyledText) {
        for (x, &(character, style)) in (x..).zip(&text.0) {
            self.put(x, y, character, style);
        }
    }

    /// Prints as much of `text` as fits in `area`, broken into lines.
    pub fn paragraph(&mut self, area: Rect, text: &str) {
        for (y, line) in (area.y..area.y + area.height).zip(wrap(text, area.width)) {
            self.print(area.x, y, &StyledText::plain(&line));
        }
    }

    /// Blanks `area`, and draws a border with a `title` just inside its edge.
    pub fn border(&mut self, area: Rect, title: &StyledText) {
        let inner = area.width - 2;
        let row = |left, fill: &str, right| format!("{left}{}{right}", fill.repeat(inner));
        for y in 0..area.height {
            let line = match y {
                0 => row('╭', "─", '╮'),
                _ if y == area.height - 1 => row('╰', "─", '╯'),
                _ => row('│', " ", '│'),
            };
            self.print(area.x, area.y + y, &StyledText::plain(&line));
        }
        if title.width() <= inner {
            self.print(area.x + 1, area.y, title);
        }
    }

    /// Each row, with the escape codes for its styles.
    pub fn lines(&self) -> Vec<String> {
        let line = |row: &Vec<(char, Style)>| {
            let mut line = String::new();
            for run in row.chunk_by(|one, next| one.1 == next.1) {
                let style = run[0].1;
                let text = run.iter().map(|&(character, _)| character).format("");
                _ = write!(line, "{style}{text}{style:#}");
            }
            line
        };
        self.rows.iter().map(line).collect()
    }
}

/// The lines of `text`, broken between words where they would be longer than `width`.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let join = |line: String, word: String| {
        let joined = format!("{line} {word}");
        if joined.chars().count() <= width { Ok(joined) } else { Err((line, word)) }
    };
    text.lines().flat_map(|line| line.split(' ').map(String::from).coalesce(join)).collect()
}

#[test]
fn lines_break_between_words() {
    assert_eq!(wrap("a bc def\n\nghijklm n", 4), ["a bc", "def", "", "ghijklm", "n"]);
}
