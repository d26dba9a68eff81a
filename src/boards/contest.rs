//! What the games of a contest are like.

use anyhow::{Result, bail};
use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tavola_arena::{Format, Terms};
use tavola_catalog::{BoardPlayer, Host, PlayerSpec};
use tavola_core::{Contestant, Random};
use tavola_peers::Outsider;
use tavola_strategy::records::{self, NATIVE};
use tavola_strategy::{Action, Board};
use tavola_table::Record;

use super::position::Start;
use crate::Common;
use crate::cluster::Brief;
use crate::commands::contest::{Field, Sport, patience, seated};

#[derive(Args, Clone, Copy, Serialize, Deserialize)]
#[group(id = "terms")]
pub struct Options {
    #[command(flatten)]
    start: Start,
    /// Play every game from the start, rather than from a ballot or a few random moves
    #[arg(long)]
    no_openings: bool,
    /// Give every game its own opening, rather than each twice with the seats swapped
    #[arg(long)]
    no_duplicate: bool,
    /// A match is one game
    #[arg(long, hide = true, default_value_t = 1)]
    length: u8,
}

impl Sport for Options {
    type Game = Board;
    const EXAMPLES: &str = "Examples:
  tavola compete --game othello level3 level2 --matches 200
  tavola compete --game hex level5,time=0.1 \"engine,cmd=./my-engine\"
  tavola tournament --game checkers samuel blondie24 level3 --out results.xlsx";

    fn terms(&self, game: &str) -> Result<Terms<Board>> {
        if self.length > 1 {
            bail!("--length is for backgammon: here a match is one game");
        }
        let (kit, opening) = (super::kit(game)?, |start: &Board, pair, random: &mut Random| {
            (start.kit.opening)(start, pair, random).into_iter().map(Action::Move).collect()
        });
        let setup = self.start.setup(kit)?;
        // The swap rule is what evens out the first move.
        let opening = (!self.no_openings && !setup.swap).then_some(opening as _);
        Ok(Terms { start: kit.start(setup)?, format: Format::Matches, duplicate: !self.no_duplicate, opening })
    }

    fn own(&self, spec: &PlayerSpec, start: &Board, host: &dyn Host) -> Result<(String, Contestant<Board>)> {
        let player = BoardPlayer::load(start.kit, spec.clone(), host)?;
        Ok((player.description(), player.contestant()))
    }

    fn outsider(spec: &PlayerSpec, _: &Board) -> Result<Option<Contestant<Board>>> {
        spec.command.as_ref().map_or(Ok(None), |command| seated(spec, Outsider::gtp(command, patience(spec)?)))
    }

    fn brief(field: Field<Self>) -> Brief {
        Brief::Games(field)
    }

    fn record(record: &Record<Board>) -> Result<String> {
        Ok(records::table(record).start().kit.write_record(std::slice::from_ref(record), NATIVE.name)?)
    }

    fn label(&self, common: &Common) -> [Value; 2] {
        [json!(self), json!(common.game)]
    }

    fn length(&self) -> Option<u8> {
        None
    }
}
