//! A backgammon net file, and the form of it that plays.

use serde::{Deserialize, Serialize};
use tavola_net::{FastNet, Net, NetFile, NetFileError};

use super::Inputs;
use crate::formula::Formula;
use crate::learn::Recipe;

const GAME: &str = "backgammon";
const MAIN: &str = "main";
const PRUNER: &str = "pruner";

/// All that a net file holds. Each net has six outputs, which [`Chances::from_logits`](super::Chances::from_logits)
/// reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    pub inputs: Inputs,
    pub main: Net,
    /// A small net on the raw inputs, which picks the plays worth showing to the main one.
    pub pruner: Option<Net>,
    /// The training runs that made these weights, oldest first.
    pub lineage: Vec<Recipe>,
}

#[derive(Serialize, Deserialize)]
struct Description {
    inputs: Inputs,
    lineage: Vec<Recipe>,
}

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error(transparent)]
    File(#[from] NetFileError),
    #[error("the file has no net called `{MAIN}`")]
    NoMainNet,
    #[error("the `{name}` net has {inputs} inputs and {outputs} outputs, but needs {needed} and 6")]
    WrongSize { name: &'static str, inputs: usize, outputs: usize, needed: usize },
}

impl Weights {
    pub fn to_bytes(&self) -> Vec<u8> {
        let nets = [(MAIN, Some(&self.main)), (PRUNER, self.pruner.as_ref())];
        let nets = nets.into_iter().filter_map(|(name, net)| Some((name.to_owned(), net?.clone()))).collect();
        NetFile { nets, recipe: Description { inputs: self.inputs, lineage: self.lineage.clone() } }.to_bytes(GAME)
    }

    /// The main net alone, from [`Net::pack`]. Whoever looks at every play needs no pruner.
    pub fn unpack(bytes: &[u8]) -> Weights {
        let main = Net::unpack(bytes);
        let fits = |inputs: &Inputs| inputs.count() == main.shape().inputs;
        let inputs = [Inputs::Raw, Inputs::Features].into_iter().find(fits).unwrap_or(Inputs::Classic);
        Weights { inputs, main, pruner: None, lineage: Vec::new() }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, ModelError> {
        let NetFile { mut nets, recipe: Description { inputs, lineage } } = NetFile::from_bytes(bytes, GAME)?;
        let mut take = |name, inputs: Inputs| match nets.remove(name).map(|net| (net.shape(), net)) {
            Some((shape, _)) if (shape.inputs, shape.outputs) != (inputs.count(), 6) => Err(ModelError::WrongSize {
                name,
                inputs: shape.inputs,
                outputs: shape.outputs,
                needed: inputs.count(),
            }),
            found => Ok(found.map(|(_, net)| net)),
        };
        let main = take(MAIN, inputs)?.ok_or(ModelError::NoMainNet)?;
        Ok(Weights { inputs, main, pruner: take(PRUNER, Inputs::Raw)?, lineage })
    }
}

/// What judges positions. Threads share one, each through its own [`Evaluator`](super::Evaluator).
#[derive(Debug)]
pub struct Model {
    pub(super) main: Part,
    pub(super) pruner: Option<Part>,
    /// Classic nets and formulas play bear-offs by their own lights.
    pub(super) databases: bool,
}

#[derive(Debug)]
pub(super) enum Part {
    Net(FastNet, Inputs),
    Formula(Formula),
}

impl Model {
    pub fn new(weights: &Weights) -> Model {
        Model {
            main: Part::Net(FastNet::new(&weights.main), weights.inputs),
            pruner: weights.pruner.as_ref().map(|net| Part::Net(FastNet::new(net), Inputs::Raw)),
            databases: weights.inputs != Inputs::Classic,
        }
    }

    pub fn of_formula(formula: Formula) -> Model {
        Model { main: Part::Formula(formula), pruner: None, databases: false }
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Part::Formula(formula) = &self.main { Some(formula) } else { None }
    }
}
