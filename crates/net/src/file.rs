//! Net files: safetensors, with the game, the format version and the recipe in the metadata.
//!
//! Layer `i` of the net called `name` is the tensors `name.i.weight` (outputs × inputs, as in PyTorch) and
//! `name.i.bias`. They are written as F16, and read as F16 or F32.

use std::collections::{BTreeMap, HashMap};

use half::f16;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError, SafeTensors};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Activation, Matrix, Net, Shape};

const FORMAT_VERSION: u32 = 1;
/// All metadata is JSON under one key, since several keys are written in random order.
const METADATA_KEY: &str = "tavola";

/// Named nets that belong together, with the game's own account of how they were made.
#[derive(Clone, Debug, PartialEq)]
pub struct NetFile<Recipe> {
    pub nets: BTreeMap<String, Net>,
    pub recipe: Recipe,
}

#[derive(Debug, thiserror::Error)]
pub enum NetFileError {
    #[error("the net file is truncated, or is not a safetensors file ({0})")]
    Container(String),
    #[error("the file is safetensors but not a Tavola net: it has no `tavola` metadata")]
    Foreign,
    #[error("the net file's metadata is damaged: {0}")]
    Metadata(String),
    #[error("the net file has format version {0}, and this program reads up to {FORMAT_VERSION}: upgrade Tavola")]
    Newer(u32),
    #[error("this is a net for {found}, not for {wanted}")]
    OtherGame { found: String, wanted: String },
    #[error("tensor `{name}` {fault}")]
    Tensor { name: String, fault: &'static str },
}

#[derive(Serialize, Deserialize)]
struct Metadata<Recipe> {
    format_version: u32,
    game: String,
    activations: BTreeMap<String, Activation>,
    recipe: Recipe,
}

impl<Recipe: Serialize + DeserializeOwned> NetFile<Recipe> {
    pub fn to_bytes(&self, game: &str) -> Vec<u8> {
        let halves =
            |values: &[f32]| -> Vec<u8> { values.iter().flat_map(|&x| f16::from_f32(x).to_le_bytes()).collect() };
        let mut tensors = Vec::new();
        for (name, net) in &self.nets {
            for (index, layer) in net.layers.iter().enumerate() {
                let (inputs, outputs, by_output) = (layer.rows() - 1, layer.columns(), layer.transposed());
                let weights = (0..outputs).flat_map(|output| halves(&by_output.row(output)[..inputs])).collect();
                tensors.push((format!("{name}.{index}.weight"), vec![outputs, inputs], weights));
                tensors.push((format!("{name}.{index}.bias"), vec![outputs], halves(layer.row(inputs))));
            }
        }
        let views = tensors.iter().map(|(name, shape, bytes)| {
            (name, TensorView::new(Dtype::F16, shape.clone(), bytes).expect("the shape fits the bytes"))
        });
        let activations = self.nets.iter().map(|(name, net)| (name.clone(), net.activation)).collect();
        pack(views, game, activations, &self.recipe)
    }

    pub fn from_bytes(bytes: &[u8], game: &str) -> Result<Self, NetFileError> {
        let (metadata, tensors) = unpack(bytes, game)?;
        let mut nets = BTreeMap::new();
        for (name, activation) in metadata.activations {
            let layers = read_layers(&tensors, &name)?;
            nets.insert(name, Net { layers, activation });
        }
        Ok(NetFile { nets, recipe: metadata.recipe })
    }
}

/// The weights of a linear evaluation, as one I16 tensor.
#[derive(Clone, Debug, PartialEq)]
pub struct WeightsFile<Recipe> {
    pub weights: Vec<i16>,
    pub recipe: Recipe,
}

impl<Recipe: Serialize + DeserializeOwned> WeightsFile<Recipe> {
    const TENSOR: &str = "weights";

    pub fn to_bytes(&self, game: &str) -> Vec<u8> {
        let bytes: Vec<u8> = self.weights.iter().flat_map(|weight| weight.to_le_bytes()).collect();
        let view = TensorView::new(Dtype::I16, vec![self.weights.len()], &bytes).expect("the shape fits the bytes");
        pack([(&Self::TENSOR.to_owned(), view)], game, BTreeMap::new(), &self.recipe)
    }

    pub fn from_bytes(bytes: &[u8], game: &str) -> Result<Self, NetFileError> {
        let (metadata, tensors) = unpack(bytes, game)?;
        let tensor = tensors.tensor(Self::TENSOR).ok().filter(|tensor| tensor.dtype() == Dtype::I16);
        let tensor =
            tensor.ok_or(NetFileError::Tensor { name: Self::TENSOR.into(), fault: "is missing, or not I16" })?;
        let weights = tensor.data().as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect();
        Ok(WeightsFile { weights, recipe: metadata.recipe })
    }
}

fn pack<'a>(
    views: impl IntoIterator<Item = (&'a String, TensorView<'a>)>,
    game: &str,
    activations: BTreeMap<String, Activation>,
    recipe: impl Serialize,
) -> Vec<u8> {
    let metadata = Metadata { format_version: FORMAT_VERSION, game: game.into(), activations, recipe };
    let metadata = serde_json::to_string(&metadata).expect("a recipe is plain data");
    safetensors::serialize(views, Some(HashMap::from([(METADATA_KEY.into(), metadata)])))
        .expect("the tensors are well formed")
}

fn unpack<'a, Recipe: DeserializeOwned>(
    bytes: &'a [u8],
    game: &str,
) -> Result<(Metadata<Recipe>, SafeTensors<'a>), NetFileError> {
    #[derive(Deserialize)]
    struct Label {
        format_version: u32,
        game: String,
    }
    let container = |error: SafeTensorError| NetFileError::Container(error.to_string());
    let damaged = |error: serde_json::Error| NetFileError::Metadata(error.to_string());

    let (_, header) = SafeTensors::read_metadata(bytes).map_err(container)?;
    let text = header.metadata().as_ref().and_then(|map| map.get(METADATA_KEY)).ok_or(NetFileError::Foreign)?;
    let label: Label = serde_json::from_str(text).map_err(damaged)?;
    if label.format_version > FORMAT_VERSION {
        return Err(NetFileError::Newer(label.format_version));
    }
    if label.game != game {
        return Err(NetFileError::OtherGame { found: label.game, wanted: game.into() });
    }
    Ok((serde_json::from_str(text).map_err(damaged)?, SafeTensors::deserialize(bytes).map_err(container)?))
}

fn read_layers(tensors: &SafeTensors, net: &str) -> Result<Vec<Matrix>, NetFileError> {
    let mut layers: Vec<Matrix> = Vec::new();
    loop {
        let name = format!("{net}.{}.weight", layers.len());
        if !layers.is_empty() && tensors.tensor(&name).is_err() {
            return Ok(layers);
        }
        let (shape, weights) = read_tensor(tensors, &name)?;
        let (_, biases) = read_tensor(tensors, &format!("{net}.{}.bias", layers.len()))?;
        let fault = |fault| Err(NetFileError::Tensor { name, fault });
        let [outputs, inputs] = shape[..] else { return fault("is not a matrix") };
        if inputs.max(outputs) > Shape::MAX_WIDTH || weights.is_empty() || layers.len() > Shape::MAX_HIDDEN_LAYERS {
            return fault("is empty, or past the limit of 4096 units and 16 hidden layers");
        }
        if biases.len() != outputs || layers.last().is_some_and(|previous| previous.columns() != inputs) {
            return fault("does not fit its bias or the layer before it");
        }
        let weight = |input, output| if input < inputs { weights[output * inputs + input] } else { biases[output] };
        layers.push(Matrix::from_fn(inputs + 1, outputs, weight));
    }
}

fn read_tensor(tensors: &SafeTensors, name: &str) -> Result<(Vec<usize>, Vec<f32>), NetFileError> {
    let fault = |fault| NetFileError::Tensor { name: name.into(), fault };
    let tensor = tensors.tensor(name).map_err(|_| fault("is missing"))?;
    let values: Vec<f32> = match tensor.dtype() {
        Dtype::F16 => {
            tensor.data().as_chunks().0.iter().map(|&bytes| f16::from_le_bytes(bytes).to_f32_const()).collect()
        }
        Dtype::F32 => tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
        _ => return Err(fault("is neither F16 nor F32")),
    };
    if !values.iter().all(|value| value.is_finite()) {
        return Err(fault("holds NaN or an infinity"));
    }
    Ok((tensor.shape().to_vec(), values))
}
