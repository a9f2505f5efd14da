//! What the reading of a puzzle had to assume.

use std::fmt;

use say::{Text, import};
use serde::{Deserialize, Serialize};

/// One assumption or more, in the order in which they were made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice(pub(super) Vec<Assumption>);

impl Notice {
    /// Whole sentences.
    pub fn text(&self) -> Text {
        Text::sentences(self.0.iter().map(|assumption| assumption.text()))
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assumption {
    LinePassedOver(usize),
    ReadAsX,
    LoneCandidates,
    NotesLeftOut,
    PlayersGrid,
    TopRowCounts,
    BlankEdge,
    FlushLines,
    UnseenEdges { size: usize },
    LinkCutShort,
    EntriesUnread,
}

impl Assumption {
    fn text(self) -> Text {
        match self {
            Self::LinePassedOver(line) => import::line_passed_over(line),
            Self::ReadAsX => import::read_as_x(),
            Self::LoneCandidates => import::lone_candidates(),
            Self::NotesLeftOut => import::notes_left_out(),
            Self::PlayersGrid => import::players_grid(),
            Self::TopRowCounts => import::top_row_counts(),
            Self::BlankEdge => import::blank_edge(),
            Self::FlushLines => import::flush_lines(),
            Self::UnseenEdges { size } => import::unseen_edges(size),
            Self::LinkCutShort => import::link_cut_short(),
            Self::EntriesUnread => import::entries_unread(),
        }
    }
}
