//! The phrases that explanations are made of. Only here does a square, house or chain get a name.

use say::{Join, Text, coach, grammar, names};
use serde::{Deserialize, Serialize};

use super::{
    CandidateSet,
    strong_link::{StrongLink, Within},
};
use crate::{
    grid::{Cage, DigitSet, House, HouseKind, Layout, Square, SquareSet},
    rule::{Constraint, Mention, Rule, RuleKind, Rules},
};

/// More squares than this are named a line at a time.
const MOST_NAMED: usize = 4;
/// A [`say::width`] that leaves room on a page for the rest of the sentence.
const LONGEST_LIST: usize = 80;

const BOXES: [[fn() -> Text; 3]; 3] = [
    [coach::top_left_box, coach::top_middle_box, coach::top_right_box],
    [coach::middle_left_box, coach::centre_box, coach::middle_right_box],
    [coach::bottom_left_box, coach::bottom_middle_box, coach::bottom_right_box],
];

/// How the coach writes squares and chains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    /// `row 5, column 5`, and chains in sentences.
    #[default]
    Plain,
    /// `r5c5`, and chains in Eureka notation.
    Short,
}

/// Names the parts of one grid in one notation.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub layout: &'a Layout,
    pub notation: Notation,
}

impl<'a> Words<'a> {
    pub fn plain(layout: &'a Layout) -> Self {
        Self { layout, notation: Notation::Plain }
    }

    pub fn is_short(self) -> bool {
        self.notation == Notation::Short
    }

    pub fn square(self, square: Square) -> Text {
        self.squares(SquareSet::of(square), Join::And)
    }

    /// Plainly, boxes go by where they are, as nobody should have to know how they are numbered.
    pub fn house(self, house: &House) -> Text {
        match (house.kind, house.squares.first(), self.layout.box_shape()) {
            (HouseKind::Diagonal, ..) if house.index == 0 => coach::falling_diagonal(),
            (HouseKind::Diagonal, ..) => coach::rising_diagonal(),
            (HouseKind::Region, Some(first), _) => coach::region_at(self.square(first)),
            (HouseKind::Box, _, Some((across, down))) if !self.is_short() => {
                // Of two boxes side by side, neither is in the middle.
                let third = |place: usize, count: usize| place * 2 / (count - 1);
                BOXES[third(house.index / across, down)][third(house.index % across, across)]()
            }
            _ => house.name(),
        }
    }

    /// By its sum and the square that shows it: `the 12 cage at row 1, column 4`.
    pub fn cage(self, cage: &Cage) -> Text {
        let corner = cage.squares.first().map(|first| self.square(first));
        coach::cage_at(cage.sum, corner.unwrap_or_default())
    }

    /// What a player calls any set of squares in which no number repeats: `row, column or box`.
    pub fn any_house(self) -> Text {
        let layout = self.layout;
        let houses = [layout.rows(), layout.columns(), layout.boxes(), layout.diagonals()];
        let houses = houses.iter().filter_map(|alike| Some(alike.first()?.kind.name()));
        let others = layout.parting_rules().iter().map(|kind| (kind.definition().words.shared)());
        Text::list(houses.chain(others), Join::Or)
    }

    pub fn has_chess_moves(self) -> bool {
        let is_chess = |kind: &RuleKind| matches!(kind, RuleKind::AntiKnight | RuleKind::AntiKing);
        self.layout.parting_rules().iter().any(is_chess)
    }

    /// Such as `the thermometer at row 1, column 4`, where these of its squares are in question.
    pub(crate) fn rule(self, rule: &Rule, squares: SquareSet) -> Text {
        (rule.kind.definition().words.name)(&self.mention(rule, squares))
    }

    /// A sentence on what the rule asks of these squares.
    pub(crate) fn demand(self, rule: &Rule, squares: SquareSet) -> Text {
        (rule.kind.definition().words.demand)(&self.mention(rule, squares))
    }

    pub(crate) fn constraint(self, rules: &Rules, constraint: &Constraint) -> Text {
        self.rule(&rules.list()[constraint.rule], constraint.area)
    }

    fn mention(self, rule: &Rule, squares: SquareSet) -> Mention {
        let at = rule.squares.first().map(|&first| self.square(first)).unwrap_or_default();
        Mention {
            at,
            squares: self.squares(squares, Join::And),
            count: squares.len(),
            value: rule.value,
        }
    }

    /// Such as `the centre box and rows 2 and 5`. No comma follows a row, lest it read as a square.
    pub fn houses(self, houses: &[&House], join: Join) -> Text {
        if !self.layout.cages().is_empty() && houses.iter().all(|it| it.kind.is_box()) {
            return Text::list(houses.iter().map(|house| self.house(house)), join);
        }
        // A region's name ends in a column, which a line after it would seem to continue.
        let (regions, mut houses): (Vec<&House>, Vec<&House>) =
            houses.iter().partition(|house| house.kind == HouseKind::Region);
        houses.extend(regions);
        let name = |alike: &[&House]| {
            if let [one] = alike {
                return self.house(one);
            }
            let lines = if alike[0].kind == HouseKind::Row { coach::rows } else { coach::columns };
            let numbers = alike.iter().fold(0, |bits, line| bits | 1 << line.index);
            lines(digits(DigitSet::from_bits(numbers), join))
        };
        let names = houses.chunk_by(|a, b| a.kind == b.kind && a.kind.is_line()).map(name);
        names.reduce(|before, next| Text::list([before, next], join)).unwrap_or_default()
    }

    /// Such as `row 2, columns 3 and 5` for squares in one line, and otherwise each by name.
    pub fn squares(self, squares: SquareSet, join: Join) -> Text {
        if self.is_short() && (join == Join::And || squares.len() == 1) {
            return coach::short_squares(self.compact(squares));
        }
        if let Some(square) = squares.only() {
            return self.layout.name(square);
        }
        let mut lines =
            self.layout.lines().iter().filter(|_| squares.len() > 1 && !self.is_short());
        match lines.find(|line| squares.is_subset(line.squares)) {
            Some(line) => self.in_line(line, squares, join),
            None if squares.len() > MOST_NAMED && !self.is_short() => self.by_lines(squares, join),
            None => Text::list(squares.iter().map(|square| self.square(square)), join),
        }
    }

    fn in_line(self, line: &House, squares: SquareSet, join: Join) -> Text {
        coach::squares_in_line(line.name(), self.within(line, line.squares & squares, join))
    }

    /// Such as `row 1, columns 7 and 8; and row 3, column 9`, or by columns if those are fewer.
    fn by_lines(self, squares: SquareSet, join: Join) -> Text {
        let [rows, columns] = [self.layout.rows(), self.layout.columns()].map(|lines| {
            let met = lines.iter().filter(|line| line.squares.intersects(squares));
            met.map(|line| self.in_line(line, squares, join)).collect::<Vec<_>>()
        });
        let parts = if columns.len() < rows.len() { columns } else { rows };
        // Each part may be a list itself, so even two need keeping apart.
        match (<[Text; 2]>::try_from(parts), join) {
            (Ok([first, last]), Join::And) => grammar::long_list_and(first, last),
            (Ok([first, last]), Join::Or) => grammar::long_list_or(first, last),
            (Err(parts), _) => Text::list(parts, join),
        }
    }

    /// Squares of a house that has just been named: `column 3 or 5` will do for a row.
    pub fn within(self, house: &House, members: SquareSet, join: Join) -> Text {
        if self.is_short() || !house.kind.is_line() {
            return self.squares(members, join);
        }
        let is_row = house.kind == HouseKind::Row;
        let numbers = self.numbers(members, if is_row { Layout::column } else { Layout::row });
        if let Some(number) = numbers.only() {
            let crossing = if is_row { self.layout.columns() } else { self.layout.rows() };
            return crossing[number.index()].name();
        }
        let lines = match (is_row, join) {
            (true, Join::And) => coach::columns,
            (true, Join::Or) => coach::one_of_columns,
            (false, Join::And) => coach::rows,
            (false, Join::Or) => coach::one_of_rows,
        };
        lines(digits(numbers, join))
    }

    /// Such as `3 and 7 in row 4, column 5`. Squares that have the same numbers go together.
    pub fn candidates(self, candidates: &CandidateSet) -> Text {
        self.blocks(candidates).reduce(coach::more_candidates).unwrap_or_default()
    }

    /// The `sentence` that rules out those [`Self::candidates`]. A long list goes on in further
    /// ones: `The same step rules out 2 in row 6, column 1.`
    pub fn ruled_out(self, removals: &CandidateSet, sentence: impl FnOnce(Text) -> Text) -> Text {
        let mut lists: Vec<Text> = Vec::new();
        for block in self.blocks(removals) {
            match lists.pop_if(|list| width(list) + width(&block) <= LONGEST_LIST) {
                Some(list) => lists.push(coach::more_candidates(list, block)),
                None => lists.push(block),
            }
        }
        let mut lists = lists.into_iter();
        let first = sentence(lists.next().unwrap_or_default());
        first.then(Text::sentences(lists.map(coach::same_step_rules_out)))
    }

    fn blocks(self, candidates: &CandidateSet) -> impl Iterator<Item = Text> {
        candidates.by_digits().into_iter().map(move |(squares, these)| {
            coach::digits_in_squares(digits(these, Join::And), self.squares(squares, Join::And))
        })
    }

    /// Whole sentences that rule candidates out, in whichever of two messages suits them.
    ///
    /// `in_one_square` takes the square and its numbers: `Both ways, {row 4, column 5} cannot be
    /// {3 or 7}.` `in_several` is as for [`Self::ruled_out`]: `Both ways, we can rule out {…}.`
    pub fn removals(
        self,
        removals: &CandidateSet,
        in_one_square: impl FnOnce(Text, Text) -> Text,
        in_several: impl FnOnce(Text) -> Text,
    ) -> Text {
        match removals.squares().only() {
            Some(square) => {
                in_one_square(self.square(square), digits(removals.digits_at(square), Join::Or))
            }
            None => self.ruled_out(removals, in_several),
        }
    }

    /// `So row 4, column 5 cannot be 3 or 7.` or `So we can rule out 3 in row 4, columns 5 and 6.`
    pub fn conclusion(self, removals: &CandidateSet) -> Text {
        self.removals(removals, coach::so_cannot_be, coach::so_rule_out)
    }

    /// A chain in Eureka notation, such as `(1=2)r1c1 - (2)r1c5 = (2-3)r5c5 = (3)r5c9`.
    pub(super) fn eureka(self, chain: &[StrongLink], possible: &CandidateSet) -> String {
        // Each term is its numbers and its squares, with the sign that comes before it.
        let mut terms: Vec<(&str, String, SquareSet)> = Vec::new();
        for &StrongLink { off, on, within } in chain {
            if let Within::Set(set) = within {
                let rest =
                    possible.digits_in(set) - DigitSet::of(off.digit) - DigitSet::of(on.digit);
                terms.push((" - ", format!("{}={rest}{}", off.digit, on.digit), set));
                continue;
            }
            match terms.last_mut() {
                Some((_, numbers, squares)) if *squares == off.squares && squares.len() == 1 => {
                    *numbers += &format!("-{}", off.digit);
                }
                _ => terms.push((" - ", format!("{}", off.digit), off.squares)),
            }
            terms.push((" = ", format!("{}", on.digit), on.squares));
        }
        let mut text = String::new();
        for (sign, numbers, squares) in terms {
            let sign = if text.is_empty() { "" } else { sign };
            text += &format!("{sign}({numbers}){}", self.compact(squares));
        }
        text
    }

    /// How a chain in Eureka notation ends, such as `r1c9,r5c1<>1`.
    pub(super) fn eureka_removals(self, removals: &CandidateSet) -> String {
        let mut parts = Vec::new();
        for (squares, these) in removals.by_digits() {
            parts.push(format!("{}<>{these}", self.compact(squares)));
        }
        parts.join(", ")
    }

    /// Such as `r2c35,r78c1`. Rows that have the same columns go together.
    fn compact(self, mut rest: SquareSet) -> String {
        let rows = self.layout.rows();
        let mut parts = Vec::new();
        while let Some(first) = rest.first() {
            let columns_in = |row: &House| self.numbers(row.squares & rest, Layout::column);
            let columns = columns_in(&rows[self.layout.row(first)]);
            let alike = rows.iter().filter(|row| columns_in(row) == columns);
            let block = alike.fold(SquareSet::EMPTY, |all, row| all | row.squares) & rest;
            parts.push(format!("r{}c{columns}", self.numbers(block, Layout::row)));
            rest -= block;
        }
        parts.join(",")
    }

    /// The numbers of the rows, or of the columns, that the squares lie in.
    fn numbers(self, squares: SquareSet, place_of: fn(&Layout, Square) -> usize) -> DigitSet {
        let places = squares.iter().map(|square| place_of(self.layout, square));
        DigitSet::from_bits(places.fold(0, |bits, place| bits | 1 << place))
    }
}

/// Such as `1, 4 or 7`.
pub fn digits(digits: DigitSet, join: Join) -> Text {
    Text::list(digits.iter().map(Text::number), join)
}

/// `a 7`, but `an 8`.
pub fn a_digit(digit: DigitSet) -> Text {
    digit.first().map(coach::a_digit).unwrap_or_default()
}

/// Such as `1+5+9`.
pub fn added(digits: DigitSet) -> Text {
    Text::verbatim(digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+"))
}

/// About how many Latin letters' room it takes in the thread's language.
pub fn width(text: &Text) -> usize {
    say::width(&text.to_string())
}

/// Whether the text names a square, or both a row and a column, in any of the ways above.
pub fn names_a_square(text: &Text) -> bool {
    let has = |phrases: &[Text]| phrases.iter().any(|phrase| text.mentions(phrase));
    let rows = [names::numbered_row(0), coach::rows(Text::EMPTY), coach::one_of_rows(Text::EMPTY)];
    let columns = [
        names::numbered_column(0),
        coach::columns(Text::EMPTY),
        coach::one_of_columns(Text::EMPTY),
    ];
    has(&[names::square(0, 0), coach::short_squares(""), coach::eureka_chain("")])
        || has(&rows) && has(&columns)
}
