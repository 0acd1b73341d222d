//! The classes of wrong answers: a false `NO SOLUTION`, and grids that fit another reading of the counts.

use gridfall_harness::Symptom;
use gridfall_sgu125::{Answer, Board, DIGITS};

const FALSE_NO: Symptom = Symptom::new(
    "it prints NO SOLUTION for a board that has one",
    "what the search leaves out: values that are never tried, choices that are never undone, and tests that cut too early",
);
const FALSE_GRID: Symptom = Symptom::new(
    "it prints a grid for a board that has none",
    "the final test of the counts, which must cover every cell",
);
const NO_DIGIT: Symptom = Symptom::new(
    "it prints a value outside 0 to 9",
    "the range of the values, and cells that are never set",
);
const WRONG_COUNTS: Symptom = Symptom::new(
    "it prints a grid that does not give the counts",
    "the test of the counts, and whether the grid that is printed is the one that passed it",
);
const COMPARISON: &str = "the comparison of two neighbours. Only a strictly greater one counts";
const NEIGHBOURS: &str = "the list of a cell's four neighbours, and its bounds";

/// Whether a cell counts another, from their two values and the step from the one to the other.
type Reading = fn(i64, i64, (isize, isize)) -> bool;

const READINGS: [(Symptom, Reading); 5] = [
    (
        Symptom::new("its grid counts neighbours that are greater or equal", COMPARISON),
        |own, other, step| is_side(step) && other >= own,
    ),
    (
        Symptom::new("its grid counts neighbours that are smaller", COMPARISON),
        |own, other, step| is_side(step) && other < own,
    ),
    (
        Symptom::new("its grid counts neighbours that are smaller or equal", COMPARISON),
        |own, other, step| is_side(step) && other <= own,
    ),
    (
        Symptom::new("its grid counts neighbours that are different", COMPARISON),
        |own, other, step| is_side(step) && other != own,
    ),
    (Symptom::new("its grid also counts diagonal neighbours", NEIGHBOURS), |own, other, _| {
        other > own
    }),
];
const ONE_SIDE_MISSED: Symptom =
    Symptom::new("its grid does not count the neighbours on one side", NEIGHBOURS);

fn is_side((down, right): (isize, isize)) -> bool {
    down.abs() + right.abs() == 1
}

pub fn symptoms(board: &Board, actual: &Answer<i64>) -> Vec<Symptom> {
    let Answer::Digits(values) = actual else { return vec![FALSE_NO] };
    if values.iter().any(|value| !(0..DIGITS as i64).contains(value)) {
        return vec![NO_DIGIT];
    }
    let side = board.side() as isize;
    let fits = |counts: &dyn Fn(i64, i64, (isize, isize)) -> bool| {
        board.cells().all(|cell| {
            let is_counted = |&(down, right): &(isize, isize)| {
                let (row, col) = (cell as isize / side + down, cell as isize % side + right);
                (0..side).contains(&row)
                    && (0..side).contains(&col)
                    && counts(values[cell], values[(row * side + col) as usize], (down, right))
            };
            (0..9).map(|it| (it / 3 - 1, it % 3 - 1)).filter(is_counted).count()
                == board.counts()[cell] as usize
        })
    };
    let mut fitting =
        Vec::from_iter(READINGS.iter().filter(|(_, reading)| fits(reading)).map(|it| it.0));
    let misses = |missed| fits(&|own, other, step| is_side(step) && step != missed && other > own);
    fitting.extend(
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(misses).then_some(ONE_SIDE_MISSED),
    );
    if fitting.is_empty() {
        let has_none = gridfall_sgu125::solve(board) == Ok(Answer::NoSolution);
        fitting.push(if has_none { FALSE_GRID } else { WRONG_COUNTS });
    }
    fitting
}
