//! What `explain` says of a puzzle's rules, and of where they are drawn.

use engine::{
    Puzzle, Variant,
    grid::Square,
    import::Setter,
    rule::{Rule, RuleKind},
};
use say::{Text, cli, t};

/// Its title, name and rules in the setter's own words, and what may have been left out.
pub fn setter(setter: &Setter) -> String {
    let mut text: String = setter.credit().map(line).unwrap_or_default();
    if !setter.rules.is_empty() {
        text += &section(cli::setters_rules(), setter.rules.lines().map(String::from));
    }
    text.extend(setter.caveats().into_iter().map(line));
    if text.is_empty() || text.ends_with("\n\n") { text } else { text + "\n" }
}

/// Its rules in words, its regions and cages as maps, and a line for every other mark.
pub fn rules(puzzle: &Puzzle) -> String {
    if puzzle.is_standard() {
        return String::new();
    }
    let calculations = Variant::Calcudoku.varying_rules();
    let mut text = section(cli::rules(), puzzle.rule_lines().into_iter().map(String::from));
    text += &map(cli::regions(), puzzle, &[RuleKind::Region], |_| String::new());
    text += &map(cli::cages(), puzzle, &[RuleKind::Cage], |cage| match cage.value {
        0 => String::new(),
        sum => format!("{sum:>2}"),
    });
    text += &map(cli::cages(), puzzle, calculations, |cage| match cage.squares.len() {
        1 => cage.value.to_string(),
        _ => format!("{}{}", cage.value, cage.kind.operator()),
    });
    let is_shown = |rule: &Rule| {
        calculations.contains(&rule.kind)
            || [RuleKind::Region, RuleKind::Cage, RuleKind::Sign].contains(&rule.kind)
    };
    let marks = puzzle.rules().iter().filter(|rule| !rule.squares.is_empty() && !is_shown(rule));
    let diagonals = puzzle.layout().diagonals().iter().filter_map(|diagonal| {
        let [from, to] = [diagonal.squares.first()?, diagonal.squares.last()?];
        Some(t!(cli::diagonal(name(puzzle, from), name(puzzle, to))))
    });
    let lines = diagonals.chain(marks.map(|rule| mark(puzzle, rule)));
    text + &section(cli::marks(), lines)
}

pub fn line(text: Text) -> String {
    format!("{text}\n")
}

/// Nothing if there are no lines.
fn section(heading: Text, lines: impl Iterator<Item = String>) -> String {
    let lines: String =
        lines.map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect();
    if lines.is_empty() { lines } else { format!("{heading}\n{lines}\n") }
}

/// Each square has the clue of its shape, and a letter that tells the shape from its neighbours.
fn map(heading: Text, puzzle: &Puzzle, kinds: &[RuleKind], clue: fn(&Rule) -> String) -> String {
    let mut shapes: Vec<_> = puzzle.rules().iter().filter(|it| kinds.contains(&it.kind)).collect();
    shapes.sort_by_key(|shape| shape.squares.first());
    let label = |square| match shapes.iter().position(|it| it.squares.contains(&square)) {
        Some(index) => format!("{}{}", clue(shapes[index]), char::from(b'a' + (index % 26) as u8)),
        None => ".".into(),
    };
    let labels: Vec<_> = puzzle.layout().squares().iter().map(label).collect();
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let line = |row: &[String]| {
        row.iter().map(|label| format!("{label:>width$}")).collect::<Vec<_>>().join(" ")
    };
    section(heading, labels.chunks(puzzle.layout().size()).map(line).filter(|_| !shapes.is_empty()))
}

/// What it asks, and then its squares in order, unless that has named them all.
fn mark(puzzle: &Puzzle, rule: &Rule) -> String {
    let statement = puzzle.statement(rule, &|square| name(puzzle, square));
    let names: Vec<_> = rule.squares.iter().map(|&square| name(puzzle, square)).collect();
    let words = statement.to_string();
    if names.iter().all(|name| words.contains(name)) {
        return words;
    }
    // An arrow's value counts the squares of its circle.
    let (circle, line) =
        names.split_at(if rule.kind == RuleKind::Arrow { rule.value as usize } else { 0 });
    let equals = if circle.is_empty() { "" } else { " = " };
    t!(cli::mark(statement, format!("{}{equals}{}", circle.join(" "), line.join(" "))))
}

fn name(puzzle: &Puzzle, square: Square) -> String {
    format!("r{}c{}", puzzle.layout().row(square) + 1, puzzle.layout().column(square) + 1)
}
