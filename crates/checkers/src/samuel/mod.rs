//! Arthur Samuel's program of 1959: minimax over a polynomial of named terms, which it learns by playing itself.

mod learning;
mod terms;

use tavola_search::{Score, Style};
use tavola_strategy::{Fault, Term, Weights};

pub use learning::{RECIPE, Rivalry, recipe};

use crate::KIT;
use crate::engine::{MAN, MINIMAX, Valuation};
use crate::pieces::Pieces;
use terms::{TERMS, Values};

/// Weights are in sixteenths of a point, and those of the terms in reserve are zero.
#[derive(Clone)]
pub struct Polynomial([i16; TERMS.len()]);

impl Polynomial {
    /// `None` unless the file is of this recipe.
    pub fn read(bytes: &[u8]) -> Option<Result<Polynomial, Fault>> {
        let file = Weights::from_bytes(bytes, KIT.name)
            .ok()
            .filter(|file| file.recipe.last().is_some_and(|last| last.course == RECIPE))?;
        Some(
            file.weights
                .try_into()
                .map(Polynomial)
                .map_err(|_| Fault::new("the file does not have Samuel's 39 weights")),
        )
    }
}

/// The terms see one side as active, so each is taken less what it would be with the other side to move.
#[inline(always)]
fn leads(pieces: &Pieces) -> Values {
    let (own, other) = (terms::values(pieces), terms::values(&pieces.turned()));
    std::array::from_fn(|term| if term == 0 { own[0] } else { own[term] - other[term] })
}

impl Valuation for Polynomial {
    const STYLE: Style = MINIMAX;

    #[inline(always)]
    fn value(&self, pieces: &Pieces) -> Score {
        leads(pieces).iter().zip(self.0).map(|(&lead, weight)| Score::from(lead) * Score::from(weight)).sum::<Score>()
            / 16
    }

    fn explain(&self, pieces: &Pieces) -> Option<Vec<Term>> {
        let active = TERMS.into_iter().zip(leads(pieces)).zip(self.0).filter(|&(_, weight)| weight != 0);
        let term = |(((name, meaning), lead), weight): ((_, i8), i16)| Term {
            name,
            meaning,
            value: lead.into(),
            weight: f32::from(weight) / (16 * MAN) as f32,
        };
        Some(active.map(term).collect())
    }
}
