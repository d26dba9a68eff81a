//! Small fully connected nets with sparse inputs.
//!
//! A [`Net`] holds floats and learns. A [`FastNet`] is its integer copy, which plays: it updates its first layer from
//! the previous input and gives the same answer on every CPU and in WebAssembly.

mod activation;
mod aligned;
mod backprop;
mod descent;
mod fast;
mod file;
mod matrix;
mod net;
mod nonzero;
mod packed;
mod soap;

pub use activation::{Activation, softmax};
pub use aligned::Aligned;
pub use backprop::Backprop;
pub use descent::Descent;
pub use fast::{Accumulator, FastNet, ONE};
pub use file::{NetFile, NetFileError, WeightsFile};
pub use matrix::Matrix;
pub use net::{Net, Shape};
pub use soap::Soap;
