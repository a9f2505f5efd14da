//! One square, with its notes and the signs to its right and below.

use engine::grid::Digit;
use leptos::prelude::*;

use super::{
    Purpose,
    face::{Face, Gap, Pencil},
};
use crate::components::{Glyph, Icon, aria};

#[component]
pub fn Square(face: Face) -> impl IntoView {
    // A square of a mere picture has no place in the accessibility tree.
    let is_cell = face.purpose != Purpose::Picture;
    let pencil = face.pencil;
    view! {
        <div
            class="square"
            class:given=face.given.is_some()
            class:peer=face.is_shaded
            class:same=face.is_lit
            class:region=face.is_in_region
            class:evidence=face.is_evidence
            class:conflict=face.is_in_conflict
            class:fault=face.is_fault
            class:target=!pencil.placed.is_empty()
            class:selected=face.is_selected
            role=is_cell.then_some("gridcell")
            tabindex=is_cell.then_some(if face.is_tab_stop { "0" } else { "-1" })
            aria-label=is_cell.then(|| face.name())
            aria-selected=is_cell.then_some(aria(face.is_selected))
            aria-readonly=is_cell.then_some(aria(face.is_read_only))
            aria-invalid=(is_cell && face.is_in_conflict).then_some("true")
            data-square=is_cell.then(|| face.at.index().to_string())
            data-given=face.given.filter(|_| is_cell).map(|digit| digit.to_string())
            data-value=face.value.map(|digit| digit.to_string())
            data-notes=(!face.notes.is_empty()).then(|| face.notes.to_string())
        >
            {face.drawn.map(|digit| view! { <span class="number">{digit.to_string()}</span> })}
            {face.gaps.into_iter().flatten().map(|gap| view! { <SignGap gap /> }).collect_view()}
            {pencil.drawn.iter().map(|digit| view! { <Note digit pencil /> }).collect_view()}
        </div>
    }
}

#[component]
fn Note(digit: Digit, pencil: Pencil) -> impl IntoView {
    let marks = [
        (pencil.lit, " same"),
        (pencil.kept, " kept"),
        (pencil.removed, " removed"),
        (pencil.placed, " placed"),
    ];
    let mut class = format!("note n{digit}");
    class.extend(marks.iter().filter(|(digits, _)| digits.contains(digit)).map(|&(_, mark)| mark));
    view! { <span class=class>{digit.to_string()}</span> }
}

#[component]
fn SignGap(gap: Gap) -> impl IntoView {
    view! {
        <div
            class="gap"
            class:right=!gap.is_below
            class:down=gap.is_below
            class:falling=gap.falls == Some(true)
            class:editable=gap.is_editable
            class:near=gap.is_near_cursor
            class:evidence=gap.is_evidence
            class:broken=gap.is_broken
        >
            {gap.falls.map(|_| view! { <Icon glyph=Glyph::SIGN class="sign" /> })}
        </div>
    }
}
