//! What a net finds hard to work out from the raw board: shots, blockades and the race.
//!
//! Each side is described as the attacker of the other. Masks here are in the defender's numbering, so the attacker
//! enters from bit 0 and moves up, which makes a die a multiplication that every SIMD level has.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use tavola_net::ONE;

use crate::rules::{BAR, Board, POINTS, Roll, Side, mirrored};

const SUMMARY: usize = 15;
/// The shots at each of the defender's 24 points, then the summary.
const A_SIDE: usize = 24 + SUMMARY;
pub const COUNT: usize = 2 * A_SIDE + 2;

/// One lane for each of the 21 rolls, and three spare.
struct RollLanes {
    /// Two to the power of the die.
    high: [u32; 24],
    low: [u32; 24],
    /// Zero unless the roll is a double.
    double: [u32; 24],
    ways: [u32; 24],
}

static ROLLS: RollLanes = {
    let mut lanes = RollLanes { high: [0; 24], low: [0; 24], double: [0; 24], ways: [0; 24] };
    let mut lane = 0;
    while lane < 21 {
        let roll = Roll::ALL[lane];
        lanes.high[lane] = 1 << roll.high();
        lanes.low[lane] = 1 << roll.low();
        lanes.double[lane] = (roll.is_double() as u32) << roll.high();
        lanes.ways[lane] = roll.ways() as u32;
        lane += 1;
    }
    lanes
};

/// For each pattern of blocks on the 12 points ahead of a checker, the throws that let it take two dice.
static ESCAPES: [u8; 4096] = {
    let mut table = [0; 4096];
    let mut blocks = 0;
    while blocks < 4096 {
        let open = !blocks << 1;
        let mut index = 0;
        while index < 21 {
            let roll = Roll::ALL[index];
            if (open >> roll.high() | open >> roll.low()) & open >> (roll.high() + roll.low()) & 1 != 0 {
                table[blocks] += roll.ways();
            }
            index += 1;
        }
        blocks += 1;
    }
    table
};

/// In the side's own numbering.
struct Masks {
    occupied: u32,
    made: u32,
    stacked: u32,
}

impl Masks {
    #[inline(always)]
    fn of(side: &Side) -> Masks {
        Masks { occupied: side.holding(1), made: side.holding(2) & POINTS, stacked: side.holding(3) }
    }

    #[inline(always)]
    fn rearmost(&self) -> u32 {
        (self.occupied | 1).ilog2()
    }
}

#[inline(always)]
pub fn encode<S: Simd>(simd: S, board: &Board, inputs: &mut [i16; COUNT]) {
    *inputs = [0; COUNT];
    let (mover, opponent) = (Masks::of(board.mover()), Masks::of(board.opponent()));
    let contact = mover.rearmost() + opponent.rearmost() > u32::from(BAR);
    let (sides, shared) = inputs.as_chunks_mut::<A_SIDE>();
    let views = [(board.mover(), &mover, &opponent), (board.opponent(), &opponent, &mover)];
    for (inputs, (side, attacker, defender)) in sides.iter_mut().zip(views) {
        let (shots, summary) = inputs.split_at_mut(24);
        summary[..4].copy_from_slice(&race(side, attacker));
        if contact {
            summary[4..9].copy_from_slice(&attack(simd, side, attacker, defender, shots));
            summary[9..].copy_from_slice(&blockade(side, attacker, defender));
        }
    }
    // Being on roll is worth four pips, and a race's deviation grows as the root of its length.
    let (own, other) = (f32::from(board.mover().pips()), f32::from(board.opponent().pips()));
    let lead = (other - own + 4.0) / (4.0 * (own + other) + 64.0).sqrt();
    shared[0] = (lead.clamp(-3.0, 3.0) * f32::from(ONE)) as i16;
    shared[1] = ONE * i16::from(!contact);
}

/// `count`, scaled so that `typical` gives one.
#[inline(always)]
fn scaled(count: u32, typical: i16) -> i16 {
    count as i16 * (ONE / typical)
}

/// The pips that bring every checker to `point` or nearer home.
#[inline(always)]
fn pips_to_reach(side: &Side, point: u32) -> u32 {
    let distances = (0u16..32).map(|place| place.saturating_sub(point as u16));
    side.counts().iter().zip(distances).map(|(&count, pips)| u16::from(count) * pips).sum::<u16>().into()
}

#[inline(always)]
fn race(side: &Side, masks: &Masks) -> [i16; 4] {
    let quarters = (0u16..32).map(|place| place.saturating_sub(1) / 6);
    let crossovers: u16 = side.counts().iter().zip(quarters).map(|(&count, quarter)| u16::from(count) * quarter).sum();
    [
        scaled(side.pips().into(), 128),
        scaled(pips_to_reach(side, 6), 64),
        scaled(crossovers.into(), 16),
        scaled(masks.rearmost(), 16),
    ]
}

/// Fills in the throws that hit each blot, and sums up what the attacker's next roll can do.
#[inline(always)]
fn attack<S: Simd>(simd: S, side: &Side, attacker: &Masks, defender: &Masks, shots: &mut [i16]) -> [i16; 5] {
    const ATTACKERS_HOME_AND_BAR_POINT: u32 = 0x7f << 18;
    let (open, blots) = (POINTS & !defender.made, POINTS & defender.occupied & !defender.made);
    let (on_bar, checkers) = (side.on(BAR), mirrored(attacker.occupied) & POINTS);
    let if_bar_under = |limit: u8, mask: u32| if on_bar < limit { mask } else { 0 };
    let starters = if on_bar > 0 { 1 } else { checkers };
    let made = mirrored(attacker.made);
    let wanted = ATTACKERS_HOME_AND_BAR_POINT & open & !made;
    let builders = checkers & !(made & !mirrored(attacker.stacked) & ATTACKERS_HOME_AND_BAR_POINT);

    let zero = u32x8::splat(simd, 0);
    let (mut hits, mut ways, mut tally) = ([zero; 3], [zero; 3], zero);
    for part in 0..3 {
        let lanes = |table: &[u32; 24]| u32x8::from_slice(simd, &table[8 * part..][..8]);
        let (high, low, double) = (lanes(&ROLLS.high), lanes(&ROLLS.low), lanes(&ROLLS.double));
        ways[part] = lanes(&ROLLS.ways);
        let (by_high, by_low) = ((high * starters) & open, (low * starters) & open);
        let after_high = by_high.simd_ne(0).select(by_high | checkers, zero);
        let after_low = by_low.simd_ne(0).select(by_low | checkers, zero);
        let second = ((after_high * low) | (after_low * high)) & if_bar_under(2, open);
        let third = ((after_high | second) * double) & if_bar_under(3, open);
        let fourth = ((after_high | second | third) * double) & if_bar_under(4, open);
        let reach = by_high | by_low | second | third | fourth;
        hits[part] = reach & blots;

        let pairs = double.simd_eq(0).select((high * builders) & (low * builders), double * made);
        let new_points = pairs & if_bar_under(1, wanted);
        let covers = (((after_high & (builders | by_high)) * low) | ((after_low & (builders | by_low)) * high))
            & if_bar_under(2, wanted & checkers);
        // Four counts of at most 36 share each lane, a byte each.
        let events = [hits[part], hits[part] & (hits[part] - 1), new_points & blots, new_points | covers];
        for (byte, event) in events.into_iter().enumerate() {
            tally += event.simd_ne(0).select(ways[part] << (8 * byte as u32), zero);
        }
    }

    let (mut exposed, mut pips_at_stake) = (blots, 0);
    while exposed != 0 {
        let point = exposed.trailing_zeros();
        exposed &= exposed - 1;
        let mut throws = zero;
        for part in 0..3 {
            throws += (hits[part] & (1 << point)).simd_ne(0).select(ways[part], zero);
        }
        let throws = throws.reduce_sum();
        shots[point as usize - 1] = scaled(throws, 16);
        pips_at_stake += throws * (u32::from(BAR) - point);
    }
    let [any_hit, two_hits, pointing, making] =
        tally.reduce_sum().to_le_bytes().map(|throws| scaled(throws.into(), 16));
    [any_hit, two_hits, pointing, making, scaled(pips_at_stake, 256)]
}

/// How hard it is for the attacker to get past the defender.
#[inline(always)]
fn blockade(side: &Side, attacker: &Masks, defender: &Masks) -> [i16; 6] {
    // The defender's points in the order in which the attacker meets them.
    let blocked_throws = |place: u32| 36 - u32::from(ESCAPES[(defender.made >> (place + 1)) as usize % 4096]);
    let last_checker = u32::from(BAR) - attacker.rearmost();
    let mut worst_blockade = 0;
    for place in 0..9 {
        worst_blockade = worst_blockade.max(blocked_throws(place));
    }
    let (mut run, mut longest_prime) = (defender.made, 0);
    for _ in 0..6 {
        longest_prime += u32::from(run != 0);
        run &= run >> 1;
    }
    let closed = (defender.made & 0x7e).count_ones();
    // Moves that the attacker can spend without its back checkers or its home board.
    let spare_pips = pips_to_reach(side, 6) - pips_to_reach(side, 17) - 11 * checkers_beyond(side, 17);
    [
        scaled(blocked_throws(last_checker), 16),
        scaled(worst_blockade, 16),
        scaled(longest_prime, 4),
        scaled(closed * closed, 16),
        scaled(pips_to_reach(side, 24u32.saturating_sub(defender.rearmost())), 128),
        scaled(spare_pips, 32),
    ]
}

#[inline(always)]
fn checkers_beyond(side: &Side, point: usize) -> u32 {
    side.counts()[point + 1..].iter().sum::<u8>().into()
}
