//! Rust aborts when memory is refused. For a command, that is a failure like any other.

#![expect(unsafe_code, reason = "an allocator is an unsafe trait")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{Write, stderr};
use std::sync::atomic::{AtomicU8, Ordering};

/// The exit code when memory is refused.
pub static EXIT_CODE: AtomicU8 = AtomicU8::new(crate::TROUBLE);

#[global_allocator]
static ALLOCATOR: ExitWhenRefused = ExitWhenRefused;

struct ExitWhenRefused;

// SAFETY: every call goes to `System` unchanged. A failure ends the process without unwinding, and
// without allocating: stderr has no buffer.
unsafe impl GlobalAlloc for ExitWhenRefused {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

fn or_exit(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null() {
        let _ = writeln!(stderr(), "error: out of memory: the system refused {bytes} more bytes");
        std::process::exit(EXIT_CODE.load(Ordering::Relaxed).into());
    }
    block
}
