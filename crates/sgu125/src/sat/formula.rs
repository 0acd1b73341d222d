//! Counts as clauses over "this digit is at least k".
//!
//! A count of B says that the B-th greatest neighbour is above the cell and the next one is not.
//! For each k: if the cell is at least k, B neighbours are above k; and if B + 1 neighbours are
//! above k, so is the cell. This propagates bounds without first deciding which neighbours those
//! are, and meets far fewer conflicts than a variable for each "this neighbour is greater".

use std::collections::HashMap;
use std::time::Instant;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use gridfall_grid::internal::set_bits;

use super::bounds::Range;
use crate::board::DIGITS;

/// An open digit is tried here first: the middle leaves the most room on both sides.
const FIRST_GUESS: usize = DIGITS / 2;

/// The order encoding of a digit: entry `k` says "at least `k`".
type OrderEncoding = [Lit; DIGITS + 1];

/// The digits that each name may have.
pub type Ranges<'a> = &'a dyn Fn(u32) -> Range;

/// batsat asks `stop` before every decision, and reports each conflict as a learnt clause.
struct Budget {
    conflicts: u64,
    deadline: Instant,
}

impl Callbacks for Budget {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            let in_time = Instant::now() < self.deadline;
            self.conflicts = if in_time { self.conflicts.saturating_sub(1) } else { 0 };
        }
    }

    fn stop(&self) -> bool {
        self.conflicts == 0
    }
}

/// Requirements on named digits. A name stands for a cell or for a plateau.
pub struct Formula<'a> {
    solver: Solver<Budget>,
    truth: Lit,
    range: Ranges<'a>,
    encodings: HashMap<u32, OrderEncoding>,
    clause: Vec<Lit>,
    /// Assumptions that may be dropped, from the most trusted.
    guesses: Vec<Lit>,
}

impl<'a> Formula<'a> {
    pub fn new(range: Ranges<'a>, deadline: Instant) -> Self {
        let mut solver = Solver::new(SolverOpts::default(), Budget { conflicts: 0, deadline });
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let (encodings, clause, guesses) = Default::default();
        Self { solver, truth, range, encodings, clause, guesses }
    }

    /// A new literal, to assume true whenever a requirement should apply.
    pub fn new_assumption(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Requires exactly `count` of `neighbours` to be greater than `own`, whenever `assumption` is true.
    pub fn require(&mut self, own: u32, neighbours: &[u32], count: usize, assumption: Option<Lit>) {
        let (own, off) = (self.encoding(own), !assumption.unwrap_or(self.truth));
        let others: &Vec<OrderEncoding> =
            &neighbours.iter().map(|&name| self.encoding(name)).collect();
        if count > others.len() {
            self.add([off]);
        }
        // "At least B of n are above k" is: among any n − B + 1 of them, one is above k.
        for subset in 0..1u64 << others.len() {
            let size = subset.count_ones() as usize;
            let above = |k: usize| set_bits(subset).map(move |other| others[other][k + 1]);
            if size + count == others.len() + 1 {
                (0..DIGITS).for_each(|k| self.add(above(k).chain([!own[k], off])));
            }
            if size == count + 1 {
                (0..DIGITS)
                    .for_each(|k| self.add(above(k).map(|lit| !lit).chain([own[k + 1], off])));
            }
        }
    }

    /// Guesses that two digits differ by at most `step`, or else are 9 and 0, as where a slope
    /// starts again.
    pub fn guess_near(&mut self, pair: [u32; 2], step: usize) {
        let ([one, other], top) = (pair.map(|it| self.encoding(it)), DIGITS - 1);
        let (guess, clauses) = (self.new_assumption(), self.solver.num_clauses());
        for (high, low) in [(one, other), (other, one)] {
            (1..top - step).for_each(|k| self.add([!high[k + step], high[top], low[k], !guess]));
            self.add([!high[top], low[top - step], !low[1], !guess]);
        }
        self.guesses.extend((self.solver.num_clauses() > clauses).then_some(guess));
    }

    /// As [`solve`](Self::solve). A refutation names the guesses that it needed, its core. The four
    /// least trusted are dropped, as round one flawed cell, and the solver keeps what it has learnt.
    pub fn solve_with_guesses(&mut self, mut conflicts: u64) -> Option<bool> {
        let mut guesses = std::mem::take(&mut self.guesses);
        while !self.solve(&guesses, conflicts)? {
            let doubted = guesses.iter().copied().rev().filter(|&it| self.needed(it)).take(4);
            let doubted @ [_, ..] = &Vec::from_iter(doubted)[..] else { return Some(false) };
            guesses.retain(|guess| !doubted.contains(guess));
            conflicts = self.solver.cb().conflicts;
        }
        Some(true)
    }

    /// Roughly in proportion to the time that it has taken.
    pub fn work(&self) -> u64 {
        self.solver.num_propagations() + self.solver.num_clauses()
    }

    /// Whether the requirements can hold under `assumptions`, unless the budget runs out first.
    pub fn solve(&mut self, assumptions: &[Lit], conflicts: u64) -> Option<bool> {
        self.solver.cb_mut().conflicts = conflicts;
        let result = self.solver.solve_limited(assumptions);
        (result != lbool::UNDEF).then(|| result == lbool::TRUE)
    }

    /// After a refutation, whether it needed `assumption`.
    pub fn needed(&self, assumption: Lit) -> bool {
        self.solver.unsat_core_contains_var(assumption.var())
    }

    /// After a success, the digit of every name that a requirement mentions.
    pub fn into_digits(self) -> Vec<(u32, u8)> {
        let holds = |lit: &&Lit| self.solver.value_lit(**lit) == lbool::TRUE;
        let digit = |encoding: &OrderEncoding| encoding[1..].iter().filter(holds).count() as u8;
        self.encodings.iter().map(|(&name, encoding)| (name, digit(encoding))).collect()
    }

    fn encoding(&mut self, name: u32) -> OrderEncoding {
        if let Some(&encoding) = self.encodings.get(&name) {
            return encoding;
        }
        let mut encoding = [!self.truth; DIGITS + 1];
        let Range { low, high } = (self.range)(name);
        encoding[..=low as usize].fill(self.truth);
        for k in low as usize + 1..=high as usize {
            // batsat tries a new variable as false first, so the sign carries the guess.
            encoding[k] = Lit::new(self.solver.new_var_default(), k > FIRST_GUESS);
            self.add([!encoding[k], encoding[k - 1]]);
        }
        self.encodings.insert(name, encoding);
        encoding
    }

    fn add(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(lits.into_iter().filter(|&lit| lit != !self.truth));
        if !self.clause.contains(&self.truth) {
            self.solver.add_clause_reuse(&mut self.clause);
        }
    }
}
