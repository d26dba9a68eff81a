//! What a roll is worth beyond the average one.

use std::sync::Arc;

use tavola_core::{Luck, Seat, Stop};

use super::search::{BothModels, States, after_roll};
use super::{Evaluator, Model, Stakes};
use crate::rules::{Action, Backgammon, Board, Phase, Roll};

/// Measures luck with the best play of each roll at depth 1.
pub struct LuckMeter(Evaluator);

impl LuckMeter {
    pub fn new(model: Arc<Model>) -> LuckMeter {
        LuckMeter(Evaluator::new(model))
    }

    /// The mover's equity after each of [`Roll::ALL`].
    pub fn equities(&mut self, board: &Board, stakes: Stakes) -> [f32; 21] {
        let (models, stop) = (BothModels::new(stakes), Stop::default());
        let (sides, states) = (models.sides(), States::root(models.sides().0));
        Roll::ALL.map(|roll| after_roll(&mut self.0, board, roll, sides, &states, 0, &stop).equity(sides.0.root()))
    }

    /// In `seat`'s equity.
    pub fn of_roll(&mut self, game: &Backgammon, seat: Seat, roll: Roll) -> f32 {
        let (board, stakes) = (game.board, Stakes::of(game));
        let (board, stakes) = if seat == game.mover { (board, stakes) } else { (board.flipped(), stakes.flipped()) };
        let own = self.equities(&board, stakes);
        let mean = if game.phase == Phase::Opening {
            // Either player may get any of the 15 rolls that are not doubles.
            let other = self.equities(&board.flipped(), stakes.flipped());
            let unequal = Roll::ALL.into_iter().filter(|roll| !roll.is_double());
            unequal.map(|roll| own[roll.index()] - other[roll.index()]).sum::<f32>() / 30.0
        } else {
            Roll::ALL.into_iter().map(|roll| roll.chance() * own[roll.index()]).sum()
        };
        own[roll.index()] - mean
    }
}

impl Luck<Backgammon> for LuckMeter {
    fn luck(&mut self, game: &Backgammon, seat: Seat, dice: &Action) -> f32 {
        let Action::Dice(roll) = *dice else { return 0.0 };
        self.of_roll(game, seat, roll) * Stakes::of(game).scale().unit
    }
}
