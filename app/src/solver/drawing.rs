//! Drawing cages and regions, and typing their clues. Nothing here touches the browser.

use engine::{
    Variant,
    grid::{Direction, Square, SquareSet},
    rule::RuleKind,
};
use say::{Text, solver};

use super::{
    editor::{Editor, Run, Typing},
    shapes::{self, OPERATIONS, Shape, ShapeKind, Shapes},
};

impl Editor {
    /// Whether the board and the tools work on shapes, and not on numbers.
    pub fn is_drawing(&self) -> bool {
        self.prefers_drawing && shapes::kind(self.layout()).is_some() && self.review.is_none()
    }

    pub fn is_summing(&self) -> bool {
        self.is_drawing() && self.layout().variant() != Variant::Jigsaw
    }

    /// Whether a cage takes an operation as well as a number.
    pub fn is_calculating(&self) -> bool {
        self.is_drawing() && self.layout().variant() == Variant::Calcudoku
    }

    fn has_regions(&self) -> bool {
        shapes::kind(self.layout()) == Some(ShapeKind::Region)
    }

    /// The shape that is selected for drawing.
    pub fn shape(&self) -> Option<Shape> {
        self.draft.shapes.at(self.cursor.filter(|_| self.is_drawing())?)
    }

    /// The cage whose number is being typed, and has room for another digit.
    pub fn half_summed(&self) -> Option<Shape> {
        self.shape().filter(|cage| {
            self.run == Some(Run::Sum) && cage.value < shapes::value_limit(self.layout()) / 10
        })
    }

    pub fn choose_drawing(&mut self) {
        (self.prefers_drawing, self.uses_pen, self.prefers_pen) = (true, false, false);
    }

    /// The squares that are free, or in a shape that is not finished.
    pub fn drawable(&self) -> SquareSet {
        let layout = self.layout();
        match self.is_drawing() && self.step.is_none() {
            true => layout.squares() - self.draft.shapes.finished(layout),
            false => SquareSet::EMPTY,
        }
    }

    /// A stroke takes nothing from a finished shape, so that a slip cannot split one.
    fn can_enter(&self, from: Square, next: Square) -> bool {
        let shapes = &self.draft.shapes;
        !(shapes.finished(self.layout()) - shapes.around(from).squares).contains(next)
    }

    /// The selected square's shape takes in each square on the way, and the selection goes along.
    pub fn drag_to(&mut self, goal: Square) {
        while let Some(next) = self.step_towards(goal) {
            self.take_in(SquareSet::of(next), next, Some(Run::Stroke));
        }
    }

    /// A quick pointer skips squares and cuts corners. It is taken to have gone round by its own
    /// shape, or else by a free square.
    fn step_towards(&self, goal: Square) -> Option<Square> {
        let from = self.cursor.filter(|&from| self.can_enter(from, goal))?;
        let (layout, shapes) = (self.layout(), &self.draft.shapes);
        let distance = |at| {
            layout.row(at).abs_diff(layout.row(goal))
                + layout.column(at).abs_diff(layout.column(goal))
        };
        let steps = Direction::ALL.into_iter().filter_map(|way| layout.neighbour(from, way));
        steps
            .filter(|&next| distance(next) < distance(from) && self.can_enter(from, next))
            .min_by_key(|&it| (!shapes.around(from).squares.contains(it), shapes.at(it).is_some()))
    }

    /// One square of a drag, by a key.
    pub fn extend(&mut self, direction: Direction) {
        let Some(next) = self.neighbour(direction) else { return };
        let from = self.place();
        if self.can_enter(from, next) {
            self.take_in(SquareSet::of(next), next, None);
        } else if self.has_regions() {
            self.speech.say(solver::region_is_finished());
        } else {
            self.speech.say(solver::cage_is_finished());
        }
    }

    /// Takes in the neighbour's whole shape, so that two directions are enough to draw any.
    pub fn join(&mut self, direction: Direction) {
        if let Some(next) = self.neighbour(direction) {
            self.take_in(self.draft.shapes.around(next).squares, next, None);
        }
    }

    fn neighbour(&mut self, direction: Direction) -> Option<Square> {
        let from = self.place();
        self.layout().neighbour(from, direction)
    }

    fn take_in(&mut self, squares: SquareSet, next: Square, run: Option<Run>) {
        let from = self.place();
        let mut shape = self.draft.shapes.around(from);
        shape.squares |= squares;
        self.reshape(self.draft.shapes.with(self.layout(), shape), next, run);
    }

    /// A digit goes after those just typed while there is room, and otherwise starts the number again.
    pub fn type_sum(&mut self, digit: u8) {
        let square = self.place();
        let value = self.half_summed().map_or(0, |cage| cage.value * 10) + u32::from(digit);
        let cage = Shape { value, ..self.draft.shapes.around(square) };
        // The run begins even if this digit is the number that the cage already has.
        self.reshape(self.draft.shapes.with(self.layout(), cage), square, Some(Run::Sum));
    }

    pub fn choose_operation(&mut self, operation: RuleKind) {
        let square = self.place();
        let cage = Shape { operation: Some(operation), ..self.draft.shapes.around(square) };
        if cage.squares.len() == 1 {
            self.run = None;
            return self.speech.say(solver::lone_square_has_no_operation());
        }
        self.reshape(self.draft.shapes.with(self.layout(), cage), square, None);
    }

    /// Returns whether the key chooses an operation here.
    pub fn press_operation(&mut self, key: &str) -> bool {
        let symbol = key.parse::<char>().ok().filter(|_| self.is_calculating());
        let found = OPERATIONS.into_iter().find(|it| symbol.is_some_and(|key| it.3.contains(key)));
        found.map(|(operation, ..)| self.choose_operation(operation)).is_some()
    }

    /// Takes back a digit that was just typed, or else the sum, or else the whole shape.
    pub(super) fn erase_shape(&mut self) {
        let (Some(shape), Some(square)) = (self.shape(), self.cursor) else { return };
        let shapes = &self.draft.shapes;
        let run = self.run.filter(|&run| run == Run::Sum);
        let with_sum = |value| shapes.with(self.layout(), Shape { value, ..shape });
        match (shape.value, run) {
            (0, _) => self.reshape(shapes.without(square), square, None),
            (sum, Some(_)) => self.reshape(with_sum(sum / 10), square, run),
            (_, None) => self.reshape(with_sum(0), square, None),
        }
    }

    /// Selects the next cage that lacks its clue, or else the next square that is in no shape.
    pub fn go_on_drawing(&mut self) {
        let shapes = &self.draft.shapes;
        let lacks_clue = |cage: &&Shape| match self.is_calculating() {
            true => cage.calculation().is_none(),
            false => cage.value == 0 && self.is_summing(),
        };
        let unsummed = shapes.all().iter().filter(lacks_clue);
        let unsummed: SquareSet = unsummed.filter_map(|cage| cage.squares.first()).collect();
        let free = self.layout().squares() - shapes.covered();
        let next = unsummed.iter().find(|&square| Some(square) > self.cursor);
        if let Some(square) = next.or(free.first()).or(unsummed.first()) {
            self.select(square);
        }
    }

    fn reshape(&mut self, shapes: Shapes, cursor: Square, run: Option<Run>) {
        self.record(run, |editor| {
            editor.draft = editor.draft.with_shapes(shapes);
            (editor.cursor, editor.typing) = (Some(cursor), Typing::No);
            editor.prefers_drawing = true;
        });
        self.speech.say(self.news_of_shape());
    }

    fn news_of_shape(&self) -> Text {
        match self.shape() {
            Some(region) if self.has_regions() => solver::region_drawn(region.squares.len()),
            Some(cage) if self.is_calculating() => cage.spoken().capitalised(),
            Some(Shape { squares, value: 0, .. }) => solver::cage_drawn(squares.len()),
            Some(Shape { squares, value, .. }) => solver::cage_drawn_with_sum(squares.len(), value),
            None if self.has_regions() => solver::region_erased(),
            None => solver::cage_erased(),
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use engine::{
        Puzzle,
        grid::{Digit, Layout},
    };

    use super::{super::draft::Draft, *};
    use crate::keys::Key;

    pub const KILLER: &str =
        "2x3k:zj,a_c_c_a_a_ab_baa_aa___aa____a____a_aa,13a8_9e12b9a7_9a10_7b12f9_8_13e";
    pub const JIGSAW: &str = "6j:d5a4e6c1b4c1e3a6d,cbaaa_b_c__ad_caaabaacaba_";

    pub const CALCUDOKU: &str =
        "6:_aa_3aa_11a3_a_a_aa_aa__a_3abaa,m6s2a7s1a10d3d3a6d2s1d2s1a6m108d2m5m12";

    pub fn blank(variant: Variant) -> Editor {
        Editor::new(Draft::blank(Layout::of(variant, 6).unwrap()))
    }

    /// A drag through these squares, and then these digits and operations.
    pub fn draw(editor: &mut Editor, path: &[usize], sum: &str) {
        editor.select(Square::new(path[0]));
        path.iter().for_each(|&index| editor.drag_to(Square::new(index)));
        for key in sum.chars() {
            if !editor.press_operation(&key.to_string()) {
                editor.press(Digit::from_char(key).map_or(Key::Zero, Key::Number));
            }
        }
    }

    /// Such as `0 1=12, 6=0`.
    fn drawn(editor: &Editor) -> String {
        let shape = |it: &Shape| {
            let squares: Vec<_> = it.squares.iter().map(|it| it.index().to_string()).collect();
            format!("{}={}", squares.join(" "), it.value)
        };
        editor.draft.shapes.all().iter().map(shape).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn a_drag_and_its_sum_are_one_step_of_undo_each() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[0, 1, 2, 1, 7], "10");
        assert_eq!(drawn(&editor), "0 1 2 7=10");
        editor.undo();
        assert_eq!(drawn(&editor), "0 1 2 7=0");
        editor.undo();
        assert!(editor.draft.is_blank() && !editor.can_undo());
    }

    #[test]
    fn a_sum_that_starts_with_the_digit_already_there_is_still_typed_and_undone_whole() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[0, 1, 2], "1");
        draw(&mut editor, &[0], "12");
        assert_eq!(drawn(&editor), "0 1 2=12");
        editor.undo();
        assert_eq!(drawn(&editor), "0 1 2=1");
    }

    #[test]
    fn a_third_digit_starts_again_and_erase_takes_digits_and_then_the_cage() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[3], "1215");
        for left in ["3=15", "3=1", "3=0", ""] {
            assert_eq!(drawn(&editor), left);
            editor.erase();
        }
    }

    #[test]
    fn erase_on_a_selected_cage_takes_its_sum_and_only_then_the_cage() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[0, 1, 2], "14");
        editor.select(Square::new(1));
        for left in ["0 1 2=0", ""] {
            editor.erase();
            assert_eq!(drawn(&editor), left);
        }
    }

    #[test]
    fn a_drag_from_a_shape_grows_it_and_parts_an_unfinished_one_that_it_cuts() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[6, 8], "");
        draw(&mut editor, &[0, 1], "7");
        draw(&mut editor, &[1, 7], "");
        assert_eq!(drawn(&editor), "0 1 7=7, 6=0, 8=0");
    }

    #[test]
    fn a_slip_into_a_finished_cage_takes_nothing_and_the_stroke_goes_on() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[6, 8], "9");
        draw(&mut editor, &[0, 1, 7, 13, 8, 2], "");
        editor.press(Key::Extend(Direction::Down));
        assert_eq!((&*drawn(&editor), editor.cursor), ("0 1 2=0, 6 7 8=9", Some(Square::new(2))));
        editor.undo();
        assert_eq!((&*drawn(&editor), editor.cursor), ("6 7 8=9", Some(Square::new(0))));
    }

    #[test]
    fn a_finished_killer_or_jigsaw_has_nowhere_to_draw_until_a_shape_is_erased() {
        for text in [KILLER, JIGSAW] {
            let whole = Draft::of(text.parse().unwrap());
            let mut editor = Editor::new(whole.clone());
            editor.choose_drawing();
            draw(&mut editor, &[0, 30, 35, 5, 20], "");
            assert_eq!((&editor.draft, editor.drawable()), (&whole, SquareSet::EMPTY));
            let shape = editor.shape().unwrap();
            editor.erase();
            assert_eq!(editor.drawable(), shape.squares);
        }
    }

    #[test]
    fn a_drag_that_cuts_a_corner_spares_the_neighbouring_shape() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[1, 2], "3");
        draw(&mut editor, &[0, 7], "");
        assert_eq!(drawn(&editor), "0 6 7=0, 1 2=3");
    }

    #[test]
    fn keys_draw_and_stop_at_the_edge_and_next_finds_what_is_left() {
        let mut editor = blank(Variant::Killer);
        for way in [Direction::Up, Direction::Right, Direction::Down] {
            editor.press(Key::Extend(way));
        }
        assert_eq!((&*drawn(&editor), &*editor.speech.words()), ("0 1 7=0", "Cage of 3 squares"));
        draw(&mut editor, &[20, 21], "");
        draw(&mut editor, &[7], "6");
        editor.go_on_drawing();
        assert_eq!(editor.cursor, Some(Square::new(20)));
        editor.go_on_drawing();
        assert_eq!(editor.cursor, Some(Square::new(2)));
    }

    #[test]
    fn a_target_and_its_operation_come_in_either_order_and_next_finds_a_cage_that_lacks_one() {
        let mut editor = blank(Variant::Calcudoku);
        for (path, keys) in [(&[0, 2][..], "120x"), (&[3, 4], "/3"), (&[5], "4+2"), (&[6, 7], "7")]
        {
            draw(&mut editor, path, keys);
        }
        draw(&mut editor, &[8, 9], "9+3-");
        let clues: Vec<_> = editor.draft.shapes.all().iter().map(|cage| cage.clue()).collect();
        assert_eq!(clues, ["120×", "3÷", "2", "7?", "3−"]);
        editor.select(Square::new(0));
        editor.go_on_drawing();
        assert_eq!(editor.cursor, Some(Square::new(6)));
        assert!(!blank(Variant::Killer).press_operation("+"));
    }

    #[test]
    fn joining_right_and_below_can_draw_a_whole_killer_jigsaw_or_calcudoku() {
        for text in [KILLER, JIGSAW, CALCUDOKU] {
            let printed: Puzzle = text.parse().unwrap();
            let (layout, mut editor) = (printed.layout(), blank(printed.variant()));
            for Shape { squares, value, operation } in Shapes::of(&printed).all().iter().copied() {
                assert_eq!(editor.draft.whole(), None);
                for square in squares {
                    for way in [Direction::Right, Direction::Down] {
                        if layout.neighbour(square, way).is_some_and(|it| squares.contains(it)) {
                            editor.select(square);
                            editor.join(way);
                        }
                    }
                }
                if value > 0 {
                    let clue = format!("{value}{}", operation.map_or("", RuleKind::operator));
                    draw(&mut editor, &[squares.first().unwrap().index()], &clue);
                }
            }
            for (square, digit) in printed.givens().numbers() {
                draw(&mut editor, &[square.index()], &digit.to_string());
            }
            assert_eq!(editor.draft.whole(), Some(&printed));
        }
    }
}
