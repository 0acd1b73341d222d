//! Bit-packed grids: runs, flood fill and 4-connected labelling, with no recursion.
//!
//! ```
//! use gridfall_grid::{BitGrid, Cell, Labels, flood_fill};
//!
//! let grid = BitGrid::from_rows(["#.##", "#.##"]);
//! assert_eq!(Labels::new(&grid).count(), 2);
//! assert_eq!(flood_fill(&grid, [Cell::new(0, 3)]).count(), 4);
//! ```
//!
//! [`BitGrid`] stores rows, which suits sweeps over a whole grid. [`tile::TileGrid`] stores 8×8
//! blocks, which suits searches that stay near one place.

mod band;
mod bit_grid;
mod cpu;
mod flood;
mod label;
mod runs;
mod text;
pub mod tile;
mod transpose;

pub use band::Band;
pub use bit_grid::{BitGrid, Cell, set_bits};
pub use cpu::with_cpu_features;
pub use flood::{Flood, flood_fill};
pub use label::{Labels, label_runs};
pub use runs::{Run, RunEnds};
pub use text::{GridBuilder, LineEnds};
