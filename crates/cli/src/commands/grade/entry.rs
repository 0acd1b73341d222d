//! One solution, and what became of it.

use std::path;

use gridfall_harness::{Failure, Grade};
use gridfall_runner::{Language, Program, exception};

use super::class::Solution;
use crate::remarks;

pub struct Entry {
    pub solution: Solution,
    pub language: Option<&'static Language>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Graded(Box<Program>, Grade),
    CompileError(String),
    /// For a reason that may be this machine's, so there is no verdict.
    NotGraded(String),
}

impl Entry {
    /// Empty if there is none.
    pub fn verdict(&self) -> &'static str {
        match &self.outcome {
            Outcome::Graded(_, grade) => {
                grade.first_failure().map(|it| it.1).map_or("AC", Failure::code)
            }
            Outcome::CompileError(_) => "CE",
            Outcome::NotGraded(_) => "",
        }
    }

    /// One short line. Empty if it is accepted.
    pub fn reason(&self) -> String {
        match &self.outcome {
            Outcome::Graded(_, Grade { detour: Some(detour), .. }) => remarks::habit(&detour.0),
            Outcome::Graded(_, grade) => grade.reason().unwrap_or_default().into(),
            Outcome::CompileError(message) => {
                // An interpreter prints the place first, and the error last.
                let first = message.lines().next().unwrap_or_default().trim();
                let first = first.replace(&*self.solution.file.to_string_lossy(), "");
                let folder =
                    path::absolute(&self.solution.file).unwrap_or_default().with_file_name("");
                let first = first.strip_prefix(&*folder.to_string_lossy()).unwrap_or(&first);
                let place = first.replace("File \"\", ", ":").replace(":line ", ":");
                let place =
                    place.strip_prefix(':').map_or(place.clone(), |it| format!("line {it}"));
                exception(message).map_or(place.clone(), |error| format!("{place}: {error}"))
            }
            Outcome::NotGraded(reason) => reason.lines().next().unwrap_or_default().into(),
        }
    }
}
