//! The lessons.

use engine::{
    Game, Level, Puzzle, coach,
    lessons::{self, Example, Lesson},
};
use leptos::prelude::*;

use super::{plain, shell::Page};
use crate::{
    address,
    components::board::{BoardPicture, Diagram},
};

pub fn index() -> Page {
    let card = |lesson: &'static Lesson| {
        view! {
            <a class="door" href=address::lesson(lesson.technique)>
                <span class="door-title">{lesson.technique.name()}</span>
                <span class="door-detail">{lesson.summary}</span>
            </a>
        }
    };
    let ladder = move |game: Game| {
        let rung = move |level: Level| {
            let is_here = move |lesson: &&Lesson| {
                lesson.technique.applies_to(game) && lesson.technique.level(game) == level
            };
            let cards: Vec<_> = lessons::all().iter().filter(is_here).map(card).collect();
            (!cards.is_empty())
                .then(|| view! { <h3>{level.name()}</h3><div class="lessons">{cards}</div> })
        };
        view! {
            <section class="section">
                <h2 id=game.slug()>{game.name()}</h2>
                {Level::ALL.map(rung)}
            </section>
        }
    };
    let body = view! {
        <div class="masthead">
            <h1>"Learn"</h1>
            <p>
                "Every technique that the coach knows, easiest first. Each has a worked example and a position to try."
            </p>
        </div>
        <div class="buttons">{Game::ALL.map(|game| view! { <a class="quiet" href=format!("#{game}")>{format!("{} lessons", game.name())}</a> })}</div>
        {Game::ALL.map(ladder)}
    };
    let description = "Sudoku and Futoshiki techniques from scanning to chains, each with a \
                       diagram, a worked example and a position to practise on.";
    Page::new(
        "/learn",
        "Learn",
        "Learn Sudoku and Futoshiki techniques · Pencilmark",
        description,
        body,
    )
}

pub fn lesson(slug: &str) -> Page {
    let all = lessons::all();
    let Some(place) = all.iter().position(|lesson| lesson.technique.slug() == slug) else {
        return plain::not_found();
    };
    let (lesson, name) = (&all[place], all[place].technique.name());
    let paragraphs = |texts: &'static [&'static str]| {
        texts.iter().map(|&text| view! { <p>{text}</p> }).collect_view()
    };
    let neighbour = |lead: &'static str, other: Option<&'static Lesson>| {
        other.map(|other| {
            view! {
                <a class="door" href=address::lesson(other.technique)>
                    <span class="door-detail">{lead}</span>
                    <span class="door-title">{other.technique.name()}</span>
                </a>
            }
        })
    };
    let body = view! {
        <div class="masthead">
            <nav aria-label="Breadcrumb"><a href="/learn">"All lessons"</a></nav>
            <h1>{name}</h1>
            <p>{lesson.summary}</p>
        </div>
        <article class="prose">
            <h2>"The idea"</h2>
            {paragraphs(lesson.idea)}
            <h2>"How to spot it"</h2>
            {paragraphs(lesson.spotting)}
        </article>
        {lesson.examples.iter().map(|example| view! { <WorkedExample lesson example /> }).collect_view()}
        <nav class="lessons section" aria-label="More lessons">
            {neighbour("Before this", place.checked_sub(1).and_then(|place| all.get(place)))}
            {neighbour("Next", all.get(place + 1))}
        </nav>
    };
    let games: Vec<String> =
        lesson.examples.iter().map(|example| example.position.game().name().into()).collect();
    let title = format!("{name}: a {} technique · Pencilmark", crate::words::list(&games));
    let mut page =
        Page::new(&address::lesson(lesson.technique), name, &title, lesson.summary, body);
    page.trail.insert(0, ("Learn".into(), "/learn".into()));
    page
}

#[component]
fn WorkedExample(lesson: &'static Lesson, example: &'static Example) -> impl IntoView {
    let Example { position, lead_in, page, outcome, .. } = example;
    let (game, slug) = (position.game().name(), lesson.technique.slug());
    view! {
        <section class="section example">
            <NumberedDiagram position drawing=example.drawing() />
            <div>
                <h2>{format!("In a {game}")}</h2>
                {lead_in.iter().map(|earlier| view! { <p>{earlier.text.as_str()}</p> }).collect_view()}
                <p>{page.text.as_str()}</p>
                {outcome.as_ref().map(|outcome| view! { <p><b>"What it opens up. "</b>{outcome.text.as_str()}</p> })}
                <Legend drawing=example.drawing() />
                <a class="primary" href=format!("{}&lesson={slug}", address::puzzle(position))>
                    {format!("Practise in {game}")}
                </a>
            </div>
        </section>
    }
}

/// Rows and columns are numbered, because the words name squares by them.
#[component]
fn NumberedDiagram(position: &'static Puzzle, drawing: coach::Drawing) -> impl IntoView {
    let ruler = |class: &'static str| {
        let numbers = (1..=position.layout().size()).map(|number| view! { <span>{number}</span> });
        view! { <div class=class aria-hidden="true">{numbers.collect_view()}</div> }
    };
    view! {
        <div class="diagram">
            {ruler("ruler across")}
            {ruler("ruler down")}
            <BoardPicture diagram=Diagram { picture: drawing.picture.clone(), ..Diagram::of(position) } drawing />
        </div>
    }
}

/// Explains only the marks that this diagram uses.
#[component]
fn Legend(drawing: coach::Drawing) -> impl IntoView {
    let picture = &drawing.picture;
    let has_line = |strong| {
        picture.links.iter().any(|link| link.strong == strong)
            || drawing.arrows.iter().any(|arrow| arrow.strong == strong)
    };
    let marks = [
        (!picture.region.is_empty(), "Tinted squares are where to look."),
        (!picture.evidence.is_empty(), "Outlined squares are the evidence."),
        (!picture.keys.is_empty(), "Circled notes make the pattern."),
        (
            !drawing.on.is_empty(),
            "Along the arrows, a boxed note is supposed false and a ringed one true.",
        ),
        (!drawing.sets.is_empty(), "Dotted squares act as one."),
        (!picture.removals.is_empty(), "Struck-out notes can go."),
        (has_line(true), "A solid line joins two notes of which at least one is true."),
        (has_line(false), "A dashed line joins two notes that cannot both be true."),
    ];
    let used: Vec<&str> =
        marks.into_iter().filter(|(is_used, _)| *is_used).map(|(_, meaning)| meaning).collect();
    view! { <p class="muted">{used.join(" ")}</p> }
}
