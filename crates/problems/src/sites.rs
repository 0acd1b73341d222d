//! How each site builds and runs a source. A judge's row names one of these.

use gridfall_harness::{Allowance, Rule};

/// From Baekjoon's page on languages.
pub const BAEKJOON: &[Rule] = &[
    Rule { languages: &["C", "C++"], build: "-static -DONLINE_JUDGE -DBOJ", ..Rule::NONE },
    Rule { languages: &["Pascal"], build: "-dONLINE_JUDGE", ..Rule::NONE },
    Rule {
        languages: &["Java"],
        run: "-Xms1024m -Xmx1920m -Xss512m -DONLINE_JUDGE=1 -DBOJ=1",
        ..slower((2, 1000), (2, 16))
    },
    Rule { languages: &["Python"], ..slower((3, 2000), (2, 32)) },
    Rule { languages: &["PyPy"], ..slower((3, 2000), (2, 128)) },
    Rule { languages: &["JavaScript"], ..slower((3, 2000), (2, 0)) },
];

/// From the source of infoarena's evaluator.
pub const INFOARENA: &[Rule] = &[
    Rule { languages: &["C", "C++"], build: "-static -DINFOARENA", ..Rule::NONE },
    Rule { languages: &["Pascal"], build: "-dINFOARENA", ..Rule::NONE },
    Rule {
        languages: &["Java"],
        // The judge sets no `-Xms`. Without it, the peak would follow this machine's memory.
        run: "-Xms64m -Xmx512m -Xss128m -DONLINE_JUDGE=true",
        ..slower((1, 30), (1, 0))
    },
    Rule { languages: &["Python"], ..slower((1, 30), (1, 0)) },
];

const fn slower(time: (u32, u64), memory: (u64, u64)) -> Rule {
    Rule { allowance: Allowance { time, memory }, ..Rule::NONE }
}
