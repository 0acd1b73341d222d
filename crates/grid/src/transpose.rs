use crate::BitGrid;
use crate::narrow::Comb;

/// With rows this narrow, a block of 64×64 cells would be almost empty.
const NARROW_STRIDE: usize = 8;
use crate::internal::with_cpu_features;

impl BitGrid {
    /// The grid with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        self.transposed_into(Self::default())
    }

    /// [`transposed`](Self::transposed), in the memory of `spare`, which may be any grid.
    #[doc(hidden)]
    pub fn transposed_into(&self, spare: Self) -> Self {
        let mut turned = spare.recycled(self.cols, self.rows);
        if self.stride <= NARROW_STRIDE && self.rows >= 64 {
            self.gather_columns(&mut turned);
            return turned;
        } else if turned.stride <= NARROW_STRIDE && turned.rows >= 64 {
            turned.scatter_columns(self);
            return turned;
        }
        with_cpu_features(
            #[inline(always)]
            || {
                for top in (0..self.rows).step_by(64) {
                    for left in (0..self.cols).step_by(64) {
                        let mut block = [0; 64];
                        for (word, row) in block.iter_mut().zip(top..self.rows) {
                            *word = self.word(row, left / 64);
                        }
                        transpose_block(&mut block);
                        for (&word, col) in block.iter().zip(left..self.cols) {
                            turned.fill_word(col, top / 64, word);
                        }
                    }
                }
            },
        );
        turned
    }

    /// Makes each column of this narrow grid a row of `wide`. 64 rows here take `stride` words.
    fn gather_columns(&self, wide: &mut Self) {
        let (comb, rows_in_word) = (Comb::new(self.stride), 64 / self.stride);
        for (index, words) in self.words.chunks(self.stride).enumerate() {
            for col in 0..self.cols {
                let parts = words.iter().map(|word| comb.gather(word >> col));
                wide.fill_word(
                    col,
                    index,
                    parts.rfold(0, |bits, part| bits << (rows_in_word % 64) | part),
                );
            }
        }
    }

    /// The reverse of [`gather_columns`](Self::gather_columns).
    fn scatter_columns(&mut self, wide: &Self) {
        let (comb, rows_in_word) = (Comb::new(self.stride), 64 / self.stride);
        for (index, words) in self.words.chunks_mut(self.stride).enumerate() {
            for col in 0..self.cols {
                let bits = wide.word(col, index);
                for (part, word) in words.iter_mut().enumerate() {
                    *word |= comb.scatter(bits >> (part * rows_in_word)) << col;
                }
            }
        }
    }
}

#[inline(always)]
fn transpose_block(block: &mut [u64; 64]) {
    swap_corners::<32>(block);
    swap_corners::<16>(block);
    swap_corners::<8>(block);
    swap_corners::<4>(block);
    swap_corners::<2>(block);
    swap_corners::<1>(block);
}

/// In every square of side `2 * HALF`, exchanges the top right and bottom left quarters.
#[inline(always)]
fn swap_corners<const HALF: usize>(block: &mut [u64; 64]) {
    let left_halves = u64::MAX / ((1 << HALF) + 1);
    for square in block.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = square.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> HALF ^ *lower) & left_halves;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}
