use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridfall_grid::Cell;

use crate::text::Grid;
use crate::{Exhibit, Target};

const TARGET: Target = Target("gravity");

pub const EXHIBITS: &[Exhibit] = &[
    TARGET.wrong("merges_on_contact", 8, Some("touches its side"), merges_on_contact),
    TARGET.wrong("drops_each_piece_once", 20, Some("reaches no lower"), drops_each_piece_once),
    TARGET.wrong("keeps_the_old_cells", 2, None, keeps_the_old_cells),
    TARGET.wrong("joins_diagonally", 4, Some("at a corner"), |input| {
        solve(input, true, |drops| drops)
    }),
    TARGET.wrong("drop_in_eight_bits", 270, Some("rows or more"), |input| {
        solve(input, false, |drop| drop % 256)
    }),
    TARGET.wrong("ten_sweeps", 450, Some("chain of supports"), ten_sweeps),
    Exhibit {
        target: "gravity --judge sirtet",
        ..TARGET.wrong("drop_in_sixteen_bits", 70_000, Some("rows or more"), |input| {
            solve(input, false, |drop| drop % 65_536)
        })
    },
    Exhibit {
        verdict: "crash",
        ..TARGET.wrong("recursive_fill", 600_000, Some("a piece has"), recursive_fill)
    },
    Exhibit {
        verdict: "crash",
        ..TARGET.wrong(
            "room_for_a_million_pieces",
            2_300_000,
            Some("there are"),
            room_for_a_million_pieces,
        )
    },
];

/// For each piece, and last for the floor: the pieces next above it, and the gaps.
fn bounds(grid: &Grid, pieces: &[Vec<Cell>]) -> Vec<Vec<(usize, usize)>> {
    let mut owners = vec![None; grid.rows * grid.cols];
    for (piece, cells) in pieces.iter().enumerate() {
        cells.iter().for_each(|at| owners[at.row * grid.cols + at.col] = Some(piece as u32));
    }
    let mut bounds = vec![Vec::new(); pieces.len() + 1];
    let mut below = vec![(pieces.len(), grid.rows); grid.cols];
    for (index, owner) in owners.into_iter().enumerate().rev() {
        let (Some(piece), row) = (owner, index / grid.cols) else { continue };
        let (under, under_row) =
            std::mem::replace(&mut below[index % grid.cols], (piece as usize, row));
        if under != piece as usize {
            bounds[under].push((piece as usize, under_row - row - 1));
        }
    }
    bounds
}

fn draw(mut grid: Grid, pieces: &[Vec<Cell>], drops: impl Iterator<Item = usize>) -> String {
    pieces.iter().for_each(|piece| grid.put(piece, 0, b'.'));
    pieces.iter().zip(drops).for_each(|(piece, drop)| grid.put(piece, drop, b'#'));
    grid.text()
}

/// Right, unless told to join diagonally or to spoil the drops.
fn solve(input: &str, diagonally: bool, spoil: fn(usize) -> usize) -> String {
    let (grid, _) = Grid::read(input);
    let pieces = grid.components(diagonally);
    let drops = drops(&grid, &pieces);
    draw(grid, &pieces, drops.into_iter().map(spoil))
}

pub fn drops(grid: &Grid, pieces: &[Vec<Cell>]) -> Vec<usize> {
    let bounds = bounds(grid, pieces);
    let mut drops = vec![None; bounds.len()];
    let mut queue = BinaryHeap::from([Reverse((0, pieces.len()))]);
    while let Some(Reverse((drop, piece))) = queue.pop() {
        if drops[piece].is_none() {
            drops[piece] = Some(drop);
            queue.extend(bounds[piece].iter().map(|&(above, gap)| Reverse((drop + gap, above))));
        }
    }
    drops.into_iter().flatten().collect()
}

fn keeps_the_old_cells(input: &str) -> String {
    let (start, _) = Grid::read(input);
    start.text().chars().zip(right(input).chars()).map(|(old, new)| old.min(new)).collect()
}

fn merges_on_contact(input: &str) -> String {
    let (mut grid, _) = Grid::read(input);
    loop {
        let mut floating = grid.components(false);
        floating.retain(|piece| piece.iter().all(|at| at.row + 1 < grid.rows));
        if floating.is_empty() {
            return grid.text();
        }
        let cells = floating.concat();
        grid.put(&cells, 0, b'.');
        grid.put(&cells, 1, b'#');
    }
}

fn drops_each_piece_once(input: &str) -> String {
    let (mut grid, _) = Grid::read(input);
    let mut pieces = grid.components(false);
    pieces.sort_by_key(|piece| Reverse(piece.iter().map(|at| at.row).max()));
    for piece in pieces {
        grid.put(&piece, 0, b'.');
        grid.put(&piece, grid.clearance(&piece), b'#');
    }
    grid.text()
}

/// Trusts ten sweeps, up and down in turn, to settle every chain of supports.
fn ten_sweeps(input: &str) -> String {
    let (grid, _) = Grid::read(input);
    let pieces = grid.components(false);
    let bounds = bounds(&grid, &pieces);
    let mut drops = vec![grid.rows; pieces.len()];
    drops.push(0);
    for sweep in 0..10 {
        for step in 0..bounds.len() {
            let below = if sweep % 2 == 0 { pieces.len() - step } else { step };
            for &(above, gap) in &bounds[below] {
                drops[above] = drops[above].min(drops[below] + gap);
            }
        }
    }
    draw(grid, &pieces, drops.into_iter())
}

fn recursive_fill(input: &str) -> String {
    fn fill(grid: &mut Grid, at: Cell) -> usize {
        if !grid.is_filled(at) {
            return 0;
        }
        grid.put(&[at], 0, b'.');
        1 + at.neighbours(grid.rows, grid.cols).map(|next| fill(grid, next)).sum::<usize>()
    }
    let (mut grid, _) = Grid::read(input);
    std::hint::black_box(grid.places().map(|at| fill(&mut grid, at)).sum::<usize>());
    right(input)
}

fn room_for_a_million_pieces(input: &str) -> String {
    let pieces =
        gridfall_grid::Labels::new(&gridfall_gravity::read(input.as_bytes()).unwrap()).count();
    let mut drops = vec![0; 1_000_000];
    (0..pieces).for_each(|piece| drops[piece] = piece);
    std::hint::black_box(drops);
    right(input)
}

pub fn right(input: &str) -> String {
    gridfall_gravity::settle(gridfall_gravity::read(input.as_bytes()).unwrap()).to_text(b'#')
}
