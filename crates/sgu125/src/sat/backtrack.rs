//! A plain depth-first search over the bounds, in reading order. It learns nothing, so it gives up
//! early.
//!
//! A dead end is usually caused by the cells just above it. Those were chosen a whole row ago, too
//! long for plain backtracking to reach. So the search then jumps back to them, and tries their
//! halves in another order.

use super::bounds::{Bounds, Range};
use crate::board::DIGITS;

/// The search jumps back after this many contradictions without reaching a new cell.
const PATIENCE: usize = 64;
/// It gives up after this many jumps without reaching a new cell.
const MOST_JUMPS: usize = 12;

/// Which half of a range is tried first.
#[derive(Clone, Copy)]
pub enum Prefer {
    High,
    Low,
    /// The one nearer to the middle digit, which leaves the most room.
    Middle,
}

/// When to give up.
#[derive(Clone, Copy)]
pub struct Budget {
    pub contradictions: usize,
    /// The rules that it may apply for each cell that it has passed. Beside a large plateau, one
    /// contradiction can cost thousands.
    pub work_per_cell: usize,
}

struct Choice {
    cell: usize,
    checkpoint: usize,
    /// The half of the range that is left to try.
    other_half: Option<Range>,
}

/// A digit for each plateau, found within `budget`. Otherwise the digits that it had when it gave
/// up, and the bounds are as they were.
pub fn backtrack(
    bounds: &mut Bounds<'_>,
    prefer: Prefer,
    mut budget: Budget,
) -> Result<Vec<u8>, Vec<Option<u8>>> {
    let (plateaus, start) = (bounds.plateaus, bounds.checkpoint());
    let (side, work_before) = (plateaus.of_cell.len().isqrt(), bounds.work());
    // The search starts with credit for this many cells.
    let advance = side * side / 8 + 1;
    let mut choices: Vec<Choice> = Vec::new();
    // The bits of a cell's shuffle say which halves to try in the other order.
    let mut shuffles = vec![0u8; plateaus.of_cell.len()];
    let (mut cell, mut furthest, mut contradictions, mut jumps) = (0, 0, 0, 0);
    while let Some(&plateau) = plateaus.of_cell.get(cell) {
        let range = bounds.range(plateau);
        if range.digit().is_some() {
            cell += 1;
            if cell > furthest {
                (furthest, contradictions, jumps) = (cell, 0, 0);
            }
            continue;
        }
        let [mut half, other] = halves(range, prefer, shuffles[cell]);
        choices.push(Choice { cell, checkpoint: bounds.checkpoint(), other_half: Some(other) });
        while bounds.assume(plateaus.of_cell[cell], half).is_err() {
            (contradictions, budget.contradictions) =
                (contradictions + 1, budget.contradictions - 1);
            let goes_on = jumps < MOST_JUMPS
                && budget.contradictions > 0
                && (bounds.work() - work_before) / (advance + furthest) < budget.work_per_cell;
            while choices.pop_if(|choice| choice.other_half.is_none()).is_some() {}
            let Some(last) = choices.last_mut().filter(|_| goes_on) else {
                bounds.back_to(choices.last().map_or(start, |choice| choice.checkpoint));
                let so_far = bounds.digits().collect();
                bounds.back_to(start);
                return Err(so_far);
            };
            if contradictions < PATIENCE {
                bounds.back_to(last.checkpoint);
                (cell, half) = (last.cell, last.other_half.take().expect("the others were popped"));
                continue;
            }
            (contradictions, jumps) = (0, jumps + 1);
            let first = shuffle_above(&mut shuffles, side, cell, jumps);
            let kept = choices.partition_point(|choice| choice.cell < first).min(choices.len() - 1);
            bounds.back_to(choices[kept].checkpoint);
            cell = choices[kept].cell;
            choices.truncate(kept);
            break;
        }
    }
    Ok(bounds.digits().map(Option::unwrap_or_default).collect())
}

/// Unless it is shuffled, the preferred half comes first.
fn halves(range: Range, prefer: Prefer, shuffle: u8) -> [Range; 2] {
    let middle = (range.low + range.high) / 2;
    let (lower, upper) = (Range { high: middle, ..range }, Range { low: middle + 1, ..range });
    let is_swapped = shuffle >> ((range.high - range.low) % 8) & 1 == 1;
    let prefers_upper = match prefer {
        Prefer::High => true,
        Prefer::Low => false,
        Prefer::Middle => middle < DIGITS as i8 / 2,
    };
    if prefers_upper != is_swapped { [upper, lower] } else { [lower, upper] }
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
