use std::cmp::Reverse;

use gridfall_grid::tile::{LEFT_COLUMN, Patch, occupied_columns};
use gridfall_grid::{BitGrid, Cell};
use gridfall_problem::trace::{Fall, Side};

use super::{Cave, Landing};
use crate::BrokenPromise;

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

    /// How far the cluster that came loose fell.
    pub(crate) fn distance(&self) -> usize {
        self.cave.landings.first().map_or(0, |landing| landing.stop.distance)
    }

    /// The promise that this, throw `number`, breaks. Only some judges allow `arm_catches`.
    pub(crate) fn broken_promise(&self, number: usize, arm_catches: bool) -> Option<BrokenPromise> {
        match &self.cave.landings[..] {
            [_, _, ..] => Some(BrokenPromise::TwoFalls(number)),
            [landing] if !arm_catches && !self.rests_on_a_column_bottom(landing) => {
                Some(BrokenPromise::CaughtByArm(number))
            }
            _ => None,
        }
    }

    fn cluster(&self, landing: &Landing) -> &[Patch] {
        self.cave.searches.cluster(landing.search)
    }

    fn rests_on_a_column_bottom(&self, landing: &Landing) -> bool {
        if landing.stop.caught_by.is_none() {
            return true;
        }
        let mut patches = self.cluster(landing).to_vec();
        patches.sort_unstable_by_key(|patch| (patch.col, Reverse(patch.row)));
        patches.chunk_by(|a, b| a.col == b.col).any(|column| {
            let mut shaded = 0;
            column.chunk_by(|a, b| a.row == b.row).any(|tile| {
                let cells = tile.iter().fold(0, |cells, patch| cells | patch.bits);
                let above = (1..8).fold(shaded, |above, rows| above | cells >> (8 * rows));
                shaded |= u64::from(occupied_columns(cells)) * LEFT_COLUMN;
                let under = tile[0].with(cells & !above).lowered(landing.stop.distance + 1);
                under
                    .iter()
                    .any(|&patch| patch.bits != 0 && self.cave.terrain.tiles().overlap(patch) != 0)
            })
        })
    }
}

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
