//! Tavola's own record of these games, described in `docs/records.md`. It loses nothing, and so it is read strictly.

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Game, Outcome, Seat};
use tavola_table::stored::{self, Flaw, StoredPlayer};
use tavola_table::{Analysis, Move, Note, Record, RecordedGame, Table};
use toml::Spanned;

pub use stored::game_named;

use super::{Format, GameRecord, Imported, Source};
use crate::{Action, Board, Fault, Kit};

pub const FORMAT: Format = Format {
    name: "tavola",
    ending: "tavola",
    recognises: |source| stored::recognises(source.text),
    read,
    write: Some(write),
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heading {
    #[serde(rename = "tavola_record")]
    _version: u32,
    #[serde(rename = "game")]
    _game: String,
    #[serde(default)]
    games: Vec<Spanned<StoredGame>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    games: Vec<Spanned<StoredGame>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    start: String,
    /// Whether repetition and the move limit end the game.
    draw_rules: bool,
    /// Text, since TOML's integers are signed.
    seed: Option<String>,
    comment: Option<String>,
    awarded: Option<Outcome>,
    #[serde(default, skip_serializing)]
    tags: Vec<(String, String)>,
    #[serde(skip_serializing)]
    players: [StoredPlayer; 2],
    #[serde(default, skip_serializing)]
    moves: Vec<Spanned<StoredMove>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMove {
    by: Seat,
    #[serde(rename = "move")]
    text: String,
    seconds: Option<f64>,
    comment: Option<String>,
    analysis: Option<Analysis>,
}

fn write(records: &[GameRecord]) -> Result<String, Fault> {
    let kit = super::table(records.first().ok_or_else(|| Fault::new("there is no game to write"))?).start().kit;
    let mut text = stored::heading(kit.name);
    for record in records {
        let RecordedGame { table, awarded } = &record.games[0];
        let game = StoredGame {
            start: table.start().text(),
            draw_rules: table.start().claims_draws(),
            seed: record.seed.map(|seed| seed.to_string()),
            comment: table.note(0).and_then(|note| note.comment.clone()),
            awarded: *awarded,
            tags: Vec::new(),
            players: Seat::BOTH.map(|seat| StoredPlayer::of(record, seat)),
            moves: Vec::new(),
        };
        text += &stored::section("games", &game);
        text += &stored::list("tags", &record.tags);
        text += &stored::list("players", &game.players);
        text += &stored::list("moves", table.line().iter().filter_map(stored_move));
    }
    Ok(text)
}

fn stored_move(step: &Move<Board>) -> Option<StoredMove> {
    let Note { seconds, comment, analysis } = step.note.cloned().unwrap_or_default();
    Some(StoredMove {
        by: step.seat,
        text: step.before.describe(step.action)?,
        seconds: seconds.map(stored::micros),
        comment,
        analysis,
    })
}

fn read(kit: &'static Kit, source: &Source) -> Result<Imported, Fault> {
    let mut games = Vec::new();
    for (index, piece) in stored::pieces(source.text, "[[games]]").into_iter().enumerate() {
        let (start, text) = (piece.start, &source.text[piece]);
        let placed = |Flaw { offset, cause }| {
            let flaw = Flaw { offset: start + offset, cause };
            Fault::new(&flaw.cause).at(format!("line {}", flaw.line(source.text)))
        };
        let parsed = match index {
            0 => stored::parse::<Heading>(text, kit.name).map(|heading| heading.games),
            _ => stored::parse_piece::<Piece>(text).map(|piece| piece.games),
        };
        for game in parsed.map_err(placed)? {
            games.push(record(kit, game, games.len() + 1).map_err(placed)?);
        }
    }
    Ok(Imported { games, ..Imported::default() })
}

fn record(kit: &'static Kit, game: Spanned<StoredGame>, number: usize) -> Result<GameRecord, Flaw> {
    let (offset, game) = (game.span().start, game.into_inner());
    let flaw = |fault| Flaw { offset, cause: format!("game {number}: {fault}") };
    let start = kit.read_position(&game.start).map_err(flaw)?;
    let seed = game
        .seed
        .map(|seed| seed.parse().map_err(|_| flaw(Fault::new("the seed is not a whole number"))))
        .transpose()?;
    let mut table = Table::new(if game.draw_rules { start } else { start.claiming_no_draws() });
    if game.comment.is_some() {
        table.note_mut(0).comment = game.comment;
    }
    for (stored, count) in game.moves.into_iter().zip(1..) {
        let (offset, StoredMove { by, text, seconds, comment, analysis }) = (stored.span().start, stored.into_inner());
        let mut words = [Action::Resign, Action::OfferDraw, Action::AcceptDraw].into_iter();
        let action =
            words.find(|word| table.state().describe(word).as_ref() == Some(&text)).unwrap_or(Action::Move(text));
        table
            .act(by, action)
            .map_err(|fault| Flaw { offset, cause: format!("game {number}, move {count}: {fault}") })?;
        let note = Note { seconds, comment, analysis };
        if note != Note::default() {
            *table.note_mut(table.place()) = note;
        }
    }
    let [first, second] = game.players.map(StoredPlayer::participant);
    let games = vec![RecordedGame { table, awarded: game.awarded }];
    Ok(Record { players: BySeat::new(first, second), tags: game.tags, seed, games })
}
