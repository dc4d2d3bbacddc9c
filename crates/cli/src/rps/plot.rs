//! An evolution as stacked bands, in SVG. Each band has a letter, so that colour is never needed.

mod axis;
mod badge;
mod chart;
mod image;
mod style;

pub use self::{
    chart::{caption, chart},
    image::image,
    style::marked,
};

#[cfg(test)]
mod tests;
