//! Every technique's name, rating and levels. `techniques` finds and explains their steps.

use say::{Text, techniques as name};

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
    pub name: fn() -> Text,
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
    rung("last-square",         name::last_square,          10, [EASY,   EASY,   EASY,   EASY,   EASY,   EASY],   EASY,   ALL),
    rung("cage-last-square",    name::cage_last_square,     11, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   EASY,   MIXES),
    rung("scanning",            name::scanning,             12, [EASY,   NONE,   EASY,   EASY,   EASY,   EASY],   EASY,   BOXED),
    rung("hidden-single",       name::hidden_single,        15, [MEDIUM, EASY,   MEDIUM, MEDIUM, EASY,   EASY],   EASY,   ALL),
    rung("naked-single",        name::naked_single,         23, [MEDIUM, EASY,   MEDIUM, MEDIUM, EASY,   EASY],   EASY,   ALL),
    rung("rule-of-45",          name::rule_of_45,           23, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   EASY,   MIXES),
    rung("one-combination",     name::one_combination,      24, [NONE,   NONE,   NONE,   NONE,   EASY,   NONE],   EASY,   MIXES),
    rung("sign-bound",          name::sign_bound,           24, [NONE,   EASY,   NONE,   NONE,   NONE,   EASY],   EASY,   MIXES),
    rung("sign-run",            name::sign_run,             24, [NONE,   EASY,   NONE,   NONE,   NONE,   EASY],   EASY,   MIXES),
    rung("thermometer-bounds",  name::thermometer_bounds,   24, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Thermo]),
    rung("partners",            name::partners,             24, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Kropki]),
    rung("what-fits",           name::what_fits,            24, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Arrow, Calcudoku]),
    rung("least-and-most",      name::least_and_most,       25, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   EASY,   &[Arrow]),
    rung("cage-bounds",         name::cage_bounds,          25, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   MEDIUM, MIXES),
    rung("pointing",            name::pointing,             26, [HARD,   NONE,   HARD,   HARD,   MEDIUM, MEDIUM], MEDIUM, BOXED),
    rung("diagonal-pointing",   name::diagonal_pointing,    26, [NONE,   NONE,   HARD,   NONE,   NONE,   NONE],   MEDIUM, MIXES),
    rung("cage-combinations",   name::cage_combinations,    27, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   MEDIUM, MIXES),
    rung("every-way",           name::every_way,            27, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   MEDIUM, &[Arrow, Calcudoku]),
    rung("chess-pointing",      name::chess_pointing,       27, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   MEDIUM, &[AntiKnight]),
    rung("several-signs",       name::several_signs,        27, [NONE,   MEDIUM, NONE,   NONE,   NONE,   MEDIUM], MEDIUM, MIXES),
    rung("naked-pair",          name::naked_pair,           28, [HARD,   MEDIUM, HARD,   HARD,   MEDIUM, MEDIUM], MEDIUM, ALL),
    rung("cage-pointing",       name::cage_pointing,        28, [NONE,   NONE,   NONE,   NONE,   MEDIUM, NONE],   MEDIUM, MIXES),
    rung("law-of-leftovers",    name::law_of_leftovers,     28, [NONE,   NONE,   NONE,   HARD,   NONE,   NONE],   HARD,   MIXES),
    rung("claiming",            name::claiming,             29, [EXPERT, NONE,   EXPERT, EXPERT, HARD,   MEDIUM], HARD,   BOXED),
    rung("clue-pointing",       name::clue_pointing,        29, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   HARD,   &[Arrow, Kropki, Calcudoku]),
    rung("innies-and-outies",   name::innies_and_outies,    30, [NONE,   NONE,   NONE,   NONE,   HARD,   NONE],   HARD,   MIXES),
    rung("hidden-pair",         name::hidden_pair,          31, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], HARD,   ALL),
    rung("split-cage",          name::split_cage,           32, [NONE,   NONE,   NONE,   NONE,   HARD,   NONE],   HARD,   MIXES),
    rung("naked-triple",        name::naked_triple,         33, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], HARD,   ALL),
    rung("hidden-triple",       name::hidden_triple,        34, [EXPERT, MEDIUM, EXPERT, EXPERT, HARD,   MEDIUM], HARD,   ALL),
    rung("sign-pointing",       name::sign_pointing,        35, [NONE,   HARD,   NONE,   NONE,   NONE,   HARD],   HARD,   MIXES),
    rung("crowding-out",        name::crowding_out,         35, [NONE,   NONE,   NONE,   NONE,   NONE,   NONE],   HARD,   &[Thermo, Kropki]),
    rung("x-wing",              name::x_wing,               36, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("sum-difference",      name::sum_difference,       37, [NONE,   NONE,   NONE,   NONE,   EXPERT, NONE],   EXPERT, MIXES),
    rung("swordfish",           name::swordfish,            38, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("remote-pair",         name::remote_pair,          39, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("skyscraper",          name::skyscraper,           40, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("two-string-kite",     name::two_string_kite,      41, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("turbot-fish",         name::turbot_fish,          41, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("xy-wing",             name::xy_wing,              42, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("finned-x-wing",       name::finned_x_wing,        43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("sashimi-x-wing",      name::sashimi_x_wing,       43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("empty-rectangle",     name::empty_rectangle,      43, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("grouped-turbot-fish", name::grouped_turbot_fish,  43, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("xyz-wing",            name::xyz_wing,             44, [EXPERT, NONE,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, BOXED),
    rung("w-wing",              name::w_wing,               44, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("unique-rectangle-1",  name::unique_rectangle_1,   45, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("unique-rectangle-2",  name::unique_rectangle_2,   46, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("unique-rectangle-4",  name::unique_rectangle_4,   46, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("unique-rectangle-3",  name::unique_rectangle_3,   47, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("naked-quad",          name::naked_quad,           50, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("jellyfish",           name::jellyfish,            52, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("hidden-quad",         name::hidden_quad,          54, [EXPERT, HARD,   EXPERT, EXPERT, EXPERT, HARD],   EXPERT, ALL),
    rung("simple-colouring",    name::simple_colouring,     55, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("bug-plus-one",        name::bug_plus_one,         56, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("finned-swordfish",    name::finned_swordfish,     57, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("sashimi-swordfish",   name::sashimi_swordfish,    57, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("hidden-rectangle",    name::hidden_rectangle,     58, [COACH,  NONE,   NONE,   NONE,   NONE,   NONE],   NONE,   MIXES),
    rung("finned-jellyfish",    name::finned_jellyfish,     60, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("x-chain",             name::x_chain,              65, [MASTER, NONE,   MASTER, MASTER, MASTER, EXPERT], MASTER, BOXED),
    rung("xy-chain",            name::xy_chain,             66, [MASTER, EXPERT, MASTER, MASTER, MASTER, EXPERT], MASTER, ALL),
    rung("alternating-chain",   name::alternating_chain,    69, [MASTER, EXPERT, MASTER, MASTER, MASTER, EXPERT], MASTER, ALL),
    rung("als-xz",              name::als_xz,               73, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("grouped-chain",       name::grouped_chain,        74, [COACH,  NONE,   COACH,  COACH,  COACH,  COACH],  COACH,  BOXED),
    rung("als-xy-wing",         name::als_xy_wing,          75, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("als-chain",           name::als_chain,            76, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("forcing-chain",       name::forcing_chain,        80, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
    rung("reveal",              name::reveal,              100, [COACH,  COACH,  COACH,  COACH,  COACH,  COACH],  COACH,  ALL),
];

/// The first six kinds each have a role of their own, and the later ones share one.
const fn rung(
    slug: &'static str,
    name: fn() -> Text,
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
