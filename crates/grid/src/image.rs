//! From a label for each run to a label for each cell, eight cells at a time.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x4, u32x8};

use crate::BitGrid;

pub const RUNS_IN_A_BYTE: usize = 4;

/// A byte shuffle for any eight cells. It gives each filled cell the four bytes of its run's label.
/// An empty cell has four zeros.
static SHUFFLES: [[u8; 32]; 256] = {
    let (mut table, mut entry) = ([[0; 32]; 256], 0usize);
    while entry < 256 * 32 {
        let (cells, cell, byte) = (entry / 32, entry % 32 / 4, entry % 4);
        if cells >> cell & 1 == 1 {
            let run = (cells & !(cells << 1) & ((2 << cell) - 1)).count_ones() as usize - 1;
            table[cells][entry % 32] = (4 * run + byte) as u8;
        }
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
            let eight = |byte: usize| {
                let before = (starts & !(u64::MAX << (8 * byte))).count_ones() as usize;
                let first = started + before - (continued >> (8 * byte) & 1) as usize;
                ((cells >> (8 * byte)) as u8, &of_run[first..first + RUNS_IN_A_BYTE])
            };
            // With a fixed length, the loop is unrolled.
            if let Some(values) = values.first_chunk_mut::<64>() {
                for (byte, values) in values.as_chunks_mut().0.iter_mut().enumerate() {
                    *values = spread(simd, eight(byte));
                }
            } else {
                for (byte, values) in values.chunks_mut(8).enumerate() {
                    values.copy_from_slice(&spread(simd, eight(byte))[..values.len()]);
                }
            }
            (started, last_cell) = (started + starts.count_ones() as usize, cells >> 63);
        }
    }
}

/// Gives each filled cell of eight its run's label plus 1.
#[inline(always)]
fn spread<S: Simd>(simd: S, (cells, labels): (u8, &[u32])) -> [u32; 8] {
    let (shuffle, zero) =
        (u8x32::from_slice(simd, &SHUFFLES[usize::from(cells)]), u32x8::splat(simd, 0));
    let values = u32x8::block_splat(u32x4::from_slice(simd, labels)) + u32x8::splat(simd, 1);
    let is_empty = u32x8::from_bytes(shuffle).simd_eq(zero);
    is_empty.select(zero, values.swizzle_dyn_within_blocks(shuffle)).into()
}
