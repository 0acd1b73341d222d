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

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::Range;
use std::time::Instant;

use super::bounds::{self, ANY};
use super::formula::Formula;
use super::plateaus::Plateaus;
use crate::Undecided;

/// The side of a block.
pub const BLOCK: usize = 16;
/// The conflicts allowed in a first window. Each widening doubles it.
const FIRST_BUDGET: u64 = 10_000;

pub enum Swept {
    /// A digit for each plateau.
    Digits(Vec<u8>),
    /// The counts of these cells cannot all hold, whatever the digits are.
    Conflict(Vec<usize>),
    /// There is no solution within the given ranges.
    NotInRanges,
    /// A window would have had to grow past the widest margin.
    GaveUp,
}

pub struct Sweep<'a> {
    pub plateaus: &'a Plateaus,
    /// The digits to choose from, for each plateau.
    pub range: &'a dyn Fn(u32) -> bounds::Range,
    pub block: usize,
    pub widest_margin: usize,
    pub deadline: Instant,
}

impl Sweep<'_> {
    /// `digits` is a start for each plateau, and must have been propagated.
    pub fn run(
        &self,
        mut digits: Vec<Option<u8>>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Swept, Undecided> {
        let (plateaus, block, side) =
            (self.plateaus, self.block, self.plateaus.of_cell.len().isqrt());
        // Propagation has checked each count whose digits are all known.
        let is_known = |name: u32| digits[name as usize].is_some();
        let done = Vec::from_iter(plateaus.rules.iter().map(|rule| rule.plateaus().all(is_known)));
        for (digit, name) in digits.iter_mut().zip(0..) {
            digit.take_if(|_| !plateaus.dependents(name).iter().any(|&cell| done[cell as usize]));
        }
        let mut state = State { sweep: self, side, digits, done };
        let starts = || (0..side).step_by(block);
        let corners: Vec<_> =
            starts().flat_map(|top| starts().map(move |left| (top, left))).collect();
        for (index, &(top, left)) in corners.iter().enumerate() {
            progress(index as f64 / corners.len() as f64);
            if let Some(failure) =
                state.solve_block(&Window { rows: top..top + block, cols: left..left + block })?
            {
                return Ok(failure);
            }
        }
        let digit =
            |(digit, name): (Option<u8>, u32)| digit.unwrap_or((self.range)(name).low as u8);
        Ok(Swept::Digits(state.digits.into_iter().zip(0..).map(digit).collect()))
    }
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

struct State<'a> {
    sweep: &'a Sweep<'a>,
    side: usize,
    /// The digit of each plateau that a done cell depends on.
    digits: Vec<Option<u8>>,
    /// The cells whose counts hold, and must go on holding.
    done: Vec<bool>,
}

impl State<'_> {
    /// Makes the block's counts hold, or returns why the sweep ends here.
    fn solve_block(&mut self, block: &Window) -> Result<Option<Swept>, Undecided> {
        let side = self.side;
        if block.cells(side).all(|cell| self.done[cell]) {
            return Ok(None);
        }
        let first_margin = block.rows.len() / 4;
        let (mut margin, mut budget) = (first_margin, FIRST_BUDGET);
        while margin <= self.sweep.widest_margin {
            // The digits behind are the usual obstacle, so the window widens mostly backwards.
            let is_whole_board = margin >= side;
            let look_ahead = if is_whole_board { side } else { (3 * first_margin + margin) / 4 };
            let ahead = block.grown(look_ahead);
            let reopened = block.grown(margin).cells(side).filter(|&cell| self.done[cell]);
            let (required, open) = self.open(reopened.chain(ahead.cells(side)).collect());

            let (uses_fixed_digits, uses_ranges) = (Cell::new(false), Cell::new(false));
            let range = |name: u32| {
                let given = (self.sweep.range)(name);
                let fixed = self.digits[name as usize]
                    .filter(|_| given.digit().is_none() && !open.contains(&name));
                uses_fixed_digits.update(|uses| uses || fixed.is_some());
                uses_ranges.update(|uses| uses || given != ANY);
                fixed.map_or(given, |digit| bounds::Range { low: digit as i8, high: digit as i8 })
            };
            let mut formula = self.formula(&required, &range)?;
            match formula.solve(&[], if is_whole_board { u64::MAX } else { budget }) {
                Some(true) => {
                    let digits = formula.into_digits();
                    self.accept(if is_whole_board { &ahead } else { block }, digits);
                    return Ok(None);
                }
                Some(false) if !uses_fixed_digits.get() => {
                    return Ok(Some(if uses_ranges.get() {
                        Swept::NotInRanges
                    } else {
                        Swept::Conflict(required)
                    }));
                }
                // A second failure. If the cells near the block fail with nothing fixed, no
                // widening can help, and they are the proof.
                Some(false) if margin > first_margin => {
                    let near: Vec<_> = ahead.cells(side).collect();
                    if self.formula(&near, &|_| ANY)?.solve(&[], budget) == Some(false) {
                        return Ok(Some(Swept::Conflict(near)));
                    }
                }
                // A first failure, or the budget ran out.
                _ => {}
            }
            (margin, budget) = (2 * margin + 1, 2 * budget);
        }
        Ok(Some(Swept::GaveUp))
    }

    /// Lets the digits of `cells` change. Returns the cells whose counts the formula must require,
    /// and the plateaus that may change.
    ///
    /// A changed digit could break the count of a done cell beside it, so those are required too.
    fn open(&self, mut cells: Vec<usize>) -> (Vec<usize>, HashSet<u32>) {
        let plateaus = self.sweep.plateaus;
        let names = cells.iter().map(|&cell| plateaus.of_cell[cell]);
        let open: HashSet<u32> =
            names.filter(|&name| (self.sweep.range)(name).digit().is_none()).collect();
        let dependents =
            open.iter().flat_map(|&name| plateaus.dependents(name)).map(|&cell| cell as usize);
        cells.extend(dependents.filter(|&cell| self.done[cell]));
        cells.sort_unstable();
        cells.dedup();
        (cells, open)
    }

    /// Marks `solved` as done, and keeps the digits that a done cell depends on.
    fn accept(&mut self, solved: &Window, digits: Vec<(u32, u8)>) {
        solved.cells(self.side).for_each(|cell| self.done[cell] = true);
        for (name, digit) in digits {
            if self.sweep.plateaus.dependents(name).iter().any(|&cell| self.done[cell as usize]) {
                self.digits[name as usize] = Some(digit);
            }
        }
    }

    /// The counts of `cells` as clauses, each distinct rule once.
    fn formula<'f>(
        &self,
        cells: &[usize],
        range: &'f dyn Fn(u32) -> bounds::Range,
    ) -> Result<Formula<'f>, Undecided> {
        let mut formula = Formula::new(range, self.sweep.deadline);
        let mut known = HashSet::new();
        for rule in cells.iter().map(|&cell| &self.sweep.plateaus.rules[cell]) {
            if Instant::now() >= self.sweep.deadline {
                return Err(Undecided);
            }
            if !rule.neighbours().is_empty() && known.insert(rule) {
                formula.require(rule.own, rule.neighbours(), rule.count.into(), None);
            }
        }
        Ok(formula)
    }
}
