//! What every definition's file uses.

pub(super) use say::{Text, demands, rules};

pub(super) use crate::{
    grid::Layout,
    rule::{
        Idea, Rule, RuleKind, ShapeError,
        definition::{Definition, Form, PLAIN, Wording},
    },
    sketch::{Ink, Mark, Sketch, middle},
};
