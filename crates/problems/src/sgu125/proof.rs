//! Why a board has no solution, in steps that can be checked by hand.

use gridfall_grid::{BitGrid, Labels};
use gridfall_input::plural;
use gridfall_sgu125::Board;

use super::deduce::{Deduction, Order, Rule, Solver};
use super::trace::count_label;

/// Nobody follows a longer proof. Up to 3×3, none is longer.
const MOST_STEPS: usize = 100;
/// The most cells that one list names.
const MOST_NAMED: usize = 12;

pub struct Step {
    pub sentence: String,
    /// The cells that it is about.
    pub cells: Vec<usize>,
    /// All that is known or supposed after it.
    pub known: Vec<Order>,
    /// How many suppositions are in force.
    pub depth: usize,
}

impl Step {
    fn plain(sentence: String, cells: Vec<usize>) -> Self {
        Self { sentence, cells, known: Vec::new(), depth: 0 }
    }
}

/// A proof that needs no search. `None` says nothing about the board.
pub fn quick(board: &Board) -> Option<Vec<Step>> {
    let cells = board.overfull().map_or_else(|| Vec::from_iter(board.cells()), |cell| vec![cell]);
    let mut solver = Solver::new(board, &cells);
    let by_counts = solver.refute_quickly().then(|| steps(board, &solver)).flatten();
    by_counts.into_iter().chain(no_highest_cell(board)).min_by_key(Vec::len)
}

/// The counts of `conflict` are known not to hold together.
pub fn of_conflict(board: &Board, conflict: Vec<usize>) -> Vec<Step> {
    // Each level of cases costs a factor of the cells, twice.
    let depth =
        [(9, 3), (16, 2), (40, 1)].into_iter().find(|it| conflict.len() <= it.0).map(|it| it.1);
    let mut solver = Solver::new(board, &conflict);
    let proof = depth.filter(|&depth| solver.refute(depth)).and_then(|_| steps(board, &solver));
    proof.unwrap_or_else(|| {
        let sentence = format!(
            "No short reason was found, so only a search proves it: no digits give these {} cells their counts, whatever the other counts are: {}.",
            conflict.len(),
            list(board, &conflict)
        );
        vec![Step::plain(sentence, conflict)]
    })
}

fn list(board: &Board, cells: &[usize]) -> String {
    let named = cells.iter().take(MOST_NAMED).map(|&cell| board.place(cell).to_string());
    let more = (cells.len() > MOST_NAMED).then(|| format!("and {} more", cells.len() - MOST_NAMED));
    Vec::from_iter(named.chain(more)).join("; ")
}

/// The deductions that the contradiction needs, in words.
fn steps(board: &Board, solver: &Solver<'_>) -> Option<Vec<Step>> {
    let needed = Some(Vec::from_iter(solver.needed())).filter(|it| it.len() <= MOST_STEPS)?;
    let mut known: Vec<(Order, usize)> = Vec::new();
    let step = |&index: &usize| {
        let deduction @ Deduction { premises, facts, depth, .. } = &solver.deductions[index];
        let mut uses = Vec::from_iter(
            deduction.uses.iter().map(|it| needed.partition_point(|other| other <= it)),
        );
        uses.sort_unstable();
        uses.dedup();
        known.retain(|it| it.1 <= *depth);
        known.extend(facts.iter().map(|&fact| (fact, *depth)));
        let cells = match deduction.rule {
            Rule::Count(cell) => vec![cell],
            _ => premises.iter().chain(facts).flat_map(|it| [it.low, it.high]).collect(),
        };
        let known = known.iter().map(|it| it.0).collect();
        Step { sentence: sentence(board, deduction, &uses), cells, known, depth: *depth }
    };
    Some(needed.iter().map(step).collect())
}

fn sentence(
    board: &Board,
    Deduction { rule, premises, facts, .. }: &Deduction,
    uses: &[usize],
) -> String {
    let by = Vec::from_iter(uses.iter().map(|step| format!("step {step}"))).join(", ");
    let claim = |&Order { low, high, is_strict }: &Order| match [low, high]
        .map(|it| board.place(it))
    {
        [low, high] if is_strict => format!("the cell at {high} is greater than the one at {low}"),
        [low, high] => format!("the cell at {low} is not greater than the one at {high}"),
    };
    match (*rule, &facts[..]) {
        (Rule::Count(cell), _) => {
            let count = board.counts()[cell];
            let needs = plural(count as usize, "greater neighbour").replacen(
                &count.to_string(),
                &count_label(count),
                1,
            );
            let known =
                premises.first().map(|_| format!(" Its {} ({by}).", neighbours(cell, premises)));
            let end = match (premises.first(), facts.is_empty()) {
                (_, false) => format!("So its {}", neighbours(cell, facts)),
                (Some(it), _) if it.is_strict => "That is too many".into(),
                (Some(_), _) => "Too few are left".into(),
                (None, _) => {
                    format!("It has only {}", plural(board.neighbours(cell).count(), "neighbour"))
                }
            };
            format!(
                "The cell at {} needs {needs}.{} {end}.",
                board.place(cell),
                known.unwrap_or_default()
            )
        }
        (Rule::Chain, facts) => {
            let links = premises.iter().map(|it| {
                format!(" {} {}", if it.is_strict { '<' } else { '≤' }, board.place(it.high))
            });
            let end = match facts {
                [fact] => format!("So {}", claim(fact)),
                _ if premises.iter().any(|it| it.high == premises[0].low) => {
                    "No cell is greater than itself".into()
                }
                _ => "That needs more than ten digits".into(),
            };
            format!("By {by}: {}{}. {end}.", board.place(premises[0].low), String::from_iter(links))
        }
        (Rule::Suppose, _) => format!("Suppose that {}.", claim(&facts[0])),
        (Rule::Opposite, _) => {
            format!("That cannot be, so step {} is false: {}.", uses[0], claim(&facts[0]))
        }
    }
}

/// Such as "neighbours above and to the left are not greater". The orders are all of one kind.
fn neighbours(cell: usize, orders: &[Order]) -> String {
    let side = |order: &Order| match (order.low + order.high - cell) as isize - cell as isize {
        -1 => "to the left",
        1 => "to the right",
        ..=0 => "above",
        _ => "below",
    };
    let not = if orders[0].is_strict { "" } else { "not " };
    match &Vec::from_iter(orders.iter().map(side))[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("neighbours {} and {last} are {not}greater", first.join(", "))
        }
        only => format!("neighbour {} is {not}greater", only.concat()),
    }
}

/// The highest digit belongs to a whole group of zeros, and is greater than every cell round it.
fn no_highest_cell(board: &Board) -> Option<Vec<Step>> {
    let (side, count) = (board.side(), |cell: usize| board.counts()[cell] as usize);
    let zeros = BitGrid::from_fn(side, side, |row, col| count(row * side + col) == 0);
    let zeros = Labels::new(&zeros);
    let opening = "Some cell is the highest, and its count is 0.";
    let opening = match zeros.count() {
        0 => format!("{opening} But no count is 0."),
        MOST_STEPS.. => return None,
        _ => format!(
            "{opening} Zeros that are joined to it are as high, and the cells round them are lower."
        ),
    };
    let labels = zeros.to_image();
    let cases = (1..=zeros.count() as u32).map(|label| {
        let beside = |cell| board.neighbours(cell).filter(|&other| labels[other] == label);
        let cell = board.cells().find(|&it| labels[it] == 0 && beside(it).count() > count(it))?;
        let group = Vec::from_iter(board.cells().filter(|&it| labels[it] == label));
        let known = Vec::from_iter(beside(cell).map(|high| Order { low: cell, high, is_strict: true }));
        let sentence = format!(
            "If the zeros that are joined to {} are the highest, look at the cell at {}. It needs {}. Its {}. That is too many.",
            board.place(group[0]),
            board.place(cell),
            plural(count(cell), "greater neighbour"),
            neighbours(cell, &known)
        );
        Some(Step { known, ..Step::plain(sentence, [&[cell], &group[..]].concat()) })
    });
    let zeros = Vec::from_iter(board.cells().filter(|&cell| count(cell) == 0));
    [Some(Step::plain(opening, zeros))].into_iter().chain(cases).collect()
}
