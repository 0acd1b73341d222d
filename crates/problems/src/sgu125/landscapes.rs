//! Slopes that need all ten digits. With a few flaws, these are the hardest boards known. A seed
//! gives the same slope at every size.
//!
//! Heights are in hundredths of a digit. Whole numbers keep them the same on every platform.

use gridfall_sgu125::Board;
use rand::RngExt;

use super::sketch::Sketch;

/// From 0 up to 9 and down again.
const PERIOD: i64 = 1800;

fn drawn(sketch: &mut Sketch, digit: impl Fn(i64, i64) -> i64) -> Board {
    let side = sketch.side as i64;
    sketch.counts_of((0..side * side).map(|cell| digit(cell / side, cell % side) as u8).collect())
}

/// The digit at a height, folded so that each slope uses all ten.
fn folded(height: i64) -> i64 {
    9 - (height.rem_euclid(PERIOD) / 100 - 9).abs()
}

pub fn ramp(sketch: &mut Sketch) -> Board {
    let [down, right] = [(); 2].map(|()| sketch.random.random_range(-120..=120));
    drawn(sketch, |row, col| folded(down * row + right * col))
}

pub fn sawtooth(sketch: &mut Sketch) -> Board {
    let [down, right] = [(); 2].map(|()| sketch.random.random_range(-120..=120i64));
    drawn(sketch, |row, col| (down * row + right * col).rem_euclid(1000) / 100)
}

pub fn waves(sketch: &mut Sketch) -> Board {
    let [down, right] = [(); 2].map(|()| sketch.random.random_range(40..=130));
    // Two parabolas stand in for a sine, from -1000 to 1000 with a period of 2000.
    let wave = |at: i64| (1 - at / 1000 % 2 * 2) * (at % 1000) * (1000 - at % 1000) / 250;
    drawn(sketch, |row, col| (wave(down * row) * wave(right * col) + 1_000_000) / 200_001)
}

pub fn cone(sketch: &mut Sketch) -> Board {
    winding(sketch, 0)
}

pub fn spiral(sketch: &mut Sketch) -> Board {
    winding(sketch, PERIOD)
}

/// Rises with the distance from the middle, and by `per_turn` on one way round it.
fn winding(sketch: &mut Sketch, per_turn: i64) -> Board {
    let (slope, middle): (i64, _) = (sketch.random.random_range(30..=120), sketch.side as i64 / 2);
    drawn(sketch, |row, col| {
        let (y, x) = (row - middle, col - middle);
        // The angle along a diamond and not a circle, which needs no trigonometry.
        let from_axis = per_turn * (x.abs() + y.abs() - x) / (4 * (x.abs() + y.abs())).max(1);
        folded(
            (slope * slope * (x * x + y * y)).isqrt() + if y < 0 { -from_axis } else { from_axis },
        )
    })
}

pub fn tiles(sketch: &mut Sketch) -> Board {
    let [rows, cols] = [(); 2].map(|()| sketch.random.random_range(2..=9usize));
    let tile: Vec<u8> = (0..rows * cols).map(|_| sketch.random.random_range(0..10)).collect();
    drawn(sketch, |row, col| tile[row as usize % rows * cols + col as usize % cols].into())
}
