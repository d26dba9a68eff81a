//! An outside backgammon engine as a player. It answers with a play, or one of `double`, `roll`, `take`, `beaver` and
//! `drop`.

use tavola_backgammon::notation::WrittenPlay;
use tavola_backgammon::rules::{Action, Backgammon, Phase};
use tavola_core::{Player, PlayerError, Seat};

use crate::Outsider;
use crate::pool::not_legal;

impl Player<Backgammon> for Outsider<Backgammon> {
    fn decide(&mut self, game: &Backgammon, _: Seat, _: u64) -> Result<Action, PlayerError> {
        // Neither protocol can carry a resignation.
        if let Some((resigner, win)) = game.resignation() {
            return Ok(if win >= game.worst_loss(resigner) { Action::Accept } else { Action::Refuse });
        }
        if let Phase::Moving(roll) = game.phase
            && let [(forced, _)] = game.board.plays(roll)[..]
        {
            return Ok(Action::Play(forced));
        }
        self.ask(game, |answer| action(game, answer).ok_or_else(|| not_legal(answer)))
    }
}

fn action(game: &Backgammon, answer: &str) -> Option<Action> {
    match (game.phase, answer) {
        (Phase::Moving(roll), play) => {
            play.parse::<WrittenPlay>().ok().and_then(|play| play.legal(&game.board, roll)).map(Action::Play)
        }
        (Phase::Doubled, "beaver") if game.may_beaver() => Some(Action::Beaver),
        (Phase::Doubled, "take" | "beaver") => Some(Action::Take),
        (Phase::Doubled, "drop" | "pass") => Some(Action::Pass),
        (Phase::BeforeRoll, "double") => Some(Action::Double),
        (Phase::BeforeRoll, "roll" | "nodouble") => Some(Action::Roll),
        _ => None,
    }
}
