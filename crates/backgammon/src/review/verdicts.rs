//! From the equities of a decision's choices to its loss, and to whether it counts. The counting rules are those of
//! eXtreme Gammon for PR and of GNU Backgammon for its error rate.

use tavola_review::{Choice, Counts};

use crate::engine::CubeEquities;
use crate::rules::Action;

/// Every choice of one decision, the best first, with the action it stands for.
pub struct Verdict(pub Vec<(Action, Choice)>);

impl Verdict {
    pub fn ranked(mut choices: Vec<(Action, Choice)>) -> Verdict {
        choices.sort_by(|a, b| b.1.equity.total_cmp(&a.1.equity));
        Verdict(choices)
    }

    pub fn choice(&self, action: Action) -> Option<&Choice> {
        self.0.iter().find(|(known, _)| *known == action).map(|(_, choice)| choice)
    }

    pub fn loss(&self, action: Action) -> Option<f32> {
        Some((self.0[0].1.equity - self.choice(action)?.equity).max(0.0))
    }

    /// The best few, and `action` if it is not among them.
    pub fn shortlist(&self, action: Action) -> Vec<Choice> {
        let listed = self.0.iter().enumerate().filter(|(place, (known, _))| *place < 5 || *known == action);
        listed.map(|(_, (_, choice))| choice.clone()).collect()
    }
}

/// A cube decision's equities, with how they were found.
#[derive(Clone, Copy)]
pub struct JudgedCube {
    pub equities: CubeEquities,
    pub depth: u8,
    /// Of no double and of double, take.
    pub stderrs: Option<[f32; 2]>,
}

impl JudgedCube {
    fn choice(&self, text: &str, equity: f32, line: Option<usize>) -> Choice {
        Choice {
            text: text.into(),
            equity,
            depth: self.depth,
            stderr: self.stderrs.map(|errors| line.map_or(0.0, |line| errors[line])),
        }
    }

    pub fn for_doubler(&self) -> Verdict {
        let cube = self.equities;
        let (answer, line) = if cube.should_take() { ("Double, take", Some(1)) } else { ("Double, pass", None) };
        let choices = [
            (Action::Roll, self.choice("No double", cube.no_double, Some(0))),
            (Action::Double, self.choice(answer, cube.doubled(), line)),
        ];
        Verdict::ranked(choices.into())
    }

    pub fn for_taker(&self, beavers: bool) -> Verdict {
        let CubeEquities { double_take, double_pass, .. } = self.equities;
        let take = if beavers && double_take < 0.0 { -double_take / 2.0 } else { -double_take };
        let beaver = beavers.then(|| (Action::Beaver, self.choice("Beaver", 2.0 * take, Some(1))));
        let choices = [
            (Action::Take, self.choice("Take", take, Some(1))),
            (Action::Pass, self.choice("Pass", -double_pass, None)),
        ];
        Verdict::ranked(choices.into_iter().chain(beaver).collect())
    }

    pub fn doubler_counts(&self, doubled: bool, loss: f32) -> Counts {
        let cube @ CubeEquities { no_double, double_take, .. } = self.equities;
        let trivial = (no_double - double_take).abs() < 0.001
            || no_double - cube.doubled() > 0.2
            || no_double.max(double_take) < -0.9;
        Counts { pr: !trivial || loss >= 0.001, memg: doubled || cube.best() - cube.doubled() < 0.16 }
    }

    pub fn taker_counts(&self) -> Counts {
        Counts { pr: (self.equities.double_take - self.equities.double_pass).abs() >= 0.001, memg: true }
    }
}

/// `spread` is between the best play and the worst.
pub fn play_counts(plays: usize, spread: f32) -> Counts {
    Counts { pr: spread >= 0.0001, memg: plays > 1 }
}
