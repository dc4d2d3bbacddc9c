//! The plots of many classes, read back from their SVG.

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rps_core::{Entrant, Evolution, Move, Rounds, Strategy};

use super::{chart, marked};
use crate::rps::{bands::Bands, entrants::Field, simulation::Simulation};

/// Some pupils copy from others.
fn class(seed: u64) -> Field {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut class: Vec<Entrant> = Vec::new();
    for pupil in 0..[3, 8, 30, 30, 45][seed as usize % 5] {
        let mut any_move = || Move::ALL[usize::from(rng.random_range(0..3_u8))];
        let own = Strategy::new(any_move(), |_| any_move());
        let copied = class.get(rng.random_range(0..=4 * pupil as u32) as usize);
        class.push(Entrant::new(copied.map_or(own, Entrant::strategy)));
    }
    class.into_iter().collect()
}

fn for_many_classes(check: impl Fn(&Simulation<'_>, &Bands<'_>)) {
    for seed in 0..120 {
        let class = class(seed);
        let evolution = Evolution::new(&class, Rounds::default()).unwrap();
        let generations = [100, 100, 0, 1, 100, 1_000][seed as usize % 6];
        let simulation = Simulation::new(&class, &evolution, generations);
        check(&simulation, &Bands::new(&simulation));
    }
}

/// The numbers in each piece of `svg` from `start` to `end`.
fn numbers(svg: &str, start: &str, end: &str) -> Vec<Vec<f64>> {
    let pieces = svg.split(start).skip(1).map(|rest| rest.split(end).next().unwrap());
    let words = |piece: &str| {
        piece.split(|c: char| !c.is_ascii_digit() && c != '.').flat_map(str::parse).collect()
    };
    pieces.map(words).collect()
}

fn height_at(polygon: &[f64], x: f64) -> f64 {
    let mut edge = polygon.iter().tuples::<(_, _)>().tuple_windows();
    let ((x0, y0), (x1, y1)) = edge.find(|&(_, (&right, _))| x <= right).unwrap();
    y0 + (y1 - y0) * (x - x0) / (x1 - x0)
}

#[test]
fn every_band_of_the_legend_has_its_letter_on_it_or_pointing_at_it() {
    for_many_classes(|_, bands| {
        for [width, height] in [[720, 440], [400, 360]] {
            let svg = chart(bands, [width, height]).into_string();
            let mut polygons = numbers(&svg, "points=\"", "\"");
            polygons.reverse();
            let badges = numbers(&svg, "class=\"badge\" transform=", ")");
            let lines = numbers(&svg, "class=\"leader\" d=\"", "\"");
            for (at, (mark, badge)) in marked(bands).iter().zip_eq(&badges).enumerate() {
                let drawn = svg.split("class=\"badge\"").nth(1 + at).unwrap();
                assert!(drawn.contains(&format!(">{}</text>", mark.letter)));
                assert!((10.0..f64::from(width - 10)).contains(&badge[0]));

                let line = lines.iter().find(|line| line[..2] == badge[..]);
                let (&[x, y], margin) = match line {
                    Some(line) => (line.last_chunk().unwrap(), -1.0),
                    None => (badge.last_chunk().unwrap(), 9.0),
                };
                let axis = polygons[0][polygons[0].len() - 1];
                let bottom = if at == 0 { axis } else { height_at(&polygons[at - 1], x) };
                assert!(height_at(&polygons[at], x) + margin <= y && y <= bottom - margin, "{svg}");
            }
            let ends = numbers(&svg, "class=\"end\"", "fill");
            let letters = svg.split("class=\"end\"").skip(1).map(|it| it.split(['>', '<']).nth(1));
            let right = f64::from(width - 28);
            for (end, letter) in ends.iter().zip_eq(letters) {
                let at = usize::from(letter.unwrap().as_bytes()[0] - b'A');
                let is_below = |at: usize| height_at(&polygons[at], right) < end[1] - 5.0;
                assert!(is_below(at) && (at == 0 || !is_below(at - 1)), "{svg}");
            }
            let large = bands.all().filter(|band| band.shares[band.shares.len() - 1] > 0.1);
            assert!(ends.len() >= large.count(), "{svg}");

            let is_clear = |[a, b]: [&Vec<f64>; 2]| (a[0] - b[0]).hypot(a[1] - b[1]) > 14.0;
            assert!(badges.iter().array_combinations().all(is_clear), "{svg}");
        }
    });
}

#[test]
fn the_largest_strategies_have_bands_that_name_their_pupils() {
    for_many_classes(|simulation, bands| {
        let class = simulation.field;
        let history = simulation.history();
        let pupils = |of: usize| class.iter().positions(move |it| it == &class[of]);
        let band = |of: usize| {
            let mut bands = bands.strategies.iter();
            bands.find(|band| band.team.named[0].strategy == class[of].strategy()).unwrap()
        };
        let last = history.last().shares().collect_vec();
        let means = (0..class.len()).filter_map(|pupil| history.mean(pupil)).collect_vec();
        for shares in [last, means] {
            let whole = |of: usize| pupils(of).map(|pupil| shares[pupil]).sum::<f64>();
            let largest = (0..class.len()).min_by(|&a, &b| whole(b).total_cmp(&whole(a))).unwrap();
            let team = &band(largest).team;
            assert_eq!(team.size, pupils(largest).count());
            assert!(
                team.named
                    .iter()
                    .map(|entry| entry.number - 1)
                    .eq(pupils(largest).take(if team.size > 6 { 5 } else { 6 }))
            );
        }
        let runner_up = history.last().ranking()[1];
        assert!(band(runner_up).last_share >= history.last().share(runner_up).unwrap());
        assert!((bands.all().map(|band| band.last_share).sum::<f64>() - 1.0).abs() < 1e-12);
        assert_eq!(bands.all().map(|band| band.team.size).sum::<usize>(), class.len());
    });
}
