//! What every technique's file uses.

pub(super) use say::{Join, Text};

pub(super) use crate::{
    grid::{Candidate, Digit, DigitSet, House, SquareSet},
    logic::{
        CandidateSet, Group, Position, chain,
        method::Method,
        step::{Evidence, Findings, HouseSet},
        strong_link::{StrongLink, Within},
        telling::Telling,
        words,
    },
};
