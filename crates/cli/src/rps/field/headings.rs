//! What a heading says that its column holds.

use deck_core::fold;
use itertools::Itertools;

use crate::display::shorten;

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Strategy,
    Name,
    FirstName,
    LastName,
    /// Such as `Pupil`, which may head names or numbers.
    Person,
}

const NAME: &str = "name names nom nombre nome naam navn namn nimi 姓名 名前 氏名";
const FIRST: &str = "first given firstname forename vorname prénom prenom voornaam fornavn \
    förnamn etunimi imię jméno имя";
const LAST: &str = "last family lastname surname initial nachname familienname famille apellido \
    apellidos cognome sobrenome achternaam efternavn etternavn efternamn sukunimi nazwisko \
    příjmení фамилия";
const PERSON: &str = "pupil student player entrant participant author";
const CLASS: &str = "class klasse classe clase klas";
/// These leave a heading's sense as it is. `Teacher's name` has a word that does not.
const FILLER: &str = "your the s of and full what is please enter type write here dein ihr und \
    votre ton de et tu su y completo primer segundo paterno materno";

impl Heading {
    /// A number in front and a remark in brackets do not matter, as in `2. Name (optional)`.
    pub fn read(text: &str) -> Option<Self> {
        let text = fold(&shorten(text, 200));
        let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
        Self::from_words(text).or_else(|| Self::from_words(text.split_once('(')?.0))
    }

    /// Whether a column with this heading may tell namesakes apart, as `Student ID` and `Class` do.
    pub fn is_personal(text: &str) -> bool {
        let text = fold(&shorten(text, 200));
        let has = |list: &str| {
            text.split(|c: char| !c.is_alphabetic()).any(|word| word != "last" && is_in(list, word))
        };
        [NAME, LAST, PERSON, CLASS].into_iter().any(has) && !has("strategy")
    }

    fn from_words(text: &str) -> Option<Self> {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words = words.filter(|word| !is_in(FILLER, word)).collect_vec();
        let is_known = |word| [NAME, FIRST, LAST, PERSON].iter().any(|list| is_in(list, word));
        match [NAME, FIRST, LAST].map(|list| words.iter().any(|word| is_in(list, word))) {
            _ if words == ["strategy"] => Some(Self::Strategy),
            _ if words.is_empty() || !words.iter().copied().all(is_known) => None,
            [_, true, false] => Some(Self::FirstName),
            [_, false, true] => Some(Self::LastName),
            [false, false, false] => Some(Self::Person),
            _ => Some(Self::Name),
        }
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').contains(&word)
}
