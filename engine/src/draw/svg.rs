use super::{Figure, Shape};

impl Figure {
    /// A whole document, which refers to nothing outside itself.
    pub fn to_svg(&self) -> String {
        let Self { width, height, name, shapes } = self;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Arial, sans-serif\" \
             stroke-linecap=\"round\">\n<title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
            escaped(name)
        );
        // Lines of one kind share a path, which keeps a killer's dashes short.
        for run in shapes.chunk_by(|one, next| stroke(one).is_some() && stroke(one) == stroke(next))
        {
            svg += &element(run);
            svg.push('\n');
        }
        svg + "</svg>\n"
    }
}

fn stroke(shape: &Shape) -> Option<(f32, u8)> {
    if let Shape::Line { width, grey, .. } = *shape { Some((width, grey)) } else { None }
}

fn element(run: &[Shape]) -> String {
    let colour = |grey: &u8| format!("#{grey:02x}{grey:02x}{grey:02x}");
    match &run[0] {
        Shape::Area { from: [x, y], to, grey } => format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{:.1}\" height=\"{:.1}\" fill=\"{}\"/>",
            to[0] - x,
            to[1] - y,
            colour(grey)
        ),
        Shape::Line { width, grey, .. } => {
            let mut path = String::new();
            for shape in run {
                if let Shape::Line { from: [x, y], to: [end_x, end_y], .. } = shape {
                    path += &format!("M{x:.1} {y:.1}L{end_x:.1} {end_y:.1}");
                }
            }
            format!("<path d=\"{path}\" stroke=\"{}\" stroke-width=\"{width}\"/>", colour(grey))
        }
        Shape::Text { at: [x, y], size, is_centred, text } => format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" text-anchor=\"{}\">{}</text>",
            if *is_centred { "middle" } else { "start" },
            escaped(text)
        ),
    }
}

/// For text between tags.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
