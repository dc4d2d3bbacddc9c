//! Lists and exams, used through their public items alone.
#![cfg(feature = "mix")]

mod any_design;
mod any_mix;
mod any_study;
mod chi_square;
mod dealing;
mod designing;
#[cfg(feature = "exam")]
mod exams;
mod experiments;
mod methods;
mod mixing;
mod serde;
mod study;
mod support;

// Everything public can go to another thread, if its items can.
const _: () = {
    use deck_core::*;

    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Mix<u8>, Mixer<u8>, Order<'_, u8>, Spacing, OrderRule, BlockOrder)>();
    is_send_and_sync::<(Breach, Transition, Remedy, Audit<u8>, Outline, Lopsided, Summary)>();
    #[cfg(feature = "exam")]
    is_send_and_sync::<(Bank, BankRow, BankError, Exam, Version<'_>)>();
};
