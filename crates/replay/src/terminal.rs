//! The story as text: captioned frames that end on the answer.

use crate::frames::{HEADING, styled};
use crate::{Replay, Story};

/// Taller frames would scroll away before the next could be seen.
const MAX_LINES: usize = 60;

impl<P: Story> Replay<'_, P> {
    /// The story for a screen `width` characters wide. It ends with exactly the solver's output,
    /// unless the grid is too large to draw.
    #[must_use]
    pub fn story(&self, width: usize) -> String {
        let (lines, characters) = P::picture_size(P::size(self.input));
        let fits = lines <= MAX_LINES && characters <= width;
        let mut parts = vec![format!("{}: {}\n", styled(HEADING, P::NAME), self.summary())];
        parts.extend(P::caution(&self.trace).map(|caution| caution + "\n"));
        parts.extend(P::paragraphs(&self.trace, fits.then_some(width)));
        if self.judged.is_some() {
            parts.push(self.comparison(width) + &self.reasons().join("\n") + "\n");
        }
        parts.push(if fits {
            let answer = P::answer_text(&self.answer);
            format!("{}\n{}", styled(HEADING, "Answer:"), String::from_utf8_lossy(&answer))
        } else {
            "The grid is too large for the screen. Add `--html FILE` for a page that zooms and pans.\n"
                .into()
        });
        parts.join("\n")
    }
}
