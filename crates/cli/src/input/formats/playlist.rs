//! M3U and M3U8 playlists. A row is a track's path with the comment lines above it. A player finds a
//! file by the bytes of its path, so lines are written back as they were saved.

mod track;

use std::{borrow::Cow, iter};

use encoding_rs::{Encoding, UTF_8};
use itertools::{Itertools, chain};
use unscanny::Scanner;

use self::track::{Naming, Track};
use crate::{
    display::plural,
    input::{
        format::{Claim, Expected, FileFormat, Request, Rows},
        row::{Cell, Role, Row, Span},
        source::Source,
        spelling::{Enclosure, Listing, OriginalCells, Spelling},
        text::{LINE_BREAKS, is_blank, same_heading},
    },
};

const HEADINGS: [&str; 3] = ["artist", "title", "path"];
const ARTIST: usize = 0;
const PATH: usize = 2;

/// Columns that are there only if the user names them, each with how many steps it is above a file.
const FOLDERS: [(&str, usize); 2] = [("folder", 1), ("parent", 2)];

/// Tags that speak of the whole playlist.
const LIST_TAGS: [&str; 8] = [
    "#EXTM3U",
    "#PLAYLIST:",
    "#EXTENC:",
    "#EXT-X-VERSION:",
    "#EXT-X-TARGETDURATION:",
    "#EXT-X-MEDIA-SEQUENCE:",
    "#EXT-X-PLAYLIST-TYPE:",
    "#EXT-X-INDEPENDENT-SEGMENTS",
];

/// Tags that do so if they come only once, above the first track.
const ALBUM_TAGS: [&str; 4] = ["#EXTALB:", "#EXTART:", "#EXTGENRE:", "#EXTIMG:"];

struct Playlist {
    folders: Vec<(&'static str, usize)>,
}

/// A playlist says that it is one in its first line, or else by its extension.
pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    let Expected::Rows(named) = request.expected else { return Claim::No };
    let text = source.text.trim_start_matches(is_blank);
    let is_marked = after_tag(text, "#EXTM3U").or(after_tag(text, "#EXTINF:")).is_some();
    let extension = source.extension().unwrap_or_default();
    let has_extension = ["m3u", "m3u8"].iter().any(|m3u| extension.eq_ignore_ascii_case(m3u));
    let is_playlist = is_marked || has_extension && !request.flags.no_header;
    if !is_playlist || request.flags.separator.is_some() || !source.is_text() {
        return Claim::No;
    }
    let is_named = |heading| named.iter().any(|name| same_heading(name, heading));
    let folders = FOLDERS.into_iter().filter(|&(heading, _)| is_named(heading)).collect();
    Claim::Certain(vec![Box::new(Playlist { folders })])
}

/// The encoding that an `#EXTENC` line names among the first lines of a file. A program that
/// converts a playlist to UTF-8 leaves that line as it was, so it counts only in other files.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    let comments = lines.take_while(|line| line.starts_with(b"#"));
    let label = comments.flat_map(str::from_utf8).find_map(|line| after_tag(line, "#EXTENC:"))?;
    Encoding::for_label_no_replacement(label.as_bytes()).filter(|_| str::from_utf8(bytes).is_err())
}

impl FileFormat for Playlist {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Rows<'a> {
        let text = &source.text[..part.end];
        let head = &text[..head_length(text)];
        let mut scanner = Scanner::new(text);
        scanner.jump(head.len());
        let tracks = iter::from_fn(move || next_track(&mut scanner));
        let naming = Naming::new(tracks.clone());
        let list_artist = lines(head).find_map(|(line, _)| after_tag(line, "#EXTART:"));
        let keys = Row::keys(chain(HEADINGS, self.folders.iter().map(|&(heading, _)| heading)));
        let folders = self.folders.clone();
        let rows = tracks.map(move |track| {
            let (artist, title) = track.artist_and_title(naming);
            let tagged = track.album_artist.or(list_artist).unwrap_or("").trim();
            let artist = artist.map_or(tagged.into(), Cow::from);
            let folders = folders.iter().map(|&(_, steps)| track.folder(steps));
            let texts = chain([artist, title.into(), track.path.trim().into()], folders);
            let cells = texts.map(|text| Cell::text(text, track.span.clone())).collect();
            Row { cells, span: track.span, role: Role::Data }
        });
        Box::new(chain([keys], rows).map(Ok))
    }

    fn spelling<'a>(&self, listing: Listing<'a>) -> Option<Spelling<'a>> {
        if listing.adds_columns() {
            return None;
        }
        let source = listing.source;
        let encoded = source.encoded.as_ref()?;
        let lines = encoded.filled_lines(&source.text);
        // Each line that ends within the span, with any blanks in front of it.
        let copy = move |span: Span| -> Vec<u8> {
            let first = lines.partition_point(|line| line.end <= span.start);
            let within = lines[first..].iter().take_while(|line| line.end <= span.end);
            within.flat_map(|line| [line.bytes, encoded.line_feed()]).collect_vec().concat()
        };
        // Without a first line to pass over, a player takes the mark for part of the first path.
        let has_head = source.text.starts_with("#EXTM3U");
        let mark = match &encoded.mark[..] {
            [] if listing.bom && has_head && encoded.encoding == UTF_8 => "\u{feff}".as_bytes(),
            mark => mark,
        };
        let enclosure = Enclosure {
            opening: [mark, &copy(0..listing.rows.first()?.span.start)].concat(),
            between: "",
            closing: copy(listing.rows.last()?.span.end..source.text.len()),
            encoding: encoded.encoding,
        };
        Some(Spelling {
            extension: if encoded.encoding == UTF_8 { "m3u8" } else { "m3u" },
            enclosure,
            original: Box::new(move |row| OriginalCells::new(copy(row.span.clone()))),
            note: (listing.bom && mark.is_empty())
                .then(|| "--bom is for CSV, so this playlist gets no byte-order mark".into()),
            has_relative_paths: listing.rows.iter().any(|row| is_relative(row.value(PATH))),
            ..Spelling::default()
        })
    }

    fn caveat(&self, _: &Source, rows: &[Row<'_>], columns: &[usize]) -> Option<String> {
        let nameless = rows.iter().filter(|row| row.value(ARTIST).is_empty()).count();
        (columns.contains(&ARTIST) && nameless > 0).then(|| {
            format!(
                "{} no name of the form `Artist - Title`, and may stand anywhere; if the files lie \
                 in Artist/Album folders, put the rule on `parent`",
                plural(nameless, "track has", "tracks have")
            )
        })
    }
}

/// Whether `path` starts neither at a root, nor with a drive or a URL's scheme.
fn is_relative(path: &str) -> bool {
    let first = path.split(['/', '\\']).next().unwrap_or(path);
    !first.is_empty() && !first.ends_with(':')
}

/// The length of the lines at the top that belong to no track.
fn head_length(text: &str) -> usize {
    let has_tag = |line, tag| after_tag(line, tag).is_some();
    let comes_again = |tag| lines(text).filter(|&(line, _)| has_tag(line, tag)).nth(1).is_some();
    let mut length = 0;
    for (line, end) in lines(text) {
        let album_tag = ALBUM_TAGS.into_iter().find(|tag| has_tag(line, tag));
        if !line.starts_with('#') || has_tag(line, "#EXTINF:") || album_tag.is_some_and(comes_again)
        {
            break;
        }
        if album_tag.is_some() || LIST_TAGS.iter().any(|tag| has_tag(line, tag)) {
            length = end;
        }
    }
    length
}

/// `None` if only comments are left.
fn next_track<'a>(s: &mut Scanner<'a>) -> Option<Track<'a>> {
    s.eat_while(is_blank);
    let start = s.cursor();
    let mut info = "";
    let mut album_artist = None;
    loop {
        let line = next_line(s)?;
        if !line.starts_with('#') {
            return Some(Track { info, album_artist, path: line, span: start..s.cursor() });
        }
        info = after_tag(line, "#EXTINF:").unwrap_or(info);
        album_artist = after_tag(line, "#EXTART:").or(album_artist);
    }
}

/// Each line that is not blank, and where it ends.
fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut s = Scanner::new(text);
    iter::from_fn(move || Some((next_line(&mut s)?, s.cursor())))
}

fn next_line<'a>(s: &mut Scanner<'a>) -> Option<&'a str> {
    s.eat_while(is_blank);
    Some(s.eat_until(LINE_BREAKS)).filter(|line| !line.is_empty())
}

fn after_tag<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(tag.len())?;
    start.eq_ignore_ascii_case(tag).then_some(rest)
}
