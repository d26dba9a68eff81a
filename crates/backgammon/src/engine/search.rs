//! Expectimax below the root. Each roll is answered with the play that looks best at once, and the equities of all the
//! states that the cube can reach are carried up together, with a cube decision before each roll.

use arrayvec::ArrayVec;
use tavola_core::Stop;

use super::cube::{CubeModel, CubeState, STATES};
use super::{Chances, Evaluator, Filter, Stakes, bearoff};
use crate::rules::{Board, Roll};

/// The plays of a roll that the main net sees, inside the tree.
pub(crate) const INNER: Filter = Filter { keep: 4, within: 0.06 };

/// The cube model of the player on roll, then their opponent's.
#[derive(Clone, Copy)]
pub(crate) struct Sides<'a>(pub &'a CubeModel, pub &'a CubeModel);

pub(crate) struct BothModels(CubeModel, CubeModel);

impl BothModels {
    pub fn new(stakes: Stakes) -> BothModels {
        let own = CubeModel::new(stakes);
        let other = own.flipped();
        BothModels(own, other)
    }

    pub fn sides(&self) -> Sides<'_> {
        Sides(&self.0, &self.1)
    }
}

impl Sides<'_> {
    pub fn flipped(self) -> Self {
        Sides(self.1, self.0)
    }
}

/// The states of the cube that are asked about. Plays are chosen for the first.
#[derive(Clone)]
pub(crate) struct States(ArrayVec<CubeState, STATES>);

impl States {
    pub fn root(model: &CubeModel) -> States {
        States([model.root()].into_iter().collect())
    }

    /// With those that the mover's double leads to.
    pub fn with_doubles(&self, model: &CubeModel) -> States {
        let mut states = self.0.clone();
        for doubled in self.0.iter().filter_map(|&state| model.doubled(state)) {
            if !states.contains(&doubled) {
                states.push(doubled);
            }
        }
        States(states)
    }

    fn flipped(&self) -> States {
        States(self.0.iter().map(|state| state.flipped()).collect())
    }
}

/// For the mover, with an equity for each state that was asked about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Values {
    pub chances: Chances,
    equities: [f32; STATES],
}

impl Values {
    pub fn equity(&self, state: CubeState) -> f32 {
        self.equities[state.index()]
    }

    /// From the values after each of the 21 rolls.
    pub fn mean(after_rolls: impl IntoIterator<Item = Values>) -> Values {
        let mut mean = Values::default();
        for (roll, values) in Roll::ALL.into_iter().zip(after_rolls) {
            mean.chances.add(&values.chances, roll.chance());
            for (sum, equity) in mean.equities.iter_mut().zip(values.equities) {
                *sum += roll.chance() * equity;
            }
        }
        mean
    }
}

/// Whether looking ahead could add nothing to the static value.
pub(crate) fn is_settled(board: &Board, stakes: &Stakes, databases: bool) -> bool {
    board.is_over()
        || databases && (stakes.is_money() || stakes.is_cube_dead()) && bearoff::exact_equities(board).is_some()
}

/// The mover's values with `roll` to play, looking `rolls_more` rolls further unless `stop` is due.
pub(crate) fn after_roll(
    evaluator: &mut Evaluator,
    board: &Board,
    roll: Roll,
    sides: Sides,
    states: &States,
    rolls_more: u8,
    stop: &Stop,
) -> Values {
    let Sides(own, other) = sides;
    let first = states.0[0];
    let mut values = Values::default();
    states.0.iter().for_each(|state| values.equities[state.index()] = f32::MIN);
    let (mut best, databases) = (board, evaluator.uses_databases());
    for play in evaluator.shortlist(board, roll, own.prices(), INNER) {
        let leaf = other.leaf(&play.after, &play.chances.flipped(), databases);
        // With no more rolls to follow, each state can have its own best play.
        for &state in &states.0 {
            let equity = -leaf.equity(state.flipped());
            if equity > values.equities[state.index()] {
                values.equities[state.index()] = equity;
                if state == first {
                    (best, values.chances) = (&play.after, play.chances);
                }
            }
        }
    }
    if rolls_more > 0 && !is_settled(best, other.stakes(), databases) && !stop.is_due() {
        let (next, next_states) = (*best, states.flipped().with_doubles(other));
        let reply = Values::mean(
            Roll::ALL
                .map(|roll| after_roll(evaluator, &next, roll, sides.flipped(), &next_states, rolls_more - 1, stop)),
        );
        values.chances = reply.chances.flipped();
        for &state in &states.0 {
            values.equities[state.index()] = -other.before_decision(state.flipped(), |state| reply.equity(state));
        }
    }
    values
}
