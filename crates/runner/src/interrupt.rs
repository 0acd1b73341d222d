//! Puts off Ctrl-C, a hang-up and the like until temporary files and child processes are gone.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

static SIGNAL: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on a signal only makes [`interrupted`] true.
pub fn defer() {
    SIGNAL.get_or_init(|| {
        let caught = Arc::default();
        for signal in crate::system::ending_signals() {
            // Without a handler the signal still ends the program, only less tidily.
            let _ = signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize);
        }
        for &signal in crate::system::WRITE_SIGNALS {
            let _ = signal_hook::flag::register(signal, Arc::default());
        }
        caught
    });
}

/// Whether a signal has been put off.
pub fn interrupted() -> bool {
    signal() != 0
}

/// Ends the program by the signal that was put off, so that a calling shell sees it.
pub fn die_if_interrupted() {
    if interrupted() {
        let _ = signal_hook::low_level::emulate_default_handler(signal() as i32);
    }
}

fn signal() -> usize {
    SIGNAL.get().map_or(0, |caught| caught.load(Ordering::Relaxed))
}
