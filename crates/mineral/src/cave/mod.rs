//! Plays a throw without looking at the whole cave.
//!
//! Before a throw everything reaches the floor, so only the broken cell's neighbours can have lost
//! it. `search` finds out which did, and `terrain` how far they fall.

mod hierarchical_bitset;
mod report;
mod search;
mod terrain;

use std::fmt;

use gridfall_grid::tile::Patch;
use gridfall_grid::{BitGrid, Cell};

pub use self::report::{Fall, Report};
use self::search::Searches;
use self::terrain::{Stop, Terrain};
use crate::BadHeight;

/// The side that a stick comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first throw's side.
    Left,
    /// The second throw's side.
    Right,
}

/// A cave that takes one throw at a time. The first comes from the left.
///
/// ```
/// use gridfall_mineral::{BitGrid, Cave, Cell};
///
/// let mut cave = Cave::new(&BitGrid::from_rows(["xx", "x.", "x."]));
///
/// let report = cave.throw(3)?;
/// assert_eq!(report.broke, Some(Cell::new(0, 0)));
/// assert_eq!(report.falls()[0].cells, [Cell::new(0, 1)]);
/// assert_eq!(report.falls()[0].distance, 2);
///
/// assert_eq!(cave.to_grid().to_text(b'x'), "..\nx.\nxx\n");
/// # Ok::<(), gridfall_mineral::BadHeight>(())
/// ```
#[derive(Clone)]
pub struct Cave {
    terrain: Terrain,
    searches: Searches,
    next_side: Side,
    floating: Option<Cell>,
    /// What the last throw brought down, in order of landing.
    landings: Vec<Landing>,
    /// The cave just before everything in it fell, if the last throw found it floating.
    collapsed: Option<BitGrid>,
}

impl fmt::Debug for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cave, next stick from {:?}, {:?}", self.next_side, self.to_grid())
    }
}

#[derive(Clone, Copy)]
struct Landing {
    /// The search that holds the cluster's cells.
    search: usize,
    stop: Stop,
}

impl Cave {
    /// A cave with minerals in `grid`'s filled cells. Any that float fall after the first throw.
    pub fn new(grid: &BitGrid) -> Self {
        let terrain = Terrain::new(grid);
        let mut searches = Searches::new(terrain.tiles());
        let floating = searches.first_floating(terrain.tiles());
        let (landings, collapsed) = (Vec::new(), None);
        Self { terrain, searches, next_side: Side::Left, floating, landings, collapsed }
    }

    /// The first mineral that does not reach the floor. After a throw there is none.
    pub fn floating(&self) -> Option<Cell> {
        self.floating
    }

    /// The number of rows, which is the greatest height.
    pub fn rows(&self) -> usize {
        self.terrain.tiles().rows()
    }

    /// The side that the next stick comes from.
    pub fn next_side(&self) -> Side {
        self.next_side
    }

    /// The minerals as they stand.
    pub fn to_grid(&self) -> BitGrid {
        BitGrid::from(self.terrain.tiles())
    }

    /// Throws a stick at `height`, where 1 is the bottom row, and lets all that is loose fall.
    ///
    /// Most throws look only at the cells near the hit, and at those that fall. In the worst case a
    /// throw takes time in proportion to the cave's area, even if almost nothing falls.
    ///
    /// # Errors
    /// If `height` is no row of the cave. Nothing changes then.
    pub fn throw(&mut self, height: usize) -> Result<Report<'_>, BadHeight> {
        let row = BadHeight::row(height, self.rows())?;
        let side = self.change_side();
        self.landings.clear();
        self.collapsed = None;

        let broke = self.terrain.first_in_row(row, side);
        if let Some(cell) = broke {
            self.terrain.lift(&[Patch::of(cell)]);
        }
        if self.floating.take().is_some() {
            let grid = self.collapsed.insert(self.to_grid());
            self.terrain = Terrain::new(&gridfall_gravity::solve(grid));
        } else if let Some(cell) = broke {
            self.drop_what_hung_from(cell, side);
        }
        Ok(Report { side, broke, cave: self })
    }

    /// Takes back the last throw, which broke `broke` in a cave where nothing floated.
    #[doc(hidden)]
    pub fn undo(&mut self, broke: Option<Cell>) {
        self.change_side();
        for landing in &self.landings {
            let cluster = self.searches.cluster(landing.search).iter();
            let landed: Vec<_> =
                cluster.flat_map(|patch| patch.lowered(landing.stop.distance)).collect();
            self.terrain.lift(&landed);
        }
        for landing in self.landings.drain(..) {
            self.terrain.place(self.searches.cluster(landing.search), 0);
        }
        self.terrain.place(broke.map(Patch::of).as_slice(), 0);
    }

    fn change_side(&mut self) -> Side {
        let other = if self.next_side == Side::Left { Side::Right } else { Side::Left };
        std::mem::replace(&mut self.next_side, other)
    }

    #[inline]
    fn drop_what_hung_from(&mut self, broken: Cell, side: Side) {
        let Self { terrain, searches, landings, .. } = self;
        for search in searches.loosened(terrain.tiles(), broken, side) {
            terrain.lift(searches.cluster(search));
            landings.push(Landing { search, stop: Stop { distance: 0, caught_by: None } });
        }
        // Falling clusters cannot meet. The first to stop may stop the rest, so look again then.
        let mut fallen = 0;
        for landed in 0..landings.len() {
            let falling = &mut landings[landed..];
            for landing in falling.iter_mut() {
                landing.stop = terrain.stop(searches.cluster(landing.search), fallen);
            }
            falling.sort_by_key(|landing| landing.stop.distance);
            fallen = falling[0].stop.distance;
            terrain.place(searches.cluster(falling[0].search), fallen);
        }
    }
}
