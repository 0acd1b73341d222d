use std::time::Duration;

use gridfall_harness::{Group, Judge, Promise};
use gridfall_input::Limits;

use crate::sites::{BAEKJOON, INFOARENA};

pub const FLAT_PIECES: Promise = Promise("Every piece is a rectangle of height 1.");

const ANY: Group = Group { name: "unrestricted", points: 51, max_side: None, promises: &[] };

pub const JUDGES: &[Judge] = &[
    judge! {
        name: "infoarena",
        aliases: &["algoritmiada"],
        rules: INFOARENA,
        uses_files: true,
        forgives_blank_lines: true,
        title: "Gravity (Algoritmiada 2016)",
        limits: Limits { max_side: 1750, max_cells: 1750 * 1750, max_count: 0 },
        time: Duration::from_millis(500),
        memory: 128 << 20,
        stack: Some(8 << 20),
        groups: &[
            Group { name: "small", points: 32, max_side: Some(400), ..ANY },
            Group { name: "bars", points: 14, promises: &[FLAT_PIECES], ..ANY },
            ANY,
            Group { name: "last", points: 3, ..ANY },
        ],
    },
    judge! {
        name: "boj19045",
        aliases: &["19045"],
        rules: BAEKJOON,
        title: "Gravity (Petrozavodsk Summer 2017)",
        limits: Limits { max_side: 2000, max_cells: 2000 * 2000, max_count: 0 },
        time: Duration::from_millis(1500),
        memory: 256 << 20,
    },
    judge! {
        name: "sirtet",
        aliases: &["boj19625", "19625"],
        rules: BAEKJOON,
        title: "Sirtet (CCO 2019)",
        limits: Limits { max_side: 1_000_000, max_cells: 1_000_000, max_count: 0 },
        time: Duration::from_secs(2),
        memory: 512 << 20,
    },
];
