use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C, align(64))]
struct CacheLine([f32; 16]);

/// Numbers that start on a cache line and fill whole lines, so that no vector load straddles two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aligned<T>(Vec<CacheLine>, PhantomData<T>);

impl<T: Pod> Aligned<T> {
    pub fn zeros(at_least: usize) -> Self {
        let lines = (at_least * size_of::<T>()).div_ceil(size_of::<CacheLine>());
        Aligned(vec![CacheLine::zeroed(); lines], PhantomData)
    }
}

impl<T: Pod> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }
}

impl<T: Pod> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
