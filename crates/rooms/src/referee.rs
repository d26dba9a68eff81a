//! The server's side of a room: what may happen, the dice, and the clocks. Times are in milliseconds.

use serde_json::Value;
use sha2::{Digest, Sha256};
use tavola_core::BySeat;

use crate::protocol::BACKGAMMON;
use crate::{Code, Event, Options, Refusal, Role, Room, Seated, Sitting, Stage, plain};

/// A player who is gone this long loses a rated match.
pub const GRACE_MILLIS: u64 = 120_000;
/// So does one who is there but does nothing, if there is no clock to see to it.
const STALLING_MILLIS: u64 = 600_000;
const LONGEST_NAME: usize = 24;
const LONGEST_CHAT: usize = 300;
const LONGEST_ENTROPY: usize = 64;
/// Several times a match to 25.
const MOST_EVENTS: usize = 20_000;

/// Since when the host and the guest have been gone.
pub type Absences = [Option<u64>; 2];

pub struct Referee {
    pub room: Room,
    pub code: String,
    /// Every token and secret of the room is made from it.
    key: String,
    /// Those that have happened, of which the last are not handed out yet.
    events: usize,
    fresh: Vec<Event>,
    /// Each guest has a token of their own.
    guests: u32,
    /// Each player's last action and its number, to know it if it comes again.
    last_acts: [Option<(u32, Value)>; 2],
    /// Whether each has made an offer since the last move.
    has_offered: [bool; 2],
    moved_at: u64,
}

/// SHA-256, in hexadecimal.
pub fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

fn forbidden(message: &str) -> Refusal {
    Code::NotAllowed.because(message)
}

fn checked(options: Options) -> Result<Options, Refusal> {
    Sitting::new(&options, BySeat::default())?;
    if options.clock.is_some_and(|clock| !(1..=86_400).contains(&clock.seconds) || clock.increment > 600) {
        return Err(Code::Illegal.because("a clock has from a second to a day, and adds at most ten minutes a move"));
    }
    if options.rated && options.game == BACKGAMMON && options.length == 0 {
        return Err(Code::Illegal.because("money play cannot be rated"));
    }
    Ok(options)
}

fn text_of(text: &str, what: &str, longest: usize) -> Result<String, Refusal> {
    let text = plain(text);
    (1..=longest)
        .contains(&text.chars().count())
        .then_some(text)
        .ok_or_else(|| Code::Malformed.because(format!("{what} has 1 to {longest} characters")))
}

impl Referee {
    /// `key` is secret and random.
    pub fn open(code: String, key: String, name: &str, options: Options, now: u64) -> Result<Referee, Refusal> {
        let mut referee = Referee::restore(code, key, &[], now)?;
        referee.happen(Event::Changed { options: checked(options)? })?;
        referee.happen(Event::Joined { role: Role::Host, name: Referee::name(name)? })?;
        referee.commit().map(|()| referee)
    }

    /// The time since the last move is not charged to anyone.
    pub fn restore(code: String, key: String, events: &[Event], now: u64) -> Result<Referee, Refusal> {
        let mut referee = Referee {
            room: Room::default(),
            code,
            key,
            events: 0,
            fresh: Vec::new(),
            guests: 0,
            last_acts: [None, None],
            has_offered: [false; 2],
            moved_at: now,
        };
        events.iter().try_for_each(|event| referee.happen(event.clone()))?;
        referee.fresh = Vec::new();
        Ok(referee)
    }

    /// As the room would show it.
    pub fn name(text: &str) -> Result<String, Refusal> {
        text_of(text, "a name", LONGEST_NAME)
    }

    /// For a seat, or with `None` for spectators.
    pub fn token(&self, role: Option<Role>) -> String {
        let purpose = role.map_or("spectator".into(), |role| format!("{role:?} {}", self.guests * role as u32));
        digest(&format!("{} token {purpose}", self.key))[..32].into()
    }

    /// The events since this was last called, which must be stored before anyone hears of them.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.fresh)
    }

    pub fn millis_since_move(&self, now: u64) -> u32 {
        now.saturating_sub(self.moved_at).min(u32::MAX.into()) as u32
    }

    pub fn happen(&mut self, event: Event) -> Result<(), Refusal> {
        let (number, decider) = (self.room.moves, self.room.decider());
        self.room.apply(&event)?;
        match &event {
            Event::Joined { role: Role::Guest, .. } => self.guests += 1,
            Event::Acted { seat, action, .. } if action.get("dice").is_none() => {
                self.last_acts[self.room.role(*seat) as usize] = Some((number, action.clone()));
                if decider.is_some() && action.get("play").or(action.get("move")).is_some() {
                    self.has_offered = [false; 2];
                }
            }
            Event::Began => self.has_offered = [false; 2],
            _ => {}
        }
        self.events += 1;
        self.fresh.push(event);
        Ok(())
    }

    pub fn check_vacancy(&self) -> Result<(), Refusal> {
        match () {
            _ if self.room.has_left[0] && self.room.sitting.is_none() => {
                Err(Code::OpponentLeft.because("the host has closed that room"))
            }
            _ if self.room.names[1].is_some() || self.events >= MOST_EVENTS => {
                Err(Code::Full.because("that room has its two players"))
            }
            _ => Ok(()),
        }
    }

    pub fn join(&mut self, name: &str) -> Result<(), Refusal> {
        self.check_vacancy()?;
        let name = Referee::name(name)?;
        if name.to_lowercase() == self.room.name(Role::Host).to_lowercase() {
            return Err(Code::NameTaken.because("the host has that name; choose another"));
        }
        self.happen(Event::Joined { role: Role::Guest, name })
    }

    /// Returns the number of a move that was played already.
    pub fn handle(&mut self, role: Role, request: Seated, now: u64) -> Result<Option<u32>, Refusal> {
        let (room, millis) = (&self.room, self.millis_since_move(now));
        match request {
            Seated::Act { number, action } if self.is_repeat(role, number, &action) => return Ok(Some(number)),
            Seated::Leave => self.leave(role)?,
            _ if room.has_left[role.other() as usize] => {
                return Err(Code::OpponentLeft.because(format!("{} has left the room", room.name(role.other()))));
            }
            // Moves go on a while longer, so that a rated match cannot be drowned in chat.
            Seated::Say { .. } | Seated::Travel { .. } | Seated::Allow { .. } | Seated::Change { .. }
                if self.events >= MOST_EVENTS / 2 =>
            {
                return Err(Code::Full.because("this room's history is nearly full"));
            }
            _ if self.events >= MOST_EVENTS => {
                return Err(Code::Full.because("this room's history is full; open another"));
            }
            Seated::Say { text } => {
                self.happen(Event::Said { role, text: text_of(&text, "a line of chat", LONGEST_CHAT)? })?
            }
            Seated::Ready { commitment, entropy, duplicate } => {
                self.ready(role, &commitment, entropy, duplicate, now)?
            }
            Seated::Act { number, action } => self.act(role, number, &action, now)?,
            Seated::Change { .. } | Seated::Allow { .. } if role != Role::Host => {
                return Err(forbidden("that is for the host to say"));
            }
            Seated::Change { .. } if room.stage() != Stage::Lobby => {
                return Err(forbidden("the options are fixed once play has begun"));
            }
            Seated::Change { options } if options.rated != room.options.rated => {
                return Err(forbidden("a room stays rated or friendly"));
            }
            Seated::Change { options } => self.happen(Event::Changed { options: checked(options)? })?,
            Seated::Travel { .. } | Seated::Allow { .. } if room.options.rated => {
                return Err(forbidden("a rated room has no time travel"));
            }
            Seated::Allow { travel } => self.happen(Event::Allowed { travel })?,
            Seated::Travel { .. } if role == Role::Guest && !room.guest_may_travel => {
                return Err(forbidden("the host leads time travel here"));
            }
            Seated::Travel { place } => {
                self.happen(Event::Travelled { role, place, millis })?;
                self.go_on(now)?;
            }
        }
        Ok(None)
    }

    /// Ends a match whose clock has run out, or a rated one that a player has walked out of.
    pub fn watch_the_time(&mut self, absences: Absences, now: u64) -> Result<(), Refusal> {
        // Both went at once, so it was the server that was away.
        if absences[0].is_some() && absences[0] == absences[1] {
            self.moved_at = now;
        }
        let (room, waited) = (&self.room, u64::from(self.millis_since_move(now)));
        if (room.millis_left.is_none() && !room.options.rated) || room.has_left.contains(&true) || !room.is_under_way()
        {
            return Ok(());
        }
        let flagged =
            room.decider().filter(|&role| room.millis_left.is_some_and(|left| left[role as usize] <= waited as i64));
        let first_gone = |&role: &Role| {
            absences[role as usize].is_some_and(|since| {
                now >= since + GRACE_MILLIS && absences[role.other() as usize].is_none_or(|other| other > since)
            })
        };
        let awaited = |&role: &Role| match room.stage() {
            Stage::Playing => room.decider() == Some(role) && room.millis_left.is_none(),
            _ => room.ready[role as usize].is_none() && room.ready[role.other() as usize].is_some(),
        };
        let (gone, stalling) = (
            Role::BOTH.into_iter().find(first_gone),
            Role::BOTH.into_iter().find(awaited).filter(|_| waited >= STALLING_MILLIS),
        );
        let rated = [(gone, "did not come back"), (stalling, "did not move for ten minutes")]
            .into_iter()
            .filter(|_| room.options.rated);
        let loser =
            [(flagged, "ran out of time")].into_iter().chain(rated).find_map(|(role, reason)| Some((role?, reason)));
        loser.map_or(Ok(()), |(role, reason)| self.forfeit(role, reason))
    }

    fn is_repeat(&self, role: Role, number: u32, action: &Value) -> bool {
        let vetted = self.room.sitting.as_ref().and_then(|sitting| sitting.vetted(action).ok());
        vetted.is_some_and(|(action, _)| self.last_acts[role as usize] == Some((number, action)))
    }

    fn secret(&self, game: u32) -> String {
        digest(&format!("{} secret {game}", self.key))
    }

    fn commit(&mut self) -> Result<(), Refusal> {
        self.happen(Event::Committed { commitment: digest(&self.secret(self.room.games + 1)) })
    }

    fn ready(
        &mut self,
        role: Role,
        commitment: &str,
        entropy: String,
        duplicate: bool,
        now: u64,
    ) -> Result<(), Refusal> {
        let room = &self.room;
        if room.commitment.as_deref() != Some(commitment) || room.stage() == Stage::Playing {
            return Err(Code::Stale.because("that game has begun already"));
        }
        if entropy.len() > LONGEST_ENTROPY || !entropy.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(Code::Malformed.because(format!("entropy is at most {LONGEST_ENTROPY} letters and digits")));
        }
        if duplicate && (room.options.rated || room.stage() != Stage::Over || room.options.game != BACKGAMMON) {
            return Err(forbidden("only a finished backgammon match in a friendly room can be duplicated"));
        }
        if room.names[1].is_none() {
            return Err(forbidden("nobody has joined yet"));
        }
        if room.ready[role as usize].as_ref().is_none_or(|(_, wanted)| *wanted != duplicate) {
            self.happen(Event::Readied { role, entropy, duplicate })?;
        }
        match &self.room.ready {
            [Some((_, host)), Some((_, guest))] if host == guest => {
                self.happen(Event::Began).and_then(|()| self.go_on(now))
            }
            _ => Ok(()),
        }
    }

    fn act(&mut self, role: Role, number: u32, action: &Value, now: u64) -> Result<(), Refusal> {
        let (action, is_offer) =
            self.room.sitting.as_ref().ok_or_else(|| forbidden("the game has not started"))?.vetted(action)?;
        if number != self.room.moves {
            return Err(Code::Stale.because("the game has moved on since then"));
        }
        if is_offer && self.has_offered[role as usize] {
            return Err(forbidden("one offer a move is enough"));
        }
        self.happen(Event::Acted { seat: self.room.seat(role), action, millis: self.millis_since_move(now) })?;
        self.has_offered[role as usize] |= is_offer;
        self.go_on(now)
    }

    /// Rolls any dice that are due, and reveals the secret of a game that has ended.
    fn go_on(&mut self, now: u64) -> Result<(), Refusal> {
        self.moved_at = now;
        let seed = self.room.deal.seed(&self.secret(self.room.games));
        while let Some((seat, action)) = self.room.sitting.as_ref().and_then(|sitting| sitting.dice(seed)) {
            self.happen(Event::Acted { seat, action, millis: 0 })?;
        }
        self.reveal()
    }

    fn reveal(&mut self) -> Result<(), Refusal> {
        if self.room.stage() == Stage::Playing || self.room.deal.secret.is_some() {
            return Ok(());
        }
        self.happen(Event::Revealed { secret: self.secret(self.room.games) })?;
        self.commit()
    }

    fn forfeit(&mut self, role: Role, reason: &str) -> Result<(), Refusal> {
        self.happen(Event::Forfeited { role, reason: reason.into() })?;
        self.reveal()
    }

    fn leave(&mut self, role: Role) -> Result<(), Refusal> {
        if self.room.options.rated && self.room.is_under_way() {
            self.forfeit(role, "left")?;
        }
        self.happen(Event::Left { role })
    }
}
