use gridfall_grid::BitGrid;
use gridfall_grid::internal::{GridBuilder, LineEnds};

use crate::reader::{Reader, Style, is_plain_blank};
use crate::source::{Place, describe, is_blank, is_line_end};
use crate::{Alphabet, ReadError, plural};

impl Reader<'_> {
    /// Reads the titles, the size and that many rows of cells.
    pub fn sized_grid(&mut self, alphabet: Alphabet) -> Result<BitGrid, ReadError> {
        let (rows, cols) = self.size(alphabet)?;
        self.grid(rows, cols, alphabet)
    }

    /// Reads a [`grid`](Self::grid) that ends the text.
    pub fn last_grid(
        mut self,
        rows: usize,
        cols: usize,
        alphabet: Alphabet,
    ) -> Result<BitGrid, ReadError> {
        let grid = self.grid(rows, cols, alphabet)?;
        self.finish(&plural(rows, "row"), 2)?;
        Ok(grid)
    }

    /// Reads `rows` lines of `cols` cells each.
    pub fn grid(
        &mut self,
        rows: usize,
        cols: usize,
        alphabet: Alphabet,
    ) -> Result<BitGrid, ReadError> {
        let ends = if self.limits().is_some() { LineEnds::Lf } else { LineEnds::LfOrCrLf };
        let mut builder = GridBuilder::new(rows, cols);
        let mut first_blank = None;
        while builder.rows() < rows {
            let rows_before = builder.rows();
            let taken = builder.push_text(self.source.bytes()?, alphabet.0, ends, rows);
            match builder.rows() - rows_before {
                _ if taken == 0 => {
                    self.untidy_cells(&mut builder, (rows, cols), alphabet, &mut first_blank)?
                }
                0 => self.source.take(taken),
                lines => self.source.take_lines(taken, lines, builder.col()),
            }
        }
        Ok(builder.finish())
    }

    /// Goes character by character until the row ends or the text looks tidy again.
    ///
    /// `first_blank` is the first line that was passed over, with the number of rows before it.
    fn untidy_cells(
        &mut self,
        builder: &mut GridBuilder,
        (rows, cols): (usize, usize),
        alphabet: Alphabet,
        first_blank: &mut Option<(Place, usize)>,
    ) -> Result<(), ReadError> {
        let forgiving = self.style == Style::Forgiving;
        let is_tidy = |byte: &u8| *byte == b'.' || *byte == alphabet.0;
        loop {
            let (place, next) = (self.source.place(), self.source.peek()?);
            let skips_line =
                builder.col() == 0 && self.style == Style::Output { blank_lines: true };
            match next {
                Some(next) if skips_line && (is_plain_blank(next) || is_line_end(next)) => {
                    self.skip_while(is_plain_blank)?;
                    if !self.source.peek()?.is_none_or(is_line_end) {
                        return Err(place.fault(describe(Some(next)), alphabet.expected()));
                    }
                    self.source.skip()?;
                    first_blank.get_or_insert((place, builder.rows()));
                }
                Some(next) if forgiving && is_blank(next) => self.source.skip()?,
                Some(next) if forgiving && is_line_end(next) && builder.col() == 0 => {
                    self.source.skip()?;
                }
                Some(next) if alphabet.has(next) && builder.col() == cols => {
                    let found = format!("a row of more than {}", plural(cols, "cell"));
                    return Err(place.fault(found, plural(cols, "cell")));
                }
                Some(next) if alphabet.has(next) && (forgiving || is_tidy(&(next as u8))) => {
                    builder.push(next != '.');
                    self.source.take(1);
                }
                Some(next) if forgiving && !is_line_end(next) && builder.col() == cols => {
                    let expected = format!("the end of the row after {}", plural(cols, "cell"));
                    return Err(place.fault(describe(Some(next)), expected));
                }
                _ if builder.col() == cols => {
                    self.end_line(&plural(cols, "cell"))?;
                    builder.end_row();
                    return Ok(());
                }
                // A judge passes over a blank line. But if a row is missing, it belongs there.
                None if let Some((blank, before)) = *first_blank
                    && builder.col() == 0
                    && before < builder.rows() =>
                {
                    let found =
                        format!("an empty line, and only {} in all", plural(builder.rows(), "row"));
                    return Err(Place { column: None, ..blank }.fault(found, plural(rows, "row")));
                }
                None if builder.col() == 0 => {
                    let found =
                        format!("the end of the text after {}", plural(builder.rows(), "row"));
                    return Err(Place { column: None, ..place }.fault(found, plural(rows, "row")));
                }
                Some(next) if !is_line_end(next) => {
                    let mut expected = alphabet.expected();
                    if let Some(advice) = (self.advice)(next).filter(|_| !alphabet.has(next)) {
                        expected += &format!(" ({advice})");
                    }
                    if builder.col() == 0 && next.is_ascii_digit() {
                        expected += &format!(" to begin row {} of {rows}", builder.rows() + 1);
                    }
                    return Err(place.fault(describe(Some(next)), expected));
                }
                _ => {
                    let found = format!("a row of {}", plural(builder.col(), "cell"));
                    return Err(place.fault(found, plural(cols, "cell")));
                }
            }
            if self.source.bytes()?.first_chunk::<4>().is_some_and(|next| next.iter().all(is_tidy))
            {
                return Ok(());
            }
        }
    }
}
