//! One file for each subcommand. Each returns its exit code.

pub mod check;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod pack;
pub mod solve;
pub mod stress;
pub mod validate;

/// Kattis's exit codes for a validator.
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;
