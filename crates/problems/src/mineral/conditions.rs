//! The inputs on which the usual mistakes show.

use std::collections::HashSet;

use gridfall_grid::Labels;
use gridfall_harness::Condition;
use gridfall_mineral::{BitGrid, Cave, Cell, Fall, Input, Side};

pub fn conditions() -> Vec<Condition<Facts>> {
    vec![
        Condition::event(
            "a cluster falls further than the cave is wide",
            "the fall's loop is bounded by the number of columns",
            |facts| facts.falls().any(|(turn, fall)| fall.distance > turn.standing.cols()),
        ),
        Condition::event(
            "a cluster is caught by an upper arm",
            "only the lowest cell in each of a cluster's columns is tested",
            |facts| facts.turns.iter().any(|turn| turn.is_caught_by_an_arm),
        ),
        Condition::event(
            "a cluster is caught above its lowest row",
            "only a cluster's lowest row is tested. Any of its cells can land",
            |facts| facts.falls().any(|(turn, fall)| !lands_by_its_lowest_row(turn, fall)),
        ),
        Condition::event(
            "the cluster that falls is beside or below the broken cell, and not above it",
            "only the cell above the hit is searched. Each of its neighbours can come loose",
            |facts| {
                facts.falls().any(|(turn, fall)| {
                    !fall.cells.iter().any(|cell| Some(cell.below(1)) == turn.broke)
                })
            },
        ),
        Condition::event(
            "a cluster falls into a cell that it fills itself",
            "a cluster is blocked by its own cells, or they are erased after the new ones are drawn. Lift it out first",
            |facts| facts.falls().any(|(_, fall)| falls_into_itself(fall)),
        ),
        Condition::event(
            "a falling cluster passes a mineral at its side",
            "touching sideways stops the cluster, because clusters are found again after each row",
            |facts| {
                facts.falls().any(|(turn, fall)| {
                    (1..fall.distance).any(|moment| has_beside(turn, fall, moment as isize))
                })
            },
        ),
        Condition::event(
            "the cluster that falls touches another mineral at a corner",
            "the flood fill also goes diagonally. Only a shared side joins two cells",
            |facts| {
                facts
                    .falls()
                    .any(|(turn, fall)| has_beside(turn, fall, -1) || has_beside(turn, fall, 1))
            },
        ),
        Condition::event(
            "a hit in the bottom row brings a cluster down",
            "the floor is taken to hold a cluster that has lost its cell in the bottom row",
            |facts| {
                facts.falls().any(|(turn, _)| {
                    turn.broke.is_some_and(|cell| cell.row + 1 == turn.standing.rows())
                })
            },
        ),
        Condition::event(
            "a mineral next to the broken one is in the bottom row",
            "the cell from which the flood fill starts is not tested for the floor",
            |facts| facts.turns.iter().any(has_a_neighbour_on_the_floor),
        ),
        Condition::event(
            "a hit on a row of several minerals follows a miss, or an odd number of misses",
            "the side does not change after a miss",
            |facts| {
                let mut is_odd = false;
                facts.turns.iter().any(|turn| {
                    is_odd ^= turn.broke.is_none();
                    is_odd && turn.had_a_choice
                })
            },
        ),
        Condition::event(
            "a hit follows a miss",
            "a miss ends the loop, or spoils the next throw",
            |facts| {
                facts
                    .turns
                    .iter()
                    .skip_while(|turn| turn.broke.is_some())
                    .any(|turn| turn.broke.is_some())
            },
        ),
        Condition::event(
            "a stick misses",
            "the search for the first mineral runs past the end of the row, or keeps the last hit",
            |facts| facts.turns.iter().any(|turn| turn.broke.is_none()),
        ),
        Condition::event(
            "a stick breaks the last cell on its way across the cave",
            "the search along the row stops one cell early",
            |facts| facts.turns.iter().any(breaks_the_far_edge),
        ),
        Condition::event(
            "a stick from the right meets a row of several minerals",
            "sticks do not change side, or the search from the right finds the leftmost mineral",
            |facts| facts.turns.iter().any(|turn| turn.side == Side::Right && turn.had_a_choice),
        ),
        Condition::event(
            "a cluster falls after an earlier one has fallen",
            "marks or lists from one fall are not cleared before the next",
            |facts| facts.falls().count() > 1,
        ),
        Condition::event(
            "a cluster lands on another",
            "the fall is measured to the floor, or is one row off where a mineral is below",
            |facts| facts.falls().any(|(_, fall)| fall.caught_by.is_some()),
        ),
        Condition::event(
            "a cluster lands on the floor",
            "the fall is one row off at the floor, or has no bound where no mineral is below",
            |facts| facts.falls().any(|(_, fall)| fall.caught_by.is_none()),
        ),
        Condition::amount(
            "a cluster falls {n} rows or more",
            "the fall is capped at a fixed number of rows",
            2,
            |facts| facts.falls().map(|(_, fall)| fall.distance).max().unwrap_or(0),
        ),
        Condition::amount(
            "the cluster that falls has {n} cells or more",
            "the list of its cells is too short, or a recursive flood fill runs out of stack",
            24,
            |facts| facts.falls().map(|(_, fall)| fall.cells.len()).max().unwrap_or(0),
        ),
        Condition::amount(
            "a cluster falls in a cave of {n} clusters or more",
            "cluster numbers do not fit their bit mask, type or array",
            8,
            |facts| {
                facts
                    .falls()
                    .map(|(turn, _)| Labels::new(&turn.standing).count() + 1)
                    .max()
                    .unwrap_or(0)
            },
        ),
        Condition::amount(
            "a cluster of {n} cells or more stands after a hit",
            "a recursive flood fill runs out of stack, or a queue is too short",
            200,
            |facts| {
                facts
                    .turns
                    .iter()
                    .filter(|turn| turn.broke.is_some())
                    .map(largest_cluster)
                    .max()
                    .unwrap_or(0)
            },
        ),
        Condition::amount(
            "there are {n} throws or more",
            "the array of heights is too short",
            16,
            |facts| facts.turns.len(),
        ),
    ]
}

pub struct Facts {
    turns: Vec<Turn>,
}

struct Turn {
    side: Side,
    broke: Option<Cell>,
    /// Whether the stick's row held more than one mineral.
    had_a_choice: bool,
    /// The cave without the broken cell and without the cluster that falls.
    standing: BitGrid,
    falls: Vec<Fall>,
    is_caught_by_an_arm: bool,
}

impl Facts {
    pub fn new(input: &Input) -> Self {
        let mut cave = Cave::new(input.cave());
        let play = |height| {
            let mut standing = cave.to_grid();
            let row = standing.rows() - height;
            let had_a_choice =
                (0..standing.cols()).filter(|&col| standing.get(row, col)).count() > 1;
            let report = cave.throw(height).expect("an input's heights are rows");
            let (side, broke, falls) = (report.side, report.broke, report.falls());
            falls
                .iter()
                .flat_map(|fall| &fall.cells)
                .chain(&broke)
                .for_each(|it| standing.set(it.row, it.col, false));
            Turn {
                side,
                broke,
                had_a_choice,
                standing,
                falls,
                is_caught_by_an_arm: report.is_caught_by_an_arm(),
            }
        };
        Self { turns: input.heights().map(play).collect() }
    }

    fn falls(&self) -> impl Iterator<Item = (&Turn, &Fall)> {
        self.turns.iter().flat_map(|turn| turn.falls.iter().map(move |fall| (turn, fall)))
    }
}

fn lands_by_its_lowest_row(turn: &Turn, fall: &Fall) -> bool {
    let lowest_row =
        fall.cells.chunk_by(|one, other| one.row == other.row).next_back().unwrap_or_default();
    fall.caught_by.is_none()
        || lowest_row.iter().any(|cell| turn.standing.get(cell.row + fall.distance + 1, cell.col))
}

fn falls_into_itself(fall: &Fall) -> bool {
    let cells = HashSet::<&Cell>::from_iter(&fall.cells);
    fall.cells.iter().any(|cell| (1..=fall.distance).any(|rows| cells.contains(&cell.below(rows))))
}

/// Whether a mineral stands left or right of the cluster, when that is `lower` rows further down.
fn has_beside(turn: &Turn, fall: &Fall, lower: isize) -> bool {
    fall.cells.iter().any(|cell| {
        let row = cell.row.wrapping_add_signed(lower);
        turn.standing.get(row, cell.col.wrapping_sub(1)) || turn.standing.get(row, cell.col + 1)
    })
}

fn has_a_neighbour_on_the_floor(Turn { broke, standing, .. }: &Turn) -> bool {
    let mut neighbours =
        broke.iter().flat_map(|cell| cell.neighbours(standing.rows(), standing.cols()));
    neighbours.any(|cell| cell.row + 1 == standing.rows() && standing.get(cell.row, cell.col))
}

fn breaks_the_far_edge(turn: &Turn) -> bool {
    let far_edge = if turn.side == Side::Left { turn.standing.cols() - 1 } else { 0 };
    turn.broke.is_some_and(|cell| cell.col == far_edge)
}

fn largest_cluster(turn: &Turn) -> usize {
    let labels = Labels::new(&turn.standing);
    let mut sizes = vec![0; labels.count()];
    labels.runs().for_each(|(run, cluster)| sizes[cluster] += run.end - run.start);
    sizes.into_iter().max().unwrap_or(0)
}
