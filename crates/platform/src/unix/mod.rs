mod files;
mod processes;

pub use self::files::*;
pub use self::processes::*;

/// Signals that should fail the write that caused them, and not end the program.
pub const WRITE_SIGNALS: &[i32] = &[signal_hook::consts::SIGXFSZ];

pub fn prefer_huge_pages(_map: &memmap2::MmapMut) {
    // Only a hint: small pages work too.
    #[cfg(target_os = "linux")]
    let _ = _map.advise(memmap2::Advice::HugePage);
}
