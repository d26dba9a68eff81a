//! Sorts lines into tags, the length, game headings, score lines and moves.

use tavola_core::{BySeat, Seat};

use super::columns;
use crate::records::RecordError;
use crate::records::script::{GameScript, Script};

/// No program writes lines a tenth as long.
const LONGEST_LINE: usize = 10_000;

pub fn read(text: &str) -> Result<Script, RecordError> {
    let mut reader = Reader::default();
    for (text, line) in text.lines().zip(1..) {
        if text.len() > LONGEST_LINE && reader.script.length_line.is_some() {
            return Err(RecordError::at(
                Some(line),
                format!("the line is longer than the limit of {LONGEST_LINE} bytes"),
            ));
        }
        reader.line(text, line)?;
    }
    let Reader { mut script, named, .. } = reader;
    if script.length_line.is_none() {
        return Err(match script.games.iter().find(|game| game.score.is_some()) {
            Some(game) => {
                RecordError::at(game.line, "a line such as \"7 point match\" must come before the first game")
            }
            None => RecordError::Unknown,
        });
    }
    // Sides are told by the score line. These tags may name them the other way round.
    for (seat, key) in [(Seat::First, "Player 1"), (Seat::Second, "Player 2")] {
        if let Some((_, name)) = script.tags.iter().find(|(tag, _)| !named && tag.eq_ignore_ascii_case(key)) {
            script.names[seat] = name.clone();
        }
    }
    Ok(script)
}

#[derive(Default)]
struct Reader {
    script: Script,
    named: bool,
    header_comments: Vec<String>,
}

impl Reader {
    fn line(&mut self, text: &str, line: usize) -> Result<(), RecordError> {
        let content = text.trim();
        let words: Vec<String> = content
            .split([' ', '\t', '-', '\u{a0}'])
            .filter(|word| !word.is_empty())
            .take(4)
            .map(str::to_lowercase)
            .collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let script = &mut self.script;
        match words[..] {
            [] => {}
            _ if content.starts_with([';', '#']) => self.comment(content[1..].trim(), line)?,
            [length, "point" | "points", "match", ..] if length.bytes().all(|byte| byte.is_ascii_digit()) => {
                if !script.games.is_empty() {
                    return Err(RecordError::at(
                        Some(line),
                        "a second match begins here; give each match its own file",
                    ));
                }
                (script.length, script.length_line) = (length.parse().unwrap_or(u32::MAX), Some(line));
            }
            ["game", number] if number.parse::<u32>().is_ok() => {
                let mut game = GameScript { line: Some(line), ..GameScript::default() };
                self.header_comments.drain(..).for_each(|comment| game.comment(&comment));
                script.games.push(game);
            }
            _ => {
                let Some(game) = script.games.last_mut() else {
                    if script.length_line.is_some() {
                        script.warn(Some(line), "text before the first game is ignored");
                    }
                    return Ok(());
                };
                let awaits_score = game.score.is_none() && game.entries.is_empty();
                if let Some((names, score)) = awaits_score.then(|| score_line(content)).flatten() {
                    (game.score, game.line) = (Some(score), Some(line));
                    if !std::mem::replace(&mut self.named, true) {
                        script.names = names;
                    } else if names != script.names {
                        script.warn(
                            Some(line),
                            "the names differ from the first game's; each column is taken as the same player",
                        );
                    }
                } else if columns::read(text, line, &script.names, game) {
                    script.warn(Some(line), "text that is not a move is ignored");
                }
            }
        }
        Ok(())
    }

    fn comment(&mut self, text: &str, line: usize) -> Result<(), RecordError> {
        let script = &mut self.script;
        let Some((key, value)) = tag(text).filter(|_| script.games.is_empty()) else {
            match script.games.last_mut() {
                _ if text.is_empty() => {}
                Some(game) => game.comment(text),
                None => self.header_comments.push(text.into()),
            }
            return Ok(());
        };
        let switch = match value.to_lowercase().as_str() {
            "on" | "yes" | "true" | "1" => Some(true),
            "off" | "no" | "false" | "0" => Some(false),
            _ => None,
        };
        match key.to_lowercase().as_str() {
            "crawford" => script.crawford = switch,
            "jacoby" => script.jacoby = switch,
            "beaver" | "beavers" => script.beavers = switch,
            "cubelimit" => script.cube_limit = value.parse().ok(),
            "variation" if ["", "backgammon", "standard"].contains(&value.to_lowercase().as_str()) => {}
            "variation" => return Err(RecordError::at(Some(line), RecordError::Variation(value.into()))),
            _ => script.tags.push((key.into(), value.into())),
        }
        Ok(())
    }
}

/// `[Key "value"]`, or `[Key value]`.
fn tag(comment: &str) -> Option<(&str, &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inside = comment.strip_prefix('[')?.strip_suffix(']')?.trim();
    let (key, value) = inside.split_once(QUOTES).or_else(|| inside.split_once(' ')).unwrap_or((inside, ""));
    Some((key.trim(), value.strip_suffix(QUOTES).unwrap_or(value)))
}

/// `Name : 0   Name : 0`. A name may itself hold a colon and digits, so the widest gap after a score divides the two.
fn score_line(text: &str) -> Option<(BySeat<String>, BySeat<u32>)> {
    let side = |text: &str| {
        let (name, score) = text.rsplit_once(':')?;
        Some((name.trim().to_owned(), score.trim().parse::<u32>().ok()?))
    };
    let divisions = text.match_indices(':').take(20).filter_map(|(colon, _)| {
        let digits = text[colon + 1..].trim_start();
        let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let gap = rest.len() - rest.trim_start().len();
        Some((gap, side(&text[..text.len() - rest.len()])?, side(rest)?)).filter(|_| gap > 0)
    });
    let (_, left, right) = divisions.max_by_key(|(gap, ..)| *gap)?;
    Some((BySeat::new(left.0, right.0), BySeat::new(left.1, right.1)))
}
