//! A draft as an address: the solver's, so that a reload loses nothing, and its game's.
//! `docs/formats.md` gives the form.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use engine::{
    Variant,
    grid::{Digit, Grid, Layout, Square, SquareSet},
    import::Setter,
    play::{Cells, Handoff, Marks, NoteSet, Source},
};
use say::{Text, solver};

use super::{
    draft::Draft,
    editor::{Editor, Review, Sheet},
    shapes::{self, OPERATIONS, Shape, Shapes},
};
use crate::address::{self, Address, LinkedPuzzle, Query};

/// The kinds that `?draft=` holds until they are whole enough for `?p=`, each with the version of
/// the form that first had it.
const VERSIONS: [(Variant, u8); 3] =
    [(Variant::Killer, 1), (Variant::Jigsaw, 1), (Variant::Calcudoku, 2)];
const NEWEST: u8 = 2;

impl Editor {
    /// The draft's address, with any review's marks and where the draft came from.
    pub fn address(&self) -> Address {
        let mut more = String::new();
        if let Some(review) = &self.review {
            let indices: Vec<_> = review.unsure.iter().map(|it| it.index().to_string()).collect();
            more = ["&unsure=", &indices.join("_")].concat();
        }
        let source = self.source();
        if source.is_photo || source.draft_id.is_some() {
            more += &address::source(source);
        }
        self.draft.page() + &more + &self.draft.fragment()
    }

    /// Nothing for an address that names no puzzle.
    pub fn from_address(query: Query, fragment: Query) -> Result<Option<Self>, String> {
        let Some(draft) = Draft::from_address(query, fragment)? else { return Ok(None) };
        let (layout, mut editor) = (draft.puzzle.frame(), Self::new(draft));
        if let Some(Source { is_photo, draft_id }) = address::read_source(query) {
            editor.sheet = editor.new_sheet(is_photo);
            editor.played = draft_id.map(|id| (editor.sheet, id));
        }
        if let Some(text) = query("unsure") {
            let square = |index: &str| Square::try_from(index.parse::<u8>().ok()?).ok();
            let unsure =
                text.split('_').filter_map(square).collect::<SquareSet>() & layout.squares();
            editor.review =
                Some(Review { unsure, before: (Draft::blank(layout), Sheet::default()) });
            editor.next_unsure();
        }
        Ok(Some(editor))
    }

    /// Opens the puzzle to play. Entries that have been checked here count as help, as do steps seen.
    pub fn play_address(&self) -> Address {
        let source = Source { draft_id: Some(self.draft_id()), ..self.source() };
        let (draft, notes) = (&self.draft, self.draft.open_notes());
        let page = address::puzzle(&draft.puzzle) + &address::source(source);
        if draft.entries.filled().is_empty()
            && notes == NoteSet::default()
            && !self.has_seen_steps()
        {
            return page;
        }
        let cells = Cells::with_notes(draft.values(), notes);
        address::with_handoff(page, &Handoff::of_entries(cells, Marks::HELP))
    }

    /// From now on the draft keeps its id, however it is mended.
    pub fn note_played(&mut self) {
        self.played = Some((self.sheet, self.draft_id()));
    }

    fn source(&self) -> Source {
        let draft_id = self.played.filter(|&(sheet, _)| sheet == self.sheet).map(|(_, id)| id);
        Source { is_photo: self.sheet.is_photo, draft_id }
    }

    fn draft_id(&self) -> u32 {
        let hash = || BuildHasherDefault::<DefaultHasher>::new().hash_one(self.draft.address());
        self.source().draft_id.unwrap_or_else(|| hash() as u32)
    }
}

impl Draft {
    pub fn address(&self) -> Address {
        self.page() + &self.fragment()
    }

    /// It ends with any setter's words.
    fn fragment(&self) -> String {
        let pen = self.pen_fragment();
        let Some(setter) = &self.setter else { return pen };
        [pen.as_str(), if pen.is_empty() { "#" } else { "&" }, &setter.to_link()].concat()
    }

    fn page(&self) -> Address {
        let half_drawn = || address::blank_solver() + "?draft=" + &self.half_drawn_text();
        self.whole().map_or_else(half_drawn, address::solver)
    }

    /// The entries, and then each square's notes with a hyphen between squares.
    fn pen_fragment(&self) -> String {
        let (pen, notes) =
            (["#pen=", &address::link_text(&self.entries)].concat(), self.open_notes());
        if notes != NoteSet::default() {
            let notes: Vec<String> = notes.iter().map(|notes| notes.to_string()).collect();
            return [&pen, "&notes=", notes.join("-").trim_end_matches('-')].concat();
        }
        if self.entries.filled().is_empty() { String::new() } else { pen }
    }

    fn from_address(query: Query, fragment: Query) -> Result<Option<Self>, String> {
        let draft = match (query("p"), query("draft")) {
            (Some(text), _) => Self::of(LinkedPuzzle::read(&text)?.puzzle),
            (None, Some(text)) => Self::read_half_drawn(&text)?,
            (None, None) => return Ok(None),
        };
        let layout = draft.puzzle.frame();
        let fits = |entries: &Grid| {
            entries.fits(layout) && !entries.filled().intersects(draft.puzzle.givens().filled())
        };
        let entries =
            fragment("pen").and_then(|pen| Grid::from_text(&format!("{pen:.<0$}", layout.area())));
        let entries = entries.filter(fits).unwrap_or(Grid::empty(layout));
        let notes = NoteSet::from_link(layout, &fragment("notes").unwrap_or_default());
        Ok(Some(Self {
            entries,
            notes,
            setter: Setter::from_link(fragment).map(Box::new),
            ..draft
        }))
    }

    /// Such as `1.killer.6.12_0_1_6-0_2_3.5_35`: each shape and each given is a number and then
    /// its squares. A Calcudoku's number may end in the letter of its operation.
    fn half_drawn_text(&self) -> String {
        let item = |shape: &Shape| {
            let mut text = shape.value.to_string();
            text.extend(OPERATIONS.iter().find(|it| Some(it.0) == shape.operation).map(|it| it.1));
            shape.squares.iter().fold(text, |text, square| format!("{text}_{}", square.index()))
        };
        let shapes = self.shapes.all().iter().map(item);
        let givens = self.puzzle.givens().numbers().map(|(square, digit)| {
            item(&Shape { value: digit.get().into(), ..Shape::of(SquareSet::of(square)) })
        });
        let [shapes, givens] =
            [shapes.collect::<Vec<_>>(), givens.collect()].map(|it| it.join("-"));
        let (variant, size) = (self.puzzle.variant(), self.puzzle.frame().size());
        let version = VERSIONS.iter().find(|it| it.0 == variant).map_or(NEWEST, |it| it.1);
        format!("{version}.{variant}.{size}.{shapes}.{givens}").trim_end_matches('.').into()
    }

    pub fn read_half_drawn(text: &str) -> Result<Self, Text> {
        match text.split_once('.').map(|(version, parts)| (version.parse::<u8>(), parts)) {
            Some((Ok(version @ ..=NEWEST), parts)) => read_parts(version, parts),
            Some((Ok(_), _)) => {
                return Err(solver::draft_is_newer());
            }
            _ => None,
        }
        .ok_or_else(solver::draft_is_damaged)
    }
}

fn read_parts(version: u8, text: &str) -> Option<Draft> {
    let mut parts = text.split('.');
    let slug = parts.next()?;
    let (variant, _) = VERSIONS.into_iter().find(|it| it.0.slug() == slug && it.1 <= version)?;
    let layout = Layout::of(variant, parts.next()?.parse().ok()?)?;
    let mut items = || -> Option<Vec<Shape>> {
        let part = parts.next().unwrap_or_default();
        part.split_terminator('-').map(|item| read_item(layout, item)).collect()
    };
    let (shapes, givens) = (items()?, items()?);
    let fits = |shape: &Shape| {
        shape.value < shapes::value_limit(layout)
            && (shape.operation.is_none() || variant == Variant::Calcudoku)
    };
    if parts.any(|part| !part.is_empty()) || !shapes.iter().all(fits) {
        return None;
    }
    let mut draft = Draft::blank(layout).with_shapes(Shapes::new(shapes)?);
    for Shape { squares, value, .. } in givens {
        draft = draft.written(squares.only()?, Some(Digit::new(value.try_into().ok()?)?), false)?;
    }
    Some(draft)
}

fn read_item(layout: &Layout, text: &str) -> Option<Shape> {
    let (clue, indices) = text.split_once('_')?;
    let operation = OPERATIONS.iter().find_map(|it| Some((clue.strip_suffix(it.1)?, Some(it.0))));
    let (number, operation) = operation.unwrap_or((clue, None));
    let square = |index: &str| {
        Square::try_from(index.parse::<u8>().ok()?).ok().filter(|&it| layout.squares().contains(it))
    };
    let squares = indices.split('_').map(square).collect::<Option<_>>()?;
    Some(Shape { squares, value: number.parse().ok()?, operation })
}

#[cfg(test)]
mod tests {
    use engine::grid::Candidate;

    use super::{
        super::drawing::tests::{CALCUDOKU, JIGSAW, KILLER, blank, draw},
        *,
    };

    fn read(address: &str) -> Draft {
        reload(address).draft
    }

    fn reload(address: &str) -> Editor {
        let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
        let look_up = |list: &str, name: &str| {
            let mut pairs = list.split(['?', '&']).filter_map(|pair| pair.split_once('='));
            Some(pairs.find(|it| it.0 == name)?.1.replace("%5F", "_"))
        };
        Editor::from_address(&|it| look_up(query, it), &|it| look_up(fragment, it))
            .unwrap()
            .unwrap()
    }

    #[test]
    fn pen_entries_stay_apart_from_givens_and_survive_the_address() {
        let draft =
            Draft::blank(Layout::sudoku()).written(Square::new(0), Digit::new(5), false).unwrap();
        assert_eq!(draft.written(Square::new(0), Digit::new(6), true), None);
        let draft = draft.written(Square::new(1), Digit::new(6), true).unwrap();
        assert_eq!(draft.puzzle.givens().filled().len(), 1);
        assert_eq!(read(draft.address().as_str()), draft);
        assert_eq!(read("/solver?p=5#pen=.6"), draft, "with their last dots lost");
        let notes = [1, 7].map(|index| Candidate::new(Square::new(4), Digit::from_index(index)));
        let noted = Draft { notes: notes.into_iter().collect(), ..draft };
        assert_eq!(read(noted.address().as_str()), noted);
    }

    #[test]
    fn a_review_keeps_its_marks_over_a_reload_and_a_confirmed_photo_its_name() {
        let mut editor = blank(Variant::Killer);
        let unsure = [0, 1, 80].map(Square::new).into_iter().collect();
        editor.start_review(read("/solver?p=5#pen=.6"), unsure);
        editor.accept_and_go_on();
        let address = editor.address().as_str().to_owned();
        assert!(address.contains("0&unsure=1_80&from=photo#pen=06"), "{address}");
        let imported = engine::import::read(format!("https://a.example{address}").as_bytes());
        assert_eq!(imported.unwrap()[0].entries, editor.draft.entries);

        let mut editor = reload(&address);
        assert_eq!((editor.address().as_str(), editor.cursor), (&*address, Some(Square::new(1))));
        assert!(!editor.has_picture());
        editor.accept_and_go_on();
        editor.accept_and_go_on();
        assert!(reload(editor.address().as_str()).review.is_some(), "it is still to be confirmed");
        editor.confirm();
        let mut editor = reload(editor.address().as_str());
        assert!(editor.review.is_none() && editor.play_address().as_str().contains("&from=photo"));
        editor.start_again(Layout::sudoku());
        assert_eq!(editor.address(), editor.draft.address());
    }

    #[test]
    fn marks_that_are_no_squares_of_the_grid_are_passed_over() {
        let editor = reload("/solver?draft=1.killer.6&unsure=3_36_99_300_x_");
        assert_eq!(editor.unsure(), SquareSet::of(Square::new(3)));
    }

    #[test]
    fn a_played_draft_keeps_its_id_through_a_reload_and_mending_and_no_other_has_it() {
        let mut editor = reload("/solver?p=5");
        let (link, id) = (editor.play_address(), editor.draft_id());
        editor.note_played();
        assert_eq!(editor.play_address(), link);
        let mut editor = reload(editor.address().as_str());
        draw(&mut editor, &[1], "3");
        assert!(editor.play_address().as_str().ends_with(&format!("&from=solver&draft_id={id}")));
        editor.open(read("/solver?p=6"));
        assert_ne!(editor.draft_id(), id);
        editor.undo();
        assert_eq!(editor.draft_id(), id);
    }

    #[test]
    fn steps_that_were_seen_count_as_help_even_after_undo_and_redo() {
        let mut editor = blank(Variant::Killer);
        editor.open(Draft::of(KILLER.parse().unwrap()));
        assert!(!editor.play_address().as_str().contains("#continue="));
        editor.walk_to(Some(0));
        editor.undo();
        editor.redo();
        assert!(editor.play_address().as_str().contains("#continue="));
    }

    #[test]
    fn a_published_half_drawn_link_always_gives_the_same_draft() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[1, 0, 6], "12");
        draw(&mut editor, &[2, 3], "");
        let draft = editor.draft.written(Square::new(35), Digit::new(5), false).unwrap();
        let draft = draft.written(Square::new(0), Digit::new(3), true).unwrap();
        let link = format!("/solver?draft=1.killer.6.12_0_1_6-0_2_3.5_35#pen=3{}", "0".repeat(35));
        assert_eq!((draft.address().as_str(), read(&link)), (&*link, draft.clone()));
    }

    #[test]
    fn a_published_half_drawn_calcudoku_always_gives_the_same_draft() {
        let mut editor = blank(Variant::Calcudoku);
        draw(&mut editor, &[1, 0, 6], "120x");
        draw(&mut editor, &[2, 3], "/");
        draw(&mut editor, &[4], "5");
        let link = "/solver?draft=2.calcudoku.6.120m_0_1_6-0d_2_3-5_4";
        assert_eq!((editor.address().as_str(), read(link)), (link, editor.draft.clone()));
    }

    #[test]
    fn a_mix_loses_no_rule_to_typing_a_reload_a_change_of_kind_or_undo() {
        let text = "v1-6-b-kn-s11e-k55ev7-t21eh-zzj#setter=1&title=Dawn&drawn=1";
        let mut editor = reload(&format!("/solver?p={text}"));
        let opened = editor.draft.clone();
        draw(&mut editor, &[0], "4");
        editor.select(Square::new(0));
        editor.press(crate::keys::Key::Extend(engine::grid::Direction::Right));
        let typed = editor.draft.clone();
        assert_eq!(typed.puzzle.rules(), opened.puzzle.rules());
        assert!(
            opened.as_set().is_some() && typed.as_set().is_none(),
            "a typed given may be a slip"
        );
        assert_eq!(
            editor.address().as_str(),
            format!("/solver?p={}&changed=1", text.replace("zzj", "z4zi"))
        );
        assert_eq!(read(editor.address().as_str()), typed);
        assert!(
            editor
                .play_address()
                .as_str()
                .starts_with("/sudoku?p=v1-6-b-kn-s11e-k55ev7-t21eh-z4zi&")
        );

        editor.change_kind(Layout::of(Variant::Killer, 6).unwrap());
        assert!(editor.draft.is_blank(), "its givens would pass for a killer's");
        editor.undo();
        editor.clear();
        assert_eq!(editor.draft, Draft::blank(Layout::of(Variant::Classic, 6).unwrap()));
        editor.undo();
        assert_eq!(editor.draft, typed);
    }

    #[test]
    fn a_draft_comes_back_at_every_stage_from_whole_to_blank() {
        for text in [KILLER, JIGSAW, CALCUDOKU] {
            let mut draft = Draft::of(text.parse().unwrap());
            assert_eq!(
                draft.address().as_str(),
                format!("/solver?p={}", address::link_text(&text))
            );
            for square in draft.puzzle.frame().squares() {
                assert_eq!(read(draft.address().as_str()), draft);
                draft = draft.with_shapes(draft.shapes.without(square));
            }
            assert!(draft.shapes.all().is_empty() && draft.whole().is_none());
        }
        assert!(read("/solver?draft=1.jigsaw.9").is_blank());
    }

    #[test]
    fn a_damaged_or_newer_draft_is_refused_as_such() {
        let faulty = [
            "",
            "1",
            "1.x.9",
            "1.killer.7",
            "1.killer.6.3_36",
            "1.killer.6.3_0-4_0",
            "1.killer.6.3",
            "1.killer.6.100_0",
            "1.jigsaw.6.3_0",
            "1.killer.6..7_0",
            "1.killer.6...1",
            "1.killer.6.3a_0_1",
            "1.calcudoku.6",
            "2.calcudoku.6.1000000000m_0_1",
        ];
        for text in faulty {
            assert!(
                Draft::read_half_drawn(text).unwrap_err().to_string().contains("damaged"),
                "{text}"
            );
        }
        assert!(Draft::read_half_drawn("3.killer.9").unwrap_err().to_string().contains("newer"));
    }
}
