//! Aiken, Moodle's plain format for questions. A row is a question, its choices on lines that begin
//! `A.` or `A)`, and a line such as `ANSWER: B`.

use std::iter;

use itertools::{Itertools, chain};
use unscanny::Scanner;

use crate::{
    diagnostic::line_number,
    input::{
        format::{Claim, Expected, FileFormat, Request, Rows},
        layout::LayoutFlags,
        log::Fault,
        row::{Cell, Role, Row, Span},
        source::Source,
        spelling::{Enclosure, Listing, OriginalCells, Spelling},
        text::{LINE_BREAKS, is_blank},
    },
};

/// The headings of the first and the last column. Between them is one for each letter.
const QUESTION: &str = "question";
const ANSWER: &str = "answer";

const FORM: &str = "an Aiken file has only questions, each with a line for each choice and one for \
                    the answer; delete any title, or pass --separator if this file is something else";

struct Aiken;

pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    match request.expected {
        Expected::Rows(_) if is_aiken(source, request.flags) => {
            Claim::Certain(vec![Box::new(Aiken)])
        }
        _ => Claim::No,
    }
}

/// Whether an answer follows a choice near the top, other than within a cell of a table.
pub fn is_aiken(source: &Source, flags: &LayoutFlags) -> bool {
    let sample = &source.text[source.sample(1)];
    let ends_question = |(above, line): (Line<'_>, Line<'_>)| {
        above.choice().is_some()
            && line.answer().is_some()
            && !ends_in_quoted_cell(&sample[..line.start])
    };
    flags.separator.is_none()
        && source.is_text()
        && lines(sample).tuple_windows().any(ends_question)
}

/// The quote in `a 12" record` opens no cell, as it does not follow a separator.
fn ends_in_quoted_cell(text: &str) -> bool {
    let Some((before, after)) = text.split_once('"') else { return false };
    let opens_cell = before.is_empty() || before.ends_with([',', ';', '\t', '\n', '\r']);
    opens_cell && after.matches('"').count().is_multiple_of(2)
}

impl FileFormat for Aiken {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Rows<'a> {
        let mut s = Scanner::new(&source.text[..part.end]);
        let questions = iter::from_fn(move || question(&mut s).transpose());
        let (widths, numbers): (Vec<_>, _) = (questions.clone().map_while(Result::ok))
            .map(|row| (row.cells.len(), number(&row.cells[0].text).map(|(number, _)| number)))
            .unzip();
        let width = widths.into_iter().max().unwrap_or(2);
        let is_numbered = are_numbered(numbers);

        let letters = ('A'..='Z').take(width - 2).map(String::from);
        let keys = Row::keys(chain!([QUESTION.into()], letters, [ANSWER.into()]));
        let rows = questions.map_ok(move |mut row| {
            if let Some((_, length)) = number(&row.cells[0].text).filter(|_| is_numbered) {
                row.cells[0].text.to_mut().drain(..length);
            }
            let answer = row.cells.len() - 1;
            let empty = Cell::text("", row.place(answer));
            row.cells.splice(answer..answer, iter::repeat_n(empty, width - row.cells.len()));
            row
        });
        Box::new(chain([Ok(keys)], rows))
    }

    fn spelling<'a>(&self, listing: Listing<'a>) -> Option<Spelling<'a>> {
        let original = move |row: &Row<'_>| {
            let written = &listing.source.text[row.span.clone()];
            OriginalCells::new(lines(written).map(|line| line.text).join("\n"))
        };
        (!listing.adds_columns()).then(|| Spelling {
            enclosure: Enclosure { between: "\n\n", ..listing.lines() },
            original: Box::new(original),
            ..Spelling::default()
        })
    }
}

/// The number in a question such as `12. Why?`, and the length of what stands before its words.
fn number(question: &str) -> Option<(usize, usize)> {
    let mut s = Scanner::new(question);
    let number = s.eat_while(char::is_ascii_digit).parse().ok()?;
    let is_number = s.eat_if(['.', ')']) && !s.at(char::is_ascii_digit);
    s.eat_while(is_blank);
    (is_number && !s.done()).then_some((number, s.cursor()))
}

/// Whether every question has a number, and those count up by one in some order. Otherwise a number
/// is part of its question, as in `3. Mai 1945`.
fn are_numbered(numbers: Vec<Option<usize>>) -> bool {
    let Some(mut numbers) = numbers.into_iter().collect::<Option<Vec<_>>>() else { return false };
    numbers.sort_unstable();
    numbers == [1]
        || numbers.len() > 1 && numbers.array_windows().all(|[one, next]| next - one == 1)
}

/// Moodle reads only the first letter of an answer such as `B. Paris`. That would make a wrong key of
/// `A, C`, of `Berlin` and of `A cat`, so a list of letters and a choice's text stay whole.
fn key<'a>(answer: &'a str, choices: &[Cell<'_>]) -> &'a str {
    let Some((letter, rest)) = answer.split_at_checked(1) else { return answer };
    let mut words = rest.split(|c: char| !c.is_alphanumeric());
    let is_list =
        words.all(|word| word.len() <= 1 && !word.contains(char::is_numeric) || word == "and");
    let is_text =
        rest.starts_with(char::is_alphanumeric) || choices.iter().any(|it| it.text == answer);
    if rest.starts_with(['.', ')']) || !is_list && !is_text { letter } else { answer }
}

/// The next question, with a cell for its text, for each of its own choices and for its answer.
fn question<'a>(s: &mut Scanner<'a>) -> Result<Option<Row<'a>>, Fault> {
    let start = s.cursor();
    let Some(first) = next_line(s) else { return Ok(None) };
    let is_set_off = start == 0 || has_empty_line(s.get(start..first.start));
    let mut cells = vec![first.cell(first.text)];
    let mut letters = 'A'..='Z';
    let mut last = first;
    while let Some(line) = next_line(s) {
        let has_choices = cells.len() > 1;
        if let Some(answer) = line.answer().filter(|_| has_choices) {
            let text = key(answer.trim(), &cells[1..]).into();
            cells.push(Cell { text, ..line.cell(answer) });
            return Ok(Some(Row { cells, span: first.start..line.span().end, role: Role::Data }));
        }
        let due = letters.clone().next();
        match line.choice() {
            Some((letter, choice)) if Some(letter) == due => {
                cells.push(line.cell(choice));
                letters.next();
            }
            _ if has_choices => {
                let choice = due.map(|due| format!("choice `{due}.` or ")).unwrap_or_default();
                let message = format!("expected {choice}a line such as `ANSWER: B`");
                return Err(Fault::new(&line.span(), message).help(FORM));
            }
            // A title or a comment must not become part of the question below it.
            _ if line.answer().is_some() || has_empty_line(s.get(last.span().end..line.start)) => {
                return Err(
                    Fault::new(&first.span(), "this question has no choice `A.`").help(FORM)
                );
            }
            // Nor must the feedback on the one above.
            _ if !is_set_off => {
                let message = "a question of several lines needs an empty line above it";
                return Err(Fault::new(&first.span(), message).help(FORM));
            }
            _ => {
                let span = first.start..line.span().end;
                cells[0] = Cell::text(s.get(span.clone()), span);
            }
        }
        last = line;
    }
    Err(Fault::new(&first.span(), "this question has no line such as `ANSWER: B`").help(FORM))
}

fn has_empty_line(blanks: &str) -> bool {
    line_number(blanks) > 2
}

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Line<'a> {
    fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    /// The cell for a `tail` of this line.
    fn cell(self, tail: &'a str) -> Cell<'a> {
        let Span { end, .. } = self.span();
        let tail = tail.trim_start();
        Cell::text(tail.trim_end(), end - tail.len()..end)
    }

    /// The letter, as a capital, and what follows it.
    fn choice(self) -> Option<(char, &'a str)> {
        let mut chars = self.text.trim_start_matches(is_blank).chars();
        let letter = chars.next().filter(char::is_ascii_alphabetic)?;
        Some((letter.to_ascii_uppercase(), chars.as_str().strip_prefix(['.', ')'])?))
    }

    fn answer(self) -> Option<&'a str> {
        let (label, answer) = self.text.split_once(':')?;
        label.trim_matches(is_blank).eq_ignore_ascii_case(ANSWER).then_some(answer)
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut s = Scanner::new(text);
    iter::from_fn(move || next_line(&mut s))
}

fn next_line<'a>(s: &mut Scanner<'a>) -> Option<Line<'a>> {
    let mut all = iter::from_fn(|| {
        s.eat_while(LINE_BREAKS);
        let start = s.cursor();
        (!s.done()).then(|| Line { text: s.eat_until(LINE_BREAKS), start })
    });
    all.find(|line| !line.text.chars().all(is_blank))
}
