use say::{Join, Text, grammar};
use serde::{Deserialize, Serialize};

use crate::{
    Game, Genre, Variant,
    grid::{Cage, Grid, Layout, Sign, Square, SquareSet},
    rule::{Constraint, Mention, Rule, RuleKind, Rules, ShapeError},
    sketch::Sketch,
};

/// Givens, and the rules that they stand under.
///
/// Its shape is valid by construction. It may still have no solution, or several: ask `search`.
/// `Display` and `FromStr` use the text form, and so does serde.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    givens: Grid,
    pub(crate) rules: Rules,
}

impl Puzzle {
    /// A puzzle of the frame's kind. One with regions, cages or lines needs [`Self::with_rules`].
    pub fn new(frame: &'static Layout, givens: Grid, signs: Vec<Sign>) -> Result<Self, ShapeError> {
        Self::of_kind(frame, givens, signs)
    }

    /// Any mix of rules, [boxes](RuleKind::Boxes) among them if it has any. Its kind follows.
    pub fn with_rules(size: usize, givens: Grid, rules: Vec<Rule>) -> Result<Self, ShapeError> {
        Self::on(Rules::any(size, rules)?, givens)
    }

    pub fn jigsaw(size: usize, givens: Grid, regions: &[SquareSet]) -> Result<Self, ShapeError> {
        let frame = Layout::of(Variant::Jigsaw, size).ok_or(ShapeError::Givens)?;
        Self::of_kind(frame, givens, regions.iter().map(|&it| Rule::new(RuleKind::Region, it, 0)))
    }

    /// A sum that its cage cannot make is no fault of shape: that puzzle has no solution. A cage
    /// may be in several pieces.
    pub fn killer(size: usize, givens: Grid, cages: &[Cage]) -> Result<Self, ShapeError> {
        let frame = Layout::of(Variant::Killer, size).ok_or(ShapeError::Givens)?;
        Self::of_kind(frame, givens, cages.iter().copied())
    }

    pub(crate) fn of_kind(
        frame: &'static Layout,
        givens: Grid,
        rules: impl IntoIterator<Item = impl Into<Rule>>,
    ) -> Result<Self, ShapeError> {
        Self::on(Rules::of_kind(frame, rules.into_iter().map(Into::into).collect())?, givens)
    }

    fn on(rules: Rules, givens: Grid) -> Result<Self, ShapeError> {
        if givens.fits(&rules) { Ok(Self { givens, rules }) } else { Err(ShapeError::Givens) }
    }

    /// A puzzle of the frame's kind with nothing given or drawn. Where a kind cuts the grid into
    /// regions or cages, those are its rows.
    pub fn blank(frame: &'static Layout) -> Self {
        let total = frame.digits().sum() as u32;
        let piece = match frame.variant().varying_rules() {
            [RuleKind::Region] => Some((RuleKind::Region, 0)),
            &[kind @ (RuleKind::Cage | RuleKind::Add), ..] => Some((kind, total)),
            _ => None,
        };
        let rows = frame.rows().iter();
        let pieces =
            rows.filter_map(|row| piece.map(|(kind, value)| Rule::new(kind, row.squares, value)));
        let rules = Rules::of_kind(frame, pieces.collect()).unwrap_or(Rules::standing(frame));
        Self { givens: Grid::empty(frame), rules }
    }

    /// The same puzzle with other givens and signs.
    pub fn with_clues(&self, givens: Grid, signs: Vec<Sign>) -> Result<Self, ShapeError> {
        if signs == self.signs() {
            return self.with_givens(givens);
        }
        let varying = self.variant().varying_rules();
        let is_kept = |rule: &&Rule| rule.kind != RuleKind::Sign && varying.contains(&rule.kind);
        let kept = self.rules().iter().filter(is_kept).cloned();
        let rules = kept.chain(signs.into_iter().map(Rule::from));
        match self.variant() {
            Variant::Mixed => Self::with_rules(self.frame().size(), givens, rules.collect()),
            _ => Self::of_kind(self.frame(), givens, rules),
        }
    }

    /// The same rules with other givens.
    pub fn with_givens(&self, givens: Grid) -> Result<Self, ShapeError> {
        Self::on(self.rules.clone(), givens)
    }

    pub fn game(&self) -> Game {
        self.variant().game()
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.frame().variant()
    }

    pub fn genre(&self) -> Genre {
        Genre::of(self.variant(), self.frame().size())
    }

    /// Whether it is a classic 9×9 Sudoku or a Futoshiki, so that [`Self::game`] says all.
    pub fn is_standard(&self) -> bool {
        self.genre().is_standard() && self.variant() != Variant::Mixed
    }

    /// Such as `6×6 Killer Sudoku`.
    pub fn title(&self) -> Text {
        self.variant().title(self.frame().size())
    }

    /// The bare grid of its kind and size, which lasts for ever and knows none of its own rules.
    #[inline]
    pub fn frame(&self) -> &'static Layout {
        self.rules.frame
    }

    /// All its houses and cages, and all the peers of each square.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.rules
    }

    /// All but the rows and the columns.
    pub fn rules(&self) -> &[Rule] {
        self.rules.list()
    }

    /// What its rules ask beyond squares that differ.
    pub fn constraints(&self) -> &[Constraint] {
        self.rules.constraints()
    }

    /// Its rules in words, a sentence or two for each sort that it has.
    pub fn rule_lines(&self) -> Vec<Text> {
        let mut lines = vec![say::rules::rows_and_columns(self.frame().size())];
        for rule in self.rules() {
            let line = (rule.kind.definition().words.line)(rule.value);
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    /// A few words for each of its rules that the grid does not show.
    pub fn unseen_rules(&self) -> impl Iterator<Item = Text> {
        self.rules().iter().filter_map(|rule| Some(rule.kind.definition().words.reminder?()))
    }

    /// The cage that a square is in: a killer's, one with no sum, or a Calcudoku's.
    pub fn cage_at(&self, square: Square) -> Option<&Rule> {
        let calculations = Variant::Calcudoku.varying_rules();
        let is_cage =
            |rule: &&Rule| rule.kind == RuleKind::Cage || calculations.contains(&rule.kind);
        self.rules().iter().filter(is_cage).find(|cage| cage.squares.contains(&square))
    }

    /// What a screen reader says of the lines and marks on a square. Houses, signs and cages with
    /// sums are left to the caller.
    pub fn spoken_rules(&self, square: Square) -> impl Iterator<Item = Text> {
        self.rules().iter().filter_map(move |rule| {
            let place = rule.squares.iter().position(|&it| it == square)?;
            (rule.kind.definition().words.spoken)(rule, place, self.layout())
        })
    }

    /// A sentence on what one of its lines, marks or cages asks. `name` names a square.
    pub fn statement(&self, rule: &Rule, name: &dyn Fn(Square) -> String) -> Text {
        let names = || rule.squares.iter().map(|&square| Text::verbatim(name(square)));
        let at = names().next().unwrap_or_default();
        let squares = match rule.squares.len() {
            2 => Text::list(names(), Join::And),
            _ => names().reduce(grammar::list_more).unwrap_or_default(),
        };
        (rule.kind.definition().words.demand)(&Mention {
            at,
            squares,
            count: rule.squares.len(),
            value: rule.value,
        })
    }

    /// What its rules draw on the grid, but for boxes and signs.
    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        for rule in self.rules() {
            (rule.kind.definition().draw)(rule, self.layout(), &mut sketch);
        }
        sketch
    }

    /// Those with sums, in which no number repeats.
    pub fn cages(&self) -> &[Cage] {
        self.layout().cages()
    }

    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Sorted.
    #[inline]
    pub fn signs(&self) -> &[Sign] {
        self.rules.signs()
    }

    pub fn has_sign(&self, sign: Sign) -> bool {
        self.signs().binary_search(&sign).is_ok()
    }
}
