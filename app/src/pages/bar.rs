//! The bar at the top of every page.

use engine::{Game, Genre};
use leptos::{either::Either, prelude::*};

use super::families::{FAMILIES, Family};
use crate::{
    address::{self, Address},
    components::{Emblem, Glyph, Icon},
};

const LOGO: &str = include_str!("../../../public/icon.svg");

struct Link {
    name: &'static str,
    path: Address,
    genre: Option<Genre>,
    /// Then `site.js` adds the level that the player last chose.
    is_daily: bool,
}

fn page(name: &'static str, path: Address) -> Link {
    Link { name, path, genre: None, is_daily: false }
}

fn play(genre: Genre) -> Link {
    Link { genre: Some(genre), ..page(genre.name(), address::game(genre)) }
}

/// The groups after Play. One of a single link stands in the bar as that link.
fn groups() -> [(&'static str, Vec<Link>); 4] {
    let daily =
        |(genre, name)| Link { name, path: address::today(genre), is_daily: true, ..play(genre) };
    let dailies = [
        (Genre::Sudoku, "Daily Sudoku"),
        (Genre::Futoshiki, "Daily Futoshiki"),
        (Genre::Killer, "Daily Killer"),
    ];
    [
        ("Today", dailies.map(daily).into()),
        ("Learn", vec![page("Learn", address::learn())]),
        (
            "Tools",
            vec![
                page("Solver", address::blank_solver()),
                page("Photo", address::blank_solver() + "?photo"),
                page("Print", address::print()),
            ],
        ),
        ("Stats", vec![page("Stats", address::stats())]),
    ]
}

fn links(links: Vec<Link>, current: &Address) -> impl IntoView + use<> {
    let link = |Link { name, path, genre, is_daily }| {
        let is_current = (path == *current).then_some("page");
        view! {
            <a href=path aria-current=is_current data-daily=genre.filter(|_| is_daily).map(Genre::slug)>
                {genre.map(|genre| view! { <Emblem genre /> })}
                {name}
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
                <summary><Icon glyph=Glyph::FORWARD />{name}<span>{emblems}</span></summary>
                {links(genres.iter().copied().map(play).collect(), current)}
            </details>
        }
    };
    (links(Game::STANDARD.map(|game| play(game.into())).into(), current), FAMILIES.map(family))
}

#[component]
fn Section(name: &'static str, list: impl IntoView + 'static) -> impl IntoView {
    view! {
        <details class="menu">
            <summary>{name}<Icon glyph=Glyph::DOWN /></summary>
            <div class="menu-list">{list}</div>
        </details>
    }
}

#[component]
pub fn Bar(path: Address, heading: Option<String>) -> impl IntoView {
    let breadcrumb = heading.map(|heading| {
        view! {
            <nav class="breadcrumb" aria-label="Breadcrumb">
                <a href=address::home()>"All games"</a>
                <Icon glyph=Glyph::FORWARD />
                <h1>{heading}</h1>
            </nav>
        }
    });
    let sections = groups().map(|(name, group)| match group.len() {
        1 => Either::Left(links(group, &path)),
        _ => Either::Right(view! { <Section name list=links(group, &path) /> }),
    });
    let listed = groups().map(|(_, group)| view! { <div>{links(group, &path)}</div> });
    view! {
        <header class="bar">
            <a class="brand" href=address::home() aria-label="Pencilmark">
                <div class="logo" aria-hidden="true" inner_html=LOGO></div>
                <span>"Pencilmark"</span>
            </a>
            {breadcrumb}
            <nav class="sections" aria-label="Site"><Section name="Play" list=games(&path) />{sections}</nav>
            <button type="button" data-theme-toggle="">
                <Icon glyph=Glyph::THEME />
                <span>"Theme"</span>
            </button>
            <details class="menu">
                <summary><Icon glyph=Glyph::MENU /><span>"Menu"</span></summary>
                <nav class="menu-list" aria-label="Menu">
                    <div>{games(&path)}</div>
                    {listed}
                    <button type="button" data-install="" hidden>"Install the app"</button>
                </nav>
            </details>
        </header>
    }
}
