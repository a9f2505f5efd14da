//! One square, with its notes and the signs to its right and below.

use engine::{grid::Digit, play::Colour};
use leptos::prelude::*;

use super::{
    Purpose, classes,
    face::{Face, Gap, Pencil},
};
use crate::components::{Glyph, Icon, aria};

#[component]
pub fn Square(face: Face) -> impl IntoView {
    // A square of a mere picture has no place in the accessibility tree.
    let is_cell = face.purpose != Purpose::Picture;
    let pencil = face.pencil;
    let centre = (!pencil.centred.is_empty()).then(|| {
        let notes = pencil.centred.iter().map(|digit| note(String::new(), digit, pencil));
        view! { <span class=format!("centre of-{}", pencil.centred.len())>{notes.collect_view()}</span> }
    });
    let tints = (!face.colours.is_empty()).then(|| {
        let tint = |colour: Colour| view! { <i data-tint=colour.key().to_string()></i> };
        view! { <span class="tints">{face.colours.iter().map(tint).collect_view()}</span> }
    });
    view! {
        <div
            class=class(&face)
            role=is_cell.then_some("gridcell")
            tabindex=is_cell.then_some(if face.is_tab_stop { "0" } else { "-1" })
            aria-label=is_cell.then(|| String::from(face.name()))
            aria-selected=is_cell.then_some(aria(face.is_selected))
            aria-readonly=is_cell.then_some(aria(face.is_read_only))
            aria-invalid=(is_cell && face.is_in_conflict).then_some("true")
            data-square=is_cell.then(|| face.at.index().to_string())
            data-given=face.given.filter(|_| is_cell).map(|digit| digit.to_string())
            data-value=face.value.map(|digit| digit.to_string())
            data-notes=(!face.notes.is_empty()).then(|| face.notes.to_string())
            data-centre=(!face.centre_notes.is_empty()).then(|| face.centre_notes.to_string())
            data-colours=(!face.colours.is_empty()).then(|| face.colours.to_string())
            data-wrong=face.is_wrong
        >
            {tints}
            {face.drawn.map(|digit| span("number".into(), digit, None))}
            {face.gaps.into_iter().flatten().map(|gap| view! { <SignGap gap /> }).collect_view()}
            {pencil.drawn.iter().map(|digit| note(format!("note n{digit}"), digit, pencil)).collect_view()}
            {centre}
        </div>
    }
}

fn class(face: &Face) -> String {
    let extras = [
        ("given", face.given.is_some()),
        ("uncaged", face.is_uncaged),
        ("peer", face.is_shaded),
        ("drawable", face.is_drawable),
        ("same", face.is_lit),
        ("filtered", face.is_filtered),
        ("region", face.is_in_region),
        ("evidence", face.is_evidence),
        ("conflict", face.is_in_conflict),
        ("fault", face.is_fault),
        ("banded", !face.pencil.centred.is_empty() && !face.pencil.drawn.is_empty()),
        ("target", !face.pencil.placed.is_empty()),
        ("selected", face.is_selected),
    ];
    classes("square".into(), &extras)
}

fn span(class: String, digit: Digit, colour: Option<Colour>) -> impl IntoView {
    view! { <span class=class data-tint=colour.map(|it| it.key().to_string())>{digit.to_string()}</span> }
}

fn note(class: String, digit: Digit, pencil: Pencil) -> impl IntoView {
    let colour = pencil.colours[digit.index()];
    let extras = [
        ("lent", pencil.lent.contains(digit)),
        ("same", pencil.lit.contains(digit)),
        ("kept", pencil.kept.contains(digit)),
        ("removed", pencil.removed.contains(digit)),
        ("placed", pencil.placed.contains(digit)),
    ];
    span(classes(class, &extras), digit, colour)
}

#[component]
fn SignGap(gap: Gap) -> impl IntoView {
    let extras = [
        ("falling", gap.falls == Some(true)),
        ("editable", gap.is_editable),
        ("near", gap.is_near_cursor),
        ("evidence", gap.is_evidence),
        ("broken", gap.is_broken),
    ];
    let class = classes(if gap.is_below { "gap down" } else { "gap right" }.into(), &extras);
    view! { <div class=class>{gap.falls.map(|_| view! { <Icon glyph=Glyph::SIGN class="sign" /> })}</div> }
}
