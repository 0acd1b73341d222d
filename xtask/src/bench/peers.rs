//! Comparisons with other people's tools.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::table::{self, milliseconds, three_digits, times};
use super::timing::Job;
use super::{Bench, source};

pub fn labelling(bench: &Bench) -> Result<()> {
    if !bench.python_has("cv2") {
        return Ok(());
    }
    let ours = crate::build::release(&["--package", "xtask", "--example", "time_labelling"])?;
    let columns = "shape | OpenCV ms | runs ms | ratio | image ms | ratio";
    table::heading("Labelling at 1750×1750, one thread each", columns);
    let mut ratios = [Vec::new(), Vec::new()];
    let shapes =
        "noise-10 noise-40 noise-59 noise-90 checkerboard stripes rings maze shelves hooks blobs";
    for shape in shapes.split(' ') {
        let input =
            bench.generate("input", &format!("gravity --shape {shape} --size 1750x1750"))?;
        // Each prints the number of components, then its times in seconds.
        let numbers = |command: &mut Command| -> Result<Vec<f64>> {
            let printed = String::from_utf8(command.arg(&input).output()?.stdout)?;
            Ok(printed.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
        };
        let theirs = numbers(Command::new(&bench.python).arg(source("peers/time_opencv.py")))?;
        let ours = numbers(&mut Command::new(&ours))?;
        ensure!(
            theirs.len() == 2 && ours.first() == theirs.first(),
            "the counts differ on {shape}"
        );
        let mut cells = vec![shape.into(), milliseconds(theirs[1])];
        for (seconds, ratios) in ours[1..].iter().zip(&mut ratios) {
            ratios.push(theirs[1] / seconds);
            cells.extend([milliseconds(*seconds), times(theirs[1] / seconds)]);
        }
        table::row(cells);
    }
    table::summary("A label for each run", &ratios[0]);
    table::summary("A label for each cell", &ratios[1]);
    Ok(())
}

pub fn stress(bench: &Bench) -> Result<()> {
    const ROUNDS: u32 = 5;
    const OJ_SECONDS: u32 = 2;
    const CASES: u32 = 4000;
    if !bench.python_has("onlinejudge_command") {
        return Ok(());
    }
    let solution = bench.compile(&source("../crates/cli/tests/solutions/mineral.c"))?;
    let quoted = |path: &std::path::Path| {
        path.to_str()
            .map(|text| shell_words::quote(text).into_owned())
            .context("a path is not UTF-8")
    };
    let gridfall = quoted(&bench.gridfall)?;
    let jobs = std::thread::available_parallelism()?.to_string();
    // With a right solution oj looks for a failure for ever, so its attempts are counted in its log.
    let oj = Job::new(&bench.python)
        .args(["-u".into(), source("peers/run_oj.py"), OJ_SECONDS.to_string().into()])
        .args(["generate-input", &format!("{gridfall} gen mineral"), "--jobs", &jobs])
        .args([
            "--hack-actual",
            &quoted(&solution)?,
            "--hack-expected",
            &format!("{gridfall} mineral"),
        ])
        .args(["--directory".into(), bench.path("oj")]);
    let stress = bench.job(&format!("stress mineral --cases {CASES} --")).args([solution]);
    let (mut attempts, mut seconds) = (0, 0.0);
    for _ in 0..ROUNDS {
        let log = std::fs::read_to_string(oj.time(&bench.path("output"))?.output)?;
        attempts += log.matches("-th attempt\n").count();
        ensure!(attempts > 0 && !bench.path("oj").exists(), "oj did not run, or found a failure");
        let run = stress.time(&bench.path("output"))?;
        ensure!(run.succeeded == Some(true), "the solution failed the stress test");
        seconds += run.seconds;
    }
    let (ours, theirs) =
        (f64::from(ROUNDS * CASES) / seconds, attempts as f64 / f64::from(ROUNDS * OJ_SECONDS));
    table::heading(
        &format!("Cases a second, {jobs} jobs each"),
        "solution | `gridfall stress` | `oj generate-input` | ratio",
    );
    table::row([
        "mineral in C".into(),
        three_digits(ours),
        three_digits(theirs),
        times(ours / theirs),
    ]);
    Ok(())
}
