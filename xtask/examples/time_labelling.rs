//! For `cargo xtask bench labelling`: prints the number of pieces in a gravity input, and the
//! seconds that it takes to label its runs, and to go from a byte a cell to a label a cell.

mod timing;

use std::fs::File;
use std::hint::black_box;

use gridfall_grid::Labels;
use gridfall_grid::internal::{GridBuilder, LineEnds};

use self::timing::median_seconds;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("give a gravity input")?;
    let grid = gridfall_gravity::read(File::open(path)?)?;
    let (text, mut image) = (grid.to_text(b'#'), vec![0; grid.rows() * grid.cols()]);
    let runs = median_seconds(|| drop(black_box(Labels::new(&grid))));
    let cells = median_seconds(|| {
        let mut builder = GridBuilder::new(grid.rows(), grid.cols());
        builder.push_text(text.as_bytes(), b'#', LineEnds::Lf, grid.rows());
        Labels::new(&builder.finish()).write_image(black_box(&mut image));
    });
    println!("{} {runs} {cells}", Labels::new(&grid).count());
    Ok(())
}
