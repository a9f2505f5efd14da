//! Back-propagation and AdamW.

use std::{f32::consts::PI, thread};

use ndarray::{Array, Array2, Axis, Dimension, Zip};
use vision::network::{Design, Layer, Network, softmax};

use crate::dice::Dice;

/// A batch is made of parts that are small enough for the cache, half of them on each of two threads.
const PART: usize = 8;
const PARTS_A_THREAD: usize = 4;
const BATCH: usize = 2 * PARTS_A_THREAD * PART;
const PEAK_RATE: f32 = 0.002;
const WARM_UP_STEPS: f32 = 150.0;
const WEIGHT_DECAY: f32 = 0.05;
const STEPS_A_REPORT: usize = 500;

pub struct Example {
    pub input: Vec<f32>,
    /// Either is right. They differ where nobody knows whether a number is print or pen.
    pub classes: [usize; 2],
}

pub struct Learner {
    pub network: Network,
    design: Design,
    /// Running means of the gradient, and of its square.
    moments: [Network; 2],
    done: usize,
    steps: usize,
    seed: u64,
    loss: f32,
}

impl Learner {
    pub fn new(design: Design, steps: usize, seed: u64) -> Self {
        let (mut network, mut dice) = (Network::blank(design), Dice::new(seed));
        for layer in &mut network.layers {
            let bound = (6.0 / layer.weights.nrows() as f32).sqrt();
            layer.weights.mapv_inplace(|_| dice.between(-bound, bound));
        }
        let moments = [Network::blank(design), Network::blank(design)];
        Self { network, design, moments, done: 0, steps, seed, loss: 0.0 }
    }

    /// Learns from one batch. Each thread has dice of its own, so the result is repeatable.
    pub fn step(&mut self, example: impl Fn(&mut Dice) -> Example + Sync) {
        self.done += 1;
        let half = |index: u64| {
            let mut dice = Dice::new(self.seed << 32 | (2 * self.done as u64 + index));
            let mut gradient = Network::blank(self.design);
            let losses = (0..PARTS_A_THREAD).map(|_| {
                let part: Vec<_> = (0..PART).map(|_| example(&mut dice)).collect();
                add_gradient(&self.network, &part, &mut gradient)
            });
            (losses.sum::<f32>(), gradient)
        };
        let (first, second) = thread::scope(|scope| {
            let other = scope.spawn(|| half(1));
            (half(0), other.join().expect("it has no reason to panic"))
        });

        let progress = self.done as f32 / self.steps as f32;
        let warmth = (self.done as f32 / WARM_UP_STEPS).min(1.0);
        let rate = PEAK_RATE * warmth * (1.0 + (PI * progress).cos()) / 2.0;
        let [means, squares] = &mut self.moments;
        for (at, layer) in self.network.layers.iter_mut().enumerate() {
            let (a, b) = (&first.1.layers[at], &second.1.layers[at]);
            let (mean, square) = (&mut means.layers[at], &mut squares.layers[at]);
            let (weights, biases) = (&a.weights + &b.weights, &a.biases + &b.biases);
            adam(&mut layer.weights, &weights, [&mut mean.weights, &mut square.weights], rate);
            adam(&mut layer.biases, &biases, [&mut mean.biases, &mut square.biases], rate);
        }

        self.loss += (first.0 + second.0) / (BATCH * STEPS_A_REPORT) as f32;
        if self.done.is_multiple_of(STEPS_A_REPORT) {
            eprintln!("step {} of {}: loss {:.4}", self.done, self.steps, self.loss);
            self.loss = 0.0;
        }
    }
}

/// The warm-up stands in for Adam's correction of its first steps.
fn adam<D: Dimension>(
    values: &mut Array<f32, D>,
    gradient: &Array<f32, D>,
    [mean, square]: [&mut Array<f32, D>; 2],
    rate: f32,
) {
    Zip::from(values).and(gradient).and(mean).and(square).for_each(
        |value, &slope, mean, square| {
            // The small terms keep an unused weight's moments from going subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-20;
            *value -= rate * (*mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *value);
        },
    );
}

/// Returns the summed cross-entropy.
fn add_gradient(network: &Network, examples: &[Example], gradient: &mut Network) -> f32 {
    let inputs = examples.iter().flat_map(|example| example.input.iter().copied());
    let mut values = Array::from_iter(inputs).insert_axis(Axis(1));
    let mut trace = Vec::new();
    for layer in &network.layers {
        let windows = layer.windows(values.view());
        let convolved = layer.convolve(&windows);
        values = layer.activate(&convolved);
        trace.push((windows, convolved, values.clone()));
    }

    let mut slopes = softmax(trace[trace.len() - 1].1.clone());
    let mut loss = 0.0;
    for (mut chances, example) in slopes.rows_mut().into_iter().zip(examples) {
        let right = example.classes.map(|class| (class, chances[class]));
        let total = right[0].1 + right[1].1;
        loss -= if right[0].0 == right[1].0 { right[0].1 } else { total }.ln();
        right.into_iter().for_each(|(class, chance)| chances[class] -= chance / total);
    }

    for (at, layer) in network.layers.iter().enumerate().rev() {
        let (windows, convolved, output) = &trace[at];
        if at + 1 < trace.len() {
            slopes = before_activation(layer, &slopes, convolved, output);
        }
        gradient.layers[at].weights += &windows.t().dot(&slopes);
        gradient.layers[at].biases += &slopes.sum_axis(Axis(0));
        if at > 0 {
            slopes = before_windows(layer, &slopes.dot(&layer.weights.t()), trace[at - 1].2.dim());
        }
    }
    loss
}

fn flat(matrix: &Array2<f32>) -> &[f32] {
    matrix.as_slice().expect("it was made row by row")
}

/// A slope passes back to the value that won its pool, if that was above zero.
fn before_activation(
    layer: &Layer,
    slopes: &Array2<f32>,
    convolved: &Array2<f32>,
    output: &Array2<f32>,
) -> Array2<f32> {
    let (channels, values) = (layer.stage.channels, flat(convolved));
    let mut before = vec![0.0; values.len()];
    let pixels = flat(slopes).chunks(channels).zip(flat(output).chunks(channels));
    for (pixel, (slopes, winners)) in pixels.enumerate() {
        for source in &layer.sources(pixel)[..if layer.stage.pools { 4 } else { 1 }] {
            let sources = before[source * channels..].iter_mut().zip(&values[source * channels..]);
            for ((before, &value), (&slope, &winner)) in sources.zip(slopes.iter().zip(winners)) {
                *before = if value == winner { slope } else { 0.0 };
            }
        }
    }
    Array2::from_shape_vec(convolved.dim(), before).expect("it has the same length")
}

/// A pixel's slope is the sum of its slopes in every window.
fn before_windows(layer: &Layer, slopes: &Array2<f32>, shape: (usize, usize)) -> Array2<f32> {
    let (pixels, channels) = shape;
    let mut before = vec![0.0; pixels * channels];
    let slopes = slopes.as_standard_layout();
    let mut rows = slopes.as_slice().expect("it is standard").chunks(layer.stage.kernel * channels);
    layer.window_rows(pixels, |pixel| {
        let row = rows.next().unwrap_or_default();
        before[pixel * channels..].iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
    });
    Array2::from_shape_vec(shape, before).expect("it has that length")
}

#[cfg(test)]
mod tests {
    use vision::network::Stage;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        const STAGES: &[Stage] =
            &[Stage::new(3, 4, false), Stage::new(3, 4, true), Stage::new(2, 3, false)];
        let design = Design { side: 8, stages: STAGES };
        let (network, mut dice) = (Learner::new(design, 1, 1).network, Dice::new(2));
        let examples = [[0, 0], [1, 2]]
            .map(|classes| Example { input: (0..64).map(|_| dice.around(1.0)).collect(), classes });
        let mut gradient = Network::blank(design);
        add_gradient(&network, &examples, &mut gradient);
        for at in 0..3 {
            let loss = |nudge: f32| {
                let mut nudged = network.clone();
                nudged.layers[at].weights[(4, 1)] += nudge;
                add_gradient(&nudged, &examples, &mut Network::blank(design))
            };
            let (measured, found) =
                ((loss(1e-3) - loss(-1e-3)) / 2e-3, gradient.layers[at].weights[(4, 1)]);
            assert!(
                found != 0.0 && (measured - found).abs() < 5e-3,
                "layer {at}: {measured}, {found}"
            );
        }
    }
}
