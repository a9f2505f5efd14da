//! The bar at the top of every page.

use engine::{Game, Genre};
use leptos::{either::Either, prelude::*};
use say::{Text, frame, t};

use super::{
    families::{FAMILIES, Family},
    languages,
};
use crate::{
    address::{self, Address},
    components::{Emblem, Glyph, Icon},
};

const LOGO: &str = include_str!("../../../public/icon.svg");

struct Link {
    name: Text,
    path: Address,
    genre: Option<Genre>,
    /// Then `site.js` adds the level that the player last chose.
    is_daily: bool,
}

fn page(name: Text, path: Address) -> Link {
    Link { name, path, genre: None, is_daily: false }
}

fn play(genre: Genre) -> Link {
    Link { genre: Some(genre), ..page(genre.name(), address::game(genre)) }
}

/// The groups after Play. One of a single link stands in the bar as that link.
fn groups() -> [(Text, Vec<Link>); 4] {
    let daily =
        |(genre, name)| Link { name, path: address::today(genre), is_daily: true, ..play(genre) };
    let dailies = [
        (Genre::Sudoku, frame::daily_sudoku()),
        (Genre::Futoshiki, frame::daily_futoshiki()),
        (Genre::Killer, frame::daily_killer()),
    ];
    [
        (frame::today(), dailies.map(daily).into()),
        (frame::learn(), vec![page(frame::learn(), address::learn())]),
        (
            frame::tools(),
            vec![
                page(frame::solver(), address::blank_solver()),
                page(frame::photo(), address::blank_solver() + "?photo"),
                page(frame::print(), address::print()),
            ],
        ),
        (frame::stats(), vec![page(frame::stats(), address::stats())]),
    ]
}

fn links(links: Vec<Link>, current: &Address) -> impl IntoView + use<> {
    let link = |Link { name, path, genre, is_daily }| {
        let is_current = (path == *current).then_some("page");
        view! {
            <a href=path aria-current=is_current data-daily=genre.filter(|_| is_daily).map(Genre::slug)>
                {genre.map(|genre| view! { <Emblem genre /> })}
                {name.to_string()}
            </a>
        }
    };
    links.into_iter().map(link).collect_view()
}

/// Sudoku and Futoshiki, and then the families, each folded.
fn games(current: &Address) -> impl IntoView + use<> {
    let family = |Family { name, genres }| {
        let emblems = genres.iter().map(|&genre| view! { <Emblem genre /> }).collect_view();
        view! {
            <details class="menu-family">
                <summary><Icon glyph=Glyph::FORWARD />{name().to_string()}<span>{emblems}</span></summary>
                {links(genres.iter().copied().map(play).collect(), current)}
            </details>
        }
    };
    (links(Game::STANDARD.map(|game| play(game.into())).into(), current), FAMILIES.map(family))
}

#[component]
fn Section(name: Text, list: impl IntoView + 'static) -> impl IntoView {
    view! {
        <details class="menu">
            <summary>{name.to_string()}<Icon glyph=Glyph::DOWN /></summary>
            <div class="menu-list">{list}</div>
        </details>
    }
}

#[component]
pub fn Bar(path: Address, heading: Option<String>) -> impl IntoView {
    let breadcrumb = heading.map(|heading| {
        view! {
            <nav class="breadcrumb" aria-label=t!(frame::breadcrumb())>
                <a href=address::home()>{t!(frame::all_games())}</a>
                <Icon glyph=Glyph::FORWARD />
                <h1>{heading}</h1>
            </nav>
        }
    });
    let sections = groups().map(|(name, group)| match group.len() {
        1 => Either::Left(links(group, &path)),
        _ => Either::Right(view! { <Section name list=links(group, &path) /> }),
    });
    let own_name = Text::verbatim(&say::language().name);
    let switch = view! { <Section name=own_name list=languages::links(&path, false) /> };
    let listed = groups().map(|(_, group)| view! { <div>{links(group, &path)}</div> });
    view! {
        <header class="bar">
            <a class="brand" href=address::home() aria-label="Pencilmark">
                <div class="logo" aria-hidden="true" inner_html=LOGO></div>
                <span>"Pencilmark"</span>
            </a>
            {breadcrumb}
            <nav class="sections" aria-label=t!(frame::site())><Section name=frame::play() list=games(&path) />{sections}{switch}</nav>
            <button type="button" data-theme-toggle="">
                <Icon glyph=Glyph::THEME />
                <span>{t!(frame::theme())}</span>
            </button>
            <details class="menu">
                <summary><Icon glyph=Glyph::MENU /><span>{t!(frame::menu())}</span></summary>
                <nav class="menu-list" aria-label=t!(frame::menu())>
                    <div>{games(&path)}</div>
                    {listed}
                    <details class="menu-family">
                        <summary><Icon glyph=Glyph::FORWARD />{t!(frame::language())}</summary>
                        {languages::links(&path, false)}
                    </details>
                    <button type="button" data-install="" hidden>{t!(frame::install())}</button>
                </nav>
            </details>
        </header>
    }
}
