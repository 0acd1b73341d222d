use std::time::Duration;

use gridfall_harness::{Judge, Promise};
use gridfall_input::Limits;

use crate::sites::BAEKJOON;

pub const NO_ARM_CATCH: Promise =
    Promise("Where a cluster lands, the lowest cell of one of its columns rests on something.");

const LIMITS: Limits = Limits { max_side: 100, max_cells: 100 * 100, max_count: 100 };

pub const JUDGES: &[Judge] = &[
    judge! {
        name: "boj2933",
        aliases: &["2933"],
        rules: BAEKJOON,
        title: "Mineral (Baekjoon 2933)",
        limits: LIMITS,
        promises: &[NO_ARM_CATCH],
        time: Duration::from_secs(1),
        memory: 128 << 20,
    },
    judge! {
        name: "boj18500",
        aliases: &["18500"],
        rules: BAEKJOON,
        title: "Mineral 2 (Baekjoon 18500)",
        limits: LIMITS,
        time: Duration::from_secs(1),
        memory: 512 << 20,
    },
];
