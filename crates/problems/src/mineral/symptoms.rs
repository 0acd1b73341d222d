//! The classes of wrong caves, by the step of a throw that they point to: the hit, finding what is
//! loose, the distance, and moving the cells.

use gridfall_harness::{Problem, Symptom};
use gridfall_mineral::{BitGrid, Cave, Cell, Input, Side};

use super::Mineral;
use super::trace::grounded;
use crate::whereabouts::{EXTRA_CELLS, LOST_CELLS, SIDEWAYS, shifts};

const NO_HIT: Symptom = Symptom::new(
    "the stick breaks nothing",
    "the row that a height stands for, the search along it, and the line that clears the cell",
);
const WRONG_SIDE: Symptom = Symptom {
    is_about_turns: true,
    ..Symptom::new(
        "the stick comes from the wrong side",
        "the side, which starts at the left and changes after every throw, also after a miss",
    )
};
const WRONG_HIT: Symptom = Symptom::new(
    "the stick breaks another mineral",
    "the row that a height stands for, where 1 is the bottom row, and where the search along it starts",
);
const MANY_HITS: Symptom = Symptom::new(
    "the stick breaks several minerals",
    "the end of the search along the row, after the first hit",
);
const STAYS: Symptom = Symptom::new(
    "a loose cluster stays in the air",
    "the search for what is loose: where it starts, its bounds and its marks. Then at what may block the fall",
);
const SUPPORTED_MOVES: Symptom = Symptom::new(
    "a supported mineral moves",
    "the flood fill: its four directions, its bounds, and how it knows the floor",
);
const TOO_HIGH: Symptom = Symptom::new(
    "the loose cluster stops too early",
    "the distance of the fall: its bound, and what counts as blocking it",
);
const TOO_LOW: Symptom = Symptom::new(
    "the loose cluster falls too far",
    "the distance of the fall: every cell of the cluster can be the one that lands",
);
const TORN: Symptom = Symptom::new(
    "the loose cluster changes its shape",
    "the list of its cells, and whether all of them move by one distance",
);

/// Judges the last throw. It gives nothing where a judge's promise is broken.
pub fn symptoms(input: &Input, actual: &BitGrid) -> Vec<Symptom> {
    let count = input.heights().len();
    let before =
        gridfall_mineral::solve(&Mineral::only_steps(input, 0..count.saturating_sub(1))).cave;
    let trace = gridfall_mineral::trace(input);
    let Some(throw) = trace.throws.get(count.wrapping_sub(1)) else { return Vec::new() };
    if throw.falls.len() > 1 || Cave::new(&before).floating().is_some() {
        return Vec::new();
    }
    let (cluster, distance) =
        throw.falls.first().map_or((&[][..], 0), |it| (&it.cells[..], it.distance));
    let standing = without(&before, cluster.iter().chain(&throw.broke));
    let falls_by = |drop: usize| {
        let mut cave = standing.clone();
        let inside = cluster.iter().filter(|cell| cell.row + drop < before.rows());
        inside.for_each(|cell| cave.set(cell.row + drop, cell.col, true));
        cave == *actual
    };
    // Past this, the cluster is gone, and so is the evidence.
    let longest = cluster.first().map_or(0, |top| before.rows() - top.row);
    let drop = (0..longest).find(|&drop| falls_by(drop)).filter(|_| *actual != standing);
    let is_in_row =
        |cell: Cell| cell.row == before.rows() - throw.height && before.get(cell.row, cell.col);
    let is_fallen = |cell: Cell| !standing.get(cell.row, cell.col);
    vec![match drop {
        _ if *actual == before => NO_HIT,
        // A fall that is one row short looks the same.
        Some(0) if distance == 1 => return vec![STAYS, TOO_HIGH],
        Some(0) => STAYS,
        Some(drop) if drop < distance => TOO_HIGH,
        Some(_) => TOO_LOW,
        None => match other_hit(&before, actual, throw.broke, before.rows() - throw.height) {
            Some(cell)
                if is_in_row(cell)
                    && Some(cell) == first_in_row(&before, cell.row, throw.side == Side::Right) =>
            {
                WRONG_SIDE
            }
            Some(_) => WRONG_HIT,
            None if actual.count() + 1 < before.count()
                && before.differences(actual).all(is_in_row)
                && cluster.is_empty() =>
            {
                MANY_HITS
            }
            None if actual.count() < trace.end.count() => LOST_CELLS,
            None if actual.count() > trace.end.count() => EXTRA_CELLS,
            None if shifts(&trace.end, actual).is_none() => SIDEWAYS,
            None if standing.differences(actual).all(is_fallen) => TORN,
            None => SUPPORTED_MOVES,
        },
    }]
}

fn without<'a>(cave: &BitGrid, cells: impl IntoIterator<Item = &'a Cell>) -> BitGrid {
    let mut rest = cave.clone();
    cells.into_iter().for_each(|cell| rest.set(cell.row, cell.col, false));
    rest
}

fn first_in_row(cave: &BitGrid, row: usize, from_left: bool) -> Option<Cell> {
    let mut minerals =
        (0..cave.cols()).filter(|&col| cave.get(row, col)).map(|col| Cell::new(row, col));
    if from_left { minerals.next() } else { minerals.next_back() }
}

/// A mineral other than the `right` one whose loss explains `actual`, with or without a fall. One
/// in the stick's `row` is the likeliest.
fn other_hit(before: &BitGrid, actual: &BitGrid, right: Option<Cell>, row: usize) -> Option<Cell> {
    let (mut lengths, cols) = (vec![0; before.cols()], 0..before.cols());
    before.cells().for_each(|cell| lengths[cell.col] += 1);
    actual.cells().for_each(|cell| lengths[cell.col] -= 1);
    let [col] = Vec::from_iter(cols.filter(|&col| lengths[col] != 0))[..] else { return None };
    let explains = |cell: &Cell| {
        let rest = without(before, [cell]);
        rest == *actual || (grounded(&rest) != rest && gridfall_gravity::settle(rest) == *actual)
    };
    let cells = (0..before.rows()).map(|row| Cell::new(row, col));
    let cells = [Cell::new(row, col)].into_iter().chain(cells);
    cells.filter(|&cell| before.get(cell.row, col) && Some(cell) != right).find(explains)
}
