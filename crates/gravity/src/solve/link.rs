//! Finds the edges: one for each two labelled runs that follow each other in a column.
//!
//! The gap of an edge is the number of empty cells between the two runs. It is found from a running
//! count, "the empty cells above this run's foot". The floor is a foot below the last row.
//!
//! ```text
//!  row     grid      column 1    empty cells above    edge
//!   0      a a .        a
//!   1      . . .      foot              0
//!   2      . o .        o                             none: `o` touches nothing, so it has no label
//!   3      . . .
//!   4      . b b        b
//!   5      . . .      foot              2             b → a, with gap 2 − 0 = 2
//!                     floor             3             floor → b, with gap 3 − 2 = 1
//! ```
//!
//! Column 0 adds floor → a with gap 5, and column 2 adds floor → b with gap 1 again. The shortest
//! paths are then `drop[b] = 1` and `drop[a] = 3`. The example goes on in `paint`.

use std::ops::Range;

use gridfall_grid::BitGrid;
use gridfall_grid::internal::{RunEnds, set_bits, with_cpu_features};

use super::column::Word;
use super::graph::{EdgeWriter, FLOOR, Subgraph, piece_number};

/// The columns that are linked side by side, a word of each in turn. Dijkstra moves through the
/// grid roughly a row at a time, so the edges of one height should lie together in memory.
const GROUP: usize = 128;

/// The graph of `columns`, whose runs have these `labels`. `grid` is transposed.
pub fn link(
    grid: &BitGrid,
    feet: &RunEnds,
    columns: Range<usize>,
    labels: &[u32],
    edges: EdgeWriter<'_>,
) -> Subgraph {
    with_cpu_features(
        #[inline(always)]
        move || {
            let (mut edges, mut next_run) = (edges, 0);
            for first in columns.clone().step_by(GROUP) {
                let group = first..columns.end.min(first + GROUP);
                let mut cursors = [Cursor::default(); GROUP];
                for (cursor, col) in cursors.iter_mut().zip(group.clone()) {
                    let runs = feet.count_in_row(col);
                    // The top run gets an edge from itself, which `add` leaves out.
                    let last_piece = if runs > 0 { piece_number(labels[next_run]) } else { FLOOR };
                    *cursor = Cursor { next_run, last_piece, last_empties: 0, filled: 0 };
                    next_run += runs;
                }
                for index in 0..grid.words_per_row() {
                    let mut left = Word::default();
                    for (cursor, col) in cursors.iter_mut().zip(group.clone()) {
                        let word =
                            Word { cells: grid.word(col, index), feet: feet.word(col, index) };
                        *cursor = cursor.advance(index, word, left, labels, &mut edges);
                        left = word;
                    }
                    edges.deduplicate();
                }
                for cursor in &cursors[..group.len()] {
                    let empties = grid.cols() as u32 - cursor.filled;
                    edges.add(FLOOR, cursor.last_piece, empties - cursor.last_empties);
                }
            }
            edges.finish()
        },
    )
}

/// How far down one column the linking has come.
#[derive(Clone, Copy, Default)]
struct Cursor {
    next_run: usize,
    /// The piece of the last run that was passed.
    last_piece: u32,
    /// The empty cells above that run's foot.
    last_empties: u32,
    /// The filled cells above the next word.
    filled: u32,
}

impl Cursor {
    /// Adds an edge for each foot in `word`, which is word number `index` of the column.
    #[inline(always)]
    fn advance(
        mut self,
        index: usize,
        word: Word,
        left: Word,
        labels: &[u32],
        edges: &mut EdgeWriter<'_>,
    ) -> Self {
        let empties_above = |bit| (index * 64 + bit) as u32 - self.filled - word.filled_above(bit);
        let (visited, skipped) = word.visited_and_skipped(left);
        for foot in set_bits(visited) {
            let (piece, empties) = (piece_number(labels[self.next_run]), empties_above(foot));
            edges.add(piece, self.last_piece, empties - self.last_empties);
            (self.last_piece, self.last_empties) = (piece, empties);
            self.next_run += 1;
        }
        if skipped != 0 {
            self.next_run += skipped.count_ones() as usize;
            self.last_piece = piece_number(labels[self.next_run - 1]);
            self.last_empties = empties_above(skipped.ilog2() as usize);
        }
        Self { filled: self.filled + word.cells.count_ones(), ..self }
    }
}
