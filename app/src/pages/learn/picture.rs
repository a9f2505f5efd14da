//! A lesson's small picture: the shape of its example, with the numbers left out.

use std::{collections::HashMap, fmt::Write, sync::LazyLock};

use engine::{
    Puzzle,
    coach::Highlights,
    course::{self, Guide, Stop, Topic},
    grid::{Direction, Layout, Sign, Square, SquareSet},
    lessons,
};

/// From one square to the next, in the picture's units.
const PITCH: usize = 10;

/// SVG markup, drawn once.
pub fn of(stop: Stop) -> &'static str {
    static PICTURES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
        let stops = course::GENRES.into_iter().flat_map(course::stops);
        stops
            .filter_map(|stop| {
                subject(stop).map(|(puzzle, it)| (stop.key(), svg(stop, &puzzle, &it)))
            })
            .collect()
    });
    PICTURES.get(&stop.key()).map_or("", String::as_str)
}

fn subject(stop: Stop) -> Option<(Puzzle, Highlights)> {
    Some(match stop.topic {
        Topic::Rules => {
            let guide = Guide::new(stop.genre.game());
            (guide.puzzle.clone(), guide.prompt().highlights)
        }
        Topic::Notes => {
            let example = super::demonstration(stop)?;
            (example.puzzle, example.pages.into_iter().next()?.highlights)
        }
        Topic::Technique(technique) => {
            let example = lessons::of(technique)?.example_in(stop.genre)?;
            (example.position.clone(), example.page.highlights.clone())
        }
    })
}

fn svg(stop: Stop, puzzle: &Puzzle, highlights: &Highlights) -> String {
    let layout = puzzle.layout();
    let (size, side) = (layout.size(), layout.size() * PITCH);
    let centre = |square| centre(layout, square);
    let each = |squares: SquareSet, shape: &str| -> String {
        squares.iter().map(centre).map(|(x, y)| format!("M{x} {y}{shape}")).collect()
    };
    let rules = (1..size).map(|it| format!("M{0} 0V{side}M0 {0}H{side}", it * PITCH)).collect();
    let diagonals = match layout.diagonals() {
        [] => String::new(),
        _ => format!("M0 0 {side} {side}M0 {side} {side} 0"),
    };
    let links = highlights.links.iter().map(|it| (it.from.square, it.to.square));
    let arrows = highlights
        .arrows
        .iter()
        .filter_map(|it| it.from.squares.first().zip(it.to.squares.first()));
    let lines = links
        .chain(arrows)
        .filter(|(from, to)| from != to)
        .map(|(from, to)| (centre(from), centre(to)));
    let struck: SquareSet = highlights.removals.iter().map(|it| it.square).collect();
    let placed: SquareSet = highlights.placement.iter().map(|it| it.square).collect();
    let signs = if stop.topic == Topic::Rules { puzzle.signs() } else { &highlights.signs };
    let layers = [
        ("area", each(highlights.region, "m-5-5h10v10h-10z")),
        ("thin", rules),
        ("thick", walls(layout)),
        ("thick", diagonals),
        ("ties", lines.map(|((x, y), (to_x, to_y))| format!("M{x} {y} {to_x} {to_y}")).collect()),
        ("parts", each(highlights.evidence, "h0")),
        ("found", each(placed, "h0")),
        ("struck", each(struck - highlights.evidence, "m-2-2 4 4m0-4-4 4")),
        ("struck within", each(struck & highlights.evidence, "m-1.5-1.5 3 3m0-3-3 3")),
        ("chevrons", signs.iter().map(|&sign| chevron(layout, sign)).collect()),
    ];
    let mut svg =
        format!(r#"<svg viewBox="0 0 {side} {side}" class="of-{size}" aria-hidden="true">"#);
    for (class, path) in layers.iter().filter(|(_, path)| !path.is_empty()) {
        _ = write!(svg, r#"<path class="{class}" d="{path}"/>"#);
    }
    for (square, digit) in puzzle.givens().numbers().filter(|_| stop.topic == Topic::Rules) {
        let (x, y) = centre(square);
        _ = write!(svg, r#"<text x="{x}" y="{y}">{digit}</text>"#);
    }
    svg + "</svg>"
}

/// Between a killer's cages, or else between boxes.
fn walls(layout: &Layout) -> String {
    let group = |square| match layout.cage_of(square) {
        Some(cage) => Some(cage.squares),
        None => layout.boxes().iter().map(|it| it.squares).find(|it| it.contains(square)),
    };
    let mut path = String::new();
    for square in layout.squares() {
        for (side, wall) in [(Direction::Right, "m5-5v10"), (Direction::Down, "m-5 5h10")] {
            if layout.neighbour(square, side).is_some_and(|other| group(other) != group(square)) {
                let (x, y) = centre(layout, square);
                _ = write!(path, "M{x} {y}{wall}");
            }
        }
    }
    path
}

fn centre(layout: &Layout, square: Square) -> (isize, isize) {
    let middle = |line: usize| (line * PITCH + PITCH / 2) as isize;
    (middle(layout.column(square)), middle(layout.row(square)))
}

/// On the line between the two squares, with its point towards the lesser.
fn chevron(layout: &Layout, Sign { greater, lesser }: Sign) -> String {
    let (from, to) = (centre(layout, greater), centre(layout, lesser));
    let (dx, dy) = ((to.0 - from.0).signum() as f32, (to.1 - from.1).signum() as f32);
    let (x, y) = ((from.0 + to.0) as f32 / 2.0, (from.1 + to.1) as f32 / 2.0);
    let arm = |side: f32| format!("{} {}", x - dx + side * dy, y - dy + side * dx);
    format!("M{} {} {} {}", arm(1.5), x + dx, y + dy, arm(-1.5))
}
