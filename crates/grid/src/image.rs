//! From a label for each run to a label for each cell, eight cells at a time.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use crate::BitGrid;

pub const RUNS_IN_A_BYTE: usize = 4;

/// For any eight cells, the run that each is in, counted from 1. An empty cell has 0.
static RUN_OF_CELL: [[u32; 8]; 256] = {
    let (mut table, mut entry) = ([[0; 8]; 256], 0usize);
    while entry < 256 * 8 {
        let (cells, cell) = (entry / 8, entry % 8);
        let starts_so_far = cells & !(cells << 1) & ((2 << cell) - 1);
        table[cells][cell] = starts_so_far.count_ones() * (cells >> cell & 1) as u32;
        entry += 1;
    }
    table
};

/// `of_run` ends in [`RUNS_IN_A_BYTE`] spare values.
#[inline(always)]
pub fn write_image<S: Simd>(simd: S, grid: &BitGrid, of_run: &[u32], image: &mut [u32]) {
    // The runs that start before the current word.
    let mut started = 0;
    for (row, line) in image.chunks_mut(grid.cols().max(1)).enumerate() {
        let mut last_cell = 0;
        for (index, values) in line.chunks_mut(64).enumerate() {
            let cells = grid.word(row, index);
            let continued = cells & (cells << 1 | last_cell);
            let starts = cells ^ continued;
            for (bit, values) in (0..64).step_by(8).zip(values.chunks_mut(8)) {
                let before = (starts & !(u64::MAX << bit)).count_ones() as usize;
                let first = started + before - (continued >> bit & 1) as usize;
                let eight = spread(simd, (cells >> bit) as u8, &of_run[first..][..RUNS_IN_A_BYTE]);
                match values.first_chunk_mut::<8>() {
                    Some(values) => *values = eight,
                    None => values.copy_from_slice(&eight[..values.len()]),
                }
            }
            (started, last_cell) = (started + starts.count_ones() as usize, cells >> 63);
        }
    }
}

/// Gives each filled cell of eight its run's label plus 1.
#[inline(always)]
fn spread<S: Simd>(simd: S, cells: u8, labels: &[u32]) -> [u32; 8] {
    let run_of_cell = u32x8::from_slice(simd, &RUN_OF_CELL[usize::from(cells)]);
    // An empty cell keeps this value, which the addition wraps round to 0.
    let mut values = u32x8::splat(simd, u32::MAX);
    for (run, &label) in (1..).zip(labels) {
        values =
            run_of_cell.simd_eq(u32x8::splat(simd, run)).select(u32x8::splat(simd, label), values);
    }
    (values + u32x8::splat(simd, 1)).into()
}
