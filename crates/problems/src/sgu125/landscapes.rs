//! Regular boards, which are the hardest ones known. A seed gives the same slope at every size.
//!
//! Heights are in hundredths of a digit. Whole numbers keep them the same on every platform.

use gridfall_harness::Random;
use gridfall_sgu125::Board;
use rand::RngExt;

use super::generate::from_digits;

/// From 0 up to 9 and down again.
const PERIOD: i64 = 1800;

/// The board of `height(row, col)`, folded so that each slope uses all ten digits.
fn ridges(side: usize, height: impl Fn(i64, i64) -> i64) -> Board {
    let digit = |cell: usize| {
        9 - (height((cell / side) as i64, (cell % side) as i64).rem_euclid(PERIOD) / 100 - 9).abs()
    };
    from_digits((0..side * side).map(|cell| digit(cell) as u8))
}

pub fn ramp(side: usize, _: Option<usize>, random: &mut Random) -> Board {
    let [down, right] = [(); 2].map(|()| random.random_range(-120..=120));
    ridges(side, |row, col| down * row + right * col)
}

pub fn cone(side: usize, _: Option<usize>, random: &mut Random) -> Board {
    winding(side, 0, random)
}

pub fn spiral(side: usize, _: Option<usize>, random: &mut Random) -> Board {
    winding(side, PERIOD, random)
}

/// Rises with the distance from the middle, and by `per_turn` on one way round it.
fn winding(side: usize, per_turn: i64, random: &mut Random) -> Board {
    let (slope, middle): (i64, _) = (random.random_range(30..=120), side as i64 / 2);
    ridges(side, |row, col| {
        let (y, x) = (row - middle, col - middle);
        // The angle along a diamond and not a circle, which needs no trigonometry.
        let from_axis = per_turn * (x.abs() + y.abs() - x) / (4 * (x.abs() + y.abs())).max(1);
        (slope * slope * (x * x + y * y)).isqrt() + if y < 0 { -from_axis } else { from_axis }
    })
}

pub fn tiles(side: usize, _: Option<usize>, random: &mut Random) -> Board {
    let [rows, cols] = [(); 2].map(|()| random.random_range(2..=9usize));
    let tile = Vec::from_iter((0..rows * cols).map(|_| random.random_range(0..10)));
    from_digits((0..side * side).map(|cell| tile[cell / side % rows * cols + cell % side % cols]))
}
