//! A slice's results as run lengths, which can be read in place.
//!
//! A byte below 81 is four results in base 3. Any other is a run of one result, with one of 58 lengths.

const LITERALS: u8 = 81;
const LENGTHS: [u32; 58] = {
    let (mut lengths, mut index) = ([5; 58], 1);
    while index < 58 {
        let last = lengths[index - 1];
        lengths[index] = if index < 24 {
            last + 1
        } else if index < 48 {
            last + last / 8
        } else {
            2 * last
        };
        index += 1;
    }
    lengths
};
/// The results that each byte stands for.
static SPANS: [u32; 256] = {
    let (mut spans, mut byte) = ([4; 256], LITERALS as usize);
    while byte < 255 {
        spans[byte] = LENGTHS[(byte - LITERALS as usize) / 3];
        byte += 1;
    }
    spans
};
/// Results between two signposts.
const STRIDE: u64 = 1024;

/// Writes results, where `None` is one that will never be asked for and so may be any.
#[derive(Default)]
pub struct Encoder {
    bytes: Vec<u8>,
    /// The run in hand, with no result while it has only free ones.
    digit: Option<u8>,
    length: u64,
    /// The digits of an unfinished byte of four, and their number.
    literal: (u8, u32),
}

impl Encoder {
    #[inline(always)]
    pub fn push(&mut self, result: Option<i32>) {
        let digit = result.map(|result| (result + 1) as u8);
        if self.literal.1 == 0 && digit.is_some_and(|digit| self.digit.is_some_and(|held| held != digit)) {
            self.end_run();
        }
        if self.literal.1 > 0 {
            return self.add_digit(digit.or(self.digit).unwrap_or(0));
        }
        (self.digit, self.length) = (digit.or(self.digit), self.length + 1);
    }

    pub fn skip(&mut self, mut count: u64) {
        while self.literal.1 > 0 && count > 0 {
            self.push(None);
            count -= 1;
        }
        self.length += count;
    }

    fn add_digit(&mut self, digit: u8) {
        (self.literal, self.digit) =
            ((self.literal.0 + digit * 3u8.pow(self.literal.1), self.literal.1 + 1), Some(digit));
        if self.literal.1 == 4 {
            self.bytes.push(self.literal.0);
            (self.literal, self.digit) = ((0, 0), None);
        }
    }

    /// What is too short for a run begins a byte of four.
    fn end_run(&mut self) {
        let digit = self.digit.take().unwrap_or(0);
        while let Some(index) = LENGTHS.iter().rposition(|&length| u64::from(length) <= self.length) {
            self.bytes.push(LITERALS + 3 * index as u8 + digit);
            self.length -= u64::from(LENGTHS[index]);
        }
        (0..std::mem::take(&mut self.length)).for_each(|_| self.add_digit(digit));
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.skip(3);
        self.end_run();
        self.bytes
    }
}

pub struct Runs {
    bytes: Vec<u8>,
    /// For every [`STRIDE`]th result, its byte and how far into that it is.
    signposts: Vec<(u32, u32)>,
}

#[inline(always)]
fn result(byte: u8, offset: u32) -> i32 {
    i32::from(if byte < LITERALS { byte / [1, 3, 9, 27][offset as usize % 4] } else { byte }) % 3 - 1
}

impl Runs {
    pub fn new(bytes: Vec<u8>) -> Runs {
        let (mut signposts, mut start) = (Vec::new(), 0);
        for (&byte, place) in bytes.iter().zip(0..) {
            let end = start + u64::from(SPANS[usize::from(byte)]);
            while (signposts.len() as u64) * STRIDE < end {
                signposts.push((place, (signposts.len() as u64 * STRIDE - start) as u32));
            }
            start = end;
        }
        Runs { bytes, signposts }
    }

    /// The byte that holds a result, and how far into it that is.
    #[inline(always)]
    fn find(&self, index: u64) -> (usize, u32) {
        let (place, offset) = self.signposts[(index / STRIDE) as usize];
        let (mut place, mut offset) = (place as usize, offset + (index % STRIDE) as u32);
        while let Some(further) = offset.checked_sub(SPANS[usize::from(self.bytes[place])]) {
            (place, offset) = (place + 1, further);
        }
        (place, offset)
    }

    #[inline(always)]
    pub fn get(&self, index: u64) -> i32 {
        let (place, offset) = self.find(index);
        result(self.bytes[place], offset)
    }

    /// Each call gives the next result, from `index` on.
    #[inline(always)]
    pub fn reader(&self, index: u64) -> impl FnMut() -> i32 {
        let (mut place, mut offset) = self.find(index);
        move || {
            if offset == SPANS[usize::from(self.bytes[place])] {
                (place, offset) = (place + 1, 0);
            }
            offset += 1;
            result(self.bytes[place], offset - 1)
        }
    }
}
