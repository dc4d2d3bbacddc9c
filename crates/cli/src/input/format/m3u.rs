//! M3U and M3U8 playlists. A row is a track's path with the comment lines above it, and its cells
//! are the artist, the title and the path.

use unscanny::Scanner;

use crate::input::{
    Cell, Role, Row,
    text::{LINE_BREAKS, is_blank},
};

pub const HEADINGS: [&str; 3] = ["artist", "title", "path"];

/// Lines that speak of the whole playlist, and so belong to no track.
const ABOUT_THE_LIST: [&str; 3] = ["#EXTM3U", "#PLAYLIST:", "#EXTENC:"];

/// What stands between an artist and a title.
const DASHES: [char; 3] = ['-', '–', '—'];

/// Whether `text` begins as only a playlist does.
pub fn is_marked(text: &str) -> bool {
    let text = text.trim_start_matches(is_blank);
    after_tag(text, "#EXTM3U").or(after_tag(text, "#EXTINF:")).is_some()
}

/// The next track, or an empty row if only comments are left.
pub fn row<'a>(s: &mut Scanner<'a>) -> Row<'a> {
    let mut has_begun = s.cursor() > 0;
    let mut start = None;
    let mut name = "";
    let mut album_artist = "";
    loop {
        s.eat_while(is_blank);
        let first_line = *start.get_or_insert(s.cursor());
        let line = s.eat_until(LINE_BREAKS);
        if line.is_empty() {
            return Row::default();
        } else if let Some(info) = after_tag(line, "#EXTINF:") {
            name = after_length(info).trim();
            has_begun = true;
        } else if let Some(artist) = after_tag(line, "#EXTART:") {
            album_artist = artist;
        } else if ABOUT_THE_LIST.iter().any(|tag| after_tag(line, tag).is_some()) {
            start = start.filter(|_| has_begun);
        } else if !line.starts_with('#') {
            let name = if name.is_empty() { file_name(line) } else { name };
            let (artist, title) = artist_and_title(name).unwrap_or((album_artist, name));
            let span = first_line..s.cursor();
            let cells = [artist, title, line].map(|text| Cell::new(text.trim(), span.clone()));
            return Row { cells: cells.into(), span, role: Role::Data };
        }
    }
}

fn after_tag<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(tag.len())?;
    start.eq_ignore_ascii_case(tag).then_some(rest)
}

/// The name in `123 logo="a,b",Name`: what follows the first comma outside quotes.
fn after_length(info: &str) -> &str {
    let mut is_quoted = false;
    for (at, c) in info.char_indices() {
        is_quoted ^= c == '"';
        if c == ',' && !is_quoted {
            return &info[at + 1..];
        }
    }
    ""
}

/// A path without its folders, its extension, and a track number such as `01. ` or `01 - `.
fn file_name(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let after_number = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    after_number.strip_prefix(". ").or(after_number.strip_prefix(" - ")).unwrap_or(stem)
}

/// The name on both sides of its first dash that stands between blanks.
fn artist_and_title(name: &str) -> Option<(&str, &str)> {
    let mut cuts =
        name.match_indices(DASHES).map(|(at, dash)| (&name[..at], &name[at + dash.len()..]));
    cuts.find(|(artist, title)| artist.ends_with(is_blank) && title.starts_with(is_blank))
}
