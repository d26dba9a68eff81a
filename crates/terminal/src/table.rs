//! A game on screen, and its keys.

use std::sync::mpsc::{Receiver, channel};

use anyhow::{Context, Result, bail, ensure};
use ratatui::crossterm::event::KeyCode;
use serde_json::{Value, json};
use tavola_backgammon::engine::Stakes;
use tavola_backgammon::hint::Hint;
use tavola_backgammon::notation::WrittenPlay;
use tavola_backgammon::rules::{Action, Phase, Win};
use tavola_catalog::{BackgammonPlayer, BoardPlayer, DEFAULT_JUDGE, Host};
use tavola_core::{Seat, Turn};
use tavola_rooms::{Role, Seated, Sitting, SittingView, Stage};
use tavola_strategy::Ask;

use crate::choosing::Cursor;
use crate::offline::Offline;
use crate::online::Online;
use crate::profile::{Profile, Saved};

const LONGEST_INPUT: usize = 300;

pub enum Venue {
    Offline(Box<Offline>),
    Online(Box<Online>),
}

/// What the bottom line is asking for.
pub enum Prompt {
    Move(String),
    Chat(String),
    Resigning,
    Leaving,
    Help,
}

pub struct TableScreen {
    pub venue: Venue,
    pub cursor: Cursor,
    pub prompt: Option<Prompt>,
    pub message: String,
    hint: Option<Receiver<String>>,
    /// The board and the count of notices that the message is about.
    seen: (usize, usize, usize),
    file: String,
    host: &'static dyn Host,
}

impl TableScreen {
    pub fn new(venue: Venue, host: &'static dyn Host) -> TableScreen {
        TableScreen {
            venue,
            cursor: Cursor::default(),
            prompt: None,
            message: String::new(),
            hint: None,
            seen: (0, 0, 0),
            file: String::new(),
            host,
        }
    }

    pub fn online(&self) -> Option<&Online> {
        if let Venue::Online(online) = &self.venue { Some(online) } else { None }
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        match &self.venue {
            Venue::Offline(offline) => Some(&offline.sitting),
            Venue::Online(online) => online.replica.sitting(),
        }
    }

    pub fn seat(&self) -> Seat {
        match &self.venue {
            Venue::Offline(offline) => offline.saved.seat,
            Venue::Online(online) => online.replica.role().map_or(Seat::First, |role| online.replica.room.seat(role)),
        }
    }

    pub fn farewell(&self) -> Option<String> {
        match &self.venue {
            Venue::Offline(offline) => {
                (!offline.is_over()).then(|| "The game is saved, and the menu resumes it".into())
            }
            Venue::Online(online) if online.is_shut_out => Some(self.message.clone()),
            Venue::Online(online) => {
                online.replica.role().map(|_| "Your seat is kept, and the menu takes you back to it".into())
            }
        }
    }

    pub fn tick(&mut self, profile: &mut Profile) -> Result<()> {
        let refusal = match &mut self.venue {
            Venue::Offline(offline) => offline.tick(profile).map(|()| None)?,
            Venue::Online(online) => online.tick(profile)?,
        };
        let (games, place) = self.sitting().map_or((0, 0), |sitting| (sitting.games(), sitting.place()));
        let noticed = self.online().map_or(0, |online| online.replica.noticed);
        if (games, place) != (self.seen.0, self.seen.1) {
            (self.cursor, self.hint, self.message) = Default::default();
        }
        if let Some(notice) =
            self.online().and_then(|online| online.replica.notices.last()).filter(|_| noticed != self.seen.2)
        {
            self.message =
                notice.speaker.as_ref().map_or(notice.text.clone(), |speaker| format!("{speaker}: {}", notice.text));
        }
        self.seen = (games, place, noticed);
        refusal.into_iter().chain(self.hint.iter().flat_map(Receiver::try_iter)).for_each(|text| self.message = text);
        Ok(())
    }

    /// Returns whether to stay.
    pub fn press(&mut self, key: KeyCode, profile: &mut Profile) -> bool {
        if self.prompt.is_none()
            && (key == KeyCode::Char('q') || self.online().is_some_and(|online| online.is_shut_out))
        {
            return false;
        }
        self.message.clear();
        let done = match self.prompt.take() {
            Some(Prompt::Leaving) if key == KeyCode::Char('y') => {
                self.leave(profile);
                return false;
            }
            Some(prompt) => self.answer(prompt, key),
            None => self.obey(key, profile),
        };
        done.unwrap_or_else(|error| self.message = format!("{error:#}"));
        true
    }

    fn leave(&mut self, profile: &mut Profile) {
        if let Venue::Online(online) = &mut self.venue {
            online.ask(Seated::Leave);
            (online.is_shut_out, profile.room) = (true, None);
            self.message =
                profile.save().map_or_else(|error| format!("{error:#}"), |()| "You have left the room".into());
        }
    }

    fn command(&mut self, command: Value) -> Result<()> {
        match &mut self.venue {
            Venue::Offline(offline) => offline.command(&command)?,
            Venue::Online(online) => {
                let request = online.replica.command(&command)?;
                online.send(request);
            }
        }
        // Without dice, a move that cannot go on is made.
        match self.sitting().map(|sitting| sitting.view(self.seat())) {
            Some(SittingView::Board(table))
                if command.get("steps").is_some() && table.can_confirm && table.game.next.is_empty() =>
            {
                self.command(json!("confirm"))
            }
            _ => Ok(()),
        }
    }

    fn act(&mut self, action: impl serde::Serialize) -> Result<()> {
        self.command(json!({ "act": action }))
    }

    fn answer(&mut self, mut prompt: Prompt, key: KeyCode) -> Result<()> {
        let is_backgammon = self.sitting().is_some_and(|sitting| sitting.backgammon().is_some());
        match (&mut prompt, key) {
            (Prompt::Move(text) | Prompt::Chat(text), KeyCode::Char(letter))
                if text.chars().count() < LONGEST_INPUT =>
            {
                text.push(letter)
            }
            (Prompt::Move(text) | Prompt::Chat(text), KeyCode::Backspace) => drop(text.pop()),
            (Prompt::Move(text), KeyCode::Enter) => return self.type_move(text),
            (Prompt::Chat(text), KeyCode::Enter) => return self.ask(Seated::Say { text: text.clone() }),
            (Prompt::Move(_) | Prompt::Chat(_), key) if key != KeyCode::Esc => {}
            (Prompt::Resigning, KeyCode::Char(letter @ '1'..='3')) if is_backgammon => {
                return self.act(Action::Resign(Win::ALL[usize::from(letter as u8 - b'1')]));
            }
            (Prompt::Resigning, KeyCode::Char('m')) if is_backgammon => return self.act(Action::Concede),
            (Prompt::Resigning, KeyCode::Char('y')) if !is_backgammon => {
                return self.act(tavola_strategy::Action::Resign);
            }
            _ => return Ok(()),
        }
        self.prompt = Some(prompt);
        Ok(())
    }

    fn type_move(&mut self, text: &str) -> Result<()> {
        let Some(game) = self.sitting().and_then(Sitting::backgammon) else {
            return self.act(tavola_strategy::Action::Move(text.into()));
        };
        let Phase::Moving(roll) = game.phase else { bail!("there are no dice to play") };
        let play = text
            .parse::<WrittenPlay>()?
            .legal(&game.board, roll)
            .with_context(|| format!("{text} is not a legal play of {roll}"))?;
        self.act(Action::Play(play))
    }

    fn ask(&self, request: Seated) -> Result<()> {
        self.online().map(|online| online.ask(request)).context("that is for online rooms")
    }

    fn obey(&mut self, key: KeyCode, profile: &mut Profile) -> Result<()> {
        let is_idle = self.sitting().is_none_or(|sitting| matches!(sitting.turn(), Turn::Over(_)));
        match (key, &mut self.venue) {
            (KeyCode::Char('?'), _) => self.prompt = Some(Prompt::Help),
            (KeyCode::Char('c'), Venue::Online(_)) => self.prompt = Some(Prompt::Chat(String::new())),
            (KeyCode::Char('L'), Venue::Online(_)) => self.prompt = Some(Prompt::Leaving),
            (KeyCode::Char('D'), Venue::Online(online)) => online.ready(true),
            (KeyCode::Char('A'), Venue::Online(online)) => {
                online.ask(Seated::Allow { travel: !online.replica.room.guest_may_travel })
            }
            (KeyCode::Char('n') | KeyCode::Enter, Venue::Online(online)) if is_idle => online.ready(false),
            (KeyCode::Char('n') | KeyCode::Enter, Venue::Offline(offline)) if is_idle => offline.next_game(),
            (KeyCode::Char('O'), Venue::Online(_)) => self.carry_on_offline(profile)?,
            (KeyCode::Char(way @ ('[' | ']')), Venue::Online(_)) => self.ask(Seated::Travel {
                place: self.sitting().context("the game has not started")?.neighbour(way == ']'),
            })?,
            (KeyCode::Char('s'), _) => self.save(profile)?,
            _ if is_idle => {}
            (KeyCode::Char('h'), _) => self.ask_for_hint()?,
            (KeyCode::Char('R'), _) => self.prompt = Some(Prompt::Resigning),
            (KeyCode::Char('/' | ':'), _) => self.prompt = Some(Prompt::Move(String::new())),
            (KeyCode::Char(digit @ '1'..='9'), _) => self.prompt = Some(Prompt::Move(digit.into())),
            _ => self.on_the_board(key)?,
        }
        Ok(())
    }

    fn on_the_board(&mut self, key: KeyCode) -> Result<()> {
        use tavola_strategy::Action::{AcceptDraw, Move, OfferDraw};
        let (seat, sitting) = (self.seat(), self.sitting().context("the game has not started")?);
        let command = match (sitting.view(seat), sitting.board().map(|board| board.kit), key) {
            (SittingView::Backgammon(table), ..) => {
                let actions = [
                    ('r', Action::Roll),
                    ('d', Action::Double),
                    ('t', Action::Take),
                    ('p', Action::Pass),
                    ('b', Action::Beaver),
                    ('y', Action::Accept),
                    ('n', Action::Refuse),
                ];
                let rolls =
                    matches!(key, KeyCode::Enter | KeyCode::Char(' ')) && table.game.actions.contains(&Action::Roll);
                match actions.into_iter().find(|&(letter, _)| key == KeyCode::Char(letter) || rolls) {
                    Some((_, action)) => return self.act(action),
                    None => self.cursor.on_backgammon(key, &table),
                }
            }
            (SittingView::Board(table), _, KeyCode::Char('o')) => {
                return self.act(if table.game.draw_offer == Some(seat.other()) { AcceptDraw } else { OfferDraw });
            }
            (SittingView::Board(_), _, KeyCode::Char('w')) => return self.act(Move("swap".into())),
            (SittingView::Board(table), kit, _) => kit.and_then(|kit| self.cursor.on_board(key, &table, kit, seat)),
        };
        command.map_or(Ok(()), |command| self.command(command))
    }

    fn save(&mut self, profile: &Profile) -> Result<()> {
        let sitting = self.sitting().context("the game has not started")?.clone();
        if let Venue::Offline(offline) = &self.venue {
            self.file.clone_from(&offline.saved.file);
        } else if !self.file.starts_with(&format!("{}-", self.online().map_or(0, |online| online.replica.room.matches)))
        {
            self.file = format!(
                "{}-{}",
                self.online().map_or(0, |online| online.replica.room.matches),
                Profile::new_file(sitting.game())
            );
        }
        self.message = format!("Saved as {}", profile.keep(&self.file, &sitting)?.display());
        Ok(())
    }

    fn carry_on_offline(&mut self, profile: &mut Profile) -> Result<()> {
        let online = self.online().context("that is for online rooms")?;
        let (room, other) =
            (&online.replica.room, online.replica.role().map(Role::other).context("spectators only watch")?);
        let is_alone =
            room.has_left[other as usize] || !online.replica.present[other as usize] || online.trouble.is_some();
        ensure!(
            !room.options.rated && is_alone && room.stage() != Stage::Lobby,
            "whoever is left alone in a friendly room can carry on offline"
        );
        let mut sitting = room.sitting.clone().context("the game has not started")?;
        let opponent = if sitting.board().is_some() { "level3" } else { "advanced" }.to_owned();
        sitting.players()[self.seat().other()].name += &format!(", then {opponent}");
        let saved = Saved { file: Profile::new_file(sitting.game()), seat: self.seat(), opponent };
        let offline = Offline::new(sitting, saved, crate::random(), self.host)?;
        self.leave(profile);
        self.venue = Venue::Offline(offline.into());
        Ok(())
    }

    fn ask_for_hint(&mut self) -> Result<()> {
        ensure!(self.online().is_none_or(|online| !online.replica.room.options.rated), "a rated room has no hints");
        let sitting = self
            .sitting()
            .filter(|sitting| sitting.turn() == Turn::Decision(self.seat()))
            .context("it is not your turn")?;
        let work: Box<dyn FnOnce() -> String + Send> = match (sitting.backgammon().cloned(), sitting.board().cloned()) {
            (Some(game), _) => {
                let mut bot = BackgammonPlayer::load(DEFAULT_JUDGE.parse()?, self.host)?.bot()?;
                Box::new(move || match Hint::new(&mut bot, &game, Stakes::of(&game), 2, 0) {
                    Hint::Moves(plays) => plays
                        .iter()
                        .map(|play| format!("{} ({:+.3})", play.text, play.equity))
                        .collect::<Vec<_>>()
                        .join(", then "),
                    Hint::Cube(cube) => cube.action.into(),
                    Hint::FormulaCube(cube) => cube.action.into(),
                })
            }
            (_, board) => {
                let board = board.context("the game has not started")?;
                let mut bot = BoardPlayer::load(board.kit, board.kit.judge().name.parse()?, self.host)?.bot()?;
                let shown = |line: &tavola_strategy::Line| {
                    format!("{} ({})", line.text, line.exact.clone().unwrap_or(format!("{:+.2}", line.score)))
                };
                Box::new(move || {
                    bot.rank(&board, Ask { top: 2, also: None })
                        .moves
                        .iter()
                        .map(shown)
                        .collect::<Vec<_>>()
                        .join(", then ")
                })
            }
        };
        let (sender, receiver) = channel();
        std::thread::spawn(move || sender.send(format!("Hint: {}", work())));
        (self.hint, self.message) = (Some(receiver), "Thinking".into());
        Ok(())
    }
}
