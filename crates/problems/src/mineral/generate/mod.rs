//! Caves in which things happen, and throws that keep a judge's promises.

mod caves;
mod throws;

use gridfall_harness::{GenerateError, Judge, Random, Request, Shape};
use gridfall_mineral::{BitGrid, Input, MAX_THROWS};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use self::throws::{Aim, choose_heights};
use crate::shapes::{self, Canvas};

/// A cave, and how to throw at it.
pub struct Scene {
    cave: BitGrid,
    /// The heights to begin with, where they are legal.
    opening: Vec<usize>,
    aim: Aim,
}

impl From<BitGrid> for Scene {
    fn from(cave: BitGrid) -> Self {
        Self { cave, opening: Vec::new(), aim: Aim::Falls }
    }
}

type Build = fn(&mut Canvas<'_>) -> Scene;

pub const SHAPES: &[Shape<Build>] = &[
    Shape::new("tree", "thin, wandering branches that break off", |c| shapes::tree(c).into()),
    Shape::new("noise-N", "N% noise that has settled; plain `noise` picks N", |c| {
        shapes::noise(c).into()
    }),
    Shape::new("solid", "no empty cell", |c| shapes::full(c).into()),
    Shape::new("maze", "one winding cluster with no loop", |c| shapes::maze(c, true).into()),
    Shape::new("loops", "a maze with loops", |c| shapes::loops(c, true).into()),
    Shape::new("shelves", "pillars with shelves that reach between each other", caves::shelves),
    Shape::new("rings", "rings inside rings", |c| shapes::rings(c).into()),
    Shape::new("spiral", "one cluster that winds inwards", |c| shapes::spiral(c).into()),
    Shape::new("hooks", "bands of interlocked hooks", |c| shapes::hooks(c).into()),
    Shape::new("blobs", "a heap of discs", |c| shapes::blobs(c).into()),
    Shape::new("clusters", "the most separate clusters that fit", caves::clusters),
    Shape::new("long-fall", "an arm that falls from the ceiling to the floor", caves::long_fall),
    Shape::new("hanging", "a piece that hangs below the hit and falls past a wall", caves::hanging),
    Shape::new("catch", "a catch by an upper arm: for boj18500, from 7x5 up", caves::catch),
    Shape::new("slab", "the largest cluster that can fall: a full cave on one leg", caves::slab),
    Shape::new("block", "a large block that falls half the cave's height", caves::block),
    Shape::new("floor-hits", "sticks along the bottom row", caves::floor_hits),
    Shape::new("misses", "a low heap, and many sticks above it", caves::misses),
    Shape::new("empty", "no mineral", |c| shapes::empty(c).into()),
    Shape::new(
        "relatch",
        "a cave-long loop that closes after each cut: the slowest",
        caves::relatch,
    ),
];

/// The shapes that a seed alone may choose. Their order fixes what each seed gives.
const DRAWN: &[Shape<Build>] = SHAPES.split_at(19).0;

pub fn generate(
    judge: &Judge,
    request: &Request,
    throws: Option<usize>,
) -> Result<Input, GenerateError> {
    let random = &mut Random::seed_from_u64(request.seed);
    let (shape, number) = match &request.shape {
        Some(name) => Shape::find(SHAPES, name)?,
        // Trees and noise hold the widest variety of falls, so they are drawn half of the time.
        None => {
            let shapes = [&DRAWN[..2], DRAWN].choose(random).copied().expect("there are two");
            (shapes.choose(random).expect("there are shapes"), None)
        }
    };
    let (rows, cols) = request.size_for(judge, random)?;
    let mut canvas = Canvas::new(rows, cols, number, random)?;
    let mut scene = (shape.build)(&mut canvas);
    let throws = throws.unwrap_or_else(|| {
        let most = (rows * cols / 3).min(judge.limits.max_count);
        if rows * cols >= judge.limits.max_cells / 4 {
            most
        } else {
            canvas.between(scene.opening.len().clamp(1, judge.limits.max_count), most)
        }
    });
    if !(1..=MAX_THROWS).contains(&throws) {
        return Err(GenerateError::Unfit(format!("the throws must number 1 to {MAX_THROWS}")));
    }

    loop {
        scene.cave = gridfall_gravity::settle(scene.cave);
        if let Some(heights) = choose_heights(&scene, throws, judge, &mut canvas) {
            return Ok(Input::new(scene.cave, heights).expect("each height was thrown"));
        }
        // Every height broke a promise. With the top row empty, a miss is always at hand.
        scene.cave.set_rect(0..1, 0..cols, false);
    }
}
