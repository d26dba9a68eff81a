//! The searches against plain minimax, on a game of random trees.

use tavola_search::{Judge, Limits, Moves, Question, Score, Searcher, Style, Tree, WIN, mix, prove};

#[derive(Clone, Copy)]
struct Node {
    /// Few enough that lines meet again.
    name: u64,
    left: u8,
}

impl Tree for Node {
    type Move = u8;

    fn key(&self) -> u64 {
        mix(self.name, self.left.into())
    }

    fn moves(&self, moves: &mut Moves<u8>) {
        moves.extend(0..self.count_moves() as u8);
    }

    fn after(&self, step: u8) -> Node {
        Node { name: mix(self.key(), step.into()) % 500, left: self.left - 1 }
    }

    fn slot(&self, step: u8) -> usize {
        step.into()
    }

    fn count_moves(&self) -> usize {
        if self.left == 0 || self.key().is_multiple_of(5) { 0 } else { 1 + (self.key() >> 8) as usize % 4 }
    }
}

struct Exhaustive;

impl Judge for Exhaustive {
    type Position = Node;
    const STYLE: Style = Style::EXHAUSTIVE;

    fn evaluate(&self, node: &Node) -> Score {
        (node.key() >> 16) as Score % 200
    }
}

fn minimax(node: &Node, depth: u8, ply: Score) -> Score {
    let children = node.listed_moves().into_iter().map(|step| -minimax(&node.after(step), depth - 1, ply + 1));
    if depth == 0 { Exhaustive.evaluate(node) } else { children.max().unwrap_or(ply - WIN) }
}

fn roots() -> impl Iterator<Item = Node> {
    (0..150).map(|name| Node { name, left: 11 }).filter(|node| node.count_moves() > 0)
}

#[test]
fn the_top_moves_and_one_more_get_their_minimax_scores() {
    for position in roots() {
        let (moves, depth) = (position.listed_moves(), 7);
        let question = Question { position, history: &[], moves: &moves, top: 2, also: Some(0) };
        let ranking = Searcher::default().rank(&Exhaustive, &question, &Limits { depth, ..Limits::default() });
        let score = |step| -minimax(&position.after(step), ranking.depth - 1, 1);
        let mut scores: Vec<Score> = moves.iter().map(|&step| score(step)).collect();
        scores.sort_by(|a, b| b.cmp(a));
        assert!(ranking.lines.iter().all(|line| line.score == score(line.moves[0])));
        assert!(ranking.lines.iter().zip(scores).take(2).all(|(line, score)| line.score == score));
        assert!(ranking.lines.iter().any(|line| line.moves[0] == 0));
    }
}

#[test]
fn a_proof_agrees_with_minimax_on_any_number_of_threads() {
    for (position, threads) in roots().zip([1, 3].into_iter().cycle()) {
        let proof = prove(&Exhaustive, &position, &Limits { threads, ..Limits::default() }).unwrap();
        assert_eq!(proof.wins, minimax(&position, 12, 0) > 0);
        assert!(!proof.wins || minimax(&position.after(proof.best.unwrap()), 12, 0) < 0);
    }
}

#[test]
fn a_stopped_search_still_has_a_move() {
    let (position, limits) = (roots().next().unwrap(), Limits::default());
    limits.stop.request();
    let question = Question { position, history: &[], moves: &position.listed_moves(), top: 1, also: None };
    assert_eq!(Searcher::default().rank(&Exhaustive, &question, &limits).lines.len(), 1);
}
