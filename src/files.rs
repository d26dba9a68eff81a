//! Reading with a limit, and writing all or nothing.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use tavola_engine::read_at_most as read;

/// Replaces the file in one step, so that a crash leaves the old one or the new one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || -> io::Result<()> {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

pub fn refuse_to_replace(path: &Path, force: bool) -> Result<()> {
    ensure!(
        force || !path.exists(),
        "{} exists already; choose another name, or replace it with --force",
        path.display()
    );
    Ok(())
}

pub fn make_folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

/// The folder given, or Tavola's own among the user's data. It holds keys, so a new one is for its owner alone.
pub fn data_folder(given: Option<&Path>) -> Result<PathBuf> {
    let folder = given.map(PathBuf::from).or_else(|| Some(dirs::data_local_dir()?.join("tavola")));
    let (folder, mut builder) =
        (folder.context("there is no home folder; name one with --data")?, std::fs::DirBuilder::new());
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    Ok(folder)
}
