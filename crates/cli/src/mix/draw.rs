//! Drawing the lists, and the notes on them.

use anyhow::{Result, ensure};
use deck_core::{BlockOrder, Fairness, Order, seeded};
use itertools::Itertools;

use super::{
    notes,
    rule_flags::RuleFlag,
    setup::{Item, MixSetup},
    writer::{Added, List},
};
use crate::{diagnostic, display::plural, progress, seed::Seed};

/// The most rows and bytes in all lists together.
pub const MOST_ROWS: usize = 10_000_000;
const MOST_BYTES: usize = 256 << 20;

/// Draws the lists that `-n` has `asked` for, or else one.
pub fn lists(
    setup: &MixSetup<'_>,
    added: &Added,
    asked: Option<usize>,
    seed: &Seed,
) -> Result<Vec<List>> {
    let count = asked.unwrap_or(1);
    // A study's lists must be reproducible, even if nobody thought of a seed.
    let is_a_study = asked.is_some() || setup.flags.choose.assign.is_some();
    let used_seed = is_a_study.then(|| seed.given_or_drawn()).transpose()?.or(seed.seed);
    let mut rng = used_seed.map_or_else(|| seed.rng(), |seed| Ok(seeded(seed)))?;
    let mixer = progress::during("preparing", || setup.whole_mix().mixer())?;

    let mut lists = Vec::new();
    let mut stirred = 0;
    let mut predictable = None;
    progress::counting("mixing", count as u64, |bar| {
        for order in bar.wrap_iter(mixer.orders(&mut rng).take(count)) {
            let order = order?;
            ensure_room(&order, count)?;
            if lists.is_empty() {
                predictable = order.predictable_rule();
            }
            stirred += usize::from(order.fairness() == Fairness::Stirred);
            lists.push(added.list(lists.len(), &order));
        }
        anyhow::Ok(())
    })?;

    let outline = mixer.outline();
    let lengths = lists.iter().map(|list| list.originals.len()).collect_vec();
    notes::made(setup, outline.as_ref(), &lengths);
    if let Some(outline) = &outline {
        notes::slips(setup, outline.slips());
        let list_name = |list: usize| (list + 1).to_string();
        notes::lopsided(setup, &[], list_name, |it| mixer.lopsided(|item| item.row.value(it)));
    }
    notes::copies_share_values(setup);
    note_stirred(stirred, count);
    predictable.into_iter().for_each(|rule| note_predictable(setup, rule));
    // One assignment, as of patients to arms, is a whole job.
    let is_balanced = setup.flags.group.block_order() == Some(BlockOrder::Balanced);
    if !count.is_multiple_of(mixer.cycle()) && (count > 1 || outline.is_some() || is_balanced) {
        diagnostic::note(format!(
            "a full cycle of the counterbalancing has {} lists; give -n a multiple of that",
            mixer.cycle()
        ));
    }
    if let (None, Some(seed)) = (seed.seed, used_seed) {
        let version = env!("CARGO_PKG_VERSION");
        diagnostic::note(format!(
            "to make the same lists again with Parlor {version}, pass --seed {seed}"
        ));
    }
    Ok(lists)
}

/// Refuses as soon as one list shows that `count` of its size are too much.
fn ensure_room(order: &Order<'_, Item<'_>>, count: usize) -> Result<()> {
    let rows = order.len() * count;
    ensure!(
        rows <= MOST_ROWS,
        "all lists together would have {rows} rows; the limit is {MOST_ROWS}"
    );
    let bytes = order.iter().map(|item| item.row.span.len() as u64).sum::<u64>() * count as u64;
    ensure!(
        bytes <= MOST_BYTES as u64 || count == 1 && order.indices().iter().all_unique(),
        "the limit for all lists together is {} MiB",
        MOST_BYTES >> 20
    );
    Ok(())
}

pub fn note_stirred(stirred: usize, count: usize) {
    let which = match count {
        _ if stirred == 0 => return,
        1 => "this order was".to_owned(),
        all if all == stirred => format!("these {all} orders were"),
        all => format!("of these {all} orders, {}", plural(stirred, "was", "were")),
    };
    let each = if stirred == 1 { "it" } else { "each" };
    diagnostic::note(format!(
        "{which} drawn by MCMC, so {each} keeps every rule and is approximately uniform"
    ));
}

fn note_predictable(setup: &MixSetup<'_>, rule: usize) {
    let target = setup.rules[rule].target;
    let name = setup.columns.name(target.column);
    let advice = match progress::during("advising", || setup.whole_mix().less_predictable(rule)) {
        Some(looser) => {
            let looser = RuleFlag::spaced(target, looser.limit());
            format!("try {} instead of {}", looser.as_typed(), setup.rules[rule].as_typed())
        }
        None => "loosen or drop some of them".to_owned(),
    };
    diagnostic::note(format!(
        "the order is predictable, as the rules leave little choice of {name}; {advice}"
    ));
}
