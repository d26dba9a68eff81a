//! A fixed piece of work, whose signature changes only when the engine's behaviour does.

use tavola_core::{Game, Turn};

use crate::engine::{Analyst, Stakes, Wanted};
use crate::rules::{Action, Backgammon, Phase, Rules};

/// Plays four games with fixed dice, for money and in matches. Returns a hash of every equity found, to the last
/// bit, and the number of decisions.
pub fn signature(analyst: &mut Analyst) -> (u32, u32) {
    let (mut hash, mut decisions) = (0x811c_9dc5u32, 0);
    for (seed, length) in [(1, 0), (2, 5), (3, 0), (4, 3)] {
        let mut game = Backgammon::new(Rules::match_to(length)).expect("the length is legal");
        loop {
            let (stakes, board) = (Stakes::of(&game), game.board);
            let (seat, action, equity) = match (game.turn(), game.phase) {
                (Turn::Over(_), _) => break,
                (Turn::Dice, _) => game.dice(seed).map(|(seat, dice)| (seat, dice, None)).expect("the game wants dice"),
                (Turn::Decision(seat), Phase::Moving(roll)) => {
                    let best = analyst.plays(&board, roll, stakes, Wanted::default())[0];
                    (seat, Action::Play(best.play), Some(best.equity))
                }
                (Turn::Decision(seat), _) => (seat, Action::Roll, Some(analyst.cube(&board, stakes, false).equity())),
            };
            if let Some(equity) = equity {
                // FNV-1a, a word at a time.
                (hash, decisions) = ((hash ^ equity.to_bits()).wrapping_mul(0x0100_0193), decisions + 1);
            }
            game = game.after(seat, &action).expect("the action is legal");
        }
    }
    (hash, decisions)
}
