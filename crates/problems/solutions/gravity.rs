//! Gravity, solved the plain way: a 0-1 BFS over the cells, in O(N·M).
//!
//! A piece may fall only as far as the piece below it falls, plus the empty cells between them.
//! These bounds are all that stops it. So its drop is a shortest path that starts at the floor
//! and moves like this:
//!
//! - one cell up, at a cost of 1 if that cell is empty, and of 0 if it is filled;
//! - from a filled cell to any filled neighbour, at a cost of 0, because a piece falls as one.
//!
//! ```text
//! grid     distance     answer
//! . #        2 2         . .
//! # .        0 2         # .      The cell at the top right has two empty cells below it.
//! # .        0 1         # #      It passes the other piece, because `.` to `#` is no move.
//! ```
//!
//! There is no need to number the pieces, and there is no recursion, so 8 MB of stack is enough.
//!
//! Build it with `rustc -O --edition 2021 gravity.rs`. It reads stdin and writes stdout. For
//! infoarena, change `main` to read `gravity.in` and write `gravity.out`.

use std::collections::VecDeque;
use std::io::{self, Write};

/// The distance of every cell from the floor. For a filled cell, that is how far it falls.
fn distances(filled: &[bool], cols: usize) -> Vec<u32> {
    let cells = filled.len();
    let mut distance = vec![u32::MAX; cells];
    // Each entry is a cell with the length of some path to it. The lengths never decrease from
    // the front to the back, so the first entry for a cell is its shortest path.
    let mut queue = VecDeque::new();
    let enter = |queue: &mut VecDeque<(u32, u32)>, cell: usize, length: u32| {
        if filled[cell] {
            queue.push_front((cell as u32, length));
        } else {
            queue.push_back((cell as u32, length + 1));
        }
    };
    for cell in cells - cols..cells {
        enter(&mut queue, cell, 0);
    }
    while let Some((cell, length)) = queue.pop_front() {
        let cell = cell as usize;
        if distance[cell] != u32::MAX {
            continue;
        }
        distance[cell] = length;
        if cell >= cols {
            enter(&mut queue, cell - cols, length);
        }
        if filled[cell] {
            let col = cell % cols;
            let left = if col > 0 { cell - 1 } else { cell };
            let right = if col + 1 < cols { cell + 1 } else { cell };
            let below = if cell + cols < cells { cell + cols } else { cell };
            for &next in &[left, right, below] {
                if filled[next] && distance[next] == u32::MAX {
                    enter(&mut queue, next, length);
                }
            }
        }
    }
    distance
}

pub fn solve(input: &str) -> Vec<u8> {
    let mut words = input.split_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    let filled: Vec<bool> = words.flat_map(str::bytes).map(|cell| cell == b'#').collect();
    let drop = distances(&filled, cols);

    let mut output = (".".repeat(cols) + "\n").repeat(rows).into_bytes();
    for cell in (0..rows * cols).filter(|&cell| filled[cell]) {
        let row = cell / cols + drop[cell] as usize;
        output[row * (cols + 1) + cell % cols] = b'#';
    }
    output
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    io::stdout().write_all(&solve(&input)).unwrap();
}
