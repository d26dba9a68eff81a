use tavola_core::{BySeat, Clock, Game, Outcome, Player, PlayerError, Turn};
use tavola_table::Table;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Failed(#[from] PlayerError),
    #[error("a player broke the rules: {0}")]
    Illegal(String),
}

/// Plays the table's game to its end, with the dice of `seed`. With a clock, it notes each decision's time.
pub fn play_game<G: Game>(
    table: &mut Table<G>,
    players: &mut BySeat<Box<dyn Player<G>>>,
    seed: u64,
    clock: Option<Clock>,
) -> Result<Outcome, PlayError> {
    loop {
        let (turn, started) = (table.state().turn(), clock.map(|now| now()));
        let (seat, action) = match turn {
            Turn::Over(outcome) => return Ok(outcome),
            Turn::Dice => table.state().dice(seed).expect("the game wants dice"),
            Turn::Decision(seat) => (seat, players[seat].decide(table.state(), seat, seed)?),
        };
        let seconds = clock
            .zip(started)
            .map(|(now, started)| now() - started)
            .filter(|_| table.state().describe(&action).is_some());
        table.act(seat, action).map_err(|error| PlayError::Illegal(error.to_string()))?;
        if seconds.is_some() {
            table.note_mut(table.place()).seconds = seconds;
        }
    }
}
