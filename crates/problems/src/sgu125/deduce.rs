//! Deductions that a person can follow, from the counts to a contradiction.
//!
//! All that is ever known is how two neighbours compare. There are three ways to learn more:
//!
//! - A count. If a cell has all its greater neighbours, the rest are not greater. If it has none to
//!   spare, the rest are.
//! - A chain. From a < b ≤ c ≤ d follows a < d. A chain cannot return to its start, or rise ten times.
//! - A case. Suppose something. If that ends in a contradiction, the opposite holds.

use std::collections::{BTreeSet, VecDeque};

use gridfall_sgu125::{Board, DIGITS};

/// Of two neighbours, `low` < `high`, or else `low` ≤ `high`.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub low: usize,
    pub high: usize,
    pub is_strict: bool,
}

impl Order {
    fn opposite(self) -> Self {
        Self { low: self.high, high: self.low, is_strict: !self.is_strict }
    }

    fn slot(self) -> usize {
        let is_across = self.low.abs_diff(self.high) == 1;
        [self.low < self.high, is_across, self.is_strict]
            .into_iter()
            .fold(self.low, |slot, bit| 2 * slot + usize::from(bit))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Count(usize),
    Chain,
    Suppose,
    /// It uses the supposition, and the contradiction that came of it.
    Opposite,
}

pub struct Deduction {
    pub rule: Rule,
    pub premises: Vec<Order>,
    /// The earlier deductions that it rests on.
    pub uses: Vec<usize>,
    /// A contradiction has none.
    pub facts: Vec<Order>,
    /// How many suppositions are in force.
    pub depth: usize,
}

pub struct Solver<'a> {
    board: &'a Board,
    /// The cells whose counts may be used, in order.
    cells: &'a [usize],
    pub deductions: Vec<Deduction>,
    /// For each order's slot, the deduction that shows it.
    known: Vec<Option<usize>>,
    depth: usize,
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a Board, cells: &'a [usize]) -> Self {
        let known = vec![None; 8 * board.counts().len()];
        Self { board, cells, deductions: Vec::new(), known, depth: 0 }
    }

    /// Whether counts, and then one long chain, lead to a contradiction. It takes linear time.
    pub fn refute_quickly(&mut self) -> bool {
        self.count(self.cells.iter().copied().collect()) || self.long_chain().is_some()
    }

    /// Whether the three rules lead to a contradiction, with cases up to `depth` inside each other.
    pub fn refute(&mut self, depth: usize) -> bool {
        loop {
            if self.count(self.cells.iter().copied().collect()) {
                return true;
            } else if let Some((chain, fact)) = self.shortest_chain() {
                if self.add(Rule::Chain, chain, Vec::from_iter(fact)) {
                    return true;
                }
            } else if let Some((case, depth)) =
                (0..depth).find_map(|it| Some((self.best_case(it)?, it)))
            {
                self.rule_out(case, depth);
            } else {
                return false;
            }
        }
    }

    /// The deductions that the last one rests on, and itself.
    pub fn needed(&self) -> BTreeSet<usize> {
        let (mut needed, mut pending) = (BTreeSet::new(), vec![self.deductions.len() - 1]);
        while let Some(index) = pending.pop() {
            if needed.insert(index) {
                pending.extend(&self.deductions[index].uses);
            }
        }
        needed
    }

    fn source(&self, order: Order) -> Option<usize> {
        self.known[order.slot()].or(self.known[Order { is_strict: true, ..order }.slot()])
    }

    fn is_open(&self, order: Order) -> bool {
        self.source(order).or(self.source(order.opposite())).is_none()
    }

    /// "This neighbour is greater", for each neighbour.
    fn rises(&self, low: usize) -> impl Iterator<Item = Order> + use<> {
        self.board.neighbours(low).map(move |high| Order { low, high, is_strict: true })
    }

    /// Returns whether it is a contradiction.
    fn add(&mut self, rule: Rule, premises: Vec<Order>, facts: Vec<Order>) -> bool {
        let (uses, is_end) =
            (premises.iter().flat_map(|&it| self.source(it)).collect(), facts.is_empty());
        facts.iter().for_each(|fact| self.known[fact.slot()] = Some(self.deductions.len()));
        self.deductions.push(Deduction { rule, premises, uses, facts, depth: self.depth });
        is_end
    }

    /// Applies counts until they tell no more. Returns whether they contradict each other.
    fn count(&mut self, mut pending: VecDeque<usize>) -> bool {
        while let Some(cell) = pending.pop_front() {
            let count = self.board.counts()[cell] as usize;
            let holds = |order: &Order| self.source(*order).is_some();
            let greater = Vec::from_iter(self.rises(cell).filter(holds));
            let others = Vec::from_iter(self.rises(cell).map(Order::opposite).filter(holds));
            let open = Vec::from_iter(self.rises(cell).filter(|&it| self.is_open(it)));
            let (premises, facts) = match greater.len() {
                known if known > count => (greater, Vec::new()),
                known if known + open.len() < count => (others, Vec::new()),
                _ if open.is_empty() => continue,
                known if known == count => (greater, open.iter().map(|it| it.opposite()).collect()),
                known if known + open.len() == count => (others, open.clone()),
                _ => continue,
            };
            if self.add(Rule::Count(cell), premises, facts) {
                return true;
            }
            pending.extend(
                open.iter().map(|it| it.high).filter(|it| self.cells.binary_search(it).is_ok()),
            );
        }
        false
    }

    /// A chain, and the open order of its ends. With no order, it returns to its start.
    fn shortest_chain(&self) -> Option<(Vec<Order>, Option<Order>)> {
        let near = self.cells.iter().flat_map(|&cell| self.board.neighbours(cell).chain([cell]));
        // A breadth-first search from every start at once.
        let starts =
            BTreeSet::from_iter(near).into_iter().map(|cell| (cell, cell, false, Vec::new()));
        let (mut pending, mut seen) = (VecDeque::from_iter(starts), BTreeSet::new());
        while let Some((low, high, is_strict, chain)) = pending.pop_front() {
            let ends = Order { low, high, is_strict };
            if low == high && is_strict {
                return Some((chain, None));
            } else if self.board.neighbours(low).any(|it| it == high) && self.is_open(ends) {
                return Some((chain, Some(ends)));
            }
            for rise in self.rises(high) {
                let link = [rise, Order { is_strict: false, ..rise }]
                    .into_iter()
                    .find(|&it| self.source(it).is_some());
                if let Some(link) =
                    link.filter(|it| seen.insert((low, it.high, is_strict || it.is_strict)))
                {
                    pending.push_back((
                        low,
                        link.high,
                        is_strict || link.is_strict,
                        [&chain[..], &[link]].concat(),
                    ));
                }
            }
        }
        None
    }

    /// Adds a chain that rises ten times, or that returns to its start, if there is one.
    fn long_chain(&mut self) -> Option<()> {
        let rises = |cell| self.rises(cell).filter(|&it| self.source(it).is_some());
        // Level k holds the cells from which a chain rises k times.
        let mut levels = vec![vec![true; self.board.counts().len()]];
        for level in 0..DIGITS {
            levels.push(
                self.board
                    .cells()
                    .map(|cell| rises(cell).any(|it| levels[level][it.high]))
                    .collect(),
            );
        }
        let (mut cell, mut chain) = (levels.pop()?.iter().position(|&it| it)?, Vec::new());
        while let Some(level) = levels.pop() {
            chain.push(rises(cell).find(|it| level[it.high])?);
            cell = chain.last()?.high;
            if let Some(again) = chain.iter().position(|link| link.low == cell) {
                chain.drain(..again);
                break;
            }
        }
        self.add(Rule::Chain, chain, Vec::new()).then_some(())
    }

    fn forget_facts(&mut self, start: usize) {
        self.deductions[start..]
            .iter()
            .flat_map(|it| &it.facts)
            .for_each(|it| self.known[it.slot()] = None);
    }

    /// Adds the opposite of `case`, if the case ends in a contradiction. Returns whether it does.
    fn rule_out(&mut self, case: Order, depth: usize) -> bool {
        let start = self.deductions.len();
        self.depth += 1;
        self.add(Rule::Suppose, Vec::new(), vec![case]);
        let (is_refuted, end) = (self.refute(depth), self.deductions.len() - 1);
        self.depth -= 1;
        self.forget_facts(start);
        if is_refuted {
            self.add(Rule::Opposite, Vec::new(), vec![case.opposite()]);
            self.deductions[end + 1].uses = vec![start, end];
        }
        is_refuted
    }

    /// Of the cases that can be ruled out: the one that leaves the least open, in the fewest steps.
    fn best_case(&mut self, depth: usize) -> Option<Order> {
        let (cases, start) = (self.open_cases(), self.deductions.len());
        let scored = cases.into_iter().filter_map(|case| {
            let score =
                self.rule_out(case, depth).then(|| match (self.needed().len(), self.refute(0)) {
                    (_, true) => (0, self.needed().len()),
                    (steps, false) => (self.open_cases().len(), steps),
                });
            self.forget_facts(start);
            self.deductions.truncate(start);
            Some((score?, case))
        });
        scored.min_by_key(|it| it.0).map(|it| it.1)
    }

    fn open_cases(&self) -> Vec<Order> {
        let open =
            self.cells.iter().flat_map(|&cell| self.rises(cell)).filter(|&it| self.is_open(it));
        open.flat_map(|it| [it, it.opposite()]).collect()
    }
}
