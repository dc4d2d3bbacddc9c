//! A trial list for each of three participants: `cargo run -p deck-core --example trial_lists`.

use deck_core::{Error, Mix, Spacing, seeded};

struct Trial {
    word: &'static str,
    response: &'static str,
}

fn main() -> Result<(), Error> {
    let animals = ["cat", "dog", "hen", "owl"].map(|word| Trial { word, response: "left" });
    let plants = ["elm", "fig", "oak", "yam"].map(|word| Trial { word, response: "right" });
    let mixer = Mix::from_iter(animals.into_iter().chain(plants))
        .repeat(3)
        .spaced("response", Spacing::max_run(3), |trial| trial.response)
        .spaced("word", Spacing::gap(4), |trial| trial.word)
        .mixer()?;

    let mut rng = seeded(1);
    for (participant, order) in (1..=3).zip(mixer.orders(&mut rng)) {
        let order = order?;
        let words: Vec<&str> = order.iter().map(|trial| trial.word).collect();
        println!("{participant} ({:?}): {}", order.fairness(), words.join(" "));
    }
    Ok(())
}
