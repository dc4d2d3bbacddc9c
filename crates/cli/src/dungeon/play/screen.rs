//! Drawing the game: the view, with a status line and the keys below it.

mod automap;
mod view;

use std::cmp::Ordering;

use dungeon_core::{Canvas, Cell, Frame, Move};
use itertools::Itertools;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::{Color, Style},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

use super::{
    keys,
    session::{self, Remark, Session},
};

const FRAME_WIDTH: u16 = Frame::WIDTH as u16;
const FRAME_HEIGHT: u16 = Frame::HEIGHT as u16;
/// The frame, the status line and the keys.
const LEAST_HEIGHT: u16 = FRAME_HEIGHT + 2;

/// Between the items of a line.
const GAP: &str = "  ";

pub struct Screen<'a> {
    pub session: &'a Session,
    /// Kept from one draw to the next.
    pub canvas: &'a mut Canvas,
    pub colour: bool,
}

impl Widget for Screen<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        if area.width < FRAME_WIDTH || area.height < LEAST_HEIGHT {
            let plea = format!("Enlarge the window to {FRAME_WIDTH}×{LEAST_HEIGHT}, or press q.");
            return Paragraph::new(plea).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let line = Constraint::Length(1);
        let [scene, status, keys] = Layout::vertical([Constraint::Fill(1), line, line]).areas(area);
        let (view, automap) = self.arrange(scene);
        self.draw_view(view, buffer);
        if let Some(corner) = automap {
            self.draw_automap(corner, buffer);
        }
        self.status(status.width).render(status, buffer);
        self.keys(keys.width).render(keys, buffer);
    }
}

impl Screen<'_> {
    /// Where the view goes, and the room for the automap if it is shown.
    fn arrange(&self, scene: Rect) -> (Rect, Option<Rect>) {
        let shows_map = !self.session.no_map && !self.session.hides_map;
        if self.session.shows_frame {
            let map_width =
                if shows_map { (scene.width - FRAME_WIDTH).min(scene.width / 2) } else { 0 };
            let columns = [Constraint::Fill(1), Constraint::Length(map_width)];
            let [beside, automap] = Layout::horizontal(columns).areas(scene);
            let frame =
                beside.centered(Constraint::Length(FRAME_WIDTH), Constraint::Length(FRAME_HEIGHT));
            return (frame, shows_map.then_some(automap));
        }
        // The view's lower half mirrors its upper half, so a corner above the horizon hides nothing.
        let width = scene.width / 3;
        let corner = Rect::new(scene.right() - width, scene.y, width, scene.height / 2 - 1);
        (scene, shows_map.then_some(corner))
    }

    fn status(&self, width: u16) -> Line<'static> {
        let game = &self.session.level.game;
        let remark = match (game.hint(), self.session.remark) {
            (None, _) => return self.victory(width),
            (Some(Move::Left), Remark::Hint) => "Hint: turn left.".into(),
            (Some(Move::Right), Remark::Hint) => "Hint: turn right.".into(),
            (Some(_), Remark::Hint) => "Hint: go forward.".into(),
            (_, Remark::Blocked) => "A wall is in the way.".into(),
            (_, Remark::Bearing) if self.session.no_map => "Find the goal.".into(),
            (_, Remark::Bearing) => {
                format!("The goal lies {}.", bearing(game.pose().cell(), game.goal()))
            }
        };
        let facing = format!("Facing {}.", game.pose().facing());
        fit(&[format!("{}.", session::steps(game)), facing, remark].map(Line::from), width)
    }

    fn victory(&self, width: u16) -> Line<'static> {
        let game = &self.session.level.game;
        let mut score = session::score(game);
        if score.len() > usize::from(width) {
            score = format!("You won in {}.", session::steps(game));
        }
        Line::styled(score, self.accent(Color::Yellow)).centered()
    }

    fn keys(&self, width: u16) -> Line<'static> {
        let legend =
            if self.session.level.game.is_won() { keys::AFTER_A_WIN } else { keys::LEGEND };
        let mut items = Vec::new();
        for &(keys, action) in legend {
            if keys != "m" || !self.session.no_map {
                let keys = Span::styled(keys, self.accent(Color::Cyan));
                items.push(Line::from(vec![keys, format!(" {action}").into()]));
            }
        }
        fit(&items, width)
    }

    fn accent(&self, colour: Color) -> Style {
        if self.colour { Style::new().bold().fg(colour) } else { Style::new().bold() }
    }
}

/// A line of as many `items` as fit in `width`, of which the last are the ones to keep.
fn fit(items: &[Line<'static>], width: u16) -> Line<'static> {
    let mut line = Line::default().centered();
    for item in items.iter().rev() {
        if line.width() > 0 {
            if line.width() + GAP.len() + item.width() > usize::from(width) {
                break;
            }
            line.spans.insert(0, GAP.into());
        }
        line.spans.splice(..0, item.iter().cloned());
    }
    line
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
