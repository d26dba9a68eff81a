//! The position that a command is asked about.

use anyhow::{Result, ensure};
use clap::Args;
use tavola_strategy::{Board, Kit, Setup, Size};

#[derive(Args, Clone, Copy, serde::Serialize, serde::Deserialize)]
#[group(id = "start")]
pub struct Start {
    /// The board: 11, or rows by columns, 6x5
    #[arg(long, value_name = "S")]
    size: Option<Size>,
    /// In Hex: let White take over Black's first move
    #[arg(long)]
    swap: bool,
}

#[derive(Args)]
#[group(id = "where")]
pub struct Options {
    /// Checkers: a FEN. Otherwise rows of X, O and - from row 1, with / between, a space and the side to move
    /// [default: the start]
    #[arg(allow_hyphen_values = true, conflicts_with = "swap")]
    position: Option<String>,
    /// Moves to play first: "f5 d6 c3"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    start: Start,
}

impl Start {
    pub fn setup(self, kit: &Kit) -> Result<Setup> {
        ensure!(!self.swap || kit.name == tavola_hex::KIT.name, "--swap is for Hex");
        Ok(Setup { size: self.size.unwrap_or(kit.default_setup().size), swap: self.swap })
    }
}

impl Options {
    pub fn read(&self, kit: &'static Kit) -> Result<Board> {
        let board = match &self.position {
            Some(text) => kit.read_position(text)?,
            None => kit.start(self.start.setup(kit)?)?,
        };
        let size = board.diagram().size;
        ensure!(self.start.size.is_none_or(|given| given == size), "the position is {size}, which --size contradicts");
        Ok(board.claiming_no_draws().play_all(self.moves.as_deref().unwrap_or_default())?)
    }
}
