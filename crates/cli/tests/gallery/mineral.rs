use gridfall_grid::Cell;

use self::Mistake::*;
use crate::text::Grid;
use crate::{Exhibit, Target};

const TARGET: Target = Target("mineral");

pub const EXHIBITS: &[Exhibit] = &[
    TARGET.wrong("fall_capped_by_the_width", 12, Some("than the cave is wide"), |input| {
        solve(input, CappedFall)
    }),
    TARGET.wrong("blocked_by_its_own_cells", 12, Some("fills itself"), |input| {
        solve(input, BlocksItself)
    }),
    TARGET.wrong("cluster_ids_in_32_bits", 400, Some("clusters or more"), |input| {
        solve(input, IdMask)
    }),
    TARGET.wrong("miss_keeps_the_side", 4, Some("follows a miss"), |input| {
        solve(input, MissKeepsSide)
    }),
    TARGET.wrong("looks_at_the_lowest_row_only", 24, Some("above its lowest row"), |input| {
        solve(input, LowestRow)
    }),
    TARGET.wrong("looks_above_the_hit_only", 9, Some("not above it"), |input| {
        solve(input, AboveOnly)
    }),
    TARGET.wrong(
        "room_for_9000_falling_cells",
        10_000,
        Some("the cluster that falls has"),
        |input| solve(input, SmallBuffer),
    ),
    TARGET.wrong("fall_of_at_most_64_rows", 140, Some("rows or more"), |input| {
        solve(input, ShortFall)
    }),
    Exhibit {
        target: "mineral --judge boj18500",
        ..TARGET.wrong("column_bottoms", 48, Some("upper arm"), |input| solve(input, ColumnBottoms))
    },
    Exhibit {
        verdict: "timeout",
        ..TARGET.wrong("floods_from_every_cell", 10_000, None, |input| solve(input, FloodsAgain))
    },
    Exhibit {
        verdict: "wrong output format",
        ..TARGET.wrong("blanks_between_cells", 2, None, |input| solve(input, Blanks))
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    Nothing,
    CappedFall,
    BlocksItself,
    IdMask,
    MissKeepsSide,
    LowestRow,
    AboveOnly,
    ShortFall,
    SmallBuffer,
    ColumnBottoms,
    FloodsAgain,
    Blanks,
}

pub fn right(input: &str) -> String {
    solve(input, Nothing)
}

fn solve(input: &str, mistake: Mistake) -> String {
    let (mut cave, numbers) = Grid::read(input);
    let mut from_left = true;
    for height in &numbers[1..] {
        let row = cave.rows - height;
        let mut minerals =
            (0..cave.cols).map(|col| Cell::new(row, col)).filter(|&at| cave.is_filled(at));
        let hit = if from_left { minerals.next() } else { minerals.next_back() };
        from_left ^= hit.is_some() || mistake != MissKeepsSide;
        let Some(hit) = hit else { continue };
        cave.put(&[hit], 0, b'.');
        if let Some(mut cluster) = loose(&cave, hit, mistake) {
            cluster.truncate(if mistake == SmallBuffer { 9000 } else { usize::MAX });
            let drop = distance(&cave, &cluster, mistake);
            cave.put(&cluster, 0, b'.');
            cave.put(&cluster, drop, b'x');
        }
    }
    if mistake == Blanks { cave.text().replace('x', "x ").replace('.', ". ") } else { cave.text() }
}

fn loose(cave: &Grid, hit: Cell, mistake: Mistake) -> Option<Vec<Cell>> {
    let stands = |cluster: &[Cell]| cluster.iter().any(|at| at.row + 1 == cave.rows);
    if mistake == FloodsAgain {
        let clusters = cave.places().map(|at| cave.clone().take(at, false));
        return clusters.filter(|cluster| !cluster.is_empty() && !stands(cluster)).last();
    }
    let clusters = cave.components(false);
    let bit = |id: usize| 1u32.wrapping_shl(id as u32);
    let standing =
        (0..clusters.len()).filter(|&id| stands(&clusters[id])).fold(0, |mask, id| mask | bit(id));
    let is_loose = |(id, cluster): &(usize, Vec<Cell>)| match mistake {
        IdMask => standing & bit(*id) == 0,
        AboveOnly => !stands(cluster) && cluster.iter().any(|at| at.below(1) == hit),
        _ => !stands(cluster),
    };
    clusters.into_iter().enumerate().find(is_loose).map(|(_, cluster)| cluster)
}

fn distance(cave: &Grid, cluster: &[Cell], mistake: Mistake) -> usize {
    let mut rest = cave.clone();
    rest.put(cluster, 0, b'.');
    let mut bottoms = vec![0; cave.cols];
    cluster.iter().for_each(|at| bottoms[at.col] = at.row.max(bottoms[at.col]));
    let only =
        |keep: &dyn Fn(&Cell) -> bool| cluster.iter().copied().filter(keep).collect::<Vec<_>>();
    match mistake {
        CappedFall => rest.clearance(cluster).min(cave.cols),
        ShortFall => rest.clearance(cluster).min(64),
        BlocksItself => cave.clearance(cluster),
        LowestRow => rest.clearance(&only(&|at| Some(&at.row) == bottoms.iter().max())),
        ColumnBottoms => rest.clearance(&only(&|at| at.row == bottoms[at.col])),
        _ => rest.clearance(cluster),
    }
}
