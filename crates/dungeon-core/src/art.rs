//! The wall art in `data/walls.txt`, read at compile time: a slip in its shape fails the build.
//!
//! The file lists the walls from far to near. Each has a line such as `A ahead=3 right=-2`, ten
//! lines of 30 characters in which `?` is transparent, and an empty line.

use crate::Frame;

/// The bytes from one line of a picture to the next.
pub(crate) const LINE: usize = Frame::WIDTH + 1;

/// The walls in painting order.
pub(crate) const WALLS: [Wall; 13] = read(include_bytes!("../data/walls.txt"));

/// The picture of the wall in one cell of the view.
#[derive(Clone, Copy)]
pub(crate) struct Wall {
    pub ahead: isize,
    pub right: isize,
    picture: &'static [u8],
}

impl Wall {
    /// The wall's character at a place in the frame, unless it is transparent there.
    pub fn ink(&self, column: usize, row: usize) -> Option<u8> {
        Some(self.picture[row * LINE + column]).filter(|&ink| ink != b'?')
    }
}

const fn read<const N: usize>(mut file: &'static [u8]) -> [Wall; N] {
    let mut walls = [Wall { ahead: 0, right: 0, picture: &[] }; N];
    let mut count = 0;
    while count < N {
        let wall = &mut walls[count];
        (wall.ahead, file) = next_number(file);
        (wall.right, file) = next_number(file);
        (wall.picture, file) = file.split_at(1).1.split_at(Frame::HEIGHT * LINE);
        assert!(matches!(file, [b'\n', ..]), "a picture is 10 lines of 30 characters");
        count += 1;
    }
    walls
}

/// The signed digit after the next `=`, and the rest of the file.
const fn next_number(mut file: &[u8]) -> (isize, &[u8]) {
    loop {
        match file {
            [b'=', b'-', digit, rest @ ..] => return (-((*digit - b'0') as isize), rest),
            [b'=', digit, rest @ ..] => return ((*digit - b'0') as isize, rest),
            [_, rest @ ..] => file = rest,
            [] => panic!("a wall is missing"),
        }
    }
}
