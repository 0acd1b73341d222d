//! Link options for Linux with glibc. They shorten a small run, and keep `sgu125` inside its
//! judge's 4,096 KB.

use std::env::var;
use std::fs;
use std::process::{Command, Stdio};

/// The system's libraries that Rust's own asks for.
const LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];

fn main() {
    println!("cargo::rerun-if-changed=layout.ld");
    if !var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        return;
    }
    // With the unwinder inside, there is one shared library fewer to load.
    println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    let layout = vec![format!("-T{}/layout.ld", env!("CARGO_MANIFEST_DIR"))];
    for options in [Some(layout), static_options()].into_iter().flatten() {
        if works_with(&options) == Some(true) {
            options.iter().for_each(|option| println!("cargo::rustc-link-arg-bins={option}"));
        }
    }
}

/// Loading shared libraries is a third of a small run. Rust's own switch for that is a compiler
/// flag, which a package cannot set. So each library is answered by a script that names the static ones.
fn static_options() -> Option<Vec<String>> {
    let folder = var("OUT_DIR").ok()?;
    for library in LIBRARIES {
        let script = "GROUP(-l:libc.a -l:libm.a -l:libgcc_eh.a -l:libgcc.a)";
        fs::write(format!("{folder}/lib{library}.so"), script).ok()?;
    }
    Some(vec!["-static-pie".into(), format!("-L{folder}")])
}

/// Whether a small program links with `options`, and then runs. Some linkers, such as mold, read no
/// layout, and some systems have no static C library.
fn works_with(options: &[String]) -> Option<bool> {
    let folder = var("OUT_DIR").ok()?;
    let source = format!("{folder}/probe.rs");
    fs::write(&source, "fn main() { std::thread::spawn(|| ()).join().unwrap() }").ok()?;
    let mut rustc = Command::new(var("RUSTC").ok()?);
    rustc
        .args([&source, "--out-dir", &folder, "--target", &var("TARGET").ok()?])
        .args(var("CARGO_ENCODED_RUSTFLAGS").ok()?.split_terminator('\x1f'))
        .args(var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .args(options.iter().map(|option| format!("-Clink-arg={option}")));
    let succeeds =
        |command: &mut Command| Some(command.stderr(Stdio::null()).status().ok()?.success());
    Some(succeeds(&mut rustc)? && succeeds(&mut Command::new(format!("{folder}/probe")))?)
}
