//! A buffered stream of characters that knows its line and column.

use std::io::{self, Read};

use crate::{Fault, ReadError};

const BUFFER: usize = 32 * 1024;
const LONGEST_PEEK: usize = 1024;
/// The longest stretch without a cell or a number. It makes endless input end quickly.
const MAX_FILLER: usize = 1 << 20;

pub struct Source<'a> {
    stream: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    line: usize,
    /// Characters already taken from this line.
    column: usize,
    filler: usize,
}

/// A line and a column, both from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: Option<usize>,
}

impl Place {
    #[cold]
    pub fn fault(self, found: impl Into<String>, expected: impl Into<String>) -> ReadError {
        let Self { line, column } = self;
        Fault { line, column, found: found.into(), expected: expected.into() }.into()
    }
}

impl<'a> Source<'a> {
    pub fn new(stream: impl Read + 'a) -> Self {
        let (stream, buffer) = (Box::new(stream), vec![0; BUFFER]);
        Self { stream, buffer, start: 0, end: 0, exhausted: false, line: 1, column: 0, filler: 0 }
    }

    /// Where the next character stands.
    #[inline]
    pub fn place(&self) -> Place {
        Place { line: self.line, column: Some(self.column + 1) }
    }

    /// The bytes at hand: enough for one character, unless the stream has ended.
    #[inline]
    pub fn bytes(&mut self) -> io::Result<&[u8]> {
        if self.end - self.start < 4 && !self.exhausted {
            self.refill(4)?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    #[cold]
    fn refill(&mut self, wanted: usize) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end < wanted && !self.exhausted {
            match self.stream.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(length) => self.end += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The rest of this line, or the start of it if it is long.
    pub fn peek_line(&mut self) -> io::Result<String> {
        loop {
            let bytes = &self.buffer[self.start..self.end.min(self.start + LONGEST_PEEK)];
            let end = bytes.iter().position(|&byte| is_line_end(byte as char));
            if end.is_some() || bytes.len() == LONGEST_PEEK || self.exhausted {
                return Ok(
                    String::from_utf8_lossy(&bytes[..end.unwrap_or(bytes.len())]).into_owned()
                );
            }
            self.refill(bytes.len() + 1)?;
        }
    }

    /// The next character. A byte that is not UTF-8 is U+FFFD.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<char>> {
        Ok(self.next_with_length()?.map(|(next, _)| next))
    }

    #[inline]
    fn next_with_length(&mut self) -> io::Result<Option<(char, usize)>> {
        Ok(match self.bytes()? {
            [] => None,
            [byte, ..] if byte.is_ascii() => Some((*byte as char, 1)),
            bytes => bytes[..bytes.len().min(4)].utf8_chunks().next().map(|chunk| {
                let valid = chunk.valid().chars().next().map(|next| (next, next.len_utf8()));
                valid.unwrap_or((char::REPLACEMENT_CHARACTER, 1))
            }),
        })
    }

    /// Steps over one character, or one line end, that may turn out to mean nothing.
    #[inline]
    pub fn skip(&mut self) -> Result<(), ReadError> {
        let Some((next, mut length)) = self.next_with_length()? else { return Ok(()) };
        match self.buffer[self.start..self.end] {
            [b'\r', b'\n', ..] => length = 2,
            // CRLF, written through a stream that adds the CR itself.
            [b'\r', b'\r', b'\n', ..] => length = 3,
            _ => {}
        }
        self.filler += length;
        if self.filler > MAX_FILLER {
            let found = "more than 1 MiB without a cell or a number";
            return Err(self.place().fault(found, "the data to go on or the text to end"));
        }
        self.start += length;
        if is_line_end(next) {
            (self.line, self.column) = (self.line + 1, 0);
        } else {
            self.column += 1;
        }
        Ok(())
    }

    /// Steps over `length` ASCII bytes of data within one line.
    #[inline]
    pub fn take(&mut self, length: usize) {
        self.start += length;
        self.column += length;
        self.filler = 0;
    }

    /// Steps over `length` bytes of data that end `lines` lines and `column` cells into the next.
    pub fn take_lines(&mut self, length: usize, lines: usize, column: usize) {
        self.take(length);
        (self.line, self.column) = (self.line + lines, column);
    }
}

#[inline]
pub fn is_line_end(next: char) -> bool {
    matches!(next, '\n' | '\r')
}

/// White space within a line, with the invisible characters that web pages leave in a paste.
#[inline]
pub fn is_blank(next: char) -> bool {
    (next.is_whitespace() && !is_line_end(next))
        || matches!(next, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// A character as a message shows it.
pub fn describe(next: Option<char>) -> String {
    match next {
        None => "the end of the text".into(),
        Some('\n') => "the end of the line".into(),
        Some('\r') => "a carriage return".into(),
        Some(' ') => "a space".into(),
        Some('\u{feff}') => "a byte-order mark".into(),
        Some('\0') => "a NUL byte (binary data, or UTF-16 with no byte-order mark)".into(),
        Some(char::REPLACEMENT_CHARACTER) => "a byte that is not UTF-8".into(),
        Some(other) => format!("{other:?}"),
    }
}
