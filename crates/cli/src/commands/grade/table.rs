//! A row for each solution.

use std::io::{self, Write};

use gridfall_harness::Megabytes;
use gridfall_input::quoting::{part, visible};

use super::{Entry, Outcome};
use crate::console::{BAD, BOLD, GOOD};

pub const COLUMNS: [&str; 8] =
    ["solution", "language", "verdict", "score", "seconds", "megabytes", "test", "reason"];
const VERDICT: usize = 2;
const NUMBERS: std::ops::Range<usize> = 3..6;
const LONGEST_REASON: usize = 140;

pub type Row = [String; COLUMNS.len()];

pub fn row(entry: &Entry, tests: &[&str]) -> Row {
    let [score, seconds, megabytes, test] = match &entry.outcome {
        Outcome::Graded(_, grade) => {
            let results = grade.results.iter().flatten();
            let time = results.clone().map(|result| result.time).max().unwrap_or_default();
            let memory = results.map(|result| result.memory).max().filter(|&bytes| bytes > 0);
            [
                grade.score().to_string(),
                format!("{:.3}", time.as_secs_f64()),
                memory.map_or(String::new(), |bytes| format!("{:.1}", Megabytes(bytes).number())),
                grade.first_failure().map_or("", |(index, _)| tests[index]).into(),
            ]
        }
        Outcome::CompileError(_) => ["0", "", "", ""].map(String::from),
        Outcome::NotGraded(_) => Default::default(),
    };
    let (name, language) = (entry.solution.name.clone(), entry.language.map_or("", |it| it.name));
    let (test, reason) = (visible(&test), part(&entry.reason(), &(0..LONGEST_REASON)));
    [name, language.into(), entry.verdict().into(), score, seconds, megabytes, test, reason]
}

pub fn text(rows: &[Row]) -> io::Result<String> {
    let mut table = tabwriter::TabWriter::new(Vec::new()).ansi(true);
    writeln!(table, "{BOLD}{}{BOLD:#}", COLUMNS.join("\t"))?;
    for row in rows {
        let cells = row.iter().enumerate().map(|(column, cell)| match column {
            VERDICT if cell == "AC" => format!("{GOOD}{cell}{GOOD:#}"),
            VERDICT => format!("{BAD}{cell}{BAD:#}"),
            _ if NUMBERS.contains(&column) => format!("{cell:>0$}", COLUMNS[column].len()),
            _ => cell.clone(),
        });
        writeln!(table, "{}", Vec::from_iter(cells).join("\t"))?;
    }
    let text = table.into_inner().map_err(|it| io::Error::from(it.error().kind()))?;
    Ok(String::from_utf8_lossy(&text)
        .lines()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect())
}

pub fn csv(rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for row in rows {
        let cells = row.iter().cloned().enumerate();
        csv.write_record(
            cells
                .map(|(column, cell)| if NUMBERS.contains(&column) { cell } else { as_text(cell) }),
        )?;
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet takes a cell that begins with `'` as text, and not as a formula, a number or a date.
fn as_text(cell: String) -> String {
    let is_formula = cell.starts_with(|it: char| it.is_whitespace() || "=+-@".contains(it));
    let is_number =
        cell.parse::<f64>().is_ok() || (!cell.is_empty() && !cell.contains(char::is_alphabetic));
    if is_formula || is_number { format!("'{cell}") } else { cell }
}
