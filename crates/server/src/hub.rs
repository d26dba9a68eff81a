//! One thread owns every room and the database. It handles whatever has come in, stores it all in one transaction, and
//! only then answers. It never waits for a client.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use axum::extract::ws::Utf8Bytes;
use rand::TryRng;
use serde_json::json;
use tavola_rooms::{
    Absences, Code, Event, Options, Referee, Refusal, Reply, Request, Role, Seated, Stage, Welcome, digest,
};
use tokio::sync::mpsc::{Receiver, Sender};

use crate::Reach;
use crate::limits::{Client, Limits, MOST_ROOMS, MOST_SPECTATORS};
use crate::store::{Store, Stored, StoredRoom};

const HOUR: u64 = 3_600_000;
/// How long an idle room is kept: with a match under way, and without.
const IDLE_MILLIS: [u64; 2] = [14 * 24 * HOUR, 6 * HOUR];
/// No vowels, so that a code spells no word.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const SHORTEST_KEY: usize = 16;
const POSTS_AT_ONCE: usize = 1024;

pub type Id = u64;

pub enum Post {
    Opened(Id, Client, Sender<Utf8Bytes>),
    Sent(Id, Request),
    Closed(Id),
    Tick,
}

struct Connection {
    client: Client,
    outbox: Sender<Utf8Bytes>,
    /// A room's code, and a seat unless it only watches.
    place: Option<(String, Option<Role>)>,
}

struct Live {
    referee: Referee,
    connections: Vec<(Id, Option<Role>)>,
    absences: Absences,
    active: u64,
}

enum Failure {
    Refused(Refusal),
    Storage(rusqlite::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal)
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Failure {
        Failure::Storage(error)
    }
}

pub struct Hub {
    store: Store,
    limits: Arc<Limits>,
    reach: Reach,
    rooms: HashMap<String, Live>,
    /// Each token's room.
    tokens: HashMap<String, String>,
    connections: HashMap<Id, Connection>,
    /// To be sent once what it tells of is stored.
    mail: Vec<(Id, Utf8Bytes)>,
    now: u64,
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

fn random() -> u64 {
    rand::rngs::SysRng.try_next_u64().expect("the system has randomness")
}

impl Live {
    fn tokens(&self) -> impl Iterator<Item = (String, Option<Role>)> {
        let is_seated = |role: &Role| {
            self.referee.room.names[*role as usize].is_some() && !self.referee.room.has_left[*role as usize]
        };
        Role::BOTH.into_iter().filter(is_seated).map(Some).chain([None]).map(|role| (self.referee.token(role), role))
    }
}

impl Hub {
    pub fn new(store: Store, limits: Arc<Limits>, reach: Reach) -> Stored<Hub> {
        let mut hub = Hub {
            store,
            limits,
            reach,
            rooms: HashMap::new(),
            tokens: HashMap::new(),
            connections: HashMap::new(),
            mail: Vec::new(),
            now: now(),
        };
        hub.load().map(|()| hub)
    }

    /// Forgets all that is not stored, and drops every connection so that its client comes back for the truth.
    fn load(&mut self) -> Stored<()> {
        (self.rooms, self.tokens, self.connections, self.mail) = Default::default();
        for StoredRoom { code, key, active, events } in self.store.rooms()? {
            let events: Result<Vec<Event>, _> = events.iter().map(|event| serde_json::from_str(event)).collect();
            match events
                .map_err(|error| Code::Malformed.because(error))
                .and_then(|events| Referee::restore(code.clone(), key, &events, self.now))
            {
                Ok(referee) => {
                    self.add(Live { referee, connections: Vec::new(), absences: [Some(self.now); 2], active })
                }
                Err(cause) => eprintln!("warning: room {code} is damaged, and stays closed: {cause}"),
            }
        }
        Ok(())
    }

    fn add(&mut self, live: Live) {
        self.tokens.extend(live.tokens().map(|(token, _)| (token, live.referee.code.clone())));
        self.rooms.insert(live.referee.code.clone(), live);
    }

    pub fn run(mut self, mut inbox: Receiver<Post>) -> Stored<()> {
        let mut posts = Vec::new();
        while inbox.blocking_recv_many(&mut posts, POSTS_AT_ONCE) > 0 {
            self.now = now();
            if let Err(error) = posts.drain(..).try_for_each(|post| self.take(post)).and_then(|()| self.store.commit())
            {
                eprintln!("error: the last moves could not be stored, so they were not played: {error}");
                self.store.roll_back();
                self.load()?;
            }
            self.deliver();
        }
        Ok(())
    }

    /// A client that has fallen far behind is dropped, and catches up when it comes back.
    fn deliver(&mut self) {
        while !self.mail.is_empty() {
            for (id, text) in std::mem::take(&mut self.mail) {
                if self.connections.get(&id).is_some_and(|connection| connection.outbox.try_send(text).is_err()) {
                    self.unseat(id);
                    self.connections.remove(&id);
                }
            }
        }
    }

    fn take(&mut self, post: Post) -> Stored<()> {
        match post {
            Post::Opened(id, client, outbox) => {
                drop(self.connections.insert(id, Connection { client, outbox, place: None }))
            }
            Post::Closed(id) => {
                self.unseat(id);
                self.connections.remove(&id);
            }
            Post::Tick => self.tick()?,
            Post::Sent(id, request) => match self.answer(id, request) {
                Err(Failure::Refused(refusal)) => self.send(id, &Reply::Error(refusal)),
                Err(Failure::Storage(error)) => return Err(error),
                Ok(()) => {}
            },
        }
        Ok(())
    }

    fn send(&mut self, id: Id, reply: &Reply) {
        self.mail.push((id, json!(reply).to_string().into()));
    }

    fn broadcast(&mut self, code: &str, text: String) {
        let text = Utf8Bytes::from(text);
        self.mail.extend(self.rooms[code].connections.iter().map(|&(id, _)| (id, text.clone())));
    }

    fn answer(&mut self, id: Id, request: Request) -> Result<(), Failure> {
        let Some(Connection { client, place, .. }) = self.connections.get(&id) else { return Ok(()) };
        let (client, place, limits) = (*client, place.clone(), self.limits.clone());
        match request {
            Request::Seated(request) => {
                let Some((code, Some(role))) = place else {
                    return Err(Code::NotAllowed.because("only a player in a room can do that").into());
                };
                if let Seated::Say { .. } = request {
                    limits.chatting.check(client)?;
                }
                return self.play(id, &code, role, request);
            }
            Request::Create { name, key, options } => {
                limits.creating.check(client).map_err(Into::into).and_then(|()| self.create(id, &name, key, options))?
            }
            Request::Join { code, name, key } => limits
                .joining
                .check(client)
                .map_err(Into::into)
                .and_then(|()| self.join(id, &code.trim().to_uppercase(), &name, key))?,
            Request::Resume { token } => {
                limits.asking.check(client)?;
                let found = self.tokens.get(&token).and_then(|code| {
                    Some((code.clone(), self.rooms.get(code)?.tokens().find(|(known, _)| *known == token)?.1))
                });
                let (code, role) =
                    found.ok_or_else(|| Code::NoSuchRoom.because("that room has closed, or the seat was given up"))?;
                self.seat(id, &code, role)?;
            }
            Request::Ladder { game } => {
                limits.asking.check(client)?;
                self.send(id, &Reply::Ladder { rungs: self.store.ladder(&game)?, game });
            }
            Request::Records { token } => {
                limits.asking.check(client)?;
                self.send(id, &Reply::Records { records: self.store.records(&digest(&token))? });
            }
            Request::Ping => self.send(id, &Reply::Pong),
        }
        Ok(())
    }

    /// The digest of the key, if it may use the name on the ladder.
    fn ladder_key(&self, name: &str, key: Option<String>) -> Result<String, Failure> {
        let key = key.filter(|key| key.len() >= SHORTEST_KEY).ok_or_else(|| {
            Code::NotAllowed.because(format!("a rated room needs a key of at least {SHORTEST_KEY} characters"))
        })?;
        let is_free = self.store.owner(name)?.is_none_or(|owner| owner == digest(&key));
        Ok(is_free.then(|| digest(&key)).ok_or_else(|| {
            Code::NameTaken
                .because("that name on the ladder belongs to another key; copy the key here, or choose another name")
        })?)
    }

    fn create(&mut self, id: Id, name: &str, key: Option<String>, options: Options) -> Result<(), Failure> {
        if self.rooms.len() >= MOST_ROOMS {
            return Err(Code::Unavailable.because("the server has all the rooms it can hold").into());
        }
        let code = loop {
            let code: String =
                (0..4).map(|_| char::from(CODE_LETTERS[(random() % CODE_LETTERS.len() as u64) as usize])).collect();
            if !self.store.has_room(&code)? {
                break code;
            }
        };
        let room_key: String = (0..4).map(|_| format!("{:016x}", random())).collect();
        let referee = Referee::open(code.clone(), room_key.clone(), name, options, self.now)?;
        if referee.room.options.rated {
            self.store.claim(referee.room.name(Role::Host), &self.ladder_key(referee.room.name(Role::Host), key)?)?;
        }
        self.store.add_room(&code, &room_key, self.now)?;
        self.add(Live { referee, connections: Vec::new(), absences: [Some(self.now); 2], active: self.now });
        self.publish(&code)?;
        self.seat(id, &code, Some(Role::Host))
    }

    fn join(&mut self, id: Id, code: &str, name: &str, key: Option<String>) -> Result<(), Failure> {
        let referee = &self.rooms.get(code).ok_or_else(|| Code::NoSuchRoom.because("no room has that code"))?.referee;
        referee.check_vacancy()?;
        let name = Referee::name(name)?;
        let key = referee.room.options.rated.then(|| self.ladder_key(&name, key)).transpose()?;
        if key.is_some() && key == self.store.owner(referee.room.name(Role::Host))? {
            return Err(Code::NotAllowed.because("one key cannot play itself in a rated room").into());
        }
        let referee = &mut self.rooms.get_mut(code).expect("it was found").referee;
        referee.join(&name)?;
        self.tokens.insert(referee.token(Some(Role::Guest)), code.into());
        key.iter().try_for_each(|key| self.store.claim(&name, key))?;
        self.publish(code)?;
        self.seat(id, code, Some(Role::Guest))
    }

    fn play(&mut self, id: Id, code: &str, role: Role, request: Seated) -> Result<(), Failure> {
        let (live, leaves) =
            (self.rooms.get_mut(code).expect("a room outlives its connections"), request == Seated::Leave);
        let token = leaves.then(|| live.referee.token(Some(role)));
        let handled = live
            .referee
            .watch_the_time(live.absences, self.now)
            .and_then(|()| live.referee.handle(role, request, self.now));
        self.publish(code)?;
        handled?.into_iter().for_each(|number| self.send(id, &Reply::Known { number }));
        if let Some(token) = token {
            self.tokens.remove(&token);
            self.rooms[code]
                .connections
                .clone()
                .into_iter()
                .filter(|&(_, held)| held == Some(role))
                .for_each(|(id, _)| self.unseat(id));
        }
        Ok(())
    }

    fn seat(&mut self, id: Id, code: &str, role: Option<Role>) -> Result<(), Failure> {
        if role.is_none() && self.rooms[code].connections.len() >= MOST_SPECTATORS {
            return Err(Code::Full.because("that room has all the spectators it can hold").into());
        }
        self.unseat(id);
        let events = self.store.events(code)?.iter().filter_map(|event| serde_json::from_str(event).ok()).collect();
        let live = self.rooms.get_mut(code).expect("it was found");
        live.connections.push((id, role));
        if let Some(role) = role {
            // After a restart nobody is to blame for being away, until one of them is back.
            let is_outage = live.absences[0].is_some() && live.absences[0] == live.absences[1];
            live.absences[role as usize] = None;
            live.absences[role.other() as usize].iter_mut().filter(|_| is_outage).for_each(|since| *since = self.now);
        }
        let (referee, Reach { words: reach, address }) = (&live.referee, self.reach.clone());
        // The code would let a spectator take a free seat.
        let shown_code = role.map_or(String::new(), |_| code.into());
        let welcome = Welcome {
            code: shown_code,
            token: referee.token(role),
            spectator_token: referee.token(None),
            role,
            events,
            millis: referee.millis_since_move(self.now),
            reach,
            address,
        };
        self.connections.get_mut(&id).expect("it has just spoken").place = Some((code.into(), role));
        self.send(id, &Reply::Welcome(welcome));
        self.announce_presence(code);
        Ok(())
    }

    fn unseat(&mut self, id: Id) {
        let Some((code, role)) = self.connections.get_mut(&id).and_then(|connection| connection.place.take()) else {
            return;
        };
        let live = self.rooms.get_mut(&code).expect("a room outlives its connections");
        live.connections.retain(|&(other, _)| other != id);
        if let Some(role) = role.filter(|_| live.connections.iter().all(|&(_, held)| held != role)) {
            live.absences[role as usize] = Some(self.now);
        }
        self.announce_presence(&code);
    }

    fn announce_presence(&mut self, code: &str) {
        let live = &self.rooms[code];
        let spectators = live.connections.iter().filter(|(_, role)| role.is_none()).count();
        self.broadcast(
            code,
            json!(Reply::Presence { present: live.absences.map(|since| since.is_none()), spectators }).to_string(),
        );
    }

    /// Stores a room's new events and all that follows from them, and tells the room.
    fn publish(&mut self, code: &str) -> Stored<()> {
        let (live, store) = (self.rooms.get_mut(code).expect("it was found"), &self.store);
        let mut events = live.referee.take_events();
        if events.is_empty() {
            return Ok(());
        }
        let room = &live.referee.room;
        let has_moved = events.iter().any(|event| matches!(event, Event::Acted { .. } | Event::Forfeited { .. }));
        if let Some(mut sitting) = (has_moved && room.stage() != Stage::Playing).then(|| room.sitting.clone()).flatten()
        {
            sitting.add_tag(
                "EventDate",
                jiff::Timestamp::from_millisecond(self.now as i64).unwrap_or_default().strftime("%Y.%m.%d").to_string(),
            );
            store.keep_match(
                Role::BOTH.map(|role| digest(&live.referee.token(Some(role)))),
                room.matches,
                sitting.game(),
                &sitting.record(),
                self.now,
            )?;
        }
        if has_moved && room.options.rated && room.stage() == Stage::Over {
            let before = [
                store.rating(&room.options.game, room.name(Role::Host))?,
                store.rating(&room.options.game, room.name(Role::Guest))?,
            ];
            let score = |role| room.winner().map_or(0.5, |winner| f64::from(winner == role));
            let after = Role::BOTH
                .map(|role| before[role as usize].after(before[role.other() as usize], score(role), &room.options));
            Role::BOTH
                .into_iter()
                .try_for_each(|role| store.set_rating(&room.options.game, room.name(role), after[role as usize]))?;
            events.push(Event::Rated {
                ratings: [0, 1].map(|role| [before[role], after[role]].map(|rating| rating.rating.round() as i32)),
            });
        }
        live.active = self.now;
        let texts: Vec<String> =
            events.iter().map(|event| serde_json::to_string(event).expect("an event is plain data")).collect();
        texts.iter().try_for_each(|text| store.add_event(code, text, self.now))?;
        self.broadcast(code, format!(r#"{{"type":"events","events":[{}]}}"#, texts.join(",")));
        Ok(())
    }

    fn tick(&mut self) -> Stored<()> {
        let (mut ended, mut expired) = (Vec::new(), Vec::new());
        for (code, live) in &mut self.rooms {
            let moves = live.referee.room.moves;
            if live.referee.watch_the_time(live.absences, self.now).is_ok() && live.referee.room.moves != moves {
                ended.push(code.clone());
            }
            let (room, idle) = (&live.referee.room, self.now.saturating_sub(live.active));
            if idle > IDLE_MILLIS[1] && (idle > IDLE_MILLIS[0] || !room.is_under_way() || room.has_left == [true; 2]) {
                expired.push(code.clone());
            }
        }
        ended.iter().try_for_each(|code| self.publish(code))?;
        for code in expired.iter().filter(|code| !ended.contains(code)) {
            for (id, _) in self.rooms[code].connections.clone() {
                self.unseat(id);
                self.send(id, &Reply::Error(Code::NoSuchRoom.because("the room was idle, and has closed")));
            }
            self.rooms
                .remove(code)
                .iter()
                .flat_map(Live::tokens)
                .for_each(|(token, _)| drop(self.tokens.remove(&token)));
            self.store.remove_room(code)?;
        }
        self.limits.forget_the_idle();
        Ok(())
    }
}
