//! A valuation set by hand, with the terms that Chinook's authors describe, and one that only counts pieces.

use tavola_search::{Score, Style};
use tavola_strategy::Term;

use super::patterns::{runaways, safe_steps};
use super::{MAN, MINIMAX, SELECTIVE, Valuation};
use crate::pieces::Pieces;
use crate::squares::{FIRST_ROW, WAYS, advancement, count, numbered, step_back};

const KING: Score = 13 * MAN / 10;

/// Each is the mover's count less the other side's.
const TERMS: [(&str, &str, Score); 13] = [
    ("Men", "Men", MAN),
    ("Kings", "Kings", KING),
    ("Exchanges", "Pieces ahead, times the pairs that have left the board", 4),
    ("Runaways", "Men with a clear road to a crown", 20),
    ("Dog holes", "Men held on 28 by a man on 32, or on 5 by one on 1", -10),
    ("Trapped kings", "Kings with no safe move", -20),
    ("Back rank", "Men on the back rank but for the single corner, until the other side has two kings", 6),
    ("Bridge", "Both bridge squares held, while the other side has no king", 10),
    ("Centre", "Men on the four central squares", 4),
    ("Sides", "Men at the side of the board", -3),
    ("Central kings", "Kings on the eight central squares", 8),
    ("Mobility", "Steps to squares where the piece cannot be taken", 3),
    ("Advancement", "Rows that the men have gone: a burden while the board is full, and a gain once it is not", 1),
];

pub struct Chinook;

#[inline(always)]
fn counts(view: &Pieces) -> [i32; TERMS.len()] {
    let (men, kings, safe) = (view.own & !view.kings, view.own & view.kings, safe_steps(view));
    let (their_kings, total, bridge) = (count(view.other & view.kings), view.count() as i32, numbered(&[1, 3]));
    let movable = WAYS.iter().fold(0, |movable, &way| movable | step_back(safe[way], way));
    [
        count(men),
        count(kings),
        count(view.own) * ((24 - total) / 2),
        count(runaways(view)),
        count(men & numbered(&[28]) & view.other >> 4),
        count(kings & !movable),
        count(men & FIRST_ROW & !numbered(&[4])) * i32::from(their_kings < 2),
        i32::from(men & bridge == bridge && their_kings == 0),
        count(men & numbered(&[14, 15, 18, 19])),
        count(men & numbered(&[4, 5, 12, 13, 20, 21, 28])),
        count(kings & numbered(&[10, 11, 14, 15, 18, 19, 22, 23])),
        safe.iter().map(|&steps| count(steps)).sum(),
        advancement(men) * ((14 - total) / 3).clamp(-1, 2),
    ]
}

#[inline(always)]
fn leads(pieces: &Pieces) -> [i32; TERMS.len()] {
    let (own, other) = (counts(pieces), counts(&pieces.turned()));
    std::array::from_fn(|term| own[term] - other[term])
}

impl Valuation for Chinook {
    const STYLE: Style = Style { cut_margin: (30, 6), ..SELECTIVE };

    #[inline(always)]
    fn value(&self, pieces: &Pieces) -> Score {
        leads(pieces).iter().zip(TERMS).map(|(lead, (_, _, weight))| lead * weight).sum()
    }

    fn explain(&self, pieces: &Pieces) -> Option<Vec<Term>> {
        let term = |(lead, (name, meaning, weight)): (i32, (_, _, Score))| Term {
            name,
            meaning,
            value: lead as f32,
            weight: weight as f32 / MAN as f32,
        };
        Some(leads(pieces).into_iter().zip(TERMS).map(term).collect())
    }
}

pub struct Counter;

impl Valuation for Counter {
    const STYLE: Style = MINIMAX;

    #[inline(always)]
    fn value(&self, pieces: &Pieces) -> Score {
        let worth = |side: u32| MAN * count(side) + (KING - MAN) * count(side & pieces.kings);
        worth(pieces.own) - worth(pieces.other)
    }
}
