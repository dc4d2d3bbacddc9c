//! A plain painter that reads the art for itself and paints a character at a time.

pub type Picture = [[char; 30]; 10];

pub struct Painter {
    /// Each wall's (ahead, right) and art.
    walls: Vec<((isize, isize), Picture)>,
}

impl Painter {
    pub fn new() -> Self {
        let wall = |block: &str| {
            let lines: Vec<Vec<char>> =
                block.lines().skip(1).map(|line| line.chars().collect()).collect();
            let numbers: Vec<isize> =
                block.split(['=', ' ', '\n']).filter_map(|word| word.parse().ok()).collect();
            (
                (numbers[0], numbers[1]),
                std::array::from_fn(|y| std::array::from_fn(|x| lines[y][x])),
            )
        };
        Self {
            walls: include_str!("../../../data/walls.txt")
                .split_terminator("\n\n")
                .map(wall)
                .collect(),
        }
    }

    /// Each of the 8,192 combinations, as the places of its walls.
    pub fn combinations(&self) -> impl Iterator<Item = Vec<(isize, isize)>> {
        (0..1 << self.walls.len()).map(|bits: u32| {
            let walls = self.walls.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
            walls.map(|(_, (place, _))| *place).collect()
        })
    }

    pub fn paint(&self, is_wall: impl Fn(isize, isize) -> bool) -> Picture {
        let mut picture = [[' '; 30]; 10];
        for ((ahead, right), art) in &self.walls {
            if is_wall(*ahead, *right) {
                for y in 0..10 {
                    for x in 0..30 {
                        if art[y][x] != '?' {
                            picture[y][x] = art[y][x];
                        }
                    }
                }
            }
        }
        picture
    }
}
