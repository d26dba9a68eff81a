//! Entering a play one die at a time.

use arrayvec::ArrayVec;

use super::plays::{Partial, places};
use super::{Board, Play, Roll, Step};

/// The first steps of a play. Only steps that lead to a legal whole play are accepted.
#[derive(Clone)]
pub struct Entry {
    start: Board,
    roll: Roll,
    partial: Partial,
    dice: ArrayVec<u8, 4>,
}

impl Entry {
    pub fn new(board: &Board, roll: Roll) -> Entry {
        let dice = [roll.high(), roll.low()].into_iter().cycle().take(if roll.is_double() { 4 } else { 2 }).collect();
        Entry { start: *board, roll, partial: Partial::new(board), dice }
    }

    /// `None` if no legal play begins with these steps.
    pub fn after_steps(&self, steps: impl IntoIterator<Item = Step>) -> Option<Entry> {
        steps.into_iter().try_fold(self.clone(), |entry, step| entry.moved(step)).filter(Entry::can_be_finished)
    }

    /// The steps that may come next, the higher die first.
    pub fn next_steps(&self) -> impl Iterator<Item = (Step, Entry)> {
        self.possible_steps().filter_map(|step| Some((step, self.after_steps([step])?)))
    }

    pub fn is_complete(&self) -> bool {
        self.possible_steps().next().is_none()
    }

    pub fn roll(&self) -> Roll {
        self.roll
    }

    pub fn play(&self) -> Play {
        self.partial.play
    }

    pub fn dice_left(&self) -> &[u8] {
        &self.dice
    }

    /// As it stands, seen by the player who is moving.
    pub fn board(&self) -> Board {
        self.partial.after.flipped()
    }

    /// Steps that obey the rules for one die, whether or not the rest of the roll can follow.
    fn possible_steps(&self) -> impl Iterator<Item = Step> {
        let different = if self.roll.is_double() { self.dice.len().min(1) } else { self.dice.len() };
        self.dice[..different]
            .iter()
            .flat_map(|&die| places(self.partial.sources(die)).map(move |from| Step { from, die }))
    }

    fn moved(&self, step: Step) -> Option<Entry> {
        self.possible_steps().find(|&possible| possible == step)?;
        let mut dice = self.dice.clone();
        dice.remove(dice.iter().position(|&die| die == step.die)?);
        Some(Entry { partial: self.partial.then(step), dice, ..*self })
    }

    fn can_be_finished(&self) -> bool {
        // Only a play that leaves one of two different dice unused can break a rule.
        if self.roll.is_double() || self.dice.len() != 1 || !self.is_complete() {
            return true;
        }
        let mut legal = false;
        self.start.for_each_play(self.roll, |_, after| legal |= *after == self.partial.after);
        legal
    }
}
