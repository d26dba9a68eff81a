//! Transcripts and PGN here; GGF and WTHOR beside.

mod ggf;
mod wthor;

use tavola_core::{Outcome, Seat};
use tavola_search::Tree;
use tavola_strategy::records::{self, Format, GameRecord, Imported, Script, Source, Written, pgn};
use tavola_strategy::{Board, Fault, Kit};

use crate::rules::{Othello, SIZE};

pub const FORMATS: &[Format] = &[
    Format { name: "wthor", ending: "wtb", recognises: wthor::recognises, read: wthor::read, write: None },
    Format { name: "ggf", ending: "ggf", recognises: ggf::recognises, read: ggf::read, write: Some(ggf::write) },
    Format {
        name: "pgn",
        ending: "pgn",
        recognises: |source| pgn::has_tags(source) && pgn::first_word(source, is_squares),
        read: read_pgn,
        write: Some(write_pgn),
    },
    Format {
        name: "transcript",
        ending: "txt",
        recognises: |source| pgn::first_word(source, is_squares),
        read: read_transcripts,
        write: Some(write_transcripts),
    },
];

fn start(kit: &'static Kit) -> Result<Board, Fault> {
    kit.start(kit.default_setup())
}

/// Moves may be run together, as in `f5d6c3`.
fn split(word: &str) -> Vec<&str> {
    let halves = (0..word.len()).step_by(2).map(|start| word.get(start..start + 2)).collect::<Option<_>>();
    halves.filter(|_| !word.eq_ignore_ascii_case("pass")).unwrap_or(vec![word])
}

fn is_squares(word: &str) -> bool {
    word.get(..2).is_some_and(|square| SIZE.named(square).is_some())
}

/// Black's discs and White's, as in `34-30`.
fn discs(word: &str) -> Option<(u8, u8)> {
    let (black, white) = word.split_once('-')?;
    Some((black.parse().ok()?, white.parse().ok()?))
}

/// The winner, given Black's lead.
fn winner(lead: f32) -> Option<Seat> {
    (lead != 0.0).then_some(if lead > 0.0 { Seat::First } else { Seat::Second })
}

/// Black's, if the game has a result. A game that was given up counts as 64.
fn lead(record: &GameRecord) -> Option<i32> {
    let on_board = records::table(record).state().position::<Othello>().black().margin();
    let Outcome { winner: won, .. } = records::outcome(record)?;
    let is_played_out =
        records::table(record).state().position::<Othello>().discs.count_moves() == 0 && winner(on_board as f32) == won;
    Some(if is_played_out { on_board } else { won.map_or(0, |seat| if seat == Seat::First { 64 } else { -64 }) })
}

fn read_games(kit: &'static Kit, text: &str, imported: &mut Imported) -> Result<(), Fault> {
    pgn::read(
        text,
        |word| discs(word).is_some() || word == "1/2-1/2",
        |line, mut script: Script| {
            let result = script.take_tag("Result").unwrap_or_default();
            script.result = discs(&result).map(|(black, white)| winner(f32::from(black) - f32::from(white)));
            script.result = script.result.or((result == "1/2-1/2").then_some(None));
            for Written { line, text, note, .. } in std::mem::take(&mut script.moves) {
                script.moves.extend(split(&text).into_iter().map(|square| Written::new(line, square)));
                script.moves.last_mut().expect("a word has a part").note = note;
            }
            let set_up = script
                .take_tag("FEN")
                .map(|text| kit.read_position(&text).map_err(|fault| fault.at(format!("line {line}"))));
            script.replay(set_up.unwrap_or_else(|| start(kit))?, imported)
        },
    )
}

fn read_pgn(kit: &'static Kit, source: &Source) -> Result<Imported, Fault> {
    let mut imported = Imported::default();
    read_games(kit, source.text, &mut imported).map(|()| imported)
}

/// A game a line, or one game over several: a line begins another if it cannot go on with the last.
fn read_transcripts(kit: &'static Kit, source: &Source) -> Result<Imported, Fault> {
    let (mut imported, mut script, openings) = (Imported::default(), Script::default(), start(kit)?.legal_moves());
    for (text, line) in source.text.lines().zip(1..) {
        let mut moves = Vec::new();
        pgn::read(
            text,
            |word| discs(word).is_some() || word.starts_with(['+', '-']) && word != "--",
            |_, part| {
                moves.extend(
                    part.moves.iter().flat_map(|written| split(&written.text)).map(|square| Written::new(line, square)),
                );
                Ok(())
            },
        )?;
        let is_opening = moves.first().is_some_and(|first| openings.contains(&first.text.to_lowercase()));
        let repeats = moves.iter().any(|new| {
            is_squares(&new.text) && script.moves.iter().take(64).any(|old| old.text.eq_ignore_ascii_case(&new.text))
        });
        if is_opening && repeats {
            std::mem::take(&mut script).replay(start(kit)?, &mut imported)?;
        }
        script.moves.append(&mut moves);
    }
    script.replay(start(kit)?, &mut imported).map(|()| imported)
}

fn write_pgn(games: &[GameRecord]) -> Result<String, Fault> {
    let game = |record: &GameRecord| {
        let result = lead(record).map_or("*".into(), |lead| format!("{}-{}", 32 + lead / 2, 32 - lead / 2));
        let set_up = (!records::starts_as_usual(record)).then(|| ("FEN", records::table(record).start().text()));
        pgn::write(record, set_up.as_slice(), &result)
    };
    Ok(games.iter().map(game).collect())
}

fn write_transcripts(games: &[GameRecord]) -> Result<String, Fault> {
    let game = |record: &GameRecord| {
        let (_, moves) = records::table(record).state().history();
        let squares: String = moves.into_iter().map(|(_, text)| text).filter(|text| is_squares(text)).collect();
        let refusal =
            || Fault::new("a transcript cannot hold a game that starts from a set-up position; use ggf or tavola");
        records::starts_as_usual(record).then_some(squares + "\n").ok_or_else(refusal)
    };
    games.iter().map(game).collect()
}
