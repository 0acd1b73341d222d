//! Short proofs that a board has no solution.

use gridfall_grid::{BitGrid, Labels, internal::set_bits};
use gridfall_input::plural;
use gridfall_sgu125::{Board, DIGITS};

/// The most cells that one sentence names. A chain that is too long has one more than the digits.
const MOST_NAMED: usize = DIGITS + 1;

/// Why there is no solution, and the cells that this is about.
pub struct Reason {
    pub sentence: String,
    pub cells: Vec<usize>,
}

/// `None` says nothing about the board.
pub fn short_reason(board: &Board) -> Option<Reason> {
    let proofs = [overfull, each_needs_the_other, no_highest_cell, equal_neighbours, forced_order];
    proofs.into_iter().find_map(|proof| proof(board))
}

/// The reason that is left when the solver has found a conflict with no short proof.
pub fn bare_conflict(board: &Board, cells: Vec<usize>) -> Reason {
    let sentence = format!(
        "No digits from 0 to 9 give these {} cells their counts, whatever the other counts are: {}.",
        cells.len(),
        list(board, &cells)
    );
    Reason { sentence, cells }
}

fn list(board: &Board, cells: &[usize]) -> String {
    let named = cells.iter().take(MOST_NAMED).map(|&cell| board.place(cell).to_string());
    let more = (cells.len() > MOST_NAMED).then(|| format!("and {} more", cells.len() - MOST_NAMED));
    Vec::from_iter(named.chain(more)).join("; ")
}

fn count(board: &Board, cell: usize) -> usize {
    board.counts()[cell] as usize
}

fn overfull(board: &Board) -> Option<Reason> {
    let cell = board.overfull()?;
    let neighbours = plural(board.neighbours(cell).count(), "neighbour");
    let sentence = format!(
        "The count at {} is more than the {neighbours} that the cell has.",
        board.place(cell)
    );
    Some(Reason { sentence, cells: vec![cell] })
}

fn each_needs_the_other(board: &Board) -> Option<Reason> {
    let needs_all = |&cell: &usize| count(board, cell) == board.neighbours(cell).count();
    let (one, other) = board
        .cells()
        .filter(needs_all)
        .find_map(|one| Some((one, board.neighbours(one).find(needs_all)?)))?;
    let sentence = format!(
        "The cells at {} and at {} each need the other to be greater, because each needs all of its neighbours to be.",
        board.place(one),
        board.place(other)
    );
    Some(Reason { sentence, cells: vec![one, other] })
}

/// For each cell, the number of its group of zeros from 1 up, or 0. Two zeros side by side are
/// equal, because neither is greater.
fn plateaus(board: &Board) -> Vec<u32> {
    let side = board.side();
    Labels::new(&BitGrid::from_fn(side, side, |row, col| count(board, row * side + col) == 0))
        .to_image()
}

/// The highest digit belongs to a whole group of zeros, and is greater than every cell round it.
fn no_highest_cell(board: &Board) -> Option<Reason> {
    let plateaus = plateaus(board);
    let groups = plateaus.iter().copied().max()? as usize;
    let beside =
        |cell, group| board.neighbours(cell).filter(|&other| plateaus[other] == group).count();
    // For each group, a cell beside it that would have too many greater neighbours.
    let mut objectors = vec![None; groups];
    for cell in board.cells().filter(|&cell| plateaus[cell] == 0) {
        for group in board.neighbours(cell).map(|other| plateaus[other]) {
            if group > 0 && beside(cell, group) > count(board, cell) {
                objectors[group as usize - 1].get_or_insert(cell);
            }
        }
    }
    let mut cells: Vec<_> = objectors.into_iter().collect::<Option<_>>()?;
    cells.sort_unstable();
    cells.dedup();
    let why = match cells[..] {
        [] => "it would have a count of 0, and no count is 0".into(),
        _ => format!(
            "it would have a count of 0, and the zeros joined to it would be as high. \
             Then {} would have more greater neighbours than its count: {}",
            if cells.len() == 1 { "this cell" } else { "one of these cells" },
            list(board, &cells)
        ),
    };
    Some(Reason { sentence: format!("No cell can be the highest: {why}."), cells })
}

/// Neighbours in one group of zeros are greater all together, or not at all.
fn equal_neighbours(board: &Board) -> Option<Reason> {
    let plateaus = plateaus(board);
    let is_possible = |cell: usize| {
        let groups = Vec::from_iter(board.neighbours(cell).map(|other| plateaus[other]));
        let splits_no_group = |chosen: &u64| {
            set_bits(*chosen).all(|one| {
                groups[one] == 0
                    || (0..groups.len())
                        .all(|other| groups[other] != groups[one] || chosen >> other & 1 == 1)
            })
        };
        (0..1 << groups.len())
            .filter(|chosen: &u64| chosen.count_ones() == board.counts()[cell])
            .any(|it| splits_no_group(&it))
    };
    let cell = board.cells().find(|&cell| !is_possible(cell))?;
    let sentence = format!(
        "The cell at {} needs exactly {}. No choice gives that number, because neighbours that are joined through zeros are equal.",
        board.place(cell),
        plural(count(board, cell), "greater neighbour")
    );
    Some(Reason { sentence, cells: [cell].into_iter().chain(board.neighbours(cell)).collect() })
}

/// A cell with just enough neighbours left needs all of them to be greater. That rules it out for
/// each of them in turn, and so a forced order spreads.
fn forced_order(board: &Board) -> Option<Reason> {
    let mut lower = vec![Vec::new(); board.counts().len()];
    let mut pending = Vec::from_iter(board.cells().rev());
    while let Some(cell) = pending.pop() {
        let open =
            Vec::from_iter(board.neighbours(cell).filter(|other| !lower[cell].contains(other)));
        if open.len() < count(board, cell) {
            let sentence = format!(
                "The cell at {} needs {}, but has only {} left. The counts round it force it to be greater than the rest: {}.",
                board.place(cell),
                plural(count(board, cell), "greater neighbour"),
                open.len(),
                list(board, &lower[cell])
            );
            return Some(Reason { sentence, cells: [&[cell], &lower[cell][..]].concat() });
        }
        for &greater in open.iter().filter(|_| open.len() == count(board, cell)) {
            if !lower[greater].contains(&cell) {
                lower[greater].push(cell);
                pending.push(greater);
            }
        }
    }

    // Level k holds the cells that end a rising chain of k + 1 cells.
    let mut levels = vec![vec![true; lower.len()]];
    for level in 0..DIGITS {
        levels.push(
            lower.iter().map(|cells| cells.iter().any(|&cell| levels[level][cell])).collect(),
        );
    }
    let mut chain = vec![levels.pop()?.iter().position(|&ends_one| ends_one)?];
    while let Some(level) = levels.pop() {
        let next = *lower[chain[0]].iter().find(|&&cell| level[cell])?;
        if let Some(again) = chain.iter().position(|&cell| cell == next) {
            chain.truncate(again + 1);
            let sentence = format!(
                "The counts force each of these cells to be greater than the one before, and the first to be greater than the last: {}.",
                list(board, &chain)
            );
            return Some(Reason { sentence, cells: chain });
        }
        chain.insert(0, next);
    }
    let sentence = format!(
        "This chain needs more than ten digits. The counts force each of its {} cells to be greater than the one before: {}.",
        chain.len(),
        list(board, &chain)
    );
    Some(Reason { sentence, cells: chain })
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Problem, Request};
    use gridfall_sgu125::{Answer, solve};

    use super::*;
    use crate::Sgu125;

    #[test]
    fn no_solvable_board_gets_a_reason() {
        let large = (0..600).map(|seed| {
            let (shape, side) = (["nearly", "hills-1", "values"][seed % 3], 4 + seed % 9);
            Sgu125::generate(&Sgu125::JUDGES[0], &Request::new(shape, side, side, seed as u64))
                .unwrap()
        });
        let mut proved = 0;
        for board in Sgu125::every_input().unwrap().into_iter().chain(large) {
            if let Some(reason) = short_reason(&board) {
                assert_eq!(solve(&board), Ok(Answer::NoSolution), "{board:?}: {}", reason.sentence);
                proved += 1;
            }
        }
        assert!(proved > 60_000, "{proved}");
    }
}
