use crate::shapes::{self, Canvas};
use gridfall_grid::BitGrid;
use gridfall_harness::{GenerateError, Judge, Random, Request, Shape};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

type Build = fn(&mut Canvas<'_>) -> BitGrid;

pub const SHAPES: &[Shape<Build>] = &[
    Shape::new(
        "noise-N",
        "each cell filled with a chance of N%; plain `noise` picks N",
        shapes::noise,
    ),
    Shape::new("checkerboard", "the most pieces that fit", shapes::checkerboard),
    Shape::new("stripes", "diagonal stripes that lie on one another", shapes::stripes),
    Shape::new("bars", "rectangles of height 1", shapes::bars),
    Shape::new("shelves", "long bars on every second or third row", shapes::shelves),
    Shape::new("rings", "rings inside rings", shapes::rings),
    Shape::new("spiral", "one piece that winds inwards", shapes::spiral),
    Shape::new("maze", "one winding piece with no loop", |canvas| shapes::maze(canvas, false)),
    Shape::new("loops", "a maze with loops", |canvas| shapes::loops(canvas, false)),
    Shape::new("blobs", "overlapping discs", shapes::blobs),
    Shape::new("hooks", "bands of interlocked hooks", shapes::hooks),
    Shape::new("chain", "one long chain of hooks that hangs sideways", shapes::chain),
    Shape::new("links", "chains in which each link hangs from the one above", shapes::links),
    Shape::new("towers", "tall stacks with long falls", shapes::towers),
    Shape::new("slab", "one solid piece above empty rows", slab),
    Shape::new(
        "thin",
        "noise in one to three rows or columns, unless a size is given",
        shapes::noise,
    ),
    Shape::new("empty", "no piece", shapes::empty),
    Shape::new("full", "no empty cell", shapes::full),
];

pub fn generate(judge: &Judge, request: &Request) -> Result<BitGrid, GenerateError> {
    let random = &mut Random::seed_from_u64(request.seed);
    let (shape, number) = match &request.shape {
        Some(name) => Shape::find(SHAPES, name)?,
        // Noise holds the widest variety of small arrangements.
        None if random.random_ratio(1, 2) => (&SHAPES[0], None),
        None => (SHAPES.choose(random).expect("there are shapes"), None),
    };
    let (mut rows, mut cols) = request.size_for(judge, random)?;
    if shape.name == "thin" && request.size.is_none() {
        let narrow = if random.random_ratio(1, 2) { &mut rows } else { &mut cols };
        *narrow = random.random_range(1..=3);
    }
    Ok((shape.build)(&mut Canvas::new(rows, cols, number, random)?))
}

fn slab(canvas: &mut Canvas<'_>) -> BitGrid {
    let height = canvas.rows - canvas.between(1, canvas.rows / 8);
    BitGrid::from_fn(canvas.rows, canvas.cols, |row, _| row < height)
}
