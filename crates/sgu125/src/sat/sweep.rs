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
//!
//! Take one row, where each cell needs its right neighbour to be greater. An earlier block chose
//! `6 7 8`, and three more cells follow. With the 6 fixed, they would need 9, 10 and 11. A wider
//! window reopens the 6, and finds `4 5 6 7 8 9`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;
use std::time::Instant;

use super::Finding;
use super::bounds::{self, ANY};
use super::formula::{Formula, Ranges};
use super::plateaus::Plateaus;
use crate::{Board, Undecided};

/// The conflicts allowed in a first window. Each widening doubles it.
const FIRST_BUDGET: u64 = 10_000;

/// What all sweeps of one board share.
pub struct Puzzle<'a> {
    pub board: &'a Board,
    pub plateaus: &'a Plateaus,
    /// For each plateau, the digits that every solution keeps to.
    pub ranges: &'a [bounds::Range],
    pub commonness: Vec<u64>,
    pub deadline: Instant,
}

pub struct Sweep<'a> {
    puzzle: &'a Puzzle<'a>,
    /// The guess at how much neighbours differ at most.
    step: i8,
    blocks: Vec<Window>,
    /// The digit of each plateau that a done cell depends on.
    digits: Vec<Option<u8>>,
    /// The cells whose counts hold, and must go on holding.
    done: Vec<bool>,
    /// The blocks that are done, and the failures in the next one.
    passed: usize,
    failures: u32,
    /// The SAT solver's work so far. Unlike time, it is the same on every run.
    work: u64,
    /// The work of the last window, if it failed.
    wasted: u64,
}

/// A rectangle that may reach past the board's bottom and right.
pub struct Window([Range<usize>; 2]);

/// The blocks of a board, in reading order.
pub fn blocks(side: usize, block: usize) -> impl Iterator<Item = Window> {
    let across = side.div_ceil(block);
    (0..across * across)
        .map(move |nth| Window([nth / across, nth % across].map(|it| it * block..(it + 1) * block)))
}

impl Window {
    pub fn grown(&self, margin: usize) -> Self {
        Self(self.0.clone().map(|range| range.start.saturating_sub(margin)..range.end + margin))
    }

    pub fn cells(&self, side: usize) -> impl Iterator<Item = usize> + use<> {
        let [rows, cols] = self.0.clone().map(|range| range.start..range.end.min(side));
        rows.flat_map(move |row| cols.clone().map(move |col| row * side + col))
    }
}

impl<'a> Sweep<'a> {
    /// `digits` is a start for each plateau, and must have been propagated.
    pub fn new(puzzle: &'a Puzzle<'a>, step: i8, block: usize, digits: Vec<Option<u8>>) -> Self {
        // Propagation has checked each count whose digits are all known.
        let is_known = |name: u32| digits[name as usize].is_some();
        let done = puzzle.plateaus.rules.iter().map(|it| it.plateaus().all(is_known)).collect();
        let (blocks, none) = (blocks(puzzle.board.side, block).collect(), vec![None; digits.len()]);
        let mut new = Self {
            puzzle,
            step,
            blocks,
            digits: none,
            done,
            passed: 0,
            failures: 0,
            work: 0,
            wasted: 0,
        };
        new.keep((0..).zip(digits).filter_map(|(name, digit)| Some((name, digit?))));
        new
    }

    /// How much of the board is done, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.passed as f64 / self.blocks.len() as f64
    }

    /// The work that is left, if it goes on as it has. A wider window costs far more than the last.
    pub fn forecast(&self) -> u64 {
        self.work * (self.blocks.len() - self.passed) as u64 / (self.passed as u64 + 1)
            + 16 * self.wasted
    }

    /// Tries one more window. Returns the finding once there is one.
    pub fn advance(&mut self) -> Result<Option<Finding>, Undecided> {
        let &Puzzle { board: &Board { side, .. }, plateaus, ranges, .. } = self.puzzle;
        let Some(block) = self.blocks.get(self.passed) else {
            let digit = |name: usize| self.digits[name].unwrap_or(ranges[name].low as u8);
            return Ok(Some(Ok(plateaus.of_cell.iter().map(|&it| digit(it as usize)).collect())));
        };
        // The digits behind are the usual obstacle, so the window widens mostly backwards.
        let (first_margin, widening) = (block.0[0].len() / 4, 1 << self.failures.min(24));
        let margin = (first_margin + 1) * widening - 1;
        let look_ahead = if margin >= side { side } else { (3 * first_margin + margin) / 4 };
        let near = Vec::from_iter(block.grown(look_ahead).cells(side));
        let reopened = block.grown(margin).cells(side).filter(|&cell| self.done[cell]);
        let (required, open) = self.open(reopened.chain(near.iter().copied()).collect());

        let fixed = |name: u32| self.digits[name as usize].filter(|_| !open.contains(&name));
        let range = |name: u32| fixed(name).map_or(ranges[name as usize], bounds::Range::only);
        let mut formula = self.formula(&required, &range, self.step)?;
        let is_solvable = formula.solve_with_guesses(FIRST_BUDGET * widening as u64);
        (self.work, self.failures) = (self.work + formula.work(), self.failures + 1);
        self.wasted = formula.work();
        if is_solvable == Some(true) {
            let (digits, solved) = (formula.into_digits(), block.grown(margin / side * side));
            solved.cells(side).for_each(|cell| self.done[cell] = true);
            self.keep(digits);
            (self.failures, self.wasted) = (0, 0);
        } else if is_solvable == Some(false) {
            let mut names = required.iter().flat_map(|&cell| plateaus.rules[cell].plateaus());
            // If the cells near the block fail with nothing fixed, no widening can help either.
            let alone = || Ok(self.formula(&near, &|_| ANY, ANY.high)?.solve(&[], FIRST_BUDGET));
            if names.all(|it| range(it) == ranges[it as usize])
                || (self.failures > 1 && alone()? == Some(false))
            {
                return Ok(Some(Err(near)));
            }
        }
        Ok(None)
    }

    /// Lets the digits of `cells` change. Returns the cells whose counts the formula must require,
    /// and the plateaus that may change.
    ///
    /// A changed digit could break the count of a done cell beside it, so those are required too.
    fn open(&self, mut cells: Vec<usize>) -> (Vec<usize>, HashSet<u32>) {
        let Puzzle { plateaus, ranges, .. } = self.puzzle;
        let names = cells.iter().map(|&cell| plateaus.of_cell[cell]);
        let open = HashSet::from_iter(names.filter(|&it| ranges[it as usize].digit().is_none()));
        let dependents = open.iter().flat_map(|&name| plateaus.dependents(name));
        cells.extend(dependents.map(|&cell| cell as usize).filter(|&cell| self.done[cell]));
        cells.sort_unstable();
        cells.dedup();
        (cells, open)
    }

    /// Keeps those of `digits` that a done cell depends on, and moves past the blocks that are done.
    fn keep(&mut self, digits: impl IntoIterator<Item = (u32, u8)>) {
        for (name, digit) in digits {
            if self.puzzle.plateaus.dependents(name).iter().any(|&cell| self.done[cell as usize]) {
                self.digits[name as usize] = Some(digit);
            }
        }
        let is_done = |block: &&Window| block.cells(self.puzzle.board.side).all(|it| self.done[it]);
        self.passed += self.blocks[self.passed..].iter().take_while(is_done).count();
    }

    /// The counts of `cells` as clauses, each distinct rule once, and a guess for each two neighbours.
    fn formula<'f>(
        &self,
        cells: &[usize],
        range: Ranges<'f>,
        step: i8,
    ) -> Result<Formula<'f>, Undecided> {
        let Puzzle { board, plateaus, commonness, deadline, .. } = self.puzzle;
        let (mut formula, mut rules, mut guessed) =
            (Formula::new(range, *deadline), HashSet::new(), HashSet::new());
        for rule in cells.iter().map(|&cell| &plateaus.rules[cell]) {
            if Instant::now() >= *deadline {
                return Err(Undecided);
            } else if !rule.neighbours().is_empty() && rules.insert(rule) {
                formula.require(rule.own, rule.neighbours(), rule.count.into(), None);
            }
        }
        let pairs = cells.iter().flat_map(|&cell| board.neighbours(cell).map(move |it| [cell, it]));
        let mut pairs = Vec::from_iter(pairs.take_while(|_| step < ANY.high));
        pairs.sort_by_key(|&[one, other]| Reverse(commonness[one] * commonness[other]));
        for [one, other] in pairs.into_iter().map(|pair| pair.map(|cell| plateaus.of_cell[cell])) {
            if one != other && guessed.insert([one.min(other), one.max(other)]) {
                formula.guess_near([one, other], step as usize);
            }
        }
        Ok(formula)
    }
}
