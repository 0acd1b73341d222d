//! Small pictures with captions, laid side by side.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Style};

/// How many colours there are for pieces.
pub const TONES: usize = 7;
/// Ordinary text.
pub const PLAIN: Style = Style::new();
/// A caption.
pub const HEADING: Style = Style::new().bold();
/// An empty cell.
pub const FAINT: Style = Style::new().dimmed();
/// What must catch the eye.
pub const WRONG: Style = AnsiColor::Red.on_default().bold().invert();
const GAP: usize = 3;

/// The terminal's nearest colours to the page's, which colour-blind readers can tell apart.
pub fn tone(tone: u8) -> Style {
    const COLOURS: [u8; TONES] = [214, 74, 36, 185, 32, 166, 175];
    Ansi256Color(COLOURS[usize::from(tone)]).on_default().bold()
}

/// `text` between the codes that set and reset `style`.
pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Characters with their styles.
pub type Line = Vec<(char, Style)>;

/// `text` in one style.
pub fn line(text: &str, style: Style) -> Line {
    text.chars().map(|symbol| (symbol, style)).collect()
}

/// One picture.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The line above it.
    pub caption: String,
    /// Its rows.
    pub lines: Vec<Line>,
}

impl Frame {
    /// A picture of empty cells.
    pub fn empty_grid(caption: impl Into<String>, rows: usize, cols: usize) -> Self {
        Self { caption: caption.into(), lines: vec![vec![('.', FAINT); cols]; rows] }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(Vec::len).fold(self.caption.chars().count(), usize::max)
    }
}

/// As many frames in each row as `width` allows.
pub fn lay_out(mut frames: &[Frame], width: usize) -> String {
    let mut rows = Vec::new();
    while !frames.is_empty() {
        let mut used = 0;
        let fitting = frames.iter().take_while(|frame| {
            used += frame.width() + GAP;
            used <= width + GAP
        });
        let row;
        (row, frames) = frames.split_at(fitting.count().max(1));
        rows.push(in_a_row(row));
    }
    rows.join("\n")
}

fn in_a_row(frames: &[Frame]) -> String {
    let height = frames.iter().map(|frame| frame.lines.len()).max().unwrap_or(0);
    let mut lines = vec![Line::new(); height + 1];
    let mut left = 0;
    for frame in frames {
        let caption = line(&frame.caption, HEADING);
        for (whole, part) in lines.iter_mut().zip([&caption].into_iter().chain(&frame.lines)) {
            whole.resize(left, (' ', PLAIN));
            whole.extend(part);
        }
        left += frame.width() + GAP;
    }
    let render = |line: &Line| {
        let stretches = line.chunk_by(|one, other| one.1 == other.1);
        let text: String = stretches
            .map(|same| styled(same[0].1, same.iter().map(|at| at.0).collect::<String>()))
            .collect();
        text.trim_end().to_owned() + "\n"
    };
    lines.iter().map(render).collect()
}
