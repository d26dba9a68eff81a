//! The archive for this machine: the binary, its completions, the manual and the licences.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::{build_release, run};

const TEXTS: [&str; 5] = ["README.md", "ARCHITECTURE.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"];
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "tavola.bash"), ("zsh", "_tavola"), ("fish", "tavola.fish"), ("powershell", "tavola.ps1")];

pub fn main() -> Result<()> {
    build_release()?;
    let (name, stage) = (format!("tavola-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION")), tempfile::tempdir()?);
    let (folder, program) = (stage.path().join(&name), format!("tavola{EXE_SUFFIX}"));
    ["docs", "completions"].iter().try_for_each(|inner| fs::create_dir_all(folder.join(inner)))?;
    fs::copy(Path::new("target/release").join(&program), folder.join(&program))?;
    let docs = fs::read_dir("docs")?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    for path in docs.into_iter().chain(TEXTS.map(Into::into)) {
        fs::copy(&path, folder.join(&path))?;
    }
    for (shell, file) in COMPLETIONS {
        let script = fs::File::create(folder.join("completions").join(file))?;
        run(Command::new(folder.join(&program)).args(["completions", shell]).stdout(script))?;
    }
    let archive = format!("target/{name}.tar.gz");
    run(Command::new("tar").args(["-czf", &archive, "-C"]).arg(stage.path()).arg(&name))?;
    println!("{archive}");
    Ok(())
}
