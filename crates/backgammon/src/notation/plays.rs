//! Plays as people write them: `24/18* 13/11`, `bar/20 6/off(2)`, `24/13`, `24/18*/13`.

use std::cmp::Reverse;
use std::fmt::Write;
use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::rules::{BAR, Board, CHECKERS, OFF, Play, Roll};

/// A checker's move between two places, in its owner's numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub from: u8,
    pub to: u8,
    pub hit: bool,
}

/// The steps of a legal play, with their hits.
pub fn hops(board: &Board, play: Play) -> ArrayVec<Hop, 4> {
    let mut hops = ArrayVec::<Hop, 4>::new();
    for (from, to) in play.steps().map(|step| (step.from, step.to())) {
        let hit = to != OFF && board.opponent().on(BAR - to) == 1 && hops.iter().all(|earlier| earlier.to != to);
        hops.push(Hop { from, to, hit });
    }
    hops
}

/// Joins the steps of one checker, naming a point on the way only where it hits.
pub fn write_play(board: &Board, play: Play) -> String {
    let mut hops = hops(board, play);
    hops.sort_unstable_by_key(|hop| Reverse((hop.from, hop.to, hop.hit)));
    let mut paths = ArrayVec::<ArrayVec<u8, 5>, 4>::new();
    for hop in &hops {
        match paths.iter_mut().find(|path| path.last() == Some(&hop.from)) {
            Some(path) => path.push(hop.to),
            None => paths.push([hop.from, hop.to].into_iter().collect()),
        }
    }
    let mut stars = hops.iter().filter(|hop| hop.hit).fold(0u32, |stars, hop| stars | 1 << hop.to);
    for path in &mut paths {
        let ends = [path[0], path[path.len() - 1]];
        path.retain(|place| ends.contains(place) || stars >> *place & 1 != 0);
    }

    let mut text = String::with_capacity(24);
    for same in paths.chunk_by(|a, b| a == b) {
        for (index, &place) in same[0].iter().enumerate() {
            text.push_str(if index > 0 {
                "/"
            } else if text.is_empty() {
                ""
            } else {
                " "
            });
            match place {
                BAR => text.push_str("bar"),
                OFF => text.push_str("off"),
                1..10 => text.push(char::from(b'0' + place)),
                _ => text.extend([place / 10, place % 10].map(|digit| char::from(b'0' + digit))),
            }
            if index > 0 && stars >> place & 1 != 0 {
                stars ^= 1 << place;
                text.push('*');
            }
        }
        if same.len() > 1 {
            write!(text, "({})", same.len()).expect("a string takes any text");
        }
    }
    if text.is_empty() { "cannot move".into() } else { text }
}

/// A play as it was written, which may be illegal. Each hop may stand for several dice, and its star is optional.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrittenPlay(pub Vec<Hop>);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlayError {
    #[error("{0:?} is not a move such as 24/18, bar/20* or 6/off(2)")]
    Malformed(String),
    #[error("the play moves more checkers than a side has")]
    TooLong,
}

impl FromStr for WrittenPlay {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<WrittenPlay, PlayError> {
        let mut hops = Vec::new();
        if !text.trim().eq_ignore_ascii_case("cannot move") {
            for word in text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
                hops.extend(read_word(word).ok_or_else(|| PlayError::Malformed(word.chars().take(40).collect()))?);
                if hops.len() > CHECKERS.into() {
                    return Err(PlayError::TooLong);
                }
            }
        }
        Ok(WrittenPlay(hops))
    }
}

fn read_word(word: &str) -> Option<Vec<Hop>> {
    let (path, times, star_last) = match word.split_once('(') {
        Some((path, rest)) => (path, rest.trim_end_matches('*').strip_suffix(')')?.parse().ok()?, rest.ends_with('*')),
        None => (word, 1, false),
    };
    let place = |text: &str| match text.trim_end_matches('*').to_ascii_lowercase().as_str() {
        "bar" | "b" => Some(BAR),
        "off" | "o" => Some(OFF),
        number => number.parse().ok().filter(|&place| place <= BAR),
    };
    let stops: Vec<&str> = path.split(['/', '-']).take(usize::from(CHECKERS) + 2).collect();
    let hop = |pair: &[&str]| Some(Hop { from: place(pair[0])?, to: place(pair[1])?, hit: pair[1].ends_with('*') });
    let mut hops: Vec<Hop> = stops.windows(2).map(hop).collect::<Option<_>>()?;
    hops.last_mut()?.hit |= star_last;
    let again =
        hops.iter().map(|&hop| Hop { hit: false, ..hop }).cycle().take(hops.len() * (times as usize).checked_sub(1)?);
    (times <= 4u8).then(|| hops.iter().copied().chain(again).collect())
}

impl WrittenPlay {
    /// The board after making the hops as they stand, in any order that works, with the opponent to move.
    pub fn applied(&self, board: &Board) -> Option<Board> {
        let (mut board, mut waiting) = (*board, self.0.clone());
        while !waiting.is_empty() {
            let moved = |(index, hop): (usize, &Hop)| Some((index, board.with_checker_moved(hop.from, hop.to)?));
            let (index, after) = waiting.iter().enumerate().find_map(moved)?;
            waiting.remove(index);
            board = after;
        }
        Some(board.flipped())
    }

    /// The legal play that is meant. Where a checker has two routes it hits no more than the stars and stops demand.
    pub fn legal(&self, board: &Board, roll: Roll) -> Option<Play> {
        let written = self.applied(board)?;
        let on_bar = |after: &Board| after.mover().on(BAR);
        let starred = self.0.iter().filter(|hop| hop.hit).fold(0u32, |points, hop| points | 1 << hop.to);
        let on_bar_by_stars = board.opponent().on(BAR) + starred.count_ones() as u8;
        let fits = |after: &Board| {
            after.opponent() == written.opponent()
                && after.mover().holding(1) & !written.mover().holding(1) & !(1 << BAR) == 0
        };
        let meant = board.plays(roll).into_iter().filter(|(_, after)| fits(after));
        meant.min_by_key(|(_, after)| (on_bar(after) < on_bar_by_stars, on_bar(after))).map(|(play, _)| play)
    }
}
