//! SGU 125, solved the plain way: a search over subsets of the cells, in O(3^(N·N)).
//!
//! Place the values from the highest down. Each value goes to a set of cells: call it a layer.
//! The greater neighbours of a cell are exactly its neighbours in earlier layers. So a cell may
//! join the next layer only if its count equals the number of its neighbours that are placed.
//!
//! That test depends only on which cells are placed, and not on their values. So the state of the
//! search is one bit mask. There are at most 512 masks, and each needs to be tried only once.
//!
//! It is tempting to put every cell that passes the test into the layer, or the first connected
//! group of them. Both are wrong, so the search tries every subset:
//!
//! ```text
//! 0 0 0     Here the corner must be placed first, and alone.     8 8 8
//! 0 0 1     If the other zeros went first, each 1 would get      8 8 8
//! 0 1 0     two greater neighbours.                              8 8 9
//! ```
//!
//! Nine cells make at most nine layers, so the digits from 9 down are always enough.
//!
//! Build it with `rustc -O --edition 2021 sgu125.rs`. It reads stdin and writes stdout.

use std::io::{self, Write};

struct Search {
    counts: Vec<u32>,
    /// For each cell, the mask of its neighbours.
    neighbours: Vec<usize>,
    /// The masks from which the search has started before, and so has failed.
    tried: Vec<bool>,
    digits: Vec<u8>,
}

impl Search {
    /// Whether the cells outside the mask `placed` can be filled with `digit` and lower digits.
    fn fill(&mut self, placed: usize, digit: u8) -> bool {
        let cells = self.counts.len();
        if placed == (1 << cells) - 1 {
            return true;
        }
        if std::mem::replace(&mut self.tried[placed], true) {
            return false;
        }
        let is_ready = |&cell: &usize| {
            let greater = (self.neighbours[cell] & placed).count_ones();
            placed >> cell & 1 == 0 && greater == self.counts[cell]
        };
        let ready: usize = (0..cells).filter(is_ready).map(|cell| 1 << cell).sum();
        // The usual loop over all subsets of a mask that are not empty.
        let mut layer = ready;
        while layer != 0 {
            if self.fill(placed | layer, digit - 1) {
                for cell in (0..cells).filter(|cell| layer >> cell & 1 == 1) {
                    self.digits[cell] = digit;
                }
                return true;
            }
            layer = (layer - 1) & ready;
        }
        false
    }
}

pub fn solve(input: &str) -> Vec<u8> {
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let side = numbers.next().unwrap() as usize;
    let cells = side * side;
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let neighbours_of = |a| (0..cells).filter(|&b| touch(a, b)).map(|b| 1 << b).sum();
    let mut search = Search {
        counts: numbers.collect(),
        neighbours: (0..cells).map(neighbours_of).collect(),
        tried: vec![false; 1 << cells],
        digits: vec![0; cells],
    };
    if !search.fill(0, 9) {
        return b"NO SOLUTION\n".to_vec();
    }
    let ending = |cell: usize| if cell % side + 1 == side { b'\n' } else { b' ' };
    (0..cells).flat_map(|cell| vec![b'0' + search.digits[cell], ending(cell)]).collect()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    io::stdout().write_all(&solve(&input)).unwrap();
}
