//! What is remembered between runs: `terminal.toml`, and each game as a record beside it.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};
use tavola_core::Seat;
use tavola_rooms::Sitting;
use tavola_table::decode_text;

const FILE: &str = "terminal.toml";
const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    tavola_profile: u32,
    pub name: String,
    /// It owns the name on ladders.
    pub key: String,
    pub server: String,
    pub saved: Option<Saved>,
    pub room: Option<Ticket>,
    #[serde(skip)]
    folder: PathBuf,
}

/// The unfinished game against a bot.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub file: String,
    pub seat: Seat,
    pub opponent: String,
}

/// A seat in a room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub server: String,
    pub code: String,
    pub token: String,
}

fn write(path: &Path, text: &str) -> Result<()> {
    let attempt = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

impl Profile {
    pub fn open(folder: &Path) -> Result<Profile> {
        let path = folder.join(FILE);
        let read = || -> Result<Profile> {
            let profile: Profile = match std::fs::read(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => Profile::default(),
                bytes => toml::from_str(&decode_text(&bytes?))?,
            };
            ensure!(profile.tavola_profile <= VERSION, "it was written by a later version of Tavola");
            Ok(profile)
        };
        let profile = read().with_context(|| format!("cannot read {}", path.display()))?;
        let key = if profile.key.is_empty() { crate::random_text() } else { profile.key.clone() };
        Ok(Profile { tavola_profile: VERSION, key, folder: folder.into(), ..profile })
    }

    pub fn save(&self) -> Result<()> {
        write(&self.folder.join(FILE), &toml::to_string(self)?)
    }

    /// A name that no other game has.
    pub fn new_file(game: &str) -> String {
        format!("{game}-{}-{:04x}.tavola", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S"), crate::random() as u16)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join("games").join(file)
    }

    pub fn keep(&self, file: &str, sitting: &Sitting) -> Result<PathBuf> {
        std::fs::create_dir_all(self.path(""))?;
        write(&self.path(file), &sitting.record()).map(|()| self.path(file))
    }

    pub fn reopen(&self, file: &str) -> Result<Sitting> {
        let read = || Ok::<_, anyhow::Error>(Sitting::read(&decode_text(&std::fs::read(self.path(file))?))?);
        read().with_context(|| format!("cannot read {}", self.path(file).display()))
    }
}
