//! Chellapilla and Fogel's Blondie24: a tanh net over the 32 squares, whose sum also feeds its output.

mod evolving;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};
use tavola_net::{Activation, Matrix, Net, NetFile};
use tavola_search::{Score, Style, Tree};
use tavola_strategy::Fault;

pub use evolving::{Generation, Population, Settings};

use crate::KIT;
use crate::engine::{MAN, MINIMAX, Valuation};
use crate::pieces::Pieces;
use crate::squares::{count, each, row_and_column};

const NET: &str = "blondie";
const SUB_SQUARES: usize = 91;
const HIDDEN: [usize; 2] = [40, 10];
/// Rows of weights are padded to whole SIMD vectors.
const WIDEST: usize = 96;
const REMEMBERED: usize = 1 << 14;

#[derive(Clone)]
#[repr(align(64))]
struct Row([f32; WIDEST]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Plain,
    /// First a unit for each sub-square of the board, from 3×3 to 8×8.
    Spatial,
}

impl Shape {
    fn widths(self) -> &'static [usize] {
        match self {
            Shape::Plain => &[32, HIDDEN[0], HIDDEN[1], 1],
            Shape::Spatial => &[32, SUB_SQUARES, HIDDEN[0], HIDDEN[1], 1],
        }
    }

    /// Each weight as its layer, input and unit. A layer's last input is its bias.
    fn links(self) -> Vec<[usize; 3]> {
        let corners = (3..=8u32).flat_map(|side| {
            (0..(9 - side) * (9 - side)).map(move |corner| (side, corner / (9 - side), corner % (9 - side)))
        });
        let sub_squares: Vec<_> = corners.collect();
        let sees = |unit: usize, square: usize| {
            let ((side, top, left), (row, column)) = (sub_squares[unit], row_and_column(square as u32));
            square == 32 || (top..top + side).contains(&row) && (left..left + side).contains(&column)
        };
        let layers = self.widths().windows(2).enumerate();
        let all = layers.flat_map(|(layer, widths)| {
            (0..(widths[0] + 1) * widths[1]).map(move |link| [layer, link / widths[1], link % widths[1]])
        });
        all.filter(|&[layer, input, unit]| self == Shape::Plain || layer > 0 || sees(unit, input)).collect()
    }

    pub fn weights(self) -> usize {
        self.links().len()
    }
}

/// What a file says besides its weights.
#[derive(Serialize, Deserialize)]
struct Label {
    king: f32,
    generation: u64,
    settings: Settings,
}

pub struct Brain {
    shape: Shape,
    king: f32,
    /// For each layer, a row for each input and one for the bias.
    layers: Vec<Vec<Row>>,
    /// Each is a key's upper bits and then its value, since a search meets most positions several times.
    values: Vec<AtomicU64>,
}

impl Brain {
    fn new(shape: Shape, king: f32, weights: impl Iterator<Item = f32>) -> Brain {
        let mut layers: Vec<_> =
            shape.widths().windows(2).map(|widths| vec![Row([0.0; WIDEST]); widths[0] + 1]).collect();
        shape
            .links()
            .into_iter()
            .zip(weights)
            .for_each(|([layer, input, unit], weight)| layers[layer][input].0[unit] = weight);
        Brain { shape, king, layers, values: (0..REMEMBERED).map(|_| AtomicU64::new(0)).collect() }
    }

    /// `None` unless the file is an evolved net.
    pub fn read(bytes: &[u8]) -> Option<Result<Brain, Fault>> {
        let NetFile { nets, recipe: Label { king, settings, .. } } = NetFile::from_bytes(bytes, KIT.name).ok()?;
        let (layers, shape) = (&nets.get(NET)?.layers, settings.shape);
        let fits =
            layers.iter().map(|layer| [layer.rows() - 1, layer.columns()]).eq(shape.widths().array_windows().copied());
        let weights = shape.links().into_iter().map(|[layer, input, unit]| layers[layer].row(input)[unit]);
        Some(
            fits.then(|| Brain::new(shape, king, weights))
                .ok_or_else(|| Fault::new("the net's layers are not Blondie24's")),
        )
    }

    fn to_bytes(&self, generation: u64, settings: Settings) -> Vec<u8> {
        let matrix =
            |(rows, &units): (&Vec<Row>, _)| Matrix::from_fn(rows.len(), units, |input, unit| rows[input].0[unit]);
        let net = Net {
            layers: self.layers.iter().zip(&self.shape.widths()[1..]).map(matrix).collect(),
            activation: Activation::Tanh,
        };
        NetFile { nets: [(NET.into(), net)].into(), recipe: Label { king: self.king, generation, settings } }
            .to_bytes(KIT.name)
    }

    /// The first layer, which adds a row for each piece.
    #[inline(always)]
    fn look<const UNITS: usize>(&self, pieces: &Pieces) -> [f32; UNITS] {
        let rows = &self.layers[0];
        let mut sums: [f32; UNITS] = std::array::from_fn(|unit| rows[32].0[unit]);
        for square in each(!pieces.empty()) {
            add_row(&mut sums, &rows[square.trailing_zeros() as usize], self.input(pieces, square));
        }
        squashed(sums)
    }

    #[inline(always)]
    fn input(&self, pieces: &Pieces, square: u32) -> f32 {
        [-1.0, 1.0, -self.king, self.king]
            [usize::from(pieces.own & square != 0) + 2 * usize::from(pieces.kings & square != 0)]
    }

    /// The output unit's sum. Its tanh would order positions alike.
    #[inline(always)]
    fn output(&self, pieces: &Pieces) -> f32 {
        let [.., second, last] = &self.layers[..] else { unreachable!("both shapes end alike") };
        let first: [f32; 48] = match self.shape {
            Shape::Plain => self.look(pieces),
            Shape::Spatial => squashed(sums(&self.layers[1], &self.look::<WIDEST>(pieces))),
        };
        let [output] = sums(last, &squashed::<16>(sums(second, &first)));
        let lead = |kind: u32| (count(pieces.own & kind) - count(pieces.other & kind)) as f32;
        output + lead(!pieces.kings) + self.king * lead(pieces.kings)
    }
}

#[inline(always)]
fn add_row<const UNITS: usize>(sums: &mut [f32; UNITS], Row(row): &Row, input: f32) {
    for unit in 0..UNITS {
        sums[unit] += row[unit] * input;
    }
}

#[inline(always)]
fn squashed<const UNITS: usize>(mut sums: [f32; UNITS]) -> [f32; UNITS] {
    for sum in &mut sums {
        *sum = Activation::Tanh.apply(*sum);
    }
    sums
}

/// Even and odd inputs are added apart, so that the additions need not wait for each other.
#[inline(always)]
fn sums<const UNITS: usize>(rows: &[Row], inputs: &[f32]) -> [f32; UNITS] {
    let (Row(bias), rows) = rows.split_last().expect("a layer has a bias");
    let (mut even, mut odd, (pairs, rest)) =
        (std::array::from_fn::<_, UNITS, _>(|unit| bias[unit]), [0.0; UNITS], rows.as_chunks());
    for ([first, second], &[a, b]) in pairs.iter().zip(inputs.as_chunks().0) {
        add_row(&mut even, first, a);
        add_row(&mut odd, second, b);
    }
    if let [last] = rest {
        add_row(&mut even, last, inputs[rows.len() - 1]);
    }
    std::array::from_fn(|unit| even[unit] + odd[unit])
}

impl Valuation for Brain {
    const STYLE: Style = MINIMAX;

    #[inline(always)]
    fn value(&self, pieces: &Pieces) -> Score {
        let key = pieces.key();
        let slot = &self.values[key as usize % REMEMBERED];
        let mut entry = slot.load(Relaxed);
        if entry >> 16 != key >> 16 {
            entry = key >> 16 << 16 | u64::from((MAN as f32 * self.output(pieces)) as i16 as u16);
            slot.store(entry, Relaxed);
        }
        (entry as i16).into()
    }
}
