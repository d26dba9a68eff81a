//! The position that a command is asked about.

use anyhow::{Context, Result, bail};
use clap::Args;
use tavola_backgammon::notation::{WrittenPlay, read_position};
use tavola_backgammon::rules::{Action, Backgammon, Phase, Roll, Rules};
use tavola_core::Game;

#[derive(Args)]
#[group(id = "where")]
pub struct Options {
    /// An XGID or a GNU PositionID:MatchID. With no dice it asks about the cube
    #[arg(allow_hyphen_values = true)]
    position: Option<String>,
    /// Turns to play first, from the position or from the start: "31: 8/5 6/5; 64"
    #[arg(long, value_name = "TURNS")]
    moves: Option<String>,
}

impl Options {
    pub fn read(&self) -> Result<Backgammon> {
        let mut game = match (&self.position, &self.moves) {
            (Some(text), _) => read_position(text)?,
            (None, Some(_)) => Backgammon::new(Rules::MONEY)?,
            (None, None) => bail!("give a position, or --moves"),
        };
        for turn in self.moves.iter().flat_map(|moves| moves.split(';')).map(str::trim).filter(|turn| !turn.is_empty())
        {
            game = after_turn(game, turn).with_context(|| format!("cannot play {turn:?}"))?;
        }
        if game.result().is_some() {
            bail!("the game is over");
        }
        Ok(game)
    }
}

/// A turn is dice, a play, or both with a colon between.
fn after_turn(mut game: Backgammon, turn: &str) -> Result<Backgammon> {
    let (dice, play) = match turn.split_once(':') {
        Some((dice, play)) => (Some(dice), Some(play)),
        None if turn.contains('/') => (None, Some(turn)),
        None => (Some(turn), None),
    };
    if let Some(dice) = dice {
        game = game.after(game.mover, &Action::Dice(dice.trim().parse::<Roll>()?))?;
    }
    let Some(play) = play else { return Ok(game) };
    let Phase::Moving(roll) = game.phase else { bail!("the dice come first, as in 31: 8/5 6/5") };
    let play = play
        .parse::<WrittenPlay>()?
        .legal(&game.board, roll)
        .with_context(|| format!("it is not a legal play of {roll}"))?;
    Ok(game.after(game.mover, &Action::Play(play))?)
}
