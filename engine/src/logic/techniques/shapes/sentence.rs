//! What the techniques for shapes say. Each sentence is one whole message, with typed arguments.

use super::super::prelude::*;
use crate::{grid::Square, logic::signs::Bound};

pub(super) enum Sentence<'a> {
    /// Of a thermometer's square, by its place from the bulb.
    Holds {
        place: usize,
        square: Square,
        digit: Digit,
    },
    IsBounded {
        place: usize,
        square: Square,
        bound: Bound,
        digit: Digit,
    },
    SoIsBounded {
        place: usize,
        square: Square,
        bound: Bound,
        limit: i32,
        lost: DigitSet,
    },
    /// Whatever the other square of a pair is.
    NeverHolds {
        square: Square,
        lost: DigitSet,
    },
    OtherIs {
        other: Square,
        digits: DigitSet,
        is_filled: bool,
    },
    HasNoPartner {
        square: Square,
        lost: DigitSet,
    },
    ShaftMakes {
        bound: Bound,
        total: i32,
    },
    CircleAndOthers {
        bound: Bound,
        circle: i32,
        others: i32,
    },
    CircleAlone {
        bound: Bound,
        circle: i32,
    },
    OthersMake {
        bound: Bound,
        total: i32,
    },
    SoSquareIs {
        square: Square,
        bound: Bound,
        limit: i32,
        lost: DigitSet,
    },
    /// With what stands between the numbers of a way.
    OnlyWays {
        ways: &'a [Vec<Digit>],
        operator: &'a str,
    },
    So(&'a CandidateSet),
    HoweverArranged(&'a CandidateSet),
    NoWayUses(&'a CandidateSet),
    MustHold {
        digit: Digit,
        squares: SquareSet,
    },
    WouldLeaveNone {
        square: Square,
        tried: DigitSet,
        digit: Digit,
        by: &'a str,
    },
    SoCannotBe {
        square: Square,
        lost: DigitSet,
    },
}

impl Sentence<'_> {
    pub fn tell(&self, telling: &Telling) -> String {
        let (name, words) = (|square| telling.name(square), telling.words);
        let either = |digits| words::digits(digits, "or");
        let at = |bound: Bound| bound.pick("at least", "at most");
        match *self {
            Self::Holds { place, square, digit } => {
                format!("Its {}, {}, is {digit}.", ordinal(place), name(square))
            }
            Self::IsBounded { place, square, bound, digit } => {
                format!("Its {}, {}, is {} {digit}.", ordinal(place), name(square), at(bound))
            }
            Self::SoIsBounded { place, square, bound, limit, lost } => format!(
                "So its {}, {}, is {} {limit}, and cannot be {}.",
                ordinal(place),
                name(square),
                at(bound),
                either(lost),
            ),
            Self::NeverHolds { square, lost } => {
                format!(
                    "Such a pair never holds {}, so {} cannot be {0}.",
                    either(lost),
                    name(square)
                )
            }
            Self::OtherIs { other, digits, is_filled: true } => {
                format!("{} is {digits}.", name(other))
            }
            Self::OtherIs { other, digits, .. } => {
                format!("{} can only be {}.", name(other), either(digits))
            }
            Self::HasNoPartner { square, lost } => {
                format!(
                    "That is no partner for {}, so {} cannot be {0}.",
                    either(lost),
                    name(square)
                )
            }
            Self::ShaftMakes { bound, total } => {
                format!("The squares along it make {} {total}.", at(bound))
            }
            Self::CircleAndOthers { bound, circle, others } => format!(
                "The circle is {} {circle}, and the arrow’s other squares make {} {others}.",
                at(bound),
                at(bound.opposite()),
            ),
            Self::CircleAlone { bound, circle } => format!("The circle is {} {circle}.", at(bound)),
            Self::OthersMake { bound, total } => {
                format!("Its other squares make {} {total}.", at(bound))
            }
            Self::SoSquareIs { square, bound, limit, lost } => {
                format!(
                    "So {} is {} {limit}, and cannot be {}.",
                    name(square),
                    at(bound),
                    either(lost)
                )
            }
            Self::OnlyWays { ways, operator } => {
                let spelt: Vec<_> = ways.iter().map(|way| spelt(way, operator)).collect();
                format!(
                    "With the numbers still possible there, it can only be {}.",
                    words::list(&spelt, "or")
                )
            }
            Self::So(removals) => format!("So {}.", words.removals(removals)),
            Self::HoweverArranged(removals) => {
                format!("However they are arranged, {}.", words.removals(removals))
            }
            Self::NoWayUses(removals) => format!(
                "Try every way to do that with the numbers still possible there. None has {}.",
                words.ruled_out(removals),
            ),
            Self::MustHold { digit, squares } => format!(
                "Every way to fill it has {} in {}.",
                words::a_digit(DigitSet::of(digit)),
                telling.names(squares, "or"),
            ),
            Self::WouldLeaveNone { square, tried, digit, by } => format!(
                "If {} were {}, {by} would leave none of those for the {digit}.",
                name(square),
                either(tried),
            ),
            Self::SoCannotBe { square, lost } => {
                format!("So {} cannot be {}.", name(square), either(lost))
            }
        }
    }
}

/// What the rule asks, and then the sentences.
pub(super) fn after(opening: String, sentences: &[Sentence], telling: &Telling) -> String {
    sentences.iter().fold(opening, |text, sentence| text + " " + &sentence.tell(telling))
}

fn ordinal(place: usize) -> String {
    const NAMES: [&str; 8] =
        ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match place.checked_sub(1).map(|after_bulb| NAMES.get(after_bulb)) {
        None => "bulb".into(),
        Some(Some(name)) => format!("{name} square"),
        Some(None) => format!("square {}", place + 1),
    }
}

/// Such as `1×2×6`, `6÷2` or `345`.
fn spelt(way: &[Digit], operator: &str) -> String {
    let mut numbers: Vec<_> = way.iter().map(Digit::to_string).collect();
    if matches!(operator, "−" | "÷") {
        numbers.reverse();
    }
    numbers.join(operator)
}
