//! What people paste around an input: titles, a Markdown fence, an expected output, more cases.

use crate::reader::{Reader, Style, is_separator};
use crate::source::{is_blank, is_line_end};
use crate::{Alphabet, ReadError};

const MAX_TITLES: usize = 5;

/// The advice for a text that holds more than one input.
pub const SEVERAL_CASES: &str =
    "if the file holds several cases, put each in a file of its own, with no count above it";
const PASTED_OUTPUT: &str = "if the expected output is pasted below the input, remove it";

#[derive(PartialEq)]
enum Line {
    Fence,
    Title,
    Row,
    /// Numbers, or something that could be a damaged size or row.
    Data,
}

impl Reader<'_> {
    /// Steps over the title lines and the fence that a forgiving reader allows above the size.
    pub fn skip_titles(&mut self, alphabet: Option<Alphabet>) -> Result<(), ReadError> {
        if self.style == Style::Forgiving && self.skip_to_data(alphabet)? == Line::Row {
            return Err(self.source.place().fault("a row of cells", "the size above the rows"));
        }
        Ok(())
    }

    /// Returns the kind of the line at which it stops.
    fn skip_to_data(&mut self, alphabet: Option<Alphabet>) -> Result<Line, ReadError> {
        let (mut titles, advice) = (0, self.advice);
        let is_cell = |next| alphabet.unwrap_or(Alphabet(b'.')).has(next) || advice(next).is_some();
        loop {
            self.skip_while(is_separator)?;
            match kind(&self.source.peek_line()?, is_cell) {
                Line::Title if titles < MAX_TITLES => titles += 1,
                Line::Fence => {}
                other => return Ok(other),
            }
            self.skip_while(|next| !is_line_end(next))?;
        }
    }

    /// Steps over the end of a forgiven input. A size has `size_numbers` numbers.
    pub(crate) fn finish_input(
        &mut self,
        size_numbers: usize,
        expected: String,
    ) -> Result<(), ReadError> {
        self.skip_while(is_separator)?;
        if kind(&self.source.peek_line()?, |_| false) == Line::Fence {
            self.skip_while(|next| !is_line_end(next))?;
            self.skip_while(is_separator)?;
        }
        if self.source.peek()?.is_none() {
            return Ok(());
        }
        let (place, first_line) = (self.source.place(), self.source.peek_line()?);
        let ReadError::Malformed(mut fault) = self.unexpected_here(expected) else {
            unreachable!("it is a fault")
        };
        if place.column == Some(1) {
            let mut line = first_line;
            if kind(&line, |_| false) == Line::Title {
                let rest = self
                    .skip_while(|next| !is_line_end(next))
                    .and_then(|()| self.skip_to_data(None));
                line = rest.ok().and_then(|_| self.source.peek_line().ok()).unwrap_or_default();
            }
            let advice =
                if numbers_in(&line) == Some(size_numbers) { SEVERAL_CASES } else { PASTED_OUTPUT };
            fault.expected += &format!(" ({advice})");
        }
        Err(fault.into())
    }
}

/// How many numbers `line` holds, if it holds nothing else.
pub fn numbers_in(line: &str) -> Option<usize> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    words.map(|word| word.bytes().all(|byte| byte.is_ascii_digit()).then_some(1)).sum()
}

fn kind(line: &str, is_cell: impl Fn(char) -> bool) -> Line {
    let is_digit = |it: char| it.is_ascii_digit();
    let is_letter = |it: &char| it.is_alphabetic() && !is_cell(*it);
    let symbols = Vec::from_iter(line.chars());
    // One letter can be a slip of the finger, unless it is from a script with a letter for a word.
    let has_word = symbols.windows(2).any(|pair| pair.iter().all(is_letter))
        || symbols.iter().any(|it| is_letter(it) && *it > '\u{2e80}');
    let after_number = line.trim_start_matches(is_digit);
    let starts_as_size = line.starts_with(is_digit)
        && after_number.starts_with(is_separator)
        && after_number.trim_start_matches(is_separator).starts_with(is_digit);

    if line.starts_with("```") || line.starts_with("~~~") {
        Line::Fence
    } else if line.is_empty() || starts_as_size || line.contains('\0') {
        Line::Data
    } else if line.chars().all(|it| is_cell(it) || is_blank(it)) {
        Line::Row
    } else if has_word
        || line.starts_with(char::is_alphabetic)
        || !line.contains(|it| is_digit(it) || is_cell(it))
    {
        Line::Title
    } else {
        Line::Data
    }
}
