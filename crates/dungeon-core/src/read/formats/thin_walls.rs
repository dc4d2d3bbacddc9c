//! Mazes whose walls are lines between the rooms, as maze generators and micromouse files draw them.
//!
//! ```text
//! +--+--+      #####
//! | S   |      #S..#
//! +  +--+  is  #.###
//! |    G|      #..G#
//! +--+--+      #####
//! ```
//!
//! Lines of posts alternate with lines of rooms. In both, the columns of the posts are cells, and
//! so is each stretch between two of them. So w×h rooms become (2w+1)×(2h+1) cells.

use alloc::vec::Vec;

use crate::{
    ParseError, ParseErrorKind,
    limits::LONGEST_SIDE,
    read::{
        builder::MapBuilder,
        fragment::Fragment,
        legend::{Legend, Tile, is_blank},
        lines::between_rows,
    },
};

const POSTS: [char; 3] = ['+', 'o', '.'];

/// Whether `line` is the top of such a maze: posts, with walls or gaps between them.
pub fn begins(line: Fragment<'_>, legend: &Legend) -> bool {
    let line = line.bare();
    let Some(post) = line.chars().next().filter(|first| POSTS.contains(first)) else {
        return false;
    };
    let is_drawn = |c: char| c == post || c == '-' || c.is_whitespace() || legend.mark(c).is_some();
    line.ends_with(post) && line.contains('-') && line.chars().all(is_drawn)
}

pub fn read(lines: &[Fragment<'_>], builder: &mut MapBuilder<'_>) -> Result<(), ParseError> {
    let lines = between_rows(lines, |line| line.has_content());
    let Some(posts) = Posts::locate(lines) else { return Ok(()) };
    // A micromouse's goal is four rooms, each with a mark.
    builder.allows_repeated_marks = true;
    let mut blank = None;
    let mut last = lines[0];
    for &line in lines {
        let row = line.unquoted();
        if !row.has_content() {
            blank = Some(row);
            continue;
        }
        // A line of rooms without any wall is blank, and one of posts comes in its turn.
        let is_rooms_turn = builder.height() % 2 == 1;
        if let Some(open) = blank.take().filter(|_| is_rooms_turn && posts.has_posts(row)) {
            posts.read_row(open, builder)?;
        }
        posts.read_row(row, builder)?;
        last = row;
    }
    let ends_with_posts = builder.height() % 2 == 1;
    if ends_with_posts { Ok(()) } else { Err(last.end().error(ParseErrorKind::ThinWalls)) }
}

/// Where the posts stand.
struct Posts {
    post: char,
    margin: usize,
    /// Columns from one post to the next.
    pitch: usize,
    /// Columns from the first post to just past the last.
    width: usize,
}

impl Posts {
    fn locate(lines: &[Fragment<'_>]) -> Option<Self> {
        let top = lines.first()?.unquoted();
        let post = top.trim_start().chars().next()?;
        let margin = top.chars().take_while(|c| c.is_whitespace()).count();
        let width = top.trim().chars().count();
        // Some drawings leave out the posts along a straight wall, so all lines have a say. A typo
        // in one of them would leave no room between posts, and is reported when its row is read.
        let mut pitch = width - 1;
        for line in lines {
            let columns = line.unquoted().text.chars().skip(margin).take(width).enumerate();
            for (column, _) in columns.filter(|&(_, c)| c == post && post != '.' || c == '|') {
                pitch = Some(gcd(pitch, column)).filter(|&finer| finer > 1).unwrap_or(pitch);
            }
        }
        Some(Self { post, margin, pitch, width })
    }

    fn has_posts(&self, row: Fragment<'_>) -> bool {
        row.chars().nth(self.margin) == Some(self.post)
    }

    fn read_row(&self, row: Fragment<'_>, builder: &mut MapBuilder<'_>) -> Result<(), ParseError> {
        let is_posts = builder.height().is_multiple_of(2);
        let mut characters = row.characters();
        let margin: Vec<Fragment<'_>> = characters.by_ref().take(self.margin).collect();
        let cells = 2 * (self.width / self.pitch) + 1;
        for x in 0..cells.min(LONGEST_SIDE + 1) {
            let is_upright = x % 2 == 0;
            let length = if is_upright { 1 } else { self.pitch - 1 };
            let (tile, place) =
                self.tile(characters.by_ref().take(length), is_posts, is_upright, builder.legend)?;
            builder.push(tile, place.unwrap_or(row.end()))?;
        }
        match margin.into_iter().chain(characters).find(|character| !is_blank(character)) {
            Some(stray) => Err(stray.error(ParseErrorKind::ThinWalls)),
            None => builder.end_row(row, None),
        }
    }

    /// The meaning of a cell's characters, and the one that it comes from.
    fn tile<'a>(
        &self,
        characters: impl Iterator<Item = Fragment<'a>>,
        is_posts: bool,
        is_upright: bool,
        legend: &Legend,
    ) -> Result<(Tile, Option<Fragment<'a>>), ParseError> {
        let mut found = (Tile::Floor, None);
        for character in characters.filter(|character| !is_blank(character)) {
            let symbol = character.chars().next().unwrap_or_default();
            let tile = match (is_posts, is_upright, symbol) {
                (true, true, _) if symbol == self.post => Some(Tile::Wall),
                (true, _, '-') | (_, true, '|') => Some(Tile::Wall),
                (false, _, '.') => continue,
                _ => legend.mark(symbol),
            };
            let agrees = |tile: &Tile| found.1.is_none() || *tile == found.0;
            let tile = tile.filter(agrees).ok_or(character.error(ParseErrorKind::ThinWalls))?;
            found = (tile, Some(character));
        }
        Ok(found)
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
