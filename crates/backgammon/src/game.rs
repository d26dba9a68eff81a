//! Backgammon as one of the table's games.

use tavola_core::{Game, Random, Seat, Turn};

use crate::notation::write_play;
use crate::rules::{Action, Backgammon, Phase, Roll, RuleError, Step, Win};
use crate::view::View;

impl Game for Backgammon {
    type Action = Action;
    type Step = Step;
    type View = View;
    type Error = RuleError;

    fn turn(&self) -> Turn {
        self.waiting_for()
    }

    fn after(&self, seat: Seat, action: &Action) -> Result<Backgammon, RuleError> {
        let mut next = self.clone();
        next.apply(seat, *action)?;
        Ok(next)
    }

    fn dice(&self, seed: u64) -> Option<(Seat, Action)> {
        if self.turn() != Turn::Dice {
            return None;
        }
        let mut random = Random::new(seed, "dice", self.roll_number());
        loop {
            let throw = random.below(36);
            let (roll, first_die_is_higher) = (Roll::of_throw(throw), throw / 6 > throw % 6);
            let seat = match self.phase {
                Phase::Opening if roll.is_double() => continue,
                Phase::Opening if first_die_is_higher => Seat::First,
                Phase::Opening => Seat::Second,
                _ => self.mover,
            };
            return Some((seat, Action::Dice(roll)));
        }
    }

    fn entered(&self, seat: Seat, steps: &[Step]) -> Result<Option<Action>, RuleError> {
        let start = self.entry(seat)?;
        let entry = start.after_steps(steps.iter().copied()).ok_or(RuleError::IllegalPlay(start.roll()))?;
        Ok(entry.is_complete().then(|| Action::Play(entry.play())))
    }

    fn view(&self, seat: Seat, steps: &[Step]) -> View {
        View::new(self, seat, steps)
    }

    fn describe(&self, action: &Action) -> Option<String> {
        Some(match (*action, self.phase) {
            (Action::Play(play), Phase::Moving(roll)) => format!("{roll}: {}", write_play(&self.board, play)),
            (Action::IllegalPlay(_), Phase::Moving(roll)) => format!("{roll}: illegal play"),
            (Action::Roll | Action::Dice(_) | Action::Play(_) | Action::IllegalPlay(_), _) => return None,
            (Action::Double | Action::IrregularDouble, _) => format!("Doubles to {}", 2 * self.cube.value),
            (Action::Take, _) => "Takes".into(),
            (Action::Pass, _) => "Passes".into(),
            (Action::Beaver, _) => format!("Beavers to {}", 4 * self.cube.value),
            (Action::Resign(win), _) => format!("Resigns a {win}"),
            (Action::Accept, _) => "Accepts".into(),
            (Action::Refuse, _) => "Refuses".into(),
            (Action::Concede, _) => "Concedes the match".into(),
        })
    }

    fn forfeit(&self, seat: Seat) -> Vec<(Seat, Action)> {
        let refusal = self.resignation().map(|_| (seat, Action::Refuse));
        refusal
            .into_iter()
            .chain([(seat, Action::Resign(self.worst_loss(seat))), (seat.other(), Action::Accept)])
            .collect()
    }

    fn is_gammon(&self) -> bool {
        self.result().is_some_and(|result| result.win > Win::Single)
    }

    fn next_game(&self) -> Option<Backgammon> {
        self.following_game()
    }
}
