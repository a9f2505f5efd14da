//! Every technique's name, rating and levels. `techniques` finds and explains their steps.

use crate::{
    Level,
    Variant::{self, AntiKnight, Arrow, Calcudoku, Kropki, Thermo},
};

/// What a technique does in one variant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Absent,
    /// It is one of the techniques that define this level and those above.
    Grades(Level),
    /// Hints and explanations use it, but grading and generation never do.
    Coaches,
}

/// A line of the ladder.
pub(super) struct Rung {
    pub slug: &'static str,
    pub name: &'static str,
    pub rating: u8,
    /// For each of [`Variant::ALL`].
    pub roles: [Role; Variant::ALL.len()],
}

const EASY: Role = Role::Grades(Level::Easy);
const MEDIUM: Role = Role::Grades(Level::Medium);
const HARD: Role = Role::Grades(Level::Hard);
const EXPERT: Role = Role::Grades(Level::Expert);
const MASTER: Role = Role::Grades(Level::Master);
const COACH: Role = Role::Coaches;
const NONE: Role = Role::Absent;

/// Which of the later kinds a technique serves. It always serves a mix.
const ALL: &[Variant] = &[Thermo, Arrow, Kropki, AntiKnight, Calcudoku];
const BOXED: &[Variant] = &[Thermo, Arrow, Kropki, AntiKnight];
const MIXES: &[Variant] = &[];

/// Easiest first, so neither ratings nor levels ever fall. The forcing chain and the reveal stay last.
///
/// Seeds and dailies depend on the techniques that have a level, so a new one is `COACH`.
#[rustfmt::skip]
pub(super) const LADDER: &[Rung] = &[
    //   slug                   name                     rating Classic Futosh. X       Jigsaw  Killer  Greater  The later kinds
    rung("last-square",         "Last square",               10, [EASY,   EASY,   EASY,   EASY,   EASY,   EASY],   EASY,   ALL),
    rung("cage-last-square",    "Last square of a cage",     11, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   EASY,   MIXES),
    rung("scanning",            "Scanning",                  12, [EASY,   NONE,   EASY,   EASY,   EASY,   EASY],   EASY,   BOXED),
    rung("hidden-single",       "Hidden single",             15, [MEDIUM, EASY,   MEDIUM, MEDIUM, EASY,   EASY],   EASY,   ALL),
    rung("naked-single",        "Naked single",              23, [MEDIUM, EASY,   MEDIUM, MEDIUM, EASY,   EASY],   EASY,   ALL),
    rung("rule-of-45",          "Rule of 45",                23, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   EASY,   MIXES),
    rung("one-combination",     "One combination",           24, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   EASY,   MIXES),
    rung("sign-bound",          "Bound across a sign",       24, [NONE,   EASY,   NONE,   NONE,   NONE,   EASY],   EASY,   MIXES),
    rung("sign-run",            "Run of signs",              24, [NONE,   EASY,   NONE,   NONE,   NONE,   EASY],   EASY,   MIXES),
    rung("thermometer-bounds",  "Bounds on a thermometer",   24, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Thermo]),
    rung("partners",            "Partners",                  24, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Kropki]),
    rung("what-fits",           "What fits",                 24, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Arrow, Calcudoku]),
    rung("cage-bounds",         "Bounds on a sum",           25, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   MEDIUM, MIXES),
    rung("least-and-most",      "Least and most",            25, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Arrow]),
    rung("pointing",            "Pointing",                  26, [HARD,   NONE,   HARD,   HARD,   MEDIUM, MEDIUM], MEDIUM, BOXED),
    rung("diagonal-pointing",   "Pointing on a diagonal",    26, [NONE,   NONE,   HARD,   NONE,   NONE,   NONE],   HARD,   MIXES),
    rung("cage-combinations",   "Cage combinations",         27, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   MEDIUM, MIXES),
    rung("every-way",           "Every way",                 27, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   MEDIUM, &[Arrow, Calcudoku]),
    rung("chess-pointing",      "Pointing by a chess move",  27, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   MEDIUM, &[AntiKnight]),
    rung("several-signs",       "Several signs in line",     27, [NONE,   MEDIUM, NONE,   NONE,   NONE,   MEDIUM], MEDIUM, MIXES),
    rung("naked-pair",          "Naked pair",                28, [HARD,   MEDIUM, HARD,   HARD,   MEDIUM, MEDIUM], MEDIUM, ALL),
    rung("cage-pointing",       "Pointing from a cage",      28, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   MEDIUM, MIXES),
    rung("law-of-leftovers",    "Law of leftovers",          28, [NONE,   NONE,   NONE,   HARD,   NONE,   NONE],   HARD,   MIXES),
    rung("claiming",            "Claiming",                  29, [EXPERT, NONE,   EXPERT, EXPERT, HARD,   MEDIUM], HARD,   BOXED),
    rung("clue-pointing",       "Pointing from a clue",      29, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   HARD,   &[Arrow, Kropki, Calcudoku]),
    rung("innies-and-outies",   "Innies and outies",         30, [NONE,   NONE,   NONE,   NONE,   HARD,   NONE],   HARD,   MIXES),
    rung("hidden-pair",         "Hidden pair",               31, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], HARD,   ALL),
    rung("split-cage",          "Split cage",                32, [NONE,   NONE,   NONE,   NONE,   HARD,   NONE],   HARD,   MIXES),
    rung("naked-triple",        "Naked triple",              33, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], HARD,   ALL),
    rung("hidden-triple",       "Hidden triple",             34, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], HARD,   ALL),
    rung("sign-pointing",       "Pointing across a sign",    35, [NONE,   HARD,   NONE,   NONE,   NONE,   HARD],   HARD,   MIXES),
    rung("crowding-out",        "Crowding out",              35, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   HARD,   &[Thermo, Kropki]),
    rung("x-wing",              "X-wing",                    36, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("sum-difference",      "Innies less outies",        37, [NONE,   NONE,   NONE,   NONE,   EXPERT, NONE],   EXPERT, MIXES),
    rung("swordfish",           "Swordfish",                 38, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("remote-pair",         "Remote pair",               39, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("skyscraper",          "Skyscraper",                40, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("two-string-kite",     "Two-string kite",           41, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("turbot-fish",         "Turbot fish",               41, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("xy-wing",             "XY-wing",                   42, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("finned-x-wing",       "Finned X-wing",             43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("sashimi-x-wing",      "Sashimi X-wing",            43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("empty-rectangle",     "Empty rectangle",           43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("grouped-turbot-fish", "Grouped turbot fish",       43, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("xyz-wing",            "XYZ-wing",                  44, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("w-wing",              "W-wing",                    44, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("unique-rectangle-1",  "Unique rectangle type 1",   45, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("unique-rectangle-2",  "Unique rectangle type 2",   46, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("unique-rectangle-4",  "Unique rectangle type 4",   46, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("unique-rectangle-3",  "Unique rectangle type 3",   47, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("naked-quad",          "Naked quad",                50, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("jellyfish",           "Jellyfish",                 52, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("hidden-quad",         "Hidden quad",               54, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("simple-colouring",    "Simple colouring",          55, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("bug-plus-one",        "BUG+1",                     56, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("finned-swordfish",    "Finned swordfish",          57, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("sashimi-swordfish",   "Sashimi swordfish",         57, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("hidden-rectangle",    "Hidden rectangle",          58, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("finned-jellyfish",    "Finned jellyfish",          60, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("x-chain",             "X-chain",                   65, [MASTER, NONE,   MASTER, MASTER, MASTER, EXPERT], MASTER, BOXED),
    rung("xy-chain",            "XY-chain",                  66, [MASTER, EXPERT, MASTER, MASTER, MASTER, EXPERT], MASTER, ALL),
    rung("alternating-chain",   "Alternating chain",         69, [MASTER, EXPERT, MASTER, MASTER, MASTER, EXPERT], MASTER, ALL),
    rung("als-xz",              "ALS-XZ",                    73, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("grouped-chain",       "Grouped chain",             74, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("als-xy-wing",         "ALS-XY-wing",               75, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("als-chain",           "ALS chain",                 76, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("forcing-chain",       "Forcing chain",             80, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("reveal",              "Reveal",                   100, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
];

/// The first six kinds each have a role of their own, and the later ones share one.
const fn rung(
    slug: &'static str,
    name: &'static str,
    rating: u8,
    first: [Role; 6],
    later: Role,
    mut served: &[Variant],
) -> Rung {
    let mut roles = [Role::Absent; _];
    *roles.first_chunk_mut().unwrap() = first;
    roles[Variant::Mixed as usize] = later;
    while let [variant, rest @ ..] = served {
        roles[*variant as usize] = later;
        served = rest;
    }
    Rung { slug, name, rating, roles }
}
