//! A checkpoint is a line of text that names its kind, a CRC-32 of the rest, and a [`Run`] in postcard.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::remote::encode;
use crate::{Job, Run};

const MAGIC: &str = "tavola checkpoint: ";

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error("this is not a Tavola checkpoint")]
    Foreign,
    #[error("this is a checkpoint of {found:?}, not of {wanted:?}")]
    OtherKind { found: String, wanted: String },
    #[error("the checkpoint is truncated or damaged")]
    Damaged,
}

/// Goes by the first line alone.
pub fn is_checkpoint_of(bytes: &[u8], kind: &str) -> bool {
    bytes.starts_with(format!("{MAGIC}{kind}\n").as_bytes())
}

impl<J: Job> Run<J>
where
    Self: Serialize + DeserializeOwned,
{
    /// `kind` names the job and the version of its layout.
    pub fn to_checkpoint(&self, kind: &str) -> Vec<u8> {
        seal(self, kind)
    }

    pub fn from_checkpoint(bytes: &[u8], kind: &str) -> Result<Self, CheckpointError> {
        unseal(bytes, kind)
    }
}

pub(crate) fn seal(state: &impl Serialize, kind: &str) -> Vec<u8> {
    let body = encode(state);
    [format!("{MAGIC}{kind}\n").as_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

pub(crate) fn unseal<T: DeserializeOwned>(bytes: &[u8], kind: &str) -> Result<T, CheckpointError> {
    let rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(CheckpointError::Foreign)?;
    let line_end = rest.iter().take(100).position(|&byte| byte == b'\n').ok_or(CheckpointError::Damaged)?;
    if &rest[..line_end] != kind.as_bytes() {
        let found = String::from_utf8_lossy(&rest[..line_end]).into_owned();
        return Err(CheckpointError::OtherKind { found, wanted: kind.into() });
    }
    let (checksum, body) = rest[line_end + 1..].split_first_chunk().ok_or(CheckpointError::Damaged)?;
    if u32::from_le_bytes(*checksum) != crc32fast::hash(body) {
        return Err(CheckpointError::Damaged);
    }
    postcard::from_bytes(body).map_err(|_| CheckpointError::Damaged)
}
