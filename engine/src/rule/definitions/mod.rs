//! A file for each rule, or for a few that belong together.

mod arrow;
mod cage;
mod calculation;
mod chess;
mod dots;
mod houses;
mod little_killer;
mod parity;
mod renban;
mod sign;
mod thermometer;
mod whisper;
mod xv;

/// What every definition's file uses.
mod prelude {
    pub(super) use crate::{
        grid::Layout,
        rule::{
            Idea, Rule, RuleKind, ShapeError,
            definition::{Definition, Form, PLAIN, Wording},
        },
        sketch::{Ink, Mark, Sketch, middle},
    };
}

use prelude::{Definition, RuleKind};

impl RuleKind {
    pub(crate) const fn definition(self) -> &'static Definition {
        match self {
            Self::Boxes => &houses::BOXES,
            Self::Region => &houses::REGION,
            Self::FallingDiagonal => &houses::FALLING_DIAGONAL,
            Self::RisingDiagonal => &houses::RISING_DIAGONAL,
            Self::AntiKnight => &chess::KNIGHT,
            Self::AntiKing => &chess::KING,
            Self::Sign => &sign::SIGN,
            Self::Cage => &cage::CAGE,
            Self::Add => &calculation::ADD,
            Self::Subtract => &calculation::SUBTRACT,
            Self::Multiply => &calculation::MULTIPLY,
            Self::Divide => &calculation::DIVIDE,
            Self::Thermometer => &thermometer::THERMOMETER,
            Self::Arrow => &arrow::ARROW,
            Self::LittleKiller => &little_killer::LITTLE_KILLER,
            Self::WhiteDot => &dots::WHITE,
            Self::BlackDot => &dots::BLACK,
            Self::Xv => &xv::XV,
            Self::NonConsecutive => &dots::NON_CONSECUTIVE,
            Self::AllBlackDots => &dots::ALL_BLACK,
            Self::AllXv => &xv::ALL,
            Self::Whisper => &whisper::WHISPER,
            Self::Renban => &renban::RENBAN,
            Self::Even => &parity::EVEN,
            Self::Odd => &parity::ODD,
        }
    }

    /// What stands between its numbers when they are listed, such as `×`.
    pub const fn operator(self) -> &'static str {
        self.definition().words.operator
    }
}
