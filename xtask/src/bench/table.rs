//! Markdown tables, printed row by row as the figures come.

/// `columns` are separated by ` | `, as in the table itself.
pub fn heading(title: &str, columns: &str) {
    println!(
        "\n### {title}\n\n| {columns} |\n|---|{}",
        "--:|".repeat(columns.matches('|').count())
    );
}

pub fn row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

pub fn milliseconds(seconds: f64) -> String {
    three_digits(seconds * 1000.0)
}

pub fn times(ratio: f64) -> String {
    three_digits(ratio) + "×"
}

pub fn three_digits(value: f64) -> String {
    let decimals = [100.0, 10.0].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}

pub fn summary(name: &str, ratios: &[f64]) {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let lowest = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    let highest = ratios.iter().copied().fold(0.0, f64::max);
    println!(
        "\n{name}: geometric mean {}, from {} to {}.",
        times(mean),
        times(lowest),
        times(highest)
    );
}
