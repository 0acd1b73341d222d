//! The inputs on which the usual mistakes show.

use std::cell::OnceCell;

use gridfall_gravity::{BitGrid, Cell, GravityTrace};
use gridfall_harness::Condition;

use super::owners::Owners;

pub fn conditions() -> Vec<Condition<Facts>> {
    vec![
        Condition::event(
            "a falling piece passes one that has stopped, and touches its side",
            "pieces that touch are merged or stopped. Find the pieces once, before anything falls",
            Facts::passes_a_stopped_piece,
        ),
        Condition::event(
            "two pieces touch at a corner, and fall different distances",
            "the flood fill also goes diagonally. Only a shared side joins two cells",
            Facts::parts_at_a_corner,
        ),
        Condition::event(
            "a piece falls into the place of another that reaches no lower than it does",
            "each piece is dropped once, from the bottom up. No order is right, because all fall together",
            Facts::falls_into_a_piece_that_is_no_lower,
        ),
        Condition::event(
            "a piece is held only by an upper arm",
            "only the lowest cell in each of a piece's columns is tested",
            |facts| facts.some_piece_is_held_by_no(|_, is_column_bottom| is_column_bottom),
        ),
        Condition::event(
            "a piece is held only above its lowest row",
            "only a piece's lowest row is tested. Any of its cells can land",
            |facts| facts.some_piece_is_held_by_no(|is_in_lowest_row, _| is_in_lowest_row),
        ),
        Condition::event(
            "a piece falls further than the grid is wide",
            "the fall's loop is bounded by the number of columns",
            |facts| facts.longest_fall() > facts.trace.start.cols(),
        ),
        Condition::event(
            "one piece ends a row, and another begins the next",
            "in a flat array, the flood fill steps from the end of a row into the next row",
            Facts::parts_across_a_row_end,
        ),
        Condition::event(
            "a piece falls into a cell that it fills itself",
            "a piece is blocked by its own cells, or they are erased after the new ones are drawn",
            |facts| {
                facts.any_pair_in_a_column(|above, below, gap| {
                    above == below && gap < facts.drop(above)
                })
            },
        ),
        Condition::event(
            "a piece falls into the place of another",
            "a fall is measured against the starting grid, or old cells are erased after new ones are drawn",
            |facts| {
                facts.any_pair_in_a_column(|above, below, gap| {
                    above != below && gap < facts.drop(above)
                })
            },
        ),
        Condition::event(
            "the grid has no piece",
            "the code assumes that there is at least one piece",
            |facts| facts.trace.pieces.is_empty(),
        ),
        Condition::amount(
            "a chain of supports changes direction {n} times or more",
            "the drops are improved in a fixed number of sweeps. Use a shortest-path search",
            4,
            Facts::most_turns_in_a_chain,
        ),
        Condition::amount(
            "a chain of supports has {n} pieces or more",
            "the drops are improved in a fixed number of sweeps, or by a deep recursion",
            4,
            |facts| facts.longest_chain(|_, _| 1),
        ),
        Condition::amount(
            "a piece falls {n} rows or more",
            "the drop is capped, or kept in a type that is too small",
            8,
            Facts::longest_fall,
        ),
        Condition::amount(
            "a piece has {n} cells or more",
            "a recursive flood fill runs out of stack, or a queue is too short",
            100,
            |facts| facts.trace.pieces.iter().map(|piece| piece.cells).max().unwrap_or(0),
        ),
        Condition::amount(
            "there are {n} pieces or more",
            "an array or a type is too small for the number of pieces, which can be half the cells",
            24,
            |facts| facts.trace.pieces.len(),
        ),
    ]
}

pub struct Facts {
    trace: GravityTrace,
    start: OnceCell<Owners>,
    end: OnceCell<Owners>,
}

impl Facts {
    pub fn new(grid: &BitGrid) -> Self {
        Self { trace: gridfall_gravity::trace(grid), start: OnceCell::new(), end: OnceCell::new() }
    }

    fn at_start(&self, cell: Cell) -> Option<usize> {
        self.start.get_or_init(|| Owners::at_start(&self.trace)).at(cell)
    }

    fn at_end(&self, cell: Cell) -> Option<usize> {
        self.end.get_or_init(|| Owners::at_end(&self.trace)).at(cell)
    }

    fn drop(&self, piece: usize) -> usize {
        self.trace.pieces[piece].drop
    }

    fn longest_fall(&self) -> usize {
        self.trace.pieces.iter().map(|piece| piece.drop).max().unwrap_or(0)
    }

    /// Each piece's lowest row at the start.
    fn lowest_rows(&self) -> Vec<usize> {
        let mut lowest = vec![0; self.trace.pieces.len()];
        self.trace.runs.iter().for_each(|&(run, piece)| lowest[piece] = run.row);
        lowest
    }

    /// Asks about each two cells that follow each other in a column: their pieces, and the gap.
    fn any_pair_in_a_column(&self, holds: impl Fn(usize, usize, usize) -> bool) -> bool {
        let mut last = vec![None; self.trace.start.cols()];
        self.trace.runs.iter().any(|&(run, below)| {
            last[run.start..run.end].iter_mut().any(|last| {
                last.replace((run.row, below))
                    .is_some_and(|(row, above)| holds(above, below, run.row - row - 1))
            })
        })
    }

    fn falls_into_a_piece_that_is_no_lower(&self) -> bool {
        let lowest = self.lowest_rows();
        self.any_pair_in_a_column(|above, below, gap| {
            above != below && gap < self.drop(above) && lowest[below] <= lowest[above]
        })
    }

    fn passes_a_stopped_piece(&self) -> bool {
        self.trace.runs.iter().any(|&(run, piece)| {
            (1..self.drop(piece)).any(|moment| {
                let beside = [run.start.wrapping_sub(1), run.end]
                    .map(|col| Cell::new(run.row + moment, col));
                beside
                    .into_iter()
                    .filter_map(|cell| self.at_end(cell))
                    .any(|other| self.drop(other) <= moment)
            })
        })
    }

    fn falls_unlike(&self, piece: usize, cell: Cell) -> bool {
        self.at_start(cell).is_some_and(|other| self.drop(other) != self.drop(piece))
    }

    fn parts_at_a_corner(&self) -> bool {
        self.trace.runs.iter().any(|&(run, piece)| {
            [run.start.wrapping_sub(1), run.end]
                .into_iter()
                .any(|col| self.falls_unlike(piece, Cell::new(run.row + 1, col)))
        })
    }

    fn parts_across_a_row_end(&self) -> bool {
        let mut at_the_edge =
            self.trace.runs.iter().filter(|(run, _)| run.end == self.trace.start.cols());
        at_the_edge.any(|&(run, piece)| self.falls_unlike(piece, Cell::new(run.row + 1, 0)))
    }

    /// Whether some piece has no resting cell that `counts`. That is asked whether the cell is in
    /// its piece's lowest row, and whether it is the piece's lowest in its column.
    fn some_piece_is_held_by_no(&self, counts: fn(bool, bool) -> bool) -> bool {
        let (lowest, rows) = (self.lowest_rows(), self.trace.start.rows());
        let mut is_held = vec![false; lowest.len()];
        let mut last_col = vec![usize::MAX; lowest.len()];
        for col in 0..self.trace.start.cols() {
            for row in (0..rows).rev() {
                let Some(piece) = self.at_end(Cell::new(row, col)) else { continue };
                let under = self.at_end(Cell::new(row + 1, col));
                let rests =
                    row + 1 == rows || under.is_some_and(|it| self.drop(it) < self.drop(piece));
                let is_column_bottom = std::mem::replace(&mut last_col[piece], col) != col;
                is_held[piece] |=
                    rests && counts(row == lowest[piece] + self.drop(piece), is_column_bottom);
            }
        }
        is_held.contains(&false)
    }

    /// The greatest sum of `weight(piece, support)` over a chain from a piece down to the floor.
    fn longest_chain(&self, weight: impl Fn(usize, Option<usize>) -> usize) -> usize {
        let pieces = &self.trace.pieces;
        let mut order = Vec::from_iter(0..pieces.len());
        order.sort_unstable_by_key(|&piece| pieces[piece].drop);
        let mut sums = vec![0; pieces.len()];
        for piece in order {
            let support = pieces[piece].support;
            sums[piece] = support.map_or(0, |support| sums[support]) + weight(piece, support);
        }
        sums.into_iter().max().unwrap_or(0)
    }

    /// A sweep in reading order follows a chain only while the chain keeps its direction.
    fn most_turns_in_a_chain(&self) -> usize {
        self.longest_chain(|piece, support| {
            let next =
                support.and_then(|support| Some((support, self.trace.pieces[support].support?)));
            next.is_some_and(|(support, next)| (piece < support) != (support < next)).into()
        })
    }
}
