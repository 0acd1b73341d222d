//! `grade`, and `stress` on a wrong program, from the source file to the last line.

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::table::{self, three_digits, times};
use super::timing::Job;
use super::{Bench, source};

const CLASS: usize = 20;
/// A problem, some text of its plain solution, and a mistake to put there. Mineral's shows on
/// small inputs, and gravity's only on tall ones.
const MISTAKES: [(&str, &str, &str); 2] = [
    ("mineral", "while !cluster.is_empty()", "while drop < cave[0].len()"),
    ("gravity", "drop[cell] as usize", "drop[cell] as u8 as usize"),
];

pub fn class(bench: &Bench) -> Result<()> {
    if !bench.python_has("onlinejudge_command") {
        return Ok(());
    }
    let (class, pack, output) =
        (bench.path("class"), bench.path("class-pack"), bench.path("output"));
    let text = fs::read_to_string(source("../crates/cli/tests/solutions/mineral.cpp"))?;
    fs::create_dir(&class)?;
    let files = Vec::from_iter((0..CLASS).map(|student| class.join(format!("s{student}.cpp"))));
    for (student, file) in files.iter().enumerate() {
        fs::write(file, format!("{text}\nint student = {student};\n"))?;
    }
    bench.job("pack mineral").args([&pack]).time(&output)?;
    let ours = bench.job("grade mineral --tests").args([&pack, &class]).time(&output)?;
    ensure!(ours.succeeded == Some(true), "grade did not accept the class");

    let (start, jobs) = (Instant::now(), std::thread::available_parallelism()?.to_string());
    for file in &files {
        let oj = Job::new(&bench.python)
            .args([source("peers/run_oj.py")])
            .args(["600", "test", "--jobs", &jobs, "--directory"])
            .args([pack.clone(), "--command".into(), bench.compile(file)?]);
        ensure!(oj.time(&output)?.succeeded == Some(true), "oj did not accept the solution");
    }
    let theirs = start.elapsed().as_secs_f64();
    table::heading("A class, in seconds", "sources | `grade` | g++ and `oj test` | ratio");
    let cells = [three_digits(ours.seconds), three_digits(theirs), times(theirs / ours.seconds)];
    table::row([format!("{CLASS} in C++")].into_iter().chain(cells));
    Ok(())
}

pub fn one_source(bench: &Bench) -> Result<()> {
    table::heading(
        "One source, in seconds",
        "problem | `grade` | `stress` of a wrong one | diagnosed",
    );
    for (problem, right, wrong) in MISTAKES {
        let (plain, broken) =
            (source(&format!("../crates/problems/solutions/{problem}.rs")), bench.path("wrong.rs"));
        let text = fs::read_to_string(&plain)?;
        ensure!(text.contains(right), "{} no longer has `{right}`", plain.display());
        fs::write(&broken, text.replace(right, wrong))?;
        let output = bench.path("output");
        let grade = bench.job(&format!("grade {problem} --any-io")).args([plain]).time(&output)?;
        let stress = bench.job(&format!("stress {problem} --seed {}", bench.seed));
        let stress = stress.args([broken]).time(&output)?;
        ensure!(
            (grade.succeeded, stress.succeeded) == (Some(true), Some(false)),
            "a wrong verdict on {problem}"
        );
        let is_diagnosed = fs::read_to_string(output)?.contains("Fails only when");
        let (grade, stress) = (three_digits(grade.seconds), three_digits(stress.seconds));
        table::row([problem.into(), grade, stress, is_diagnosed.to_string()]);
    }
    Ok(())
}

/// Half of the class is right. 12 are in Python, and a fifth of the failures are hangs.
pub fn handouts(bench: &Bench) -> Result<()> {
    const C: [(&str, &str); 7] = [
        ("int drop = rows;", "int drop = cols < rows ? cols : rows;"),
        ("throw % 2", "0"),
        ("stand(row + 1, col), ", ""),
        ("ground - row - 1;", "ground - row;"),
        ("puts(cave[row]);", "printf(\"%s\\n\\n%d\\n\", cave[row], row);"),
        ("row >= 0; row--) {", "row >= 0; row -= !is_loose(row, col)) {"),
        ("sizeof standing[0] * (size_t)rows", "0"),
    ];
    const PYTHON: [(&str, &str); 3] = [
        ("    marked.clear()\n", ""),
        ("row < rows and cave", "row >= rows or cave"),
        ("_ in cluster):", "_ in cluster[1:]):"),
    ];
    let class = bench.path("class-of-40");
    fs::create_dir(&class)?;
    for (name, mistakes) in [("mineral.c", &C[..]), ("mineral_queue.py", &PYTHON)] {
        let text = fs::read_to_string(source(&format!("../crates/cli/tests/solutions/{name}")))?;
        for (index, (right, wrong)) in mistakes.iter().chain(mistakes).enumerate() {
            ensure!(text.contains(right), "{name} no longer has `{right}`");
            fs::write(class.join(format!("right-{index}-{name}")), &text)?;
            fs::write(class.join(format!("wrong-{index}-{name}")), text.replace(right, wrong))?;
        }
    }
    let (job, output) = (bench.job("grade mineral").args([&class]), bench.path("output"));
    let plain = job.time(&output)?.seconds;
    let saving = job.args(["--save".into(), bench.path("handouts")]).time(&output)?.seconds;
    ensure!(fs::read_to_string(output)?.contains(" 20 folders "), "not 20 solutions failed");
    table::heading(
        "A class of 40 with 20 failures, in seconds",
        "`grade` | with `--save` | more for each failure",
    );
    table::row([plain, saving, (saving - plain) / 20.0].map(three_digits));
    Ok(())
}
