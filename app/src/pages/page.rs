//! A page, before it is put in the site's frame.

use engine::Genre;
use leptos::prelude::*;
use say::Text;
use serde_json::Value;

use super::markup::{self, Markup};
use crate::{
    address::Address, home::HomeIsland, lazy::LazyIsland, learn::LearnIsland, tools::ToolIsland,
};

pub struct Page {
    pub status: u16,
    /// One of the site's own, with no query.
    pub path: Address,
    /// The path, with as much of the query as says which puzzle this is.
    pub canonical: Address,
    pub title: String,
    pub description: String,
    /// Names and paths from below the home page down to this one.
    pub trail: Vec<(String, Address)>,
    pub structured_data: Vec<Value>,
    pub program: Option<Program>,
    /// Then the page's heading stands in the site's bar.
    pub has_board_first: bool,
    /// It is for a frame on another site, and its one link leads to `path`.
    pub is_embedded: bool,
    /// The game whose colour the page takes.
    pub genre: Option<Genre>,
    /// The path of a 1200×630 picture for link previews, in place of the site's own.
    pub preview: Option<String>,
    pub body: Markup,
}

/// What runs on a page: the game, or one of the lazy parts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Game,
    Home,
    Learn,
    Tools,
}

impl Program {
    /// The bundle of messages that it can say.
    pub fn words(self) -> &'static str {
        if self == Self::Game { "game" } else { "tools" }
    }

    pub fn part(self) -> Option<&'static str> {
        match self {
            Self::Game => None,
            Self::Home => Some(HomeIsland::PART),
            Self::Learn => Some(LearnIsland::PART),
            Self::Tools => Some(ToolIsland::PART),
        }
    }
}

impl Page {
    /// `name` is the page's short name, for breadcrumbs.
    pub fn new(
        path: &Address,
        name: Text,
        title: Text,
        description: Text,
        body: impl IntoView,
    ) -> Self {
        Self {
            status: 200,
            path: path.clone(),
            canonical: path.clone(),
            title: title.into(),
            description: description.into(),
            trail: vec![(name.into(), path.clone())],
            structured_data: Vec::new(),
            program: None,
            has_board_first: false,
            is_embedded: false,
            genre: None,
            preview: None,
            body: markup::of(body),
        }
    }
}
