//! What stands above the data.
//!
//! A line that starts with `# ` is a comment. Of the other rows above the data, those that are as wide
//! as it are header rows, and any of them may name a column. The rest are titles.

use super::{Table, fit::commonest};
use crate::{
    diagnostic::line_number,
    display::shorten,
    input::{
        log::Log,
        row::{Role, Row},
    },
};

impl<'a> Table<'a> {
    /// The most rows that can stand above the data.
    pub const MOST_ABOVE: usize = 100;

    /// Moves the rows before `start` out of the top. Those as wide as the data are the header.
    pub fn start_data_at(&mut self, start: usize) {
        let width = self.width_from(start);
        for row in self.top.drain(..start).collect::<Vec<_>>() {
            let is_header = row.is_known_header() || self.is_wide(&row, width);
            self.above.push((row, is_header));
        }
    }

    /// Makes the row at this place in the top the last header row, and returns it.
    pub(super) fn head_with(&mut self, at: usize) -> Row<'a> {
        self.start_data_at(at);
        let header = self.top.remove(0);
        self.above.push((header.clone(), true));
        header
    }

    pub fn header(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.above.iter().filter(|(_, is_header)| *is_header).map(|(row, _)| row)
    }

    /// The header rows and the titles.
    pub fn above(&self) -> impl Iterator<Item = &Row<'a>> {
        self.above.iter().map(|(row, _)| row)
    }

    /// Notes each row above the data, but for those that `were_asked_for`.
    pub fn note_above(&self, log: &mut Log, were_asked_for: impl Fn(&Row<'a>) -> bool) {
        for (row, is_header) in &self.above {
            if !row.is_known_header() && !were_asked_for(row) {
                let is_header = *is_header && !self.format.is_free_text();
                let what = if is_header { "header" } else { "title" };
                log.notes.push(self.skipped(row, what, Some("--no-header reads it as data")));
            }
        }
    }

    /// The note for a `row` that is passed over as `what`.
    pub fn skipped(&self, row: &Row<'_>, what: &str, remedy: Option<&str>) -> String {
        let line = self.source.line(row.span.start);
        let remedy = remedy.map(|remedy| format!(" ({remedy})")).unwrap_or_default();
        format!("skipped the {what} at {line}{remedy}: {}", shorten(self.raw(row).trim(), 200))
    }

    /// The usual width of the top's rows from `start` on.
    pub fn width_from(&self, start: usize) -> usize {
        let widths = self.top[start..].iter().map(|row| row.extent().end);
        let is_table = widths.clone().any(|width| width > 1);
        commonest(widths).value.max(if is_table { 2 } else { 1 })
    }

    /// Whether `row` could head data of this `width`. A title has only its first cell filled.
    pub fn is_wide(&self, row: &Row<'_>, width: usize) -> bool {
        let spreads = row.cells.len() >= width && (width == 1 || row.extent().end > 1);
        spreads && row.role != Role::Title && !self.is_comment(row)
    }

    pub fn is_comment(&self, row: &Row<'_>) -> bool {
        self.raw(row).trim_start_matches('"').starts_with("# ")
    }

    /// Whether an empty line follows the row at this place in the top.
    pub fn is_set_off(&self, at: usize) -> bool {
        line_number(&self.source.text[self.top[at].span.end..self.top[at + 1].span.start]) > 2
    }
}
