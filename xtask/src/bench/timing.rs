//! Whole-process timings.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::{ResUse, Wait4};

/// Rounds go on for this long, within the bounds on their number.
const ROUND_TIME: Duration = Duration::from_secs(2);
const ROUNDS: std::ops::RangeInclusive<usize> = 3..=101;
/// A job this slow is steady enough after one run.
const SLOW: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Job {
    words: Vec<OsString>,
    stdin: Option<PathBuf>,
    piped: bool,
    patience: Option<Duration>,
}

#[derive(Clone)]
pub struct Timing {
    pub seconds: f64,
    pub megabytes: f64,
    /// `None` if it ran out of patience.
    pub succeeded: Option<bool>,
    pub output: PathBuf,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self { words: vec![program.as_ref().into()], stdin: None, piped: false, patience: None }
    }

    pub fn args(mut self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().into()));
        self
    }

    pub fn stdin(self, path: &Path) -> Self {
        Self { stdin: Some(path.into()), ..self }
    }

    /// Feeds stdin through a pipe, from a writer that is already running.
    pub fn piped(self) -> Self {
        Self { piped: true, ..self }
    }

    /// Ends the run after this long, and counts it as that long.
    pub fn patience(self, patience: Duration) -> Self {
        Self { patience: Some(patience), ..self }
    }

    /// One run that writes its stdout to `output`.
    pub fn time(&self, output: &Path) -> Result<Timing> {
        let _ = fs::remove_file(output);
        self.time_with(File::create(output)?.into(), output)
    }

    fn time_with(&self, stdout: Stdio, output: &Path) -> Result<Timing> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdout(stdout).stderr(Stdio::null());
        // cargo sets this, and it slows the start of every program.
        command.env_remove("LD_LIBRARY_PATH");
        let mut feeder = None;
        match &self.stdin {
            None => command.stdin(Stdio::null()),
            Some(path) if self.piped => {
                let cat =
                    feeder.insert(Command::new("cat").arg(path).stdout(Stdio::piped()).spawn()?);
                command.stdin(cat.stdout.take().expect("it is piped"))
            }
            Some(path) => command.stdin(File::open(path)?),
        };
        let start = Instant::now();
        let ended = match self.patience {
            None => command.spawn().and_then(Wait4::wait4),
            Some(patience) => command.spawn().and_then(|child| wait_at_most(child, patience)),
        };
        let time = start.elapsed();
        let ended = ended.with_context(|| format!("cannot run {:?}", self.words[0]))?;
        drop(command);
        feeder.map(|mut feeder| feeder.wait()).transpose()?;
        let allowed = self.patience.unwrap_or(Duration::MAX);
        Ok(Timing {
            seconds: time.min(allowed).as_secs_f64(),
            megabytes: ended.rusage.maxrss as f64 / f64::from(1 << 20),
            succeeded: (time < allowed).then(|| ended.status.success()),
            output: output.into(),
        })
    }
}

fn wait_at_most(mut child: Child, patience: Duration) -> std::io::Result<ResUse> {
    let start = Instant::now();
    while start.elapsed() < patience {
        if let Some(ended) = child.try_wait4()? {
            return Ok(ended);
        }
        std::thread::sleep(Duration::from_micros(100));
    }
    child.kill().and_then(|()| child.wait4())
}

/// Runs the jobs in turn, round after round, and returns each one's median run.
///
/// The first run keeps its output, and the others write to the null device.
pub fn alternate(jobs: &[Job], folder: &Path) -> Result<Vec<Timing>> {
    let mut runs: Vec<Vec<Timing>> = vec![Vec::new(); jobs.len()];
    let start = Instant::now();
    for round in 0..*ROUNDS.end() {
        if round >= *ROUNDS.start() && start.elapsed() > ROUND_TIME {
            break;
        }
        for (index, (job, runs)) in jobs.iter().zip(&mut runs).enumerate() {
            if runs.first().is_none_or(|first| first.seconds < SLOW.as_secs_f64()) {
                let output = folder.join(format!("output-{index}"));
                runs.push(match round {
                    0 => job.time(&output)?,
                    _ => job.time_with(Stdio::null(), &output)?,
                });
            }
        }
    }
    let median = |mut runs: Vec<Timing>| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(runs.len() / 2)
    };
    Ok(runs.into_iter().map(median).collect())
}
