//! Backgammon's part of `compete` and `tournament`.

use anyhow::{Result, bail};
use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tavola_arena::{LuckMeters, Terms};
use tavola_backgammon::engine::LuckMeter;
use tavola_backgammon::records::{self, Format};
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{DEFAULT_JUDGE, GNUBG, Host, PlayerSpec};
use tavola_core::Contestant;
use tavola_peers::Outsider;
use tavola_table::Record;

use super::contest::{Field, Sport, patience, seated};
use super::players;
use super::terms;
use crate::Common;
use crate::cluster::Brief;

const GNUBG_DEPTH: u8 = 3;

#[derive(Args, Clone, Copy, Serialize, Deserialize)]
#[group(id = "backgammon")]
pub struct Options {
    #[command(flatten)]
    terms: terms::Options,
    /// Skip the luck-adjusted result, which takes most of the time when the players are quick
    #[arg(long)]
    no_luck: bool,
}

impl Sport for Options {
    type Game = Backgammon;
    const EXAMPLES: &str = "Examples:
  tavola compete expert intermediate --matches 1000
  tavola compete mine.safetensors,depth=2 reference --length 11 --cube money --matches 100000 --sprt 0,20
  tavola compete expert \"engine,cmd=./my-engine --ubgi\" --length 0
  tavola tournament origin champion reference mine.formula --matches 1000 --out results.xlsx";

    fn terms(&self, _: &str) -> Result<Terms<Backgammon>> {
        self.terms.terms()
    }

    fn own(&self, spec: &PlayerSpec, _: &Backgammon, host: &dyn Host) -> Result<(String, Contestant<Backgammon>)> {
        let player = self.terms.player(spec, host)?;
        Ok((player.description(), player.contestant()))
    }

    fn outsider(spec: &PlayerSpec, start: &Backgammon) -> Result<Option<Contestant<Backgammon>>> {
        match &spec.command {
            Some(command) => seated(spec, Outsider::ubgi(command, patience(spec)?)),
            None if spec.name == GNUBG && spec.time.is_some() => bail!("gnubg takes a depth, not a time"),
            None if spec.name == GNUBG => seated(spec, Outsider::gnubg(spec.depth.unwrap_or(GNUBG_DEPTH), start.rules)),
            None => Ok(None),
        }
    }

    fn brief(field: Field<Self>) -> Brief {
        Brief::Matches(field)
    }

    fn luck(&self) -> Result<Option<LuckMeters<Backgammon>>> {
        let model = players::load(DEFAULT_JUDGE.parse()?)?.model()?;
        let meters: LuckMeters<Backgammon> = Box::new(move || Box::new(LuckMeter::new(model.clone())));
        Ok((!self.no_luck).then_some(meters))
    }

    fn record(record: &Record<Backgammon>) -> Result<String> {
        Ok(records::write(record, Format::Tavola)?)
    }

    fn label(&self, _: &Common) -> [Value; 2] {
        [json!(self.terms), json!(self.no_luck)]
    }

    fn length(&self) -> Option<u8> {
        Some(self.terms.length)
    }
}
