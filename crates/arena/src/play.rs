//! Playing matches out on the table.

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Clock, Game, Outcome, Player, Random, Seat, Turn, game_seed};
use tavola_table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Games follow each other until the match is won.
    Matches,
    /// Each game stands alone and counts by its points.
    Points,
}

/// What every match of a contest is like.
pub struct Terms<G: Game> {
    pub start: G,
    pub format: Format,
    /// Whether the second match of each pair has the first one's dice. The seats are swapped either way.
    pub duplicate: bool,
    /// Without dice, games differ by their openings, and `duplicate` plays each from both sides.
    pub opening: Option<Opening<G>>,
}

/// The first actions of the games of the pair with this number.
pub type Opening<G> = fn(&G, u64, &mut Random) -> Vec<<G as Game>::Action>;

pub type Seats<G> = BySeat<Box<dyn Player<G>>>;

pub struct PlayedMatch<G: Game> {
    pub seed: u64,
    pub games: Vec<Table<G>>,
    /// Of the last game, and so of the match.
    pub outcome: Outcome,
    /// Who forfeited a game, and why.
    pub forfeits: Vec<(Seat, String)>,
}

impl<G: Game> PlayedMatch<G> {
    /// 1, ½ or 0.
    pub fn score(&self, seat: Seat) -> f64 {
        self.outcome.winner.map_or(0.5, |winner| f64::from(winner == seat))
    }
}

impl<G: Game> Terms<G> {
    /// One or two matches, with the player who starts in the first seat. It comes back with each match's seat for them.
    pub fn play_pair(
        &self,
        mut players: Seats<G>,
        (seed, number): (u64, u64),
        matches: u64,
        clock: Option<Clock>,
    ) -> Vec<(Seat, PlayedMatch<G>)> {
        let play = |seat| {
            let pair = if self.duplicate || seat == Seat::First { (seed, number) } else { (!seed, seed >> 32) };
            let played = self.play_match(&mut players, pair, clock);
            std::mem::swap(&mut players.first, &mut players.second);
            (seat, played)
        };
        Seat::BOTH.into_iter().take(matches.min(2) as usize).map(play).collect()
    }

    fn play_match(&self, players: &mut Seats<G>, (seed, number): (u64, u64), clock: Option<Clock>) -> PlayedMatch<G> {
        let (mut games, mut forfeits, mut start) = (Vec::new(), Vec::new(), self.start.clone());
        loop {
            let mut table = Table::new(start);
            for action in self
                .opening
                .iter()
                .flat_map(|opening| opening(&self.start, number, &mut Random::new(seed, "opening", 0)))
            {
                let Turn::Decision(seat) = table.state().turn() else { break };
                table.act(seat, action).expect("an opening is legal");
            }
            let outcome = play_game(&mut table, players, game_seed(seed, games.len()), clock, &mut forfeits);
            let next = table.state().next_game().filter(|_| self.format == Format::Matches);
            games.push(table);
            match next {
                Some(next) => start = next,
                None => return PlayedMatch { seed, games, outcome, forfeits },
            }
        }
    }
}

/// With a clock, it notes each decision's time. A player who fails or breaks the rules forfeits the game.
fn play_game<G: Game>(
    table: &mut Table<G>,
    players: &mut Seats<G>,
    seed: u64,
    clock: Option<Clock>,
    forfeits: &mut Vec<(Seat, String)>,
) -> Outcome {
    loop {
        match table.state().turn() {
            Turn::Over(outcome) => return outcome,
            Turn::Dice => {
                let (seat, dice) = table.state().dice(seed).expect("the game wants dice");
                table.act(seat, dice).expect("the game's own dice are legal");
            }
            Turn::Decision(seat) => {
                let Err(reason) = decide(table, players[seat].as_mut(), seat, seed, clock) else { continue };
                for (seat, action) in table.state().forfeit(seat) {
                    table.act(seat, action).expect("a game can always be forfeited");
                }
                table.note_mut(table.place()).comment = Some(format!("Forfeit: {reason}"));
                forfeits.push((seat, reason));
            }
        }
    }
}

fn decide<G: Game>(
    table: &mut Table<G>,
    player: &mut dyn Player<G>,
    seat: Seat,
    seed: u64,
    clock: Option<Clock>,
) -> Result<(), String> {
    let started = clock.map(|now| now());
    let action = player.decide(table.state(), seat, seed).map_err(|error| error.to_string())?;
    let seconds =
        clock.zip(started).map(|(now, started)| now() - started).filter(|_| table.state().describe(&action).is_some());
    table.act(seat, action).map_err(|error| format!("it broke the rules: {error}"))?;
    if seconds.is_some() {
        table.note_mut(table.place()).seconds = seconds;
    }
    Ok(())
}
