//! Link options for Linux with glibc. They shorten a small run, and keep `sgu125` inside its
//! judge's 4,096 KB.

use std::env::var;
use std::process::{Command, Stdio};

fn main() {
    println!("cargo::rerun-if-changed=layout.ld");
    if !var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        return;
    }
    // With the unwinder inside, there is one shared library fewer to load.
    println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    let layout = format!("-T{}/layout.ld", env!("CARGO_MANIFEST_DIR"));
    if links_with(&layout) == Some(true) {
        println!("cargo::rustc-link-arg-bins={layout}");
    }
}

/// Whether an empty program links with `option`. Some linkers, such as mold, read no such scripts.
fn links_with(option: &str) -> Option<bool> {
    let folder = var("OUT_DIR").ok()?;
    std::fs::write(format!("{folder}/empty.rs"), "fn main() {}").ok()?;
    let mut rustc = Command::new(var("RUSTC").ok()?);
    rustc
        .args([
            &format!("{folder}/empty.rs"),
            "--out-dir",
            &folder,
            "--target",
            &var("TARGET").ok()?,
        ])
        .args(var("CARGO_ENCODED_RUSTFLAGS").ok()?.split_terminator('\x1f'))
        .args(var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .arg(format!("-Clink-arg={option}"));
    Some(rustc.stderr(Stdio::null()).status().ok()?.success())
}
