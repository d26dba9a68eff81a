//! A game against a bot, saved after every move.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::{Value, json};
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, BoardPlayer, Host};
use tavola_core::{Game, Player, Turn, game_seed};
use tavola_rooms::Sitting;
use tavola_strategy::Board;

use crate::profile::{Profile, Saved};

/// So that a bot's dice and its move can be followed.
const PAUSE: Duration = Duration::from_millis(700);

type Shared<G> = Arc<Mutex<Box<dyn Player<G>>>>;

enum Bot {
    Backgammon(Shared<Backgammon>),
    Board(Shared<Board>),
}

pub struct Offline {
    pub sitting: Sitting,
    pub saved: Saved,
    bot: Bot,
    thinking: Option<Receiver<Value>>,
    moved: Instant,
    is_kept: bool,
}

fn think<G: Game<Action: serde::Serialize>>(bot: &Shared<G>, game: &G, seed: u64) -> Receiver<Value> {
    let (bot, game, (sender, receiver)) = (bot.clone(), game.clone(), channel());
    std::thread::spawn(move || {
        let Turn::Decision(seat) = game.turn() else { return };
        let action = bot.lock().expect("no bot panics").decide(&game, seat, seed).expect("only outside engines fail");
        // The game may have moved on.
        drop(sender.send(json!(action)));
    });
    receiver
}

impl Offline {
    pub fn new(mut sitting: Sitting, saved: Saved, seed: u64, host: &dyn Host) -> Result<Offline> {
        let (bot, engine) = match sitting.board() {
            Some(board) => BoardPlayer::load(board.kit, saved.opponent.parse()?, host)
                .map(|player| (Bot::Board(Arc::new(player.player().into())), player.description()))?,
            None => BackgammonPlayer::load(saved.opponent.parse()?, host)
                .map(|player| (Bot::Backgammon(Arc::new(player.player().into())), player.description()))?,
        };
        sitting.players()[saved.seat.other()].engine = Some(engine);
        sitting.seed().get_or_insert(seed);
        Ok(Offline { sitting, saved, bot, thinking: None, moved: Instant::now(), is_kept: false })
    }

    fn has_moved(&mut self) {
        (self.thinking, self.moved, self.is_kept) = (None, Instant::now(), false);
    }

    pub fn command(&mut self, command: &Value) -> Result<()> {
        if let Some(action) = self.sitting.enter(self.saved.seat, command)? {
            self.sitting.act(self.saved.seat, &action, Some(self.moved.elapsed().as_secs_f64()))?;
            self.has_moved();
        }
        Ok(())
    }

    pub fn next_game(&mut self) {
        self.sitting.next_game();
        self.has_moved();
    }

    pub fn is_over(&self) -> bool {
        matches!(self.sitting.turn(), Turn::Over(_)) && !self.sitting.has_next_game()
    }

    pub fn tick(&mut self, profile: &mut Profile) -> Result<()> {
        let seed = game_seed(self.sitting.seed().unwrap_or(0), self.sitting.games() - 1);
        let has_paused = self.moved.elapsed() >= PAUSE;
        if let Some((seat, action)) =
            self.sitting.dice(seed).filter(|_| has_paused || self.sitting.backgammon().is_some())
        {
            self.sitting.act(seat, &action, None)?;
            self.has_moved();
        } else if self.sitting.turn() == Turn::Decision(self.saved.seat.other()) {
            let thinking = self.thinking.get_or_insert_with(|| {
                match (&self.bot, self.sitting.backgammon(), self.sitting.board()) {
                    (Bot::Backgammon(bot), Some(game), _) => think(bot, game, seed),
                    (Bot::Board(bot), _, Some(board)) => think(bot, board, seed),
                    _ => unreachable!("the bot was made for this game"),
                }
            });
            if let Some(action) = has_paused.then(|| thinking.try_recv().ok()).flatten() {
                self.sitting.act(self.saved.seat.other(), &action, None)?;
                self.has_moved();
            }
        }
        if !std::mem::replace(&mut self.is_kept, true) {
            profile.keep(&self.saved.file, &self.sitting)?;
            let saved = (!self.is_over()).then(|| self.saved.clone());
            if std::mem::replace(&mut profile.saved, saved) != profile.saved {
                profile.save()?;
            }
        }
        Ok(())
    }
}
