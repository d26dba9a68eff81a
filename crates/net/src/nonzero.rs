//! Lists the places of nonzero values without a branch on any of them.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u16x8};

/// Values are scanned in blocks of this many, and the list needs as many spare places.
pub(crate) const BLOCK: usize = 64;

/// For each byte, the places of its set bits.
static SET_BITS: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut count) = (byte, 0);
        while rest != 0 {
            table[byte][count] = rest.trailing_zeros() as u16;
            rest &= rest - 1;
            count += 1;
        }
        byte += 1;
    }
    table
};

/// Fills the start of `list` with the places where `values`, whole vectors of them, are not zero.
#[inline(always)]
pub(crate) fn nonzero<'a, S: Simd, V: SimdBase<S>>(simd: S, values: &[V::Element], list: &'a mut [u16]) -> &'a [u16] {
    let zero = V::splat(simd, V::Element::default());
    let mut count = 0;
    let mut blocks = values.chunks_exact(BLOCK);
    let mut start = 0;
    for block in &mut blocks {
        count += push_places(simd, nonzero_bits(zero, block), start, &mut list[count..]);
        start += BLOCK as u16;
    }
    if !blocks.remainder().is_empty() {
        count += push_places(simd, nonzero_bits(zero, blocks.remainder()), start, &mut list[count..]);
    }
    &list[..count]
}

#[inline(always)]
fn nonzero_bits<S: Simd, V: SimdBase<S>>(zero: V, block: &[V::Element]) -> u64 {
    let mut bits = 0;
    for (index, vector) in block.chunks_exact(V::LEN).enumerate() {
        bits |= V::from_slice(zero.token(), vector).simd_ne(zero).to_bitmask() << (index * V::LEN);
    }
    bits
}

#[inline(always)]
fn push_places<S: Simd>(simd: S, bits: u64, start: u16, list: &mut [u16]) -> usize {
    let list = &mut list[..BLOCK];
    // Only AVX-512 compresses in one instruction.
    if S::u8s::LEN == BLOCK {
        let places = u8x64::from_fn(simd, |place| place as u8).compress(mask8x64::from_bitmask(simd, bits));
        let (low, high) = places.widen();
        (low + start).store_slice(&mut list[..BLOCK / 2]);
        (high + start).store_slice(&mut list[BLOCK / 2..]);
    } else {
        let mut count = 0;
        for (index, byte) in bits.to_le_bytes().into_iter().enumerate() {
            let places = u16x8::from_slice(simd, &SET_BITS[usize::from(byte)]) + (start + 8 * index as u16);
            places.store_slice(&mut list[count..count + 8]);
            count += byte.count_ones() as usize;
        }
    }
    bits.count_ones() as usize
}
