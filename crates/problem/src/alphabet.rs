use std::io::{self, Write};

use gridfall_grid::BitGrid;

/// How a problem writes its cells. An empty cell is always `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// The character of a filled cell.
    pub filled: u8,
    problem: &'static str,
}

impl Alphabet {
    /// `#` and `.`.
    pub const GRAVITY: Self = Self { filled: b'#', problem: "gravity" };
    /// `x` and `.`.
    pub const MINERAL: Self = Self { filled: b'x', problem: "mineral" };

    /// The character of a cell.
    pub fn symbol(self, filled: bool) -> char {
        if filled { self.filled as char } else { '.' }
    }

    /// Writes the size line and the rows.
    pub fn write_sized(self, grid: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} {}", grid.rows(), grid.cols())?;
        grid.write_text(self.filled, out)
    }

    /// The alphabet in which `symbol`, in either case, is a filled cell.
    pub(crate) fn owning(symbol: char) -> Option<Self> {
        [Self::GRAVITY, Self::MINERAL]
            .into_iter()
            .find(|alphabet| alphabet.symbol(true).eq_ignore_ascii_case(&symbol))
    }

    /// What to say was expected where `found` stands.
    pub(crate) fn expectation(self, found: char) -> String {
        let cells = format!("'.' or '{}'", self.symbol(true));
        match Self::owning(found) {
            Some(Self { problem, .. }) if problem != self.problem => {
                format!("{cells} ('{found}' is a {problem} cell: try `gridfall {problem}`)")
            }
            _ => cells,
        }
    }
}
