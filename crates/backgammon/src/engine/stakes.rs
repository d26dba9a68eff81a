//! What a game is being played for, from the mover's view.

use serde::{Deserialize, Serialize};

use super::match_equity::match_chance;
use super::{Chances, Prices};
use crate::rules::{Setup, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Nobody,
    Mover,
    Opponent,
}

impl Owner {
    pub fn flipped(self) -> Owner {
        match self {
            Owner::Nobody => Owner::Nobody,
            Owner::Mover => Owner::Opponent,
            Owner::Opponent => Owner::Mover,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Money {
        jacoby: bool,
        beavers: bool,
    },
    /// With `post_crawford`, no later game is a Crawford game.
    Match {
        away: u32,
        opponent_away: u32,
        post_crawford: bool,
    },
}

/// The score and the cube. An *equity* is per unit of this cube: winning and losing a single game are +1 and −1.
/// A *worth* is absolute: points for money, and in a match the chance of winning it, less a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub format: Format,
    pub cube: u32,
    pub owner: Owner,
    /// The cube is turned only while it is below this.
    pub cube_limit: u32,
}

impl Stakes {
    pub fn of(setup: &Setup) -> Stakes {
        let Setup { rules, mover, cube, .. } = *setup;
        let format = match (setup.away(mover), setup.away(mover.other())) {
            (Some(away), Some(opponent_away)) => {
                Format::Match { away, opponent_away, post_crawford: setup.at_match_point() || !rules.crawford }
            }
            _ => Format::Money { jacoby: rules.jacoby, beavers: rules.beavers },
        };
        let owner =
            cube.owner.map_or(Owner::Nobody, |owner| if owner == mover { Owner::Mover } else { Owner::Opponent });
        Stakes { format, cube: cube.value, owner, cube_limit: if setup.crawford_game { 1 } else { rules.cube_limit } }
    }

    /// As if nobody could double again. Gammons then count, whatever the Jacoby rule.
    pub fn cubeless(self) -> Stakes {
        let format = if self.is_money() { Format::Money { jacoby: false, beavers: false } } else { self.format };
        Stakes { format, cube_limit: 1, ..self }
    }

    /// As if the score did not matter. The cube stays barred in the Crawford game.
    pub fn by_money_rules(self) -> Stakes {
        if self.is_money() { self } else { Stakes { format: Format::Money { jacoby: false, beavers: false }, ..self } }
    }

    pub fn is_money(&self) -> bool {
        matches!(self.format, Format::Money { .. })
    }

    /// For the other player.
    pub fn flipped(self) -> Stakes {
        let format = match self.format {
            Format::Match { away, opponent_away, post_crawford } => {
                Format::Match { away: opponent_away, opponent_away: away, post_crawford }
            }
            money => money,
        };
        Stakes { format, owner: self.owner.flipped(), ..self }
    }

    /// After the mover's double is taken.
    pub fn doubled(self) -> Stakes {
        Stakes { cube: 2 * self.cube, owner: Owner::Opponent, ..self }
    }

    /// Whether the mover may double.
    pub fn may_double(&self) -> bool {
        let live = match self.format {
            Format::Money { .. } => true,
            Format::Match { away, .. } => self.cube < away,
        };
        live && self.owner != Owner::Opponent && self.cube < self.cube_limit
    }

    /// Whether nobody can double again.
    pub fn is_cube_dead(&self) -> bool {
        !self.may_double() && !self.flipped().may_double()
    }

    pub fn allows_beaver(&self) -> bool {
        matches!(self.format, Format::Money { beavers: true, .. }) && 4 * self.cube <= self.cube_limit
    }

    /// Whether the Jacoby rule holds gammons back.
    pub fn ignores_gammons(&self) -> bool {
        matches!(self.format, Format::Money { jacoby: true, .. }) && self.owner == Owner::Nobody
    }

    /// The worth of each ending, with gammons counting.
    pub(super) fn worths(&self) -> Prices {
        let wins = Win::ALL.map(|win| win.points() * self.cube);
        let (won, lost) = match self.format {
            Format::Money { .. } => (wins.map(|points| points as f32), wins.map(|points| -(points as f32))),
            Format::Match { away, opponent_away, post_crawford } => (
                wins.map(|points| match_chance(away.saturating_sub(points), opponent_away, post_crawford) - 0.5),
                wins.map(|points| match_chance(away, opponent_away.saturating_sub(points), post_crawford) - 0.5),
            ),
        };
        Prices([won[0], won[1], won[2], lost[0], lost[1], lost[2]])
    }

    pub fn scale(&self) -> Scale {
        let Prices([won, _, _, lost, _, _]) = self.worths();
        Scale { zero: (won + lost) / 2.0, unit: (won - lost) / 2.0 }
    }

    /// The equity of a game that has ended in one of these ways.
    pub fn settled(&self, chances: &Chances) -> f32 {
        match self.ignores_gammons() {
            true => 2.0 * chances.win() - 1.0,
            false => self.scale().equity(chances.worth(&self.worths())),
        }
    }
}

/// Converts between equity and worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    zero: f32,
    /// The worth of one unit of equity.
    pub unit: f32,
}

impl Scale {
    pub fn worth(&self, equity: f32) -> f32 {
        self.zero + equity * self.unit
    }

    pub fn equity(&self, worth: f32) -> f32 {
        (worth - self.zero) / self.unit
    }
}
