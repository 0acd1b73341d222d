use std::time::Duration;

use gridfall_harness::{Group, Judge};
use gridfall_input::Limits;

pub const SMALL: Group = Group { name: "small", points: 32 };
pub const BARS: Group = Group { name: "bars", points: 14 };
pub const UNRESTRICTED: Group = Group { name: "unrestricted", points: 51 };
pub const LAST: Group = Group { name: "last", points: 3 };

pub const JUDGES: &[Judge] = &[
    Judge {
        name: "infoarena",
        title: "Gravity (Algoritmiada 2016)",
        limits: Limits { max_side: 1750, max_cells: 1750 * 1750, max_count: 0 },
        promises: &[],
        time: Duration::from_millis(500),
        memory: 128 << 20,
        stack: Some(8 << 20),
        groups: &[SMALL, BARS, UNRESTRICTED, LAST],
    },
    Judge {
        name: "boj19045",
        title: "Gravity (Petrozavodsk Summer 2017)",
        limits: Limits { max_side: 2000, max_cells: 2000 * 2000, max_count: 0 },
        promises: &[],
        time: Duration::from_millis(1500),
        memory: 256 << 20,
        stack: None,
        groups: &[],
    },
    Judge {
        name: "sirtet",
        title: "Sirtet (CCO 2019)",
        limits: Limits { max_side: 1_000_000, max_cells: 1_000_000, max_count: 0 },
        promises: &[],
        time: Duration::from_secs(2),
        memory: 512 << 20,
        stack: None,
        groups: &[],
    },
];
