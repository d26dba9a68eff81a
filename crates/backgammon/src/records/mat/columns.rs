//! Finds the entries in a line of moves. They are known by their dice or keyword, since the columns wander.

use tavola_core::{BySeat, Seat};

use crate::notation::PlayError;
use crate::records::script::{GameScript, Moved, What};
use crate::rules::{Board, Roll};

/// A lone entry that starts beyond this is the right player's.
const LEFT_COLUMN_ENDS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Head {
    Dice,
    Double,
    Take,
    Pass,
    Beaver,
    Raccoon,
    Wins,
    Resigns,
}

/// Adds the line's entries to the game. Returns whether any text was ignored.
pub fn read(text: &str, line: usize, names: &BySeat<String>, game: &mut GameScript) -> bool {
    let text = without_tabs(text);
    let numbered = text.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
    let mut start = numbered.strip_prefix(')').map_or(0, |rest| text.len() - rest.len());
    // A name and score may stand in the place of the left player's first move.
    let name = text[start..]
        .trim_start()
        .strip_prefix(names.first.as_str())
        .and_then(|rest| rest.trim_start().strip_prefix(':'));
    if let Some(rest) = name {
        start = text.len() - rest.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
    }

    let heads = heads(&text, start);
    let ignored = name.is_some() || !text[start..heads.first().map_or(text.len(), |head| head.0)].trim().is_empty();
    let mut seat = match heads[..] {
        [(offset, _)] if ignored || text[..offset].chars().count() > LEFT_COLUMN_ENDS => Seat::Second,
        [(offset, _), ..] if text[..offset].chars().count() > LEFT_COLUMN_ENDS => Seat::Second,
        _ => Seat::First,
    };
    for (index, &(offset, head)) in heads.iter().enumerate() {
        let end = heads.get(index + 1).map_or(text.len(), |next| next.0);
        game.push(Some(line), seat, entry(head, text[offset..end].trim()));
        seat = seat.other();
    }
    ignored
}

/// Tabs stop every eight columns.
fn without_tabs(text: &str) -> String {
    let (mut expanded, mut column) = (String::with_capacity(text.len()), 0);
    for letter in text.chars() {
        let width = if letter == '\t' { 8 - column % 8 } else { 1 };
        expanded.extend(std::iter::repeat_n(if letter.is_whitespace() { ' ' } else { letter }, width));
        column += width;
    }
    expanded
}

/// Where each entry starts, in bytes.
fn heads(text: &str, start: usize) -> Vec<(usize, Head)> {
    let (mut heads, mut offset, mut in_position) = (Vec::new(), start, false);
    for word in text[start..].split(' ') {
        // The position of an illegal play holds names, which could be anything.
        in_position |= word.starts_with('(') && word.contains(';');
        heads.extend(head(word).filter(|_| !in_position).map(|head| (offset, head)));
        in_position &= !word.ends_with(";)");
        offset += word.len() + 1;
    }
    heads
}

fn head(word: &str) -> Option<Head> {
    if let [b'0'..=b'9', b'0'..=b'9', b':', ..] = word.as_bytes() {
        return Some(Head::Dice);
    }
    Some(match word.trim_end_matches(|letter: char| !letter.is_alphabetic()).to_ascii_lowercase().as_str() {
        "doubles" | "double" | "redoubles" => Head::Double,
        "takes" | "take" | "accepts" => Head::Take,
        "drops" | "drop" | "passes" | "pass" | "rejects" => Head::Pass,
        "beavers" | "beaver" => Head::Beaver,
        "raccoons" | "raccoon" => Head::Raccoon,
        "wins" => Head::Wins,
        "resigns" | "resign" | "losses" | "loses" => Head::Resigns,
        _ => return None,
    })
}

fn entry(head: Head, text: &str) -> What {
    let points = text
        .split(' ')
        .find(|word| word.starts_with(|letter: char| letter.is_ascii_digit()))
        .map(|word| word.parse().unwrap_or(u32::MAX));
    match head {
        Head::Dice => turn(&text[..2], text[3..].trim()).unwrap_or_else(What::Unreadable),
        Head::Double => What::Double,
        Head::Take => What::Take,
        Head::Pass => What::Pass,
        Head::Beaver => What::Beaver,
        Head::Raccoon => What::Unreadable("raccoons are not supported".into()),
        Head::Wins => What::Wins { points, and_the_match: text.to_ascii_lowercase().contains("match") },
        Head::Resigns => What::Resigns { points },
    }
}

fn turn(dice: &str, play: &str) -> Result<What, String> {
    let roll = dice.parse::<Roll>().map_err(|error| error.to_string())?;
    let lowered = play.to_ascii_lowercase();
    let moved = match lowered.as_str() {
        "" => Moved::Blank,
        _ if play.starts_with("???") => Moved::NotAtAll,
        _ if lowered.starts_with("illegal play") => {
            Moved::To(marked_position(play).ok_or("the position after the illegal play cannot be read")?)
        }
        _ => Moved::Written(play.parse().map_err(|error: PlayError| error.to_string())?),
    };
    Ok(What::Turn(roll, moved))
}

/// The 26 fields before the last two are the board, seen by the next player. They are counted from the end, since a
/// name may hold a semicolon.
fn marked_position(text: &str) -> Option<Board> {
    let fields = text.trim_end_matches([')', ';', ' ']).rsplit(';').skip(2).take(26);
    let mut counts: Vec<i8> = fields.map(|field| field.trim().parse().ok()).collect::<Option<_>>()?;
    counts.reverse();
    Board::from_signed_counts(counts.try_into().ok()?).ok()
}
