//! What a judge adds to a language's own commands and limits.

use std::time::Duration;

use crate::Language;

/// How one judge builds and runs some languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The languages, by name.
    pub languages: &'static [&'static str],
    /// Flags for the compiler. `-static` is left out where the system cannot link so.
    pub build: &'static str,
    /// Flags for the interpreter.
    pub run: &'static str,
    /// How much more than the stated limits they get.
    pub allowance: Allowance,
}

impl Rule {
    /// No flag and no allowance.
    pub const NONE: Self = Self { languages: &[], build: "", run: "", allowance: Allowance::NONE };

    /// The one of `rules` that is about `language`.
    #[must_use]
    pub fn find(rules: &[Self], language: &Language) -> Self {
        *rules.iter().find(|rule| rule.languages.contains(&language.name)).unwrap_or(&Self::NONE)
    }
}

/// How much more than a judge's stated limits a language gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// A factor, and then milliseconds to add.
    pub time: (u32, u64),
    /// A factor, and then megabytes to add.
    pub memory: (u64, u64),
}

impl Allowance {
    /// The limits as stated.
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0) };

    /// The time for a `stated` limit.
    #[must_use]
    pub fn time(self, stated: Duration) -> Duration {
        stated.saturating_mul(self.time.0).saturating_add(Duration::from_millis(self.time.1))
    }

    /// The bytes for a `stated` limit.
    #[must_use]
    pub fn memory(self, stated: u64) -> u64 {
        stated * self.memory.0 + (self.memory.1 << 20)
    }
}
