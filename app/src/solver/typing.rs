//! What keys and the pad do to the draft. Nothing here touches the browser.

use engine::grid::{Digit, Direction, Square};
use say::solver;

use super::{
    editor::{Editor, Typing},
    shapes,
};
use crate::keys::Key;

impl Editor {
    fn write(&mut self, value: Option<Digit>) {
        if self.review.is_some() {
            return self.mend(value);
        }
        let uses_pen = self.uses_pen;
        self.edit(|draft, square| draft.written(square, value, uses_pen));
    }

    /// Writes a number, or leaves the square empty, and moves on to the next.
    pub fn type_in(&mut self, value: Option<Digit>) {
        let first = Square::new(0);
        let passes_by =
            self.uses_pen && self.review.is_none() && self.draft.entries[first].is_none();
        if self.is_summing() {
            self.type_sum(value.map_or(0, Digit::get));
        } else if self.typing == Typing::Ended {
            self.speech.say(solver::last_square_typed());
        } else if self.cursor.is_none() && self.draft.values()[first].is_some() && !passes_by {
            // The key was aimed at no square, so it must not cost this one its number.
            self.select(first);
            self.speech.say(self.name_of(first));
        } else if value.is_none_or(|digit| self.layout().digits().contains(digit)) {
            self.record(None, |editor| {
                // A region has no sum, so a number there can only be a given.
                editor.prefers_drawing = false;
                editor.write(value);
                if editor.review.is_none() {
                    editor.move_on();
                }
            });
        }
    }

    fn move_on(&mut self) {
        let next = self.place().index() + 1;
        if next < self.layout().area() {
            (self.cursor, self.typing) = (Some(Square::new(next)), Typing::MovedOn);
        } else {
            self.typing = Typing::Ended;
        }
    }

    pub fn erase(&mut self) {
        let Some(square) = self.cursor else { return };
        if self.is_drawing() {
            return self.erase_shape();
        }
        self.record(None, |editor| {
            match editor.typing {
                Typing::MovedOn => {
                    editor.cursor = Some(Square::new(square.index().saturating_sub(1)))
                }
                Typing::Ended => editor.typing = Typing::MovedOn,
                Typing::No => {}
            }
            editor.write(None);
        });
    }

    pub fn cycle_sign(&mut self, direction: Direction) {
        self.typing = Typing::No;
        self.record(None, |it| it.edit(|draft, square| draft.with_next_sign(square, direction)));
    }

    /// Leaves the square empty, or in drawing goes to what is left to draw.
    pub fn skip(&mut self) {
        if self.is_drawing() { self.go_on_drawing() } else { self.type_in(None) }
    }

    /// Returns whether the key means anything here.
    pub fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Number(digit) => self.type_in(Some(digit)),
            Key::Zero => self.type_in(None),
            Key::Erase => self.erase(),
            Key::Undo => self.undo(),
            Key::Redo => self.redo(),
            Key::Extend(direction) if shapes::kind(self.layout()).is_some() => {
                self.extend(direction)
            }
            Key::Extend(direction) => self.cycle_sign(direction),
            _ => match key.destination(self.layout(), self.cursor) {
                Some(square) => self.select(square),
                None => return false,
            },
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use engine::grid::{Layout, SquareSet};

    use super::{super::draft::Draft, *};

    fn press(editor: &mut Editor, keys: &str) {
        for key in keys.chars() {
            editor.press(match key {
                '0' => Key::Zero,
                '<' => Key::Erase,
                '^' => Key::RowStart,
                'u' => Key::Undo,
                'r' => Key::Redo,
                _ => Key::Number(Digit::from_char(key).unwrap()),
            });
        }
    }

    fn typed(keys: &str) -> Editor {
        let mut editor = Editor::new(Draft::blank(Layout::sudoku()));
        press(&mut editor, keys);
        editor
    }

    fn numbers(editor: &Editor) -> String {
        editor.draft.values().to_string()
    }

    #[test]
    fn undo_and_redo_take_the_cursor_along_key_by_key() {
        for (keys, row) in [
            ("53u4", "54.."),
            ("53uu4", "4..."),
            ("50u4", "54.."),
            ("53<u4", "534."),
            ("53u<", "...."),
            ("53ur4", "534."),
            ("53uu4r", "4..."),
            ("53^7u8", "83.."),
        ] {
            assert_eq!(&numbers(&typed(keys))[..4], row, "{keys}");
        }
    }

    #[test]
    fn typing_stops_at_the_last_square_and_can_be_taken_back_from_there() {
        let gap = ".".repeat(78);
        for (more, ending) in
            [("0", "37"), ("004", "37"), ("0<", "3."), ("0<8", "38"), ("0u8", "38"), ("<<", "..")]
        {
            let keys = format!("5{}37{more}", "0".repeat(78));
            assert_eq!(numbers(&typed(&keys)), format!("5{gap}{ending}"), "{more}");
        }
    }

    #[test]
    fn a_key_with_no_square_selected_spares_the_first_clue() {
        for key in ["0", "4", "<"] {
            let mut editor = Editor::new(typed("53").draft);
            press(&mut editor, key);
            assert!(numbers(&editor).starts_with("53.") && !editor.can_undo(), "{key}");
        }
    }

    #[test]
    fn a_corrected_entry_stays_an_entry_and_a_corrected_given_a_given() {
        let read = typed("5").draft.written(Square::new(1), Digit::new(6), true).unwrap();
        for keys in ["4", "<4", "3<4", "3u4", "<3u4"] {
            let mut editor = typed("");
            editor.start_review(read.clone(), SquareSet::of(Square::new(1)));
            editor.confirm();
            editor.select(Square::new(1));
            press(&mut editor, keys);
            press(&mut editor, "^7");
            let grids = [editor.draft.puzzle.givens(), &editor.draft.entries];
            assert_eq!(
                grids.map(|grid| grid.to_string()[..3].to_owned()),
                ["7..", ".4."],
                "{keys}"
            );
        }
    }

    #[test]
    fn an_entry_becomes_a_given_when_the_player_asks() {
        let mut editor = typed("");
        editor.choose_ink(true);
        press(&mut editor, "53^");
        editor.choose_ink(false);
        press(&mut editor, "53");
        assert_eq!(editor.draft, typed("53").draft);
    }

    #[test]
    fn typing_moves_on_and_erasing_takes_back_what_was_just_typed() {
        for (keys, row) in
            [("503", "5.3."), ("503<7", "5.7."), ("503<<<", "...."), ("53^<", ".3..")]
        {
            assert_eq!(&typed(keys).draft.values().to_string()[..4], row, "{keys}");
        }
    }

    #[test]
    fn after_clear_numbers_are_givens_again_from_the_first_square() {
        let mut editor = typed("53");
        editor.choose_ink(true);
        editor.start_again(Layout::sudoku());
        editor.type_in(Digit::new(4));
        assert!(editor.draft.puzzle.to_string().starts_with("4."));
    }
}
