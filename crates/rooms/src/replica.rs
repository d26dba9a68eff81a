//! A client's copy of its room. Steps are tried on it, and only whole actions are sent.

use serde::Serialize;
use serde_json::Value;
use tavola_core::{BySeat, Seat};

use crate::room::Deal;
use crate::{
    Code, Event, Options, Refusal, Reply, Request, Role, Room, Seated, Sitting, SittingView, Stage, Welcome, plain,
};

const NOTICES_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Notice {
    /// Who said it, if it is chat.
    pub speaker: Option<String>,
    pub text: String,
}

#[derive(Default)]
pub struct Replica {
    pub room: Room,
    /// Without its events.
    pub welcome: Option<Welcome>,
    pub present: [bool; 2],
    pub spectators: usize,
    /// Chat and announcements, oldest first.
    pub notices: Vec<Notice>,
    /// Counts all that there have been.
    pub noticed: usize,
    /// Sent and not yet acknowledged.
    pending: Option<Seated>,
    /// The commitment that this client last answered, and its entropy.
    contribution: Option<(String, String)>,
    /// In milliseconds on the client's clock.
    moved_at: f64,
}

/// All that a front end draws.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RoomView {
    pub code: String,
    pub token: String,
    pub spectator_token: String,
    pub reach: String,
    pub address: Option<String>,
    /// `None` for a spectator, who sees the first seat's side.
    pub role: Option<Role>,
    pub seat: Seat,
    pub options: Options,
    pub stage: Stage,
    pub names: BySeat<Option<String>>,
    pub present: BySeat<bool>,
    pub has_left: BySeat<bool>,
    /// Whether each is ready, and if so whether for a duplicate.
    pub ready: BySeat<Option<bool>>,
    pub spectators: usize,
    pub seconds_left: Option<BySeat<f64>>,
    pub table: Option<SittingView>,
    pub place: usize,
    /// A move is on its way, so no other can be made.
    pub is_waiting: bool,
    pub may_travel: bool,
    pub guest_may_travel: bool,
    pub deal: Deal,
    pub notices: Vec<Notice>,
}

impl Replica {
    pub fn role(&self) -> Option<Role> {
        self.welcome.as_ref()?.role
    }

    /// Returns what to send again after a lost connection, if anything.
    pub fn receive(&mut self, reply: Reply, now: f64) -> Result<Option<Request>, Refusal> {
        match reply {
            Reply::Welcome(mut welcome) => {
                let events = std::mem::take(&mut welcome.events);
                (self.room, self.notices, self.noticed) = Default::default();
                let (waited, pending) = (f64::from(welcome.millis), self.pending.take());
                self.welcome = Some(welcome);
                events.iter().try_for_each(|event| self.follow(event, now - waited))?;
                self.pending = pending
                    .filter(|pending| matches!(pending, Seated::Act { number, .. } if *number == self.room.moves));
                return Ok(self.pending.clone().map(Request::Seated));
            }
            Reply::Events { events } => events.iter().try_for_each(|event| self.follow(event, now))?,
            Reply::Presence { present, spectators } => (self.present, self.spectators) = (present, spectators),
            Reply::Known { .. } => self.pending = None,
            Reply::Error(refusal) => {
                self.pending = None;
                return Err(Refusal { message: plain(&refusal.message), ..refusal });
            }
            Reply::Ladder { .. } | Reply::Records { .. } | Reply::Pong => {}
        }
        Ok(None)
    }

    fn follow(&mut self, event: &Event, now: f64) -> Result<(), Refusal> {
        let (moves, leaver) = (self.room.moves, self.room.names.clone());
        let text = self.room.apply(event)?;
        if self.room.moves != moves {
            (self.moved_at, self.pending) = (now, None);
        }
        if let (Event::Revealed { .. }, Some(role), Some((commitment, entropy))) =
            (event, self.role(), &self.contribution)
        {
            self.room.deal.is_verified &=
                *commitment != self.room.deal.commitment || *entropy == self.room.deal.entropies[role as usize];
        }
        let (room, name) = (&self.room, |role: &Role| self.room.name(*role));
        let text = match (event, text) {
            (Event::Said { text, .. }, _) => text.clone(),
            (Event::Acted { seat, .. }, Some(text)) => {
                match (name(&room.role(*seat)), text.strip_suffix(": cannot move")) {
                    (name, Some(dice)) => format!("{name} rolls {dice} and cannot move"),
                    (name, None) if text == "pass" => format!("{name} has to pass"),
                    (_, None)
                        if text == "swap"
                            || text.contains(|letter: char| letter.is_ascii_digit())
                                && !text.starts_with(['D', 'B']) =>
                    {
                        return Ok(());
                    }
                    (name, None) => format!("{name} {}", text.to_lowercase()),
                }
            }
            (Event::Joined { role, .. }, _) => format!("{} has come in", name(role)),
            (Event::Left { role }, _) => {
                format!("{} has left the room", leaver[*role as usize].as_deref().unwrap_or_default())
            }
            (Event::Readied { role, duplicate, .. }, _) if room.stage() == Stage::Over => {
                format!("{} asks for a {}", name(role), if *duplicate { "duplicate" } else { "rematch" })
            }
            (Event::Allowed { travel }, _) => {
                format!("{} may {} travel in time", name(&Role::Guest), if *travel { "now" } else { "no longer" })
            }
            (Event::Forfeited { role, reason }, _) => format!("{} {reason}, and loses", name(role)),
            (Event::Revealed { .. }, _) if room.sitting.as_ref().is_some_and(|sitting| sitting.board().is_some()) => {
                return Ok(());
            }
            (Event::Revealed { .. }, _) if room.deal.is_verified => "The dice are verified".into(),
            (Event::Revealed { .. }, _) => "The dice do NOT fit the server's commitment".into(),
            (Event::Rated { ratings }, _) => Role::BOTH
                .map(|role| format!("{} {} to {}", name(&role), ratings[role as usize][0], ratings[role as usize][1]))
                .join(", "),
            _ => return Ok(()),
        };
        let speaker = if let Event::Said { role, .. } = event { Some(plain(name(role))) } else { None };
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES_KEPT - 1));
        self.notices.push(Notice { speaker, text: plain(&text) });
        self.noticed += 1;
        Ok(())
    }

    /// Takes one of the table's commands, as JSON. Returns the request to send if it completes an action.
    pub fn command(&mut self, command: &Value) -> Result<Option<Request>, Refusal> {
        let seat = self
            .role()
            .map(|role| self.room.seat(role))
            .ok_or_else(|| Code::NotAllowed.because("spectators only watch"))?;
        let sitting = self
            .room
            .sitting
            .as_mut()
            .filter(|_| self.pending.is_none())
            .ok_or_else(|| Code::NotAllowed.because("wait a moment"))?;
        self.pending = sitting.enter(seat, command)?.map(|action| Seated::Act { number: self.room.moves, action });
        Ok(self.pending.clone().map(Request::Seated))
    }

    /// For the next game. `entropy` is fresh and random.
    pub fn ready(&mut self, entropy: String, duplicate: bool) -> Option<Request> {
        let (commitment, role) = (self.room.commitment.clone()?, self.role()?);
        // The server keeps the first answer to a commitment.
        if self.room.ready[role as usize].as_ref().is_some_and(|(_, wanted)| *wanted == duplicate) {
            return None;
        }
        let kept = self.contribution.take().filter(|(answered, _)| *answered == commitment);
        let (commitment, entropy) = self.contribution.insert(kept.unwrap_or((commitment, entropy))).clone();
        Some(Request::Seated(Seated::Ready { commitment, entropy, duplicate }))
    }

    /// A guest in the lobby is ready without being asked, so that the host starts.
    pub fn should_be_ready(&self) -> bool {
        self.role() == Some(Role::Guest)
            && self.room.stage() == Stage::Lobby
            && self.room.ready[1].is_none()
            && self.room.ready[0].is_some()
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.room.sitting.as_ref()
    }

    /// `None` until it is welcomed.
    pub fn view(&self, now: f64) -> Option<RoomView> {
        let (room, Welcome { code, token, spectator_token, role, reach, address, .. }) =
            (&self.room, self.welcome.clone()?);
        let (seat, place) = (role.map_or(Seat::First, |role| room.seat(role)), |seat| room.role(seat) as usize);
        let running = |seat| {
            if room.decider() == Some(room.role(seat)) && !room.has_left.contains(&true) {
                now - self.moved_at
            } else {
                0.0
            }
        };
        Some(RoomView {
            code: plain(&code),
            token,
            spectator_token,
            reach: plain(&reach),
            address,
            role,
            seat,
            options: room.options.clone(),
            stage: room.stage(),
            names: BySeat::from_fn(|seat| room.names[place(seat)].as_deref().map(plain)),
            present: BySeat::from_fn(|seat| self.present[place(seat)]),
            has_left: BySeat::from_fn(|seat| room.has_left[place(seat)]),
            ready: BySeat::from_fn(|seat| room.ready[place(seat)].as_ref().map(|&(_, duplicate)| duplicate)),
            spectators: self.spectators,
            seconds_left: room
                .millis_left
                .map(|left| BySeat::from_fn(|seat| (left[place(seat)] as f64 - running(seat)).max(0.0) / 1000.0)),
            table: room.sitting.as_ref().map(|sitting| sitting.view(seat)),
            place: room.sitting.as_ref().map_or(0, Sitting::place),
            is_waiting: self.pending.is_some(),
            may_travel: !room.options.rated && (role == Some(Role::Host) || role.is_some() && room.guest_may_travel),
            guest_may_travel: room.guest_may_travel,
            deal: room.deal.clone(),
            notices: self.notices.clone(),
        })
    }
}
