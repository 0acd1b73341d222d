//! What the judges promise about a cave and its throws.

use gridfall_harness::Promise;
use gridfall_input::ReadError;
use gridfall_mineral::{BrokenPromise, Cave, Input, Report};

use super::judges::NO_ARM_CATCH;

pub fn check(input: &Input, promises: &[Promise]) -> Result<(), ReadError> {
    let illegal =
        |line, broken: BrokenPromise| Err(ReadError::Illegal { line, reason: broken.to_string() });
    let mut cave = Cave::new(input.cave());
    if let Some(cell) = cave.floating() {
        return illegal(cell.row + 2, BrokenPromise::Floating(cell));
    }
    let broken = (1..)
        .zip(input.heights())
        .find_map(|(number, height)| broken_by(&cave.throw(height).ok()?, number, promises));
    broken.map_or(Ok(()), |broken| illegal(input.cave().rows() + 3, broken))
}

/// The promise that throw `number` breaks. No judge lets two clusters fall at once.
pub fn broken_by(throw: &Report<'_>, number: usize, promises: &[Promise]) -> Option<BrokenPromise> {
    if throw.fall_count() > 1 {
        return Some(BrokenPromise::TwoFalls(number));
    }
    (promises.contains(&NO_ARM_CATCH) && throw.is_caught_by_an_arm())
        .then_some(BrokenPromise::CaughtByArm(number))
}
