//! The pages that have no replay: the class, and a report with no failing input.

use gridfall_harness::Judge;
use gridfall_input::plural;
use html_escape::encode_text as escaped;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::handout::HANDOUT;
use super::save::Group;
use super::table::{COLUMNS, Row};

/// `links` has each row's folder, if it has one.
pub fn index(
    problem: &str,
    judge: &Judge,
    rows: &[Row],
    groups: &[Group],
    links: &[Option<&str>],
) -> String {
    let name = |index: usize| match links[index].map(|it| utf8_percent_encode(it, NON_ALPHANUMERIC))
    {
        Some(folder) => {
            format!("<a href=\"{folder}/{}\">{}</a>", HANDOUT.page, escaped(&rows[index][0]))
        }
        None => escaped(&rows[index][0]).into(),
    };
    let mut body = String::new();
    for (mistake, members) in groups {
        let names = String::from_iter(members.iter().map(|&index| format!("<li>{}", name(index))));
        let (count, mistake) = (plural(members.len(), "solution"), escaped(mistake));
        body += &format!(
            "<section class=\"card group\"><h2>{count}: {mistake}</h2><ul>{names}</ul></section>\n"
        );
    }
    body +=
        &format!("<section class=\"card\"><h2>Marks</h2><table>\n<tr><th>{}", COLUMNS.join("<th>"));
    for (index, row) in rows.iter().enumerate() {
        let cells = String::from_iter(row[1..].iter().map(|cell| format!("<td>{}", escaped(cell))));
        body += &format!("\n<tr class=\"{}\"><td>{}{cells}", row[2], name(index));
    }
    let accepted = rows.iter().filter(|row| row[2] == "AC").count();
    let summary =
        format!("{accepted} of {} accepted on {}.", plural(rows.len(), "solution"), judge.name);
    page(problem, &summary, &(body + "</table></section>"))
}

pub fn plain(problem: &str, name: &str, report: &str) -> String {
    page(problem, name, &format!("<pre class=\"card\">{}</pre>", escaped(report)))
}

fn page(problem: &str, summary: &str, body: &str) -> String {
    let (style, summary) = (gridfall_replay::STYLE, escaped(summary));
    format!(
        include_str!("page.html"),
        problem = problem,
        style = style,
        own = include_str!("page.css"),
        summary = summary,
        body = body
    )
}
