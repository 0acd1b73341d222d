use gridfall_gravity::{Cell, GravityTrace};

/// The piece in each cell, at the start or at the end.
pub struct Owners {
    cols: usize,
    /// The piece's index plus 1, or 0.
    cells: Vec<u32>,
}

impl Owners {
    pub fn at_start(trace: &GravityTrace) -> Self {
        Self::new(trace, |_| 0)
    }

    pub fn at_end(trace: &GravityTrace) -> Self {
        Self::new(trace, |piece| trace.pieces[piece].drop)
    }

    pub fn new(trace: &GravityTrace, drop: impl Fn(usize) -> usize) -> Self {
        let cols = trace.start.cols();
        let mut cells = vec![0; trace.start.rows() * cols];
        for &(run, piece) in &trace.runs {
            cells[(run.row + drop(piece)) * cols..][run.start..run.end].fill(piece as u32 + 1);
        }
        Self { cols, cells }
    }

    /// `None` for an empty cell, and for one outside the grid.
    pub fn at(&self, cell: Cell) -> Option<usize> {
        let owner = (cell.col < self.cols).then(|| self.cells.get(cell.index(self.cols)))??;
        (*owner as usize).checked_sub(1)
    }
}
