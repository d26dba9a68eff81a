use tavola_core::{BySeat, Game, Outcome, Player, PlayerError, Seat, Turn};
use tavola_table::Table;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Failed(#[from] PlayerError),
    #[error("a player broke the rules: {0}")]
    Illegal(String),
}

/// Plays the table's game to its end, with the dice of `seed`.
pub fn play_game<G: Game>(
    table: &mut Table<G>,
    players: &mut BySeat<Box<dyn Player<G>>>,
    seed: u64,
) -> Result<Outcome, PlayError> {
    loop {
        let (seat, action): (Seat, _) = match table.state().turn() {
            Turn::Over(outcome) => return Ok(outcome),
            Turn::Dice => table.state().dice(seed).expect("the game wants dice"),
            Turn::Decision(seat) => (seat, players[seat].decide(table.state(), seat, seed)?),
        };
        table.act(seat, action).map_err(|error| PlayError::Illegal(error.to_string()))?;
    }
}
