//! A file for each family of techniques. To add one, list it here and in `ladder`, and give it a lesson.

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
mod prelude;
mod reveal;
mod set_chains;
mod several_signs;
mod shapes;
mod sign_pointing;
mod sign_runs;
#[cfg(test)]
mod tests;
mod turbot_fish;
mod twin_pairs;
mod unique_rectangle;
mod wings;

pub(crate) use claimed::Links;
pub(super) use forcing_chain::strict_refutation;
pub(super) use set_chains::chains_against;

use killer::{bounds, cages, rule_of_45};
use say::{Text, coach, patterns};
use shapes::{crowding, pairs, pointing, totals, ways};

use super::{Position, Step, Technique, ladder::LADDER, method::Method, step::Findings};
use crate::grid::HouseKind;

/// The method of each rung of the ladder. It stands apart so that a program which only names
/// techniques does not link their code.
const METHODS: [(&str, &Method); LADDER.len()] = [
    ("last-square", &last_square::METHOD),
    ("cage-last-square", &cages::LAST_SQUARE),
    ("scanning", &hidden_single::IN_BOX),
    ("hidden-single", &hidden_single::IN_LINE),
    ("naked-single", &naked_single::METHOD),
    ("rule-of-45", &rule_of_45::ONE_SQUARE),
    ("one-combination", &cages::ONE_COMBINATION),
    ("sign-bound", &sign_runs::ONE_SIGN),
    ("sign-run", &sign_runs::RUN),
    ("thermometer-bounds", &pairs::RISING),
    ("partners", &pairs::PARTNERS),
    ("what-fits", &ways::FEW_SQUARES),
    ("least-and-most", &totals::METHOD),
    ("cage-bounds", &bounds::METHOD),
    ("pointing", &locked_candidates::POINTING),
    ("diagonal-pointing", &locked_candidates::DIAGONAL),
    ("cage-combinations", &cages::COMBINATIONS),
    ("every-way", &ways::MANY_SQUARES),
    ("chess-pointing", &pointing::BY_CHESS_MOVE),
    ("several-signs", &several_signs::METHOD),
    ("naked-pair", &naked_subset::method::<2>()),
    ("cage-pointing", &cages::POINTING),
    ("law-of-leftovers", &leftovers::METHOD),
    ("claiming", &locked_candidates::CLAIMING),
    ("clue-pointing", &pointing::FROM_A_CLUE),
    ("innies-and-outies", &rule_of_45::SEVERAL),
    ("hidden-pair", &hidden_subset::method::<2>()),
    ("split-cage", &rule_of_45::SPLIT_CAGE),
    ("naked-triple", &naked_subset::method::<3>()),
    ("hidden-triple", &hidden_subset::method::<3>()),
    ("sign-pointing", &sign_pointing::METHOD),
    ("crowding-out", &crowding::METHOD),
    ("x-wing", &fish::method::<2>()),
    ("sum-difference", &rule_of_45::DIFFERENCE),
    ("swordfish", &fish::method::<3>()),
    ("remote-pair", &twin_pairs::REMOTE_PAIR),
    ("skyscraper", &turbot_fish::SKYSCRAPER),
    ("two-string-kite", &turbot_fish::KITE),
    ("turbot-fish", &turbot_fish::TURBOT),
    ("xy-wing", &wings::XY),
    ("finned-x-wing", &finned_fish::X_WING),
    ("sashimi-x-wing", &finned_fish::SASHIMI_X_WING),
    ("empty-rectangle", &turbot_fish::EMPTY_RECTANGLE),
    ("grouped-turbot-fish", &turbot_fish::GROUPED),
    ("xyz-wing", &wings::XYZ),
    ("w-wing", &twin_pairs::W_WING),
    ("unique-rectangle-1", &unique_rectangle::TYPE_1),
    ("unique-rectangle-2", &unique_rectangle::TYPE_2),
    ("unique-rectangle-4", &unique_rectangle::TYPE_4),
    ("unique-rectangle-3", &unique_rectangle::TYPE_3),
    ("naked-quad", &naked_subset::method::<4>()),
    ("jellyfish", &fish::method::<4>()),
    ("hidden-quad", &hidden_subset::method::<4>()),
    ("simple-colouring", &colouring::METHOD),
    ("bug-plus-one", &bug::METHOD),
    ("finned-swordfish", &finned_fish::SWORDFISH),
    ("sashimi-swordfish", &finned_fish::SASHIMI_SWORDFISH),
    ("hidden-rectangle", &unique_rectangle::HIDDEN),
    ("finned-jellyfish", &finned_fish::JELLYFISH),
    ("x-chain", &chains::X),
    ("xy-chain", &chains::XY),
    ("alternating-chain", &chains::ALTERNATING),
    ("als-xz", &set_chains::XZ),
    ("grouped-chain", &set_chains::GROUPED),
    ("als-xy-wing", &set_chains::XY_WING),
    ("als-chain", &set_chains::ALMOST_LOCKED),
    ("forcing-chain", &forcing_chain::METHOD),
    ("reveal", &reveal::METHOD),
];

const _: () = {
    let mut index = 0;
    while index < LADDER.len() {
        let is_in_place = METHODS[index].0.eq_ignore_ascii_case(LADDER[index].slug);
        assert!(is_in_place, "the methods must be in the ladder's order");
        index += 1;
    }
};

/// Each nudge that speaks of a box, and what a jigsaw has in its place.
const REGION_NUDGES: [[fn() -> Text; 2]; 5] = [
    [patterns::pointing_nudge, coach::pointing_region_nudge],
    [patterns::claiming_nudge, coach::claiming_region_nudge],
    [patterns::finned_fish_nudge, coach::finned_fish_region_nudge],
    [patterns::empty_rectangle_nudge, coach::empty_rectangle_region_nudge],
    [patterns::grouped_chain_nudge, coach::grouped_chain_region_nudge],
];

impl Technique {
    pub(super) fn method(self) -> &'static Method {
        METHODS[self.index()].1
    }

    /// What to look for, in a sentence that gives no number away. A jigsaw has regions for boxes.
    pub fn nudge_in(self, position: &Position) -> Text {
        let has_regions = position.layout().boxes().iter().any(|it| it.kind == HouseKind::Region);
        let nudge = (self.method().nudge)();
        match REGION_NUDGES.iter().find(|[of_boxes, _]| has_regions && of_boxes() == nudge) {
            Some([_, of_regions]) => of_regions(),
            None => nudge,
        }
    }

    /// Whether its steps place a number. The others rule candidates out.
    pub fn places(self) -> bool {
        self.method().places
    }

    /// Everything that [`Self::find`] hands over.
    pub fn steps(self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        self.find(position, &mut |step| steps.push(step));
        steps
    }

    /// Hands over each step that the technique finds.
    ///
    /// It may pass over patterns that an easier technique would settle.
    pub fn find(self, position: &Position, take: &mut dyn FnMut(Step)) {
        if self.applies_in(position.variant()) {
            (self.method().find)(position, &mut Findings { position, technique: self, take });
        }
    }
}
