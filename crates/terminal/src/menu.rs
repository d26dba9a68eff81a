//! The title menu: a list of things to do, and below it the settings that they use.

use anyhow::{Result, ensure};
use ratatui::crossterm::event::KeyCode;
use tavola_catalog::{Host, KITS, backgammon_players, kit};
use tavola_core::{BySeat, Seat};
use tavola_rooms::{Clock, Options, Reply, Request, Rung, Sitting};

use crate::Wishes;
use crate::link::{Link, News};
use crate::offline::Offline;
use crate::online::Online;
use crate::profile::{Profile, Saved};
use crate::table::{TableScreen, Venue};

const OWN_SERVER: &str = "127.0.0.1:8771";
const LENGTHS: [u8; 10] = [1, 3, 5, 7, 9, 11, 15, 21, 25, 0];
const CLOCKS: [Option<Clock>; 4] = [
    None,
    Some(Clock { seconds: 300, increment: 3 }),
    Some(Clock { seconds: 600, increment: 5 }),
    Some(Clock { seconds: 1800, increment: 10 }),
];
const LONGEST_FIELD: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Resume,
    Return,
    Play,
    Create,
    Join,
    Ladder,
    Game,
    Opponent,
    Stakes,
    Side,
    Room,
    Clock,
    Name,
    Server,
    Key,
}

pub struct Menu {
    pub profile: Profile,
    pub items: Vec<Item>,
    pub chosen: usize,
    pub message: String,
    pub rungs: Option<Vec<Rung>>,
    options: Options,
    opponent: String,
    /// A room's code or link.
    invitation: String,
    /// What Enter goes on with once a name is typed.
    awaiting_name: Option<Item>,
    ladder: Option<Link>,
    seed: Option<u64>,
    host: &'static dyn Host,
}

/// The next of `all` after `current`, or the one before.
fn cycled<T: PartialEq + Clone>(all: &[T], current: &T, forwards: bool) -> T {
    let place = all.iter().position(|listed| listed == current).unwrap_or(0);
    all[(place + if forwards { 1 } else { all.len() - 1 }) % all.len()].clone()
}

fn usual_opponent(game: &str) -> String {
    if kit(game).is_some() { "level2" } else { "intermediate" }.into()
}

impl Menu {
    pub fn new(mut profile: Profile, wishes: &Wishes) -> Menu {
        let given = |wish: &Option<String>, kept: &str, usual: &str| {
            wish.as_deref().or((!kept.is_empty()).then_some(kept)).unwrap_or(usual).to_owned()
        };
        (profile.server, profile.name) =
            (given(&wishes.server, &profile.server, OWN_SERVER), given(&wishes.name, &profile.name, ""));
        let options = Options { game: given(&wishes.game, "", &Options::default().game), ..Options::default() };
        let (opponent, invitation) =
            (given(&wishes.against, "", &usual_opponent(&options.game)), wishes.join.clone().unwrap_or_default());
        let mut menu = Menu {
            profile,
            items: Vec::new(),
            chosen: 0,
            message: String::new(),
            rungs: None,
            options,
            opponent,
            invitation,
            awaiting_name: None,
            ladder: None,
            seed: wishes.seed,
            host: wishes.host,
        };
        menu.refresh();
        menu
    }

    /// The command line may go past the menu.
    pub fn as_wished(&mut self, wishes: &Wishes) -> Result<Option<TableScreen>> {
        match (&wishes.against, &wishes.join) {
            (Some(_), _) => self.start(Item::Play),
            (_, Some(_)) => {
                if self.profile.name.is_empty() {
                    self.profile.name = std::env::var("USER").or(std::env::var("USERNAME")).unwrap_or("Guest".into());
                }
                self.start(Item::Join)
            }
            _ => Ok(None),
        }
    }

    pub fn refresh(&mut self) {
        use Item::*;
        let kept = [self.profile.saved.as_ref().map(|_| Resume), self.profile.room.as_ref().map(|_| Return)];
        self.items = kept
            .into_iter()
            .flatten()
            .chain([Play, Create, Join, Ladder, Game, Opponent, Stakes, Side, Room, Clock, Name, Server, Key])
            .collect();
        self.chosen = 0;
    }

    /// Its label and its value.
    pub fn row(&self, item: Item) -> (&'static str, String) {
        let (options, kit) = (&self.options, kit(&self.options.game));
        match item {
            Item::Resume => (
                "Resume the saved game",
                self.profile.saved.iter().map(|saved| format!("against {}", saved.opponent)).collect(),
            ),
            Item::Return => {
                ("Return to your room", self.profile.room.iter().map(|ticket| ticket.code.clone()).collect())
            }
            Item::Play => ("Play the computer", String::new()),
            Item::Create => ("Create a room", String::new()),
            Item::Join => ("Join with code or link", self.invitation.clone()),
            Item::Ladder => ("See the ladder", String::new()),
            Item::Game => ("Game", kit.map_or("Backgammon", |kit| kit.title).into()),
            Item::Opponent => ("Computer", self.opponent.clone()),
            Item::Stakes if kit.is_none() => {
                ("Match to", if options.length == 0 { "money play".into() } else { options.length.to_string() })
            }
            Item::Stakes => {
                ("Board", kit.iter().map(|kit| options.size.unwrap_or(kit.default_setup().size).to_string()).collect())
            }
            Item::Side => ("You play", kit.map_or(BySeat::new("White", "Red"), |kit| kit.sides)[self.seat()].into()),
            Item::Room => ("Room", if options.rated { "rated" } else { "friendly" }.into()),
            Item::Clock => (
                "Room's clock",
                options
                    .clock
                    .map_or("none".into(), |clock| format!("{} min + {} s", clock.seconds / 60, clock.increment)),
            ),
            Item::Name => ("Your name", self.profile.name.clone()),
            Item::Server => ("Server", self.profile.server.clone()),
            Item::Key => {
                ("Ladder key", if self.items[self.chosen] == item { self.profile.key.clone() } else { "hidden".into() })
            }
        }
    }

    fn seat(&self) -> Seat {
        if self.options.host_first { Seat::First } else { Seat::Second }
    }

    fn field(&mut self) -> Option<&mut String> {
        match self.items[self.chosen] {
            Item::Join => Some(&mut self.invitation),
            Item::Name => Some(&mut self.profile.name),
            Item::Server => Some(&mut self.profile.server),
            Item::Key => Some(&mut self.profile.key),
            _ => None,
        }
    }

    pub fn is_quitting(&mut self, key: KeyCode) -> bool {
        self.rungs.is_none() && (key == KeyCode::Esc || key == KeyCode::Char('q') && self.field().is_none())
    }

    pub fn tick(&mut self) {
        let Some(news) = self.ladder.as_ref().and_then(|link| link.news.try_recv().ok()) else { return };
        match news {
            News::Connected => {
                return self
                    .ladder
                    .iter()
                    .for_each(|link| link.send(Request::Ladder { game: self.options.game.clone() }));
            }
            News::Lost(cause) => self.message = format!("No connection: {cause}"),
            News::Reply(reply) => match *reply {
                Reply::Ladder { rungs, .. } => self.rungs = Some(rungs),
                Reply::Error(refusal) => self.message = refusal.message,
                _ => {}
            },
        }
        self.ladder = None;
    }

    pub fn press(&mut self, key: KeyCode) -> Option<TableScreen> {
        let (item, count) = (self.items[self.chosen], self.items.len());
        self.message.clear();
        match (key, self.rungs.take().is_some(), self.field()) {
            (_, true, _) => {}
            (KeyCode::Char(letter), _, Some(field)) if field.len() < LONGEST_FIELD => field.push(letter),
            (KeyCode::Backspace, _, Some(field)) => drop(field.pop()),
            (KeyCode::Up | KeyCode::BackTab, ..) => self.chosen = (self.chosen + count - 1) % count,
            (KeyCode::Down | KeyCode::Tab, ..) => self.chosen = (self.chosen + 1) % count,
            (KeyCode::Left | KeyCode::Right, ..) => self.change(item, key == KeyCode::Right),
            (KeyCode::Enter, ..) => {
                let item = self.awaiting_name.take().filter(|_| item == Item::Name).unwrap_or(item);
                return self.start(item).inspect_err(|error| self.message = format!("{error:#}")).ok().flatten();
            }
            _ => {}
        }
        None
    }

    fn change(&mut self, item: Item, forwards: bool) {
        let (kit, options) = (kit(&self.options.game), &mut self.options);
        match (item, kit) {
            (Item::Game, _) => {
                let games: Vec<String> =
                    [Options::default().game].into_iter().chain(KITS.map(|kit| kit.name.into())).collect();
                (options.game, options.size) = (cycled(&games, &options.game, forwards), None);
                self.opponent = usual_opponent(&options.game);
            }
            (Item::Opponent, Some(kit)) => {
                self.opponent = cycled(
                    &kit.personas().map(|persona| persona.name.into()).collect::<Vec<_>>(),
                    &self.opponent,
                    forwards,
                )
            }
            (Item::Opponent, None) => {
                let own = backgammon_players().into_iter().filter(|player| player.pr.is_some() || player.elo.is_some());
                self.opponent =
                    cycled(&own.map(|player| player.name.into()).collect::<Vec<_>>(), &self.opponent, forwards);
            }
            (Item::Stakes, Some(kit)) => {
                let mut sizes = (kit.sizes)();
                sizes.sort_by_key(|size| (size.rows, size.columns));
                options.size = Some(cycled(&sizes, &options.size.unwrap_or(kit.default_setup().size), forwards));
            }
            (Item::Stakes, None) => options.length = cycled(&LENGTHS, &options.length, forwards),
            (Item::Side, _) => options.host_first ^= true,
            (Item::Room, _) => options.rated ^= true,
            (Item::Clock, _) => options.clock = cycled(&CLOCKS, &options.clock, forwards),
            _ => {}
        }
    }

    /// On a setting, it only keeps what was typed.
    fn start(&mut self, item: Item) -> Result<Option<TableScreen>> {
        self.profile.save()?;
        let (name, key, seed) = (
            self.profile.name.trim().to_owned(),
            Some(self.profile.key.trim().into()),
            self.seed.unwrap_or_else(crate::random),
        );
        let online =
            |server: &str, entrance| Online::new(server, entrance).map(|online| Venue::Online(Box::new(online)));
        if [Item::Create, Item::Join].contains(&item) && name.is_empty() {
            self.chosen = self.items.iter().position(|&listed| listed == Item::Name).unwrap_or(0);
            self.awaiting_name = Some(item);
            anyhow::bail!("Type your name first");
        }
        let venue = match (item, self.profile.saved.clone(), self.profile.room.clone()) {
            (Item::Resume, Some(saved), _) => {
                Venue::Offline(Offline::new(self.profile.reopen(&saved.file)?, saved, seed, self.host)?.into())
            }
            (Item::Return, _, Some(ticket)) => online(&ticket.server, Request::Resume { token: ticket.token })?,
            (Item::Play, ..) => {
                let names = BySeat::seen_by(
                    self.seat(),
                    if name.is_empty() { "You".into() } else { name },
                    self.opponent.clone(),
                );
                let saved = Saved {
                    file: Profile::new_file(&self.options.game),
                    seat: self.seat(),
                    opponent: self.opponent.clone(),
                };
                Venue::Offline(Offline::new(Sitting::new(&self.options, names)?, saved, seed, self.host)?.into())
            }
            (Item::Create, ..) => {
                online(&self.profile.server, Request::Create { name, key, options: self.options.clone() })?
            }
            (Item::Join, _, ticket) => {
                // A link is the server's address, then #/room/CODE or #/room/watch/TOKEN.
                let (server, code) = self
                    .invitation
                    .trim()
                    .split_once("#/room/")
                    .unwrap_or((&self.profile.server, self.invitation.trim()));
                ensure!(!code.is_empty(), "Type the room's code first");
                let held = ticket
                    .filter(|ticket| ticket.server == server && ticket.code.eq_ignore_ascii_case(code))
                    .map(|ticket| ticket.token);
                let token = code.strip_prefix("watch/").map(String::from).or(held);
                online(
                    server,
                    token.map_or(Request::Join { code: code.into(), name, key }, |token| Request::Resume { token }),
                )?
            }
            (Item::Ladder, ..) => {
                return Link::open(&self.profile.server).map(|link| self.ladder.replace(link).and(None));
            }
            _ => return Ok(None),
        };
        Ok(Some(TableScreen::new(venue, self.host)))
    }
}
