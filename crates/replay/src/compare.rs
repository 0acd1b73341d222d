//! A right output beside a user's, in the terminal.

use gridfall_grid::Cell;
use gridfall_harness::Verdict;
use gridfall_input::Fault;
use gridfall_input::quoting::{excerpt, fits, part};

use crate::frames::{FAINT, Frame, HEADING, PLAIN, WRONG, lay_out, line, styled};
use crate::text::{around, near_fault};
use crate::{Cells, Replay, Story};

const MAX_LINES: usize = 30;

impl<P: Story> Replay<'_, P> {
    /// The attempt's output beside a right one, with the wrong places marked. A large one is cut
    /// down to its first wrong place.
    #[must_use]
    pub fn comparison(&self, width: usize) -> String {
        let Some(judged) = &self.judged else { return String::new() };
        let (expected, width) = (P::answer_text(&self.answer), width.max(30));
        let is_unique = !matches!(P::cells(&self.answer), Cells::Numbers(_));
        let caption = if is_unique { "Expected" } else { "One right answer" };
        let (actual, wrong) = match (&judged.verdict, &judged.actual) {
            (Verdict::WrongFormat(fault), _) => {
                let expected = excerpt(&expected, MAX_LINES / 3, width);
                return format!(
                    "{}\n{expected}\n{}",
                    styled(HEADING, caption),
                    malformed(&judged.text, fault, width)
                );
            }
            (Verdict::WrongAnswer(mismatch), Some(actual)) => (actual, &mismatch.cells[..]),
            (_, actual) => (actual.as_ref().unwrap_or(&self.answer), &[][..]),
        };
        let texts = [expected, P::answer_text(actual)].map(String::from_utf8_lossy_owned);
        side_by_side(
            [caption, "Yours"],
            &texts,
            wrong,
            matches!(P::cells(actual), Cells::Grid(_)),
            width,
        )
    }
}

fn malformed(text: &str, fault: &Fault, width: usize) -> String {
    let mut shown = styled(HEADING, "Yours") + "\n";
    if text.is_empty() {
        return shown + &styled(FAINT, "(nothing)") + "\n";
    }
    let digits = (fault.line + 3).to_string().len();
    for line in near_fault(text, fault, width - digits - 5) {
        let mark = line.mark.as_ref().map_or(String::new(), |mark| styled(WRONG, mark));
        shown += &format!("{:digits$} | {}{mark}{}\n", line.number, line.before, line.after);
        if line.mark.is_some() {
            shown += &format!("{:digits$} | {}^\n", "", " ".repeat(line.before.chars().count()));
        }
    }
    shown
}

/// Both texts are as gridfall writes them. In a grid a cell is a character, and else a word.
fn side_by_side(
    captions: [&str; 2],
    texts: &[String; 2],
    wrong: &[Cell],
    is_grid: bool,
    width: usize,
) -> String {
    let lines = Vec::from_iter(texts[1].lines());
    let characters = |cell: &Cell| {
        let mut lengths = lines[cell.row].split(' ').map(str::len);
        if is_grid {
            return cell.col..cell.col + 1;
        }
        let start = lengths.by_ref().take(cell.col).sum::<usize>() + cell.col;
        start..start + lengths.next().unwrap_or(0)
    };
    let rows = around(wrong.first().map_or(0, |cell| cell.row), MAX_LINES);
    let cols = around(wrong.first().map_or(0, |cell| characters(cell).start), (width - 6) / 3);
    let frame = |index: usize| Frame {
        caption: captions[index].into(),
        lines: texts[index]
            .lines()
            .skip(rows.start)
            .take(rows.len())
            .map(|text| line(&part(text, &cols), PLAIN))
            .collect(),
    };
    let mut frames = vec![frame(0), frame(1)];
    if !wrong.is_empty() {
        let mut marks = Frame { caption: "Wrong".into(), ..frame(1) };
        marks.lines.iter_mut().flatten().filter(|at| at.0 != ' ').for_each(|at| *at = ('.', FAINT));
        for cell in wrong.iter().filter(|cell| rows.contains(&cell.row)) {
            for col in characters(cell).filter(|col| cols.contains(col)) {
                marks.lines[cell.row - rows.start][col - cols.start] = ('!', WRONG);
                frames[1].lines[cell.row - rows.start][col - cols.start].1 = WRONG;
            }
        }
        frames.push(marks);
    }
    let is_whole =
        rows.start + cols.start == 0 && texts.iter().all(|text| fits(text, rows.end, cols.end));
    let note = format!(
        "Only a part is shown, from line {}, character {}.\n",
        rows.start + 1,
        cols.start + 1
    );
    lay_out(&frames, width) + if is_whole { "" } else { &note }
}
