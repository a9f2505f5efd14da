//! Chains through squares that a player has marked, where a technique looks only for the shortest.

use super::{
    forcing_chain,
    link_graph::{Bounds, Graph, Kinds},
    prelude::*,
};
use crate::logic::{Step, Technique};

/// What a chain may be made of.
#[derive(Clone, Copy)]
pub(crate) enum Links {
    /// The two places for one number in a house.
    OneNumber,
    /// The two numbers of a square.
    WithinSquares,
    /// The same, where every square has the same two.
    Twins,
    /// Either of the first two.
    Plain,
    Grouped,
    /// At most so many almost locked sets, and nothing else.
    Sets(usize),
    Any,
    /// An assumption, and the singles that it forces.
    Trial,
}

/// In strong links.
const LONGEST: usize = 16;

impl Position {
    /// A step for each candidate that a chain rules out, where every one of `squares` takes part in
    /// such a chain and no other square does. A trial need not use them all.
    pub(crate) fn chains_through(
        &self,
        squares: SquareSet,
        links: Links,
        technique: Technique,
    ) -> Vec<Step> {
        let shared = squares.iter().fold(self.layout.digits(), |all, it| all & self.options(it));
        let plain = Kinds { houses: true, groups: false, largest_set: 1 };
        let sets = Kinds { houses: false, groups: false, largest_set: self.layout.size() };
        // A chain that stands for a pattern is told as a chain.
        let named = |slug| Technique::from_slug(slug).unwrap_or(technique);
        let search = |kinds, limit, technique, allows: &dyn Fn(&StrongLink) -> bool| {
            let graph = Graph::within(kinds, self, Some(Bounds { squares, allows }));
            let mut steps = Vec::new();
            for target in self.candidates().to_vec() {
                if graph.squares_against(target, limit) == squares
                    && let Some(chain) = graph.chain_against(target, limit)
                {
                    let take = &mut |step| steps.push(step);
                    chain::report(chain, &mut Findings { position: self, technique, take });
                }
            }
            steps
        };
        let is_in_a_square = |link: &StrongLink| link.squares().len() == 1;
        match links {
            Links::OneNumber => {
                let on = |digit| {
                    search(plain, LONGEST, named("x-chain"), &|it| {
                        [it.off.digit, it.on.digit] == [digit; 2]
                    })
                };
                shared.iter().flat_map(on).collect()
            }
            Links::Twins if shared.len() < 2 => Vec::new(),
            Links::Twins | Links::WithinSquares => {
                search(plain, LONGEST, named("xy-chain"), &is_in_a_square)
            }
            Links::Plain => search(plain, LONGEST, technique, &|_| true),
            Links::Grouped => {
                search(Kinds { groups: true, ..plain }, LONGEST, technique, &|_| true)
            }
            Links::Sets(most) => search(sets, most, technique, &|_| true),
            Links::Any => {
                search(Kinds { houses: true, groups: true, ..sets }, LONGEST, technique, &|_| true)
            }
            Links::Trial => {
                let tried =
                    self.open(&CandidateSet::product(squares, self.layout.digits())).to_vec();
                tried
                    .into_iter()
                    .filter_map(|it| forcing_chain::refutation_within(it, squares, self))
                    .collect()
            }
        }
    }
}
