//! What `link` and `paint` see as they go down a column.

/// 64 cells of a column, with the top one in the lowest bit.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Word {
    pub cells: u64,
    /// The foot of each labelled run: the empty cell just below it.
    pub feet: u64,
}

impl Word {
    /// The feet to visit, and the feet to skip.
    ///
    /// If this word equals the one on its `left`, each of its runs touches its twin there, so both
    /// are one piece. Between its first foot and its last, this column then has the same edges and
    /// the same result as the left one. Only the first foot needs a visit.
    #[inline(always)]
    pub fn visited_and_skipped(self, left: Self) -> (u64, u64) {
        let skipped = if self == left { self.feet & self.feet.wrapping_sub(1) } else { 0 };
        (self.feet ^ skipped, skipped)
    }

    /// The filled cells in this word above `bit`.
    #[inline(always)]
    pub fn filled_above(self, bit: usize) -> u32 {
        (self.cells & !(u64::MAX << bit)).count_ones()
    }
}
