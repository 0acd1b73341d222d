//! Where the inputs for a diagnosis come from.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::generate::request_for;
use crate::{Judge, Problem, Random};

/// A legal input of one of three kinds: a small one, one about as large as the first of `failing`,
/// or one of `failing` with a part cut away. The last kind keeps a rare condition. The flag says
/// that it is not of that kind.
pub fn draw<P: Problem>(
    judge: &Judge,
    failing: &[P::Input],
    random: &mut Random,
) -> Option<(P::Input, bool)> {
    let (rows, cols) = P::size(&failing[0]);
    let mut near = |side: usize| random.random_range(side - side / 4..=2 * side + 2);
    let (tall, wide) = (near(rows), near(cols));
    let size = match random.random_range(0..10) {
        0..3 => return Some((plain::<P>(judge, random)?, true)),
        3 => (random.random_range(1..=24), random.random_range(1..=24)),
        4..6 => (tall, wide),
        6 => *[(wide, tall), (tall, wide.max(tall).min(100)), (tall.max(wide).min(100), wide)]
            .choose(random)?,
        7 | 8 => return Some((with_a_cut::<P>(judge, &failing[0], random)?, false)),
        _ => return Some((with_a_cut::<P>(judge, failing.choose(random)?, random)?, false)),
    };
    Some((P::specimen(judge, &request_for::<P>(judge, size, random)).ok()?, true))
}

/// A small input that owes nothing to any failure.
pub fn plain<P: Problem>(judge: &Judge, random: &mut Random) -> Option<P::Input> {
    let size = (random.random_range(1..=12), random.random_range(1..=12));
    P::specimen(judge, &request_for::<P>(judge, size, random)).ok()
}

fn with_a_cut<P: Problem>(
    judge: &Judge,
    input: &P::Input,
    random: &mut Random,
) -> Option<P::Input> {
    let cut = P::CUTS.choose(random)?;
    let parts = Some((cut.parts)(input)).filter(|&parts| parts > 0)?;
    let start = random.random_range(0..parts);
    let longest = (parts >> random.random_range(2..8)).max(1);
    let smaller = (cut.without)(input, start..parts.min(start + random.random_range(1..=longest)))?;
    P::validate(&P::input_text(&smaller)[..], judge, None).ok()
}
