//! Bit-packed grids: runs, flood fill and 4-connected labelling, with no recursion.
//!
//! ```
//! use gridfall_grid::{BitGrid, Cell, Labels, flood_fill};
//!
//! let grid = BitGrid::from_rows(["#.##", "#.##"]);
//! assert_eq!(Labels::new(&grid).count(), 2);
//! assert_eq!(flood_fill(&grid, [Cell::new(0, 3)]).count(), 4);
//! ```

mod bit_grid;
mod cpu;
mod flood;
mod image;
mod label;
mod narrow;
mod runs;
mod text;
#[doc(hidden)]
pub mod tile;
mod transpose;
mod union_find;

pub use bit_grid::{BitGrid, Cell};
pub use flood::flood_fill;
pub use label::Labels;
pub use runs::Run;

/// Word-level parts that gridfall's own crates share. They may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::bit_grid::set_bits;
    pub use crate::cpu::with_cpu_features;
    pub use crate::flood::Flood;
    pub use crate::label::label_runs;
    pub use crate::runs::RunEnds;
    pub use crate::text::{GridBuilder, LineEnds};
    pub use crate::union_find::unite;
}
