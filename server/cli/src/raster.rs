//! A figure as a greyscale PNG.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use engine::draw::{BLACK, Figure, Point, Shape, WHITE};

use crate::error::Error;

/// Pixels for each unit of the figure. A 9×9 is then sharp in print at 10 cm wide.
const SCALE: f32 = 2.0;

pub fn png(figure: &Figure) -> Result<Vec<u8>, Error> {
    png_of_size(figure, [figure.width, figure.height].map(|side| (side * SCALE) as usize))
}

/// The figure is as large as fits, and in the middle.
pub fn png_of_size(figure: &Figure, [width, height]: [usize; 2]) -> Result<Vec<u8>, Error> {
    let scale = (width as f32 / figure.width).min(height as f32 / figure.height);
    let left = ((width as f32 - figure.width * scale) / 2.0).round();
    let top = ((height as f32 - figure.height * scale) / 2.0).round();
    let mut canvas = Canvas { width, height, greys: vec![WHITE; width * height] };
    let font =
        FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is sound");
    let scaled = |[x, y]: Point| [left + x * scale, top + y * scale];
    for shape in &figure.shapes {
        match *shape {
            Shape::Area { from, to, grey } => {
                canvas.paint([from, to].map(scaled), 0.0, grey, |_| 1.0)
            }
            Shape::Line { from, to, width, grey } => {
                canvas.line([from, to].map(scaled), width * scale, grey)
            }
            Shape::Text { at, size, is_centred, ref text } => {
                canvas.text(&font, text, scaled(at), size * scale, is_centred)?;
            }
        }
    }
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width as u32, height as u32).write_header()?;
    writer.write_image_data(&canvas.greys)?;
    writer.finish()?;
    Ok(bytes)
}

struct Canvas {
    width: usize,
    height: usize,
    greys: Vec<u8>,
}

impl Canvas {
    fn blend(&mut self, x: i32, y: i32, grey: u8, cover: f32) {
        if (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y) {
            let old = &mut self.greys[y as usize * self.width + x as usize];
            *old = (f32::from(*old) + (f32::from(grey) - f32::from(*old)) * cover.clamp(0.0, 1.0))
                as u8;
        }
    }

    /// Covers each pixel within `margin` of a rectangle as far as `cover` says of its middle.
    fn paint(
        &mut self,
        [one, other]: [Point; 2],
        margin: f32,
        grey: u8,
        cover: impl Fn(Point) -> f32,
    ) {
        let span = |axis: usize| {
            let (low, high) = (one[axis].min(other[axis]), one[axis].max(other[axis]));
            (low - margin).round() as i32..(high + margin).round() as i32
        };
        for y in span(1) {
            for x in span(0) {
                self.blend(x, y, grey, cover([x as f32 + 0.5, y as f32 + 0.5]));
            }
        }
    }

    fn line(&mut self, ends @ [from, to]: [Point; 2], width: f32, grey: u8) {
        let (across, down) = (to[0] - from[0], to[1] - from[1]);
        self.paint(ends, width, grey, |[x, y]| {
            let (x, y) = (x - from[0], y - from[1]);
            let along = ((x * across + y * down) / (across * across + down * down)).clamp(0.0, 1.0);
            width / 2.0 + 0.5 - (x - along * across).hypot(y - along * down)
        });
    }

    fn text(
        &mut self,
        font: &FontRef,
        text: &str,
        [x, y]: Point,
        size: f32,
        is_centred: bool,
    ) -> Result<(), Error> {
        // The font library measures by the height of a line, and the figure by the em.
        let font =
            font.as_scaled(size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
        let length: f32 = text.chars().map(|symbol| font.h_advance(font.glyph_id(symbol))).sum();
        let mut x = if is_centred { x - length / 2.0 } else { x };
        for symbol in text.chars() {
            let id = font.glyph_id(symbol);
            if id.0 == 0 || needs_shaping(symbol) {
                return Err(Error::Letter(symbol));
            }
            if let Some(outline) =
                font.outline_glyph(id.with_scale_and_position(font.scale(), point(x, y)))
            {
                let corner = outline.px_bounds().min;
                outline.draw(|across, down, cover| {
                    self.blend(
                        corner.x as i32 + across as i32,
                        corner.y as i32 + down as i32,
                        BLACK,
                        cover,
                    );
                });
            }
            x += font.h_advance(id);
        }
        Ok(())
    }
}

/// Hebrew, Arabic and their neighbours, which would come out backwards and unjoined.
fn needs_shaping(symbol: char) -> bool {
    ('\u{590}'..='\u{8ff}').contains(&symbol)
}
