use gridfall_grid::{BitGrid, Cell};

use crate::{Cave, Input};

/// The answer to an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The cave after all throws.
    pub cave: BitGrid,
    /// The first place where the input leaves what both judges promise. Other programs may then
    /// give another answer.
    pub broken_promise: Option<BrokenPromise>,
}

/// A way in which an input leaves a judge's promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BrokenPromise {
    /// This cell, the first of its kind, does not reach the floor at the start.
    #[error("the mineral at {0} floats at the start")]
    Floating(Cell),
    /// This throw, counted from 1, brings down more than one cluster.
    #[error("throw {0} makes two clusters fall at once")]
    TwoFalls(usize),
    /// The cluster that this throw loosens lands with no column's lowest cell resting on anything.
    #[error("throw {0} drops a cluster that is caught by an upper arm alone")]
    CaughtByArm(usize),
}

/// Plays all throws. After each one, hit or miss, all unsupported clusters fall.
#[must_use]
pub fn solve(input: &Input) -> Solution {
    let mut cave = Cave::new(&input.cave);
    let mut broken_promise = cave.floating().map(BrokenPromise::Floating);
    for (number, height) in (1..).zip(input.heights()) {
        let report = cave.throw(height).expect("an input's heights are rows");
        broken_promise =
            broken_promise.or((report.fall_count() > 1).then_some(BrokenPromise::TwoFalls(number)));
    }
    Solution { cave: cave.to_grid(), broken_promise }
}
