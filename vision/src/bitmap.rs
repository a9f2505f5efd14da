//! Pixels, in colour and in grey. A pixel's centre is half a unit in from its corner.

use crate::{Error, geometry::Point};

/// More pixels than this along a side add time and no accuracy.
const LONGEST_SIDE: usize = 2000;

pub(crate) fn shrink_factor(width: usize, height: usize) -> usize {
    width.max(height).div_ceil(LONGEST_SIDE)
}

/// One value for each pixel, row by row.
#[derive(Clone, Debug)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<u8>,
}

impl Plane {
    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// Blends the four nearest pixels. The edge runs on for ever.
    #[inline(never)]
    pub fn sample(&self, at: Point) -> f32 {
        let split = |position: f32, count: usize| {
            // In 256ths of a pixel.
            let position = (((position - 0.5) * 256.0) as u32 as usize).min((count - 1) << 8);
            (position >> 8, ((position >> 8) + 1).min(count - 1), position as u32 & 255)
        };
        let (left, right, across) = split(at.x, self.width);
        let (top, bottom, down) = split(at.y, self.height);
        let along = |row: usize| {
            let value = |column: usize| u32::from(self.values[row * self.width + column]);
            value(left) * (256 - across) + value(right) * across
        };
        (along(top) * (256 - down) + along(bottom) * down) as f32 / 65536.0
    }

    /// Each block of `factor` by `factor` pixels becomes one.
    pub(crate) fn shrunk(&self, factor: usize) -> Self {
        if factor == 1 {
            return self.clone();
        }
        let (width, height) = (self.width.div_ceil(factor), self.height.div_ceil(factor));
        let mut values = Vec::with_capacity(width * height);
        for band in self.values.chunks(self.width * factor) {
            add_block_means(&mut values, band, self.width, factor);
        }
        Self { width, height, values }
    }
}

#[inline(never)]
fn add_block_means(means: &mut Vec<u8>, band: &[u8], width: usize, factor: usize) {
    let mut sums = vec![0_u32; width];
    for row in band.chunks(width) {
        sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u32::from(value));
    }
    let rows = band.len() / width;
    let mean = |block: &[u32]| block.iter().sum::<u32>() / (block.len() * rows) as u32;
    means.extend(sums.chunks(factor).map(|block| mean(block) as u8));
}

#[inline(never)]
fn add_on_white(values: &mut Vec<u8>, pixels: &[[u8; 4]], colour: usize) {
    let shade = |pixel: &[u8; 4]| u16::from(255 - pixel[colour % 4]) * u16::from(pixel[3]) / 255;
    values.extend(pixels.iter().map(|pixel| 255 - shade(pixel) as u8));
}

#[derive(Clone, Debug)]
pub struct Bitmap {
    colours: [Plane; 3],
    grey: Plane,
}

impl Bitmap {
    /// Takes four bytes a pixel, row by row. What is transparent lies on white, and a picture with
    /// a side over 2,000 pixels is scaled down.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, Error> {
        let (pixels, rest) = rgba.as_chunks::<4>();
        if pixels.is_empty() || !rest.is_empty() || width.checked_mul(height) != Some(pixels.len())
        {
            return Err(Error::Damaged);
        }
        let factor = shrink_factor(width, height);
        Ok(Self::from_colours([0, 1, 2].map(|colour| {
            let mut values = Vec::with_capacity(pixels.len());
            pixels.chunks(width).for_each(|row| add_on_white(&mut values, row, colour));
            let plane = Plane { width, height, values };
            if factor > 1 { plane.shrunk(factor) } else { plane }
        })))
    }

    fn from_colours(colours: [Plane; 3]) -> Self {
        let [red, green, blue] = &colours;
        let pixels = red.values.iter().zip(&green.values).zip(&blue.values);
        let values = pixels.map(|((&red, &green), &blue)| {
            ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
        });
        Self { grey: Plane { values: values.collect(), ..*red }, colours }
    }

    pub fn grey(&self) -> &Plane {
        &self.grey
    }

    pub(crate) fn colour(&self, at: Point) -> [f32; 3] {
        self.colours.each_ref().map(|plane| plane.sample(at))
    }

    /// A square picture, each of whose pixels is taken from where `source` says.
    pub fn warped(&self, side: usize, source: impl Fn(Point) -> Point) -> Self {
        let centre = |index| Point::new((index % side) as f32 + 0.5, (index / side) as f32 + 0.5);
        let sources: Vec<Point> = (0..side * side).map(|index| source(centre(index))).collect();
        Self::from_colours(self.colours.each_ref().map(|plane| {
            let values = sources.iter().map(|&at| (plane.sample(at) + 0.5) as u8).collect();
            Plane { width: side, height: side, values }
        }))
    }

    pub fn to_rgba(&self) -> Vec<u8> {
        let [red, green, blue] = self.colours.each_ref().map(|plane| &plane.values);
        (0..red.len()).flat_map(|at| [red[at], green[at], blue[at], 255]).collect()
    }
}
