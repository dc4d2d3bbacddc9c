//! The header of a form's answers. No entrant's row may pass for it, however wrong the answer.

use crate::input::{Role, Row, Table, timestamp::is_date_and_time};

pub struct Form<'s> {
    /// Whether a row has a heading that leaves no doubt.
    pub is_header: &'s dyn Fn(&Row<'_>) -> bool,
    /// The column of the answers, unless the text has no columns.
    pub column: Option<usize>,
}

impl Form<'_> {
    /// Where the data starts in the top, at the `first` entry or above it. All below the header is
    /// data. That is the first row which leaves no doubt, or else the first that is like a header.
    pub fn start(&self, table: &Table<'_>, first: usize) -> usize {
        let entry = &table.top[first];
        let is_plain =
            |&at: &usize| table.top[at].role != Role::Title && !table.is_comment(&table.top[at]);
        let above = || (0..first).filter(is_plain);
        let below = |header| above().find(|&at| at > header).unwrap_or(first);
        let width = table.width_from(first);
        let is_wide = |row: &Row<'_>| table.format.is_free_text() || table.is_wide(row, width);

        // Below the first wide row, an entrant may have typed `name` for a name.
        let first_wide = above().find(|&at| is_wide(&table.top[at]));
        let is_sure = |&at: &usize| {
            let row = &table.top[at];
            let may_head = is_wide(row) && (Some(at) == first_wide || !is_like(row, entry));
            row.is_known_header() || may_head && (self.is_header)(row)
        };
        let survey = above().rfind(|&at| table.top[at].is_survey_header());
        if let Some(header) = survey.or_else(|| above().find(is_sure)) {
            return below(header);
        }
        let Some(column) = self.column else { return first };
        let has_heading = |row: &Row<'_>| is_wide(row) && !row.value(column).is_empty();
        let start = match above().find(|&at| has_heading(&table.top[at])) {
            Some(header) if !is_like(&table.top[header], entry) => return below(header),
            answer => answer.unwrap_or(first),
        };
        // With no header, a row without an answer is a name that lacks one, unless it is like a
        // title, which has no such cell or an empty line below.
        let is_name = |at: &usize| {
            is_plain(at) && table.top[*at].cells.len() > column && !table.is_set_off(*at)
        };
        (0..start).rev().take_while(is_name).last().unwrap_or(start)
    }
}

impl Row<'_> {
    /// Whether this is a further header row of Qualtrics's or SurveyMonkey's exports.
    pub fn is_survey_header(&self) -> bool {
        self.values().any(|value| {
            value.contains("\"ImportId\"") || matches!(value, "Start Date" | "Open-Ended Response")
        })
    }
}

/// Whether both rows have a number, a time or an address in one column, as no heading would be.
fn is_like(row: &Row<'_>, entry: &Row<'_>) -> bool {
    let is_number =
        |value: &str| value.contains(char::is_numeric) && !value.contains(char::is_alphabetic);
    let is_address = |value: &str| value.contains('@') && !value.contains(' ');
    let kinds: [fn(&str) -> bool; 3] = [is_number, is_date_and_time, is_address];
    row.extent()
        .any(|at| kinds.iter().any(|is_kind| is_kind(row.value(at)) && is_kind(entry.value(at))))
}
