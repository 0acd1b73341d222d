//! What the wrong solutions share: a plain grid of characters, and its components.

use gridfall_grid::Cell;

#[derive(Clone)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Vec<u8>>,
}

impl Grid {
    /// The grid, and the numbers after it.
    pub fn read(input: &str) -> (Self, Vec<usize>) {
        let mut words = input.split_whitespace();
        let [rows, cols] = [(); 2].map(|()| words.next().unwrap().parse().unwrap());
        let cells = words.by_ref().take(rows).map(Vec::from).collect();
        (Self { rows, cols, cells }, words.map(|word| word.parse().unwrap()).collect())
    }

    pub fn text(&self) -> String {
        self.cells.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }

    pub fn is_filled(&self, at: Cell) -> bool {
        self.cells[at.row][at.col] != b'.'
    }

    /// Whether a cell is filled or under the floor.
    pub fn blocks(&self, at: Cell) -> bool {
        at.row >= self.rows || self.is_filled(at)
    }

    pub fn put(&mut self, cells: &[Cell], drop: usize, symbol: u8) {
        cells.iter().for_each(|at| self.cells[at.row + drop][at.col] = symbol);
    }

    pub fn places(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows * cols).map(move |index| Cell::new(index / cols, index % cols))
    }

    /// Empties the component at `start`, and returns its cells.
    pub fn take(&mut self, start: Cell, diagonally: bool) -> Vec<Cell> {
        let (mut piece, mut stack) = (Vec::new(), vec![start]);
        while let Some(at) = stack.pop() {
            if at.row < self.rows && at.col < self.cols && self.is_filled(at) {
                self.cells[at.row][at.col] = b'.';
                piece.push(at);
                stack.extend(at.neighbours(self.rows, self.cols));
                if diagonally {
                    stack.extend(
                        [at.col.wrapping_sub(1), at.col + 1].map(|col| Cell::new(at.row + 1, col)),
                    );
                }
            }
        }
        piece
    }

    pub fn components(&self, diagonally: bool) -> Vec<Vec<Cell>> {
        let mut rest = self.clone();
        self.places()
            .map(|at| rest.take(at, diagonally))
            .filter(|piece| !piece.is_empty())
            .collect()
    }

    /// How far `cells`, which are not in the grid, can fall.
    pub fn clearance(&self, cells: &[Cell]) -> usize {
        (0..).find(|drop| cells.iter().any(|at| self.blocks(at.below(drop + 1)))).unwrap()
    }
}
