//! The cards and the shuffler, which need no feature, used through their public items alone.

mod golden;
mod hard_lists;
mod parsing;
mod reference;
mod serde;

use deck_core::{Card, Count, Deck, Error, Pack, ParseError, Rules, Shuffler, Verdict};

// Everything public can go to another thread, if its items can.
const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Deck, Pack, Rules, Verdict, Shuffler<Card>, Count, Error, ParseError)>();
};
