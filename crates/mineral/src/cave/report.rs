use std::cmp::Reverse;

use gridfall_grid::tile::Patch;
use gridfall_grid::{BitGrid, Cell};

use super::{Cave, Landing, Side};

/// One cluster's fall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Its cells before the fall, in reading order.
    pub cells: Vec<Cell>,
    /// How many rows it fell.
    pub distance: usize,
    /// The mineral that stopped it. `None` is the floor.
    pub caught_by: Option<Cell>,
}

/// What a throw did. The fallen cells are listed only if you ask for them.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    /// Where the stick came from.
    pub side: Side,
    /// The cell that it broke, or `None` for a miss.
    pub broke: Option<Cell>,
    pub(super) cave: &'a Cave,
}

impl Report<'_> {
    /// The clusters that fell, in order of landing.
    #[must_use]
    pub fn falls(&self) -> Vec<Fall> {
        if let Some(grid) = &self.cave.collapsed {
            return falls_of_whole(grid);
        }
        let fall = |landing: &Landing| {
            let mut cells: Vec<_> = self.cluster(landing).iter().flat_map(|p| p.cells()).collect();
            cells.sort_unstable();
            Fall { cells, distance: landing.stop.distance, caught_by: landing.stop.caught_by }
        };
        self.cave.landings.iter().map(fall).collect()
    }

    /// How many clusters this throw cut loose.
    pub fn fall_count(&self) -> usize {
        self.cave.landings.len()
    }

    /// How far the first of them fell.
    pub fn distance(&self) -> usize {
        self.cave.landings.first().map_or(0, |landing| landing.stop.distance)
    }

    /// Whether a cluster landed with an empty cell under the lowest cell of each of its columns.
    ///
    /// ```text
    /// . o o o
    /// x x . o     The upper arm of the cluster `o` rests on `x`.
    /// x . . o     Under the lower arm, which holds the bottom of every column,
    /// x o o o     there is nothing.
    /// x . . .
    /// ```
    pub fn is_caught_by_an_arm(&self) -> bool {
        self.cave.landings.iter().any(|landing| {
            let Some(catcher) = landing.stop.caught_by else { return false };
            let (patches, depth) = (self.cluster(landing), landing.stop.distance + 1);
            let bottoms = |patch: &Patch| patch.column_bottoms().map(move |cell| cell.below(depth));
            // Most clusters have no cell below the catcher in its column, and that is quick to see.
            let near = patches.iter().filter(|patch| patch.col as usize == catcher.col / 8);
            if !near.flat_map(bottoms).any(|cell| cell.col == catcher.col && cell > catcher) {
                return false;
            }
            // Each patch gives the cells under its own bottoms. Keep the lowest in each column.
            let mut under: Vec<_> = patches.iter().flat_map(bottoms).collect();
            under.sort_unstable_by_key(|cell| (cell.col, Reverse(cell.row)));
            under.dedup_by_key(|cell| cell.col);
            under.iter().all(|cell| !self.cave.terrain.tiles().get(cell.row, cell.col))
        })
    }

    fn cluster(&self, landing: &Landing) -> &[Patch] {
        self.cave.searches.cluster(landing.search)
    }
}

/// The falls in a cave that floated at the start, where any number of clusters fall together.
fn falls_of_whole(grid: &BitGrid) -> Vec<Fall> {
    let trace = gridfall_gravity::trace(grid);
    let fall = |piece: &gridfall_gravity::Piece| Fall {
        cells: Vec::new(),
        distance: piece.drop,
        caught_by: piece.support.map(|_| piece.resting_cell.below(1)),
    };
    let mut falls: Vec<_> = trace.pieces.iter().map(fall).collect();
    for (run, piece) in trace.runs {
        if falls[piece].distance > 0 {
            falls[piece].cells.extend(run.cells());
        }
    }
    falls.retain(|fall| fall.distance > 0);
    falls.sort_by_key(|fall| fall.distance);
    falls
}
