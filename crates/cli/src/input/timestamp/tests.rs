use proptest::prelude::*;

use super::{DateOrder, Timestamp, is_date_and_time};
use crate::input::tests::{mutations, seeded};

/// Each is five past one in the afternoon of 24 March 2026, in UTC if it has an offset.
const SPELLINGS: &[&str] = &[
    "2026-03-24 13:05",
    "2026-03-24T13:05",
    "2026-03-24T13:05:00.000Z",
    "2026-03-24T14:05:00+01:00",
    "2026-03-24 08:05:00 -0500",
    "2026-03-25T00:05+11",
    "2026-03-24 13:05:00 UTC",
    "2026/03/24 1:05:00 PM MEZ",
    "2026/03/24 2:05:00 pm GMT+1",
    "2026/03/24 6:35:00 PM GMT+5:30",
    "2026/03/24 10:05:00 a.\u{a0}m. GMT-3",
    "2026/03/24 10:05:00 午後 GMT+9",
    "2026. 3. 24 오후 1:05:00",
    "2026/3/24 下午1:05:00",
    "2026年3月24日 13:05",
    "3/24/2026 13:05:00",
    "3/24/26 1:05\u{202f}PM",
    "24/03/2026, 13:05",
    "24-3-2026 13:05:00",
    "24.03.26 13:05",
    "24.3.2026 klo 13.05.00",
    "24/03/2026 13.05.00",
    "46105.5451388889",
    "46105,5451388889",
    "24-Mar-26 13:05",
    "Mar 24, 2026 at 1:05 pm",
    "Tuesday, 24 March 2026, 1:05 PM",
];

fn moments(text: &str) -> Vec<String> {
    let moments = DateOrder::BOTH.map(|order| Timestamp::parse(text)?.moment(order));
    let mut moments = Vec::from_iter(moments.iter().flatten().map(ToString::to_string));
    moments.dedup();
    moments
}

#[test]
fn every_spelling_gives_the_same_moment() {
    for text in SPELLINGS {
        assert_eq!(moments(text), ["2026-03-24 13:05:00"], "{text}");
        assert!(is_date_and_time(text), "{text}");
    }
    assert_eq!(moments("2026/03/24 12:05:00 AM"), ["2026-03-24 00:05:00"]);
    assert_eq!(moments("2026-03-24"), ["2026-03-24 00:00:00"]);
    assert_eq!(moments("24. 3. 2026"), ["2026-03-24 00:00:00"]);
}

#[test]
fn day_and_month_can_be_swapped_unless_full_stops_part_them() {
    assert_eq!(moments("3/4/26 9:00"), ["2026-04-03 09:00:00", "2026-03-04 09:00:00"]);
    assert_eq!(moments("3.4.26 9:00"), ["2026-04-03 09:00:00"]);
}

#[test]
fn what_is_not_understood_is_not_read() {
    for text in ["2026/03/24 1:05:00 em CET", "2026/03/24 1:05:00 ÖS", "24. März 2026 13:05"] {
        assert!(moments(text).is_empty() && is_date_and_time(text), "{text}");
    }
    for text in
        ["", "17", "9:00", "10.0.0.1", "1.5", "46105", "06.12.34.56.78", "Ann", "30/30/2026"]
    {
        assert!(moments(text).is_empty() && !is_date_and_time(text), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_that_is_read_has_a_moment(text in mutations(SPELLINGS)) {
        prop_assert_eq!(Timestamp::parse(&text).is_some(), !moments(&text).is_empty());
    }
}
