//! Tests other people's programs against any [`Problem`]. [`check()`] judges one output,
//! [`stress()`] looks for a failing input and shrinks it, and [`pack()`] writes a judge's tests.

mod check;
mod error;
mod generate;
mod judge;
mod pack;
mod problem;
mod stress;

pub use check::{Mismatch, Verdict, check};
pub use error::{Error, Undecided};
pub use generate::{Case, GenerateError, Random, Request, Shape};
pub use judge::{Group, Judge, Promise};
pub use pack::{Format, pack};
pub use problem::{Cut, Problem};
pub use stress::{Counterexample, Failed, Failure, Progress, Record, Report, Settings, stress};
