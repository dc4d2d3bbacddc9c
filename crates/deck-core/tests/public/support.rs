//! Lists to mix, and a plain checker that shares no code with the crate.
#![allow(dead_code, reason = "each test uses its own part")]

use deck_core::{
    Limit::{self, Gap, MaxRun},
    Mix, Spacing,
};

/// A cell for each column. A cell is empty, or holds values with `;` between them.
pub type Row = Vec<String>;

#[derive(Clone, Debug)]
pub struct Design {
    pub rows: Vec<Row>,
    pub rules: Vec<Rule>,
    pub blocks: Option<usize>,
    pub repeat: usize,
    pub passes: usize,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub column: usize,
    pub limit: Limit,
    pub only: Option<String>,
}

impl Design {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows, rules: Vec::new(), blocks: None, repeat: 1, passes: 1 }
    }

    /// One column, with a row for each letter.
    pub fn letters(letters: &str) -> Self {
        Self::new(letters.chars().map(|letter| vec![letter.to_string()]).collect())
    }

    /// One column, with this many rows for each value.
    pub fn sizes(sizes: &[usize]) -> Self {
        let rows = |(value, &size): (usize, &usize)| vec![vec![value.to_string()]; size];
        Self::new(sizes.iter().enumerate().flat_map(rows).collect())
    }

    /// Every combination of columns with these numbers of `levels`, each `times` times.
    pub fn crossed(levels: &[usize], times: usize) -> Self {
        let row = |mut number: usize| {
            let mut row = Vec::new();
            for level in levels {
                row.push((number % level).to_string());
                number /= level;
            }
            row
        };
        Self::new((0..levels.iter().product::<usize>() * times).map(row).collect())
    }

    /// Songs in which artist k has a share in proportion to 1 ÷ (k + 3).
    pub fn skewed(songs: usize, artists: usize) -> Self {
        let shares = (1..=artists).map(|artist| 1.0 / (artist + 3) as f64);
        let per_share = songs as f64 / shares.clone().sum::<f64>();
        let mut sizes = Vec::from_iter(shares.map(|share| (share * per_share).ceil() as usize));
        while sizes.iter().sum::<usize>() > songs {
            sizes.pop();
        }
        sizes.resize(sizes.len() + songs - sizes.iter().sum::<usize>(), 1);
        Self::sizes(&sizes)
    }

    pub fn rule(mut self, column: usize, limit: Limit) -> Self {
        self.rules.push(Rule { column, limit, only: None });
        self
    }

    /// The same limit on every column.
    pub fn all(self, limit: Limit) -> Self {
        (0..self.rows[0].len()).fold(self, |design, column| design.rule(column, limit))
    }

    pub fn mix(&self) -> Mix<Row> {
        let mut mix = Mix::new(self.rows.clone()).repeat(self.repeat).passes(self.passes);
        for Rule { column, limit, only } in &self.rules {
            let mut spacing = Spacing::from(*limit);
            if self.rows.iter().any(|row| row[*column].contains(';')) {
                spacing = spacing.split(";");
            }
            if let Some(value) = only {
                spacing = spacing.only(value);
            }
            mix = mix.spaced(&format!("c{column}"), spacing, |row| &row[*column]);
        }
        match self.blocks {
            Some(column) => mix.blocks("block", |row| &row[column]),
            None => mix,
        }
    }

    /// The rows that each block of each pass must hold, sorted.
    pub fn stages(&self) -> Vec<Vec<usize>> {
        let block = |row: usize| self.blocks.map(|column| &self.rows[row][column]);
        let mut pass: Vec<Vec<usize>> = Vec::new();
        for row in 0..self.rows.len() {
            let copies = vec![row; self.repeat];
            match pass.iter_mut().find(|stage| block(stage[0]) == block(row)) {
                Some(stage) => stage.extend(copies),
                None => pass.push(copies),
            }
        }
        vec![pass; self.passes].concat()
    }

    /// Whether the last row of `order` keeps the rules.
    pub fn ends_well(&self, order: &[usize]) -> bool {
        let (&last, before) = order.split_last().unwrap();
        self.rules.iter().all(|rule| {
            let values = |row: usize| self.rows[row][rule.column].split(';');
            let is_bound = |it: &&str| !it.is_empty() && rule.only.iter().all(|only| only == it);
            values(last).filter(is_bound).all(|value| {
                let shared = before.iter().rev().map(|&row| values(row).any(|it| it == value));
                if let MaxRun(longest) = rule.limit {
                    return shared.take_while(|&shared| shared).count() < longest;
                }
                let Gap(gap) = rule.limit else { panic!("a new kind of limit") };
                shared.take(gap).all(|shared| !shared)
            })
        })
    }

    pub fn keeps_the_rules(&self, order: &[usize]) -> bool {
        (1..=order.len()).all(|end| self.ends_well(&order[..end]))
    }

    /// Whether `order` has the right rows in each stage, and keeps the rules.
    pub fn accepts(&self, order: &[usize]) -> bool {
        let mut rest = order.iter().copied();
        let holds = |stage: &Vec<usize>| {
            let mut rows = Vec::from_iter(rest.by_ref().take(stage.len()));
            rows.sort_unstable();
            rows == *stage
        };
        self.stages().iter().all(holds) && rest.next().is_none() && self.keeps_the_rules(order)
    }

    /// Every valid order, by trying them all.
    pub fn orders(&self) -> Vec<Vec<usize>> {
        let mut orders = vec![Vec::new()];
        for stage in self.stages() {
            let start = orders.first().map_or(0, Vec::len);
            for _ in &stage {
                let mut longer = Vec::new();
                for order in &orders {
                    for copies in stage.chunk_by(|a, b| a == b) {
                        let order = [order, &copies[..1]].concat();
                        let used = order[start..].iter().filter(|&&row| row == copies[0]).count();
                        if used <= copies.len() && self.ends_well(&order) {
                            longer.push(order);
                        }
                    }
                }
                orders = longer;
            }
        }
        orders
    }
}

/// The lists in the manual's table of figures.
pub fn typical() -> Vec<(&'static str, Design)> {
    let words = (0..200).map(|row| vec![(row % 100).to_string(), (row % 2).to_string()]).collect();
    vec![
        ("2 × 100, runs of 3", Design::crossed(&[2], 100).all(MaxRun(3))),
        ("320 and 80, runs of 6", Design::sizes(&[320, 80]).all(MaxRun(6))),
        ("2 × 2 × 50, runs of 3", Design::crossed(&[2, 2], 50).all(MaxRun(3))),
        ("2^4 × 30, runs of 2", Design::crossed(&[2; 4], 30).all(MaxRun(2))),
        ("8 × 20, gap 4", Design::crossed(&[8], 20).all(Gap(4))),
        ("2 × 3 × 3 × 50, apart", Design::crossed(&[2, 3, 3], 50).all(Gap(1))),
        ("3^5, apart", Design::crossed(&[3; 5], 1).all(Gap(1))),
        ("3^4 × 10, apart", Design::crossed(&[3; 4], 10).all(Gap(1))),
        ("4^4 × 10, apart", Design::crossed(&[4; 4], 10).all(Gap(1))),
        (
            "100 words × 2, gap 10, runs of 3",
            Design::new(words).rule(0, Gap(10)).rule(1, MaxRun(3)),
        ),
        ("500 songs, gap 10", Design::skewed(500, 150).all(Gap(10))),
        ("5,000 songs, gap 10", Design::skewed(5_000, 1_000).all(Gap(10))),
    ]
}
