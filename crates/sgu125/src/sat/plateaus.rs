use gridfall_grid::{BitGrid, Labels};

use crate::Board;

/// Groups of cells with one digit. Two neighbours with a count of 0 are each at least the other,
/// so a connected group of them is a plateau. Every other cell is one by itself.
pub struct Plateaus {
    pub of_cell: Vec<u32>,
    /// For each plateau, the cells whose counts depend on its digit.
    pub dependents: Vec<Vec<usize>>,
}

/// One cell's count, in terms of plateaus. Along a plateau's edge many cells share a rule.
#[derive(PartialEq, Eq, Hash)]
pub struct Rule {
    pub own: u32,
    pub neighbours: Vec<u32>,
    pub count: usize,
}

impl Plateaus {
    pub fn new(board: &Board) -> Self {
        let side = board.side;
        let zeros = BitGrid::from_fn(side, side, |row, col| board.counts[row * side + col] == 0);
        let labels = Labels::new(&zeros);
        let (mut of_cell, mut names) = (labels.to_image(), labels.count() as u32 + 1);
        for name in of_cell.iter_mut().filter(|name| **name == 0) {
            *name = names;
            names += 1;
        }
        let mut plateaus = Self { of_cell, dependents: vec![Vec::new(); names as usize] };
        for cell in board.cells() {
            if let Some(rule) = plateaus.rule(board, cell) {
                for name in rule.neighbours.into_iter().chain([rule.own]) {
                    plateaus.dependents[name as usize].push(cell);
                }
            }
        }
        plateaus
    }

    /// `None` inside a plateau, where the count holds by itself.
    pub fn rule(&self, board: &Board, cell: usize) -> Option<Rule> {
        let (own, count) = (self.of_cell[cell], board.counts[cell] as usize);
        let others = board.neighbours(cell).map(|other| self.of_cell[other]);
        let mut neighbours: Vec<_> = others.filter(|&other| other != own).collect();
        neighbours.sort_unstable();
        (count > 0 || !neighbours.is_empty()).then_some(Rule { own, neighbours, count })
    }

    /// `cells`, and the zeros that make plateaus of the cells that their counts depend on.
    pub fn with_zeros(&self, board: &Board, cells: &[usize]) -> Vec<usize> {
        let mut mentioned = vec![false; self.dependents.len()];
        for cell in cells.iter().flat_map(|&cell| board.neighbours(cell).chain([cell])) {
            mentioned[self.of_cell[cell] as usize] = true;
        }
        let is_zero =
            |&cell: &usize| board.counts[cell] == 0 && mentioned[self.of_cell[cell] as usize];
        let mut all: Vec<_> = board.cells().filter(is_zero).chain(cells.iter().copied()).collect();
        all.sort_unstable();
        all.dedup();
        all
    }
}
