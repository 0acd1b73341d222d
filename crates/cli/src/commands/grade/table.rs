//! A row for each solution.

use std::io::{self, Write};

use gridfall_harness::{Failure, Megabytes};
use gridfall_input::quoting::visible;
use unicode_width::UnicodeWidthStr;

use super::{Entry, Outcome};
use crate::console::{BAD, BOLD, GOOD};

const COLUMNS: [&str; 7] =
    ["solution", "language", "verdict", "score", "seconds", "megabytes", "test"];
const VERDICT: usize = 2;
const NUMBERS: std::ops::Range<usize> = 3..6;

fn row(Entry { name, language, outcome }: &Entry, tests: &[&str]) -> [String; 7] {
    let [verdict, score, seconds, megabytes, test] = match outcome {
        Outcome::Graded(_, grade) => {
            let (results, failure) = (grade.results.iter().flatten(), grade.first_failure());
            let time = results.clone().map(|result| result.time).max().unwrap_or_default();
            let memory = results.map(|result| result.memory).max().filter(|&bytes| bytes > 0);
            [
                failure.map(|it| it.1).map_or("AC", Failure::code).into(),
                grade.score().to_string(),
                format!("{:.3}", time.as_secs_f64()),
                memory.map_or(String::new(), |bytes| format!("{:.1}", Megabytes(bytes).number())),
                failure.map_or("", |(index, _)| tests[index]).into(),
            ]
        }
        Outcome::CompileError(_) => ["CE", "0", "", "", ""].map(String::from),
        Outcome::NotGraded(_) => Default::default(),
    };
    [
        name.clone(),
        language.map_or("", |it| it.name).into(),
        verdict,
        score,
        seconds,
        megabytes,
        test,
    ]
}

pub fn text(entries: &[Entry], tests: &[&str]) -> String {
    let rows = entries.iter().map(|entry| row(entry, tests).map(|cell| visible(&cell)));
    let rows = Vec::from_iter([COLUMNS.map(String::from)].into_iter().chain(rows));
    let widths: [usize; 7] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |(index, row): (usize, &[String; 7])| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - cell.width());
            let cell = match (index, column) {
                (0, _) => format!("{BOLD}{cell}{BOLD:#}"),
                (_, VERDICT) if cell == "AC" => format!("{GOOD}{cell}{GOOD:#}"),
                (_, VERDICT) => format!("{BAD}{cell}{BAD:#}"),
                _ => cell.clone(),
            };
            if NUMBERS.contains(&column) { padding + &cell } else { cell + &padding }
        });
        Vec::from_iter(cells).join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().enumerate().map(line).collect()
}

pub fn write_csv(entries: &[Entry], tests: &[&str], out: &mut dyn Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for entry in entries {
        let cells = row(entry, tests).into_iter().enumerate();
        csv.write_record(
            cells
                .map(|(column, cell)| if NUMBERS.contains(&column) { cell } else { as_text(cell) }),
        )?;
    }
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A spreadsheet takes a cell that begins with `'` as text, and not as a formula, a number or a date.
fn as_text(cell: String) -> String {
    let is_formula = cell.starts_with(|it: char| it.is_whitespace() || "=+-@".contains(it));
    let is_number =
        cell.parse::<f64>().is_ok() || (!cell.is_empty() && !cell.contains(char::is_alphabetic));
    if is_formula || is_number { format!("'{cell}") } else { cell }
}
