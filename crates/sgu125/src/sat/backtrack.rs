//! A plain depth-first search over the bounds, in reading order. It learns nothing, so it gives up
//! early.
//!
//! A dead end is usually caused by the cells just above it. Those were chosen a whole row ago, too
//! long for plain backtracking to reach. So the search then jumps back to them, and tries their
//! halves in another order.
//!
//! ```text
//! counts     ranges        the corner's upper half     its upper half again, and so on
//! 2 1        0-7 1-8       4-7 5-8                     7 8
//! 1 0        1-8 2-9       5-8 6-9                     8 9
//! ```

use super::bounds::{Bounds, Range};
use crate::board::DIGITS;

/// The search jumps back after this many contradictions without reaching a new cell.
const PATIENCE: usize = 64;
/// It gives up after this many jumps without reaching a new cell.
const MOST_JUMPS: usize = 12;

/// The digit that leaves the most room on both sides.
pub const MIDDLE: i8 = DIGITS as i8 / 2;

struct Choice {
    cell: usize,
    checkpoint: usize,
    /// The half of the range that is left to try.
    other_half: Option<Range>,
}

/// A digit for each cell, each as near to `aim` as it easily goes. Or else each plateau's digit at
/// the time that it gave up, and the bounds are as they were.
///
/// It may meet so many `contradictions`, and apply `work_per_cell` rules for each cell that it has
/// passed. Beside a large plateau, one contradiction can cost thousands.
pub fn backtrack(
    bounds: &mut Bounds<'_>,
    aim: i8,
    mut contradictions: usize,
    work_per_cell: usize,
) -> Result<Vec<u8>, Vec<Option<u8>>> {
    let (plateaus, start) = (bounds.plateaus, bounds.checkpoint());
    let (side, work_before) = (plateaus.of_cell.len().isqrt(), bounds.work);
    // The search starts with credit for this many cells.
    let advance = side * side / 8 + 1;
    let mut choices: Vec<Choice> = Vec::new();
    // The bits of a cell's shuffle say which halves to try in the other order.
    let mut shuffles = vec![0u8; plateaus.of_cell.len()];
    let (mut cell, mut furthest, mut stalls, mut jumps) = (0, 0, 0, 0);
    while let Some(&plateau) = plateaus.of_cell.get(cell) {
        let range = bounds.range(plateau);
        if range.digit().is_some() {
            cell += 1;
            if cell > furthest {
                (furthest, stalls, jumps) = (cell, 0, 0);
            }
            continue;
        }
        let [mut half, other] = halves(range, aim, shuffles[cell]);
        choices.push(Choice { cell, checkpoint: bounds.checkpoint(), other_half: Some(other) });
        while bounds.assume(plateaus.of_cell[cell], half).is_err() {
            (stalls, contradictions) = (stalls + 1, contradictions - 1);
            let goes_on = jumps < MOST_JUMPS
                && contradictions > 0
                && (bounds.work - work_before) / (advance + furthest) < work_per_cell;
            while choices.pop_if(|choice| choice.other_half.is_none()).is_some() {}
            let Some(last) = choices.last_mut().filter(|_| goes_on) else {
                bounds.back_to(choices.last().map_or(start, |choice| choice.checkpoint));
                let so_far = bounds.digits();
                bounds.back_to(start);
                return Err(so_far);
            };
            if stalls < PATIENCE {
                bounds.back_to(last.checkpoint);
                (cell, half) = (last.cell, last.other_half.take().expect("the others were popped"));
                continue;
            }
            (stalls, jumps) = (0, jumps + 1);
            let first = shuffle_above(&mut shuffles, side, cell, jumps);
            let kept = choices.partition_point(|choice| choice.cell < first).min(choices.len() - 1);
            bounds.back_to(choices[kept].checkpoint);
            cell = choices[kept].cell;
            choices.truncate(kept);
            break;
        }
    }
    Ok(plateaus.of_cell.iter().map(|&plateau| bounds.range(plateau).low as u8).collect())
}

/// Unless it is shuffled, the half that is nearer to `aim` comes first.
fn halves(range: Range, aim: i8, shuffle: u8) -> [Range; 2] {
    let middle = (range.low + range.high) / 2;
    let (lower, upper) = (Range { high: middle, ..range }, Range { low: middle + 1, ..range });
    let is_swapped = shuffle >> ((range.high - range.low) % 8) & 1 == 1;
    if (middle < aim) != is_swapped { [upper, lower] } else { [lower, upper] }
}

/// Gives new shuffles to the cells above and beside `stuck`, further each time. Returns the first.
fn shuffle_above(shuffles: &mut [u8], side: usize, stuck: usize, jumps: usize) -> usize {
    let (row, col, reach) = (stuck / side, stuck % side, 1 + jumps / 3);
    let cols = col.saturating_sub(reach + 1)..side.min(col + reach + 2);
    for row in row.saturating_sub(reach)..=row {
        for cell in cols.clone().map(|col| row * side + col) {
            // Fibonacci hashing: any mix will do, as long as it is the same on every run.
            shuffles[cell] =
                ((cell * MOST_JUMPS + jumps) as u32).wrapping_mul(0x9e37_79b9).to_be_bytes()[0];
        }
    }
    row.saturating_sub(reach) * side + cols.start
}
