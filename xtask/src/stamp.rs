//! The hash of all that the built page is made from. A test shares this file, to see whether the page is stale.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

pub const GENERATED: &str = "web/src/generated";
/// Copies of the players' files, so that `web/dist` is a whole site.
pub const SHIPPED: &str = "web/public/nets";
pub const SHIPPED_FOLDERS: &[&str] = &["nets", "players"];
pub const STAMP: &str = "web/dist.sha256";
/// The crates that go into no module.
const NATIVE_ONLY: &[&str] = &["cluster", "engine", "peers", "server", "terminal"];
const PAGE_SOURCES: &[&str] =
    &["web/src", "web/public", "web/index.html", "web/vite.config.ts", "web/package-lock.json"];

pub fn sources_hash() -> Result<String> {
    let left_out = |path: &Path| {
        path.starts_with(GENERATED)
            || path.starts_with(SHIPPED)
            || path.ends_with("tests")
            || NATIVE_ONLY.iter().any(|name| path == Path::new("crates").join(name))
    };
    let mut hash = Sha256::new();
    for root in ["crates"].iter().chain(SHIPPED_FOLDERS).chain(PAGE_SOURCES) {
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| !left_out(entry.path())) {
            let entry = entry?;
            if entry.file_type().is_file() {
                hash.update(entry.file_name().as_encoded_bytes());
                hash.update(fs::read(entry.path())?);
            }
        }
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n")
}
