//! The three solvers against their baselines, and against themselves at ten times the size.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::table::{self, milliseconds, three_digits, times};
use super::timing::{Job, Timing, alternate};
use super::{Bench, source};

/// A slower program counts as taking this long.
const PATIENCE: Duration = Duration::from_secs(20);
/// Here the baseline has so little to do that starting a process caps the ratio.
const QUIET_CAVES: [&str; 5] = ["long-fall", "hanging", "catch", "misses", "empty"];

pub fn gravity(bench: &Bench) -> Result<()> {
    let baseline = Job::new(bench.compile(&source("baselines/gravity.cpp"))?);
    let mut shapes = bench.shapes("gravity", &[10, 40, 59, 90])?;
    // At a given size this is plain noise.
    shapes.retain(|shape| shape != "thin");
    contest(bench, "gravity", "at 1750×1750", &at("--size 1750x1750", &shapes), &baseline)?;
    let thin = [1, 2, 3, 7, 40].into_iter().flat_map(|side| {
        let length = 1_000_000 / side;
        [(side, length), (length, side)]
            .map(|(rows, cols)| format!("noise-40 --size {rows}x{cols}"))
    });
    contest(bench, "gravity", "on thin grids", &Vec::from_iter(thin), &baseline).map(drop)
}

fn at(size: &str, shapes: &[String]) -> Vec<String> {
    shapes.iter().map(|shape| format!("{shape} {size}")).collect()
}

pub fn mineral(bench: &Bench) -> Result<()> {
    let baseline = Job::new(bench.compile(&source("baselines/mineral.cpp"))?);
    let shapes = bench.shapes("mineral", &[45, 65, 90])?;
    for size in ["--size 100x100 --throws 100", "--size 320x320 --throws 3000"] {
        let ratios = contest(bench, "mineral", size, &at(size, &shapes), &baseline)?;
        let busy =
            shapes.iter().zip(ratios).filter(|(shape, _)| !QUIET_CAVES.contains(&shape.as_str()));
        let name = format!("Without the caves where most throws miss ({})", QUIET_CAVES.join(", "));
        table::summary(&name, &busy.map(|(_, ratio)| ratio).collect::<Vec<_>>());
    }
    Ok(())
}

pub fn sgu125(bench: &Bench) -> Result<()> {
    if !bench.python_has("ortools") {
        return Ok(());
    }
    let baseline =
        Job::new(&bench.python).args([source("baselines/sgu125_cpsat.py")]).patience(PATIENCE);
    let shapes =
        ["values-2", "values-4", "values-10", "hills-1", "hills-3", "hills-8"].map(String::from);
    ["--size 64x64", "--size 100x100"].into_iter().try_for_each(|size| {
        contest(bench, "sgu125", size, &at(size, &shapes), &baseline).map(drop)
    })
}

/// Prints a table, and returns the ratios against the baseline. A shape includes its options.
fn contest(
    bench: &Bench,
    problem: &str,
    title: &str,
    shapes: &[String],
    baseline: &Job,
) -> Result<Vec<f64>> {
    let mut jobs = vec![bench.job(problem), baseline.clone(), Job::new("cat")];
    let mut columns = String::from(
        "shape | gridfall ms | baseline ms | ratio | gridfall MB | baseline MB | `cat` ms",
    );
    if let Some(words) = &bench.against {
        jobs.push(Job::new(&words[0]).args(&words[1..]).patience(PATIENCE));
        columns += " | yours ms | yours / gridfall";
    }
    table::heading(&format!("{problem} {title}"), &columns);
    let (mut ratios, mut yours) = (Vec::new(), Vec::new());
    for shape in shapes {
        let input = bench.generate("input", &format!("{problem} --shape {shape}"))?;
        let jobs: Vec<_> = jobs.iter().map(|job| job.clone().stdin(&input)).collect();
        let timings = alternate(&jobs, bench.folder.path())?;
        let [ours, theirs, cat, rest @ ..] = &timings[..] else {
            unreachable!("there are three jobs")
        };
        ensure!(ours.succeeded == Some(true), "gridfall failed on {shape}");
        ensure!(agrees(bench, problem, &input, theirs, ours)?, "the baseline disagrees on {shape}");
        ratios.push(theirs.seconds / ours.seconds);
        let mut cells =
            vec![shape.clone(), milliseconds(ours.seconds), milliseconds(theirs.seconds)];
        cells.extend([times(theirs.seconds / ours.seconds), three_digits(ours.megabytes)]);
        cells.extend([three_digits(theirs.megabytes), milliseconds(cat.seconds)]);
        for other in rest {
            let is_right = agrees(bench, problem, &input, other, ours)?;
            let ratio = is_right.then_some(other.seconds / ours.seconds);
            cells.extend([milliseconds(other.seconds), ratio.map_or("wrong answer".into(), times)]);
            yours.extend(ratio);
        }
        table::row(cells);
    }
    table::summary("Against the baseline", &ratios);
    if !yours.is_empty() {
        table::summary("Against yours, where it is right", &yours);
    }
    Ok(ratios)
}

/// Whether the checker accepts both outputs. A run that was cut short has none to disagree with.
fn agrees(
    bench: &Bench,
    problem: &str,
    input: &Path,
    theirs: &Timing,
    ours: &Timing,
) -> Result<bool> {
    let output = if theirs.succeeded.is_none() { &ours.output } else { &theirs.output };
    let mut check = Command::new(&bench.gridfall);
    check.args(["check", problem]).args([input, output, &ours.output]);
    Ok(check.output()?.status.success())
}

pub fn scaling(bench: &Bench) -> Result<()> {
    let gravity = ["noise-10", "noise-40", "noise-59", "checkerboard", "rings", "maze", "hooks"];
    let thin = ["noise-40", "checkerboard", "towers"];
    let mineral = ["solid", "noise-45", "noise-65", "noise-90", "maze", "loops", "shelves", "tree"];
    let steps: [(&str, [&str; 2], &[&str]); 4] = [
        ("gravity", ["1750x1750", "5534x5534"], &gravity),
        ("gravity", ["300000x3", "3000000x3"], &thin),
        ("mineral", ["632x632 --throws 100000", "2000x2000 --throws 1000000"], &mineral),
        ("mineral", ["100x100 --throws 2500", "316x316 --throws 25000"], &["relatch"]),
    ];
    for (problem, sizes, shapes) in steps {
        let title = format!("{problem} from `{}` to `{}`", sizes[0], sizes[1]);
        table::heading(&title, "shape | small ms | large ms | time | large MB | memory");
        let mut ratios = Vec::new();
        for shape in shapes {
            let job = |size| {
                let input =
                    bench.generate(size, &format!("{problem} --shape {shape} --size {size}"))?;
                Ok(bench.job(problem).stdin(&input))
            };
            let jobs: Vec<_> = sizes.into_iter().map(job).collect::<Result<_>>()?;
            let [small, large] = &alternate(&jobs, bench.folder.path())?[..] else {
                unreachable!("there are two")
            };
            ensure!(
                small.succeeded.and(large.succeeded) == Some(true),
                "gridfall failed on {shape}"
            );
            let time = [
                milliseconds(small.seconds),
                milliseconds(large.seconds),
                times(large.seconds / small.seconds),
            ];
            let memory = [three_digits(large.megabytes), times(large.megabytes / small.megabytes)];
            table::row([shape.to_string()].into_iter().chain(time).chain(memory));
            ratios.push(large.seconds / small.seconds);
        }
        table::summary("Time", &ratios);
    }
    Ok(())
}
