//! A puzzle as a picture for paper: a list of plain shapes, and that list as SVG.

mod svg;
#[cfg(test)]
mod tests;

use crate::{
    Puzzle, Variant,
    grid::{Direction, Layout, Sign, Square},
    sketch::{Ink, Mark, PITCH, SUM_SIZE, Sketch, Spot, walls},
};

/// The side of a square, with any gap beside it.
const CELL: f32 = 60.0;
/// From the units of a sketch to the picture's.
const SCALE: f32 = CELL / PITCH as f32;
/// From the start of one dash of a cage to the start of the next.
const DASH_PERIOD: f32 = 7.0;
const MARGIN: f32 = 20.0;
const TITLE_HEIGHT: f32 = 50.0;
const LARGEST_TITLE: f32 = 26.0;
const CAPTION_HEIGHT: f32 = 24.0;
const LARGEST_CAPTION: f32 = 15.0;
/// How wide letters are taken to be, as a share of their size.
const LETTER_WIDTH: f32 = 0.7;

pub const BLACK: u8 = 0;
pub const WHITE: u8 = 255;
const FAINT: u8 = 140;

/// Across, then down, from the top left.
pub type Point = [f32; 2];

/// Each has a grey, from [`BLACK`] to [`WHITE`].
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Area {
        from: Point,
        to: Point,
        grey: u8,
    },
    /// With round ends.
    Line {
        from: Point,
        to: Point,
        width: f32,
        grey: u8,
    },
    /// Black. `at` is on the baseline, at the text's middle or else at its start.
    Text {
        at: Point,
        size: f32,
        is_centred: bool,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    pub width: f32,
    pub height: f32,
    /// What a screen reader calls it.
    pub name: String,
    /// Back to front, on white.
    pub shapes: Vec<Shape>,
}

/// Any control characters in the title become spaces.
pub fn figure(puzzle: &Puzzle, title: Option<&str>) -> Figure {
    let is_unprintable =
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    let title = title.map(|title| title.replace(is_unprintable, " "));
    let title = title.as_deref().map(str::trim).filter(|title| !title.is_empty());
    let layout = puzzle.layout();
    let (side, sketch) = (CELL * layout.size() as f32, puzzle.sketch());
    let left = MARGIN + sketch.margin as f32 * SCALE;
    let top = left + title.map_or(0.0, |_| TITLE_HEIGHT);
    let mut pen = Pen { layout, left, top, shapes: Vec::new() };
    if let Some(title) = title {
        let size = LARGEST_TITLE.min(side / LETTER_WIDTH / say::width(title) as f32);
        let at = [left + side / 2.0, MARGIN + LARGEST_TITLE];
        pen.shapes.push(Shape::Text { at, size, is_centred: true, text: title.into() });
    }
    let (mut washes, over): (Vec<_>, Vec<_>) =
        sketch.marks.iter().partition(|it| it.ink().is_wash());
    // A ring is drawn as a disc with a white one inside, which must cover nothing. After the rings,
    // a pale wash must not cover a darker one.
    washes.sort_by_key(|mark| (!matches!(mark, Mark::Ring { .. }), WHITE - grey(mark.ink())));
    washes.into_iter().for_each(|mark| pen.mark(mark));
    pen.grid(&sketch);
    pen.cages(&sketch);
    over.into_iter().for_each(|mark| pen.mark(mark));
    puzzle.signs().iter().for_each(|&sign| pen.sign(sign));
    for (square, digit) in puzzle.givens().numbers() {
        let size = if puzzle.variant().has_signs() { 28.0 } else { 34.0 };
        let at = pen.at(square, [0.0, size * 0.36]);
        pen.shapes.push(Shape::Text { at, size, is_centred: true, text: digit.to_string() });
    }
    // Without these the picture would be of another puzzle.
    let mut height = top + side + left;
    for rule in puzzle.unseen_rules().map(String::from) {
        let size = LARGEST_CAPTION.min(side / LETTER_WIDTH / say::width(&rule) as f32);
        let at = [left + side / 2.0, height + 6.0];
        pen.shapes.push(Shape::Text { at, size, is_centred: true, text: rule });
        height += CAPTION_HEIGHT;
    }
    let name = title.map_or_else(|| puzzle.title().into(), String::from);
    Figure { width: side + 2.0 * left, height, name, shapes: pen.shapes }
}

fn grey(ink: Ink) -> u8 {
    match ink {
        Ink::Paper | Ink::White => WHITE,
        Ink::Purple => 225,
        Ink::Shade => 205,
        Ink::Diagonal => 190,
        Ink::Green => 165,
        Ink::Shaft => 120,
        Ink::Print | Ink::Black => BLACK,
    }
}

struct Pen<'a> {
    layout: &'a Layout,
    left: f32,
    top: f32,
    shapes: Vec<Shape>,
}

/// One unit that way, and one unit to the right of that way.
fn axes(direction: Direction) -> [Point; 2] {
    let (down, across) = direction.offset();
    [[across as f32, down as f32], [-down as f32, across as f32]]
}

impl Pen<'_> {
    /// A point by its offset from the middle of a square.
    fn at(&self, square: Square, [across, down]: Point) -> Point {
        let middle = |place: usize| CELL * (place as f32 + 0.5);
        let (row, column) = (self.layout.row(square), self.layout.column(square));
        [self.left + middle(column) + across, self.top + middle(row) + down]
    }

    /// A point `ahead` of the middle of a square, and then `aside` to the right.
    fn toward(&self, square: Square, direction: Direction, ahead: f32, aside: f32) -> Point {
        let [forth, right] = axes(direction);
        self.at(square, [0, 1].map(|axis| forth[axis] * ahead + right[axis] * aside))
    }

    fn area(&mut self, square: Square, middle: Point, reach: f32, grey: u8) {
        let [from, to] = [-reach, reach].map(|by| self.at(square, middle.map(|it| it + by)));
        self.shapes.push(Shape::Area { from, to, grey });
    }

    fn point(&self, (across, down): Spot) -> Point {
        [self.left + across as f32 * SCALE, self.top + down as f32 * SCALE]
    }

    /// One side of a square, `reach` from its middle.
    fn side(&mut self, square: Square, side: Direction, reach: f32, width: f32, grey: u8) {
        let [from, to] = [-reach, reach].map(|aside| self.toward(square, side, reach, aside));
        self.shapes.push(Shape::Line { from, to, width, grey });
    }

    fn grid(&mut self, sketch: &Sketch) {
        let layout = self.layout;
        if layout.variant() == Variant::Futoshiki {
            for (square, side) in
                layout.squares().iter().flat_map(|it| Direction::ALL.map(|side| (it, side)))
            {
                self.side(square, side, CELL / 3.0, 2.0, BLACK);
            }
            return;
        }
        for square in layout.squares() {
            for side in [Direction::Right, Direction::Down] {
                self.side(square, side, CELL / 2.0, 1.0, FAINT);
            }
        }
        let outlined = match layout.box_shape() {
            Some(_) => layout.boxes().iter().map(|house| house.squares).collect(),
            None => vec![layout.squares()],
        };
        let own = outlined.into_iter().flat_map(|squares| walls(layout, squares));
        for wall in own.chain(sketch.walls.iter().copied()) {
            let [from, to] = wall.map(|end| self.point(end));
            self.shapes.push(Shape::Line { from, to, width: 3.0, grey: BLACK });
        }
    }

    fn cages(&mut self, sketch: &Sketch) {
        for segment in &sketch.cages {
            self.dashes(segment.map(|end| self.point(end)));
        }
        for (start, text) in &sketch.sums {
            let fitting = (CELL - 4.0) / LETTER_WIDTH / text.chars().count() as f32;
            let (at, size) = (self.point(*start), fitting.min(SUM_SIZE as f32 * SCALE));
            self.shapes.push(Shape::Text { at, size, is_centred: false, text: text.clone() });
        }
    }

    fn mark(&mut self, mark: &Mark) {
        let grey = grey(mark.ink());
        match mark {
            Mark::Line { points, width, .. } => {
                let ends = points.iter().zip(&points[usize::from(points.len() > 1)..]);
                ends.for_each(|(&from, &to)| self.stroke([from, to], *width, grey));
            }
            &Mark::Ring { ends, radius, width, .. } => {
                self.stroke(ends, 2 * radius + width, grey);
                self.stroke(ends, 2 * radius - width, WHITE);
            }
            &Mark::Block { centre: (x, y), reach, .. } => {
                let [from, to] = [-reach, reach].map(|by| self.point((x + by, y + by)));
                self.shapes.push(Shape::Area { from, to, grey });
            }
            Mark::Text { centre, size, text } => {
                let ([x, y], size) = (self.point(*centre), *size as f32 * SCALE);
                let (at, text) = ([x, y + size * 0.36], text.clone());
                self.shapes.push(Shape::Text { at, size, is_centred: true, text });
            }
        }
    }

    fn stroke(&mut self, ends: [Spot; 2], width: i32, grey: u8) {
        let [from, to] = ends.map(|end| self.point(end));
        self.shapes.push(Shape::Line { from, to, width: width as f32 * SCALE, grey });
    }

    /// Half a dash at each end, so that lines meet in a whole one.
    fn dashes(&mut self, [start, end]: [Point; 2]) {
        let count =
            ((end[0] - start[0]).abs().max((end[1] - start[1]).abs()) / DASH_PERIOD).round();
        let along = |dashes: f32| {
            let share = (dashes / count).clamp(0.0, 1.0);
            [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * share)
        };
        for dash in 0..=count as u8 {
            let [from, to] = [-0.22, 0.22].map(|by| along(f32::from(dash) + by));
            self.shapes.push(Shape::Line { from, to, width: 1.0, grey: BLACK });
        }
    }

    /// A chevron on the edge, with its point at the lesser square.
    fn sign(&mut self, Sign { greater, lesser }: Sign) {
        let leads = |side: &Direction| self.layout.neighbour(greater, *side) == Some(lesser);
        let Some(side) = Direction::ALL.into_iter().find(leads) else { return };
        self.area(greater, axes(side)[0].map(|unit| unit * CELL / 2.0), 8.0, WHITE);
        let to = self.toward(greater, side, CELL / 2.0 + 4.0, 0.0);
        for aside in [-6.0, 6.0] {
            let from = self.toward(greater, side, CELL / 2.0 - 4.0, aside);
            self.shapes.push(Shape::Line { from, to, width: 2.0, grey: BLACK });
        }
    }
}
