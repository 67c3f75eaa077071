//! Puts the built pages where `gridplay serve` includes them from. An empty file stands for no page.
//!
//! A checkout and the published crate have the pages in `dist/`, or go without. Only a copy that
//! cargo fetched from git builds them here, because nobody can run `make` there.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const FILES: [&str; 8] = [
    "index.html",
    "gridplay.js",
    "teach.html",
    "install/gridplay-offline.js",
    "install/gridplay.webmanifest",
    "install/gridplay-192.png",
    "install/gridplay-512.png",
    "install/apple-touch-icon.png",
];

fn main() -> io::Result<()> {
    // `make page` touches this file when it adds a file to `dist/`.
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SERVER").is_none() {
        return Ok(());
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let mut dist = PathBuf::from("dist");
    let is_fetched_by_cargo = Path::new(".cargo-ok").exists();
    if is_fetched_by_cargo && !dist.exists() {
        match build_page(&out.join("page")) {
            Ok(built) => dist = built,
            Err(cause) => println!("cargo::warning=`gridplay serve` will have no page: {cause}"),
        }
    }
    fs::create_dir_all(out.join("install"))?;
    for name in FILES {
        let built = dist.join(name);
        // Watching a missing file, or one made just now, would run this at every build.
        if built.exists() && !built.starts_with(&out) {
            println!("cargo::rerun-if-changed={}", built.display());
        }
        fs::write(out.join(name), fs::read(built).unwrap_or_default())?;
    }
    Ok(())
}

/// Runs `make page` on a copy of the source, since a build script may write only in `OUT_DIR`.
fn build_page(folder: &Path) -> io::Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    run(Command::new("cp").args(["-R", "."]).arg(folder))?;
    let environment = env::vars_os().filter(|(name, _)| !describes_this_build(name));
    run(Command::new("make").arg("page").current_dir(folder).env_clear().envs(environment))?;
    Ok(folder.join("dist"))
}

/// Such a variable would give the wasm build the wrong compiler, flags or features.
fn describes_this_build(variable: &OsStr) -> bool {
    ["RUSTC", "RUSTDOC", "CARGO_FEATURE_", "CARGO_CFG_", "CARGO_ENCODED_RUSTFLAGS"]
        .iter()
        .any(|start| variable.to_string_lossy().starts_with(start))
}

fn run(command: &mut Command) -> io::Result<()> {
    let program = command.get_program().display().to_string();
    // Cargo would read the standard output as instructions.
    match command.stdout(io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(io::Error::other(format!("{program} failed; add -vv to see why"))),
        Err(cause) => Err(io::Error::other(format!("cannot run {program}: {cause}"))),
    }
}
