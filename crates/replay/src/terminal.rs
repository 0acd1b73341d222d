//! The story as text: captioned frames that end on the answer.

use crate::compare::side_by_side;
use crate::frames::{HEADING, styled};
use crate::{Attempt, Cells, Replay, Story};

/// Taller frames would scroll away before the next could be seen.
const MAX_LINES: usize = 60;

impl<P: Story> Replay<'_, P> {
    /// The story for a screen `width` characters wide. It ends with exactly the solver's output,
    /// unless the grid is too large to draw.
    pub fn story(&self, attempt: Option<Attempt<'_>>, width: usize) -> String {
        let (lines, characters) = P::picture_size(P::size(self.input));
        let fits = lines <= MAX_LINES && characters <= width;
        let mut parts = vec![format!("{}: {}\n", styled(HEADING, P::NAME), self.summary())];
        parts.extend(P::paragraphs(&self.trace, fits.then_some(width)));
        parts.extend(attempt.map(|attempt| {
            self.comparison(attempt, width) + &self.reasons(attempt).join("\n") + "\n"
        }));
        parts.push(if fits {
            let answer = P::answer_text(&self.answer);
            format!("{}\n{}", styled(HEADING, "Answer:"), String::from_utf8_lossy(&answer))
        } else {
            "The grid is too large for the screen. Add `--html FILE` for a page that zooms and pans.\n"
                .into()
        });
        parts.join("\n")
    }

    /// The right output beside the attempt's, with the wrong cells marked.
    pub fn comparison(&self, attempt: Attempt<'_>, width: usize) -> String {
        let is_grid = matches!(P::cells(&self.answer), Cells::Grid(_));
        side_by_side(&P::answer_text(&self.answer), attempt, is_grid, width)
    }
}
