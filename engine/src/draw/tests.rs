use super::*;

fn texts(figure: &Figure) -> Vec<&str> {
    figure
        .shapes
        .iter()
        .filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
        .collect()
}

#[test]
fn a_title_stays_text() {
    let puzzle = "2x2:b3_1h4_1b".parse().unwrap();
    let svg = figure(&puzzle, Some("Tom & <b>Jo</b>\u{7}s")).to_svg();
    assert_eq!(svg.matches(">Tom &amp; &lt;b&gt;Jo&lt;/b&gt; s</").count(), 2, "{svg}");
    assert!(figure(&puzzle, Some(" ")).to_svg().contains("<title>4×4 Sudoku</title>"));
}

#[test]
fn givens_and_sums_are_all_written() {
    assert_eq!(texts(&figure(&"2x2:b3_1h4_1b".parse().unwrap(), None)), ["3", "1", "4", "1"]);
    let killer = Puzzle::blank(Layout::of(Variant::Killer, 6).unwrap());
    assert_eq!(texts(&figure(&killer, None)), ["21"; 6]);
}

#[test]
fn a_sign_points_at_the_lesser_square() {
    let tip = |squares: &str| {
        let puzzle = format!("4:{squares}{}", ",0".repeat(14)).parse().unwrap();
        let Some(Shape::Line { from, to, .. }) = figure(&puzzle, None).shapes.pop() else {
            panic!()
        };
        to[0] - from[0]
    };
    assert!(tip("0R,0") > 0.0 && tip("0,0L") < 0.0);
}

#[test]
fn a_rule_that_draws_nothing_is_named_under_the_grid() {
    let figure = figure(&"v1-6-b-kn-zzj".parse().unwrap(), None);
    assert!(matches!(texts(&figure)[..], [caption] if caption.contains("knight")));
    assert_eq!(figure.height, figure.width + CAPTION_HEIGHT);
}
