//! sgu125's slopes, with and without flaws, against CaDiCaL.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::table::{self, three_digits, times};
use super::timing::alternate;
use super::{Bench, source};

const SHAPES: [&str; 5] = ["ramp", "sawtooth", "waves", "cone", "hills-2"];
/// A side, and the digits that are changed: none, a few, or up to one in a hundred.
const SIZES: [(u32, u32); 5] = [(96, 0), (96, 92), (128, 80), (160, 25), (256, 3)];
/// A slower solver counts as taking this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// More than Python needs to load one cell's clauses.
const LOADING: Duration = Duration::from_micros(400);

pub fn against_cadical(bench: &Bench) -> Result<()> {
    if !bench.python_has("pysat") {
        return Ok(());
    }
    table::heading("sgu125 on slopes", "board | gridfall s | CaDiCaL's solving s | ratio");
    let (mut hard, mut easy) = (Vec::new(), Vec::new());
    let boards = SHAPES.into_iter().flat_map(|shape| SIZES.map(|size| (shape, size)));
    for ((shape, (side, flaws)), seed) in boards.zip(bench.seed..) {
        let (name, input) =
            (format!("{shape} --size {side} --flaws {flaws} --seed {seed}"), bench.path("board"));
        bench.job(&format!("gen sgu125 --shape {name}")).time(&input)?;
        let ours = alternate(&[bench.job("sgu125").stdin(&input)], bench.folder.path())?.remove(0);
        let mut check = Command::new(&bench.gridfall);
        check.args(["check", "sgu125"]).args([&input, &ours.output]);
        let is_decided = ours.succeeded == Some(true);
        ensure!(!is_decided || check.output()?.status.success(), "gridfall is wrong on {name}");

        let theirs = cadical(bench, &input, PATIENCE + side * side * LOADING)?;
        if theirs > 1.0 { &mut hard } else { &mut easy }.push(theirs / ours.seconds);
        let shown = if is_decided { three_digits(ours.seconds) } else { "undecided".into() };
        table::row([name, shown, three_digits(theirs), times(theirs / ours.seconds)]);
    }
    table::summary(&format!("The {} where CaDiCaL needs over a second", hard.len()), &hard);
    table::summary(&format!("The other {}", easy.len()), &easy);
    Ok(())
}

/// The seconds of its `solve` call.
fn cadical(bench: &Bench, input: &Path, patience: Duration) -> Result<f64> {
    let mut command = Command::new(&bench.python);
    command.arg(source("baselines/sgu125_cadical.py")).stdin(File::open(input)?);
    let (mut child, start) =
        (command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?, Instant::now());
    while child.try_wait()?.is_none() {
        if start.elapsed() > patience {
            child.kill().and_then(|()| child.wait())?;
            return Ok(PATIENCE.as_secs_f64());
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    let printed = String::from_utf8(child.wait_with_output()?.stderr)?;
    // It prints whole milliseconds.
    Ok(printed.trim().parse::<f64>().context(printed)?.clamp(0.001, PATIENCE.as_secs_f64()))
}
