//! Any of the five games, as one of the table's.

use std::any::Any;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tavola_core::{Game, Outcome, Random, Seat, Turn};

use crate::rules::{Choice, Position};
use crate::{Cell, Diagram, Ending, Fault, Kit, Rules, View};

/// Several times the longest game on record.
const MAX_PLIES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardAction"))]
pub enum Action {
    Move(String),
    Resign,
    /// It stands until the other side accepts it or moves.
    OfferDraw,
    AcceptDraw,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub kit: &'static Kit,
    position: Arc<dyn Position>,
    latest: Option<Arc<Ply>>,
    /// By resignation or agreement.
    given_up: Option<Ending>,
    pub(crate) draw_offer: Option<Seat>,
    claims_draws: bool,
}

#[derive(Debug)]
struct Ply {
    number: usize,
    before: Board,
    choice: Choice,
}

impl Board {
    pub(crate) fn new(kit: &'static Kit, position: Arc<dyn Position>) -> Board {
        Board { kit, position, latest: None, given_up: None, draw_offer: None, claims_draws: true }
    }

    /// For a record, whose players may have played on where they could have claimed a draw.
    pub fn claiming_no_draws(self) -> Board {
        Board { claims_draws: false, ..self }
    }

    pub fn claims_draws(&self) -> bool {
        self.claims_draws
    }

    /// Panics unless `R` is the kit's own.
    pub fn position<R: Rules>(&self) -> &R {
        (&*self.position as &dyn Any).downcast_ref().expect("an engine is given boards of its own game")
    }

    pub fn diagram(&self) -> Diagram {
        self.position.diagram()
    }

    pub fn mover(&self) -> Seat {
        self.position.mover()
    }

    /// As the kit reads it.
    pub fn text(&self) -> String {
        self.position.text()
    }

    pub fn perft(&self, depth: u8) -> u64 {
        self.position.perft(depth)
    }

    pub fn ending(&self) -> Option<Ending> {
        let draw = |reason: &str| Ending { winner: None, reason: reason.into() };
        (self.given_up.clone().or_else(|| self.position.ending()))
            .or_else(|| self.position.claimed_draw().filter(|_| self.claims_draws).map(draw))
            .or_else(|| (self.plies() >= MAX_PLIES).then(|| draw("by the limit of 2,000 moves")))
    }

    /// Such as "Black wins by 40 discs to 24".
    pub fn result(&self) -> Option<String> {
        self.ending().map(|Ending { winner, reason }| match winner {
            Some(winner) => format!("{} wins {reason}", self.kit.sides[winner]),
            None => format!("Drawn {reason}"),
        })
    }

    /// Since the start, passes included.
    pub fn plies(&self) -> usize {
        self.latest.as_ref().map_or(0, |ply| ply.number)
    }

    /// The start, and each move since with its mover.
    pub fn history(&self) -> (&Board, Vec<(Seat, &str)>) {
        let (mut board, mut moves) = (self, Vec::new());
        while let Some(ply) = &board.latest {
            moves.push((ply.before.mover(), ply.choice.text.as_str()));
            board = &ply.before;
        }
        moves.reverse();
        (board, moves)
    }

    /// The board before the last move.
    pub fn previous(&self) -> Option<&Board> {
        self.latest.as_ref().map(|ply| &ply.before)
    }

    /// Of the last move that had one.
    pub(crate) fn last_path(&self) -> &[Cell] {
        let plies = std::iter::successors(self.latest.as_ref(), |ply| ply.before.latest.as_ref());
        plies.map(|ply| &ply.choice.path[..]).find(|path| !path.is_empty()).unwrap_or_default()
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        if self.ending().is_some() { Vec::new() } else { self.position.choices() }
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.choices().into_iter().map(|choice| choice.text).collect()
    }

    pub fn random_move(&self, random: &mut Random) -> Option<String> {
        let mut moves = self.legal_moves();
        (!moves.is_empty()).then(|| moves.swap_remove(random.below(moves.len())))
    }

    pub(crate) fn obvious_move(&self) -> Option<String> {
        self.position.obvious_move()
    }

    pub fn forced_pass(&self) -> Option<String> {
        self.position.forced_pass().filter(|_| self.ending().is_none())
    }

    /// The board after each legal move that the text may mean, of which there is at least one.
    pub fn readings(&self, text: &str) -> Result<Vec<Board>, Fault> {
        let shown = || text.chars().take(40).collect::<String>();
        if let Some(result) = self.result() {
            return Err(Fault::new(format!("{:?} comes after the end: {result}", shown())));
        }
        let next = |(choice, position)| Board {
            position,
            latest: Some(Arc::new(Ply { number: self.plies() + 1, before: self.clone(), choice })),
            draw_offer: self.draw_offer.filter(|&seat| seat == self.mover()),
            ..self.clone()
        };
        let boards: Vec<Board> = self.position.readings(text.trim()).into_iter().map(next).collect();
        if boards.is_empty() {
            let reminder = self.position.reminder().map(|reminder| format!(": {reminder}")).unwrap_or_default();
            return Err(Fault::new(format!(
                "{:?} is not a legal move for {}{reminder}",
                shown(),
                self.kit.sides[self.mover()]
            )));
        }
        Ok(boards)
    }

    pub fn play(&self, text: &str) -> Result<Board, Fault> {
        <[Board; 1]>::try_from(self.readings(text)?).map(|[board]| board).map_err(|boards| {
            let meanings: Vec<&str> = boards.iter().filter_map(Board::last_move).collect();
            Fault::new(format!("{text:?} is ambiguous: it may be {}", meanings.join(" or ")))
        })
    }

    /// Moves as people type them: numbered or not, without their forced passes, and cells perhaps run together.
    pub fn play_all(&self, text: &str) -> Result<Board, Fault> {
        let words = text
            .split(|letter: char| letter.is_whitespace() || ",;".contains(letter))
            .filter_map(|word| word.rsplit('.').next());
        let (size, mut board) = (self.diagram().size, self.clone());
        for word in words.filter(|word| !word.is_empty()) {
            let places_pieces = board.choices().iter().all(|choice| choice.path.len() <= 1);
            let cells = size
                .cells_named(word)
                .filter(|_| places_pieces)
                .map(|cells| cells.into_iter().map(|cell| size.name(cell)).collect());
            for text in cells.unwrap_or_else(|| vec![word.to_owned()]) {
                let passed = board
                    .forced_pass()
                    .filter(|_| board.play(&text).is_err())
                    .map(|pass| board.play(&pass))
                    .transpose()?;
                board = passed.unwrap_or(board);
                board = board
                    .play(&text)
                    .map_err(|fault| fault.at(format!("move {}", board.plies() + 1 - self.plies())))?;
            }
        }
        Ok(board)
    }

    pub fn last_move(&self) -> Option<&str> {
        self.latest.as_ref().map(|ply| ply.choice.text.as_str())
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Fault> {
        let refusal = || Fault::new(format!("it is {}'s move", self.kit.sides[seat.other()]));
        (seat == self.mover()).then_some(()).ok_or_else(refusal)
    }
}

impl Game for Board {
    type Action = Action;
    type Step = Cell;
    type View = View;
    type Error = Fault;

    fn turn(&self) -> Turn {
        match self.ending() {
            Some(Ending { winner, .. }) => Turn::Over(Outcome { winner, points: winner.is_some().into() }),
            None if self.position.forced_pass().is_some() => Turn::Dice,
            None => Turn::Decision(self.mover()),
        }
    }

    fn after(&self, seat: Seat, action: &Action) -> Result<Board, Fault> {
        let ended = |winner, reason: &str| Board {
            given_up: Some(Ending { winner, reason: reason.into() }),
            draw_offer: None,
            ..self.clone()
        };
        match action {
            Action::Move(text) => self.check_turn(seat).and_then(|()| self.play(text)),
            _ if self.ending().is_some() => Err(Fault::new("the game is over")),
            Action::Resign => Ok(ended(Some(seat.other()), "by resignation")),
            _ if !self.kit.can_draw => Err(Fault::new(format!("{} has no draws", self.kit.title))),
            Action::OfferDraw if self.draw_offer.is_none() => Ok(Board { draw_offer: Some(seat), ..self.clone() }),
            Action::OfferDraw => Err(Fault::new("a draw is on offer already")),
            Action::AcceptDraw if self.draw_offer == Some(seat.other()) => Ok(ended(None, "by agreement")),
            Action::AcceptDraw => Err(Fault::new("no draw is on offer")),
        }
    }

    fn dice(&self, _seed: u64) -> Option<(Seat, Action)> {
        self.forced_pass().map(|pass| (self.mover(), Action::Move(pass)))
    }

    fn entered(&self, seat: Seat, steps: &[Cell]) -> Result<Option<Action>, Fault> {
        self.check_turn(seat)?;
        let mut begun = self.choices();
        begun.retain(|choice| choice.path.starts_with(steps) && !choice.path.is_empty());
        if begun.is_empty() {
            return Err(Fault::new(self.position.reminder().unwrap_or("no legal move goes there")));
        }
        Ok(begun.into_iter().find(|choice| choice.path == steps).map(|choice| Action::Move(choice.text)))
    }

    fn view(&self, seat: Seat, steps: &[Cell]) -> View {
        View::new(self, seat, steps)
    }

    fn describe(&self, action: &Action) -> Option<String> {
        Some(match action {
            Action::Move(text) => self.play(text).ok()?.last_move()?.into(),
            Action::Resign => "resigns".into(),
            Action::OfferDraw => "offers a draw".into(),
            Action::AcceptDraw => "accepts the draw".into(),
        })
    }

    fn forfeit(&self, seat: Seat) -> Vec<(Seat, Action)> {
        vec![(seat, Action::Resign)]
    }

    fn next_game(&self) -> Option<Board> {
        None
    }
}
