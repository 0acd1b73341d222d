use std::time::Duration;

use gridfall_input::Limits;
use gridfall_runner::{Allowance, Io, Language, Rule};

/// One online judge's version of a problem. To make one, set the fields of [`Judge::PLAIN`].
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judge {
    /// The value of `--judge`.
    pub name: &'static str,
    /// Other names for it, such as the problem's number there.
    pub aliases: &'static [&'static str],
    /// The problem's name and source.
    pub title: &'static str,
    /// The bounds on an input.
    pub limits: Limits,
    /// What else every input keeps to.
    pub promises: &'static [Promise],
    /// The time limit.
    pub time: Duration,
    /// The memory limit, in bytes.
    pub memory: u64,
    /// The stack limit in bytes, where it is lower than the memory limit.
    pub stack: Option<u64>,
    /// How it builds and runs each language.
    pub rules: &'static [Rule],
    /// Whether the allowances of those rules apply.
    pub has_allowances: bool,
    /// Whether programs use `PROBLEM.in` and `PROBLEM.out`, and not the standard streams.
    pub uses_files: bool,
    /// Whether an output may have blank lines anywhere, and not only at its end.
    pub forgives_blank_lines: bool,
    /// The scored groups of tests, if it has any.
    pub groups: &'static [Group],
}

impl Judge {
    /// A judge with no name, a grid of one cell, and no rules of its own.
    pub const PLAIN: Self = Self {
        name: "",
        aliases: &[],
        title: "",
        limits: Limits { max_side: 1, max_cells: 1, max_count: 0 },
        promises: &[],
        time: Duration::from_secs(1),
        memory: 256 << 20,
        stack: None,
        rules: &[],
        has_allowances: true,
        uses_files: false,
        forgives_blank_lines: false,
        groups: &[],
    };

    /// The nearest size to `rows` and `cols` that it allows.
    pub fn fitted(&self, rows: usize, cols: usize) -> (usize, usize) {
        let [rows, cols] = [rows, cols].map(|side| side.min(self.limits.max_side));
        let most = if rows * cols > self.limits.max_cells { self.max_square() } else { usize::MAX };
        (rows.min(most), cols.min(most))
    }

    /// Whether `name`, in upper or lower case, is its name or an alias.
    pub fn is_called(&self, name: &str) -> bool {
        self.aliases.iter().chain([&self.name]).any(|own| own.eq_ignore_ascii_case(name))
    }

    /// The bytes of stack that a program gets.
    pub fn stack_size(&self) -> u64 {
        self.stack.unwrap_or(self.memory)
    }

    /// How much more than the stated limits `language` gets.
    pub fn allowance(&self, language: Option<&Language>) -> Allowance {
        let language = language.filter(|_| self.has_allowances);
        language.map_or(Allowance::NONE, |language| Rule::find(self.rules, language).allowance)
    }

    /// The one way in which a program gets its input and gives its output.
    pub fn io(&self) -> Io {
        Io::only(self.uses_files, self.uses_files)
    }

    /// The scored group called `name`.
    pub fn group(&self, name: &str) -> Option<&'static Group> {
        self.groups.iter().find(|group| group.name == name)
    }

    /// The side of the largest square grid.
    pub fn max_square(&self) -> usize {
        self.limits.max_side.min(self.limits.max_cells.isqrt())
    }
}

/// A rule about inputs that only some judges have, as a sentence for the statement. The problem
/// declares it as a constant, and checks it in [`check_promises`](crate::Problem::check_promises).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promise(pub &'static str);

/// Tests that are scored together.
#[derive(Debug, PartialEq, Eq)]
pub struct Group {
    /// A name fit for a file.
    pub name: &'static str,
    /// The score for passing all of them.
    pub points: u32,
    /// The most rows and columns, where that is lower than the judge's limit.
    pub max_side: Option<usize>,
    /// What its inputs keep to, beyond the judge's promises.
    pub promises: &'static [Promise],
}
