use gridfall_grid::BitGrid;
use gridfall_problem::shapes::{self, Canvas};
use gridfall_problem::{GenerateError, Judge, Random, Request, Shape};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

type Build = fn(&mut Canvas<'_>) -> BitGrid;

const fn shape(name: &'static str, about: &'static str, build: Build) -> Shape<Build> {
    Shape { name, about, build }
}

pub const SHAPES: &[Shape<Build>] = &[
    shape("noise-N", "each cell filled with a chance of N%; plain `noise` picks N", shapes::noise),
    shape("checkerboard", "the most pieces that fit", shapes::checkerboard),
    shape("stripes", "diagonal stripes that lie on one another", shapes::stripes),
    shape("bars", "rectangles of height 1", shapes::bars),
    shape("shelves", "long bars on every second or third row", shapes::shelves),
    shape("rings", "rings inside rings", shapes::rings),
    shape("spiral", "one piece that winds inwards", shapes::spiral),
    shape("maze", "one winding piece with no loop", |canvas| shapes::maze(canvas, false)),
    shape("loops", "a maze with loops", |canvas| shapes::loops(canvas, false)),
    shape("blobs", "overlapping discs", shapes::blobs),
    shape("hooks", "bands of interlocked hooks", shapes::hooks),
    shape("chain", "one long chain of hooks that hangs sideways", shapes::chain),
    shape("links", "chains in which each link hangs from the one above", shapes::links),
    shape("towers", "tall stacks with long falls", shapes::towers),
    shape("slab", "one solid piece above empty rows", slab),
    shape("thin", "noise in one to three rows or columns, unless a size is given", shapes::noise),
    shape("empty", "no piece", shapes::empty),
    shape("full", "no empty cell", shapes::full),
];

pub fn generate(judge: &Judge, request: &Request) -> Result<BitGrid, GenerateError> {
    if request.throws.is_some() {
        return Err(GenerateError::Unfit("gravity has no throws".into()));
    }
    let random = &mut Random::seed_from_u64(request.seed);
    let (shape, number) = match &request.shape {
        Some(name) => Shape::find(SHAPES, name)?,
        // Noise holds the widest variety of small arrangements.
        None if random.random_ratio(1, 2) => (&SHAPES[0], None),
        None => (SHAPES.choose(random).expect("there are shapes"), None),
    };
    if number > Some(100) {
        return Err(GenerateError::Unfit("a density is at most 100".into()));
    }
    let (mut rows, mut cols) = request.size_for(judge, random)?;
    if shape.name == "thin" && request.size.is_none() {
        let narrow = if random.random_ratio(1, 2) { &mut rows } else { &mut cols };
        *narrow = random.random_range(1..=3);
    }
    Ok((shape.build)(&mut Canvas { rows, cols, number, random }))
}

fn slab(canvas: &mut Canvas<'_>) -> BitGrid {
    let height = canvas.rows - canvas.between(1, canvas.rows / 8);
    BitGrid::from_fn(canvas.rows, canvas.cols, |row, _| row < height)
}
