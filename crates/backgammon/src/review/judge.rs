//! One action at a time: what else could have been done, and what the dice gave.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tavola_core::{Contestant, Game, Player, Seat, Stop};
use tavola_jobs::Run;
use tavola_review::{Choice, Counts, Finding, Findings, Kind, RollFinding};
use tavola_table::Move;

use super::stage::stage;
use super::verdicts::{JudgedCube, Verdict, play_counts};
use crate::engine::{Analyst, Chances, Effort, JudgedPlay, LuckMeter, Model, Stakes, Wanted};
use crate::notation::{write_play, write_xgid};
use crate::rollout::{Rollout, RolloutResult, RolloutSettings, Subject};
use crate::rules::{Action, Backgammon, Phase, Roll};

/// A rollout takes in the plays this close to the best, up to this many, and those that were chosen.
const CLOSE: f32 = 0.06;
const MOST_ROLLED_OUT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Evaluation,
    /// Then a rollout of each decision that seems to lose more than this.
    RolloutOfErrors(f32),
    RolloutOfEverything,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Method::Evaluation => f.write_str("by evaluation"),
            Method::RolloutOfErrors(threshold) => write!(f, "with rollouts of errors over {threshold}"),
            Method::RolloutOfEverything => f.write_str("with rollouts of every decision"),
        }
    }
}

pub struct Judge {
    pub model: Arc<Model>,
    pub effort: Effort,
    pub method: Method,
    /// Its seed also serves the kibitzer.
    pub rollouts: RolloutSettings,
    pub kibitzer: Option<Contestant<Backgammon>>,
    pub stop: Stop,
}

/// What one action gave.
#[derive(Default, Serialize, Deserialize)]
pub struct Judged {
    pub decision: Option<Finding>,
    pub roll: Option<RollFinding>,
    /// After a play.
    pub first_wins: Option<f32>,
}

impl Judged {
    /// In the order of play.
    pub fn add_to(self, findings: &mut Findings) {
        findings.decisions.extend(self.decision);
        findings.rolls.extend(self.roll);
        if let (Some(roll), Some(chance)) = (findings.rolls.last_mut(), self.first_wins) {
            roll.first_wins = Some(chance);
        }
    }
}

/// A judge at work on one thread.
pub struct Sitting<'a> {
    judge: &'a Judge,
    analyst: Analyst,
    luck: LuckMeter,
    kibitzer: Option<Box<dyn Player<Backgammon>>>,
    /// The last double's, for its answer.
    last_cube: Option<(Backgammon, JudgedCube)>,
}

impl Judge {
    pub(super) fn sit(&self) -> Sitting<'_> {
        let mut analyst = Analyst::new(self.model.clone(), self.effort);
        analyst.stop = self.stop.clone();
        let kibitzer = self.kibitzer.as_ref().map(|make| make());
        Sitting { judge: self, analyst, luck: LuckMeter::new(self.model.clone()), kibitzer, last_cube: None }
    }

    fn wants_rollout(&self, verdict: &Verdict, chosen: [Option<Action>; 2]) -> bool {
        match self.method {
            Method::Evaluation => false,
            Method::RolloutOfErrors(threshold) => {
                chosen.into_iter().any(|action| action.and_then(|action| verdict.loss(action)) > Some(threshold))
            }
            Method::RolloutOfEverything => verdict.0.len() > 1,
        }
    }

    fn roll_out(&self, subject: Subject, stakes: Stakes) -> RolloutResult {
        let mut run = Run::new(Rollout::new(subject, stakes, self.rollouts));
        while !self.stop.is_due() && run.step(&self.model) {}
        run.job().result()
    }
}

impl Sitting<'_> {
    pub fn judge(&mut self, game: usize, turn: usize, step: &Move<Backgammon>) -> Judged {
        let Move { place, seat, before, .. } = *step;
        let mut judged = Judged::default();
        if let Action::Dice(roll) = *step.action {
            let luck = self.luck.of_roll(before, seat, roll);
            let luck_in_result = luck * Stakes::of(before).scale().unit;
            judged.roll = Some(RollFinding { game, turn, place, seat, luck, luck_in_result, first_wins: None });
        }
        // Rolling when the cube was there to turn is a decision too.
        let action = if matches!(step.action, Action::Dice(_)) { Action::Roll } else { *step.action };
        let rated = match (action, before.phase) {
            (Action::Play(_), Phase::Moving(roll)) => Some((Kind::Play, self.play(step, roll, &mut judged.first_wins))),
            (Action::Roll | Action::Double, Phase::BeforeRoll) => {
                self.cube(before, seat, action).map(|rated| (Kind::Cube, rated))
            }
            (Action::Take | Action::Pass | Action::Beaver, _) => {
                self.cube(before, seat, action).map(|rated| (Kind::Cube, rated))
            }
            (Action::Resign(_) | Action::Accept | Action::Refuse, _) => {
                self.resignation(before, seat, action).map(|rated| (Kind::Resignation, rated))
            }
            _ => None,
        };
        judged.decision = rated.and_then(|(kind, Rated { verdict, chosen: [chosen, kibitzed], counts })| {
            let chosen = chosen?;
            Some(Finding {
                game,
                turn,
                place,
                seat,
                kind,
                stage: stage(&before.board, turn).into(),
                position: write_xgid(before),
                chosen: verdict.choice(chosen)?.text.clone(),
                best: verdict.0[0].1.text.clone(),
                loss: verdict.loss(chosen)?,
                counts,
                choices: verdict.shortlist(chosen),
                kibitz_loss: kibitzed.and_then(|action| verdict.loss(action)),
                comment: None,
            })
        });
        judged
    }

    fn kibitz(&mut self, game: &Backgammon, seat: Seat) -> Option<Action> {
        let (kibitzer, seed) = (self.kibitzer.as_mut()?, self.judge.rollouts.seed);
        let action = kibitzer.decide(game, seat, seed).ok()?;
        if !matches!(action, Action::Resign(_)) {
            return Some(action);
        }
        // It would give up, so it is asked again as if that had been refused.
        let refused = game.after(seat, &action).ok()?;
        kibitzer.decide(&refused.after(seat.other(), &Action::Refuse).ok()?, seat, seed).ok()
    }

    fn play(&mut self, step: &Move<Backgammon>, roll: Roll, first_wins: &mut Option<f32>) -> Rated {
        let (game, stakes) = (step.before, Stakes::of(step.before));
        let kibitzed = self.kibitz(game, step.seat).and_then(|action| game.after(step.seat, &action).ok());
        let compared = [Some(step.after.board), kibitzed.map(|after| after.board)];
        let mut plays = self.analyst.plays(&game.board, roll, stakes, Wanted { listed: usize::MAX, deep: 0, compared });
        let chosen = compared
            .map(|after| plays.iter().find(|play| Some(play.after) == after).map(|play| Action::Play(play.play)));
        let spread = plays.iter().map(|play| plays[0].equity - play.equity).fold(0.0, f32::max);
        let counts = play_counts(plays.len(), spread);

        let choice = |play: &JudgedPlay, stderr| {
            (
                Action::Play(play.play),
                Choice { text: write_play(&game.board, play.play), equity: play.equity, depth: play.depth, stderr },
            )
        };
        let listed =
            plays.iter().enumerate().filter(|(place, play)| *place < 5 || compared.contains(&Some(play.after)));
        let mut verdict = Verdict(listed.map(|(_, play)| choice(play, None)).collect());
        if self.judge.wants_rollout(&verdict, chosen) {
            let (best, mut place) = (plays[0].equity, 0);
            plays.retain(|play| {
                place += 1;
                place <= 2
                    || place <= MOST_ROLLED_OUT && play.equity >= best - CLOSE
                    || compared.contains(&Some(play.after))
            });
            if let RolloutResult::Plays(lines) =
                self.judge.roll_out(Subject::Plays(plays.iter().map(|play| play.after).collect()), stakes)
            {
                for (play, line) in plays.iter_mut().zip(&lines) {
                    (play.equity, play.chances, play.depth) = (line.equity, line.chances, self.judge.rollouts.depth);
                }
                verdict = Verdict::ranked(
                    plays.iter().zip(lines).map(|(play, line)| choice(play, Some(line.stderr))).collect(),
                );
            }
        }
        *first_wins = plays.iter().find(|play| play.after == step.after.board).map(|play| {
            let wins = if stakes.is_money() { play.chances.win() } else { 0.5 + stakes.scale().worth(play.equity) };
            if step.seat == Seat::First { wins } else { 1.0 - wins }
        });
        Rated { verdict, chosen, counts }
    }

    /// `None` where the cube could not be turned.
    fn cube(&mut self, game: &Backgammon, seat: Seat, action: Action) -> Option<Rated> {
        let stakes = Some(Stakes::of(game)).filter(Stakes::may_double)?;
        let answering = game.phase == Phase::Doubled;
        let chosen = [Some(action), self.kibitz(game, seat)];
        let verdict =
            |cube: &JudgedCube| if answering { cube.for_taker(game.may_beaver()) } else { cube.for_doubler() };
        let mut evaluate = |thorough| {
            let verdict = self.analyst.cube(&game.board, stakes, thorough);
            Some(JudgedCube { equities: verdict.choices?, depth: verdict.depth, stderrs: None })
        };
        let mut cube = evaluate(action != Action::Roll)?;
        if cube.depth < self.judge.effort.depth
            && chosen.into_iter().flatten().any(|action| verdict(&cube).loss(action) > Some(0.0))
        {
            cube = evaluate(true)?;
        }
        if self.judge.wants_rollout(&verdict(&cube), chosen) {
            cube = match self.last_cube.take().filter(|(doubled, _)| answering && doubled.board == game.board) {
                Some((_, rolled)) => rolled,
                None => {
                    let RolloutResult::Cube(rolled) = self.judge.roll_out(Subject::Cube(game.board), stakes) else {
                        return None;
                    };
                    let stderrs = Some([rolled.no_double.stderr, rolled.double_take?.stderr]);
                    JudgedCube { equities: rolled.choices()?, depth: self.judge.rollouts.depth, stderrs }
                }
            };
            self.last_cube = (action == Action::Double).then(|| (game.clone(), cube));
        }
        let verdict = verdict(&cube);
        let counts = if answering {
            cube.taker_counts()
        } else {
            cube.doubler_counts(action == Action::Double, verdict.loss(action)?)
        };
        Some(Rated { verdict, chosen, counts })
    }

    fn resignation(&mut self, game: &Backgammon, seat: Seat, action: Action) -> Option<Rated> {
        let (resigner, win) = if let Action::Resign(win) = action { (seat, win) } else { game.resignation()? };
        let side = |seat: Seat| if seat == game.mover { 1.0 } else { -1.0 };
        let result =
            if resigner == game.mover { Chances::certain_win(win).flipped() } else { Chances::certain_win(win) };
        let depth = self.judge.effort.depth;
        let choice =
            |text: &str, equity: f32| Choice { text: text.into(), equity: side(seat) * equity, depth, stderr: None };
        let (given_up, playing_on) = (Stakes::of(game).settled(&result), self.analyst.equity(game));
        let choices = match seat == resigner {
            true => {
                [(action, choice(&format!("Resign a {win}"), given_up)), (Action::Roll, choice("Play on", playing_on))]
            }
            false => [(Action::Accept, choice("Accept", given_up)), (Action::Refuse, choice("Refuse", playing_on))],
        };
        Some(Rated {
            verdict: Verdict::ranked(choices.into()),
            chosen: [Some(action), None],
            counts: Counts::default(),
        })
    }
}

struct Rated {
    verdict: Verdict,
    /// The player's action and the kibitzer's, as the verdict names them.
    chosen: [Option<Action>; 2],
    counts: Counts,
}
