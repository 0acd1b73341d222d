use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::reader::{MAX_QUOTED, Reader, Style, is_plain_blank, is_quotable, is_separator};
use crate::source::{Place, is_line_end};
use crate::surroundings::{SEVERAL_CASES, numbers_in};
use crate::{Alphabet, MAX_CELLS, ReadError};

impl Reader<'_> {
    /// Reads a whole number in `range`. Messages call it `what`.
    ///
    /// A number too long for an `i64` counts as the nearest one.
    pub fn number(
        &mut self,
        what: impl Display,
        range: RangeInclusive<i64>,
    ) -> Result<i64, ReadError> {
        match self.style {
            Style::Forgiving => self.skip_while(is_separator)?,
            Style::Output { .. } => {
                self.skip_while(|next| is_plain_blank(next) || is_line_end(next))?
            }
            Style::Strict(_) => {}
        }
        // Large boards are made of single digits.
        if let &[digit @ b'0'..=b'9', b' ' | b'\n', ..] = self.source.bytes()?
            && range.contains(&(digit - b'0').into())
        {
            self.source.take(1);
            return Ok((digit - b'0').into());
        }
        let place = self.source.place();
        let (mut value, mut digits, mut word) = (0i64, 0, String::new());
        let negative = self.source.peek()? == Some('-');
        if negative {
            word.push('-');
            self.source.skip()?;
        }
        while let Some(next @ '0'..='9') = self.source.peek()? {
            value = value.saturating_mul(10).saturating_add(next as i64 - '0' as i64);
            digits += 1;
            if digits <= MAX_QUOTED {
                word.push(next);
            }
            self.source.skip()?;
        }
        let value = if negative { -value } else { value };
        let ends_here = self.source.peek()?.is_none_or(|next| match self.style {
            Style::Output { .. } => is_plain_blank(next) || is_line_end(next),
            _ => is_separator(next),
        });
        let plain = self.limits().is_none() || word == value.to_string();
        if digits > 0 && ends_here && plain && range.contains(&value) {
            self.source.take(0);
            return Ok(value);
        }
        if digits > 0 && !ends_here && !self.source.peek()?.is_some_and(is_quotable) {
            return Err(self.unexpected_here(format!("a blank after {what}")));
        }
        let expected = match (*range.start(), *range.end()) {
            _ if digits > 0 && ends_here && !plain => format!("{what}, written plainly"),
            (i64::MIN, _) => what.to_string(),
            (low, i64::MAX) => format!("{what}, a whole number from {low} up"),
            (low, high) => format!("{what}, a whole number from {low} to {high}"),
        };
        Err(self.unexpected(place, &word, expected))
    }

    /// Reads one line's worth of numbers from 1 to `max`. Messages call each a `noun`.
    pub fn positive_numbers(
        &mut self,
        count: usize,
        noun: &str,
        max: u32,
    ) -> Result<Vec<u32>, ReadError> {
        let mut numbers = Vec::new();
        while numbers.len() < count {
            let what = format_args!("{noun} {} of {count}", numbers.len() + 1);
            if !numbers.is_empty() {
                self.space(what)?;
            }
            numbers.push(self.number(what, 1..=max.into())? as u32);
            let taken = take_plain_numbers(self.source.bytes()?, &mut numbers, count, max);
            self.source.take(taken);
        }
        Ok(numbers)
    }

    /// Reads the titles and the line with the numbers of rows and columns.
    pub fn size(&mut self, alphabet: Alphabet) -> Result<(usize, usize), ReadError> {
        let (max_side, max_cells) = self
            .limits()
            .map_or((MAX_CELLS, MAX_CELLS), |limits| (limits.max_side, limits.max_cells));
        self.skip_titles(Some(alphabet))?;
        let rows = self.number("the number of rows", 1..=max_side as i64)? as usize;
        self.space("the number of columns")?;
        if self.style == Style::Forgiving {
            let line = self.line();
            self.skip_while(is_separator)?;
            if self.line() > line && numbers_in(&self.source.peek_line()?) == Some(2) {
                let expected = format!("the size ({SEVERAL_CASES})");
                return Err(
                    Place { line, column: None }.fault("one number above a line of two", expected)
                );
            }
        }
        let cols = self.number("the number of columns", 1..=max_side as i64)? as usize;
        if rows.saturating_mul(cols) > max_cells {
            let mut place = self.source.place();
            place.column = None;
            let found = format!("a size of {rows}×{cols}");
            return Err(place.fault(found, format!("at most {max_cells} cells")));
        }
        self.end_line("the size")?;
        Ok((rows, cols))
    }
}

/// The fast path for long lists: takes each ` 123` that is plain, in range and followed by a space.
fn take_plain_numbers(text: &[u8], numbers: &mut Vec<u32>, count: usize, max: u32) -> usize {
    const ONES: u64 = u64::MAX / 0xff;
    let mut taken = 0;
    while numbers.len() < count
        && let [b' ', after_space @ ..] = &text[taken..]
        && let Some(&bytes) = after_space.first_chunk::<8>()
    {
        // All eight bytes at once: a loop over digits would mispredict their number.
        let values = u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'));
        let non_digits = (values.wrapping_add(ONES * 0x76) | values) & (ONES * 0x80);
        let digits = non_digits.trailing_zeros() as usize / 8;
        if digits == 0 || bytes.get(digits) != Some(&b' ') || bytes[0] == b'0' {
            break;
        }
        let mut value = values << (64 - 8 * digits);
        value = (value * 10 + (value >> 8)) & 0x00ff_00ff_00ff_00ff;
        value = (value * 100 + (value >> 16)) & 0x0000_ffff_0000_ffff;
        let value = (value * 10_000 + (value >> 32)) as u32;
        if value > max {
            break;
        }
        numbers.push(value);
        taken += 1 + digits;
    }
    taken
}
