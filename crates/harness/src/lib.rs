//! Tests other people's programs against any [`Problem`].
//!
//! [`check()`] judges one output. [`stress()`] looks for a failing input, shrinks it and names the
//! mistake. [`grade()`] gives a judge's verdict, and [`pack()`] writes a judge's tests.

mod budget;
mod check;
mod detour;
mod diagnosis;
mod error;
mod generate;
mod given;
mod grade;
mod host;
mod judge;
mod pack;
mod problem;
mod reason;
mod shared_folder;
mod steps;
mod stress;
mod test;
mod trial;

pub use check::{Mismatch, Verdict, check, judge_output, read_output};
pub use detour::{Detour, find_detour};
pub use diagnosis::{Condition, Diagnosis, Symptom, Symptoms};
pub use error::{Error, Undecided};
pub use generate::{Case, GenerateError, Random, Request, Shape};
pub use given::{Given, load_tests};
pub use grade::{Grade, Grading, TestResult, grade};
pub use gridfall_runner::{Allowance, Rule};
pub use host::Host;
pub use judge::{Group, Judge, Promise};
pub use pack::{Format, group_ranges, pack};
pub use problem::{Cut, Problem};
pub use stress::{Clue, Counterexample, Progress, Record, Report, Settings, stress};
pub use test::{LazyTest, Test, named_tests};
pub use trial::{Allowed, Failed, Failure, Megabytes};
