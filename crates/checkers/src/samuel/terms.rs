//! Piece advantage and Samuel's 38 other terms. The active side is the mover, and the passive side has just moved.
//! Squares are numbered from the active side's end.

use crate::pieces::Pieces;
use crate::squares::{WAYS, around, count, down, numbered, step, step_back, up};

pub const TERMS: [(&str, &str); 39] = [
    ("PIECES", "The active side's lead, at 2 for a man and 3 for a king"),
    ("ADV", "Passive men on their fifth and sixth rows, less those on their third and fourth"),
    ("APEX", "-1 if there are no kings, and an active man but no passive one stands on 7 or 26"),
    ("BACK", "The passive side holds both bridge squares, and there is no active king"),
    ("CENT", "Passive men on the eight central squares"),
    ("CNTR", "Central squares that an active piece holds or can step to"),
    ("CORN", "The passive side is behind with at most 6 points, and the active side can step into a double corner"),
    ("CRAMP", "2 if the passive side holds 13 and one of 9 and 14 from its end, against pieces on 17, 21, 22 and 25"),
    ("DENY", "Squares that the active side can step to only to lose the piece with no exchange"),
    ("DIA", "Passive pieces on the two diagonals that end in the double corners"),
    ("DIAV", "The same at 3 each, with 2 on the diagonals of four squares and 1 on those of two"),
    ("DYKE", "Lines of three passive pieces along a diagonal"),
    ("EXCH", "Squares that the active side can step to and force an exchange"),
    ("EXPOS", "Passive pieces with empty squares on both sides along a diagonal"),
    ("FORK", "Empty squares from which an active piece would threaten two passive ones in a row"),
    ("GAP", "Single empty squares between two passive pieces, or one and the edge, along a diagonal"),
    ("GUARD", "The passive side holds the bridge or the triangle of Oreo, and there is no active king"),
    ("HOLE", "Empty squares beside three or more passive pieces"),
    ("KCENT", "Passive kings on the eight central squares"),
    ("MOB", "Squares that the active side can step to"),
    ("MOBIL", "MOB less DENY"),
    ("MOVE", "The sides are level with under 24 points in all, and the active side has the opposition"),
    ("NODE", "Passive pieces beside three or more empty squares"),
    ("OREO", "The passive side holds the triangle of Oreo, and has no king"),
    ("POLE", "Passive men with no piece beside them"),
    ("RECAP", "Squares that the active side can step to and take back if taken"),
    ("THRET", "Squares that the active side can step to and threaten a capture"),
    ("DEMO", "DENY, and not MOB"),
    ("DEMMO", "Not DENY, and MOB"),
    ("DDEMO", "DENY and MOB"),
    ("DDMM", "Neither DENY nor MOB"),
    ("MODE1", "MOBIL and DENY"),
    ("MODE2", "MOBIL, and not DENY"),
    ("MODE3", "Not MOBIL, and DENY"),
    ("MODE4", "Neither MOBIL nor DENY"),
    ("MOC1", "MOBIL and CENT"),
    ("MOC2", "MOBIL, and not CENT"),
    ("MOC3", "Not MOBIL, and CENT"),
    ("MOC4", "Neither MOBIL nor CENT"),
];

pub type Values = [i8; TERMS.len()];

const CENTRE: u32 = numbered(&[10, 11, 14, 15, 18, 19, 22, 23]);
const DOUBLE_DIAGONALS: u32 = numbered(&[1, 6, 10, 15, 19, 24, 28, 5, 9, 14, 18, 23, 27, 32]);
const DIAGONALS_OF_FOUR: u32 = numbered(&[2, 6, 9, 13, 20, 24, 27, 31]);
const DIAGONALS_OF_TWO: u32 = numbered(&[1, 5, 28, 32]);

/// The squares beside at least three of these.
#[inline(always)]
fn beside_three(squares: u32) -> u32 {
    let [a, b, c, d] = WAYS.map(|way| step(squares, way));
    a & b & (c | d) | c & d & (a | b)
}

/// The squares that the active side can step to, and of those: where it can be taken, where it could then take back,
/// and where it threatens a capture.
#[inline(always)]
fn steps(pieces: &Pieces) -> [u32; 4] {
    let (empty, [mut all, mut taken, mut backed, mut threatening]) = (pieces.empty(), [0; 4]);
    let attackers = |way| if way < 2 { pieces.other & pieces.kings } else { pieces.other };
    for way in WAYS {
        let (landings, by_kings) = (pieces.steps(way), step(pieces.own & pieces.kings, way) & empty);
        all |= landings;
        for across in WAYS {
            let room = if across == 3 - way { u32::MAX } else { step_back(empty, across) };
            let lost = landings & step(attackers(across), across) & room;
            // The taker lands beside a piece that can jump it, to an empty square or the one just cleared.
            let landed = step(lost, across);
            let answered = WAYS.iter().fold(0, |answered, &back| {
                answered | step(pieces.going(back), back) & landed & step_back(empty | lost, back)
            });
            (taken, backed) = (taken | lost, backed | step_back(answered, across));
            threatening |= if across < 2 { landings } else { by_kings }
                & step_back(pieces.other & step_back(empty, across), across);
        }
    }
    [all, taken, backed, threatening]
}

#[inline(always)]
pub fn values(pieces: &Pieces) -> Values {
    let (active, passive, kings, empty) = (pieces.own, pieces.other, pieces.kings, pieces.empty());
    let points = |side: u32| 2 * count(side) + count(side & kings);
    let holds = |side: u32, numbers: u32| side & numbers == numbers;
    let (bridge, oreo) = (holds(passive, numbered(&[30, 32])), holds(passive, numbered(&[26, 30, 31])));
    let (no_active_kings, apex) = (active & kings == 0, numbered(&[7, 26]));
    let [reach, taken, backed, threatening] = steps(pieces);
    let (mob, deny, cent) = (count(reach), count(taken & !backed), count(passive & !kings & CENTRE));
    let along_diagonals = |of: &dyn Fn(usize) -> u32| count(of(0)) + count(of(1));
    let exposed = |way| passive & step(empty, way) & step_back(empty, way);
    let walled = |way| step(passive, way) | !step(u32::MAX, way);
    let takeable = |way| step_back(passive & step_back(empty, way), way);
    let forks = takeable(0) & takeable(1) & up(active) | takeable(2) & takeable(3) & down(active & kings);
    let cramps = holds(passive, numbered(&[20]))
        && passive & numbered(&[19, 24]) != 0
        && holds(active, numbered(&[8, 11, 12, 16]));

    let simple = [
        points(active) - points(passive),
        count(passive & !kings & 0x0000_ff00) - count(passive & !kings & 0x00ff_0000),
        -i32::from(kings == 0 && active & apex != 0 && passive & apex == 0),
        i32::from(no_active_kings && bridge),
        cent,
        count((active | reach) & CENTRE),
        i32::from(points(passive) <= 6 && points(passive) < points(active) && reach & DIAGONALS_OF_TWO != 0),
        2 * i32::from(cramps),
        deny,
        count(passive & DOUBLE_DIAGONALS),
        3 * count(passive & DOUBLE_DIAGONALS)
            + 2 * count(passive & DIAGONALS_OF_FOUR)
            + count(passive & DIAGONALS_OF_TWO),
        along_diagonals(&|way| passive & step(passive, way) & step_back(passive, way)),
        count(taken & backed & threatening),
        count(exposed(0) | exposed(1)),
        count(forks & empty),
        along_diagonals(&|way| empty & walled(way) & walled(3 - way) & (step(passive, way) | step_back(passive, way))),
        i32::from(no_active_kings && (bridge || oreo)),
        count(empty & beside_three(passive)),
        count(passive & kings & CENTRE),
        mob,
        mob - deny,
        i32::from(points(active) == points(passive) && points(active) < 12 && count(!empty & 0x0f0f_0f0f) % 2 == 1),
        count(passive & beside_three(empty)),
        i32::from(passive & kings == 0 && oreo),
        count(passive & !kings & !around(!empty)),
        count(taken & backed),
        count(threatening),
    ];
    // In the connective terms, a count is true from about its usual value.
    let (deny, mob, mobil, cent) = (deny >= 2, mob >= 6, mob - deny >= 4, cent >= 2);
    let pairs = |a: bool, b: bool| [a && b, a && !b, !a && b, !a && !b];
    let connectives =
        [[deny && !mob, !deny && mob, deny && mob, !deny && !mob], pairs(mobil, deny), pairs(mobil, cent)];
    std::array::from_fn(|term| {
        simple.get(term).map_or_else(|| connectives.as_flattened()[term - simple.len()].into(), |&value| value as i8)
    })
}
