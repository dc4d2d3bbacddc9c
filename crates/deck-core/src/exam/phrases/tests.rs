use super::*;

fn sentences() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("sentences.txt").lines().skip(1).map(|line| line.split(" | ").collect())
}

/// Tries every phrase of these `lines` in turn.
fn find_slowly<'a>(lines: impl Iterator<Item = &'a str>, choice: &str) -> Option<SpeaksOf> {
    let text = searchable(&fold(choice));
    lines.flat_map(patterns).filter(|it| text.contains(&it.0)).map(|it| it.1).max()
}

#[test]
fn each_language_finds_whole_sentences_by_its_own_line() {
    let phrases = Phrases::new(&[]);
    for (line, sentences) in languages().zip_eq(sentences()) {
        let parts = line.split(" | ").collect_vec();
        assert_eq!((parts[0], parts.len()), (sentences[0], 4));
        let kinds = [SpeaksOf::All, SpeaksOf::NoneOfThem, SpeaksOf::Places];
        for (&sentence, kind) in sentences[1..].iter().zip_eq(kinds) {
            let is_stem = |(stem, _): (String, _)| words(&stem) == words(&fold(sentence));
            assert!(!patterns(line).any(is_stem), "{sentence} is a phrase of the file");
            assert_eq!(find_slowly([line].into_iter(), sentence), Some(kind), "{sentence}");
            assert_eq!(phrases.find(sentence), Some(kind), "{sentence}");
        }
    }
}

#[test]
fn the_index_finds_what_a_plain_search_does() {
    let phrases = Phrases::new(&[]);
    let all = languages().flat_map(patterns).map(|it| it.0).step_by(13);
    for (one, other) in all.tuple_windows() {
        for choice in [words(&one), format!("x{}x", words(&one)), format!("{one}, {other}.")] {
            assert_eq!(phrases.find(&choice), find_slowly(languages(), &choice), "{choice}");
        }
    }
}

#[test]
fn ordinary_choices_have_no_phrase() {
    let phrases = Phrases::new(&[]);
    for choice in [
        "The wall of the cell",
        "A soprano",
        "The anterior lobe",
        "A legal precedent",
        "All birds lay eggs",
        "Both parents",
        "Die Proben",
        "La Révolution française",
        "18岁以上",
        "東京",
        "القاهرة",
        "Москва",
        "नई दिल्ली",
        "Hà Nội",
        "?",
    ] {
        assert_eq!(phrases.find(choice), None, "{choice}");
    }
}
