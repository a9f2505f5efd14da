//! A puzzle's sketch as SVG: regions, cages with their sums, and every line, dot and clue.

use std::fmt::Write;

use engine::sketch::{Ink, Mark, PITCH, SUM_SIZE, Segment, Sketch};

use super::Diagram;

/// Back to front, each with its class in `family.css`.
const INKS: [(Ink, &str); 9] = [
    (Ink::Diagonal, "diagonals"),
    (Ink::Purple, "ink-purple"),
    (Ink::Shade, "ink-shade"),
    (Ink::Green, "ink-green"),
    (Ink::Shaft, "ink-shaft"),
    (Ink::Paper, "ink-paper"),
    (Ink::Print, "ink-print"),
    (Ink::White, "ink-white"),
    (Ink::Black, "ink-black"),
];
/// A sum with more characters than this is squeezed into its square.
const LONGEST_SUM: usize = 4;

/// SVG markup, or nothing for a grid that its style draws whole.
pub fn markup(diagram: &Diagram) -> String {
    let sketch = diagram.sketch();
    if sketch == Sketch::default() {
        return String::new();
    }
    let side = PITCH * diagram.puzzle.frame().size() as i32;
    let (walls, cages) = (path(&sketch.walls), path(&sketch.cages));
    let mut svg = format!(
        r#"<svg viewBox="0 0 {side} {side}" font-size="{SUM_SIZE}"><path class="walls" d="{walls}"/><path class="cages" d="{cages}"/>{}"#,
        marks(&sketch)
    );
    for ((x, y), sum) in &sketch.sums {
        _ = write!(svg, r#"<text x="{x}" y="{y}""#);
        if sum.chars().count() > LONGEST_SUM {
            _ = write!(svg, r#" textLength="{}" lengthAdjust="spacingAndGlyphs""#, PITCH - 12);
        }
        _ = write!(svg, ">{sum}</text>");
    }
    svg + "</svg>"
}

/// A group for each ink, so that a wash is no darker where its marks overlap.
pub fn marks(sketch: &Sketch) -> String {
    let mut svg = String::new();
    for (ink, class) in INKS {
        let shapes: String = sketch.marks.iter().filter(|it| it.ink() == ink).map(shape).collect();
        if !shapes.is_empty() {
            _ = write!(svg, r#"<g class="ink {class}">{shapes}</g>"#);
        }
    }
    svg
}

fn shape(mark: &Mark) -> String {
    match *mark {
        Mark::Line { ref points, width, .. } => match points[..] {
            [(x, y)] => format!(r#"<circle class="solid" cx="{x}" cy="{y}" r="{}"/>"#, width / 2),
            _ => {
                let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x} {y}")));
                format!(r#"<path d="M{}" stroke-width="{width}"/>"#, points.join(" "))
            }
        },
        Mark::Ring { ends: [from, to], radius, width, .. } => {
            let (x, y) = (from.0.min(to.0) - radius, from.1.min(to.1) - radius);
            let [across, down] = [to.0 - from.0, to.1 - from.1].map(|it| it.abs() + 2 * radius);
            format!(
                r#"<rect x="{x}" y="{y}" width="{across}" height="{down}" rx="{radius}" stroke-width="{width}"/>"#
            )
        }
        Mark::Block { centre: (x, y), reach, .. } => {
            let (x, y, side) = (x - reach, y - reach, 2 * reach);
            format!(r#"<path class="solid" d="M{x} {y}h{side}v{side}h-{side}z"/>"#)
        }
        Mark::Text { centre: (x, y), size, ref text } => {
            let baseline = y + size * 36 / 100;
            format!(
                r#"<text class="solid" x="{x}" y="{baseline}" font-size="{size}">{text}</text>"#
            )
        }
    }
}

fn path(segments: &[Segment]) -> String {
    segments.iter().fold(String::new(), |mut path, [from, to]| {
        _ = write!(path, "M{} {} {} {}", from.0, from.1, to.0, to.1);
        path
    })
}

#[cfg(test)]
mod tests {
    use engine::{
        Puzzle, Variant,
        grid::{Cage, Layout, Square},
    };

    use super::*;

    #[test]
    fn a_cage_turns_its_inner_corner_and_leaves_room_for_its_sum() {
        let layout = Layout::of(Variant::Killer, 6).unwrap();
        let squares = [0, 1, 6].into_iter().map(Square::new).collect();
        let cages = vec![Cage { squares, sum: 12 }];
        let svg = markup(&Diagram::of(&Puzzle::blank(layout)).with_draft(cages, Vec::new()));
        for part in
            ["M53 9 120 9", "M9 40 9 120", "M111 111 231 111", "M111 111 111 231", ">12</text>"]
        {
            assert!(svg.contains(part), "{part} is not in {svg}");
        }
        assert_eq!(markup(&Diagram::of(&Puzzle::blank(Layout::sudoku()))), "");
    }

    #[test]
    fn every_mark_of_a_mix_is_drawn_in_its_ink() {
        let mix = "v1-6-b-df-t11ee-a21egv2-l12hhhhv19-w41ev1-o51ev2-x61ev5-g34gv3-p35g-e66-zzj";
        let puzzle: Puzzle = mix.parse().unwrap();
        let svg = markup(&Diagram::of(&puzzle));
        assert!(INKS.iter().all(|(_, class)| svg.matches(class).count() == 1), "{svg}");
        assert!(puzzle.sketch().marks.iter().all(|mark| svg.contains(&shape(mark))));
        for part in [
            r#"<path d="M60 60 180 60 300 60" stroke-width="32"/><circle class="solid" cx="60" cy="60""#,
            r#"<rect x="12" y="132" width="216" height="96" rx="48""#,
            ">19</text>",
            ">V</text>",
        ] {
            assert!(svg.contains(part), "{part} is not in {svg}");
        }
    }
}
