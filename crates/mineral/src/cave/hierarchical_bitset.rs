//! Skipping empty space along a row or a column in logarithmic time.

use gridfall_grid::tile::LEFT_COLUMN;

/// For a line of tiles, which of each tile's eight lanes (rows, or columns) may hold a mineral.
///
/// The lowest level has a byte for each tile, and each byte above is the OR of eight below.
/// A search climbs until it sees a mark ahead, and then descends to it.
#[derive(Clone)]
pub struct HierarchicalBitset {
    levels: Vec<Vec<u64>>,
}

impl HierarchicalBitset {
    pub fn new(tiles: usize) -> Self {
        let lengths = std::iter::successors(Some(tiles / 8 + 1), |&words| {
            (words > 1).then(|| words.div_ceil(8))
        });
        Self { levels: lengths.map(|words| vec![0; words]).collect() }
    }

    #[inline]
    pub fn insert(&mut self, mut tile: usize, lanes: u8) {
        for level in &mut self.levels {
            let (word, bits) = (&mut level[tile / 8], u64::from(lanes) << (tile % 8 * 8));
            if *word & bits == bits {
                break;
            }
            *word |= bits;
            tile /= 8;
        }
    }

    pub fn remove(&mut self, mut tile: usize, lane: usize) {
        for level in &mut self.levels {
            let word = &mut level[tile / 8];
            *word &= !(1 << (tile % 8 * 8 + lane));
            if *word >> lane & LEFT_COLUMN != 0 {
                break;
            }
            tile /= 8;
        }
    }

    /// The nearest tile that is marked in `lane`, from `tile` on in the given direction.
    #[inline]
    pub fn nearest<const FORWARD: bool>(&self, mut tile: usize, lane: usize) -> Option<usize> {
        let first =
            |marks: u64| if FORWARD { marks.trailing_zeros() } else { marks.ilog2() } as usize / 8;
        for (height, level) in self.levels.iter().enumerate() {
            let byte = tile % 8 * 8;
            let onward = if FORWARD { LEFT_COLUMN << byte } else { LEFT_COLUMN >> (56 - byte) };
            let marks = level.get(tile / 8)? >> lane & onward;
            if marks != 0 {
                let descend = |tile: usize, level: &Vec<u64>| {
                    tile * 8 + first(level[tile] >> lane & LEFT_COLUMN)
                };
                return Some(
                    self.levels[..height].iter().rfold(tile / 8 * 8 + first(marks), descend),
                );
            }
            tile = if FORWARD { tile / 8 + 1 } else { (tile / 8).checked_sub(1)? };
        }
        None
    }
}
