//! A line of text, and then an entry for each slice: its length, its CRC-32, its four counts, and its runs in DEFLATE.
//! Entries are added as they are built.

use std::io::{Read, Write};
use std::sync::OnceLock;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use tavola_strategy::Fault;

use super::runs::Runs;
use super::{Endgames, MAX_PIECES, Slice};

const MAGIC: &str = "tavola endgames ";
const VERSION: &str = "1";

pub struct Stored {
    packed: Vec<u8>,
    runs: OnceLock<Runs>,
}

/// A file as far as it is sound.
pub struct Partial {
    pub endgames: Endgames,
    /// Of the sound part.
    pub length: usize,
    pub flaw: Option<Fault>,
}

pub fn heading(pieces: u32) -> String {
    format!("{MAGIC}{VERSION}, {pieces} pieces\n")
}

pub fn entry(slice: Slice, runs: &[u8]) -> Vec<u8> {
    let counts = [slice.men, slice.kings].as_flattened().iter().map(|&count| count as u8).collect();
    let mut packer = DeflateEncoder::new(counts, Compression::best());
    let body: Vec<u8> = packer.write_all(runs).and_then(|()| packer.finish()).expect("memory can be written");
    [&(body.len() as u64).to_le_bytes()[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

impl Stored {
    pub fn unpack(&self) -> Runs {
        let mut bytes = Vec::new();
        DeflateDecoder::new(&self.packed[..]).read_to_end(&mut bytes).expect("the checksum was right");
        Runs::new(bytes)
    }

    #[inline(always)]
    pub fn runs(&self) -> &Runs {
        self.runs.get_or_init(|| self.unpack())
    }

    pub fn bytes(&self) -> usize {
        self.packed.len()
    }
}

impl Partial {
    pub fn read(bytes: &[u8]) -> Result<Partial, Fault> {
        let Some(pieces) = (2..=MAX_PIECES).find(|&pieces| bytes.starts_with(heading(pieces).as_bytes())) else {
            return Err(Fault::new(match bytes.starts_with(MAGIC.as_bytes()) {
                true => "the endgame database is damaged, or of a later version than this program reads",
                false => "this is not an endgame database",
            }));
        };
        let mut slices: Vec<_> = std::iter::repeat_with(|| None).take(Slice::NUMBERS).collect();
        let (mut length, mut flaw) = (heading(pieces).len(), None);
        while length < bytes.len() && flaw.is_none() {
            match read_entry(&bytes[length..]) {
                Some((slice, packed, size)) => {
                    slices[slice.number()] = Some(Box::new(Stored { packed: packed.to_vec(), runs: OnceLock::new() }));
                    length += size;
                }
                None => {
                    let slice = Slice::up_to(pieces).find(|slice| slices[slice.number()].is_none());
                    let place = slice.map_or("after its last slice".into(), |slice| format!("in the slice {slice}"));
                    flaw = Some(Fault::new(format!("the endgame database is damaged or truncated {place}")));
                }
            }
        }
        Ok(Partial { endgames: Endgames { pieces, slices }, length, flaw })
    }
}

/// Its slice, its packed runs and its whole length.
fn read_entry(bytes: &[u8]) -> Option<(Slice, &[u8], usize)> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (checksum, rest) = rest.split_first_chunk()?;
    let body = rest.get(..usize::try_from(u64::from_le_bytes(*length)).ok()?)?;
    let (counts, packed) = body.split_first_chunk::<4>()?;
    let [own, other, own_kings, other_kings] = counts.map(u32::from);
    let is_sound = crc32fast::hash(body) == u32::from_le_bytes(*checksum) && counts.iter().all(|&count| count <= 12);
    is_sound.then_some((Slice { men: [own, other], kings: [own_kings, other_kings] }, packed, 12 + body.len()))
}
