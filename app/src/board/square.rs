//! One square, with its notes and the signs to its right and below.

use engine::grid::{Candidate, Digit, DigitSet, Direction, Sign, Square, SquareSet};
use leptos::prelude::*;

use super::{Purpose, Scene, names};
use crate::ui::{Icon, Look, flag, group, nothing, span};

const NOTE_MARKS: [&str; 4] = ["same", "kept", "removed", "placed"];

#[derive(PartialEq)]
pub struct Face {
    at: Square,
    class: String,
    /// A square of a mere picture has no name, and no place in the accessibility tree.
    name: Option<String>,
    is_tab_stop: bool,
    is_selected: bool,
    is_read_only: bool,
    is_in_conflict: bool,
    given: Option<Digit>,
    value: Option<Digit>,
    shown: Option<Digit>,
    notes: DigitSet,
    /// The player's notes, or a hint's in their place.
    pencilled: DigitSet,
    /// The notes that have each of the `NOTE_MARKS`.
    marked: [DigitSet; 4],
    gaps: [Option<Gap>; 2],
}

#[derive(PartialEq)]
struct Gap {
    class: String,
    has_sign: bool,
}

impl Face {
    pub fn of(scene: &Scene, at: Square, conflicting: SquareSet) -> Self {
        let (picture, given) = (scene.picture, scene.puzzle.givens()[at]);
        let (value, notes) = if scene.is_covered {
            Default::default()
        } else {
            (scene.values[at], scene.notes_in(at))
        };
        let (is_selected, is_in_conflict) =
            (scene.selection.contains(at), conflicting.contains(at));
        let here = |candidates: &[Candidate]| -> DigitSet {
            candidates.iter().filter(|it| it.square == at).map(|it| it.digit).collect()
        };
        let placed = here(picture.placement.as_slice());
        let class = classes(
            "square",
            &[
                ("given", given.is_some()),
                ("peer", scene.shaded.contains(at)),
                ("same", value.is_some() && value == scene.lit),
                ("region", picture.region.contains(at)),
                ("evidence", picture.evidence.contains(at)),
                ("conflict", is_in_conflict),
                ("fault", picture.faults.contains(at)),
                ("target", !placed.is_empty()),
                ("selected", is_selected),
            ],
        );
        let hinted = picture.candidates.iter().find(|(square, _)| *square == at);
        let pencilled = hinted.map_or(notes, |&(_, digits)| digits) | placed;
        let pencilled = if value.is_none() { pencilled } else { DigitSet::EMPTY };
        let lit = scene.lit.filter(|_| scene.lights_notes).map_or(DigitSet::EMPTY, DigitSet::of);
        Self {
            at,
            class,
            name: (scene.purpose != Purpose::Picture)
                .then(|| names::square(scene, at, is_in_conflict)),
            is_tab_stop: at == scene.cursor.unwrap_or(Square::new(0)) && !scene.is_covered,
            is_selected,
            is_read_only: scene.is_finished || scene.purpose == Purpose::Play && given.is_some(),
            is_in_conflict,
            given,
            value,
            shown: if scene.hides_givens_by_style { given } else { value },
            notes,
            pencilled,
            marked: [lit & pencilled, here(&picture.keys), here(&picture.removals), placed],
            gaps: [Gap::of(scene, at, Direction::Right), Gap::of(scene, at, Direction::Down)],
        }
    }

    /// A missing note keeps its place, so that the ones after it are left as they are.
    fn note(&self, digit: Digit) -> AnyView {
        if !self.pencilled.contains(digit) {
            return nothing();
        }
        let marks = [0, 1, 2, 3].map(|mark| (NOTE_MARKS[mark], self.marked[mark].contains(digit)));
        span(&classes(&format!("note n{digit}"), &marks), &digit.to_string())
    }
}

impl Look for Face {
    fn view(&self) -> AnyView {
        let mut children =
            vec![self.shown.map_or_else(nothing, |digit| span("number", &digit.to_string()))];
        for gap in self.gaps.iter().flatten() {
            let sign = gap.has_sign.then(|| Icon::SIGN.styled("sign"));
            children.push(group(&gap.class, Vec::from_iter(sign)));
        }
        let places = self.pencilled.last().map_or(0, |highest| highest.index() + 1);
        children.extend(DigitSet::lowest(places).iter().map(|digit| self.note(digit)));

        let is_grid = self.name.is_some();
        let when = |holds: bool, word: &str| (is_grid && holds).then(|| word.to_owned());
        view! {
            <div
                class=self.class.clone()
                role=when(true, "gridcell")
                tabindex=when(true, if self.is_tab_stop { "0" } else { "-1" })
                aria-label=self.name.clone()
                aria-selected=when(true, flag(self.is_selected))
                aria-readonly=when(true, flag(self.is_read_only))
                aria-invalid=when(self.is_in_conflict, "true")
                data-square=is_grid.then(|| self.at.index().to_string())
                data-given=self.given.filter(|_| is_grid).map(|digit| digit.to_string())
                data-value=self.value.map(|digit| digit.to_string())
                data-notes=(!self.notes.is_empty()).then(|| self.notes.to_string())
            >
                {children}
            </div>
        }
        .into_any()
    }
}

impl Gap {
    /// What stands between a square and its neighbour, if anything.
    fn of(scene: &Scene, at: Square, direction: Direction) -> Option<Self> {
        let layout = scene.puzzle.layout();
        let neighbour = layout.neighbour(at, direction)?;
        let falling = Sign { greater: at, lesser: neighbour };
        let sign =
            [falling, falling.reversed()].into_iter().find(|&sign| scene.puzzle.has_sign(sign));
        let takes_signs = scene.purpose == Purpose::Edit && layout.boxes().is_empty();
        if sign.is_none() && !takes_signs {
            return None;
        }
        let among = |signs: &[Sign]| sign.is_some_and(|sign| signs.contains(&sign));
        let class = classes(
            if direction == Direction::Right { "gap right" } else { "gap down" },
            &[
                ("falling", sign == Some(falling)),
                ("editable", takes_signs),
                ("near", scene.cursor == Some(at) || scene.cursor == Some(neighbour)),
                ("evidence", among(&scene.picture.signs)),
                ("broken", among(&scene.conflicts.signs)),
            ],
        );
        Some(Self { class, has_sign: sign.is_some() })
    }
}

fn classes(base: &str, extras: &[(&str, bool)]) -> String {
    extras
        .iter()
        .filter(|(_, applies)| *applies)
        .fold(base.into(), |all: String, (class, _)| all + " " + class)
}
