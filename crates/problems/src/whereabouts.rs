//! Where a wrong grid has put the cells of a right one, as far as that can be told.
//!
//! Cells never pass each other in a column. So if a column has the right number of cells, its n-th
//! cell is the right grid's n-th.

use gridfall_grid::{BitGrid, Cell};
use gridfall_input::plural;

/// The most cells that are tried in all, when looking for a place where a piece fits.
const MAX_TRIES: usize = 20_000_000;

#[derive(Clone, Copy)]
pub struct Grids<'a> {
    pub right: &'a BitGrid,
    pub actual: &'a BitGrid,
}

impl Grids<'_> {
    /// The right grid's cell that a wrong cell is about.
    pub fn cell_behind(self, wrong: Cell) -> Option<Cell> {
        let Cell { row, col } = wrong;
        let row = match self.pairs(col) {
            _ if self.right.get(row, col) => row,
            Some(pairs) => pairs.into_iter().find(|&(_, actual)| actual == row)?.0,
            None => (row..self.right.rows()).find(|&row| self.is_missing(Cell::new(row, col)))?,
        };
        Some(Cell::new(row, col))
    }

    /// What has become of `cells`, which have rightly fallen `fallen` rows to where they are.
    pub fn whereabouts(self, cells: &[Cell], fallen: usize) -> Option<String> {
        let shift = self.shift_by_order(cells).or_else(|| self.only_fit(cells, fallen));
        match shift.filter(|&shift| shift != 0 && shift >= -(fallen as isize)) {
            Some(shift) => {
                let direction = if shift < 0 { "higher" } else { "lower" };
                Some(format!("yours has it {} {direction}", plural(shift.unsigned_abs(), "row")))
            }
            None => Some(format!(
                "yours lacks its cell at {}",
                cells.iter().find(|&&cell| self.is_missing(cell))?
            )),
        }
    }

    fn is_missing(self, Cell { row, col }: Cell) -> bool {
        self.right.get(row, col) && !self.actual.get(row, col)
    }

    /// The row of each of a column's cells in both grids, if their numbers agree.
    fn pairs(self, col: usize) -> Option<Vec<(usize, usize)>> {
        let rows =
            |grid: &BitGrid| (0..grid.rows()).filter(|&row| grid.get(row, col)).collect::<Vec<_>>();
        let (right, actual) = (rows(self.right), rows(self.actual));
        (right.len() == actual.len()).then(|| right.into_iter().zip(actual).collect())
    }

    /// The one shift that the order in their columns gives all of `cells`.
    fn shift_by_order(self, cells: &[Cell]) -> Option<isize> {
        let mut cells = cells.to_vec();
        cells.sort_unstable_by_key(|cell| cell.col);
        let mut shifts = Vec::new();
        for column in cells.chunk_by(|one, other| one.col == other.col) {
            let pairs = self.pairs(column[0].col)?;
            for cell in column {
                let (right, actual) =
                    pairs[pairs.binary_search_by_key(&cell.row, |pair| pair.0).ok()?];
                shifts.push(actual as isize - right as isize);
            }
        }
        shifts.dedup();
        shifts.pop().filter(|_| shifts.is_empty())
    }

    /// The shift, if there is just one, at which `cells` are all present and one should not be.
    fn only_fit(self, cells: &[Cell], fallen: usize) -> Option<isize> {
        if cells.len() * (fallen + self.right.rows()) > MAX_TRIES {
            return None;
        }
        let fits = |&shift: &isize| {
            let mut shifted =
                cells.iter().map(|cell| (cell.row.wrapping_add_signed(shift), cell.col));
            shifted.clone().all(|(row, col)| self.actual.get(row, col))
                && shifted.any(|(row, col)| !self.right.get(row, col))
        };
        let mut shifts = (-(fallen as isize)..self.right.rows() as isize).filter(fits);
        shifts.next().filter(|_| shifts.next().is_none())
    }
}
