//! The library's public interface. One test program serves all of it, as linking is slow.

mod canvas;
mod detours;
mod distances;
mod editing;
mod formats;
mod hunt;
mod marks;
mod mazes;
mod mutations;
mod parsing;
mod rendering;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod walking;
