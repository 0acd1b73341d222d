//! Links the unwinder statically with glibc. One shared library fewer to load takes a tenth off a
//! small run, and keeps `sgu125` inside its judge's 4,096 KB.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}
