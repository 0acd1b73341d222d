use fearless_simd::{Level, dispatch};

/// Runs `work` compiled for the best instruction set that this CPU has.
///
/// Only code inlined into `work` gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn with_cpu_features<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(Level::new(), _simd => work())
}
