//! Points, and the perspective that takes one set of them to another.

use std::ops::{Add, Mul, Sub};

/// A place or a step. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The corners of a square at the origin, clockwise from the top left.
    pub fn square(side: f32) -> [Self; 4] {
        [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(x, y)| Self::new(x, y))
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` lies clockwise of this step.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// How many of each step add up to this one.
    pub fn in_steps(self, across: Self, down: Self) -> Self {
        Self::new(self.cross(down), across.cross(self)) * across.cross(down).recip()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A flat sheet, seen in perspective.
#[derive(Clone, Copy, Debug)]
pub struct Homography([f32; 8]);

impl Homography {
    /// The least-squares map from each pair's first point to its second. `None` if they do not fix one.
    pub fn fit(pairs: impl IntoIterator<Item = (Point, Point)>) -> Option<Self> {
        let mut system = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [x, y, u, v] = [from.x, from.y, to.x, to.y].map(f64::from);
            for equation in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v],
            ] {
                for (row, weight) in system.iter_mut().zip(equation) {
                    row.iter_mut().zip(equation).for_each(|(sum, term)| *sum += weight * term);
                }
            }
        }
        // The normal equations are positive definite, so they need no pivoting.
        for step in 0..8 {
            let pivot = system[step];
            if pivot[step].is_nan() || pivot[step] < 1e-7 {
                return None;
            }
            for (_, row) in system.iter_mut().enumerate().filter(|(index, _)| *index != step) {
                let factor = row[step] / pivot[step];
                row.iter_mut().zip(pivot).for_each(|(value, term)| *value -= factor * term);
            }
        }
        Some(Self(std::array::from_fn(|row| (system[row][8] / system[row][row]) as f32)))
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        Point::new(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).recip()
    }
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_perspective_takes_the_middle_to_where_the_diagonals_cross() {
        let corners = [(200.0, 0.0), (400.0, 0.0), (600.0, 400.0), (0.0, 400.0)];
        let pairs = Point::square(9.0).into_iter().zip(corners.map(|(x, y)| Point::new(x, y)));
        let middle = Homography::fit(pairs).unwrap().apply(Point::new(4.5, 4.5));
        assert!((middle - Point::new(300.0, 100.0)).length() < 0.01, "{middle:?}");
    }

    #[test]
    fn points_on_one_line_fix_no_perspective() {
        let line = (0..6).map(|step| Point::new(step as f32, 0.0));
        assert!(Homography::fit(line.map(|point| (point, point * 2.0))).is_none());
    }
}
