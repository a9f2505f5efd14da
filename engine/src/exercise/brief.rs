//! What an exercise asks for, for each technique that rules notes out.

use say::{Text, exercise::*};

use crate::logic::{Links, Technique};

/// What a player's marks are held against, to say why they are not the pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    NakedSet(usize),
    HiddenSet(usize),
    Pointing,
    Claiming,
    Fish(usize),
    FinnedFish(usize),
    /// Houses with two ends each for one number.
    OneNumberLinks,
    GroupedLinks,
    /// With the number of notes in its pivot.
    Wing(usize),
    WWing,
    TwoNoteSquares,
    Rectangle,
    Bug,
    Signs,
    Chain,
    Diagonal,
    /// What some lines and the regions that nearly fill them do not share.
    Leftovers,
    Cage(CageUse),
    /// Innies, or outies.
    Sum,
    /// Innies and outies together.
    Difference,
    /// A number's places in one house.
    Places,
    /// Squares under one line, dot or cage.
    Clue(ClueUse),
}

/// What is asked of a marked clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ClueUse {
    Rising,
    Partners,
    Bounds,
    FewSquares,
    ManySquares,
    Pointing,
}

/// What is asked of a marked cage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CageUse {
    OneCombination,
    Bounds,
    Combinations,
    Pointing,
    Split,
}

pub(super) struct Brief {
    /// Which squares to mark.
    pub marks: Text,
    /// Which notes the pattern rules out.
    pub reach: Text,
    pub shape: Shape,
    /// For a pattern of any length. The technique's own search reports only the shortest.
    pub links: Option<Links>,
    /// The slug of a technique that is a kind of this one, and so is accepted for it.
    pub special_case: &'static str,
}

impl Brief {
    pub fn of(technique: Technique) -> Self {
        let slug = technique.slug();
        let (shape, marks, reach) = words(slug);
        let links = match slug {
            "remote-pair" => Some(Links::Twins),
            "simple-colouring" | "x-chain" => Some(Links::OneNumber),
            "xy-chain" => Some(Links::WithinSquares),
            "alternating-chain" => Some(Links::Plain),
            "grouped-chain" => Some(Links::Grouped),
            "als-xz" => Some(Links::Sets(2)),
            "als-xy-wing" => Some(Links::Sets(3)),
            "als-chain" => Some(Links::Any),
            "forcing-chain" => Some(Links::Trial),
            _ => None,
        };
        let special_case = match slug {
            "turbot-fish" => "two-string-kite",
            "finned-x-wing" => "sashimi-x-wing",
            "finned-swordfish" => "sashimi-swordfish",
            _ => "",
        };
        Self { marks, reach, shape, links, special_case }
    }
}

#[rustfmt::skip]
fn words(slug: &str) -> (Shape, Text, Text) {
    use Shape::*;
    let naked = |size, marks| (NakedSet(size), marks, reach_naked_set());
    let hidden = |size, marks| (HiddenSet(size), marks, reach_hidden_set());
    let fish = |size, marks| (Fish(size), marks, reach_fish());
    let finned = |size, marks| (FinnedFish(size), marks, reach_finned_fish());
    let corners = |reach| (Rectangle, mark_rectangle(), reach);
    match slug {
        "sign-bound" => (Signs, mark_sign_bound(), reach_sign_bound()),
        "sign-run" => (Signs, mark_sign_run(), reach_sign_run()),
        "several-signs" => (Signs, mark_several_signs(), reach_several_signs()),
        "sign-pointing" => (Signs, mark_sign_pointing(), reach_sign_pointing()),
        "pointing" => (Pointing, mark_pointing(), reach_pointing()),
        "claiming" => (Claiming, mark_claiming(), reach_claiming()),
        "naked-pair" => naked(2, mark_naked_pair()),
        "naked-triple" => naked(3, mark_naked_triple()),
        "naked-quad" => naked(4, mark_naked_quad()),
        "hidden-pair" => hidden(2, mark_hidden_pair()),
        "hidden-triple" => hidden(3, mark_hidden_triple()),
        "hidden-quad" => hidden(4, mark_hidden_quad()),
        "x-wing" => fish(2, mark_x_wing()),
        "swordfish" => fish(3, mark_swordfish()),
        "jellyfish" => fish(4, mark_jellyfish()),
        "finned-x-wing" | "sashimi-x-wing" => finned(2, mark_finned_x_wing()),
        "finned-swordfish" | "sashimi-swordfish" => finned(3, mark_finned_swordfish()),
        "finned-jellyfish" => finned(4, mark_finned_jellyfish()),
        "skyscraper" => (OneNumberLinks, mark_skyscraper(), reach_far_ends()),
        "two-string-kite" => (OneNumberLinks, mark_two_string_kite(), reach_far_ends()),
        "turbot-fish" => (OneNumberLinks, mark_turbot_fish(), reach_far_ends()),
        "empty-rectangle" => (GroupedLinks, mark_empty_rectangle(), reach_far_ends()),
        "grouped-turbot-fish" => (GroupedLinks, mark_grouped_turbot_fish(), reach_far_ends()),
        "xy-wing" => (Wing(2), mark_xy_wing(), reach_xy_wing()),
        "xyz-wing" => (Wing(3), mark_xyz_wing(), reach_xyz_wing()),
        "w-wing" => (WWing, mark_w_wing(), reach_w_wing()),
        "remote-pair" => (TwoNoteSquares, mark_remote_pair(), reach_remote_pair()),
        "unique-rectangle-1" => corners(reach_unique_rectangle_1()),
        "unique-rectangle-2" => corners(reach_unique_rectangle_2()),
        "unique-rectangle-4" => corners(reach_unique_rectangle_4()),
        "hidden-rectangle" => corners(reach_hidden_rectangle()),
        "unique-rectangle-3" => (Rectangle, mark_unique_rectangle_3(), reach_unique_rectangle_3()),
        "bug-plus-one" => (Bug, mark_bug_plus_one(), reach_bug_plus_one()),
        "simple-colouring" => (OneNumberLinks, mark_simple_colouring(), reach_simple_colouring()),
        "x-chain" => (OneNumberLinks, mark_x_chain(), reach_chain_ends()),
        "xy-chain" => (TwoNoteSquares, mark_xy_chain(), reach_chain_ends()),
        "als-xz" => (Chain, mark_als_xz(), reach_als_xz()),
        "als-xy-wing" => (Chain, mark_als_xy_wing(), reach_als_xy_wing()),
        "forcing-chain" => (Chain, mark_forcing_chain(), reach_forcing_chain()),
        "diagonal-pointing" => (Diagonal, mark_diagonal_pointing(), reach_diagonal_pointing()),
        "law-of-leftovers" => (Leftovers, mark_law_of_leftovers(), reach_law_of_leftovers()),
        "one-combination" => (Cage(CageUse::OneCombination), mark_one_combination(), reach_one_combination()),
        "cage-bounds" => (Cage(CageUse::Bounds), mark_cage_bounds(), reach_cage_bounds()),
        "cage-combinations" => (Cage(CageUse::Combinations), mark_cage_combinations(), reach_cage_combinations()),
        "cage-pointing" => (Cage(CageUse::Pointing), mark_cage_pointing(), reach_cage_pointing()),
        "split-cage" => (Cage(CageUse::Split), mark_split_cage(), reach_split_cage()),
        "innies-and-outies" => (Sum, mark_innies_and_outies(), reach_innies_and_outies()),
        "sum-difference" => (Difference, mark_sum_difference(), reach_sum_difference()),
        "thermometer-bounds" => (Clue(ClueUse::Rising), mark_thermometer_bounds(), reach_thermometer_bounds()),
        "partners" => (Clue(ClueUse::Partners), mark_partners(), reach_partners()),
        "least-and-most" => (Clue(ClueUse::Bounds), mark_least_and_most(), reach_least_and_most()),
        "what-fits" => (Clue(ClueUse::FewSquares), mark_what_fits(), reach_what_fits()),
        "every-way" => (Clue(ClueUse::ManySquares), mark_every_way(), reach_every_way()),
        "clue-pointing" => (Clue(ClueUse::Pointing), mark_clue_pointing(), reach_clue_pointing()),
        "chess-pointing" => (Places, mark_chess_pointing(), reach_chess_pointing()),
        "crowding-out" => (Places, mark_crowding_out(), reach_crowding_out()),
        _ => (Chain, mark_chain(), reach_chain_ends()),
    }
}
