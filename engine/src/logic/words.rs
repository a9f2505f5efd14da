//! The phrases that explanations are made of. Only here does a square, house or chain get a name.

use serde::{Deserialize, Serialize};

use super::{
    CandidateSet, Group,
    strong_link::{StrongLink, Within},
};
use crate::{
    grid::{Cage, DigitSet, House, HouseKind, Layout, Square, SquareSet},
    rule::{Constraint, Mention, Rule, RuleKind, Rules},
};

/// More squares than this are named a line at a time.
const MOST_NAMED: usize = 4;
/// In characters, which leaves room on a page for the rest of the sentence.
const LONGEST_LIST: usize = 80;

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

    pub fn square(self, square: Square) -> String {
        if self.is_short() { self.compact(SquareSet::of(square)) } else { self.layout.name(square) }
    }

    /// Plainly, boxes go by where they are, as nobody should have to know how they are numbered.
    pub fn house(self, house: &House) -> String {
        match (house.kind, house.squares.first(), self.layout.box_shape()) {
            (HouseKind::Diagonal, ..) => {
                ["the falling diagonal", "the rising diagonal"][house.index].into()
            }
            (HouseKind::Region, Some(first), _) => format!("the region at {}", self.square(first)),
            (HouseKind::Box, _, Some((across, down))) if !self.is_short() => {
                // Of two boxes side by side, neither is in the middle.
                let third = |place: usize, count: usize| place * 2 / (count - 1);
                match (third(house.index / across, down), third(house.index % across, across)) {
                    (1, 1) => "the centre box".into(),
                    (row, column) => {
                        let (down, across) =
                            (["top", "middle", "bottom"], ["left", "middle", "right"]);
                        format!("the {}-{} box", down[row], across[column])
                    }
                }
            }
            _ => format!("{house}"),
        }
    }

    /// By its sum and the square that shows it: `the 12 cage at row 1, column 4`.
    pub fn cage(self, cage: &Cage) -> String {
        let corner = cage.squares.first().map(|first| self.square(first));
        format!("the {} cage at {}", cage.sum, corner.unwrap_or_default())
    }

    /// What a player calls any set of squares in which no number repeats.
    pub fn any_house(self) -> String {
        let layout = self.layout;
        let houses = [layout.rows(), layout.columns(), layout.boxes(), layout.diagonals()];
        let houses = houses.iter().filter_map(|alike| Some(alike.first()?.kind.name()));
        let others = layout.parting_rules().iter().map(|kind| kind.definition().words.shared);
        list(&houses.chain(others).map(String::from).collect::<Vec<_>>(), "or")
    }

    pub fn has_chess_moves(self) -> bool {
        let is_chess = |kind: &RuleKind| matches!(kind, RuleKind::AntiKnight | RuleKind::AntiKing);
        self.layout.parting_rules().iter().any(is_chess)
    }

    /// Such as `the thermometer at row 1, column 4`, where these of its squares are in question.
    pub(crate) fn rule(self, rule: &Rule, squares: SquareSet) -> String {
        (rule.kind.definition().words.name)(&self.mention(rule, squares))
    }

    /// A sentence on what the rule asks of these squares.
    pub(crate) fn demand(self, rule: &Rule, squares: SquareSet) -> String {
        (rule.kind.definition().words.demand)(&self.mention(rule, squares))
    }

    pub(crate) fn constraint(self, rules: &Rules, constraint: &Constraint) -> String {
        self.rule(&rules.list()[constraint.rule], constraint.area)
    }

    fn mention(self, rule: &Rule, squares: SquareSet) -> Mention {
        let at = rule.squares.first().map(|&first| self.square(first)).unwrap_or_default();
        Mention {
            at,
            squares: self.squares(squares, "and"),
            count: squares.len(),
            value: rule.value,
        }
    }

    /// Such as `the centre box and rows 2 and 5`. No comma follows a row, lest it read as a square.
    pub fn houses(self, houses: &[&House], conjunction: &str) -> String {
        if !self.layout.cages().is_empty() && houses.iter().all(|it| it.kind.is_box()) {
            let names: Vec<_> = houses.iter().map(|house| self.house(house)).collect();
            return list(&names, conjunction);
        }
        // A region's name ends in a column, which a line after it would seem to continue.
        let (regions, mut houses): (Vec<&House>, Vec<&House>) =
            houses.iter().partition(|house| house.kind == HouseKind::Region);
        houses.extend(regions);
        let mut text = String::new();
        for alike in houses.chunk_by(|a, b| a.kind == b.kind && a.kind.is_line()) {
            if !text.is_empty() {
                text += &format!(" {conjunction} ");
            }
            text += &if let [one] = alike {
                self.house(one)
            } else {
                let kind = if alike[0].kind == HouseKind::Row { "rows" } else { "columns" };
                let numbers = alike.iter().fold(0, |bits, line| bits | 1 << line.index);
                format!("{kind} {}", digits(DigitSet::from_bits(numbers), conjunction))
            };
        }
        text
    }

    /// Such as `row 2, columns 3 and 5` for squares in one line, and otherwise each by name.
    pub fn squares(self, squares: SquareSet, conjunction: &str) -> String {
        if self.is_short() && conjunction == "and" {
            return self.compact(squares);
        }
        let mut lines =
            self.layout.lines().iter().filter(|_| squares.len() > 1 && !self.is_short());
        match lines.find(|line| squares.is_subset(line.squares)) {
            Some(line) => format!("{line}, {}", self.within(line, squares, conjunction)),
            None if squares.len() > MOST_NAMED && !self.is_short() => {
                self.by_lines(squares, conjunction)
            }
            None => {
                let mut names = Vec::new();
                for square in squares {
                    names.push(self.square(square));
                }
                list(&names, conjunction)
            }
        }
    }

    /// Such as `row 1, columns 7 and 8; and row 3, column 9`, or by columns if those are fewer.
    fn by_lines(self, squares: SquareSet, conjunction: &str) -> String {
        let [rows, columns] = [self.layout.rows(), self.layout.columns()].map(|lines| {
            let met = lines.iter().filter(|line| line.squares.intersects(squares));
            let name = |line: &House| {
                format!("{line}, {}", self.within(line, line.squares & squares, conjunction))
            };
            met.map(name).collect::<Vec<_>>()
        });
        let mut parts = if columns.len() < rows.len() { columns } else { rows };
        let last = parts.pop().unwrap_or_default();
        format!("{}; {conjunction} {last}", parts.join("; "))
    }

    /// Squares of a house that has just been named: `column 3 or 5` will do for a row.
    pub fn within(self, house: &House, members: SquareSet, conjunction: &str) -> String {
        let (kind, place_of): (_, fn(&Layout, Square) -> usize) = match house.kind {
            HouseKind::Row if !self.is_short() => ("column", Layout::column),
            HouseKind::Column if !self.is_short() => ("row", Layout::row),
            _ => return self.squares(members, conjunction),
        };
        let plural = if conjunction == "and" && members.len() > 1 { "s" } else { "" };
        format!("{kind}{plural} {}", digits(self.numbers(members, place_of), conjunction))
    }

    /// Such as `3 and 7 in row 4, column 5`. Squares that have the same numbers go together.
    pub fn candidates(self, candidates: &CandidateSet) -> String {
        self.blocks(candidates).join("; also ")
    }

    /// The same, to end a sentence that rules them out. A long list goes on in further sentences.
    pub fn ruled_out(self, removals: &CandidateSet) -> String {
        let mut lists: Vec<String> = Vec::new();
        for block in self.blocks(removals) {
            match lists.last_mut() {
                Some(list) if list.len() + block.len() <= LONGEST_LIST => {
                    *list += &format!("; also {block}");
                }
                _ => lists.push(block),
            }
        }
        lists.join(". The same step rules out ")
    }

    fn blocks(self, candidates: &CandidateSet) -> Vec<String> {
        let block = |(squares, these)| {
            format!("{} in {}", digits(these, "and"), self.squares(squares, "and"))
        };
        candidates.by_digits().into_iter().map(block).collect()
    }

    /// Such as `row 4, column 5 cannot be 3 or 7`.
    pub fn removals(self, removals: &CandidateSet) -> String {
        match removals.squares().only() {
            Some(square) => {
                let lost = digits(removals.digits_at(square), "or");
                format!("{} cannot be {lost}", self.square(square))
            }
            None => format!("we can rule out {}", self.ruled_out(removals)),
        }
    }

    /// Such as `row 2, column 3 or 5 is 7`.
    pub fn on(self, Group { squares, digit }: Group) -> String {
        format!("{} is {digit}", self.squares(squares, "or"))
    }

    /// Such as `row 2, column 3 is not 7`.
    pub fn off(self, Group { squares, digit }: Group) -> String {
        match squares.only() {
            Some(square) => format!("{} is not {digit}", self.square(square)),
            None => format!("there is no {digit} in {}", self.squares(squares, "and")),
        }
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

/// Such as `a, b and c`. Where items have commas of their own, semicolons keep them apart.
pub fn list(items: &[String], conjunction: &str) -> String {
    let has_commas = items.len() > 2 && items.iter().any(|item| item.as_bytes().contains(&b','));
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            let is_last = index + 1 == items.len();
            text += match (has_commas, is_last) {
                (true, _) => "; ",
                (false, false) => ", ",
                (false, true) => " ",
            };
            if is_last {
                text += conjunction;
                text += " ";
            }
        }
        text += item;
    }
    text
}

/// Such as `1, 4 or 7`.
pub fn digits(digits: DigitSet, conjunction: &str) -> String {
    let mut items = Vec::new();
    for digit in digits {
        items.push(format!("{digit}"));
    }
    list(&items, conjunction)
}

/// `a 7`, but `an 8`.
pub fn a_digit(digit: DigitSet) -> String {
    format!("{} {digit}", if digit.first().is_some_and(|d| d.get() == 8) { "an" } else { "a" })
}

/// Such as `1+5+9`.
pub fn added(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}

/// Two to five, as a word.
pub fn count(count: usize) -> &'static str {
    ["two", "three", "four", "five"][count.clamp(2, 5) - 2]
}

/// Capitalises each sentence, so that a phrase can stand anywhere in one. `r5c5` stays as it is.
pub fn sentences(text: &str) -> String {
    let mut result = String::new();
    for (index, symbol) in text.char_indices() {
        let starts = result.is_empty() || matches!(result.as_bytes(), [.., b'.' | b'?', b' ']);
        let is_square = matches!(text.as_bytes()[index..], [b'r', b'1'..=b'9', ..]);
        result.push(if starts && !is_square { symbol.to_ascii_uppercase() } else { symbol });
    }
    result
}
