//! Drawing the game. It is laid out for 80×24, and gives up its lesser parts on a smaller screen.

use std::cmp::Ordering;

use dungeon_core::{Cell, Frame, Game, Move};
use itertools::{Itertools, izip};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Rect},
    style::{Color, Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Paragraph, Widget, Wrap},
};

use super::keys::LEGEND;
use crate::{dungeon::minimap, output::plural};

/// The view with its border and padding.
const VIEW: (u16, u16) = (Frame::WIDTH as u16 + 4, Frame::HEIGHT as u16 + 2);

/// Ink and wall, in the terminal's greys, from beside the player to three cells ahead.
const SHADES: [(u8, u8); 4] = [(231, 242), (255, 240), (249, 237), (244, 235)];

/// What the status box has to say.
#[derive(Clone, Copy)]
pub enum Remark {
    Bearing,
    Blocked,
    Hint,
}

impl Remark {
    pub fn after(moved: bool) -> Self {
        if moved { Self::Bearing } else { Self::Blocked }
    }
}

pub struct Screen<'a> {
    pub game: &'a Game,
    pub remark: Remark,
    pub colour: bool,
}

impl Widget for Screen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < VIEW.0 || area.height < VIEW.1 {
            let plea = format!("Enlarge the window to {}×{} or more, or press q.", VIEW.0, VIEW.1);
            return Paragraph::new(plea).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let [boxes, keys] = Layout::vertical([Min(VIEW.1), Length(1)]).areas(area);
        let [left, automap] = Layout::horizontal([Length(VIEW.0), Fill(1)]).areas(boxes);
        let [view, status] = Layout::vertical([Length(VIEW.1), Fill(1)]).areas(left);

        let mut boxed =
            |title: &'static str, area: Rect, content: &dyn Fn(Rect) -> Paragraph<'static>| {
                let block = Block::bordered()
                    .border_type(BorderType::Rounded)
                    .padding(Padding::horizontal(1))
                    .title(title.bold());
                if !block.inner(area).is_empty() {
                    content(block.inner(area)).block(block).render(area, buffer);
                }
            };
        boxed(" Parlor ", view, &|_| self.view());
        boxed(" Compass ", status, &|_| self.status());
        boxed(" Map ", automap, &|room| self.automap(room));
        self.keys(keys.width).render(keys, buffer);
    }
}

impl Screen<'_> {
    /// As many keys as fit, of which the last are the ones to keep.
    fn keys(&self, width: u16) -> Line<'static> {
        let legend = if self.game.is_won() { &[("Enter", "finish")] } else { &LEGEND[..] };
        let key = |&(keys, action): &(&'static str, &str)| {
            [Span::styled(keys, self.accent(Color::Cyan)), format!(" {action}   ").into()]
        };
        let mut lines =
            (0..legend.len()).map(|first| Line::from_iter(legend[first..].iter().flat_map(key)));
        lines.find(|line| line.width() <= width.into()).unwrap_or_default().centered()
    }

    fn view(&self) -> Paragraph<'static> {
        let (pose, view) = (self.game.pose(), self.game.pose().view());
        let style = |depth: Option<usize>| match (depth, self.colour) {
            (Some(depth), true) => {
                Style::new().fg(Color::Indexed(SHADES[depth].0)).bg(Color::Indexed(SHADES[depth].1))
            }
            (None, true) => Style::new().bg(Color::Indexed(16)),
            (Some(0 | 1), false) => Style::new().bold(),
            (Some(3), false) => Style::new().dim(),
            (_, false) => Style::new(),
        };
        let line = |(row, text): (usize, &str)| {
            text.chars()
                .enumerate()
                .map(|(column, ink)| Span::styled(ink.to_string(), style(view.depth(column, row))))
                .collect_vec()
        };
        let mut lines = view.frame().lines().into_iter().enumerate().map(line).collect_vec();

        // A goal straight ahead lies on the floor, a row higher and smaller for each cell of
        // distance.
        let mut open = (1..=3)
            .map(|ahead| pose.cell().offset(pose.facing(), ahead, 0))
            .take_while(|&cell| !pose.map().is_wall(cell));
        if let Some(distance) = open.position(|cell| cell == self.game.goal()) {
            let sign = ["<< GOAL >>", "<GOAL>", "<>"][distance];
            for (span, ink) in
                izip!(&mut lines[8 - distance][(Frame::WIDTH - sign.len()) / 2..], sign.chars())
            {
                *span = Span::styled(ink.to_string(), span.style.patch(self.accent(Color::Yellow)));
            }
        }
        Paragraph::new(lines.into_iter().map(Line::from).collect_vec())
    }

    fn status(&self) -> Paragraph<'static> {
        let (game, facing) = (self.game, self.game.pose().facing());
        let facts =
            [format!("Facing {facing}"), plural(game.steps(), "step", "steps"), String::new()];
        let rose = izip!(minimap::compass(facing), facts).map(|(rose, fact)| {
            Line::from(vec![
                Span::styled(rose, self.accent(Color::Cyan)),
                format!("    {fact}").into(),
            ])
        });
        let remark = match (game.hint(), self.remark) {
            (None, _) => Line::styled(super::score(game), self.accent(Color::Yellow)),
            (Some(Move::Left), Remark::Hint) => "Hint: turn left.".into(),
            (Some(Move::Right), Remark::Hint) => "Hint: turn right.".into(),
            (Some(_), Remark::Hint) => "Hint: go forward.".into(),
            (_, Remark::Blocked) => "A wall is in the way.".into(),
            (_, Remark::Bearing) => {
                format!("The goal lies {}.", bearing(game.pose().cell(), game.goal())).into()
            }
        };
        Paragraph::new(rose.chain([Line::default(), remark]).collect_vec())
            .wrap(Wrap { trim: false })
    }

    /// Two characters to a cell, which makes them about square.
    fn automap(&self, room: Rect) -> Paragraph<'static> {
        let (game, map, here) = (self.game, self.game.pose().map(), self.game.pose().cell());
        let symbol = |cell: Cell| match game.has_seen(cell) {
            false => Span::raw("  "),
            true if cell == here => {
                Span::styled(format!("{} ", game.pose().facing().arrow()), self.accent(Color::Cyan))
            }
            true if cell == game.goal() => Span::styled("G ", self.accent(Color::Yellow)),
            true if map.is_wall(cell) => Span::raw("██"),
            true => "· ".dim(),
        };
        let columns = minimap::window(map.width(), here.x, usize::from(room.width / 2));
        let rows = minimap::window(map.height(), here.y, room.height.into());
        let margin = vec![Line::default(); (usize::from(room.height) - rows.len()) / 2];
        let lines = rows.map(|y| Line::from_iter(columns.clone().map(|x| symbol(Cell::new(x, y)))));
        Paragraph::new(margin.into_iter().chain(lines).collect_vec()).centered()
    }

    fn accent(&self, colour: Color) -> Style {
        if self.colour { Style::new().bold().fg(colour) } else { Style::new().bold() }
    }
}

fn bearing(from: Cell, to: Cell) -> String {
    let side = |ordering, less, more| match ordering {
        Ordering::Less => Some(less),
        Ordering::Equal => None,
        Ordering::Greater => Some(more),
    };
    [side(to.y.cmp(&from.y), "north", "south"), side(to.x.cmp(&from.x), "west", "east")]
        .into_iter()
        .flatten()
        .join("-")
}
