//! Portable Draughts Notation, for its game type 21. A result gives Black's points first.

use tavola_core::Seat;
use tavola_strategy::records::{self, Format, GameRecord, Imported, Script, Source, pgn};
use tavola_strategy::{Board, Fault, Kit};

use crate::notation::{TEN_BY_TEN, read_squares};

pub const FORMAT: Format = Format { name: "pdn", ending: "pdn", recognises, read, write: Some(write) };

const ENGLISH: &str = "21";
/// The first of each is the one written.
const RESULTS: [(&[&str], Option<Seat>); 3] =
    [(&["1-0", "2-0"], Some(Seat::First)), (&["0-1", "0-2"], Some(Seat::Second)), (&["1/2-1/2", "1-1", "½-½"], None)];

fn winner(result: &str) -> Option<Option<Seat>> {
    RESULTS.iter().find(|(spellings, _)| spellings.contains(&result)).map(|&(_, winner)| winner)
}

fn recognises(source: &Source) -> bool {
    ["[GameType ", "[FEN \"W:", "[FEN \"B:"].iter().any(|tag| source.head().contains(tag))
        || pgn::first_word(source, |word| {
            winner(word).is_some() || read_squares(word).is_some_and(|squares| squares.len() > 1)
        })
}

fn read(kit: &'static Kit, source: &Source) -> Result<Imported, Fault> {
    let mut imported = Imported::default();
    pgn::read(
        source.text,
        |word| winner(word).is_some() || word == "0-0",
        |line, mut script| {
            let start = start(kit, &mut script).map_err(|fault| fault.at(format!("line {line}")))?;
            script.result = script.take_tag("Result").and_then(|result| winner(&result));
            script.replay(start, &mut imported)
        },
    )?;
    Ok(imported)
}

fn start(kit: &'static Kit, script: &mut Script) -> Result<Board, Fault> {
    let opens_past_32 = || {
        script
            .moves
            .iter()
            .take(10)
            .filter_map(|written| read_squares(&written.text))
            .any(|squares| squares.iter().all(|&square| square <= 50) && squares.iter().any(|&square| square > 32))
    };
    match script.tag("GameType").and_then(|kind| kind.split(',').next()).map(str::trim) {
        Some("20") => return Err(Fault::new(TEN_BY_TEN)),
        None | Some("")
            if opens_past_32()
                && script.moves.first().is_some_and(|first| {
                    kit.start(kit.default_setup()).and_then(|start| start.play(&first.text)).is_err()
                }) =>
        {
            return Err(Fault::new(TEN_BY_TEN));
        }
        None | Some("" | ENGLISH) => {}
        Some(kind) => {
            return Err(Fault::new(format!("game type {kind:?} is not English draughts, which is {ENGLISH}")));
        }
    }
    let [fen, ..] = ["FEN", "SetUp", "GameType"].map(|key| script.take_tag(key));
    fen.filter(|fen| !fen.trim().is_empty())
        .map_or_else(|| kit.start(kit.default_setup()), |fen| kit.read_position(&fen))
}

fn write(games: &[GameRecord]) -> Result<String, Fault> {
    let game = |record: &GameRecord| {
        let result = RESULTS
            .iter()
            .find(|(_, winner)| records::outcome(record).is_some_and(|outcome| outcome.winner == *winner));
        let tags =
            [("GameType", ENGLISH.into()), ("SetUp", "1".into()), ("FEN", records::table(record).start().text())];
        pgn::write(
            record,
            &tags[..if records::starts_as_usual(record) { 1 } else { 3 }],
            result.map_or("*", |(spellings, _)| spellings[0]),
        )
    };
    Ok(games.iter().map(game).collect())
}
