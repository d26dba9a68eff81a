use std::collections::BTreeMap;

use fearless_simd::{Level, dispatch};
use tavola_core::Random;
use tavola_net::{Activation, Backprop, Descent, FastNet, Matrix, Net, NetFile, ONE, Shape, Soap};

const SAMPLES: usize = 5;

fn net(inputs: usize, hidden: &[usize], activation: Activation) -> Net {
    let mut random = Random::new(1, "net", 0);
    let mut net =
        Net::random(&Shape { inputs, hidden: hidden.to_vec(), outputs: 3 }, activation, inputs / 3, &mut random);
    for layer in &mut net.layers {
        layer.blend(1.0, &Matrix::from_fn(layer.rows(), layer.columns(), |_, _| random.bell()), 0.05);
    }
    net
}

fn sparse_inputs(count: usize, number: u64) -> Vec<i16> {
    let mut random = Random::new(2, "inputs", number);
    (0..count).map(|_| if random.chance(0.3) { (random.bell() * f32::from(ONE)) as i16 } else { 0 }).collect()
}

fn forward(net: &Net) -> Backprop {
    let mut pass = Backprop::new(net, SAMPLES);
    for sample in 0..SAMPLES {
        for (input, amount) in pass.inputs_mut(sample).iter_mut().zip(sparse_inputs(net.shape().inputs, sample as u64))
        {
            *input = f32::from(amount) / f32::from(ONE);
        }
    }
    pass.forward(net);
    pass
}

/// Half the squared distance of every output from one, with its gradient.
fn loss(net: &Net) -> (f64, Backprop) {
    let (mut pass, mut loss) = (forward(net), 0.0);
    for sample in 0..SAMPLES {
        let errors: Vec<f32> = pass.outputs(sample).iter().map(|output| output - 1.0).collect();
        loss += errors.iter().map(|&error| f64::from(error).powi(2) / 2.0).sum::<f64>();
        pass.errors_mut(sample).copy_from_slice(&errors);
    }
    pass.backward(net.activation, &Backprop::reversed(net), &[]);
    (loss, pass)
}

#[test]
fn backpropagation_matches_finite_differences() {
    const STEP: f32 = 1e-3;
    for activation in Activation::ALL {
        let net = net(9, &[7, 18], activation);
        let pass = loss(&net).1;
        for (layer, weights) in net.layers.iter().enumerate() {
            let (mut error, mut size) = (0.0, 0.0);
            for (row, column) in
                (0..weights.rows()).flat_map(|row| (0..weights.columns()).map(move |column| (row, column)))
            {
                let nudged = |by: f32| {
                    let mut net = net.clone();
                    net.layers[layer].row_mut(row)[column] += by;
                    loss(&net).0
                };
                let measured = (nudged(STEP) - nudged(-STEP)) / f64::from(2.0 * STEP);
                error += (measured - f64::from(pass.gradient(layer).row(row)[column])).abs();
                size += measured.abs();
            }
            assert!(error < 0.01 * size, "{activation:?}, layer {layer}: off by {error} in {size}");
        }
    }
}

#[test]
fn a_descent_step_follows_the_checked_gradient() {
    for activation in Activation::ALL {
        let before = net(9, &[7, 18], activation);
        let mut pass = forward(&before);
        pass.errors_mut(0).copy_from_slice(&[1.0, -2.0, 0.5]);
        pass.backward(activation, &Backprop::reversed(&before), &[]);

        let (mut after, mut descent) = (before.clone(), Descent::new(&before));
        descent.inputs_mut().copy_from_slice(pass.inputs_mut(0));
        descent.step(&mut after, 0.1, |_, errors| errors.copy_from_slice(&[1.0, -2.0, 0.5]));
        for (layer, mut expected) in before.layers.into_iter().enumerate() {
            expected.blend(1.0, pass.gradient(layer), -0.1);
            let mut cells =
                (0..expected.rows()).flat_map(|row| expected.row(row).iter().zip(after.layers[layer].row(row)));
            assert!(cells.all(|(expected, found)| (expected - found).abs() < 1e-5), "{activation:?}, layer {layer}");
        }
    }
}

#[test]
fn the_optimiser_fits_a_batch() {
    let mut net = net(20, &[24], Activation::Relu);
    let mut optimisers: Vec<Soap> = net.layers.iter().map(Soap::new).collect();
    let before = loss(&net).0;
    for step in 0..200 {
        let pass = loss(&net).1;
        for (layer, optimiser) in optimisers.iter_mut().enumerate() {
            optimiser.step(&mut net.layers[layer], pass.gradient(layer), 0.02 * (1.0 - step as f32 / 200.0));
        }
    }
    assert!(loss(&net).0 < before / 1000.0);
}

#[test]
fn integers_agree_with_floats_at_any_width_and_depth() {
    for activation in Activation::ALL {
        for hidden in [&[][..], &[5], &[16, 40], &[80, 80], &[300, 17, 9]] {
            let net = net(70, hidden, activation);
            let (fast, floats) = (FastNet::new(&net), forward(&net));
            let mut accumulator = fast.accumulator();
            for sample in 0..SAMPLES {
                let integers: [f32; 3] = fast.evaluate(&mut accumulator, &sparse_inputs(70, sample as u64));
                for (integer, float) in integers.iter().zip(floats.outputs(sample)) {
                    assert!((integer - float).abs() < 0.01, "{activation:?} {hidden:?}: {integer} for {float}");
                }
            }
        }
    }
}

#[test]
fn an_answer_depends_on_neither_history_nor_instruction_set() {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels
        .extend(Level::new().as_avx2().map(Level::Avx2).into_iter().chain(Level::new().as_sse4_2().map(Level::Sse4_2)));
    levels.dedup_by_key(|level| format!("{level:?}"));
    for activation in Activation::ALL {
        let fast = FastNet::new(&net(100, &[300, 70, 16], activation));
        for &level in &levels {
            let mut used = fast.accumulator();
            for inputs in (0..30).map(|number| sparse_inputs(100, number)) {
                let incremental: [f32; 3] = dispatch!(level, simd => fast.evaluate_with(simd, &mut used, &inputs));
                assert_eq!(
                    incremental,
                    fast.evaluate::<3>(&mut fast.accumulator(), &inputs),
                    "{activation:?} {level:?}"
                );
            }
        }
    }
}

#[test]
fn a_grown_net_answers_as_before() {
    let small = net(20, &[8, 6], Activation::Tanh);
    let mut random = Random::new(3, "growth", 0);
    let grown = small.grown(&[40, 9], 6, &mut random).unwrap();
    assert_eq!(grown.shape().hidden, [40, 9]);
    assert_eq!(forward(&grown).outputs(2), forward(&small).outputs(2));
    assert!(small.grown(&[7, 6], 6, &mut random).is_none());
}

fn file(net: Net) -> Vec<u8> {
    NetFile { nets: BTreeMap::from([("main".into(), net)]), recipe: "by hand".to_owned() }.to_bytes("hex")
}

fn refusal(bytes: &[u8], game: &str) -> String {
    NetFile::<String>::from_bytes(bytes, game).unwrap_err().to_string()
}

#[test]
fn a_file_keeps_its_net_and_recipe() {
    let original = net(20, &[8], Activation::Arctan);
    let bytes = file(original.clone());
    let read = NetFile::<String>::from_bytes(&bytes, "hex").unwrap();
    assert_eq!((read.recipe.as_str(), read.nets["main"].activation), ("by hand", Activation::Arctan));
    assert!((read.nets["main"].layers[0].row(3)[5] - original.layers[0].row(3)[5]).abs() < 1e-3);
    assert_eq!(read.to_bytes("hex"), bytes);
}

#[test]
fn bad_files_are_refused_by_cause() {
    let mut net = net(20, &[8], Activation::Relu);
    let bytes = file(net.clone());
    for length in 0..bytes.len() {
        assert!(refusal(&bytes[..length], "hex").contains("truncated"));
    }
    assert_eq!(refusal(&bytes, "othello"), "this is a net for hex, not for othello");

    let mut newer = bytes.clone();
    let at = bytes.windows(16).position(|window| window == b"format_version\\\"").unwrap();
    newer[at + 17] = b'9';
    assert!(refusal(&newer, "hex").contains("format version 9"));

    net.layers[1].row_mut(2)[0] = f32::NAN;
    assert_eq!(refusal(&file(net), "hex"), "tensor `main.1.weight` holds NaN or an infinity");
}
