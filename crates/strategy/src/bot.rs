//! An engine as a player.

use tavola_core::{Clock, Game, Player, PlayerError, Random, Seat, Stop, Turn};
use tavola_search::Limits;

use crate::{Action, Ask, Board, Engine, Hint, Kit, Strength};

/// The share of its time that it searches. The rest covers the checks of the clock.
const TIME_USED: f64 = 0.97;
/// Two bots on every thread share this.
const MEGABYTES: usize = 192;
/// It takes a draw unless it expects more than this.
const DRAW_CHANCE: f32 = 0.5;

pub struct Bot {
    pub engine: Box<dyn Engine>,
    pub strength: Strength,
    /// Seconds a move.
    pub time: Option<(f64, Clock)>,
    pub threads: usize,
    pub stop: Stop,
}

impl Bot {
    pub fn new(engine: Box<dyn Engine>, strength: Strength) -> Bot {
        Bot { engine, strength, time: None, threads: 1, stop: Stop::default() }
    }

    /// Its time starts now.
    fn limits(&self) -> Limits {
        // A table is cleared within the time, so it is no larger than the time can fill. Without a time its size must
        // not depend on the machine.
        let (stop, megabytes) = match self.time {
            Some((seconds, clock)) => {
                let share = MEGABYTES / 2 * self.threads / rayon::current_num_threads();
                (
                    self.stop.within(seconds * TIME_USED, clock),
                    ((seconds * 100.0) as usize * self.threads).min(share).max(1),
                )
            }
            None => (self.stop.clone(), 4 * self.threads.min(MEGABYTES / 4)),
        };
        Limits { depth: self.strength.depth, nodes: self.strength.nodes, stop, threads: self.threads, megabytes }
    }

    /// The game must be unfinished.
    pub fn rank(&mut self, board: &Board, ask: Ask) -> Hint {
        let limits = self.limits();
        self.engine.rank(board, ask, &limits)
    }

    pub fn accepts_draw(&mut self, board: &Board, seat: Seat) -> bool {
        let chance = self.rank(board, Ask { top: 1, also: None }).moves[0].chance;
        (if seat == board.mover() { chance } else { 1.0 - chance }) <= DRAW_CHANCE
    }
}

fn randomness(board: &Board, seat: Seat, seed: u64) -> Random {
    Random::new(seed, "bot", 2 * board.plies() as u64 + seat as u64)
}

impl Player<Board> for Bot {
    fn decide(&mut self, board: &Board, seat: Seat, seed: u64) -> Result<Action, PlayerError> {
        let limits = self.limits();
        if board.draw_offer == Some(seat.other()) && self.accepts_draw(board, seat) {
            return Ok(Action::AcceptDraw);
        }
        Ok(Action::Move(match board.obvious_move() {
            Some(text) => text,
            None if limits.depth == 0 => board.legal_moves().swap_remove(0),
            None => self.engine.choose(board, &limits, self.strength.noise, &mut randomness(board, seat, seed)),
        }))
    }
}

pub struct RandomPlayer;

impl Player<Board> for RandomPlayer {
    fn decide(&mut self, board: &Board, seat: Seat, seed: u64) -> Result<Action, PlayerError> {
        let text = board.random_move(&mut randomness(board, seat, seed));
        text.map(Action::Move).ok_or_else(|| PlayerError("the game is over".into()))
    }
}

/// One number that changes with any change in the bot's search or evaluation, and the nodes behind it: its ranking of
/// every fourth position of a fixed game.
pub fn signature(kit: &'static Kit, bot: &mut Bot) -> (u32, u64) {
    const POSITIONS: usize = 12;
    let mut board = kit.start(kit.default_setup()).expect("the default size is allowed");
    let (mut random, mut hash, mut nodes) = (Random::new(1, "bench", 0), crc32fast::Hasher::new(), 0);
    for _ in 0..POSITIONS {
        for _ in 0..4 {
            board = board.random_move(&mut random).and_then(|text| board.play(&text).ok()).unwrap_or(board);
        }
        if let Turn::Decision(_) = board.turn() {
            let hint = bot.rank(&board, Ask { top: 1, also: None });
            hash.update(format!("{} {:?} {}", hint.moves[0].score, hint.moves[0].line, hint.nodes).as_bytes());
            nodes += hint.nodes;
        }
    }
    (hash.finalize(), nodes)
}
