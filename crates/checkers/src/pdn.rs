//! Portable Draughts Notation, for its game type 21. A result gives Black's points first.

use tavola_core::Seat;
use tavola_strategy::records::{self, Format, GameRecord, Imported, Script, Source, pgn};
use tavola_strategy::{Board, Fault, Kit, Piece};
use tavola_table::Warning;

use crate::notation::{TEN_BY_TEN, cell, read_fen, read_squares};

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
            let start =
                start(kit, &mut script, |message| imported.warnings.push(Warning { line: Some(line), message }))
                    .map_err(|fault| fault.at(format!("line {line}")))?;
            script.result = script.take_tag("Result").and_then(|result| winner(&result));
            script.replay(start, &mut imported)
        },
    )?;
    Ok(imported)
}

fn start(kit: &'static Kit, script: &mut Script, mut warn: impl FnMut(String)) -> Result<Board, Fault> {
    // In 10x10 draughts White moves first, from squares 31 to 35.
    let first_from = script.moves.first().and_then(|first| read_squares(&first.text)).map(|squares| squares[0]);
    match script.tag("GameType").and_then(|kind| kind.split(',').next()).map(str::trim) {
        Some("20") => return Err(Fault::new(TEN_BY_TEN)),
        None | Some("") if script.tag("FEN").is_none() && matches!(first_from, Some(31..=35)) => {
            return Err(Fault::new(TEN_BY_TEN));
        }
        None | Some("" | ENGLISH) => {}
        Some(kind) => {
            return Err(Fault::new(format!("game type {kind:?} is not English draughts, which is {ENGLISH}")));
        }
    }
    let [fen, ..] = ["FEN", "SetUp", "GameType"].map(|key| script.take_tag(key));
    let Some(fen) = fen.filter(|fen| !fen.trim().is_empty()) else { return kit.start(kit.default_setup()) };
    let mut diagram = read_fen(&fen)?;
    for (number, crowns) in
        (1..=4).map(|number| (number, Seat::Second)).chain((29..=32).map(|number| (number, Seat::First)))
    {
        if let Some(piece) =
            diagram.pieces[usize::from(cell(number))].as_mut().filter(|piece| **piece == Piece::man(crowns))
        {
            piece.king = true;
            warn(format!("the man on {number} would have been crowned, so it is taken for a king"));
        }
    }
    kit.arrange(&diagram)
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
