use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

pub fn gridfall() -> Result<PathBuf> {
    release(&["--package", "gridfall"])
}

/// Builds one program with cargo, and returns where cargo put it.
pub fn release(selection: &[&str]) -> Result<PathBuf> {
    let built = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--release", "--message-format=json-render-diagnostics"])
        .args(selection)
        .current_dir(root())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(built.status.success(), "the build failed");
    let messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    let programs =
        messages.flatten().filter_map(|message| message["executable"].as_str().map(PathBuf::from));
    programs.last().context("cargo built no program")
}
