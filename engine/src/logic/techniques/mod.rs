//! The ladder of techniques. To add one, write its file, list it here and give it a lesson.

mod bug;
mod chains;
mod claimed;
mod colouring;
mod finned_fish;
mod fish;
mod forcing_chain;
mod groups;
mod hidden_single;
mod hidden_subset;
mod killer;
mod last_square;
mod leftovers;
mod link_graph;
mod locked_candidates;
mod naked_single;
mod naked_subset;
mod reveal;
mod set_chains;
mod several_signs;
mod sign_pointing;
mod sign_runs;
#[cfg(test)]
mod tests;
mod turbot_fish;
mod twin_pairs;
mod unique_rectangle;
mod wings;

pub(crate) use claimed::Links;
pub(super) use forcing_chain::refutation;
pub(super) use set_chains::chains_against;

use killer::{bounds, cages, rule_of_45};

use super::technique::{Method, Role, Rung};
use crate::{Level, Variant};

const EASY: Role = Role::Grades(Level::Easy);
const MEDIUM: Role = Role::Grades(Level::Medium);
const HARD: Role = Role::Grades(Level::Hard);
const EXPERT: Role = Role::Grades(Level::Expert);
const MASTER: Role = Role::Grades(Level::Master);
const COACH: Role = Role::Coaches;
const NONE: Role = Role::Absent;

/// Easiest first, so neither ratings nor levels ever fall. The forcing chain and the reveal stay last.
///
/// Seeds and dailies depend on the techniques that have a level, so a new one is `COACH`.
#[rustfmt::skip]
pub(super) const LADDER: &[Rung] = &[
    //   slug                   name                    rating Classic Futosh. X       Jigsaw  Killer  Greater-than
    rung("last-square",         "Last square",              10, [EASY,   EASY,   EASY,   EASY,   EASY,   EASY],   &last_square::METHOD),
    rung("cage-last-square",    "Last square of a cage",    11, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   &cages::LAST_SQUARE),
    rung("scanning",            "Scanning",                 12, [EASY,   NONE,   EASY,   EASY,   EASY,   EASY],   &hidden_single::IN_BOX),
    rung("hidden-single",       "Hidden single",            15, [MEDIUM, EASY,   MEDIUM, MEDIUM, EASY,   EASY],   &hidden_single::IN_LINE),
    rung("naked-single",        "Naked single",             23, [MEDIUM, EASY,   MEDIUM, MEDIUM, EASY,   EASY],   &naked_single::METHOD),
    rung("rule-of-45",          "Rule of 45",               23, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   &rule_of_45::ONE_SQUARE),
    rung("one-combination",     "One combination",          24, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   &cages::ONE_COMBINATION),
    rung("sign-bound",          "Bound across a sign",      24, [NONE,   EASY,   NONE,   NONE,   NONE,   EASY],   &sign_runs::ONE_SIGN),
    rung("sign-run",            "Run of signs",             24, [NONE,   EASY,   NONE,   NONE,   NONE,   EASY],   &sign_runs::RUN),
    rung("cage-bounds",         "Bounds on a sum",          25, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   &bounds::METHOD),
    rung("pointing",            "Pointing",                 26, [HARD,   NONE,   HARD,   HARD,   MEDIUM, MEDIUM], &locked_candidates::POINTING),
    rung("diagonal-pointing",   "Pointing on a diagonal",   26, [NONE,   NONE,   HARD,   NONE,   NONE,   NONE],   &locked_candidates::DIAGONAL),
    rung("cage-combinations",   "Cage combinations",        27, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   &cages::COMBINATIONS),
    rung("several-signs",       "Several signs in line",    27, [NONE,   MEDIUM, NONE,   NONE,   NONE,   MEDIUM], &several_signs::METHOD),
    rung("naked-pair",          "Naked pair",               28, [HARD,   MEDIUM, HARD,   HARD,   MEDIUM, MEDIUM], &naked_subset::method::<2>()),
    rung("cage-pointing",       "Pointing from a cage",     28, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   &cages::POINTING),
    rung("law-of-leftovers",    "Law of leftovers",         28, [NONE,   NONE,   NONE,   HARD,   NONE,   NONE],   &leftovers::METHOD),
    rung("claiming",            "Claiming",                 29, [EXPERT, NONE,   EXPERT, EXPERT, HARD,   MEDIUM], &locked_candidates::CLAIMING),
    rung("innies-and-outies",   "Innies and outies",        30, [NONE,   NONE,   NONE,   NONE,   HARD,   NONE],   &rule_of_45::SEVERAL),
    rung("hidden-pair",         "Hidden pair",              31, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], &hidden_subset::method::<2>()),
    rung("split-cage",          "Split cage",               32, [NONE,   NONE,   NONE,   NONE,   HARD,   NONE],   &rule_of_45::SPLIT_CAGE),
    rung("naked-triple",        "Naked triple",             33, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], &naked_subset::method::<3>()),
    rung("hidden-triple",       "Hidden triple",            34, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], &hidden_subset::method::<3>()),
    rung("sign-pointing",       "Pointing across a sign",   35, [NONE,   HARD,   NONE,   NONE,   NONE,   HARD],   &sign_pointing::METHOD),
    rung("x-wing",              "X-wing",                   36, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   &fish::method::<2>()),
    rung("sum-difference",      "Innies less outies",       37, [NONE,   NONE,   NONE,   NONE,   EXPERT, NONE],   &rule_of_45::DIFFERENCE),
    rung("swordfish",           "Swordfish",                38, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   &fish::method::<3>()),
    rung("remote-pair",         "Remote pair",              39, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &twin_pairs::REMOTE_PAIR),
    rung("skyscraper",          "Skyscraper",               40, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   &turbot_fish::SKYSCRAPER),
    rung("two-string-kite",     "Two-string kite",          41, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   &turbot_fish::KITE),
    rung("turbot-fish",         "Turbot fish",              41, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   &turbot_fish::TURBOT),
    rung("xy-wing",             "XY-wing",                  42, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   &wings::XY),
    rung("finned-x-wing",       "Finned X-wing",            43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &finned_fish::X_WING),
    rung("sashimi-x-wing",      "Sashimi X-wing",           43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &finned_fish::SASHIMI_X_WING),
    rung("empty-rectangle",     "Empty rectangle",          43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &turbot_fish::EMPTY_RECTANGLE),
    rung("grouped-turbot-fish", "Grouped turbot fish",      43, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   &turbot_fish::GROUPED),
    rung("xyz-wing",            "XYZ-wing",                 44, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   &wings::XYZ),
    rung("w-wing",              "W-wing",                   44, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  &twin_pairs::W_WING),
    rung("unique-rectangle-1",  "Unique rectangle type 1",  45, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   &unique_rectangle::TYPE_1),
    rung("unique-rectangle-2",  "Unique rectangle type 2",  46, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   &unique_rectangle::TYPE_2),
    rung("unique-rectangle-4",  "Unique rectangle type 4",  46, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   &unique_rectangle::TYPE_4),
    rung("unique-rectangle-3",  "Unique rectangle type 3",  47, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   &unique_rectangle::TYPE_3),
    rung("naked-quad",          "Naked quad",               50, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   &naked_subset::method::<4>()),
    rung("jellyfish",           "Jellyfish",                52, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   &fish::method::<4>()),
    rung("hidden-quad",         "Hidden quad",              54, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   &hidden_subset::method::<4>()),
    rung("simple-colouring",    "Simple colouring",         55, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &colouring::METHOD),
    rung("bug-plus-one",        "BUG+1",                    56, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   &bug::METHOD),
    rung("finned-swordfish",    "Finned swordfish",         57, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &finned_fish::SWORDFISH),
    rung("sashimi-swordfish",   "Sashimi swordfish",        57, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &finned_fish::SASHIMI_SWORDFISH),
    rung("hidden-rectangle",    "Hidden rectangle",         58, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   &unique_rectangle::HIDDEN),
    rung("finned-jellyfish",    "Finned jellyfish",         60, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &finned_fish::JELLYFISH),
    rung("x-chain",             "X-chain",                  65, [MASTER, NONE,   MASTER, MASTER, MASTER, EXPERT], &chains::X),
    rung("xy-chain",            "XY-chain",                 66, [MASTER, EXPERT, MASTER, MASTER, MASTER, EXPERT], &chains::XY),
    rung("alternating-chain",   "Alternating chain",        69, [MASTER, EXPERT, MASTER, MASTER, MASTER, EXPERT], &chains::ALTERNATING),
    rung("als-xz",              "ALS-XZ",                   73, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  &set_chains::XZ),
    rung("grouped-chain",       "Grouped chain",            74, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  &set_chains::GROUPED),
    rung("als-xy-wing",         "ALS-XY-wing",              75, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  &set_chains::XY_WING),
    rung("als-chain",           "ALS chain",                76, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  &set_chains::ALMOST_LOCKED),
    rung("forcing-chain",       "Forcing chain",            80, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  &forcing_chain::METHOD),
    rung("reveal",              "Reveal",                  100, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  &reveal::METHOD),
];

const fn rung(
    slug: &'static str,
    name: &'static str,
    rating: u8,
    roles: [Role; Variant::ALL.len()],
    method: &'static Method,
) -> Rung {
    Rung { slug, name, rating, roles, method }
}

/// What every technique's file uses.
mod prelude {
    pub(super) use crate::{
        grid::{Candidate, Digit, DigitSet, House, SquareSet},
        logic::{
            CandidateSet, Group, Position,
            chain::{self, StrongLink, Within},
            step::{Evidence, Findings, HouseSet},
            technique::Method,
            telling::Telling,
            words,
        },
    };
}
