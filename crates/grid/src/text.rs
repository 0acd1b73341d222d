//! Rows of text to bits and back, 64 cells at a time. An empty cell is `.`.

use std::io::{self, Write};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use crate::bit_grid::{BitGrid, low_bits};
use crate::narrow::{every, respace};

const EMPTY: u8 = b'.';
/// Small enough to stay in cache, large enough to make system calls rare.
const WRITE_CHUNK: usize = 64 * 1024;
/// The most words that are reserved before their cells arrive.
const MOST_RESERVED: usize = 1 << 17;
/// The words that are zeroed at a time.
const GROWTH: usize = 256;

/// The line ends that [`GridBuilder::push_text`] steps over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnds {
    /// `\n` alone.
    Lf,
    /// `\n` or `\r\n`.
    LfOrCrLf,
}

/// Builds a grid in reading order. Past its first megabyte, memory grows with the cells that arrive.
#[derive(Debug)]
pub struct GridBuilder {
    grid: BitGrid,
    col: usize,
}

impl GridBuilder {
    /// A builder of rows that are `cols` wide. It expects `rows` of them.
    pub fn new(rows: usize, cols: usize) -> Self {
        let mut grid = BitGrid::new(0, cols);
        grid.words.reserve((rows.saturating_mul(grid.stride) / 64).min(MOST_RESERVED) + 2 * GROWTH);
        Self { grid, col: 0 }
    }

    /// The number of finished rows.
    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    /// The number of cells in the unfinished row.
    pub fn col(&self) -> usize {
        self.col
    }

    /// Adds a cell to the unfinished row.
    ///
    /// # Panics
    /// If that row is full.
    #[inline]
    pub fn push(&mut self, filled: bool) {
        assert!(self.col < self.grid.cols, "the row is full");
        let bit = self.make_room(1);
        self.grid.words[bit / 64] |= u64::from(filled) << (bit % 64);
        self.col += 1;
    }

    /// Finishes the row. Cells that it lacks are empty.
    #[inline(always)]
    pub fn end_row(&mut self) {
        self.grid.rows += 1;
        self.col = 0;
    }

    /// Takes cells from `text`, and a line end after each full row, until the grid has `rows` rows
    /// or anything else comes. Returns the number of bytes taken.
    pub fn push_text(&mut self, text: &[u8], filled: u8, ends: LineEnds, rows: usize) -> usize {
        dispatch!(Level::new(), simd => self.push_lines(simd, text, filled, ends, rows))
    }

    /// The finished rows.
    pub fn finish(mut self) -> BitGrid {
        let bits = self.grid.rows * self.grid.stride;
        self.grid.words.resize(bits.div_ceil(64), 0);
        if let Some(shared_with_unfinished_row) = self.grid.words.get_mut(bits / 64) {
            *shared_with_unfinished_row &= low_bits(bits % 64);
        }
        self.grid
    }

    /// Makes room for `cells` more cells in this row, and returns the next cell's bit.
    #[inline(always)]
    fn make_room(&mut self, cells: usize) -> usize {
        let bit = self.grid.rows * self.grid.stride + self.col;
        let needed = (bit + cells) / 64 + 1;
        if self.grid.words.len() < needed {
            self.grid.words.resize(needed + GROWTH, 0);
        }
        bit
    }

    #[inline(always)]
    fn push_lines<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        filled: u8,
        ends: LineEnds,
        rows: usize,
    ) -> usize {
        let (mut rest, mut is_narrow) = (text, self.grid.stride < 64 && self.grid.cols < 31);
        while self.grid.rows < rows {
            if self.col == 0 && std::mem::take(&mut is_narrow) {
                rest = &rest[self.push_narrow_rows(simd, rest, filled, ends, rows - 1)..];
            }
            let taken = self.push_cells(simd, rest, filled);
            rest = &rest[taken..];
            rest = match rest {
                _ if self.col < self.grid.cols => break,
                [b'\n', after @ ..] => after,
                [b'\r', b'\n', after @ ..] if ends == LineEnds::LfOrCrLf => after,
                _ => break,
            };
            self.end_row();
        }
        text.len() - rest.len()
    }

    /// Takes as many short lines at a time as fit in 64 bytes and in a word, up to `rows` in all.
    #[inline(always)]
    fn push_narrow_rows<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        filled: u8,
        ends: LineEnds,
        rows: usize,
    ) -> usize {
        let BitGrid { cols, stride, .. } = self.grid;
        let has_cr = ends == LineEnds::LfOrCrLf && text.get(cols) == Some(&b'\r');
        let pitch = cols + 1 + usize::from(has_cr);
        let group = 64 / pitch.max(stride);
        let starts = every(pitch, group);
        let (cells, line_ends) =
            (starts * low_bits(cols), starts * (low_bits(pitch) ^ low_bits(cols)));
        let blank = blank_lines(simd, cols, pitch);
        let mut taken = 0;
        while self.grid.rows + group <= rows
            && let Some(bytes) = text.get(taken..taken + 64)
        {
            let bytes = u8x64::from_slice(simd, bytes);
            let is_filled = bytes.simd_eq(u8x64::splat(simd, filled)).to_bitmask() & cells;
            if !(is_filled | bytes.simd_eq(blank).to_bitmask()) & (cells | line_ends) != 0 {
                break;
            }
            let bit = self.make_room(128);
            let bits = u128::from(respace(is_filled, (group, cols), pitch, stride)) << (bit % 64);
            self.grid.words[bit / 64] |= bits as u64;
            self.grid.words[bit / 64 + 1] |= (bits >> 64) as u64;
            self.grid.rows += group;
            taken += group * pitch;
        }
        taken
    }

    #[inline(always)]
    fn push_cells<S: Simd>(&mut self, simd: S, text: &[u8], filled: u8) -> usize {
        let limit = text.len().min(self.grid.cols - self.col);
        let first_bit = self.make_room(limit);
        let words = &mut self.grid.words[..];
        let mut taken = 0;
        while taken < limit {
            // Whole words of cells need no shift and no mask.
            if (first_bit + taken).is_multiple_of(64) {
                let whole = text[taken..limit].as_chunks().0;
                for (word, bytes) in words[(first_bit + taken) / 64..].iter_mut().zip(whole) {
                    let (is_filled, u64::MAX) = classify(simd, bytes, filled) else { break };
                    (*word, taken) = (is_filled, taken + 64);
                }
            }
            let (is_filled, is_cell) = match text[taken..].first_chunk() {
                Some(bytes) => classify(simd, bytes, filled),
                None => classify(simd, &padded(&text[taken..]), filled),
            };
            let bit = first_bit + taken;
            let wanted = (limit - taken).min(64 - bit % 64);
            let found = is_cell.trailing_ones() as usize;
            words[bit / 64] |= (is_filled & low_bits(wanted.min(found))) << (bit % 64);
            // A branch, so that the next load need not wait for this comparison.
            if found < wanted {
                taken += found;
                break;
            }
            taken += wanted;
        }
        self.col += taken;
        taken
    }
}

/// The bytes that are filled cells, and those that are any cells.
#[inline(always)]
fn classify<S: Simd>(simd: S, bytes: &[u8; 64], filled: u8) -> (u64, u64) {
    let bytes = u8x64::from_slice(simd, bytes);
    let is_filled = bytes.simd_eq(u8x64::splat(simd, filled)).to_bitmask();
    (is_filled, is_filled | bytes.simd_eq(u8x64::splat(simd, EMPTY)).to_bitmask())
}

/// Lines of `cols` empty cells that are `pitch` bytes long, with LF or CRLF at their ends.
#[inline(always)]
fn blank_lines<S: Simd>(simd: S, cols: usize, pitch: usize) -> u8x64<S> {
    let byte = |at: usize| {
        if at % pitch < cols {
            EMPTY
        } else if at % pitch + 1 < pitch {
            b'\r'
        } else {
            b'\n'
        }
    };
    u8x64::from_slice(simd, &std::array::from_fn::<_, 64, _>(byte))
}

#[cold]
fn padded(tail: &[u8]) -> [u8; 64] {
    let mut bytes = [0; 64];
    bytes[..tail.len()].copy_from_slice(tail);
    bytes
}

impl BitGrid {
    /// Writes one line a row, with `filled` for filled cells and `.` for empty ones.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_text(&self, filled: u8, out: &mut dyn Write) -> io::Result<()> {
        dispatch!(Level::new(), simd => self.write_lines(simd, filled, out))
    }

    /// What [`write_text`](Self::write_text) writes.
    #[must_use]
    pub fn to_text(&self, filled: u8) -> String {
        let mut text = Vec::new();
        self.write_text(filled, &mut text).expect("writing to memory cannot fail");
        String::from_utf8_lossy_owned(text)
    }

    #[inline(always)]
    fn write_lines<S: Simd>(&self, simd: S, filled: u8, out: &mut dyn Write) -> io::Result<()> {
        let mut text = Chunks {
            buffer: vec![0; WRITE_CHUNK.min(self.rows * (self.cols + 1)) + 64],
            length: 0,
            out,
        };
        let (filled, pitch) = (u8x64::splat(simd, filled), self.cols + 1);
        if self.stride < 64 {
            let (blank, group) = (blank_lines(simd, self.cols, pitch), 64 / self.stride);
            for (index, &word) in self.words.iter().enumerate() {
                let cells = mask8x64::from_bitmask(
                    simd,
                    respace(word, (group, self.cols), self.stride, pitch),
                );
                text.push(
                    cells.select(filled, blank),
                    pitch * group.min(self.rows - index * group),
                )?;
            }
        } else {
            let (blank, last_blank) =
                (u8x64::splat(simd, EMPTY), blank_lines(simd, self.cols % 64, self.cols % 64 + 1));
            for words in self.words.chunks(self.stride / 64) {
                let (&last, whole) = words.split_last().expect("a row has a word");
                for &word in whole {
                    text.push(mask8x64::from_bitmask(simd, word).select(filled, blank), 64)?;
                }
                text.push(
                    mask8x64::from_bitmask(simd, last).select(filled, last_blank),
                    self.cols % 64 + 1,
                )?;
            }
        }
        text.out.write_all(&text.buffer[..text.length])
    }
}

/// Text on its way out. Whole chunks keep every write aligned to the file's pages.
struct Chunks<'a> {
    buffer: Vec<u8>,
    length: usize,
    out: &'a mut dyn Write,
}

impl Chunks<'_> {
    /// Adds the first `count` of `bytes`.
    #[inline(always)]
    fn push<S: Simd>(&mut self, bytes: u8x64<S>, count: usize) -> io::Result<()> {
        if self.length >= WRITE_CHUNK {
            self.out.write_all(&self.buffer[..WRITE_CHUNK])?;
            self.buffer.copy_within(WRITE_CHUNK..self.length, 0);
            self.length -= WRITE_CHUNK;
        }
        bytes.store_slice(&mut self.buffer[self.length..self.length + 64]);
        self.length += count;
        Ok(())
    }
}
