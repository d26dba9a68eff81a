//! A net for the page to download: only the bits that a [`FastNet`](crate::FastNet) keeps, arithmetically coded.
//! Unpacked, it plays exactly as the original does. It is built together with the page, so it has no version.

use crate::fast::{rounded, weight_bits};
use crate::{Activation, Matrix, Net};

/// A weight's context is its expected size, in half octaves.
const SIZES: usize = 32;

/// How often a bit has been 0 and 1.
#[derive(Clone, Copy, Default)]
struct Odds([u32; 2]);

/// Writes or reads. One description of the format serves both: the reader ignores the values that it is given.
struct Coder<'a> {
    low: u32,
    high: u32,
    written: Vec<u8>,
    /// For the reader: its four bytes in hand, and the rest.
    reading: Option<(u32, std::slice::Iter<'a, u8>)>,
}

impl Coder<'_> {
    fn bit(&mut self, Odds(seen): &mut Odds, bit: bool) -> bool {
        let share =
            u64::from(self.high - self.low) * u64::from(2 * seen[1] + 1) / u64::from(2 * (seen[0] + seen[1] + 1));
        let middle = self.low + share as u32;
        let bit = self.reading.as_ref().map_or(bit, |&(code, _)| code <= middle);
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        seen[usize::from(bit)] += 1;
        while (self.low ^ self.high) >> 24 == 0 {
            match &mut self.reading {
                Some((code, rest)) => *code = *code << 8 | u32::from(*rest.next().unwrap_or(&0)),
                None => self.written.push((self.low >> 24) as u8),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }

    /// The low `bits` of `value`, highest first. Each has odds by the bits before it, as far as `tree` has room.
    fn number(&mut self, tree: &mut [Odds], bits: u32, value: u32) -> u32 {
        let path = (0..bits).rev().fold(1, |path: u32, place| {
            let bit = self.bit(tree.get_mut(path as usize).unwrap_or(&mut Odds::default()), value >> place & 1 == 1);
            path << 1 | u32::from(bit)
        });
        path - (1 << bits)
    }

    fn count(&mut self, value: usize) -> usize {
        self.number(&mut [], 16, value as u32) as usize
    }

    fn layer(&mut self, known: Option<&Matrix>) -> Matrix {
        let [rows, columns, bits] = known
            .map_or([0; 3], |matrix| [matrix.rows(), matrix.columns(), weight_bits(matrix) as usize])
            .map(|value| self.count(value));
        let (mut matrix, scale) = (Matrix::zeros(rows, columns), (1 << bits) as f32);
        let mut lengths = vec![[Odds::default(); 16]; SIZES];
        let mut digits = vec![[Odds::default(); 8]; SIZES * 16];
        // Rows and columns each have their own typical size. These are sums of sizes so far, with a prior.
        let (mut by_column, mut mean) = (vec![4.0; columns], 256.0);
        for row in 0..rows - 1 {
            let (mut in_row, mut sizes) = (4.0 * mean, Vec::new());
            for (column, in_column) in by_column.iter().enumerate() {
                let expected: f32 = in_row / (column + 4) as f32 * in_column / (row + 4) as f32;
                let context = ((expected * expected) as u32 | 1).ilog2() as usize;
                let weight = known.map_or(0, |matrix| rounded(matrix.row(row)[column] * scale) as i16);
                let size = u32::from(weight.unsigned_abs());
                let length = self.number(&mut lengths[context], 4, u32::BITS - size.leading_zeros());
                if let Some(rest) = length.checked_sub(1) {
                    let size = (1 << rest | self.number(&mut digits[16 * context + rest as usize], rest, size)) as f32;
                    let negative = self.bit(&mut Odds::default(), weight < 0);
                    matrix.row_mut(row)[column] = if negative { -size } else { size } / scale;
                    sizes.push((column, size));
                    in_row += size;
                }
            }
            mean = in_row / (columns + 4) as f32;
            sizes.into_iter().for_each(|(column, size)| by_column[column] += size / mean);
        }
        let mut places = [Odds::default(); 32];
        for column in 0..columns {
            let bias = known.map_or(0, |matrix| matrix.row(rows - 1)[column].to_bits());
            let bits = (0..32).map(|place| u32::from(self.bit(&mut places[place], bias >> place & 1 == 1)) << place);
            matrix.row_mut(rows - 1)[column] = f32::from_bits(bits.sum());
        }
        matrix
    }

    fn net(&mut self, known: Option<&Net>) -> Net {
        let activation = known.and_then(|net| Activation::ALL.iter().position(|&kind| kind == net.activation));
        let activation = Activation::ALL[self.count(activation.unwrap_or(0))];
        let layers = 0..self.count(known.map_or(0, |net| net.layers.len()));
        Net { activation, layers: layers.map(|layer| self.layer(known.map(|net| &net.layers[layer]))).collect() }
    }
}

impl Net {
    pub fn pack(&self) -> Vec<u8> {
        let mut coder = Coder { low: 0, high: u32::MAX, written: Vec::new(), reading: None };
        coder.net(Some(self));
        coder.written.extend(coder.low.to_be_bytes());
        coder.written
    }

    /// `bytes` must come from [`pack`](Self::pack).
    pub fn unpack(bytes: &[u8]) -> Net {
        let (first, rest) = bytes.split_first_chunk().expect("a pack has four bytes or more");
        let reading = Some((u32::from_be_bytes(*first), rest.iter()));
        Coder { low: 0, high: u32::MAX, written: Vec::new(), reading }.net(None)
    }
}
