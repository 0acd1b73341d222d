//! sgu125's regular boards against CaDiCaL.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::table::{self, milliseconds, times};
use super::timing::alternate;
use super::{Bench, source};

/// Hardness varies a hundredfold with the slope, so the slowest of this many seeds is timed.
const CANDIDATES: u64 = 8;

pub fn against_cadical(bench: &Bench) -> Result<()> {
    if !bench.python_has("pysat") {
        return Ok(());
    }
    table::heading("sgu125 on slopes", "board | gridfall ms | CaDiCaL's solving ms | ratio");
    let ramps = [64, 64, 96, 128, 160, 256].map(|side| ("ramp", side));
    let boards = ramps.into_iter().chain([("cone", 96), ("spiral", 96), ("tiles", 96)]);
    let (mut of_ramps, mut of_others) = (Vec::new(), Vec::new());
    for ((shape, side), first) in boards.zip((bench.seed..).step_by(CANDIDATES as usize)) {
        let shape = format!("{shape} --size {side}x{side}");
        let (seed, input) = hardest(bench, &shape, first)?;
        let ours = alternate(&[bench.job("sgu125").stdin(&input)], bench.folder.path())?.remove(0);
        let mut check = Command::new(&bench.gridfall);
        check.args(["check", "sgu125"]).args([&input, &ours.output]);
        ensure!(check.output()?.status.success(), "gridfall failed on {shape} --seed {seed}");

        let mut cadical = Command::new(&bench.python);
        cadical.arg(source("baselines/sgu125_cadical.py")).stdin(File::open(&input)?);
        let printed = String::from_utf8(cadical.output()?.stderr)?;
        // It prints whole milliseconds.
        let theirs = printed.trim().parse::<f64>().context(printed)?.max(0.001);
        let ratio = theirs / ours.seconds;
        if shape.starts_with("ramp") { &mut of_ramps } else { &mut of_others }.push(ratio);
        let name = format!("{shape} --seed {seed}");
        table::row([name, milliseconds(ours.seconds), milliseconds(theirs), times(ratio)]);
    }
    table::summary("Ramps", &of_ramps);
    table::summary("The others", &of_others);
    Ok(())
}

/// The seed, from `first` on, on which gridfall is slowest, and its board.
fn hardest(bench: &Bench, shape: &str, first: u64) -> Result<(u64, PathBuf)> {
    let mut timed = Vec::new();
    for seed in first..first + CANDIDATES {
        let input = bench.path(&format!("board-{seed}"));
        bench.job(&format!("gen sgu125 --shape {shape} --seed {seed}")).time(&input)?;
        timed.push((bench.job("sgu125").stdin(&input).time(&bench.path("output"))?, seed, input));
    }
    let slowest = timed.into_iter().max_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
    slowest.map(|(_, seed, input)| (seed, input)).context("there are candidates")
}
