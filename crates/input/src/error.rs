use std::{fmt, io};

/// Why a text could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not in the problem's format.
    #[error(transparent)]
    Malformed(#[from] Fault),
    /// The input is well formed but breaks a judge's promise. Only validation says this.
    #[error("line {line}: {reason}")]
    Illegal {
        /// The line, from 1.
        line: usize,
        /// The promise, and what breaks it.
        reason: String,
    },
}

/// A place where a text leaves its format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1, where there is one.
    pub column: Option<usize>,
    /// What stands there.
    pub found: String,
    /// What should.
    pub expected: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(column) = self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": found {}, expected {}", self.found, self.expected)
    }
}

/// A count with its noun: `1 row`, `2 rows`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
