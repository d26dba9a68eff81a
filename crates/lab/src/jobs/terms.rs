use anyhow::Result;
use serde::{Deserialize, Serialize};
use tavola_arena::{Format, Terms};
use tavola_backgammon::rules::{Backgammon, Rules};
use tavola_catalog::{BackgammonPlayer, Host, PlayerSpec};

/// What the matches of a contest or an evolution are like.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TermsSpec {
    /// 0 for money games.
    pub length: u8,
    pub cube: bool,
    /// Whether players use the cube as if the score did not matter.
    pub money_rules: bool,
    pub jacoby: bool,
    pub beavers: bool,
    /// Whether each set of dice is played twice, with the seats swapped.
    pub duplicate: bool,
}

impl TermsSpec {
    pub fn terms(&self) -> Result<Terms<Backgammon>> {
        let mut rules = Rules { jacoby: self.jacoby, beavers: self.beavers, ..Rules::match_to(self.length) };
        if !self.cube {
            rules.cube_limit = 1;
        }
        let format = if rules.is_money() { Format::Points } else { Format::Matches };
        Ok(Terms { start: Backgammon::new(rules)?, format, duplicate: self.duplicate, opening: None })
    }

    pub fn player(&self, spec: PlayerSpec, host: &dyn Host) -> Result<BackgammonPlayer> {
        let mut player = BackgammonPlayer::load(spec, host)?;
        player.money_rules = self.money_rules;
        Ok(player)
    }
}
