//! What `explain` says about the gallery's wrong outputs, held against the gallery's own plain code.

use gridfall_grid::Cell;

use crate::common::Folder;
use crate::text::Grid;
use crate::{gravity, mineral};

/// The sentence with `#` for each number and no plural `s`, and the numbers.
fn pattern(sentence: &str) -> (String, Vec<usize>) {
    let numbers = sentence.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect();
    let mut pattern = String::new();
    for symbol in sentence.chars().map(|it| if it.is_ascii_digit() { '#' } else { it }) {
        pattern.extend(Some(symbol).filter(|&it| it != '#' || !pattern.ends_with('#')));
    }
    let pattern = pattern.replace("# rows", "# row").replace("# cells", "# cell");
    (pattern.replace("row #, column #", "CELL"), numbers)
}

fn grid(rows: &str) -> Grid {
    Grid::read(&format!("{} {}\n{rows}", rows.lines().count(), rows.find('\n').unwrap())).0
}

/// Checks the second half of a sentence about `cells`, which should fall `drop` rows.
fn is_true_of(cells: &[Cell], drop: usize, clause: &str, numbers: &[usize], actual: &Grid) -> bool {
    let at = || Cell::new(numbers[0] - 1, numbers[1] - 1);
    let stands = |drop: usize| cells.iter().all(|cell| actual.is_filled(cell.below(drop)));
    let passes = |drops: std::ops::Range<usize>| {
        drops.into_iter().any(|it| cells.iter().any(|cell| cell.below(it) == at()))
    };
    match clause.trim_end_matches(" Every wrong cell is one that a piece should have left.") {
        "; yours has it # row higher." => numbers[0] > 0 && stands(drop - numbers[0]),
        "; yours has it # row lower." => numbers[0] > 0 && stands(drop + numbers[0]),
        "; yours lacks its cell at CELL." => passes(drop..drop + 1) && !actual.is_filled(at()),
        ", and leave CELL; yours has a cell there." => {
            passes(0..1) && !passes(drop..drop + 1) && actual.is_filled(at())
        }
        ", past CELL; yours has a cell there." => passes(1..drop) && actual.is_filled(at()),
        _ => false,
    }
}

fn is_true_for_gravity(input: &str, sentence: &str, actual: &Grid) -> bool {
    let (start, _) = Grid::read(input);
    let pieces = start.components(false);
    let drops = gravity::drops(&start, &pieces);
    let (pattern, numbers) = pattern(&sentence.replace("should not move", "should fall 0 rows"));
    let cell = Cell::new(numbers[0] - 1, numbers[1] - 1);
    let Some(clause) = pattern.strip_prefix("The piece that starts at CELL should fall # row")
    else {
        let reaches = |(piece, &drop): (&Vec<Cell>, &usize)| {
            piece
                .iter()
                .any(|it| it.col == cell.col && (it.row..=it.row + drop).contains(&cell.row))
        };
        return pattern.starts_with("No piece should ever reach")
            && actual.is_filled(cell)
            && !pieces.iter().zip(&drops).any(reaches);
    };
    let piece = pieces.iter().position(|piece| piece.iter().min() == Some(&cell)).unwrap();
    numbers[2] == drops[piece]
        && is_true_of(&pieces[piece], drops[piece], clause, &numbers[3..], actual)
}

fn is_true_for_mineral(input: &str, sentence: &str, actual: &Grid) -> bool {
    let ((mut cave, throws), (pattern, numbers)) = (Grid::read(input), pattern(sentence));
    if throws[0] > 1 {
        return pattern.starts_with("A final cave cannot show which of the # throws")
            && numbers == throws[..1];
    }
    let row = cave.rows - throws[1];
    let hit = (0..cave.cols).map(|col| Cell::new(row, col)).find(|&it| cave.is_filled(it));
    cave.put(hit.as_slice(), 0, b'.');
    let floats = |cluster: &Vec<Cell>| cluster.iter().all(|at| at.row + 1 < cave.rows);
    let loose = cave.components(false).into_iter().find(floats).unwrap_or_default();
    cave.put(&loose, 0, b'.');
    let right = if loose.is_empty() { 0 } else { cave.clearance(&loose) };
    let falls_by = |drop: usize| {
        let mut cave = cave.clone();
        loose.iter().all(|at| at.row + drop < cave.rows) && {
            cave.put(&loose, drop, b'x');
            cave.cells == actual.cells
        }
    };
    match sentence.trim_start_matches("What goes wrong: ") {
        "a loose cluster stays in the air." => falls_by(0),
        "the loose cluster stops too early." => (0..right).any(falls_by),
        "the loose cluster falls too far." => (right + 1..cave.rows).any(falls_by),
        _ => false,
    }
}

pub fn every_sentence_is_true() {
    let (folder, mut checked) = (Folder::new(), 0);
    let is_quick = |name: &str| {
        !["recursive_fill", "floods_from_every_cell", "blanks_between_cells"].contains(&name)
    };
    for seed in 0..if cfg!(windows) { 6 } else { 40 } {
        let requests = [
            ("gravity", format!("--size {}x{}", [8, 14, 300][seed % 3], 3 + seed % 7)),
            (
                "mineral --judge boj18500",
                format!(
                    "--shape {} --throws 1",
                    ["tree", "catch", "hanging", "noise-60"][seed % 4]
                ),
            ),
            ("mineral", "--shape tree".into()),
        ];
        for (target, options) in requests {
            let input = folder.run(&format!("gen {target} {options} --seed {seed}")).stdout;
            folder.write("in", &input);
            for exhibit in crate::exhibits()
                .filter(|it| it.target.starts_with(&target[..7]))
                .filter(|it| is_quick(it.name))
            {
                let output = (exhibit.solve)(&input);
                let right = if target == "gravity" {
                    gravity::right(&input)
                } else {
                    mineral::right(&input)
                };
                if output == right {
                    continue;
                }
                folder.write("out", &output);
                let story = folder.run(&format!("explain {target} in --actual out")).stdout;
                let sentence =
                    story.split_once("wrong answer: ").unwrap().1.lines().nth(1).unwrap();
                let is_true =
                    if target == "gravity" { is_true_for_gravity } else { is_true_for_mineral };
                assert!(
                    is_true(&input, sentence, &grid(&output)),
                    "{}: {sentence}\n{input}\n{output}",
                    exhibit.name
                );
                checked += 1;
            }
        }
    }
    println!("{checked} sentences checked");
    assert!(checked > if cfg!(windows) { 10 } else { 200 });
}

pub fn stress_names_a_wrong_throw() {
    let folder = Folder::new();
    let input = folder.run("gen mineral --shape tree --size 20x20 --seed 1").stdout;
    folder.write("in", &input);
    let ((cave, throws), mut named) = (Grid::read(&input), Vec::new());
    for exhibit in mineral::EXHIBITS.iter().filter(|it| it.verdict == "wrong answer") {
        let fails = |&count: &usize| {
            let heights = Vec::from_iter(throws[1..=count].iter().map(usize::to_string)).join(" ");
            let input = format!("20 20\n{}{count}\n{heights}\n", cave.text());
            (exhibit.solve)(&input) != mineral::right(&input)
        };
        if fails(&throws[0]) {
            let report = crate::stress(&folder, "2933 --tests in", exhibit.name).stdout;
            let (sentence, numbers) = pattern(report.lines().nth(1).unwrap());
            let wrong = match &*sentence.replace("throws", "throw") {
                "Cut after its first throw, in is already wrong." => 1,
                "Cut short, in is right after # throw and wrong after #." => numbers[1],
                _ => panic!("{report}"),
            };
            assert!(fails(&wrong) && !fails(&(wrong - 1)), "{report}");
            named.push((exhibit.name, wrong));
        }
    }
    assert!(named.contains(&("miss_keeps_the_side", 8)), "{named:?}");
}
