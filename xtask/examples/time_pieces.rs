//! For `cargo xtask bench pieces`: prints the seconds that `solve` and `pieces` take on a gravity
//! input.

mod timing;

use std::fs::File;
use std::hint::black_box;

use self::timing::median_seconds;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("give a gravity input")?;
    let grid = gridfall_gravity::read(File::open(path)?)?;
    let solve = median_seconds(|| drop(black_box(gridfall_gravity::solve(&grid))));
    let pieces = median_seconds(|| drop(black_box(gridfall_gravity::pieces(&grid))));
    println!("{solve} {pieces}");
    Ok(())
}
