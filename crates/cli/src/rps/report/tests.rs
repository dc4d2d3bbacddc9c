//! The sentences of the page, held against figures that are worked out here, match by match.

use std::collections::BTreeSet;

use itertools::{Itertools, izip};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rps_core::{Entrant, Equilibrium, Evolution, Match, Move, Rounds, Strategy};

use super::page::page;
use crate::rps::{
    entrants::Field,
    simulation::Simulation,
    wording::{grouped, living_percent, percent},
};

struct Class {
    field: Field,
    rounds: Rounds,
    generations: u32,
    top: usize,
}

impl Class {
    /// Many pupils copy, and in a small class many always play one move, so there are ties.
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let size = [2, 2, 3, 3, 4, 5, 8, 12, 30, 41, 42][seed as usize % 11];
        let mut strategies: Vec<Strategy> = Vec::new();
        while strategies.len() < size {
            let mut below = |end: usize| rng.random_range(0..end as u32) as usize;
            let opening = Move::ALL[below(3)];
            let strategy = match below(size) {
                0 | 1 => Strategy::new(opening, |_| opening),
                _ => Strategy::new(opening, |_| Move::ALL[below(3)]),
            };
            strategies.push(*strategies.get(below(3 * strategies.len() + 1)).unwrap_or(&strategy));
        }
        Self {
            field: strategies.into_iter().map(|it| Entrant::named("Pupil", it)).collect(),
            rounds: ["7", "7", "1", "2", "7", "7", "1000000000"][seed as usize % 7]
                .parse()
                .unwrap(),
            generations: [100, 0, 1, 10, 100][seed as usize % 5],
            top: [size, size, size, 2][seed as usize % 4],
        }
    }

    /// The page without its markup, and with entrants known by their numbers alone.
    fn text(&self) -> String {
        let Self { field, rounds, generations, top } = self;
        let evolution = Evolution::new(field, *rounds).unwrap();
        let simulation = Simulation::new(field, &evolution, *generations);
        let page = page("Title", &simulation, *rounds, *top).unwrap().into_string();
        let text: String =
            page.split_once("<body>").unwrap().1.split(['<', '>']).step_by(2).collect();
        text.replace('\u{a0}', " ").replace("Pupil #", "#")
    }

    fn strategies(&self) -> impl Iterator<Item = Strategy> + Clone {
        self.field.iter().map(Entrant::strategy)
    }

    /// The points that `own` takes from each entrant.
    fn points(&self, own: Strategy) -> impl Iterator<Item = u64> {
        self.strategies().map(move |other| Match::new(own, other, self.rounds).score()[0].into())
    }

    /// The sum of the `shares` of those who have the `strategy`.
    fn whole(&self, shares: &[f64], strategy: Strategy) -> f64 {
        izip!(self.strategies(), shares).filter(|&(own, _)| own == strategy).map(|it| it.1).sum()
    }

    /// The strategy of the first entrant in a phrase, which must name its other entrants too.
    fn holder(&self, phrase: &str) -> Strategy {
        let numbers = phrase.split('#').skip(1).map(|it| it.split([',', ' ']).next().unwrap());
        let named = numbers.map(|number| number.parse::<usize>().unwrap() - 1).collect_vec();
        let strategy = self.field[named[0]].strategy();
        let all = self.strategies().positions(|own| own == strategy).collect_vec();
        assert_eq!(named, all[..if all.len() > 6 { 5 } else { all.len() }], "{phrase}");
        assert_eq!(phrase.starts_with("the strategy of"), all.len() > 1, "{phrase}");
        strategy
    }
}

fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// Runs `check` on many classes. Each of the `phrases` must be on some page, and off another.
fn for_many_classes(phrases: &[&str], check: impl Fn(&Class, &str)) {
    let mut seen = BTreeSet::new();
    for seed in 0..130 {
        let class = Class::new(seed);
        let text = class.text();
        println!("seed {seed}");
        check(&class, &text);
        seen.extend(phrases.iter().map(|&phrase| (phrase, text.contains(phrase))));
    }
    assert_eq!(seen.len(), 2 * phrases.len(), "{seen:?}");
}

#[test]
fn the_winners_the_matches_and_the_newcomer_are_told_truly() {
    let phrases = [" wins with", "entrants share first", "not on this page", "shared with"];
    for_many_classes(&phrases, |class, text| {
        let size = class.field.len();
        let drawn = u64::from(class.rounds.get());
        let totals = class.strategies().map(|own| class.points(own).sum::<u64>() - drawn);
        let numbers = totals.clone().positions(|it| Some(it) == totals.clone().max());
        let numbers = numbers.map(|index| format!("#{}", index + 1)).collect_vec();
        let totals = totals.sorted().rev().collect_vec();
        let winners = totals.iter().filter(|&&total| total == totals[0]).count();
        let who = match winners {
            1 => format!("{} wins", numbers[0]),
            2 | 3 if winners <= class.top => {
                format!(
                    "{} and {} share first place",
                    numbers[..winners - 1].join(", "),
                    numbers[winners - 1]
                )
            }
            _ => format!("{winners} entrants share first place"),
        };
        assert!(
            text.starts_with(&format!("Title{who} with {} point", grouped(totals[0]))),
            "{text}"
        );

        let tied = totals[class.top..].iter().filter(|&&it| it == totals[class.top - 1]).count();
        assert_eq!(between(text, "shared with ", " more").unwrap_or("0"), tied.to_string());

        let pairs = (0..size).array_combinations().collect_vec();
        assert!(text.contains(&format!("{size} entrants played {} match", pairs.len())));
        let is_shown = |&[better, worse]: &[usize; 2]| better < 40 && worse < class.top;
        assert_eq!(text.contains("not on this page"), !pairs.iter().all(is_shown));

        let newcomer = between(text, "that much.", "Opens").unwrap().parse().unwrap();
        let points = grouped(class.points(newcomer).sum());
        assert!(text.contains(&format!("The best newcomer{points} point")), "{text}");
    });
}

#[test]
fn the_mix_is_told_truly() {
    let phrases = ["no mixing", "in which the strategy of", "loses to it", "goes to"];
    for_many_classes(&phrases, |class, text| {
        let shares = Equilibrium::new(&class.field, class.rounds).unwrap().shares().to_vec();
        let edge = |own| {
            let margins = class.points(own).map(|it| it as f64 - f64::from(class.rounds.get()));
            izip!(margins, &shares).map(|(margin, share)| margin * share).sum::<f64>()
        };
        let most = between(text, "gains more than ", " ").map_or(0.0, |it| it.parse().unwrap());
        assert_eq!(most == 0.0, text.contains("can beat") && text.contains("would beat you"));
        assert!(class.strategies().all(|own| edge(own) <= most + 2e-6), "{text}");

        let whole = |own| class.whole(&shares, own);
        let members = class.strategies().unique().filter(|&own| whole(own) > 0.0).count();
        assert_eq!(text.contains("no mixing"), members == 1);
        if members > 1 {
            let claim =
                between(text, &format!("mix of {members} strategies, in which "), "%").unwrap();
            let (holder, share) = claim.split_once(" has ").unwrap();
            assert_eq!(format!("{share}%"), percent(whole(class.holder(holder))));
        } else if let Some(holder) = between(text, "can beat ", ".") {
            assert!(whole(class.holder(holder)) > 0.999_999);
        }
        let unlisted = between(text, "goes to ", " more").unwrap_or("0");
        assert_eq!(unlisted, members.saturating_sub(class.top).to_string());

        let outside = class.strategies().filter(|&own| whole(own) == 0.0).map(edge).collect_vec();
        match outside.len() {
            0 => assert!(!text.contains("outside the mix")),
            1 => assert!(text.contains("1 entrant is outside the mix")),
            count => assert!(text.contains(&format!("{count} entrants are outside the mix"))),
        }
        let all_lose = !outside.is_empty() && outside.iter().all(|&edge| edge < -1e-6);
        assert_eq!(text.contains("loses to it"), all_lose);
    });
}

#[test]
fn the_evolution_is_told_truly() {
    let phrases = ["ties for", "In the end, the strategy of", "still changes", "has not changed"];
    for_many_classes(&phrases, |class, text| {
        let evolution = Evolution::new(&class.field, class.rounds).unwrap();
        let entrants = 0..class.field.len();
        let run = evolution.generations().take(class.generations as usize + 1);
        let run =
            run.map(|it| entrants.clone().flat_map(|at| it.share(at)).collect_vec()).collect_vec();
        let mean = |at: usize| run.iter().map(|shares| shares[at]).sum::<f64>() / run.len() as f64;
        let leads = |shares: &[f64], own| {
            let share = class.whole(shares, own);
            class.strategies().all(|other| class.whole(shares, other) <= share + 1e-9)
        };
        let check = |claim: &str, shares: &[f64]| {
            let (holder, _) = claim.split_once(" ties for").or(claim.split_once(" has")).unwrap();
            let holder = class.holder(holder);
            let share = living_percent(class.whole(shares, holder));
            assert!(leads(shares, holder) && format!("{claim}%").ends_with(&share), "{claim}");
            let is_level = |&other: &Strategy| living_percent(class.whole(shares, other)) == share;
            assert_eq!(
                claim.contains("ties"),
                class.strategies().unique().filter(is_level).count() > 1
            );
        };
        check(between(text, "of evolution, ", "%").unwrap(), &run[run.len() - 1]);
        check(between(text, "In the end, ", "%").unwrap(), &run[run.len() - 1]);
        if class.generations == 0 {
            return;
        }
        check(
            between(text, "Over the whole run, ", "%").unwrap(),
            &entrants.clone().map(mean).collect_vec(),
        );

        let since =
            between(text, "since generation ", ".").or(between(text, "last in generation ", "."));
        let since: usize = since.unwrap().parse().unwrap();
        let leads_from = |start: usize| {
            class.strategies().any(|own| run[start..].iter().all(|shares| leads(shares, own)))
        };
        assert!(leads_from(since), "{text}");
        assert_eq!(text.contains("still changes"), since > 1 && 2 * since > run.len() - 1);
    });
}

#[test]
fn the_legend_starts_with_the_largest_last_share() {
    let text = Class::new(8).text();
    let largest = between(&text, "has the largest share, ", "%").unwrap();
    assert!(between(&text, "LastMeanA", "%").unwrap().ends_with(largest), "{text}");
}
