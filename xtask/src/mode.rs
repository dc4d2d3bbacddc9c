//! The command line.

use clap::Parser;

#[derive(Clone, Copy, PartialEq, Parser)]
#[command(bin_name = "cargo xtask", about)]
pub enum Mode {
    /// Check published examples, snapshots, figures and README examples; writes nothing
    Verify,
    /// Rewrite snapshots, figures and README outputs, unless a published example fails
    Regen,
}
