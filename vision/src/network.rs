//! A small convolutional network, and the file that holds its weights.
//!
//! Values are a matrix with a row for each pixel, picture after picture, and a column for each
//! channel. The file is a version byte, then for each layer and output channel its bias and scale as
//! little-endian `f32`, and its weights as `i8`.

use ndarray::{Array1, Array2, ArrayView2, Axis, linalg::general_mat_mul};

const VERSION: u8 = 1;

/// A convolution with no padding, then a ReLU unless it is the last.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub kernel: usize,
    pub channels: usize,
    /// Each 2×2 of its output gives way to the largest of the four.
    pub pools: bool,
}

impl Stage {
    pub const fn new(kernel: usize, channels: usize, pools: bool) -> Self {
        Self { kernel, channels, pools }
    }
}

/// The stages bring a grey patch of this side down to one pixel, with a channel for each class.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    pub side: usize,
    pub stages: &'static [Stage],
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub stage: Stage,
    /// Of its input.
    pub side: usize,
    /// A row for each value in a window, and a column for each channel.
    pub weights: Array2<f32>,
    pub biases: Array1<f32>,
}

impl Layer {
    /// The side of the convolution's output.
    pub fn convolved_side(&self) -> usize {
        self.side + 1 - self.stage.kernel
    }

    /// The input pixel that starts each row of each window, in the order of [`Self::windows`].
    pub fn window_rows(&self, pixels: usize, mut visit: impl FnMut(usize)) {
        for picture in (0..pixels).step_by(self.side * self.side) {
            for top in 0..self.convolved_side() {
                for left in 0..self.convolved_side() {
                    for row in top..top + self.stage.kernel {
                        visit(picture + row * self.side + left);
                    }
                }
            }
        }
    }

    /// Lays each window out as a row, so that the convolution is one product of matrices.
    pub fn windows(&self, input: ArrayView2<f32>) -> Array2<f32> {
        let (pixels, channels) = input.dim();
        let input = input.as_standard_layout();
        let values = input.as_slice().expect("the layout is standard");
        let count = pixels / self.side.pow(2) * self.convolved_side().pow(2);
        let mut windows = Vec::with_capacity(count * self.weights.nrows());
        self.window_rows(pixels, |pixel| {
            windows.extend_from_slice(&values[pixel * channels..][..self.stage.kernel * channels]);
        });
        Array2::from_shape_vec((count, self.weights.nrows()), windows).expect("a row a window")
    }

    pub fn convolve(&self, windows: &Array2<f32>) -> Array2<f32> {
        let mut convolved = Array2::zeros((windows.nrows(), self.stage.channels));
        general_mat_mul(1.0, windows, &self.weights, 0.0, &mut convolved);
        convolved + &self.biases
    }

    /// The convolved pixels that one pixel of the output stands for.
    pub fn sources(&self, pixel: usize) -> [usize; 4] {
        let side = self.convolved_side();
        if !self.stage.pools {
            return [pixel; 4];
        }
        let first = pixel / (side / 2) * 2 * side + pixel % (side / 2) * 2;
        [first, first + 1, first + side, first + side + 1]
    }

    /// Pooling and the ReLU.
    pub fn activate(&self, convolved: &Array2<f32>) -> Array2<f32> {
        if !self.stage.pools {
            return convolved.mapv(|value| value.max(0.0));
        }
        let (pixels, channels) = (convolved.nrows() / 4, self.stage.channels);
        let values = convolved.as_slice().expect("a product is laid out row by row");
        let mut output = vec![0.0; pixels * channels];
        for (pixel, row) in output.chunks_mut(channels).enumerate() {
            for source in self.sources(pixel) {
                for (most, &value) in row.iter_mut().zip(&values[source * channels..]) {
                    *most = if value > *most { value } else { *most };
                }
            }
        }
        Array2::from_shape_vec((pixels, channels), output).expect("a row a pixel")
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    pub layers: Vec<Layer>,
}

impl Network {
    /// With every weight zero.
    pub fn blank(design: Design) -> Self {
        let (mut side, mut channels) = (design.side, 1);
        let layers = design.stages.iter().map(|&stage| {
            let weights = Array2::zeros((stage.kernel.pow(2) * channels, stage.channels));
            let layer = Layer { stage, side, weights, biases: Array1::zeros(stage.channels) };
            side = layer.convolved_side() / if stage.pools { 2 } else { 1 };
            channels = stage.channels;
            layer
        });
        Self { layers: layers.collect() }
    }

    /// `None` if the file is not of this version and design.
    pub fn from_bytes(design: Design, file: &[u8]) -> Option<Self> {
        let mut rest = file.strip_prefix(&[VERSION])?;
        let mut network = Self::blank(design);
        for layer in &mut network.layers {
            for (mut column, bias) in layer.weights.columns_mut().into_iter().zip(&mut layer.biases)
            {
                let mut number = || Some(f32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?));
                *bias = number()?;
                let scale = number()?;
                let bytes = rest.split_off(..column.len())?;
                for (weight, byte) in column.iter_mut().zip(bytes) {
                    *weight = f32::from(byte.cast_signed()) * scale;
                }
            }
        }
        rest.is_empty().then_some(network)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = vec![VERSION];
        for layer in &self.layers {
            for (column, bias) in layer.weights.columns().into_iter().zip(&layer.biases) {
                let scale =
                    column.fold(f32::EPSILON, |most, weight| weight.abs().max(most)) / 127.0;
                file.extend(bias.to_le_bytes().into_iter().chain(scale.to_le_bytes()));
                file.extend(column.iter().map(|it| ((it / scale).round() as i8).cast_unsigned()));
            }
        }
        file
    }

    /// The chance of each class, for one normalised patch.
    #[inline(never)]
    pub fn classify(&self, input: &[f32]) -> Vec<f32> {
        let mut values =
            ArrayView2::from_shape((input.len(), 1), input).expect("a column").to_owned();
        for (layer, number) in self.layers.iter().zip(1..) {
            values = layer.convolve(&layer.windows(values.view()));
            if number < self.layers.len() {
                values = layer.activate(&values);
            }
        }
        softmax(values).into_iter().collect()
    }
}

/// Turns each row of scores into chances.
pub fn softmax(mut scores: Array2<f32>) -> Array2<f32> {
    for mut row in scores.axis_iter_mut(Axis(0)) {
        let highest = row.fold(f32::MIN, |most, score| score.max(most));
        row.mapv_inplace(|score| (score - highest).max(-40.0).exp());
        row /= row.sum();
    }
    scores
}

#[cfg(test)]
mod tests {
    use super::*;

    const DESIGN: Design =
        Design { side: 3, stages: &[Stage::new(2, 1, true), Stage::new(1, 2, false)] };

    #[test]
    fn saved_weights_convolve_pool_and_score() {
        let mut network = Network::blank(DESIGN);
        network.layers[0].weights[(1, 0)] = 1.0;
        network.layers[0].weights[(2, 0)] = -1.0;
        network.layers[1].weights[(0, 1)] = 0.5;
        let file = network.to_bytes();
        // Top right less bottom left is at most 5 - 1, in the last window.
        let input = [0.0, 1.0, 0.0, 0.0, 0.0, 5.0, 0.0, 1.0, 0.0];
        let chances = Network::from_bytes(DESIGN, &file).unwrap().classify(&input);
        assert!(((chances[1] / chances[0]).ln() - 2.0).abs() < 1e-4, "{chances:?}");
        assert!(Network::from_bytes(DESIGN, &file[..file.len() - 1]).is_none());
    }
}
