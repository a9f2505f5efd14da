//! A puzzle's rules, checked, and turned into shapes.

use std::{
    fmt,
    ops::Deref,
    sync::{Arc, OnceLock},
};

use super::{
    Constraint, Rule, RuleKind, ShapeError,
    definition::{Constraining, Form, Parting},
};
use crate::{
    Variant,
    grid::{Houses, Layout, MAX_SIZE, Sign, SquareSet},
};

/// Over all of a puzzle's rules. It bounds the work that a link can ask for.
const MOST_SQUARES_NAMED: usize = 2_000;

/// Houses, signs and cages.
const WITH_OWN_TECHNIQUES: [RuleKind; 6] = [
    RuleKind::Boxes,
    RuleKind::Region,
    RuleKind::FallingDiagonal,
    RuleKind::RisingDiagonal,
    RuleKind::Sign,
    RuleKind::Cage,
];

/// Cheap to clone, and it stands for its layout.
#[derive(Clone)]
pub(crate) struct Rules {
    pub frame: &'static Layout,
    shapes: Shared,
}

#[derive(Clone)]
enum Shared {
    Standing(&'static Shapes),
    Own(Arc<Shapes>),
}

struct Shapes {
    /// Sorted and without repeats, so that equal puzzles compare equal.
    list: Vec<Rule>,
    layout: Layout,
    /// Squares that must differ and are no house, each with its rule's place in the list.
    groups: Vec<(usize, SquareSet)>,
    signs: Vec<Sign>,
    /// Whether any rule is more than houses, signs and cages.
    is_general: bool,
    /// Generating a killer or a Futoshiki never needs them.
    constraints: OnceLock<Vec<Constraint>>,
}

impl Rules {
    /// Just those that every puzzle of the frame's kind has.
    pub fn standing(frame: &'static Layout) -> Self {
        static SHAPES: [[OnceLock<Shapes>; MAX_SIZE + 1]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        let list = || frame.variant().standing_rules().iter().map(|&kind| kind.into()).collect();
        let shapes = &SHAPES[frame.variant() as usize][frame.size()];
        Self { frame, shapes: Shared::Standing(shapes.get_or_init(|| Shapes::new(frame, list()))) }
    }

    /// The kind's standing rules and these, which must be of its varying ones.
    pub fn of_kind(frame: &'static Layout, mut list: Vec<Rule>) -> Result<Self, ShapeError> {
        let variant = frame.variant();
        if let Some(foreign) = list.iter().find(|it| !variant.varying_rules().contains(&it.kind)) {
            return Err(foreign.kind.definition().fault);
        }
        if list.is_empty() {
            return covers(frame, &list).map(|()| Self::standing(frame));
        }
        list.extend(variant.standing_rules().iter().map(|&kind| Rule::from(kind)));
        let list = checked(frame, list)?;
        covers(frame, &list)?;
        Ok(Self { frame, shapes: Shared::Own(Arc::new(Shapes::new(frame, list))) })
    }

    /// Any rules, as the first kind that has just those.
    pub fn any(size: usize, list: Vec<Rule>) -> Result<Self, ShapeError> {
        let mixed = Layout::of(Variant::Mixed, size).ok_or(ShapeError::Size)?;
        let mut list = checked(mixed, list)?;
        let is_its_kind = |frame: &&Layout| {
            let (standing, varying) =
                (frame.variant().standing_rules(), frame.variant().varying_rules());
            let is_drawn = |rule: &Rule| varying.contains(&rule.kind) && !rule.squares.is_empty();
            standing.iter().all(|&kind| list.contains(&kind.into()))
                && list.iter().all(|it| standing.contains(&it.kind) || varying.contains(&it.kind))
                && (varying.is_empty() || list.is_empty() || list.iter().any(is_drawn))
                && covers(frame, &list).is_ok()
        };
        let mut frames = Variant::ALL.into_iter().filter_map(|variant| Layout::of(variant, size));
        let frame = frames.find(is_its_kind).unwrap_or(mixed);
        list.retain(|rule| !frame.variant().standing_rules().contains(&rule.kind));
        Self::of_kind(frame, list)
    }

    #[inline]
    fn shapes(&self) -> &Shapes {
        match &self.shapes {
            Shared::Standing(shapes) => shapes,
            Shared::Own(shapes) => shapes,
        }
    }

    pub fn list(&self) -> &[Rule] {
        &self.shapes().list
    }

    pub fn signs(&self) -> &[Sign] {
        &self.shapes().signs
    }

    /// Squares that must differ and are no house, each with its rule.
    pub fn groups(&self) -> impl Iterator<Item = (&Rule, SquareSet)> {
        self.shapes().groups.iter().map(|&(rule, squares)| (&self.list()[rule], squares))
    }

    pub fn constraints(&self) -> &[Constraint] {
        let Shapes { list, layout, constraints, .. } = self.shapes();
        constraints.get_or_init(|| {
            let mut constraints = Vec::new();
            for (place, rule) in list.iter().enumerate() {
                let mut all = Constraining {
                    layout,
                    rules: list,
                    rule: place,
                    constraints: &mut constraints,
                };
                (rule.kind.definition().constrain)(rule, &mut all);
            }
            constraints
        })
    }

    /// Whether any rule is more than houses, signs and cages.
    #[inline]
    pub fn is_general(&self) -> bool {
        self.shapes().is_general
    }

    /// The constraints that are neither signs nor cages, each with its place among them all.
    pub fn general_constraints(&self) -> impl Iterator<Item = (usize, &Constraint)> {
        let all = if self.is_general() { self.constraints() } else { &[] };
        all.iter().enumerate().filter(|(_, constraint)| constraint.idea.is_general())
    }
}

impl Shapes {
    fn new(frame: &Layout, list: Vec<Rule>) -> Self {
        let (mut parting, mut groups) = (Parting::default(), Vec::new());
        for (place, rule) in list.iter().enumerate() {
            (rule.kind.definition().part)(rule, frame, &mut parting);
            groups.extend(parting.groups.drain(..).map(|squares| (place, squares)));
        }
        let mut layout = match parting.houses == Houses::of(frame.variant()) {
            true => frame.clone(),
            false => Layout::new(frame.variant(), frame.size(), &parting.houses),
        };
        groups.iter().for_each(|&(rule, squares)| layout.part(squares, list[rule].kind));
        layout.set_cages(parting.cages);
        let is_general = list.iter().any(|rule| !WITH_OWN_TECHNIQUES.contains(&rule.kind));
        Self {
            list,
            layout,
            groups,
            signs: parting.signs,
            is_general,
            constraints: OnceLock::new(),
        }
    }
}

/// The rules in their one order, if each makes sense and they do together.
fn checked(frame: &Layout, mut list: Vec<Rule>) -> Result<Vec<Rule>, ShapeError> {
    if list.iter().map(|rule| rule.squares.len().max(1)).sum::<usize>() > MOST_SQUARES_NAMED {
        return Err(ShapeError::TooMany);
    }
    for rule in &mut list {
        let definition = rule.kind.definition();
        if matches!(definition.form, Form::Area | Form::Edge) {
            rule.squares.sort();
            rule.squares.dedup();
        }
        let is_sound = rule.area().is_subset(frame.squares())
            && rule.squares.is_empty() == (definition.form == Form::WholeGrid)
            && (definition.form != Form::Edge || rule.is_on_an_edge(frame))
            && (definition.fits)(rule, frame);
        if !is_sound {
            return Err(definition.fault);
        }
    }
    list.sort();
    list.dedup();

    let regions = area_once(&list, &[RuleKind::Region]).ok_or(ShapeError::Region)?;
    let has_boxes = list.contains(&RuleKind::Boxes.into());
    if !regions.is_empty() && (has_boxes || regions != frame.squares()) {
        return Err(ShapeError::Region);
    }
    for kinds in [&[RuleKind::Cage], Variant::Calcudoku.varying_rules()] {
        area_once(&list, kinds).ok_or(ShapeError::Overlap)?;
    }
    Ok(list)
}

/// The squares under rules of these kinds, unless two share one.
fn area_once(list: &[Rule], kinds: &[RuleKind]) -> Option<SquareSet> {
    let mut areas = list.iter().filter(|rule| kinds.contains(&rule.kind)).map(Rule::area);
    areas.try_fold(SquareSet::EMPTY, |all, area| (!all.intersects(area)).then_some(all | area))
}

/// Three kinds cut the whole grid into pieces.
fn covers(frame: &Layout, list: &[Rule]) -> Result<(), ShapeError> {
    let varying = frame.variant().varying_rules();
    let pieces = || list.iter().filter(|rule| varying.contains(&rule.kind));
    let (are_sound, fault) = match frame.variant() {
        Variant::Jigsaw => (pieces().all(|it| frame.is_joined(it.area())), ShapeError::Region),
        Variant::Killer => (pieces().all(|cage| cage.value > 0), ShapeError::Gap),
        Variant::Calcudoku => (true, ShapeError::Uncaged),
        _ => return Ok(()),
    };
    (are_sound && area_once(list, varying) == Some(frame.squares())).then_some(()).ok_or(fault)
}

impl Deref for Rules {
    type Target = Layout;

    #[inline]
    fn deref(&self) -> &Layout {
        &self.shapes().layout
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.frame, other.frame)
            && (std::ptr::eq(self.shapes(), other.shapes()) || self.list() == other.list())
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.frame).field(&self.list()).finish()
    }
}
