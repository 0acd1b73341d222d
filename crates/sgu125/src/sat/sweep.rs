//! Solves a board block by block, in reading order.
//!
//! A count is about five cells only, and a SAT solver is far quicker on many small formulas than
//! on one large one. Each block is solved inside a slightly larger window:
//!
//! ```text
//! F F F F F F F F     F  done earlier; its digit is fixed
//! F F r r r r F F     r  done earlier, and reopened: its digit may change, but its count must hold
//! F F r B B a . .     B  the block, which is done after this step
//! F F r B B a . .     a  looked at ahead, so that the block leaves it solvable; then forgotten
//! . . a a a a . .     .  not reached yet
//! ```
//!
//! If the window has no solution, the fixed digits may be the cause. So the window is widened, and
//! in the end it is the whole board. `NO SOLUTION` needs a refutation that uses no fixed digit.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Instant;

use super::Finding;
use super::formula::Formula;
use super::plateaus::Plateaus;
use crate::{Board, Undecided};

/// The side of a block.
const BLOCK: usize = 16;
/// The conflicts allowed in a first window. Each widening doubles it.
const FIRST_BUDGET: u64 = 10_000;

pub fn sweep(
    board: &Board,
    deadline: Instant,
    progress: &mut dyn FnMut(f64),
) -> Result<Finding, Undecided> {
    sweep_by(board, BLOCK, deadline, progress)
}

pub fn sweep_by(
    board: &Board,
    block: usize,
    deadline: Instant,
    progress: &mut dyn FnMut(f64),
) -> Result<Finding, Undecided> {
    let plateaus = Plateaus::new(board);
    let digits = vec![None; plateaus.dependents.len()];
    let mut sweep =
        Sweep { board, plateaus, digits, done: vec![false; board.counts.len()], deadline };
    let starts = || (0..board.side).step_by(block);
    let corners: Vec<_> = starts().flat_map(|top| starts().map(move |left| (top, left))).collect();
    for (index, &(top, left)) in corners.iter().enumerate() {
        progress(index as f64 / corners.len() as f64);
        if let Some(cells) =
            sweep.solve_block(&Window { rows: top..top + block, cols: left..left + block })?
        {
            return Ok(Finding::Conflict(sweep.plateaus.with_zeros(board, &cells)));
        }
    }
    let digit = |&name: &u32| sweep.digits[name as usize].unwrap_or(0);
    Ok(Finding::Digits(sweep.plateaus.of_cell.iter().map(digit).collect()))
}

/// A rectangle that may reach past the board's bottom and right.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window {
    fn grown(&self, margin: usize) -> Self {
        let grow = |range: &Range<usize>| range.start.saturating_sub(margin)..range.end + margin;
        Self { rows: grow(&self.rows), cols: grow(&self.cols) }
    }

    fn cells(&self, side: usize) -> impl Iterator<Item = usize> + use<> {
        let cols = self.cols.start..self.cols.end.min(side);
        (self.rows.start..self.rows.end.min(side))
            .flat_map(move |row| cols.clone().map(move |col| row * side + col))
    }
}

struct Sweep<'a> {
    board: &'a Board,
    plateaus: Plateaus,
    /// The digit of each plateau that a done cell depends on.
    digits: Vec<Option<u8>>,
    /// The cells whose counts hold, and must go on holding.
    done: Vec<bool>,
    deadline: Instant,
}

impl Sweep<'_> {
    /// Makes the block's counts hold, or returns cells whose counts cannot.
    fn solve_block(&mut self, block: &Window) -> Result<Option<Vec<usize>>, Undecided> {
        let side = self.board.side;
        if block.cells(side).all(|cell| self.done[cell]) {
            return Ok(None);
        }
        let first_margin = block.rows.len() / 4;
        let (mut margin, mut budget) = (first_margin, FIRST_BUDGET);
        loop {
            // The digits behind are the usual obstacle, so the window widens mostly backwards.
            let is_whole_board = margin >= side;
            let look_ahead = if is_whole_board { side } else { (3 * first_margin + margin) / 4 };
            let ahead = block.grown(look_ahead);
            let reopened = block.grown(margin).cells(side).filter(|&cell| self.done[cell]);
            let (required, open) = self.open(reopened.chain(ahead.cells(side)).collect());

            let fixed = |name: u32| self.digits[name as usize].filter(|_| !open.contains(&name));
            let mut formula = self.formula(&required, &fixed)?;
            match formula.solve(&[], if is_whole_board { u64::MAX } else { budget }) {
                Some(true) => {
                    let digits = formula.into_digits();
                    self.accept(if is_whole_board { &ahead } else { block }, digits);
                    return Ok(None);
                }
                Some(false) if !formula.uses_fixed_digits => return Ok(Some(required)),
                // A second failure. If the cells near the block fail with nothing fixed, no
                // widening can help, and they are the proof.
                Some(false) if margin > first_margin => {
                    let near: Vec<_> = ahead.cells(side).collect();
                    if self.formula(&near, &|_| None)?.solve(&[], budget) == Some(false) {
                        return Ok(Some(near));
                    }
                }
                // A first failure, or the budget ran out.
                _ => {}
            }
            (margin, budget) = (2 * margin + 1, 2 * budget);
        }
    }

    /// Lets the digits of `cells` change. Returns the cells whose counts the formula must require,
    /// and the plateaus that may change.
    ///
    /// A changed digit could break the count of a done cell beside it, so those are required too.
    fn open(&self, mut cells: Vec<usize>) -> (Vec<usize>, HashSet<u32>) {
        let open: HashSet<u32> = cells.iter().map(|&cell| self.plateaus.of_cell[cell]).collect();
        let dependents = open.iter().flat_map(|&name| &self.plateaus.dependents[name as usize]);
        cells.extend(dependents.filter(|&&cell| self.done[cell]));
        cells.sort_unstable();
        cells.dedup();
        (cells, open)
    }

    /// Marks `solved` as done, and keeps the digits that a done cell depends on.
    fn accept(&mut self, solved: &Window, digits: Vec<(u32, u8)>) {
        solved.cells(self.board.side).for_each(|cell| self.done[cell] = true);
        for (name, digit) in digits {
            if self.plateaus.dependents[name as usize].iter().any(|&cell| self.done[cell]) {
                self.digits[name as usize] = Some(digit);
            }
        }
    }

    /// The counts of `cells` as clauses, each distinct rule once.
    fn formula<'f>(
        &self,
        cells: &[usize],
        fixed: &'f dyn Fn(u32) -> Option<u8>,
    ) -> Result<Formula<'f>, Undecided> {
        let mut formula = Formula::new(fixed, self.deadline);
        let mut known = HashSet::new();
        for &cell in cells {
            if Instant::now() >= self.deadline {
                return Err(Undecided);
            }
            if let Some(rule) =
                self.plateaus.rule(self.board, cell).filter(|rule| !known.contains(rule))
            {
                formula.require(rule.own, &rule.neighbours, rule.count, None);
                known.insert(rule);
            }
        }
        Ok(formula)
    }
}
