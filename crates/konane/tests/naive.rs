//! The bitboard rules against a second generator that walks a grid.

use tavola_core::{Random, Seat};
use tavola_konane::KIT;
use tavola_strategy::{Diagram, Setup, Size};

/// Each move, with the diagram after it.
fn naive(diagram: &Diagram) -> Vec<(String, Diagram)> {
    let side = i32::from(diagram.size.rows);
    let place = |row: i32, column: i32| {
        ((0..side).contains(&row) && (0..side).contains(&column)).then_some((row * side + column) as usize)
    };
    let holes: Vec<i32> = (0..side * side).filter(|&cell| diagram.pieces[cell as usize].is_none()).collect();
    let mut moves = Vec::new();
    for from in diagram.cells_of(diagram.mover) {
        let (row, column) = (i32::from(from) / side, i32::from(from) % side);
        let mut lifted = Diagram { mover: diagram.mover.other(), ..diagram.clone() };
        let stone = lifted.pieces[usize::from(from)].take();
        let within = |lines: [i32; 2]| lines.contains(&row) && lines.contains(&column);
        match holes[..] {
            [] if within([0, side - 1]) || within([(side - 1) / 2, side / 2]) => {
                moves.push((diagram.size.name(from), lifted.clone()))
            }
            [hole] if (hole / side - row).abs() + (hole % side - column).abs() == 1 => {
                moves.push((diagram.size.name(from), lifted.clone()))
            }
            _ => {}
        }
        for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().filter(|_| holes.len() > 1) {
            let (mut text, mut board) = (diagram.size.name(from), lifted.clone());
            for hop in 1.. {
                let at = |distance: i32| place(row + distance * down, column + distance * right);
                let (Some(over), Some(to)) = (at(2 * hop - 1), at(2 * hop)) else { break };
                if board.pieces[over].take().is_none() || board.pieces[to].is_some() {
                    break;
                }
                text += &format!("-{}", diagram.size.name(to as u16));
                let mut landed = board.clone();
                landed.pieces[to] = stone;
                moves.push((text.clone(), landed));
            }
        }
    }
    moves.sort_by(|a, b| a.0.cmp(&b.0));
    moves
}

#[test]
fn random_games_agree_move_for_move() {
    for game in 0..250 {
        let (mut random, size) = (Random::new(1, "konane", game), Size::square(4 + (game % 5) as u8));
        let mut board = KIT.start(Setup { size, swap: false }).unwrap();
        loop {
            let mut moves: Vec<_> = board
                .legal_moves()
                .into_iter()
                .map(|text| (text.clone(), board.play(&text).unwrap().diagram()))
                .collect();
            moves.sort_by(|a, b| a.0.cmp(&b.0));
            assert_eq!(moves, naive(&board.diagram()), "{}", board.text());
            let Some(text) = board.random_move(&mut random) else { break };
            board = board.play(&text).unwrap();
        }
        assert_eq!(
            board.ending().unwrap().winner,
            Some(if board.plies() % 2 == 1 { Seat::First } else { Seat::Second })
        );
    }
}
