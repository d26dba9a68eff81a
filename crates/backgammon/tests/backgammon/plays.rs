use std::collections::HashSet;

use tavola_backgammon::notation::write_play;
use tavola_backgammon::rules::{BAR, Board, Entry, OFF, Roll, Step};

use crate::support::{board, random_boards, roll};

/// The rule for one die, written the slow and obvious way.
fn naive_step(board: &Board, from: u8, die: u8) -> Option<Board> {
    let own = board.mover();
    let rearmost = (1..=BAR).rfind(|&place| own.on(place) > 0)?;
    let may_come_off = rearmost <= 6 && (from == die || from == rearmost);
    if rearmost == BAR && from != BAR || from <= die && !may_come_off {
        return None;
    }
    board.with_checker_moved(from, from.saturating_sub(die))
}

fn naive_plays(board: &Board, roll: Roll) -> HashSet<Board> {
    fn extend(board: Board, dice: &[u8], used: (usize, u8), ends: &mut Vec<((usize, u8), Board)>) {
        ends.push((used, board.flipped()));
        let [die, rest @ ..] = dice else { return };
        for next in (1..=BAR).filter_map(|from| naive_step(&board, from, *die)) {
            extend(next, rest, (used.0 + 1, used.1 + die), ends);
        }
    }
    let (high, low) = (roll.high(), roll.low());
    let mut ends = Vec::new();
    for dice in if roll.is_double() { vec![vec![high; 4]] } else { vec![vec![high, low], vec![low, high]] } {
        extend(*board, &dice, (0, 0), &mut ends);
    }
    // As many dice as possible, and then the larger.
    let most = ends.iter().map(|(used, _)| *used).max().unwrap();
    ends.into_iter().filter(|(used, _)| *used == most).map(|(_, after)| after).collect()
}

#[test]
fn plays_match_a_naive_generator_without_duplicates_and_keep_fifteen_checkers() {
    for board in random_boards(40) {
        for roll in Roll::ALL {
            let plays = board.plays(roll);
            let different: HashSet<Board> = plays.iter().map(|(_, after)| *after).collect();
            assert_eq!(different.len(), plays.len(), "{board:?} {roll}");
            assert_eq!(different, naive_plays(&board, roll), "{board:?} {roll}");
            for side in different.iter().flat_map(|after| [after.mover(), after.opponent()]) {
                assert_eq!(side.counts().iter().sum::<u8>(), 15);
            }
        }
    }
}

#[test]
fn entry_one_die_at_a_time_reaches_exactly_the_legal_plays() {
    fn explore(entry: Entry, ends: &mut HashSet<Board>) {
        let next: Vec<(Step, Entry)> = entry.next_steps().collect();
        assert_eq!(next.is_empty(), entry.is_complete(), "a step led to a dead end");
        ends.extend(entry.is_complete().then(|| entry.board().flipped()));
        next.into_iter().for_each(|(_, entry)| explore(entry, ends));
    }
    for board in random_boards(15) {
        for roll in Roll::ALL {
            let mut ends = HashSet::new();
            explore(Entry::new(&board, roll), &mut ends);
            assert_eq!(ends, board.plays(roll).into_iter().map(|(_, after)| after).collect(), "{board:?} {roll}");
        }
    }
}

fn listed(board: Board, dice: &str) -> Vec<String> {
    board.plays(roll(dice)).into_iter().map(|(play, _)| write_play(&board, play)).collect()
}

#[test]
fn a_checker_enters_onto_a_blot() {
    assert_eq!(listed(board(&[(25, 2)], &[(3, 1), (5, 2)]), "53"), ["bar/22*"]);
}

#[test]
fn a_closed_board_is_a_dance() {
    let closed = board(&[(25, 1), (6, 5)], &[(1, 2), (2, 2), (3, 2), (4, 2), (5, 2), (6, 2)]);
    assert!(Roll::ALL.iter().all(|&roll| closed.plays(roll) == [(Default::default(), closed.flipped())]));
}

#[test]
fn when_only_one_die_can_be_played_it_is_the_larger() {
    let blocked = board(&[(24, 1)], &[(12, 2)]);
    assert_eq!(listed(blocked, "65"), ["24/18"]);
    assert!(Entry::new(&blocked, roll("65")).after_steps([Step { from: 24, die: 5 }]).is_none());
}

#[test]
fn a_step_that_would_strand_the_other_die_is_not_offered() {
    // Only 13/7 plays the six, so the one must not be spent on 13/12.
    let entry = Entry::new(&board(&[(24, 1), (13, 1)], &[(7, 2), (8, 2), (19, 2)]), roll("61"));
    let steps: Vec<Step> = entry.next_steps().map(|(step, _)| step).collect();
    assert_eq!(steps, [Step { from: 13, die: 6 }, Step { from: 24, die: 1 }]);
}

#[test]
fn a_high_die_bears_off_only_the_rearmost_checker() {
    let ends = board(&[(4, 1), (2, 2)], &[(1, 1)]).plays(roll("66"));
    assert_eq!((ends.len(), ends[0].1.opponent().on(OFF)), (1, 15));
    assert_eq!(listed(board(&[(5, 1), (2, 1)], &[(1, 1)]), "43"), ["5/1 2/off", "5/off"]);
}
