//! What an exercise asks for, for each technique that rules notes out.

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
    pub marks: &'static str,
    /// Which notes the pattern rules out.
    pub reach: &'static str,
    pub shape: Shape,
    /// For a pattern of any length. The technique's own search reports only the shortest.
    pub links: Option<Links>,
    /// The slug of a technique that is a kind of this one, and so is accepted for it.
    pub special_case: &'static str,
}

const FAR_ENDS: &str =
    "One of the two far ends is true, so the number goes from any square that sees both.";
const CHAIN_ENDS: &str =
    "One end of the chain is true, so any note that clashes with both ends goes.";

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
fn words(slug: &str) -> (Shape, &'static str, &'static str) {
    use Shape::*;
    let naked = |size, marks| (NakedSet(size), marks, "Those squares use their numbers up, so the other squares that see them all lose those notes.");
    let hidden = |size, marks| (HiddenSet(size), marks, "Those numbers fill those squares, so every other note in them goes.");
    let fish = |size, marks| (Fish(size), marks, "The number goes from the rest of the lines that cross the pattern.");
    let finned = |size, marks| (FinnedFish(size), marks, "The number goes from the rest of a crossing line, but only inside the fin’s box.");
    let corners = |reach| (Rectangle, "Mark the four corners: two rows, two columns and two boxes, with the same two notes in each.", reach);
    match slug {
        "sign-bound" => (Signs, "Mark the two squares of a sign that rules out a note.", "The larger square must beat the least that the other can be, and the smaller must be under its most."),
        "sign-run" => (Signs, "Mark a run of three or more squares whose signs all lead the same way.", "Each end of the run must leave room for the squares along it."),
        "several-signs" => (Signs, "Mark a square and the squares on both sides of it, in one line, that are all smaller or all larger.", "Those squares all differ, so the one between them must leave room for each."),
        "sign-pointing" => (Signs, "Mark a line’s only places for a number, where each is one square or across a sign from it.", "Wherever the number goes, it bounds the square that those signs meet at."),
        "pointing" => (Pointing, "Mark a box’s only places for a number, where they all lie in one row or column.", "The number goes from the rest of that line, outside the box."),
        "claiming" => (Claiming, "Mark a line’s only places for a number, where they all lie in one box.", "The number goes from the rest of that box."),
        "naked-pair" => naked(2, "Mark two squares that see each other and have only the same two notes."),
        "naked-triple" => naked(3, "Mark three squares that see each other and have only three numbers between them."),
        "naked-quad" => naked(4, "Mark four squares that see each other and have only four numbers between them."),
        "hidden-pair" => hidden(2, "Mark two squares that see each other and are the only places there for two numbers."),
        "hidden-triple" => hidden(3, "Mark three squares that see each other and are the only places there for three numbers."),
        "hidden-quad" => hidden(4, "Mark four squares that see each other and are the only places there for four numbers."),
        "x-wing" => fish(2, "Mark its four corners: a number’s only places in two rows, or two columns, that line up."),
        "swordfish" => fish(3, "Mark all of a number’s places in three lines, where they fall on just three crossing lines."),
        "jellyfish" => fish(4, "Mark all of a number’s places in four lines, where they fall on just four crossing lines."),
        "finned-x-wing" | "sashimi-x-wing" => finned(2, "Mark all of a number’s places in the two lines, with the fins."),
        "finned-swordfish" | "sashimi-swordfish" => finned(3, "Mark all of a number’s places in the three lines, with the fins."),
        "finned-jellyfish" => finned(4, "Mark all of a number’s places in the four lines, with the fins."),
        "skyscraper" => (OneNumberLinks, "Mark four squares: a number’s only two places in each of two parallel lines, level at one end.", FAR_ENDS),
        "two-string-kite" => (OneNumberLinks, "Mark four squares: a number’s only two places in a row and in a column, which meet in a box.", FAR_ENDS),
        "turbot-fish" => (OneNumberLinks, "Mark four squares: two pairs of only places for a number, where an end of one sees an end of the other.", FAR_ENDS),
        "empty-rectangle" => (GroupedLinks, "Mark all of a number’s places in the box, and its only two places in the line outside.", FAR_ENDS),
        "grouped-turbot-fish" => (GroupedLinks, "Mark all of a number’s places in the two rows, columns or boxes that make the pattern.", FAR_ENDS),
        "xy-wing" => (Wing(2), "Mark the pivot and its two wings: three squares with two notes each.", "One wing holds the number that they share, so it goes from any square that sees both."),
        "xyz-wing" => (Wing(3), "Mark the pivot, which has three notes, and its two wings, which have two.", "One of the three holds the number that they share, so it goes from any square that sees them all."),
        "w-wing" => (WWing, "Mark the two wings, which have the same two notes, and the two squares that link them.", "One wing is the number that does not link them, so whatever clashes with it in both goes."),
        "remote-pair" => (TwoNoteSquares, "Mark a run of four or six squares with the same two notes, each seeing the next.", "The ends hold one number each, so both go from any square that sees both ends."),
        "unique-rectangle-1" => corners("The corner with other notes must be one of those, so it loses the pair."),
        "unique-rectangle-2" => corners("One of two corners holds the extra number, so it goes from any square that sees both."),
        "unique-rectangle-4" => corners("One of the pair must be in the two corners with extra notes, so they lose the other."),
        "hidden-rectangle" => corners("In one corner’s row and column, one of the pair is only at corners. That corner loses the other."),
        "unique-rectangle-3" => (Rectangle, "Mark the four corners, and the squares that make a naked set with their extra notes.", "That set uses its numbers up, so the other squares that see it all lose them."),
        "bug-plus-one" => (Bug, "Mark the one square that has three notes.", "That square is the number that is noted three times in its row, so its other notes go."),
        "simple-colouring" => (OneNumberLinks, "Mark the squares that you would colour: a number’s places, joined wherever it has just two.", "A colour that sees itself is false, and so is a note that sees both colours."),
        "x-chain" => (OneNumberLinks, "Mark every square of a chain on one number, from one end to the other.", CHAIN_ENDS),
        "xy-chain" => (TwoNoteSquares, "Mark every square of a chain of squares with two notes each.", CHAIN_ENDS),
        "als-xz" => (Chain, "Mark the squares of both sets. Each set has one number more than it has squares.", "One of the sets holds the other number that they share, so it goes from any square that sees it in both."),
        "als-xy-wing" => (Chain, "Mark the squares of all three sets. Each set has one number more than it has squares.", "One of the outer sets holds the number that they share, so it goes from any square that sees it in both."),
        "forcing-chain" => (Chain, "Try a note in your head. If it breaks the grid, mark its square and those that it fills on the way.", "A note that breaks the grid when it is tried is false."),
        "diagonal-pointing" => (Diagonal, "Mark a diagonal’s only places for a number, or a box’s only places where they all lie on a diagonal.", "The number is in one of those squares, so it goes from any square that sees them all."),
        "law-of-leftovers" => (Leftovers, "Find some rows or columns that are nearly filled by whole regions. Mark the squares left inside and those that stick out.", "Both sides hold the same numbers, so a note goes if no square on the other side can be that number."),
        "one-combination" => (Cage(CageUse::OneCombination), "Mark a cage whose sum can be made by only one set of numbers, and that has other notes.", "The cage holds just that set, so every other note in it goes."),
        "cage-bounds" => (Cage(CageUse::Bounds), "Mark a cage in which some note is too high, or too low, for the other squares to make up the sum.", "A note goes if the other squares cannot make as little, or as much, as it leaves them."),
        "cage-combinations" => (Cage(CageUse::Combinations), "Mark a cage with a note that fits no way of making its sum.", "A note goes if the other squares’ notes cannot make up the rest of the sum."),
        "cage-pointing" => (Cage(CageUse::Pointing), "Find a number that is in every combination of a cage, and mark its places there.", "The number is in that cage, so it goes from any square outside that sees all its places."),
        "split-cage" => (Cage(CageUse::Split), "Mark a cage that the rule of 45 splits into two parts with known sums, each of two or more squares.", "Each part makes its own sum, and they share no number. A note that fits no such pair of sets goes."),
        "innies-and-outies" => (Sum, "Choose some rows, columns or boxes. Mark the empty squares that their cages leave inside, or those that stick out.", "The rule of 45 gives their sum, so a note that fits no way of making it goes."),
        "sum-difference" => (Difference, "Choose some rows, columns or boxes. Mark one side of each cage that crosses their edge: some innies, some outies, four at most.", "The rule of 45 gives the innies less the outies, so a note that fits no way of making that goes."),
        "thermometer-bounds" => (Clue(ClueUse::Rising), "Mark two squares of a thermometer, where one leaves no room for a note in the other.", "Numbers rise by at least one a square, so a note goes if it leaves too little room between the two."),
        "partners" => (Clue(ClueUse::Partners), "Mark two neighbours, with a dot between them or not, where a note in one has no partner in the other.", "A note goes if no number that the other square can be is allowed beside it."),
        "least-and-most" => (Clue(ClueUse::Bounds), "Mark an arrow, with its circle, on which some note is too high or too low for the other squares.", "A note goes if the other squares cannot make as little, or as much, as it asks of them."),
        "what-fits" => (Clue(ClueUse::FewSquares), "Mark a cage or an arrow that has one or two empty squares, and a note that cannot work.", "A note goes if no number in the other empty square completes the clue with it."),
        "every-way" => (Clue(ClueUse::ManySquares), "Mark a cage or an arrow that has three or more empty squares, and a note that fits no way of filling them.", "A note goes if the other squares’ notes cannot complete the clue with it."),
        "clue-pointing" => (Clue(ClueUse::Pointing), "Find a number that a cage, an arrow or a dot cannot do without, and mark its places there.", "The number is in one of those squares, so it goes from any square outside that sees them all."),
        "chess-pointing" => (Places, "Mark a number’s only places in a row, column or box, where some square sees them all with the help of a knight’s move.", "The number is in one of those squares, so it goes from any square that sees them all."),
        "crowding-out" => (Places, "Mark a number’s only places in a row, column or box, where one note nearby would take them all away.", "The number needs one of those squares, so a note goes if its lines or dots would forbid the number in each."),
        _ => (Chain, "Mark every square of the chain, from one end to the other, with any group or set whole.", CHAIN_ENDS),
    }
}
