//! Tavola's own record: TOML with one move a line, described in `docs/records.md`. It loses nothing, and so it is read
//! strictly, with no repairs.

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Game, Outcome, Seat, Turn};
use tavola_table::stored::{self, Flaw, StoredPlayer, list, micros, section};
use tavola_table::{Analysis, Move, Note, Record, RecordedGame, Table};
use toml::Spanned;

use super::RecordError;
use crate::notation::{WrittenPlay, read_position, read_position_id, write_position_id, write_xgid};
use crate::rules::{Action, Backgammon, Phase, Roll, Rules, Setup, Win};

const GAME: &str = "backgammon";
const ILLEGAL: &str = "illegal play to ";
const WORDS: [(&str, Action); 11] = [
    ("doubles", Action::Double),
    ("doubles against the rules", Action::IrregularDouble),
    ("takes", Action::Take),
    ("passes", Action::Pass),
    ("beavers", Action::Beaver),
    ("resigns single", Action::Resign(Win::Single)),
    ("resigns gammon", Action::Resign(Win::Gammon)),
    ("resigns backgammon", Action::Resign(Win::Backgammon)),
    ("accepts", Action::Accept),
    ("refuses", Action::Refuse),
    ("concedes", Action::Concede),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "tavola_record")]
    _version: u32,
    #[serde(rename = "game")]
    _game: String,
    /// Text, since TOML's integers are signed.
    seed: Option<Spanned<String>>,
    #[serde(default)]
    tags: Vec<(String, String)>,
    players: [StoredPlayer; 2],
    #[serde(default)]
    games: Vec<Spanned<StoredGame>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    rules: Rules,
    start: String,
    /// Whether it begins with the throw of one die each.
    opening_roll: bool,
    comment: Option<String>,
    awarded: Option<Outcome>,
    #[serde(default, skip_serializing)]
    moves: Vec<Spanned<StoredMove>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMove {
    by: Seat,
    #[serde(rename = "move")]
    text: String,
    /// The first seat's and the second's, after the move.
    pips: [u16; 2],
    seconds: Option<f64>,
    comment: Option<String>,
    analysis: Option<Analysis>,
}

fn pips(game: &Backgammon) -> [u16; 2] {
    Seat::BOTH.map(|seat| game.side(seat).pips())
}

pub fn write(record: &Record<Backgammon>) -> String {
    let mut text = stored::heading(GAME);
    text.extend(record.seed.map(|seed| format!("seed = \"{seed}\"\n")));
    text += &list("tags", &record.tags);
    text.extend(Seat::BOTH.map(|seat| section("players", StoredPlayer::of(record, seat))));
    for RecordedGame { table, awarded } in &record.games {
        let (start, comment) = (table.start(), table.note(0).and_then(|note| note.comment.clone()));
        let opening_roll = start.phase == Phase::Opening;
        text += &section(
            "games",
            StoredGame {
                rules: start.rules,
                start: write_xgid(start),
                opening_roll,
                comment,
                awarded: *awarded,
                moves: Vec::new(),
            },
        );
        let line = table.line();
        text += &list("moves", (0..line.len()).filter_map(|index| stored_move(&line[index], line.get(index + 1))));
    }
    text
}

/// Choosing to roll and the dice go without saying before a play, unless they carry a note.
fn stored_move(step: &Move<Backgammon>, next: Option<&Move<Backgammon>>) -> Option<StoredMove> {
    let implied = step.note.is_none()
        && next.is_some_and(|next| matches!(next.action, Action::Dice(_) | Action::Play(_) | Action::IllegalPlay(_)));
    let text = match (*step.action, step.before.phase) {
        (Action::Roll | Action::Dice(_), _) if implied => return None,
        (Action::Roll, _) => "rolls".into(),
        (Action::Dice(roll), _) => roll.to_string(),
        (Action::IllegalPlay(after), Phase::Moving(roll)) => format!("{roll}: {ILLEGAL}{}", write_position_id(&after)),
        (Action::Play(_), _) => step.before.describe(step.action)?,
        (action, _) => WORDS.iter().find(|(_, known)| *known == action)?.0.into(),
    };
    let Note { seconds, comment, analysis } = step.note.cloned().unwrap_or_default();
    Some(StoredMove { by: step.seat, text, pips: pips(step.after), seconds: seconds.map(micros), comment, analysis })
}

pub fn read(text: &str) -> Result<Record<Backgammon>, RecordError> {
    let refusal = |flaw: Flaw| RecordError::at(Some(flaw.line(text)), flaw.cause);
    let at = |offset: usize, cause: String| refusal(Flaw { offset, cause });
    let file: File = stored::parse(text, GAME).map_err(refusal)?;
    let [first, second] = file.players.map(StoredPlayer::participant);
    let seed = file
        .seed
        .map(|seed| seed.get_ref().parse().map_err(|_| at(seed.span().start, "the seed is not a whole number".into())));
    let mut record = Record { tags: file.tags, seed: seed.transpose()?, ..Record::new(BySeat::new(first, second)) };

    for (game, number) in file.games.into_iter().zip(1..) {
        let (offset, game) = (game.span().start, game.into_inner());
        let mut table = start(&game).map_err(|fault| at(offset, format!("game {number}: {fault}")))?;
        for (stored, count) in game.moves.into_iter().zip(1..) {
            let (offset, stored) = (stored.span().start, stored.into_inner());
            let name = format!("game {number}, move {count} ({})", stored.text);
            play(&mut table, stored).map_err(|fault| at(offset, format!("{name}: {fault}")))?;
        }
        record.games.push(RecordedGame { table, awarded: game.awarded });
    }
    if record.games.is_empty() { Err(RecordError::NoGames) } else { Ok(record) }
}

type Fault = Box<dyn std::error::Error>;

fn start(game: &StoredGame) -> Result<Table<Backgammon>, Fault> {
    let position = *read_position(&game.start)?;
    let phase = if game.opening_roll { Phase::Opening } else { position.phase };
    let mut table = Table::new(Setup { rules: game.rules, phase, ..position }.check()?);
    if game.comment.is_some() {
        table.note_mut(0).comment = game.comment.clone();
    }
    if game.awarded.is_some_and(|outcome| outcome.points > 3 * Rules::MAX_CUBE) {
        return Err("no game is worth so many points".into());
    }
    Ok(table)
}

fn play(
    table: &mut Table<Backgammon>,
    StoredMove { by, text, pips: written, seconds, comment, analysis }: StoredMove,
) -> Result<(), Fault> {
    let action = match (WORDS.iter().find(|(word, _)| *word == text), text.split_once(':')) {
        (Some(&(_, action)), _) => action,
        (None, None) if text == "rolls" => Action::Roll,
        (None, None) => Action::Dice(text.parse()?),
        (None, Some((dice, play))) => {
            let roll: Roll = dice.parse()?;
            if table.state().phase != Phase::Moving(roll) || table.state().turn() != Turn::Decision(by) {
                table.act(by, Action::Dice(roll))?;
            }
            match play.trim().strip_prefix(ILLEGAL) {
                Some(position) => Action::IllegalPlay(read_position_id(position)?),
                None => Action::Play(
                    play.parse::<WrittenPlay>()?.legal(&table.state().board, roll).ok_or("the play is illegal")?,
                ),
            }
        }
    };
    table.act(by, action)?;
    let counted = pips(table.state());
    if counted != written {
        return Err(format!("the pip counts are written as {written:?}, but the moves give {counted:?}").into());
    }
    let note = Note { seconds, comment, analysis };
    if note != Note::default() {
        *table.note_mut(table.place()) = note;
    }
    Ok(())
}
