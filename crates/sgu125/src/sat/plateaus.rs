use gridfall_grid::{BitGrid, Labels};

use crate::Board;

/// Groups of cells with one digit. Two neighbours with a count of 0 are each at least the other,
/// so a connected group of them is a plateau. Every other cell is one by itself.
pub struct Plateaus {
    pub of_cell: Vec<u32>,
    /// By cell.
    pub rules: Vec<Rule>,
    /// For each plateau in turn, the cells whose counts depend on its digit.
    dependents: Vec<u32>,
    /// Where each plateau's part of `dependents` starts, and at last its length.
    starts: Vec<u32>,
}

/// One cell's count, in terms of plateaus. Along a plateau's edge many cells share a rule.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    pub own: u32,
    pub count: u8,
    degree: u8,
    neighbours: [u32; 4],
}

impl Rule {
    /// The plateau of each neighbour that is not on the cell's own.
    #[inline]
    pub fn neighbours(&self) -> &[u32] {
        &self.neighbours[..self.degree.into()]
    }

    /// Inside a plateau the count holds by itself, so it depends on no digit.
    pub fn plateaus(&self) -> impl Iterator<Item = u32> + Clone {
        self.neighbours().iter().copied().chain((self.degree > 0).then_some(self.own))
    }
}

impl Plateaus {
    /// No count may exceed its cell's number of neighbours.
    pub fn new(board: &Board) -> Self {
        let side = board.side;
        let zeros = BitGrid::from_fn(side, side, |row, col| board.counts[row * side + col] == 0);
        let labels = Labels::new(&zeros);
        let (mut of_cell, mut names) = (labels.to_image(), labels.count() as u32 + 1);
        for name in of_cell.iter_mut().filter(|name| **name == 0) {
            *name = names;
            names += 1;
        }
        let rule = |cell: usize| {
            let mut rule = Rule {
                own: of_cell[cell],
                count: board.counts[cell] as u8,
                degree: 0,
                neighbours: [u32::MAX; 4],
            };
            for other in board
                .neighbours(cell)
                .map(|other| of_cell[other])
                .filter(|&other| other != of_cell[cell])
            {
                rule.neighbours[usize::from(rule.degree)] = other;
                rule.degree += 1;
            }
            rule.neighbours.sort_unstable();
            rule
        };
        let rules = Vec::from_iter(board.cells().map(rule));

        // A counting sort by plateau.
        let mut starts = vec![0; names as usize + 1];
        rules.iter().flat_map(Rule::plateaus).for_each(|name| starts[name as usize] += 1);
        (1..starts.len()).for_each(|name| starts[name] += starts[name - 1]);
        let mut dependents = vec![0; starts[names as usize] as usize];
        for (cell, rule) in rules.iter().enumerate().rev() {
            for name in rule.plateaus() {
                starts[name as usize] -= 1;
                dependents[starts[name as usize] as usize] = cell as u32;
            }
        }
        Self { of_cell, rules, dependents, starts }
    }

    /// Plateaus are numbered from 0 up to this.
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The cells whose counts depend on a plateau's digit.
    #[inline]
    pub fn dependents(&self, plateau: u32) -> &[u32] {
        &self.dependents
            [self.starts[plateau as usize] as usize..self.starts[plateau as usize + 1] as usize]
    }
}
