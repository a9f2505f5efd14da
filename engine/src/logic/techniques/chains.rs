//! Alternating inference chains. If the first candidate is false, the next is true, so the next
//! is false, and so on to a true one. One of the two ends is then true, and whatever clashes with
//! both is ruled out.

use say::coach;

use super::prelude::*;
use crate::grid::{MAX_SIZE, MAX_SQUARES};

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq)]
enum Links {
    /// The two places for one number in a house.
    OneNumber,
    /// The two numbers of a square.
    WithinSquares,
    Any,
}

// The limits count strong links and bound the work. The plain kinds stop early, so that a long one
// is never shown where a short mixed chain would do.
pub(super) const X: Method = Method {
    find: |position, findings| find(Links::OneNumber, 4, position, findings),
    explain: chain::explain,
    places: false,
    nudge: coach::chain_nudge,
};
pub(super) const XY: Method =
    Method { find: |position, findings| find(Links::WithinSquares, 5, position, findings), ..X };
pub(super) const ALTERNATING: Method =
    Method { find: |position, findings| find(Links::Any, 16, position, findings), ..X };

/// For each candidate, those that must be true if it is false: in its square and in each house.
struct StrongLinks {
    partners: [[[Option<Candidate>; 5]; MAX_SQUARES]; MAX_SIZE],
    linked: CandidateSet,
}

impl StrongLinks {
    fn new(links: Links, position: &Position) -> Self {
        let mut all = Self { partners: [[[None; _]; _]; _], linked: CandidateSet::EMPTY };
        if links != Links::OneNumber {
            for square in position.with_at_most(2) {
                let options = position.options(square);
                if let (Some(one), Some(other)) = (options.first(), options.last()) {
                    all.join(0, Candidate::new(square, one), Candidate::new(square, other));
                }
            }
        }
        if links != Links::WithinSquares {
            for digit in position.layout().digits() {
                for house in position.layout().houses() {
                    let places = position.places(digit) & house.squares;
                    if let Some(one) = places.first()
                        && let Some(other) = (places - SquareSet::of(one)).only()
                    {
                        let slot = 1 + house.kind.slot();
                        all.join(slot, Candidate::new(one, digit), Candidate::new(other, digit));
                    }
                }
            }
        }
        all
    }

    fn join(&mut self, slot: usize, one: Candidate, other: Candidate) {
        for (from, to) in [(one, other), (other, one)] {
            self.partners[from.digit.index()][from.square.index()][slot] = Some(to);
            self.linked.insert(from);
        }
    }
}

/// A strong link that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    false_end: Candidate,
    true_end: Candidate,
    /// The index of the link before it.
    previous: usize,
    /// The strong links so far, counting this one.
    length: usize,
}

fn find(links: Links, mut limit: usize, position: &Position, findings: &mut Findings) {
    let strong = StrongLinks::new(links, position);
    let (mut shortest, mut queue) = (Vec::new(), Vec::new());
    let mut usable = strong.linked;
    for start in strong.linked.to_vec() {
        if links == Links::OneNumber {
            usable = CandidateSet::EMPTY;
            usable[start.digit] = strong.linked[start.digit];
        }
        if let Some(path) = search(start, limit, usable, &strong, position, &mut queue) {
            if path.len() / 2 < limit {
                limit = path.len() / 2;
                shortest.clear();
            }
            shortest.push(path);
        }
    }
    for path in shortest {
        report(&path, position, findings);
    }
}

/// Breadth first, so the chain that it returns is the shortest from `start` that rules anything out.
fn search(
    start: Candidate,
    limit: usize,
    mut unvisited: CandidateSet,
    strong: &StrongLinks,
    position: &Position,
    queue: &mut Vec<Reached>,
) -> Option<Vec<Candidate>> {
    let rivals_of_start = position.rivals(start);
    let (mut made_false, mut known_true) = (CandidateSet::of(start), CandidateSet::EMPTY);
    queue.clear();
    let (mut next, mut length) = (0_usize, 1);
    loop {
        made_false &= &unvisited;
        unvisited -= &made_false;
        for digit in position.layout().digits() {
            for square in made_false[digit] {
                for &true_end in strong.partners[digit.index()][square.index()].iter().flatten() {
                    if !known_true.contains(true_end) {
                        known_true.insert(true_end);
                        let (false_end, previous) =
                            (Candidate::new(square, digit), next.wrapping_sub(1));
                        queue.push(Reached { false_end, true_end, previous, length });
                    }
                }
            }
        }
        let link = queue.get(next).filter(|link| link.length <= limit)?;
        made_false = position.rivals(link.true_end);
        if made_false.intersects(&rivals_of_start) {
            let mut path = Vec::new();
            while let Some(link) = queue.get(next) {
                path.insert(0, link.true_end);
                path.insert(0, link.false_end);
                next = link.previous;
            }
            return Some(path);
        }
        (next, length) = (next + 1, link.length + 1);
    }
}

fn report(path: &[Candidate], position: &Position, findings: &mut Findings) {
    let link = |ends: &[Candidate]| {
        let (off, on) = (Group::from(ends[0]), Group::from(ends[1]));
        let squares = off.squares | on.squares;
        let places = position.places(on.digit);
        let mut houses = position.layout().houses().iter().rev();
        let house = houses.find(|house| off.digit == on.digit && house.squares & places == squares);
        StrongLink { off, on, within: house.copied().map_or(Within::Set(squares), Within::House) }
    };
    chain::report(path.chunks(2).map(link).collect(), findings);
}
