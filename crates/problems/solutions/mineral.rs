//! Mineral, solved the plain way: one flood fill for each throw, in O(N·R·C).
//!
//! After a stick breaks a cell, flood the cave from the bottom row. The minerals that the flood
//! does not reach are loose. The judges promise that they form one cluster, so they fall as one.
//!
//! Three details decide most wrong answers:
//!
//! - The side changes after every throw, also after a miss.
//! - The cluster must be lifted out of the cave before its fall is measured, or it blocks itself.
//! - Every cell of the cluster can be the one that lands, and not only the lowest in each column.
//!   On Baekjoon 18500 a cluster can be caught by an upper arm:
//!
//! ```text
//! . o o o
//! x x . o     `o` is the cluster. It rests on the `x` in the second row.
//! x . . o
//! x o o o
//! x . . .
//! ```
//!
//! Build it with `rustc -O --edition 2021 mineral.rs`. It reads stdin and writes stdout.

use std::io::{self, Write};

/// The minerals that have no path to the bottom row, as rows and columns.
fn loose_cells(cave: &[Vec<u8>]) -> Vec<(usize, usize)> {
    let (rows, cols) = (cave.len(), cave[0].len());
    let mut stands = vec![vec![false; cols]; rows];
    let mut stack: Vec<_> = (0..cols).map(|col| (rows - 1, col)).collect();
    while let Some((row, col)) = stack.pop() {
        // A step off the top or the left wraps round to a huge number, so one test is enough.
        if row < rows && col < cols && cave[row][col] == b'x' && !stands[row][col] {
            stands[row][col] = true;
            stack.push((row.wrapping_sub(1), col));
            stack.push((row + 1, col));
            stack.push((row, col.wrapping_sub(1)));
            stack.push((row, col + 1));
        }
    }
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    cells.filter(|&(row, col)| cave[row][col] == b'x' && !stands[row][col]).collect()
}

fn let_fall(cave: &mut [Vec<u8>], cluster: &[(usize, usize)]) {
    for &(row, col) in cluster {
        cave[row][col] = b'.';
    }
    let is_free = |row: usize, col: usize| row < cave.len() && cave[row][col] == b'.';
    let mut drop = 0;
    while !cluster.is_empty() && cluster.iter().all(|&(row, col)| is_free(row + drop + 1, col)) {
        drop += 1;
    }
    for &(row, col) in cluster {
        cave[row + drop][col] = b'x';
    }
}

pub fn solve(input: &str) -> Vec<u8> {
    let words: Vec<&str> = input.split_whitespace().collect();
    let rows: usize = words[0].parse().unwrap();
    let mut cave: Vec<Vec<u8>> = words[2..2 + rows].iter().map(|&row| row.into()).collect();

    // The heights follow the size, the rows and the number of throws.
    for (throw, height) in words[3 + rows..].iter().enumerate() {
        // Height 1 is the bottom row.
        let row = &mut cave[rows - height.parse::<usize>().unwrap()];
        let mut minerals = row.iter_mut().filter(|cell| **cell == b'x');
        let hit = if throw % 2 == 0 { minerals.next() } else { minerals.next_back() };
        if let Some(cell) = hit {
            *cell = b'.';
            let cluster = loose_cells(&cave);
            let_fall(&mut cave, &cluster);
        }
    }
    cave.into_iter().flat_map(|row| row.into_iter().chain(Some(b'\n'))).collect()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    io::stdout().write_all(&solve(&input)).unwrap();
}
