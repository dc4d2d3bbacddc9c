//! A bank of 10,000 questions: reading its keys, and drawing 1,000 versions of 100.

use criterion::{Criterion, criterion_group, criterion_main};
use deck_core::{Bank, BankRow, Exam, Mix, seeded};

/// Three questions in ten are on a passage.
fn row(number: usize) -> BankRow {
    let choices = [1, 2, 3, 4].map(|choice| format!("Choice {choice} of question {number}"));
    let key = ["A", "B", "C", "D"][number % 4];
    let row = BankRow::new(&format!("Question {number}"), &choices.each_ref().map(|it| &**it), key);
    if number % 10 < 3 { row.on_passage(&format!("Passage {}", number / 10)) } else { row }
}

fn exams(criterion: &mut Criterion) {
    let rows = Vec::from_iter((0..10_000).map(row));
    let mut group = criterion.benchmark_group("exam");
    group.sample_size(10);
    group.bench_function("read the bank", |bencher| {
        bencher.iter(|| Bank::new(rows.clone(), None).unwrap());
    });

    let bank = Bank::new(rows, None).unwrap();
    let sample = Mix::from_iter(bank.questions()).sample(100);
    let spread =
        sample.clone().together("passage", |question| question.passage()).sample_by_rows().spread();
    for (name, mix, exam) in [
        ("plain", sample, Exam::new()),
        ("spread, passages, even key", spread, Exam::new().even_key()),
    ] {
        let mixer = mix.mixer().unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let mut rng = seeded(1);
                let versions = exam.versions(&mixer, |row| row, &mut rng).take(1_000);
                versions.collect::<Result<Vec<_>, _>>().unwrap()
            });
        });
    }
}

criterion_group!(benches, exams);
criterion_main!(benches);
