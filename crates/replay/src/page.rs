//! The story as one page: the files of `page/`, the problem's scene and the data, joined.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridfall_harness::Verdict;
use serde_json::{Map, Value, json};

use crate::story::Judged;
use crate::text::near_fault;
use crate::{Cells, Replay, Story, packed};

/// The style sheet, for other pages that should look the same.
pub const STYLE: &str = include_str!("../page/page.css");
/// The characters that are shown of each line of a malformed output.
const TEXT_WIDTH: usize = 28;

macro_rules! modules {
    ($($name:literal),*) => {
        [$((concat!("replay/", $name), include_str!(concat!("../page/", $name)))),*]
    };
}

impl<P: Story> Replay<'_, P> {
    /// A self-contained HTML page that plays the story. It uses no network.
    #[must_use]
    pub fn page(&self) -> String {
        // An import map lets the scripts import each other by name, with no files to load.
        let shell = modules![
            "attempt.js",
            "board.js",
            "chapters.js",
            "data.js",
            "focus.js",
            "gestures.js",
            "jump.js",
            "keys.js",
            "links.js",
            "main.js",
            "overview.js",
            "paint.js",
            "palette.js",
            "pen.js",
            "player.js",
            "rulers.js"
        ];
        let imports = shell.into_iter().chain([("scene", P::SCENE)]).map(|(name, script)| {
            let address = format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(script));
            (name.into(), address.into())
        });
        let (rows, cols) = P::size(self.input);
        let data = json!({
            "problem": P::NAME,
            "summary": self.summary(),
            "caution": P::caution(&self.trace),
            "rows": rows,
            "cols": cols,
            "story": P::scene_data(&self.trace),
            "attempt": self.judged.as_ref().map(|judged| self.attempt_data(judged, cols)),
        });
        include_str!("../page/page.html")
            .replace("/* style */", STYLE)
            .replace("\"imports go here\"", &Value::from(Map::from_iter(imports)).to_string())
            // With no `<` left, nobody's text can end the element that holds it.
            .replace("\"data goes here\"", &data.to_string().replace('<', "\\u003c"))
    }

    fn attempt_data(&self, judged: &Judged<'_, P>, cols: usize) -> Value {
        let cells = judged.actual.as_ref().map_or(Cells::None, P::cells);
        let wrong = match (&judged.verdict, &cells, P::cells(&self.answer)) {
            (_, Cells::Grid(actual), Cells::Grid(right)) => {
                Vec::from_iter(right.differences(actual))
            }
            (Verdict::WrongAnswer(mismatch), ..) => mismatch.cells.clone(),
            _ => Vec::new(),
        };
        let reasons = self.reasons();
        json!({
            "accepted": judged.verdict == Verdict::Accepted && judged.attempt.mishap.is_none(),
            "reasons": reasons,
            "why": judged.attempt.gist.as_ref().or(reasons.get(1)),
            "stderr": judged.attempt.stderr,
            "wrong": packed::steps(wrong.iter().map(|cell| cell.index(cols))),
            "values": match cells {
                Cells::Numbers(values) => Some(Vec::from_iter(values.iter().map(i64::to_string))),
                _ => None,
            },
            "lines": match &judged.verdict {
                Verdict::WrongFormat(fault) => Some(near_fault(&judged.text, fault, TEXT_WIDTH)),
                _ => None,
            },
        })
    }
}
