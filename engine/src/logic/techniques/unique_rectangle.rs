//! Four empty squares in two rows, two columns and two boxes cannot end up with just two numbers
//! between them: the two could swap, and the puzzle would have a second solution.
//!
//! The corners that have only those two numbers are the floor, and the others the roof.

use say::{coach, patterns};

use super::{groups::Groups, prelude::*};
use crate::grid::HouseKind;

pub(super) const TYPE_1: Method = Method {
    find: |position, findings| search(position, &mut |it| it.one_roof(findings)),
    explain: explain_one_roof,
    places: false,
    nudge: patterns::rectangle_nudge,
};
pub(super) const TYPE_2: Method = Method {
    find: |position, findings| search(position, &mut |it| it.one_extra(findings)),
    explain: explain_one_extra,
    ..TYPE_1
};
pub(super) const TYPE_3: Method = Method {
    find: |position, findings| search(position, &mut |it| it.subset(findings)),
    explain: explain_subset,
    ..TYPE_1
};
pub(super) const TYPE_4: Method = Method {
    find: |position, findings| search(position, &mut |it| it.locked_roof(findings)),
    explain: explain_locked_roof,
    ..TYPE_1
};
pub(super) const HIDDEN: Method = Method {
    find: |position, findings| search(position, &mut |it| it.hidden(findings)),
    explain: explain_hidden,
    ..TYPE_1
};

/// Four corners that can all be either of two numbers.
struct Rectangle<'a> {
    position: &'a Position,
    lines: HouseSet,
    corners: SquareSet,
    roof: SquareSet,
    digits: DigitSet,
}

/// Hands over each rectangle that has a floor, once.
fn search(position: &Position, found: &mut dyn FnMut(Rectangle)) {
    if !position.has_one_solution {
        return;
    }
    let (layout, pairs) = (position.layout(), position.with_two_options());
    for corner in pairs {
        let digits = position.options(corner);
        let holders = digits.iter().fold(position.empty, |all, digit| all & position.places(digit));
        let [row, column] = position.lines_through(corner);
        for opposite in holders - layout.peers(corner) - SquareSet::of(corner) {
            let [far_row, far_column] = position.lines_through(opposite);
            let corners = (row.squares | far_row.squares) & (column.squares | far_column.squares);
            if corners.is_subset(holders)
                && (corners & pairs).first() == Some(corner)
                && layout.boxes().iter().filter(|it| it.squares.intersects(corners)).count() == 2
            {
                let lines = HouseSet::of(row).with(column).with(far_row).with(far_column);
                found(Rectangle { position, lines, corners, roof: corners - pairs, digits });
            }
        }
    }
}

impl<'a> Rectangle<'a> {
    /// The rectangle of a step that is being explained.
    fn of(telling: &Telling<'a>) -> Self {
        let (position, &Evidence { houses: lines, digits, .. }) =
            (telling.position, telling.evidence);
        let (mut rows, mut columns) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for line in lines.members(position.layout()) {
            *(if line.kind == HouseKind::Row { &mut rows } else { &mut columns }) |= line.squares;
        }
        let corners = rows & columns;
        Self { position, lines, corners, roof: corners - position.with_two_options(), digits }
    }

    /// The roof's other numbers.
    fn extras(&self) -> DigitSet {
        self.position.possible.digits_in(self.roof) - self.digits
    }

    /// The houses that hold the whole of a roof of two.
    fn roof_houses(&self) -> impl Iterator<Item = &House> {
        let (roof, houses) = (self.roof, self.position.layout().houses().iter());
        houses.filter(move |house| roof.len() == 2 && roof.is_subset(house.squares))
    }

    /// Whether the house can only have the number at a corner.
    fn confines(&self, digit: Digit, house: &House) -> bool {
        (self.position.places(digit) & house.squares).is_subset(self.corners)
    }

    /// The step rests on the floor's numbers, and on whatever of `also` is gone.
    fn report(
        &self,
        removals: CandidateSet,
        also: CandidateSet,
        evidence: Evidence,
        findings: &mut Findings,
    ) {
        let mut premises =
            CandidateSet::product(self.corners - self.roof, self.position.layout().digits());
        premises |= &also;
        premises -= &self.position.possible;
        let squares = self.corners | evidence.squares;
        let evidence = Evidence { houses: self.lines, squares, digits: self.digits, ..evidence };
        findings.remove(removals, premises, evidence);
    }

    fn one_roof(&self, findings: &mut Findings) {
        if self.roof.len() == 1 {
            let removals = CandidateSet::product(self.roof, self.digits);
            self.report(removals, CandidateSet::EMPTY, Evidence::default(), findings);
        }
    }

    fn one_extra(&self, findings: &mut Findings) {
        if self.extras().len() == 1 && self.roof_houses().next().is_some() {
            let removals = CandidateSet::product(self.position.seeing(self.roof), self.extras());
            let also = CandidateSet::product(self.roof, self.position.layout().digits());
            self.report(removals, also, Evidence::default(), findings);
        }
    }

    /// The roof counts as one square that holds the extras, in a naked pair, triple or quad.
    fn subset(&self, findings: &mut Findings) {
        let position = self.position;
        for house in self.roof_houses().filter(|_| self.extras().len() > 1) {
            let others = (house.squares & position.empty) - self.roof;
            for size in 2..=4 {
                let mut groups = Groups::of_size(size);
                groups.add(self.roof.bits(), self.extras().bits().into());
                for square in others {
                    groups
                        .add(SquareSet::of(square).bits(), position.options(square).bits().into());
                }
                groups.search(&mut |squares, digits| {
                    let (squares, digits) =
                        (SquareSet::from_bits(squares), DigitSet::from_bits(digits as u16));
                    if self.roof.is_subset(squares) && !digits.intersects(self.digits) {
                        self.report(
                            CandidateSet::product(others - squares, digits),
                            CandidateSet::product(squares, position.layout().digits()),
                            Evidence {
                                crossing: HouseSet::of(house),
                                squares,
                                ..Evidence::default()
                            },
                            findings,
                        );
                    }
                });
            }
        }
    }

    fn locked_roof(&self, findings: &mut Findings) {
        for house in self.roof_houses() {
            for locked in self.digits.iter().filter(|&digit| self.confines(digit, house)) {
                self.report(
                    CandidateSet::product(self.roof, self.digits - DigitSet::of(locked)),
                    CandidateSet::product(house.squares, DigitSet::of(locked)),
                    Evidence { crossing: HouseSet::of(house), ..Evidence::default() },
                    findings,
                );
            }
        }
    }

    /// A roof corner across from a floor corner, with one number confined in both its lines.
    fn hidden(&self, findings: &mut Findings) {
        for target in self.roof {
            let [row, column] = self.position.lines_through(target);
            let lines = row.squares | column.squares;
            let is_locked =
                |&digit: &Digit| self.confines(digit, row) && self.confines(digit, column);
            for locked in self.digits.iter().filter(is_locked) {
                if !self.roof.intersects(self.corners - lines) {
                    self.report(
                        CandidateSet::product(
                            SquareSet::of(target),
                            self.digits - DigitSet::of(locked),
                        ),
                        CandidateSet::product(lines, DigitSet::of(locked)),
                        Evidence {
                            crossing: HouseSet::of(row).with(column),
                            ..Evidence::default()
                        },
                        findings,
                    );
                }
            }
        }
    }
}

/// The page that every type starts with.
fn introduce<'a>(telling: &mut Telling<'a>) -> Rectangle<'a> {
    let digits = words::digits(telling.evidence.digits, Join::And);
    telling.turn_page(
        patterns::has_one_solution().then(patterns::corners_could_swap(telling.houses(), digits)),
    );
    Rectangle::of(telling)
}

impl Rectangle<'_> {
    /// Such as `1 or 2`.
    fn either_digit(&self) -> Text {
        words::digits(self.digits, Join::Or)
    }

    /// Of its two numbers, the one that the step rules out, and the other.
    fn lost_and_locked(&self, telling: &Telling) -> Option<(Digit, Digit)> {
        let lost = telling.removed().digits_in(self.corners);
        lost.first().zip((self.digits - lost).first())
    }
}

fn explain_one_roof(telling: &mut Telling) -> Text {
    let rectangle = introduce(telling);
    patterns::fourth_corner_differs(rectangle.either_digit()).then(telling.conclusion())
}

fn explain_one_extra(telling: &mut Telling) -> Text {
    let rectangle = introduce(telling);
    let (roof, extras) = (rectangle.roof, rectangle.extras());
    let Some(extra) = extras.first() else { return Text::EMPTY };
    telling.circle(&CandidateSet::product(roof, extras));
    patterns::corner_has_extra(rectangle.either_digit(), telling.names(roof, Join::Or), extra)
        .then(telling.conclusion_by_sight())
}

fn explain_subset(telling: &mut Telling) -> Text {
    let rectangle = introduce(telling);
    let partners = telling.evidence.squares - rectangle.corners;
    let digits = telling.position.possible.digits_in(partners) | rectangle.extras();
    telling.circle(&CandidateSet::product(partners | rectangle.roof, digits));
    telling.highlights.sets.push(partners | rectangle.roof);
    telling.turn_page(patterns::corner_has_extras(
        rectangle.either_digit(),
        telling.names(rectangle.roof, Join::Or),
        words::digits(rectangle.extras(), Join::Or),
    ));
    let (partners, digits) = (telling.names(partners, Join::And), words::digits(digits, Join::And));
    patterns::corner_uses_up(partners, digits, telling.crossing()).then(telling.conclusion())
}

fn explain_locked_roof(telling: &mut Telling) -> Text {
    let rectangle = introduce(telling);
    let Some((lost, locked)) = rectangle.lost_and_locked(telling) else { return Text::EMPTY };
    Text::sentences([
        patterns::corner_is_locked(rectangle.either_digit(), telling.crossing(), locked),
        patterns::would_complete_pattern(coach::a_digit(lost)),
        telling.conclusion(),
    ])
}

fn explain_hidden(telling: &mut Telling) -> Text {
    let rectangle = introduce(telling);
    let Some((lost, locked)) = rectangle.lost_and_locked(telling) else { return Text::EMPTY };
    let across = rectangle.corners - telling.evidence.crossing.squares(telling.position.layout());
    telling.turn_page(Text::sentences([
        patterns::only_at_corners(telling.crossing(), locked),
        patterns::can_only_be(telling.names(across, Join::And), rectangle.either_digit()),
    ]));
    let target = telling.names(telling.removed().squares(), Join::And);
    patterns::would_be_the_pattern(target, lost, locked)
        .then(patterns::so_it_cannot_be(Text::number(lost)))
}
