//! Bit tricks for narrow grids, in which several rows share a word.

use crate::bit_grid::low_bits;

/// A word with a bit set at each of the first `count` multiples of `pitch`.
pub fn every(pitch: usize, count: usize) -> u64 {
    (0..count).map(|index| 1 << (index * pitch)).sum()
}

/// Moves `rows` rows of `cols` bits from `from` bits apart to `to` bits apart.
#[inline(always)]
pub fn respace(bits: u64, (rows, cols): (usize, usize), from: usize, to: usize) -> u64 {
    if from == to {
        return bits;
    }
    (0..rows).fold(0, |moved, row| moved | (bits >> (row * from) & low_bits(cols)) << (row * to))
}

/// Gathers every `stride`-th bit of a word into its lowest bits, and scatters them again.
/// `stride` is a power of two. Each step joins two groups of bits into one:
///
/// ```text
/// a...b...c...d...   →   ab......cd......   →   abcd............
/// ```
pub struct Comb {
    teeth: u64,
    /// For each step: how far every second group moves, and the bits in use before and after.
    steps: Vec<(usize, u64, u64)>,
}

impl Comb {
    pub fn new(stride: usize) -> Self {
        let in_use = |group: usize| every(group * stride, 64 / (group * stride)) * low_bits(group);
        let groups = (0..(64 / stride).ilog2()).map(|step| 1 << step);
        let steps =
            groups.map(|group| (group * (stride - 1), in_use(group), in_use(2 * group))).collect();
        Self { teeth: in_use(1), steps }
    }

    #[inline(always)]
    pub fn gather(&self, word: u64) -> u64 {
        self.steps
            .iter()
            .fold(word & self.teeth, |bits, &(by, _, after)| (bits | bits >> by) & after)
    }

    #[inline(always)]
    pub fn scatter(&self, bits: u64) -> u64 {
        let bits = bits & low_bits(1 << self.steps.len());
        self.steps.iter().rfold(bits, |bits, &(by, before, _)| (bits | bits << by) & before)
    }
}
