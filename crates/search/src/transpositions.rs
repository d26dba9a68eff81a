//! The table that threads share without locks. An entry's key is stored xor its data, so a torn one matches nothing.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Score;

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    pub depth: i32,
    /// Whether the true score is at least, and at most, `score`.
    pub at_least: bool,
    pub at_most: bool,
    /// The best move's place among the position's moves, or past them.
    pub best: u8,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

#[derive(Default)]
pub struct Transpositions {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Transpositions {
    /// Before each search. What is stored stays unless the size changes.
    pub fn prepare(&mut self, bytes: usize) {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        if self.buckets.len() != buckets {
            self.forget();
            self.buckets.resize_with(buckets, Bucket::default);
        }
        self.age = self.age.wrapping_add(1);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    pub fn forget(&mut self) {
        self.buckets.clear();
        self.age = 0;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            let [_, _, depth, best, at_least, at_most, ..] = data.to_le_bytes();
            let (at_least, at_most) = (at_least != 0, at_most != 0);
            (check.load(Relaxed) ^ data == key).then_some(Entry {
                score: (data as i16).into(),
                depth: depth.into(),
                at_least,
                at_most,
                best,
            })
        })
    }

    /// Replaces the position's own entry, or else the shallowest, counting those of earlier searches as shallower.
    #[inline]
    pub fn put(&self, key: u64, Entry { score, depth, at_least, at_most, best }: Entry) {
        let worth = |[check, data]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let [_, _, depth, _, _, _, age, _] = data.to_le_bytes();
            let searches_ago = i32::from(self.age.wrapping_sub(age));
            if check.load(Relaxed) ^ data == key { i32::MIN } else { i32::from(depth) - 4 * searches_ago }
        };
        let [check, stored] = self.bucket(key).iter().min_by_key(worth).expect("a bucket has entries");
        let [low, high] = (score as i16).to_le_bytes();
        let data = u64::from_le_bytes([low, high, depth as u8, best, at_least.into(), at_most.into(), self.age, 0]);
        check.store(key ^ data, Relaxed);
        stored.store(data, Relaxed);
    }
}
