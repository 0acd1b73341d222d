use gridfall_harness::{GenerateError, Judge, Random, Request, Shape};
use gridfall_sgu125::{Answer, Board, DIGITS, MAX_SIDE};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::sketch::Sketch;
use super::{MAX_COUNT, landscapes};

type Build = fn(&mut Sketch) -> Board;

/// The shapes after these are for large boards, and come only when they are asked for.
const SMALL_SHAPES: usize = 7;

pub const SHAPES: &[Shape<Build>] = &[
    Shape::new("values-N", "solvable: the counts of a random grid of N values (1 to 10)", values),
    Shape::new("solvable", "the same, with a random N", values),
    Shape::new("needs-N", "needs exactly N distinct values (1 to 9) at 3x3, else at most N", needs),
    Shape::new(
        "hills-N",
        "solvable: the counts of smooth hills, from steep (1) to gentle (10)",
        hills,
    ),
    Shape::new("nearly", "a solvable board with one count changed by 1", nearly),
    Shape::new("random", "any counts up to the number of neighbours", random_counts),
    Shape::new("overfull", "one count above its number of neighbours", overfull),
    Shape::new(
        "ramp",
        "solvable: ridges from 0 up to 9 and down again, at a random slope",
        landscapes::ramp,
    ),
    Shape::new(
        "sawtooth",
        "solvable: slopes from 0 up to 9 that then start again",
        landscapes::sawtooth,
    ),
    Shape::new("waves", "solvable: peaks and pits in turn", landscapes::waves),
    Shape::new("cone", "solvable: ridges in rings", landscapes::cone),
    Shape::new("spiral", "solvable: one such ridge that winds outwards", landscapes::spiral),
    Shape::new("tiles", "solvable: a random tile of digits, repeated", landscapes::tiles),
];

pub fn generate(judge: &Judge, request: &Request, flaws: usize) -> Result<Board, GenerateError> {
    let unfit = |reason: &str| Err(GenerateError::Unfit(reason.into()));
    let mut random = Random::seed_from_u64(request.seed);
    let (shape, number) = match &request.shape {
        Some(name) => Shape::find(SHAPES, name)?,
        None => (SHAPES[..SMALL_SHAPES].choose(&mut random).expect("there are shapes"), None),
    };
    let (side, cols) = request.size_for(judge, &mut random)?;
    if side != cols || side > MAX_SIDE {
        unfit(&format!("a board is square, with a side of at most {MAX_SIDE}"))
    } else if number.is_some_and(|number| !(1..=DIGITS).contains(&number)) {
        unfit(&format!("the number in a shape's name is from 1 to {DIGITS}"))
    } else if flaws > side * side {
        unfit("a board cannot have more flaws than cells")
    } else {
        Ok((shape.build)(&mut Sketch { side, number, flaws, random }))
    }
}

fn values(sketch: &mut Sketch) -> Board {
    let count = sketch.number.unwrap_or_else(|| sketch.random.random_range(2..=DIGITS)) as u8;
    let digits = (0..sketch.side.pow(2)).map(|_| sketch.random.random_range(0..count)).collect();
    sketch.counts_of(digits)
}

fn needs(sketch: &mut Sketch) -> Board {
    let count = sketch.number.unwrap_or_else(|| sketch.random.random_range(2..DIGITS));
    let count = *sketch.number.insert(count.min(sketch.side.pow(2)));
    if sketch.side > 3 {
        return values(sketch);
    }
    let flaws = std::mem::take(&mut sketch.flaws);
    loop {
        // Random digits seldom need many values, and random counts seldom need few.
        let board = if count <= 6 { values(sketch) } else { random_counts(sketch) };
        if let Ok(Answer::Digits(digits)) = gridfall_sgu125::solve(&board)
            && digits.iter().max() == Some(&(count as u8 - 1))
        {
            sketch.flaws = flaws;
            return sketch.counts_of(digits);
        }
    }
}

/// Blurred noise, stretched over all digits. Whole numbers keep it the same on every platform.
fn hills(sketch: &mut Sketch) -> Board {
    const BLURS: usize = 3;
    let (side, radius, random) = (sketch.side, sketch.number, &mut sketch.random);
    let window = 2 * radius.unwrap_or_else(|| random.random_range(2..=6)) + 1;
    let wide = side + BLURS * (window - 1);
    let mut field: Vec<Vec<u64>> =
        (0..wide).map(|_| (0..wide).map(|_| random.random_range(0..256)).collect()).collect();
    for _ in 0..2 * BLURS {
        // Sums along the rows and transposes, so that two rounds blur both ways.
        let sums =
            |first| field.iter().map(|row| row[first..first + window].iter().sum()).collect();
        field = (0..=field[0].len() - window).map(sums).collect();
    }
    let heights = field.concat();
    let (low, high) =
        heights.iter().fold((u64::MAX, 0), |(low, high), &h| (low.min(h), high.max(h)));
    let digit = |height: &u64| ((height - low) * DIGITS as u64 / (high - low + 1)) as u8;
    sketch.counts_of(heights.iter().map(digit).collect())
}

fn nearly(sketch: &mut Sketch) -> Board {
    let (board, random) = (values(sketch), &mut sketch.random);
    let cell = random.random_range(board.cells());
    let count = board.counts()[cell];
    let raise = count == 0 || (count < board.neighbours(cell).count() as u32 && random.random());
    board.with_count(cell, if raise { count + 1 } else { count - 1 })
}

fn random_counts(sketch: &mut Sketch) -> Board {
    let zeros = zeros(sketch.side);
    zeros.cells().fold(zeros, |board, cell| {
        let count = sketch.random.random_range(0..=board.neighbours(cell).count() as u32);
        board.with_count(cell, count)
    })
}

pub fn zeros(side: usize) -> Board {
    Board::new(vec![0; side * side]).expect("the side was checked")
}

fn overfull(sketch: &mut Sketch) -> Board {
    let (board, random) = (values(sketch), &mut sketch.random);
    let neighbours = |cell| board.neighbours(cell).count() as u32;
    let border: Vec<_> = board.cells().filter(|&cell| neighbours(cell) < MAX_COUNT).collect();
    let &cell = border.choose(random).expect("every board has a border");
    let count = random.random_range(neighbours(cell) + 1..=MAX_COUNT);
    board.with_count(cell, count)
}
