//! The solver's table of bounds, shared without locks. An entry is one word, so it cannot be torn.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rules::PASS;

/// The bucket stands for the key's low bits, and the entry keeps these.
const CHECK: u64 = u64::MAX << 26;

#[derive(Clone, Copy)]
pub struct Bounds {
    /// In discs, for the mover.
    pub least: i32,
    pub most: i32,
    pub best: u8,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { least: -64, most: 64, best: PASS };
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Solved(Vec<Bucket>);

impl Solved {
    pub fn new(bytes: usize) -> Solved {
        Solved((0..1 << (bytes / size_of::<Bucket>()).max(1).ilog2()).map(|_| Bucket::default()).collect())
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        for entry in self.bucket(key) {
            let entry = entry.load(Relaxed);
            if (entry ^ key) & CHECK == 0 {
                let field = |shift: u32| (entry >> shift & 0x7f) as i32;
                return Bounds { least: 2 * field(5) - 64, most: 64 - 2 * field(12), best: field(19) as u8 };
            }
        }
        Bounds::UNKNOWN
    }

    /// Replaces the position's own entry, or else the one with the least `work`, in nodes, behind it.
    #[inline(always)]
    pub fn put(&self, key: u64, Bounds { least, most, best }: Bounds, work: u64) {
        let worth = |entry: &&AtomicU64| {
            if (entry.load(Relaxed) ^ key) & CHECK == 0 { 0 } else { 1 + entry.load(Relaxed) % 32 }
        };
        let fields = ((least + 64) as u64 / 2) << 5 | ((64 - most) as u64 / 2) << 12 | u64::from(best) << 19;
        let entry = self.bucket(key).iter().min_by_key(worth).expect("a bucket has entries");
        entry.store(key & CHECK | fields | u64::from((work | 1).ilog2().min(31)), Relaxed);
    }
}
