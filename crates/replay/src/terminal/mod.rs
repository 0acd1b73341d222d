//! The story as text: captioned frames that end on the answer.

mod compare;
mod frames;
mod gravity;
mod mineral;
mod sgu125;

use gridfall_problem::trace::Trace;

pub use self::compare::{excerpt, side_by_side};
use self::frames::{HEADING, styled};
use crate::{Attempt, captions};

/// Taller frames would scroll away before the next could be seen.
const MAX_ROWS: usize = 60;

/// The story for a screen `width` characters wide. It ends with exactly the solver's output, unless
/// the grid is too large to draw.
pub fn story(trace: &Trace, attempt: Option<Attempt<'_>>, width: usize) -> String {
    let (rows, cols) = captions::size(trace);
    let fits = match trace {
        Trace::Sgu125(_) => 2 * rows <= MAX_ROWS && sgu125::CELL_WIDTH * cols <= width,
        _ => rows <= MAX_ROWS && cols + mineral::MARGINS <= width,
    };
    let title = styled(HEADING, captions::problem(trace));
    let mut parts = vec![format!("{title}: {}\n", captions::summary(trace))];
    parts.extend(match trace {
        Trace::Gravity(trace) if fits => gravity::story(trace, width),
        Trace::Gravity(trace) => gravity::longest_fall(trace),
        Trace::Mineral(trace) if fits => mineral::story(trace, width),
        Trace::Mineral(_) => Vec::new(),
        Trace::Sgu125(trace) => sgu125::story(trace, fits.then_some(width)),
    });
    if let Some(attempt) = attempt {
        let mut part = side_by_side(
            captions::answer(trace).as_bytes(),
            attempt.output,
            attempt.verdict,
            width,
        );
        part.extend(attempt.reasons(trace).into_iter().map(|reason| reason + "\n"));
        parts.push(part);
    }
    parts.push(if fits {
        format!("{}\n{}", styled(HEADING, "Answer:"), captions::answer(trace))
    } else {
        "The grid is too large for the screen. Add `--html FILE` for a page that zooms and pans.\n"
            .into()
    });
    parts.join("\n")
}
