//! Which of a broken cell's neighbours have lost the floor.
//!
//! A flood starts from each, and they advance in step. One that runs out is loose. One that meets
//! another is that other's cluster. At least one neighbour still reaches the floor, so the last
//! flood need not finish: the cost is that of the smaller side.

use gridfall_grid::internal::{Flood, with_cpu_features};
use gridfall_grid::tile::{Patch, TOP_ROW, TileGrid};
use gridfall_grid::{BitGrid, Cell};

use super::Side;

/// The stick came through the fourth neighbour.
const NEIGHBOURS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unused,
    Spreading,
    Grounded,
    Loose,
}

#[derive(Clone)]
pub struct Searches {
    floods: [Flood; NEIGHBOURS],
}

impl Searches {
    pub fn new(tiles: &TileGrid) -> Self {
        Self { floods: std::array::from_fn(|_| Flood::new(tiles)) }
    }

    /// The cells of a search that [`loosened`](Self::loosened) returned.
    pub fn cluster(&self, search: usize) -> &[Patch] {
        self.floods[search].patches()
    }

    pub fn first_floating(&mut self, tiles: &TileGrid) -> Option<Cell> {
        let flood = &mut self.floods[0];
        let floor = floor(tiles)?;
        for col in 0..tiles.cols().div_ceil(8) as u32 {
            flood.seed(tiles, Patch { col, ..floor });
        }
        while flood.step(tiles).is_some() {}
        let first = (flood.reached() != tiles)
            .then(|| BitGrid::from(tiles).differences(&flood.reached().into()).next());
        flood.clear();
        first.flatten()
    }

    /// The searches that hold a loose cluster, now that `broken` is gone.
    #[inline]
    pub fn loosened(
        &mut self,
        tiles: &TileGrid,
        broken: Cell,
        side: Side,
    ) -> impl Iterator<Item = usize> + use<> {
        let Cell { row, col } = broken;
        let (up, down) = (row.wrapping_sub(1), row + 1);
        let ahead = if side == Side::Left { col + 1 } else { col.wrapping_sub(1) };
        // A neighbour that is joined to the one ahead round the corner needs no search of its own.
        let has_ahead = tiles.get(row, ahead);
        let apart = |row| tiles.get(row, col) & !(has_ahead & tiles.get(row, ahead));
        let seeds = [(apart(up), up, col), (has_ahead, row, ahead), (apart(down), down, col)];

        let mut states = seeds.map(|seed| if seed.0 { State::Spreading } else { State::Unused });
        let was_on_floor = down == tiles.rows();
        if is_open(states, was_on_floor) {
            for (flood, (used, row, col)) in self.floods.iter_mut().zip(seeds) {
                flood.clear();
                if used {
                    flood.seed(tiles, Patch::of(Cell::new(row, col)));
                }
            }
            with_cpu_features(
                #[inline(always)]
                || self.race(tiles, &mut states, was_on_floor),
            );
        }
        (0..NEIGHBOURS).filter(move |&search| states[search] == State::Loose)
    }

    #[inline(always)]
    fn race(&mut self, tiles: &TileGrid, states: &mut [State; NEIGHBOURS], was_on_floor: bool) {
        let floor = floor(tiles).expect("a cell was broken");
        for search in (0..NEIGHBOURS).cycle() {
            if states[search] != State::Spreading {
                continue;
            }
            states[search] = match self.floods[search].step(tiles) {
                None => State::Loose,
                Some(from) if from.row == floor.row && from.bits & floor.bits != 0 => {
                    State::Grounded
                }
                Some(from) => {
                    let meets = |other: usize| {
                        matches!(states[other], State::Spreading | State::Grounded)
                            && self.floods[other].reached().overlap(from) != 0
                    };
                    if !meets((search + 1) % NEIGHBOURS) && !meets((search + 2) % NEIGHBOURS) {
                        continue;
                    }
                    State::Unused
                }
            };
            if !is_open(*states, was_on_floor) {
                return;
            }
        }
    }
}

/// Whether a search that is still spreading could turn out loose.
#[inline]
fn is_open(states: [State; NEIGHBOURS], was_on_floor: bool) -> bool {
    let spreading = states.iter().filter(|&&state| state == State::Spreading).count();
    let floor_is_accounted_for = was_on_floor || states.contains(&State::Grounded);
    spreading + usize::from(floor_is_accounted_for) > 1
}

/// The bottom row's cells in its leftmost tile.
fn floor(tiles: &TileGrid) -> Option<Patch> {
    let corner = Patch::of(Cell::new(tiles.rows().checked_sub(1)?, 0));
    Some(corner.with(corner.bits * TOP_ROW))
}
