//! The story as one page: the files of `page/`, the problem's scene and the data, joined.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridfall_harness::Verdict;
use serde_json::{Map, Value, json};

use crate::{Attempt, Cells, Replay, Story, excerpt, packed};

/// The lines and the characters in each that are shown of a text.
const MAX_TEXT: (usize, usize) = (300, 600);

macro_rules! modules {
    ($($name:literal),*) => {
        [$((concat!("replay/", $name), include_str!(concat!("../page/", $name)))),*]
    };
}

impl<P: Story> Replay<'_, P> {
    /// A self-contained HTML page that plays the story. It uses no network.
    pub fn page(&self, attempt: Option<Attempt<'_>>) -> String {
        // An import map lets the scripts import each other by name, with no files to load.
        let shell = modules![
            "attempt.js",
            "board.js",
            "data.js",
            "main.js",
            "paint.js",
            "palette.js",
            "pen.js",
            "player.js"
        ];
        let imports = shell.into_iter().chain([("scene", P::SCENE)]).map(|(name, script)| {
            let address = format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(script));
            (name.into(), address.into())
        });
        let (rows, cols) = P::size(self.input);
        let data = json!({
            "problem": P::NAME,
            "summary": self.summary(),
            "rows": rows,
            "cols": cols,
            "story": P::scene_data(&self.trace),
            "attempt": attempt.map(|attempt| self.attempt_data(attempt, cols)),
        });
        include_str!("../page/page.html")
            .replace("/* style */", include_str!("../page/page.css"))
            .replace("\"imports go here\"", &Value::from(Map::from_iter(imports)).to_string())
            // With no `<` left, nobody's text can end the element that holds it.
            .replace("\"data goes here\"", &data.to_string().replace('<', "\\u003c"))
    }

    fn attempt_data(&self, attempt: Attempt<'_>, cols: usize) -> Value {
        let wrong = match attempt.verdict {
            Verdict::WrongAnswer(mismatch) => &mismatch.cells[..],
            _ => &[],
        };
        let actual = self.read(attempt);
        let (grid, values) = match actual.as_ref().map_or(Cells::None, P::cells) {
            Cells::Grid(grid) => (Some(packed::grid(grid)), None),
            Cells::Numbers(values) => {
                (None, Some(Vec::from_iter(values.iter().map(i64::to_string))))
            }
            Cells::None => (None, None),
        };
        json!({
            "accepted": *attempt.verdict == Verdict::Accepted && attempt.mishap.is_none(),
            "reasons": self.reasons(attempt),
            "grid": grid,
            "values": values,
            "wrong": wrong.iter().map(|cell| cell.index(cols)).collect::<Vec<_>>(),
            "text": excerpt(attempt.output, MAX_TEXT.0, MAX_TEXT.1),
        })
    }
}
