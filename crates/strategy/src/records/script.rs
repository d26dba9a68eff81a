//! What a file says of one game, and the replay that checks it.

use tavola_core::{BySeat, Game, Outcome, Seat, Turn};
use tavola_table::{Note, Participant, Record, RecordedGame, Table};

use super::{GameRecord, Imported};
use crate::{Action, Board, Fault};

/// Ambiguous moves may leave this many readings of a game open at once.
const MAX_READINGS: usize = 64;
/// Of one file. A replayed move takes some 600 bytes, and a game as much as ten more.
const MAX_MOVES: usize = 2_000_000;
const MOVES_A_GAME: usize = 10;

#[derive(Default)]
pub struct Script {
    pub names: BySeat<String>,
    pub tags: Vec<(String, String)>,
    /// On the whole game.
    pub comment: Option<String>,
    pub moves: Vec<Written>,
    pub resigner: Option<Seat>,
    /// The winner, or `Some(None)` for a draw.
    pub result: Option<Option<Seat>>,
}

#[derive(Default)]
pub struct Written {
    /// Of the file, from 1, or 0 if it has none.
    pub line: usize,
    pub text: String,
    /// If the file says whose move it is.
    pub seat: Option<Seat>,
    pub note: Note,
}

impl Written {
    pub fn new(line: usize, text: impl Into<String>) -> Written {
        Written { line, text: text.into(), ..Written::default() }
    }

    fn readings(&self, board: &Board) -> Result<Vec<Board>, Fault> {
        let passed = board
            .forced_pass()
            .filter(|_| board.play(&self.text).is_err())
            .map(|pass| board.play(&pass))
            .transpose()?;
        let board = passed.as_ref().unwrap_or(board);
        match self.seat.filter(|&seat| seat != board.mover() && board.ending().is_none()) {
            Some(seat) => Err(Fault::new(format!("{} plays {:?} out of turn", board.kit.sides[seat], self.text))),
            None => board.readings(&self.text),
        }
    }
}

impl Script {
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.as_str())
    }

    /// Removes every tag of that name, and returns the first one's value.
    pub fn take_tag(&mut self, key: &str) -> Option<String> {
        let value = self.tag(key).map(str::to_owned);
        self.tags.retain(|(name, _)| !name.eq_ignore_ascii_case(key));
        value
    }

    /// Adds a comment to the last move, or to the game if it has none yet.
    pub fn add_comment(&mut self, text: &str) {
        let comment = self.moves.last_mut().map_or(&mut self.comment, |written| &mut written.note.comment);
        match comment {
            Some(comment) => comment.extend([" ", text.trim()]),
            None => *comment = Some(text.trim().into()),
        }
    }

    /// Plays it from `start`, as the file's next game.
    pub fn replay(self, start: Board, imported: &mut Imported) -> Result<(), Fault> {
        let number = imported.games.len() + 1;
        imported.moves += self.moves.len() + MOVES_A_GAME;
        if imported.moves > MAX_MOVES {
            return Err(Fault::new(format!(
                "the file passes the limit of two million moves at game {number}: split it"
            )));
        }
        let game = self.record(start.claiming_no_draws(), number)?;
        imported.games.push(game);
        Ok(())
    }

    /// The board after each written move. Of the readings of an ambiguous move, one must outlast the others.
    fn course(&self, start: &Board, number: usize) -> Result<Vec<Board>, Fault> {
        let place = |index: usize| match self.moves[index].line {
            0 => format!("game {number}, move {}", index + 1),
            line => format!("line {line}: game {number}, move {}", index + 1),
        };
        // For each move, each reading that is still possible and the one before it.
        let mut readings: Vec<Vec<(Board, usize)>> = vec![vec![(start.clone(), 0)]];
        let mut forked_at = 0;
        for (index, written) in self.moves.iter().enumerate() {
            let (open, mut next, mut refusal) = (&readings[index], Vec::new(), None);
            for (parent, (board, _)) in open.iter().enumerate() {
                match written.readings(board) {
                    Ok(boards) => next.extend(boards.into_iter().map(|board| (board, parent))),
                    Err(fault) => refusal = refusal.or(Some(fault)),
                }
            }
            if let Some(fault) = refusal.filter(|_| next.is_empty()) {
                return Err(fault.at(place(index)));
            }
            forked_at = if next.len() > open.len() { index } else { forked_at };
            let is_hopeless = next.len() > MAX_READINGS;
            readings.push(next);
            if is_hopeless {
                break;
            }
        }
        if readings.last().is_some_and(|last| last.len() > 1) {
            let text = &self.moves[forked_at].text;
            let ambiguity = readings[forked_at].iter().find_map(|(board, _)| board.play(text).err());
            let ambiguity = ambiguity.unwrap_or_else(|| Fault::new(format!("{text:?} is ambiguous")));
            return Err(Fault::new(format!("{ambiguity}, and the later moves do not settle it")).at(place(forked_at)));
        }
        let back = |chosen: &mut usize, open: Vec<(Board, usize)>| {
            let (board, parent) = open.into_iter().nth(*chosen)?;
            *chosen = parent;
            Some(board)
        };
        let mut course: Vec<Board> = readings.drain(1..).rev().scan(0, back).collect();
        course.reverse();
        Ok(course)
    }

    fn record(self, start: Board, number: usize) -> Result<GameRecord, Fault> {
        let (course, mut table) = (self.course(&start, number)?, Table::new(start));
        if self.comment.is_some() {
            table.note_mut(0).comment = self.comment;
        }
        for (board, Written { note, .. }) in course.iter().zip(self.moves) {
            let pass = board.previous().filter(|before| before.plies() > table.state().plies());
            for text in pass.into_iter().chain([board]).filter_map(Board::last_move) {
                table.act(table.state().mover(), Action::Move(text.into()))?;
            }
            if note != Note::default() {
                *table.note_mut(table.place()) = note;
            }
        }
        if let Some(seat) = self.resigner.filter(|_| table.state().ending().is_none()) {
            table.act(seat, Action::Resign)?;
        }
        let claimed = self.result.map(|winner| Outcome { winner, points: winner.is_some().into() });
        let awarded = claimed.filter(|&outcome| table.state().turn() != Turn::Over(outcome));
        let players = BySeat::from_fn(|seat| Participant { name: self.names[seat].clone(), engine: None });
        Ok(Record { tags: self.tags, games: vec![RecordedGame { table, awarded }], ..Record::new(players) })
    }
}
