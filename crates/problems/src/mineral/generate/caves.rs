//! Caves built for one kind of event. What does not fit a small size is left out.

use gridfall_grid::BitGrid;

use super::Scene;
use super::throws::Aim;
use crate::shapes::{self, Canvas, empty, mirrored};

pub fn shelves(canvas: &mut Canvas<'_>) -> Scene {
    let mut cave = empty(canvas);
    let pitch = 2 * canvas.between(2, (canvas.cols / 4).min(20));
    for (index, pillar) in (0..canvas.cols).step_by(pitch).enumerate() {
        cave.set_rect(0..canvas.rows, pillar..pillar + 1, true);
        for row in (index % 2 * 3..canvas.rows - 1).step_by(6) {
            let left = pillar.saturating_sub(canvas.between(0, pitch - 2));
            cave.set_rect(row..row + 1, left..pillar + canvas.between(1, pitch - 1), true);
        }
    }
    cave.into()
}

pub fn clusters(canvas: &mut Canvas<'_>) -> Scene {
    let mut cave = empty(canvas);
    for col in (0..canvas.cols).step_by(2) {
        cave.set_rect(canvas.between(0, canvas.rows / 2)..canvas.rows, col..col + 1, true);
    }
    cave.into()
}

pub fn slab(canvas: &mut Canvas<'_>) -> Scene {
    let leg = canvas.between(0, canvas.cols - 1);
    let cave =
        BitGrid::from_fn(canvas.rows, canvas.cols, |row, col| row + 1 < canvas.rows || col == leg);
    Scene { opening: vec![1], ..cave.into() }
}

/// ```text
/// xxxxx
/// x.xxx
/// x....
/// x....
/// ```
pub fn block(canvas: &mut Canvas<'_>) -> Scene {
    from_either_side(canvas, |canvas, cave, top| {
        cave.set_rect(top..canvas.rows, 0..1, true);
        cave.set_rect(top..top + 1, 0..canvas.cols, true);
        cave.set_rect(top..canvas.rows / 2, 2..canvas.cols, true);
        top
    })
}

/// A winding path hangs from the right wall, and pairs of stacks hang from the path. The left stack
/// of a pair is cut off, and lands beside the other's foot. That closes a loop through the whole
/// path. Each stick then takes the stack's lowest cell, and the stack closes the loop again.
///
/// ```text
/// xxxxxxxxx
/// x.......x
/// xxxxxxx.x
/// x.x.x.x.x
/// x.x.x.x.x
/// .xx..xx.x
/// x...x...x
/// xxxxxxxxx
/// ```
pub fn relatch(canvas: &mut Canvas<'_>) -> Scene {
    let (rows, cols) = (canvas.rows, canvas.cols);
    if rows < 14 || cols < 9 {
        return shapes::maze(canvas, true).into();
    }
    let mut cave = empty(canvas);
    let (last_turn, latch) = ((rows / 2) | 1, rows - 3);
    cave.set_rect(1..2, 0..cols, true);
    cave.set_rect(1..rows, cols - 1..cols, true);
    cave.set_rect(rows - 1..rows, 0..cols, true);
    for row in (3..=last_turn).step_by(2) {
        let bend = if row % 4 == 3 { 0 } else { cols - 3 };
        cave.set_rect(row - 1..row, bend..bend + 1, true);
        cave.set_rect(row..row + 1, 0..cols - 2, true);
    }
    let mut opening = Vec::new();
    for col in (0..cols - 6).step_by(4) {
        cave.set_rect(last_turn..latch, col..col + 1, true);
        cave.set_rect(last_turn..latch, col + 2..col + 3, true);
        cave.set_rect(latch..latch + 1, col + 1..col + 3, true);
        cave.set_rect(latch + 1..rows, col..col + 1, true);
        // Each stack is cut off and eaten from below, with the two cells of the foot.
        let stack = latch - last_turn - 2;
        for bites in [stack + 2, stack - 1] {
            let hit_rows = std::iter::once(last_turn + 1).chain(std::iter::repeat_n(latch, bites));
            // The sticks from the right fly along the empty top row.
            opening.extend(hit_rows.flat_map(|row| [rows - row, rows]));
        }
    }
    Scene { cave, opening, aim: Aim::Anywhere }
}

pub fn floor_hits(canvas: &mut Canvas<'_>) -> Scene {
    let cave = if canvas.chance(50) { shapes::tree(canvas) } else { shapes::noise(canvas) };
    Scene { aim: Aim::Floor, ..cave.into() }
}

pub fn misses(canvas: &mut Canvas<'_>) -> Scene {
    let mut cave = shapes::noise(canvas);
    cave.set_rect(0..canvas.rows / 2, 0..canvas.cols, false);
    Scene { aim: Aim::Anywhere, ..cave.into() }
}

/// ```text
/// xxx.
/// x...
/// x...
/// ```
pub fn long_fall(canvas: &mut Canvas<'_>) -> Scene {
    from_either_side(canvas, |canvas, cave, top| {
        cave.set_rect(top..canvas.rows, 0..1, true);
        cave.set_rect(top..top + 1, 0..canvas.between(2, canvas.cols), true);
        top
    })
}

/// ```text
/// xxx..
/// x.x..
/// x.x..
/// x..x.
/// x..x.
/// ```
pub fn hanging(canvas: &mut Canvas<'_>) -> Scene {
    from_either_side(canvas, |canvas, cave, top| {
        let tail = canvas.between(2, canvas.cols.saturating_sub(2));
        let end = canvas.between(top + 2, canvas.rows * 2 / 3);
        cave.set_rect(top..canvas.rows, 0..1, true);
        cave.set_rect(top..top + 1, 0..tail + 1, true);
        cave.set_rect(top..end, tail..tail + 1, true);
        cave.set_rect(canvas.between(end, canvas.rows - 1)..canvas.rows, tail + 1..tail + 2, true);
        top
    })
}

/// ```text
/// ..xxx
/// ..x.x   <- the stick breaks the neck
/// xxx.x
/// x...x
/// x.xxx
/// x....
/// x....
/// ```
pub fn catch(canvas: &mut Canvas<'_>) -> Scene {
    from_either_side(canvas, |canvas, cave, top| {
        let (spare_rows, spare_cols) =
            (canvas.rows.saturating_sub(top + 7), canvas.cols.saturating_sub(5));
        let ledge = top + 2;
        let lower_arm = ledge + 2 + canvas.between(0, spare_rows / 2);
        let neck = 2 + canvas.between(0, spare_cols / 2);
        let spine = neck + 2 + canvas.between(0, spare_cols / 2);
        cave.set_rect(ledge..canvas.rows, 0..1, true);
        cave.set_rect(ledge..ledge + 1, 0..neck + 1, true);
        cave.set_rect(top..ledge, neck..neck + 1, true);
        cave.set_rect(top..top + 1, neck..spine + 1, true);
        cave.set_rect(top..lower_arm, spine..spine + 1, true);
        cave.set_rect(lower_arm..lower_arm + 1, canvas.between(2, neck)..spine + 1, true);
        top + 1
    })
}

/// `draw` builds a scene from row `top` down for a stick from the left, and returns the row to
/// hit. Sometimes it is mirrored, and a miss along the top row then passes the turn.
fn from_either_side(
    canvas: &mut Canvas<'_>,
    draw: fn(&mut Canvas<'_>, &mut BitGrid, usize) -> usize,
) -> Scene {
    let mut cave = empty(canvas);
    let from_right = canvas.rows > 7 && canvas.chance(50);
    let height = canvas.rows.saturating_sub(draw(canvas, &mut cave, usize::from(from_right)));
    if from_right {
        Scene { opening: vec![canvas.rows, height], ..mirrored(&cave).into() }
    } else {
        Scene { opening: vec![height], ..cave.into() }
    }
}
