//! The real binary, run as users run it. One test program serves them all, as linking is slow.
#![cfg(unix)]

mod class;
mod conventions;
mod counting;
mod designing;
mod each_line;
mod entrants;
mod evolution;
mod exams;
mod files;
mod hunt;
mod limits;
mod mixing;
mod play;
mod playlists;
mod reading;
mod saving;
mod showing;
mod shown;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod term;
mod terminal;
mod workbooks;
