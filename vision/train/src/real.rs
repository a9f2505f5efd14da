//! Squares and gaps cut from the training photographs.

use std::{collections::BTreeMap, f32::consts::FRAC_PI_2};

use anyhow::Result;
use vision::{
    Mesh, Plane, Point, find, gaps,
    network::Network,
    patch::{self, Patch},
    squares::{self, EMPTY, PRINTED, TURNED, WRITTEN},
};

use crate::{
    canvas::{self, Pose},
    dice::Dice,
    draw_squares::quarter_turns,
    learn::Example,
    photos::Photo,
};

/// Squares are cut this much wider than the network sees them, to leave room for distortion.
const ROOM: f32 = 1.5;
/// A photo is left out if fewer of its squares read as its truth says: its grid was not found.
const LEAST_AGREEMENT: usize = 62;

struct Sheet {
    truth: String,
    has_pen: bool,
    grey: Plane,
    mesh: Mesh,
    ink: f32,
}

struct Square {
    pixels: Plane,
    ink: f32,
    /// 0 for none.
    number: usize,
    classes: [usize; 2],
}

pub struct Real {
    sheets: Vec<Sheet>,
    gaps: Vec<(Patch, f32)>,
    squares: Vec<Square>,
}

impl Real {
    pub fn cut(photos: &[Photo]) -> Result<Self> {
        let (mut sheets, mut all_gaps) = (Vec::new(), Vec::new());
        for photo in photos {
            let grey = photo.open()?.grey().clone();
            let Some(mut mesh) = find::grids(&grey).into_iter().next().filter(|it| it.size == 9)
            else {
                eprintln!("no grid in {}", photo.path.display());
                continue;
            };
            mesh.fill = 1.0;
            let ink = patch::grid_ink(&squares::cut_all(&grey, &mesh));
            let frames = gaps::frames(&mesh).step_by(2);
            all_gaps.extend(
                frames.map(|(_, it)| (Patch::cut(&grey, &mesh, it, gaps::DESIGN.side), ink)),
            );
            let has_pen = photo.folder == "handwritten";
            sheets.push(Sheet { truth: photo.truth.clone(), has_pen, grey, mesh, ink });
        }
        Ok(Self { sheets, gaps: all_gaps, squares: Vec::new() })
    }

    /// The truth says neither which way up a photo lies nor which numbers are print. The network so
    /// far decides both, the second by all the photos of a puzzle together.
    pub fn label(&mut self, network: &Network) {
        let mut votes: BTreeMap<(String, usize), Vec<f32>> = BTreeMap::new();
        self.sheets.retain_mut(|sheet| {
            let Some(read) = sheet.turn_upright(network) else { return false };
            for (at, (chances, number)) in read.iter().zip(sheet.numbers()).enumerate() {
                let [printed, written] = [PRINTED, WRITTEN].map(|first| chances[first + number]);
                votes
                    .entry((sheet.truth.clone(), at))
                    .or_default()
                    .push(written / (printed + written));
            }
            true
        });
        self.squares.clear();
        for sheet in &self.sheets {
            for (at, number) in sheet.numbers().enumerate() {
                let votes = &votes[&(sheet.truth.clone(), at)];
                let classes = match votes.iter().sum::<f32>() / votes.len() as f32 {
                    _ if number == 0 => [EMPTY; 2],
                    written if written < 0.3 || !sheet.has_pen => [PRINTED + number; 2],
                    written if written > 0.7 => [WRITTEN + number; 2],
                    _ => [PRINTED + number, WRITTEN + number],
                };
                // Bare squares are many and easy.
                if sheet.truth.as_bytes()[at] != b'.' || at % 3 == 0 {
                    self.squares.push(Square {
                        pixels: sheet.wide_square(at),
                        ink: sheet.ink,
                        number,
                        classes,
                    });
                }
            }
        }
        let undecided = self.squares.iter().filter(|it| it.classes[0] != it.classes[1]).count();
        let (photos, squares) = (self.sheets.len(), self.squares.len());
        eprintln!(
            "{photos} photos give {squares} squares, of which {undecided} may be print or pen"
        );
    }

    pub fn square(&self, dice: &mut Dice) -> Example {
        let Square { pixels, ink, number, classes } = dice.pick(&self.squares);
        let turns = quarter_turns(dice, *number);
        let looseness = if classes[0] > WRITTEN { 0.22 } else { 0.05 };
        let (side, scale) = (squares::DESIGN.side, 1.0 + dice.around(0.17));
        let middle = Point::new(0.5, 0.5) * pixels.width as f32 + dice.offset(3.0);
        let pose = Pose::upright(middle, scale * (1.0 + dice.around(looseness)), scale);
        let pose = pose
            .slanted(dice.around(looseness))
            .rotated(turns as f32 * FRAC_PI_2 + dice.around(0.07));
        let values = (0..side * side).map(|index| {
            let [x, y] = [index % side, index / side].map(|it| it as f32 + 0.5 - side as f32 / 2.0);
            pixels.sample(pose.at(Point::new(x, y)))
        });
        let mut patch = Patch { side, values: values.collect() };
        if dice.chance(0.5) {
            canvas::spoil(&mut patch, dice, 1.0, ink.abs() / 2.0);
        }
        let classes = if turns > 0 && *number > 0 { [TURNED; 2] } else { *classes };
        Example { input: patch.normalised(ink * dice.between(0.75, 1.25)), classes }
    }

    /// A Sudoku's gaps hold no signs, whatever strays across them.
    pub fn gap(&self, dice: &mut Dice) -> Example {
        let (patch, ink) = dice.pick(&self.gaps);
        let mut input = patch.normalised(*ink);
        if dice.chance(0.5) {
            input.reverse();
        }
        Example { input, classes: [gaps::PLAIN; 2] }
    }
}

impl Sheet {
    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.truth.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0) as usize)
    }

    /// Turns the mesh until it reads as the truth says, and gives each square's chances.
    fn turn_upright(&mut self, network: &Network) -> Option<Vec<Vec<f32>>> {
        for _ in 0..4 {
            let patches = squares::cut_all(&self.grey, &self.mesh);
            let read: Vec<_> =
                patches.iter().map(|it| network.classify(&it.normalised(self.ink))).collect();
            let agrees = |(chances, number): &(&Vec<f32>, usize)| match number {
                0 => chances[EMPTY] > 0.5,
                _ => chances[PRINTED + number] + chances[WRITTEN + number] > 0.3,
            };
            let agreed: Vec<_> = read.iter().zip(self.numbers()).filter(agrees).collect();
            let numbers =
                |numbers: &mut dyn Iterator<Item = usize>| numbers.filter(|&it| it > 0).count();
            let (found, all) =
                (numbers(&mut agreed.iter().map(|it| it.1)), numbers(&mut self.numbers()));
            if agreed.len() >= LEAST_AGREEMENT && 2 * found > all {
                return Some(read);
            }
            self.mesh = self.mesh.turned();
        }
        None
    }

    fn wide_square(&self, square: usize) -> Plane {
        let side = (squares::DESIGN.side as f32 * ROOM) as usize;
        let frame = squares::frame(&self.mesh, square).widened(ROOM);
        let values = Patch::cut(&self.grey, &self.mesh, frame, side).values;
        Plane {
            width: side,
            height: side,
            values: values.iter().map(|it| it.round() as u8).collect(),
        }
    }
}
