use std::time::Duration;

use gridfall_harness::{Judge, Promise};
use gridfall_input::Limits;

use crate::sites::BAEKJOON;

pub const NO_ARM_CATCH: Promise =
    Promise("Where a cluster lands, the lowest cell of one of its columns rests on something.");

const BOJ_2933: Judge = Judge {
    name: "boj2933",
    aliases: &["2933"],
    rules: BAEKJOON,
    has_allowances: true,
    uses_files: false,
    forgives_blank_lines: false,
    title: "Mineral (Baekjoon 2933)",
    limits: Limits { max_side: 100, max_cells: 100 * 100, max_count: 100 },
    promises: &[NO_ARM_CATCH],
    time: Duration::from_secs(1),
    memory: 128 << 20,
    stack: None,
    groups: &[],
};

pub const JUDGES: &[Judge] = &[
    BOJ_2933,
    Judge {
        name: "boj18500",
        aliases: &["18500"],
        title: "Mineral 2 (Baekjoon 18500)",
        promises: &[],
        memory: 512 << 20,
        ..BOJ_2933
    },
];
