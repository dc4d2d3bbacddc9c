//! The game's colours, and what stands in for them where colour is off.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

/// The terminal's greys for walls, from beside the player to where all walls look alike. Any face
/// toward the player is lighter than any face along the way.
const FRONT_GREYS: [u8; 6] = [244, 244, 243, 242, 241, 240];
const SIDE_GREYS: [u8; 6] = [238, 237, 236, 235, 234, 233];
const EDGE_GREYS: [u8; 6] = [231, 255, 254, 252, 250, 248];
const BLACK: u8 = 16;

/// Without colour, edges up to the first of these distances are bold, and from the second on dim.
const NEAR: usize = 1;
const FAR: usize = 3;

#[derive(Clone, Copy)]
pub struct Palette {
    pub has_colour: bool,
}

impl Palette {
    /// For text that stands out.
    pub fn accent(self, colour: AnsiColor) -> Style {
        Style::new().bold().fg_color(self.has_colour.then_some(colour.into()))
    }

    /// For a sprite, whose body is one of the 256 colours.
    pub fn sprite(self, body: u8) -> Style {
        self.colours(BLACK, body).bold()
    }

    /// For the view where it shows no wall.
    pub fn darkness(self) -> Style {
        self.colours(EDGE_GREYS[2], BLACK)
    }

    /// How to show `ink` on a wall that is so many cells ahead.
    pub fn wall(self, ink: char, depth: usize, is_front: bool) -> (char, Style) {
        let shade = depth.min(EDGE_GREYS.len() - 1);
        let greys = if is_front { FRONT_GREYS } else { SIDE_GREYS };
        match depth {
            _ if self.has_colour => (ink, self.colours(EDGE_GREYS[shade], greys[shade])),
            _ if is_front && ink == ' ' => ('░', Style::new().dimmed()),
            ..=NEAR => (ink, Style::new().bold()),
            FAR.. => (ink, Style::new().dimmed()),
            _ => (ink, Style::new()),
        }
    }

    fn colours(self, ink: u8, ground: u8) -> Style {
        let colour = |index| self.has_colour.then_some(Color::Ansi256(Ansi256Color(index)));
        Style::new().fg_color(colour(ink)).bg_color(colour(ground))
    }
}
