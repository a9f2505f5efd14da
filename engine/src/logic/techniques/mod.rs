//! The ladder of techniques. To add one, write its file, list it here and give it a lesson.

mod chains;
mod fish;
mod forcing_chain;
mod groups;
mod hidden_single;
mod hidden_subset;
mod last_square;
mod locked_candidates;
mod naked_single;
mod naked_subset;
mod reveal;
mod several_signs;
mod sign_pointing;
mod sign_runs;
#[cfg(test)]
mod tests;
mod turbot_fish;
mod wings;

use super::technique::{Method, Rung};
use crate::Level;

const EASY: Option<Level> = Some(Level::Easy);
const MEDIUM: Option<Level> = Some(Level::Medium);
const HARD: Option<Level> = Some(Level::Hard);
const EXPERT: Option<Level> = Some(Level::Expert);
const MASTER: Option<Level> = Some(Level::Master);

/// Easiest first, so neither ratings nor levels ever fall. The forcing chain and the reveal stay last.
#[rustfmt::skip]
pub(super) const LADDER: &[Rung] = &[
    //   slug                   name                  rating  Sudoku  Futoshiki
    rung("last-square",         "Last square",            10, [EASY,   EASY],   &last_square::METHOD),
    rung("scanning",            "Scanning",               12, [EASY,   None],   &hidden_single::IN_BOX),
    rung("hidden-single",       "Hidden single",          15, [MEDIUM, EASY],   &hidden_single::IN_LINE),
    rung("naked-single",        "Naked single",           23, [MEDIUM, EASY],   &naked_single::METHOD),
    rung("sign-bound",          "Bound across a sign",    24, [None,   EASY],   &sign_runs::ONE_SIGN),
    rung("sign-run",            "Run of signs",           24, [None,   EASY],   &sign_runs::RUN),
    rung("pointing",            "Pointing",               26, [HARD,   None],   &locked_candidates::POINTING),
    rung("several-signs",       "Several signs in line",  27, [None,   MEDIUM], &several_signs::METHOD),
    rung("naked-pair",          "Naked pair",             28, [HARD,   MEDIUM], &naked_subset::method::<2>()),
    rung("claiming",            "Claiming",               29, [EXPERT, None],   &locked_candidates::CLAIMING),
    rung("hidden-pair",         "Hidden pair",            31, [EXPERT, MEDIUM], &hidden_subset::method::<2>()),
    rung("naked-triple",        "Naked triple",           33, [EXPERT, MEDIUM], &naked_subset::method::<3>()),
    rung("hidden-triple",       "Hidden triple",          34, [EXPERT, MEDIUM], &hidden_subset::method::<3>()),
    rung("sign-pointing",       "Pointing across a sign", 35, [None,   HARD],   &sign_pointing::METHOD),
    rung("x-wing",              "X-wing",                 36, [EXPERT, HARD],   &fish::method::<2>()),
    rung("swordfish",           "Swordfish",              38, [EXPERT, HARD],   &fish::method::<3>()),
    rung("skyscraper",          "Skyscraper",             40, [EXPERT, None],   &turbot_fish::SKYSCRAPER),
    rung("two-string-kite",     "Two-string kite",        41, [EXPERT, None],   &turbot_fish::KITE),
    rung("turbot-fish",         "Turbot fish",            41, [EXPERT, None],   &turbot_fish::TURBOT),
    rung("xy-wing",             "XY-wing",                42, [EXPERT, HARD],   &wings::XY),
    rung("grouped-turbot-fish", "Grouped turbot fish",    43, [EXPERT, None],   &turbot_fish::GROUPED),
    rung("xyz-wing",            "XYZ-wing",               44, [EXPERT, None],   &wings::XYZ),
    rung("naked-quad",          "Naked quad",             50, [EXPERT, HARD],   &naked_subset::method::<4>()),
    rung("jellyfish",           "Jellyfish",              52, [EXPERT, HARD],   &fish::method::<4>()),
    rung("hidden-quad",         "Hidden quad",            54, [EXPERT, HARD],   &hidden_subset::method::<4>()),
    rung("x-chain",             "X-chain",                65, [MASTER, None],   &chains::X),
    rung("xy-chain",            "XY-chain",               66, [MASTER, EXPERT], &chains::XY),
    rung("alternating-chain",   "Alternating chain",      69, [MASTER, EXPERT], &chains::ALTERNATING),
    rung("forcing-chain",       "Forcing chain",          80, [MASTER, EXPERT], &forcing_chain::METHOD),
    rung("reveal",              "Reveal",                100, [MASTER, EXPERT], &reveal::METHOD),
];

const fn rung(
    slug: &'static str,
    name: &'static str,
    rating: u8,
    levels: [Option<Level>; 2],
    method: &'static Method,
) -> Rung {
    Rung { slug, name, rating, levels, method }
}

/// What every technique's file uses.
mod prelude {
    pub(super) use crate::{
        grid::{Candidate, Digit, DigitSet, House, SquareSet},
        logic::{
            CandidateSet, Position,
            step::{Evidence, Findings, HouseSet},
            technique::Method,
            telling::Telling,
            words,
        },
    };
}
