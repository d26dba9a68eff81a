//! Players that the computer runs.

use serde::Serialize;
use tavola_core::{Clock, Player, PlayerError, Random, Seat};

use super::{Analyst, Chances, CubeEquities, CubeVerdict, JudgedPlay, Stakes, Wanted, formula_bot};
use crate::rules::{Action, BAR, Backgammon, Board, CHECKERS, OFF, Phase, Roll, Side, Win};

/// A weak player's faults. It overrates safety, and is unsure of its judgement in proportion to what is at stake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Temperament {
    /// The size of a typical misjudgement, in equity.
    pub sloppiness: f32,
}

impl Temperament {
    /// It never considers plays further down the list, which would look absurd.
    const CONSIDERED: usize = 8;

    /// Checkers off are good, and blots within the opponent's reach are bad.
    fn tidiness(play: &JudgedPlay) -> f32 {
        let (own, other) = (play.after.opponent(), play.after.mover());
        let exposed = (BAR - other.rearmost() + 1..=18).filter(|&point| own.on(point) == 1).count();
        0.05 * f32::from(own.on(OFF)) - 0.5 * exposed as f32
    }

    /// `safest` is the best tidiness that the roll allows.
    fn perceived(&self, play: &JudgedPlay, safest: f32, random: &mut Random) -> f32 {
        let suspense =
            if play.after.has_contact() { 1.0 } else { 0.1 * play.chances.win() * (1.0 - play.chances.win()) };
        play.equity + self.sloppiness * suspense * (Self::tidiness(play) - safest + random.bell())
    }

    /// It doubles late, and errs both ways in answering.
    fn perceived_cube(&self, cube: CubeEquities, random: &mut Random) -> CubeEquities {
        let misjudged = self.sloppiness * random.bell();
        let no_double = cube.no_double + 0.5 * self.sloppiness * (1.0 - cube.no_double).max(0.0);
        CubeEquities { no_double, double_take: cube.double_take + misjudged, ..cube }
    }
}

/// Plays by an [`Analyst`]. At depth 0 it takes the first legal play, never doubles and always takes.
pub struct Bot {
    pub analyst: Analyst,
    pub temperament: Option<Temperament>,
    /// Seconds for each decision.
    pub time: Option<(f64, Clock)>,
    /// Whether it plays a match as if for money.
    pub money_rules: bool,
}

impl Player<Backgammon> for Bot {
    fn decide(&mut self, game: &Backgammon, seat: Seat, seed: u64) -> Result<Action, PlayerError> {
        self.start_clock();
        let stakes = if self.money_rules { Stakes::of(game).by_money_rules() } else { Stakes::of(game) };
        let random = || decision_random(game, seat, seed);
        Ok(match (game.phase, game.resignation()) {
            (_, Some((_, win))) if self.accepts(game, seat, win) => Action::Accept,
            (_, Some(_)) => Action::Refuse,
            (Phase::Moving(_), _) if is_hopeless(&game.board) && !game.had_resignation_refused(seat) => {
                Action::Resign(Win::Single)
            }
            (Phase::Moving(roll), _) => {
                Action::Play(self.plays(&game.board, roll, stakes, Wanted::default(), random)[0].play)
            }
            (phase, _) if let Some((_, doubles, takes)) = self.cube_by_formula(&game.board) => match phase {
                Phase::Doubled if takes => Action::Take,
                Phase::Doubled => Action::Pass,
                _ if doubles => Action::Double,
                _ => Action::Roll,
            },
            (phase, _) => {
                let looks = self.analyst.effort.depth > 0;
                match (phase, looks.then(|| self.cube(&game.board, stakes, false, random).choices).flatten()) {
                    (Phase::Doubled, Some(cube)) if !cube.should_take() => Action::Pass,
                    (Phase::Doubled, Some(cube)) if cube.double_take < 0.0 && game.may_beaver() => Action::Beaver,
                    (Phase::Doubled, _) => Action::Take,
                    (_, Some(cube)) if cube.should_double() => Action::Double,
                    _ => Action::Roll,
                }
            }
        })
    }
}

impl Bot {
    /// Gives the analyst its time for one decision.
    pub(crate) fn start_clock(&mut self) {
        if let Some((seconds, clock)) = self.time {
            self.analyst.stop = self.analyst.stop.within(seconds, clock);
        }
    }

    /// The plays as this bot ranks them, with its own idea of their equities. `random` is for its misjudgements.
    pub fn plays(
        &mut self,
        board: &Board,
        roll: Roll,
        stakes: Stakes,
        wanted: Wanted,
        random: impl FnOnce() -> Random,
    ) -> Vec<JudgedPlay> {
        let everything = Wanted { listed: usize::MAX, ..wanted };
        if self.analyst.effort.depth == 0 {
            let judged = self.analyst.plays(board, roll, stakes, everything);
            let in_order =
                board.plays(roll).into_iter().filter_map(|(play, _)| judged.iter().find(|judged| judged.play == play));
            return in_order.map(|&play| JudgedPlay { depth: 0, ..play }).collect();
        }
        if let Some(formula) = self.analyst.model().clone().formula() {
            return formula_bot::plays(formula, &mut self.analyst, board, roll, wanted);
        }
        let Some(temperament) = self.temperament else { return self.analyst.plays(board, roll, stakes, wanted) };
        let (mut plays, mut random) = (self.analyst.plays(board, roll, stakes, everything), random());
        let depth = plays[0].depth;
        plays.truncate(Temperament::CONSIDERED);
        plays.retain(|play| play.depth == depth);
        let safest = plays.iter().map(Temperament::tidiness).fold(f32::MIN, f32::max);
        plays.iter_mut().for_each(|play| play.equity = temperament.perceived(play, safest, &mut random));
        plays.sort_by(|a, b| b.equity.total_cmp(&a.equity));
        plays
    }

    /// For a formula player: the mover's score, whether that is a double, and whether it is a take.
    pub fn cube_by_formula(&mut self, board: &Board) -> Option<(f32, bool, bool)> {
        let model = self.analyst.model().clone();
        let formula = model.formula().filter(|_| self.analyst.effort.depth > 0)?;
        let score = formula_bot::score_before_roll(&mut self.analyst, board);
        Some((score, score > formula.doubles_above(), score <= formula.passes_above()))
    }

    /// A net's view of the cube, with its misjudgements.
    pub fn cube(
        &mut self,
        board: &Board,
        stakes: Stakes,
        thorough: bool,
        random: impl FnOnce() -> Random,
    ) -> CubeVerdict {
        let verdict = self.analyst.cube(board, stakes, thorough);
        let Some((temperament, cube)) = self.temperament.zip(verdict.choices) else { return verdict };
        let cube = temperament.perceived_cube(cube, &mut random());
        CubeVerdict { no_double: cube.no_double, choices: Some(cube), ..verdict }
    }

    /// Whether the offer is worth at least what playing on is.
    fn accepts(&mut self, game: &Backgammon, seat: Seat, win: Win) -> bool {
        // Rounding must not refuse an offer of all that there is to win.
        const SLACK: f32 = 1e-4;
        let stakes = if seat == game.mover { Stakes::of(game) } else { Stakes::of(game).flipped() };
        if self.analyst.model().formula().is_some() {
            // It has no idea of gammons, so it takes only all there is to win.
            return win >= game.worst_loss(seat.other());
        }
        let playing_on = self.analyst.equity(game) * if seat == game.mover { 1.0 } else { -1.0 };
        win >= game.worst_loss(seat.other()) || stakes.settled(&Chances::certain_win(win)) + SLACK >= playing_on
    }
}

fn decision_random(game: &Backgammon, seat: Seat, seed: u64) -> Random {
    let purpose = match (seat, game.phase) {
        (Seat::First, Phase::Moving(_)) => "first plays",
        (Seat::Second, Phase::Moving(_)) => "second plays",
        (Seat::First, _) => "first cubes",
        (Seat::Second, _) => "second cubes",
    };
    Random::new(seed, purpose, game.roll_number())
}

/// Whether the mover, who has saved the gammon, loses even if they always roll double sixes and the opponent gains only
/// one pip a die.
fn is_hopeless(board: &Board) -> bool {
    let dice_needed =
        |side: &Side, die: u8| (1..=BAR).map(|place| u32::from(side.on(place) * place.div_ceil(die))).sum::<u32>();
    let saved_gammon = (1..CHECKERS).contains(&board.mover().on(OFF));
    saved_gammon
        && !board.has_contact()
        && dice_needed(board.mover(), 6).div_ceil(4) > u32::from(board.opponent().pips()).div_ceil(2)
}

/// Picks any legal play, never doubles, always takes, and accepts only a resignation of all there is to win.
pub struct RandomPlayer;

impl Player<Backgammon> for RandomPlayer {
    fn decide(&mut self, game: &Backgammon, seat: Seat, seed: u64) -> Result<Action, PlayerError> {
        Ok(match (game.phase, game.resignation()) {
            (_, Some((resigner, win))) if win >= game.worst_loss(resigner) => Action::Accept,
            (_, Some(_)) => Action::Refuse,
            (Phase::Moving(roll), _) => {
                let plays = game.board.plays(roll);
                Action::Play(plays[decision_random(game, seat, seed).below(plays.len())].0)
            }
            (Phase::Doubled, _) => Action::Take,
            _ => Action::Roll,
        })
    }
}
