use std::io::{self, Write};

use gridfall_grid::BitGrid;

/// How a grid is written: the character of a filled cell. An empty cell is always `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet(pub u8);

impl Alphabet {
    /// The character of a cell.
    pub fn symbol(self, filled: bool) -> char {
        if filled { self.0 as char } else { '.' }
    }

    /// Whether `symbol`, in upper or lower case, is a cell.
    pub fn has(self, symbol: char) -> bool {
        symbol == '.' || symbol.eq_ignore_ascii_case(&self.symbol(true))
    }

    pub(crate) fn expected(self) -> String {
        format!("'.' or '{}'", self.symbol(true))
    }

    /// Writes the size line and the rows.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_sized(self, grid: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} {}", grid.rows(), grid.cols())?;
        grid.write_text(self.0, out)
    }
}
