//! Every link of a position between candidates, groups and almost locked sets, and the search
//! for chains along them.

use super::prelude::*;
use crate::grid::MAX_SIZE;

/// Which strong links a chain may use.
#[derive(Clone, Copy)]
pub(super) struct Kinds {
    /// A number's two places in a house. Without these a chain is of sets alone, and passes from
    /// one to the next only by a number that they share.
    pub houses: bool,
    /// The same where a place is several squares in one box and line.
    pub groups: bool,
    /// In squares. A set of one is a square with two numbers.
    pub largest_set: usize,
}

/// The links that a graph keeps to.
#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pub squares: SquareSet,
    pub allows: &'a dyn Fn(&StrongLink) -> bool,
}

struct Node {
    group: Group,
    /// The open candidates that cannot be true together with it.
    rivals: CandidateSet,
    /// The nodes that are on if this one is off.
    strong: Vec<(usize, Within)>,
    /// The nodes that are off if this one is on.
    weak: Vec<usize>,
}

pub(super) struct Graph<'a> {
    position: &'a Position,
    kinds: Kinds,
    bounds: Option<Bounds<'a>>,
    nodes: Vec<Node>,
    /// For each number, the squares and the index of each of its nodes, sorted.
    by_digit: [Vec<(u128, usize)>; MAX_SIZE],
}

/// How a search first turned a node on.
#[derive(Clone, Copy)]
struct Arrival {
    link: StrongLink,
    /// The node that turned the link's other end off.
    cause: Option<usize>,
    length: usize,
    /// The squares in the chain so far. Among chains of one length, fewer are easier to see.
    squares: usize,
}

impl<'a> Graph<'a> {
    pub fn new(kinds: Kinds, position: &'a Position) -> Self {
        Self::within(kinds, position, None)
    }

    pub fn within(kinds: Kinds, position: &'a Position, bounds: Option<Bounds<'a>>) -> Self {
        let mut graph =
            Self { position, kinds, bounds, nodes: Vec::new(), by_digit: Default::default() };
        if kinds.houses {
            graph.add_houses();
        }
        graph.add_sets();
        graph.add_weak_links();
        graph
    }

    fn add_houses(&mut self) {
        let layout = self.position.layout();
        for digit in layout.digits() {
            for house in layout.houses() {
                let places = self.position.places(digit) & house.squares;
                let crossers = match house.kind {
                    _ if places.len() <= 2 || !self.kinds.groups => &[],
                    kind if kind.is_box() => layout.lines(),
                    _ => layout.boxes(),
                };
                let alone = places.first().filter(|_| places.len() == 2).map(SquareSet::of);
                for part in crossers.iter().map(|crosser| crosser.squares & places).chain(alone) {
                    let rest = places - part;
                    let is_group = || crossers.iter().any(|other| rest.is_subset(other.squares));
                    if !part.is_empty() && !rest.is_empty() && (alone.is_some() || is_group()) {
                        let ends = [part, rest].map(|squares| self.node(Group { squares, digit }));
                        self.join(ends[0], ends[1], Within::House(*house));
                    }
                }
            }
        }
    }

    fn add_sets(&mut self) {
        let position = self.position;
        for square in position.empty {
            self.add_if_almost_locked(SquareSet::of(square), position.options(square));
        }
        for house in position
            .layout()
            .houses()
            .iter()
            .filter(|_| self.kinds.largest_set > 1)
            .collect::<Vec<_>>()
        {
            let empty =
                house.squares & position.empty & self.bounds.map_or(house.squares, |it| it.squares);
            let squares: Vec<_> =
                empty.iter().map(|it| (SquareSet::of(it), position.options(it))).collect();
            // With one square left out, a set says no more than that square's own links do.
            let spared = if self.bounds.is_some() { 0 } else { 2 };
            let largest = self.kinds.largest_set.min(squares.len().saturating_sub(spared));
            self.grow(house, &squares, (SquareSet::EMPTY, DigitSet::EMPTY), largest);
        }
    }

    /// Tries each way to add up to `room` more of a house's squares to a set.
    fn grow(
        &mut self,
        house: &House,
        squares: &[(SquareSet, DigitSet)],
        (set, digits): (SquareSet, DigitSet),
        room: usize,
    ) {
        for (index, &(square, options)) in squares.iter().enumerate().filter(|_| room > 0) {
            let (set, digits) = (set | square, digits | options);
            if digits.len() <= set.len() + room {
                // A set that lies in both a box and a line is added once, with the box.
                let mut boxes = self.position.layout().boxes().iter();
                let is_added = !house.kind.is_box() && boxes.any(|it| set.is_subset(it.squares));
                if set.len() > 1 && !is_added {
                    self.add_if_almost_locked(set, digits);
                }
                self.grow(house, &squares[index + 1..], (set, digits), room - 1);
            }
        }
    }

    fn add_if_almost_locked(&mut self, set: SquareSet, digits: DigitSet) {
        if digits.len() == set.len() + 1 {
            let (mut ends, mut count) = ([0; MAX_SIZE], 0);
            for digit in digits {
                let node = self.node(Group { squares: self.position.places(digit) & set, digit });
                for &other in &ends[..count] {
                    self.join(other, node, Within::Set(set));
                }
                (ends[count], count) = (node, count + 1);
            }
        }
    }

    /// The index of the group's node, which is added if it is new.
    fn node(&mut self, group: Group) -> usize {
        let known = &mut self.by_digit[group.digit.index()];
        match known.binary_search_by_key(&group.squares.bits(), |&(squares, _)| squares) {
            Ok(place) => known[place].1,
            Err(place) => {
                known.insert(place, (group.squares.bits(), self.nodes.len()));
                let mut rivals = CandidateSet::EMPTY;
                if self.kinds.houses && group.squares.len() == 1 {
                    rivals = self.position.open(&self.position.clashes(group));
                }
                rivals[group.digit] = self.position.places_seeing(group.digit, group.squares);
                self.nodes.push(Node { group, rivals, strong: Vec::new(), weak: Vec::new() });
                self.nodes.len() - 1
            }
        }
    }

    /// A node with no rivals can neither carry a chain on nor end one.
    fn join(&mut self, one: usize, other: usize, within: Within) {
        let link = StrongLink { off: self.nodes[one].group, on: self.nodes[other].group, within };
        let is_allowed = |it: Bounds| link.squares().is_subset(it.squares) && (it.allows)(&link);
        let has_rivals = !self.nodes[one].rivals.is_empty() && !self.nodes[other].rivals.is_empty();
        if has_rivals && self.bounds.is_none_or(is_allowed) {
            for (from, to) in [(one, other), (other, one)] {
                if self.nodes[from].strong.iter().all(|&(known, _)| known != to) {
                    self.nodes[from].strong.push((to, within));
                }
            }
        }
    }

    fn add_weak_links(&mut self) {
        for known in &mut self.by_digit {
            known.retain(|&(_, node)| !self.nodes[node].strong.is_empty());
        }
        for node in self.nodes.iter_mut().filter(|node| !node.strong.is_empty()) {
            for digit in node.rivals.digits_in(self.position.empty) {
                let rivals = node.rivals[digit].bits();
                for &(squares, other) in &self.by_digit[digit.index()] {
                    if squares & !rivals == 0 {
                        node.weak.push(other);
                    }
                }
            }
        }
    }

    /// The candidates that the shortest chains rule out, if those have at most `limit` links.
    pub fn nearest_targets(&self, limit: usize) -> CandidateSet {
        // For each node, the candidates that turn it off, or on, when they are supposed true.
        let mut off: Vec<_> = self.nodes.iter().map(|node| node.rivals).collect();
        let mut on = vec![CandidateSet::EMPTY; self.nodes.len()];
        let mut targets = CandidateSet::EMPTY;
        for _ in 0..limit {
            let mut has_spread = false;
            for (node, causes) in self.nodes.iter().zip(&mut on) {
                let before = *causes;
                // Links run both ways, so a node's own list says where it can be reached from.
                node.strong.iter().for_each(|&(other, _)| *causes |= &off[other]);
                has_spread |= *causes != before;
                let mut contradicted = *causes;
                contradicted &= &node.rivals;
                targets |= &contradicted;
            }
            if !targets.is_empty() || !has_spread {
                break;
            }
            for (node, causes) in self.nodes.iter().zip(&on) {
                node.weak.iter().for_each(|&other| off[other] |= causes);
            }
        }
        targets
    }

    /// The squares of every chain of at most `limit` links whose two ends clash with the target.
    pub fn squares_against(&self, target: Candidate, limit: usize) -> SquareSet {
        // For each node, the fewest links after which the target, supposed true, turns it off.
        let mut depths: Vec<_> =
            self.nodes.iter().map(|it| it.rivals.contains(target).then_some(0)).collect();
        for depth in 0..limit {
            for (index, node) in self.nodes.iter().enumerate() {
                if depths[index] == Some(depth) {
                    for &next in node.strong.iter().flat_map(|&(on, _)| &self.nodes[on].weak) {
                        depths[next].get_or_insert(depth + 1);
                    }
                }
            }
        }
        // Links run both ways, so one lies on such a chain if both its ends can be turned off.
        let mut squares = SquareSet::EMPTY;
        for (node, before) in self.nodes.iter().zip(&depths) {
            for &(other, within) in &node.strong {
                if before.zip(depths[other]).is_some_and(|(before, after)| before + after < limit) {
                    squares |= StrongLink { off: node.group, on: self.nodes[other].group, within }
                        .squares();
                }
            }
        }
        squares
    }

    /// The shortest chain whose two ends both clash with the target.
    pub fn chain_against(&self, target: Candidate, limit: usize) -> Option<Vec<StrongLink>> {
        let is_end = |&node: &usize| self.nodes[node].rivals.contains(target);
        let mut arrivals: Vec<Option<Arrival>> = vec![None; self.nodes.len()];
        let starts = (0..self.nodes.len()).filter(is_end);
        let mut turned_off: Vec<_> = starts.map(|node| (node, None, 0)).collect();
        for length in 1..=limit {
            let mut turned_on = Vec::new();
            for (from, cause, before) in turned_off.drain(..) {
                for &(to, within) in &self.nodes[from].strong {
                    let link = StrongLink {
                        off: self.nodes[from].group,
                        on: self.nodes[to].group,
                        within,
                    };
                    let squares = before + link.squares().len();
                    match arrivals[to] {
                        None => turned_on.push(to),
                        Some(old) if (old.length, old.squares) <= (length, squares) => continue,
                        Some(_) => {}
                    }
                    arrivals[to] = Some(Arrival { link, cause, length, squares });
                }
            }
            let squares_to = |&node: &usize| arrivals[node].map_or(0, |arrival| arrival.squares);
            if let Some(end) = turned_on.iter().copied().filter(is_end).min_by_key(squares_to) {
                let back =
                    std::iter::successors(arrivals[end], |arrival| arrivals[arrival.cause?]);
                let mut links: Vec<_> = back.map(|arrival| arrival.link).collect();
                links.reverse();
                return Some(links);
            }
            for node in turned_on {
                let onward = self.nodes[node].weak.iter();
                turned_off.extend(onward.map(|&next| (next, Some(node), squares_to(&node))));
            }
        }
        None
    }
}
