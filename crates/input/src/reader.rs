//! The reader, and the layout of a text: blanks and line ends.

use std::fmt::{self, Display};
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::ReadError;
use crate::source::{Place, Source, describe, is_blank, is_line_end};

/// The most cells that a grid may have, in any proportion.
pub const MAX_CELLS: usize = 1 << 28;
/// The most characters of a wrong word that a message quotes.
pub const MAX_QUOTED: usize = 24;

/// The bounds that a strict reader checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most rows, and the most columns.
    pub max_side: usize,
    /// The most cells.
    pub max_cells: usize,
    /// The greatest count that an input may state after its size.
    pub max_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Forgiving,
    Output { blank_lines: bool },
    Strict(Limits),
}

/// Reads numbers and cells from a stream, and places every error at its line and column.
///
/// A problem states its format once, as calls to these methods. How much else is forgiven depends
/// on the constructor.
///
/// # Errors
/// Every method that reads fails with [`ReadError::Io`] if the stream does, and with
/// [`ReadError::Malformed`] if the text is not what was asked for.
pub struct Reader<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) style: Style,
    pub(crate) advice: fn(char) -> Option<String>,
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} reader at line {}", self.style, self.source.place().line)
    }
}

impl<'a> Reader<'a> {
    /// A reader of inputs as people save and paste them.
    pub fn new(stream: impl Read + 'a) -> Self {
        Self::decoding(stream, Style::Forgiving)
    }

    /// Reads UTF-8, or UTF-16 after a byte-order mark.
    fn decoding(stream: impl Read + 'a, style: Style) -> Self {
        Self { source: Source::new(decoded(stream)), style, advice: |_| None }
    }

    /// A reader that forgives nothing and holds an input to `limits`.
    pub fn strict(stream: impl Read + 'a, limits: Limits) -> Self {
        Self { source: Source::new(stream), style: Style::Strict(limits), advice: |_| None }
    }

    /// A reader of programs' outputs, which forgives trailing blanks and the style of line ends.
    /// With `blank_lines`, it forgives those anywhere, and not only at the end.
    pub fn output(stream: impl Read + 'a, blank_lines: bool) -> Self {
        Self::decoding(stream, Style::Output { blank_lines })
    }

    /// Sets what to tell the user about a character that is a cell of some other kind of grid.
    #[must_use]
    pub fn with_advice(self, advice: fn(char) -> Option<String>) -> Self {
        Self { advice, ..self }
    }

    /// The limits that apply, if this reader is strict.
    pub fn limits(&self) -> Option<Limits> {
        match self.style {
            Style::Strict(limits) => Some(limits),
            _ => None,
        }
    }

    /// The line that it has reached, from 1.
    pub fn line(&self) -> usize {
        self.source.place().line
    }

    /// Steps over the space between two numbers.
    #[inline]
    pub fn space(&mut self, before: impl Display) -> Result<(), ReadError> {
        match self.style {
            Style::Strict(_) => self.exactly(' ', || format!("a space, then {before}")),
            _ => Ok(()),
        }
    }

    /// Steps over the end of a line of numbers, which only a strict reader asks for.
    pub fn end_numbers(&mut self, after: &str) -> Result<(), ReadError> {
        match self.style {
            Style::Strict(_) => self.end_line(after),
            _ => Ok(()),
        }
    }

    /// Takes `word` if it comes next after blanks and line ends.
    pub fn take_word(&mut self, word: &str) -> Result<bool, ReadError> {
        self.skip_while(|next| is_plain_blank(next) || is_line_end(next))?;
        let place = self.source.place();
        for (index, letter) in word.char_indices() {
            match self.source.peek()? {
                Some(next) if next == letter => self.source.take(1),
                _ if index == 0 => return Ok(false),
                _ => return Err(self.unexpected(place, &word[..index], format!("{word:?}"))),
            }
        }
        Ok(true)
    }

    /// Checks that nothing but what this reader forgives is left.
    ///
    /// A line of `size_numbers` numbers that is left would be the size of another input.
    pub fn finish(mut self, after: &str, size_numbers: usize) -> Result<(), ReadError> {
        let expected = format!("nothing more after {after}");
        match self.style {
            Style::Forgiving => return self.finish_input(size_numbers, expected),
            Style::Output { .. } => {
                self.skip_while(|next| is_plain_blank(next) || is_line_end(next))?
            }
            Style::Strict(_) => {}
        }
        self.source.peek()?.map_or(Ok(()), |_| Err(self.unexpected_here(expected)))
    }

    pub(crate) fn end_line(&mut self, after: &str) -> Result<(), ReadError> {
        let expected = || format!("the end of the line after {after}");
        match self.style {
            Style::Strict(_) => return self.exactly('\n', expected),
            Style::Forgiving => self.skip_while(|next| is_separator(next) && !is_line_end(next))?,
            Style::Output { .. } => self.skip_while(is_plain_blank)?,
        }
        match self.source.peek()? {
            Some(next) if !is_line_end(next) => Err(self.unexpected_here(expected())),
            _ => self.source.skip(),
        }
    }

    #[inline]
    fn exactly(&mut self, wanted: char, expected: impl Fn() -> String) -> Result<(), ReadError> {
        match self.source.peek()? {
            Some(next) if next == wanted => self.source.skip(),
            _ => Err(self.unexpected_here(expected())),
        }
    }

    #[inline]
    pub(crate) fn skip_while(&mut self, skipped: impl Fn(char) -> bool) -> Result<(), ReadError> {
        while self.source.peek()?.is_some_and(&skipped) {
            self.source.skip()?;
        }
        Ok(())
    }

    pub(crate) fn unexpected_here(&mut self, expected: String) -> ReadError {
        self.unexpected(self.source.place(), "", expected)
    }

    /// The error for the word that began at `place` with `taken` and goes on from here.
    #[cold]
    pub(crate) fn unexpected(
        &mut self,
        mut place: Place,
        taken: &str,
        expected: String,
    ) -> ReadError {
        let mut word = taken.to_owned();
        let mut next = self.source.peek().ok().flatten();
        while let Some(letter) = next.filter(|&next| is_quotable(next)) {
            if word.chars().count() >= MAX_QUOTED || self.source.skip().is_err() {
                word.push('…');
                break;
            }
            word.push(letter);
            next = self.source.peek().ok().flatten();
        }
        if word.is_empty() {
            place.column = place.column.filter(|_| next.is_some());
            return place.fault(describe(next), expected);
        }
        place.fault(format!("{word:?}"), expected)
    }
}

/// `stream` as UTF-8 with no byte-order mark. A mark says which encoding it is in.
pub fn decoded(stream: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream)
}

/// What may stand between the numbers of a forgiven input.
#[inline]
pub fn is_separator(next: char) -> bool {
    is_blank(next) || is_line_end(next) || matches!(next, ',' | ';')
}

/// The blanks that a judge knows.
pub fn is_plain_blank(next: char) -> bool {
    matches!(next, ' ' | '\t')
}

pub fn is_quotable(next: char) -> bool {
    !is_separator(next) && !next.is_control() && next != char::REPLACEMENT_CHARACTER
}
