//! What everyone in a room knows.

use serde::Serialize;
use sha2::{Digest, Sha256};
use tavola_core::{BySeat, Seat, Turn};

use crate::{Code, Event, Options, Refusal, Role, Sitting, digest};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "RoomStage"))]
pub enum Stage {
    Lobby,
    Playing,
    BetweenGames,
    /// The match is, and there may be a rematch.
    Over,
}

/// What a game's dice come from.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Deal {
    pub commitment: String,
    /// The host's and the guest's.
    pub entropies: [String; 2],
    /// In a duplicate, the seed of the same game of the match before.
    #[serde(skip)]
    reused: Option<u64>,
    /// Once it is revealed, with whether it fits the commitment and every roll.
    pub secret: Option<String>,
    pub is_verified: bool,
}

/// Arrays hold the host's and then the guest's.
#[derive(Clone, Default)]
pub struct Room {
    pub options: Options,
    pub names: [Option<String>; 2],
    pub has_left: [bool; 2],
    pub sitting: Option<Sitting>,
    /// Begun so far.
    pub matches: u32,
    pub games: u32,
    /// Counts the events that change the board, so that a move says which position it answers.
    pub moves: u32,
    /// Of the next game.
    pub commitment: Option<String>,
    /// Each one's entropy, and whether they want a duplicate.
    pub ready: [Option<(String, bool)>; 2],
    pub deal: Deal,
    pub is_duplicate: bool,
    pub guest_may_travel: bool,
    /// As of the last move.
    pub millis_left: Option<[i64; 2]>,
    /// Of this match's games, and of the last match's.
    seeds: [Vec<u64>; 2],
}

impl Deal {
    pub fn seed(&self, secret: &str) -> u64 {
        let hash = Sha256::digest(format!("{secret}\n{}\n{}", self.entropies[0], self.entropies[1]));
        self.reused.unwrap_or(u64::from_be_bytes(*hash.first_chunk().expect("a hash is longer")))
    }
}

impl Room {
    pub fn seat(&self, role: Role) -> Seat {
        let is_swapped = self.matches.saturating_sub(1) % 2 == 1;
        if (role == Role::Host) ^ !self.options.host_first ^ is_swapped { Seat::First } else { Seat::Second }
    }

    pub fn role(&self, seat: Seat) -> Role {
        if self.seat(Role::Host) == seat { Role::Host } else { Role::Guest }
    }

    pub fn name(&self, role: Role) -> &str {
        self.names[role as usize].as_deref().unwrap_or_default()
    }

    pub fn stage(&self) -> Stage {
        match &self.sitting {
            None => Stage::Lobby,
            Some(sitting) if !matches!(sitting.turn(), Turn::Over(_)) => Stage::Playing,
            Some(sitting) if sitting.has_next_game() => Stage::BetweenGames,
            Some(_) => Stage::Over,
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.stage(), Stage::Playing | Stage::BetweenGames)
    }

    pub fn decider(&self) -> Option<Role> {
        if let Turn::Decision(seat) = self.sitting.as_ref()?.turn() { Some(self.role(seat)) } else { None }
    }

    /// Of the last game, and so of a match that is over.
    pub fn winner(&self) -> Option<Role> {
        if let Turn::Over(outcome) = self.sitting.as_ref()?.turn() {
            outcome.winner.map(|seat| self.role(seat))
        } else {
            None
        }
    }

    fn sitting(&mut self) -> Result<&mut Sitting, Refusal> {
        self.sitting.as_mut().ok_or_else(|| Code::NotAllowed.because("the game has not started"))
    }

    /// Returns the text of a move. A refused event changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<Option<String>, Refusal> {
        let decider = self.decider();
        let mut text = None;
        match event {
            Event::Changed { options } => (self.options, self.ready) = (options.clone(), Default::default()),
            Event::Joined { role, name } => self.names[*role as usize] = Some(name.clone()),
            Event::Left { role: Role::Guest } if self.sitting.is_none() => {
                (self.names[1], self.ready) = Default::default()
            }
            Event::Left { role } => self.has_left[*role as usize] = true,
            Event::Committed { commitment } => {
                (self.commitment, self.ready) = (Some(commitment.clone()), Default::default())
            }
            Event::Readied { role, entropy, duplicate } => {
                self.ready[*role as usize] = Some((entropy.clone(), *duplicate))
            }
            Event::Began => self.begin()?,
            Event::Acted { seat, action, millis } => {
                let is_timed = decider == Some(self.role(*seat));
                text = self.sitting()?.act(*seat, action, is_timed.then_some(f64::from(*millis) / 1000.0))?;
                let is_move = action.get("play").or(action.get("move")).is_some();
                self.spend(decider, *millis, is_timed && is_move);
            }
            Event::Travelled { place, millis, .. } => {
                self.sitting()?.go_to(*place)?;
                self.ready = Default::default();
                self.spend(decider, *millis, false);
            }
            Event::Allowed { travel } => self.guest_may_travel = *travel,
            Event::Forfeited { role, .. } => {
                let seat = self.seat(*role);
                self.sitting()?.concede(seat)?;
                self.ready = Default::default();
                self.moves += 1;
            }
            Event::Revealed { secret } => {
                let seed = self.deal.seed(secret);
                self.deal.is_verified = self.sitting()?.was_rolled_by(seed) && digest(secret) == self.deal.commitment;
                self.deal.secret = Some(secret.clone());
                self.seeds[0].push(seed);
            }
            Event::Rated { .. } | Event::Said { .. } => {}
        }
        Ok(text)
    }

    fn spend(&mut self, decider: Option<Role>, millis: u32, earns: bool) {
        self.moves += 1;
        if let (Some(left), Some(clock), Some(role)) = (&mut self.millis_left, self.options.clock, decider) {
            left[role as usize] += i64::from(earns) * 1000 * i64::from(clock.increment) - i64::from(millis);
        }
    }

    fn begin(&mut self) -> Result<(), Refusal> {
        let (Some(commitment), [Some((host, host_wants)), Some((guest, guest_wants))]) =
            (self.commitment.clone(), self.ready.clone())
        else {
            return Err(Code::NotAllowed.because("a game begins only when both are ready"));
        };
        if self.stage() == Stage::BetweenGames {
            self.sitting()?.next_game();
        } else {
            let next = Room { matches: self.matches + 1, options: self.options.clone(), ..Room::default() };
            self.sitting =
                Some(Sitting::new(&self.options, BySeat::from_fn(|seat| self.name(next.role(seat)).into()))?);
            (self.matches, self.is_duplicate) = (next.matches, host_wants && guest_wants);
            self.seeds = [Vec::new(), std::mem::take(&mut self.seeds[0])];
            self.millis_left = self.options.clock.map(|clock| [1000 * i64::from(clock.seconds); 2]);
        }
        let reused = self.seeds[1].get(self.seeds[0].len()).copied().filter(|_| self.is_duplicate);
        self.deal = Deal { commitment, entropies: [host, guest], reused, ..Deal::default() };
        (self.commitment, self.ready, self.games, self.moves) =
            (None, Default::default(), self.games + 1, self.moves + 1);
        Ok(())
    }
}
