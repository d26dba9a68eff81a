//! What checkers, Othello, Hex, Breakthrough and Konane share. A game's crate implements [`Rules`] and exports a
//! [`Kit`]. From here up they are all one [`Game`](tavola_core::Game), the [`Board`], and moves are text.

mod board;
mod bot;
mod diagram;
mod engine;
mod hidden_layer;
mod kit;
mod learning;
mod patterns;
mod picture;
pub mod records;
pub mod review;
mod rules;
mod searching;
mod view;

pub use board::{Action, Board};
pub use bot::{Bot, RandomPlayer, signature};
pub use diagram::{Cell, Diagram, Piece, Size};
pub use engine::{Ask, Engine, Hint, Line, Mind, Solution, Strength, Term};
pub use hidden_layer::HiddenLayer;
pub use kit::{Kit, Layout, Persona, Positions, Setup, levels, random_opening};
pub use learning::{Course, Lesson, Recipe, Samples, Training, Weights, logistic};
pub use patterns::{ternary, three_by_three, transposed};
pub use rules::{Ending, Fault, Rules};
pub use searching::{Evaluation, Learnable, Searching, ending_in, self_play, solve_by_proof, weigh};
pub use view::View;
