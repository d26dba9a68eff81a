use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Seat};
use tavola_table::Warning;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Play,
    /// Doubling or not, and the answer.
    Cube,
    /// Offering or answering one. These stay out of the rates, as they do in other programs.
    Resignation,
}

/// Which measures take it for a real decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub pr: bool,
    pub memg: bool,
}

/// One thing that a player could have done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub text: String,
    /// For the player who decides.
    pub equity: f32,
    /// Of the search, or of the play within a rollout.
    pub depth: u8,
    /// Only a rollout has one.
    pub stderr: Option<f32>,
}

/// A judged decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Both counted from 1.
    pub game: usize,
    pub turn: usize,
    /// On the game's table.
    pub place: usize,
    pub seat: Seat,
    pub kind: Kind,
    /// The phase of the game.
    pub stage: String,
    /// In the game's own notation.
    pub position: String,
    pub chosen: String,
    pub best: String,
    /// Equity given away.
    pub loss: f32,
    pub counts: Counts,
    /// Best first, with the one chosen among them.
    pub choices: Vec<Choice>,
    /// What the kibitzer's choice would have given away.
    pub kibitz_loss: Option<f32>,
    /// From the record.
    pub comment: Option<String>,
}

/// A judged roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollFinding {
    pub game: usize,
    pub turn: usize,
    pub place: usize,
    pub seat: Seat,
    /// In the roller's equity.
    pub luck: f32,
    /// The same in the chance of winning the match, or in points for money.
    pub luck_in_result: f32,
    /// The first seat's chance of winning the match, or for money the game, once the roll is played.
    pub first_wins: Option<f32>,
}

/// All that a judge found, in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub decisions: Vec<Finding>,
    pub rolls: Vec<RollFinding>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchReview {
    /// The file's name.
    pub source: String,
    /// Equal for two records of one match, whatever their formats, names and sides.
    pub fingerprint: [u8; 32],
    pub names: BySeat<String>,
    /// Year first.
    pub date: Option<String>,
    /// 0 for money.
    pub length: u8,
    pub score: BySeat<u32>,
    pub games: usize,
    /// Of both players.
    pub moves: usize,
    /// The first seat's points won for money. In a match 1 or 0, or the chance of winning where the record stops.
    pub result: f64,
    pub warnings: Vec<Warning>,
    pub findings: Findings,
}
