//! `cargo xtask bench`. Each suite prints Markdown tables.

mod commands;
mod judging;
mod mutants;
mod peers;
mod slopes;
mod solvers;
mod table;
mod timing;

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use tempfile::TempDir;

use self::timing::Job;

#[derive(Args)]
pub struct Options {
    /// What to time [default: everything, or the three solvers with --against]
    suites: Vec<Suite>,
    /// Also time this command, which reads stdin and writes stdout, in the solvers' suites
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// The seed of the inputs [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,
    /// A Python that has the packages in xtask/peers/requirements.txt
    #[arg(long, default_value = "python3")]
    python: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Against the C++ baseline
    Gravity,
    /// Against the C++ baseline
    Mineral,
    /// Against the CP-SAT baseline
    Sgu125,
    /// sgu125's slopes, with and without flaws, against CaDiCaL
    Slopes,
    /// Ten times the input
    Scaling,
    /// CRLF, pipes and -o against a clean file
    Forms,
    /// Every subcommand on a tiny and a largest input
    Commands,
    /// gravity's `pieces` against its `solve`
    Pieces,
    /// Labelling against OpenCV
    Labelling,
    /// stress against online-judge-tools
    Stress,
    /// grade, and stress with its diagnosis
    Judging,
    /// What --save adds to grading a class
    Handouts,
    /// How often stress points into a solution with one line changed
    Mutants,
}

pub fn run(options: Options) -> Result<()> {
    let all = Suite::value_variants();
    let suites = match (&options.suites[..], &options.against) {
        ([], Some(_)) => &all[..3],
        ([], None) => all,
        (suites, _) => suites,
    };
    let against = options.against.as_deref().map(shell_words::split).transpose()?;
    ensure!(against.as_ref().is_none_or(|words| !words.is_empty()), "--against needs a command");
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let bench = Bench {
        gridfall: crate::build::gridfall()?,
        folder: TempDir::new()?,
        seed,
        against,
        python: options.python,
    };
    println!("Seed {seed}. Times are medians of alternating runs.");
    suites.iter().try_for_each(|suite| match suite {
        Suite::Gravity => solvers::gravity(&bench),
        Suite::Mineral => solvers::mineral(&bench),
        Suite::Sgu125 => solvers::sgu125(&bench),
        Suite::Slopes => slopes::against_cadical(&bench),
        Suite::Pieces => commands::pieces(&bench),
        Suite::Judging => judging::one_source(&bench).and_then(|()| judging::class(&bench)),
        Suite::Handouts => judging::handouts(&bench),
        Suite::Mutants => mutants::pointers(&bench),
        Suite::Scaling => solvers::scaling(&bench),
        Suite::Forms => commands::forms(&bench),
        Suite::Commands => commands::commands(&bench),
        Suite::Labelling => peers::labelling(&bench),
        Suite::Stress => peers::stress(&bench),
    })
}

struct Bench {
    gridfall: PathBuf,
    folder: TempDir,
    seed: u64,
    against: Option<Vec<String>>,
    python: PathBuf,
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// gridfall with `arguments`, which are split at spaces.
    fn job(&self, arguments: &str) -> Job {
        Job::new(&self.gridfall).args(arguments.split(' '))
    }

    /// Writes the file `name` with `gridfall gen`. The inputs never enter this process, whose peak
    /// memory every child would inherit.
    fn generate(&self, name: &str, arguments: &str) -> Result<PathBuf> {
        let path = self.path(name);
        let mut command = Command::new(&self.gridfall);
        command.arg("gen").args(arguments.split(' ')).args(["--seed", &self.seed.to_string()]);
        ensure!(command.stdout(File::create(&path)?).status()?.success(), "gen {arguments} failed");
        Ok(path)
    }

    /// The generator's shapes, with each of `numbers` where a name takes one.
    fn shapes(&self, problem: &str, numbers: &[u32]) -> Result<Vec<String>> {
        let list = Command::new(&self.gridfall).args(["gen", problem, "--list"]).output()?.stdout;
        let expand = |name: &str| match name.strip_suffix('N') {
            Some(stem) => numbers.iter().map(|number| format!("{stem}{number}")).collect(),
            None => vec![name.to_owned()],
        };
        Ok(String::from_utf8(list)?
            .lines()
            .filter_map(|line| line.split(' ').next())
            .flat_map(expand)
            .collect())
    }

    fn compile(&self, source: &Path) -> Result<PathBuf> {
        let program = self.folder.path().join(source.file_stem().context("no file name")?);
        let compiler =
            if source.extension().is_some_and(|ending| ending == "c") { "gcc" } else { "g++" };
        let status = Command::new(compiler)
            .args(["-O2", "-DONLINE_JUDGE"])
            .arg(source)
            .arg("-o")
            .arg(&program)
            .status();
        ensure!(
            status.with_context(|| format!("cannot run {compiler}"))?.success(),
            "{compiler} failed"
        );
        Ok(program)
    }

    /// Whether Python can import `module`. If not, says that its suite is left out.
    fn python_has(&self, module: &str) -> bool {
        let run = Command::new(&self.python).args(["-c", &format!("import {module}")]).output();
        let found = run.is_ok_and(|run| run.status.success());
        if !found {
            println!("\nSkipped: {} cannot import {module}. See --python.", self.python.display());
        }
        found
    }
}

fn source(path: &str) -> PathBuf {
    crate::build::root().join("xtask").join(path)
}
