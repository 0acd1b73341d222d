//! gridfall's own ways in, against one another.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::Command;

use anyhow::{Result, ensure};

use super::Bench;
use super::table::{self, milliseconds, times};
use super::timing::{Job, Timing, alternate};

fn all_succeed(bench: &Bench, jobs: &[Job]) -> Result<Vec<Timing>> {
    let timings = alternate(jobs, bench.folder.path())?;
    let failed = timings.iter().position(|timing| timing.succeeded != Some(true));
    ensure!(failed.is_none(), "the job in column {failed:?} failed");
    Ok(timings)
}

pub fn forms(bench: &Bench) -> Result<()> {
    table::heading("Forms of input", "input | clean file ms | CRLF | pipe | `-o FILE`");
    for (problem, shape) in [
        ("gravity", "noise-40 --size 1750x1750"),
        ("gravity", "full --size 1750x1750"),
        ("gravity", "noise-40 --size 1000000x3"),
        ("mineral", "noise-90 --size 2000x2000 --throws 1000000"),
    ] {
        let clean = bench.generate("input", &format!("{problem} --shape {shape}"))?;
        let crlf = bench.path("crlf");
        let mut out = BufWriter::new(File::create(&crlf)?);
        for line in BufReader::new(File::open(&clean)?).lines() {
            write!(out, "{}\r\n", line?)?;
        }
        out.flush()?;
        let solve = |input| bench.job(problem).args([input]);
        let to_file = solve(&clean).args(["-o".into(), bench.path("answer")]);
        let timings = all_succeed(
            bench,
            &[solve(&clean), solve(&crlf), bench.job(problem).stdin(&clean).piped(), to_file],
        )?;
        let ratios = timings[1..].iter().map(|timing| times(timing.seconds / timings[0].seconds));
        table::row(
            [format!("{problem} `{shape}`"), milliseconds(timings[0].seconds)]
                .into_iter()
                .chain(ratios),
        );
    }
    Ok(())
}

pub fn commands(bench: &Bench) -> Result<()> {
    let columns = "input | solve | validate | check | check with ANSWER | gen | explain | explain --html | page kB";
    table::heading("Subcommands, in ms", columns);
    for (problem, shape) in [
        ("gravity", "noise-40 --size 5x5"),
        ("gravity", "noise-40 --size 1750x1750"),
        ("gravity", "checkerboard --size 1750x1750"),
        ("gravity", "full --size 1750x1750"),
        ("mineral", "tree --size 5x5"),
        ("mineral", "maze --size 100x100"),
        ("sgu125", "needs-9 --size 3x3"),
    ] {
        let input = bench.generate("input", &format!("{problem} --shape {shape}"))?;
        let (answer, page) = (bench.path("answer"), bench.path("page.html"));
        bench.job(problem).stdin(&input).time(&answer)?;
        let tool = |name: &str| bench.job(name).args([problem]).args([&input]);
        let jobs = [
            bench.job(problem).args([&input]),
            tool("validate"),
            tool("check").args([&answer]),
            tool("check").args([&answer, &answer]),
            bench.job(&format!("gen {problem} --shape {shape}")),
            tool("explain"),
            tool("explain").args(["--html"]).args([&page]),
        ];
        let cells =
            all_succeed(bench, &jobs)?.into_iter().map(|timing| milliseconds(timing.seconds));
        let size = (fs::metadata(page)?.len() / 1000).to_string();
        table::row([format!("{problem} `{shape}`")].into_iter().chain(cells).chain([size]));
    }

    table::heading(
        "Subcommands with no input, in ms",
        "problem | pack | stress of itself, 200 cases | completions",
    );
    for problem in ["gravity", "mineral", "sgu125"] {
        let pack = bench.job("pack").args([problem]).args([bench.path(&format!("pack-{problem}"))]);
        let pack = pack.time(&bench.path("output"))?;
        ensure!(pack.succeeded == Some(true), "pack {problem} failed");
        let stress = bench
            .job(&format!("stress {problem} --cases 200 --"))
            .args([&bench.gridfall])
            .args([problem]);
        let timings =
            [pack].into_iter().chain(all_succeed(bench, &[stress, bench.job("completions bash")])?);
        table::row(
            [problem.into()].into_iter().chain(timings.map(|timing| milliseconds(timing.seconds))),
        );
    }
    Ok(())
}

pub fn pieces(bench: &Bench) -> Result<()> {
    let program = crate::build::release(&["--package", "xtask", "--example", "time_pieces"])?;
    table::heading("The library at 1750×1750", "shape | `solve` ms | `pieces` ms | ratio");
    let mut ratios = Vec::new();
    for shape in bench.shapes("gravity", &[10, 40, 59, 90])? {
        let input =
            bench.generate("input", &format!("gravity --shape {shape} --size 1750x1750"))?;
        let printed = String::from_utf8(Command::new(&program).arg(input).output()?.stdout)?;
        let seconds: Vec<f64> =
            printed.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        ensure!(seconds.len() == 2, "the timing failed on {shape}");
        let ratio = seconds[1] / seconds[0];
        ratios.push(ratio);
        table::row([shape, milliseconds(seconds[0]), milliseconds(seconds[1]), times(ratio)]);
    }
    table::summary("`pieces` in solves", &ratios);
    Ok(())
}
