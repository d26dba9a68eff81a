//! What the matches of a contest or an evolution are like.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use serde::{Deserialize, Serialize};
use tavola_arena::Terms;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, Host, PlayerSpec};
use tavola_lab::TermsSpec;

#[derive(Args, Clone, Copy, Serialize, Deserialize)]
#[group(id = "terms")]
pub struct Options {
    /// Points a match, or 0 for money games
    #[arg(long, value_name = "L", default_value_t = 7, value_parser = value_parser!(u8).range(0..=25))]
    pub length: u8,
    /// How players use the cube in a match
    #[arg(long, value_enum, default_value_t = CubeUse::Match)]
    cube: CubeUse,
    /// Short for --cube off
    #[arg(long, conflicts_with = "cube")]
    cubeless: bool,
    /// For money: gammons count only after a double
    #[arg(long)]
    jacoby: bool,
    /// For money: allow beavers
    #[arg(long)]
    beavers: bool,
    /// Give every match its own dice, rather than each set twice with the seats swapped
    #[arg(long)]
    no_duplicate: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ValueEnum)]
enum CubeUse {
    /// Nobody doubles
    Off,
    /// As if the score did not matter
    Money,
    /// By match equity, where the player knows it
    Match,
}

impl Options {
    pub fn terms(&self) -> Result<Terms<Backgammon>> {
        ensure!(
            self.length == 0 || !(self.jacoby || self.beavers),
            "--jacoby and --beavers are for money games: add --length 0"
        );
        self.spec().terms()
    }

    pub fn player(&self, spec: &PlayerSpec, host: &dyn Host) -> Result<BackgammonPlayer> {
        self.spec().player(spec.clone(), host)
    }

    fn spec(&self) -> TermsSpec {
        TermsSpec {
            length: self.length,
            cube: !self.cubeless && self.cube != CubeUse::Off,
            money_rules: self.cube == CubeUse::Money,
            jacoby: self.jacoby,
            beavers: self.beavers,
            duplicate: !self.no_duplicate,
        }
    }
}
