//! Finds the edges: one for each two labelled runs that follow each other in a column.
//!
//! A run's *foot* is the empty cell just below it. The gap of an edge is the number of empty cells
//! from one foot to the next. The floor is a foot below the last row.
//!
//! ```text
//!  row     grid      column 1    edge
//!   0      a a .        a
//!   1      . . .      foot
//!   2      . o .        o        none: `o` touches nothing, so it has no label
//!   3      . . .
//!   4      . b b        b
//!   5      . . .      foot       b → a, with gap 2
//!                     floor      floor → b, with gap 1
//! ```
//!
//! Column 0 adds floor → a with gap 5, and column 2 adds floor → b with gap 1 again. The shortest
//! paths are then `drop[b] = 1` and `drop[a] = 3`. The example goes on in `graph` and `paint`.

use std::hint::select_unpredictable;

use gridfall_grid::BitGrid;
use gridfall_grid::internal::{RunEnds, set_bits, with_cpu_features};

use super::graph::{FLOOR, GraphBuilder, node_of};

/// Adds the edges of `columns`, which is the transposed grid. Its runs have these `labels`.
pub fn link<'a>(
    columns: &BitGrid,
    feet: &RunEnds,
    labels: &[u32],
    graph: GraphBuilder<'a>,
) -> GraphBuilder<'a> {
    with_cpu_features(
        #[inline(always)]
        move || {
            let (mut graph, mut labels) = (graph, labels);
            for col in 0..columns.rows() {
                let own = labels.split_off(..feet.count_in_row(col)).expect("each run has a label");
                if !own.is_empty() {
                    link_column(columns, feet, col, own, &mut graph);
                    graph.deduplicate();
                }
            }
            graph
        },
    )
}

/// `labels` are those of this column's runs, from the top.
#[inline(always)]
fn link_column(
    columns: &BitGrid,
    feet: &RunEnds,
    col: usize,
    labels: &[u32],
    graph: &mut GraphBuilder<'_>,
) {
    let has_left = if col > 0 { u64::MAX } else { 0 };
    let left = columns.row_words(col.max(1) - 1).map(|left| left & has_left);
    let mut implied = ImpliedEdges::default();
    // The runs above the current word, and the empty cells since the last one's foot.
    let (mut runs, mut empties) = (0, 0);
    for ((cells, left), feet) in columns.row_words(col).zip(left).zip(feet.row_words(col)) {
        let needed = feet & !implied.next_word(cells, left);
        if feet == 0 {
            empties += cells.count_zeros();
            continue;
        }
        // The empty cells among `rows`, which are the word's first ones, from their last foot on.
        let gap_in = |rows: u64| {
            let since_foot = u64::MAX << (feet & rows | 1).ilog2();
            (!cells & rows & since_foot).count_ones()
                + select_unpredictable(feet & rows == 0, empties, 0)
        };
        for foot in set_bits(needed) {
            let above = !(u64::MAX << foot);
            let run = runs + (feet & above).count_ones() as usize;
            // The top run gets an edge from itself, which `add` leaves out.
            graph.add(node_of(labels[run]), node_of(labels[run.saturating_sub(1)]), gap_in(above));
        }
        (runs, empties) = (runs + feet.count_ones() as usize, gap_in(u64::MAX));
    }
    let below_floor = (64 * columns.words_per_row() - columns.cols()) as u32;
    graph.add(FLOOR, node_of(labels[runs - 1]), empties - below_floor);
}

/// Finds the edges that the column on the left implies, word by word.
///
/// Take a stretch of empty cells. If the cells above it and below it both have a filled cell on
/// their left, the same two pieces are in the left column, with no more room between them:
///
/// ```text
/// a a
/// . .     The left column gives drop[a] ≤ drop[b] + 2, or something stronger.
/// ? .
/// b b
/// ```
///
/// An addition carries a mark from the top of the stretch to the cell below it. A second one
/// carries it on to that run's foot. The fields are what one word hands to the next.
#[derive(Default)]
struct ImpliedEdges {
    last_pair: u64,
    carries: (bool, bool),
}

impl ImpliedEdges {
    /// The foot of the lower run, for each such edge.
    #[inline(always)]
    fn next_word(&mut self, cells: u64, left: u64) -> u64 {
        let pairs = cells & left;
        let below_pairs = (pairs << 1 | self.last_pair) & !cells;
        let (past_gap, first_carry) = (!cells).carrying_add(below_pairs, self.carries.0);
        let (past_run, second_carry) = cells.carrying_add(past_gap & pairs, self.carries.1);
        *self = Self { last_pair: pairs >> 63, carries: (first_carry, second_carry) };
        past_run & !cells
    }
}
