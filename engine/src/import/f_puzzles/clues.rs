//! Turns the items under each key into rules.

use std::iter;

use serde_json::Value;

use super::keys::{DIRECTIONS, Form, RULES};
use crate::{
    grid::{Layout, Square},
    import::{
        Cause,
        error::excerpt,
        values::{self, is_set, list},
    },
    rule::{Rule, RuleKind},
};

#[derive(Default)]
pub struct Clues {
    pub rules: Vec<Rule>,
    /// Whether a clue has writing that is no number, or lacks what would make it a rule.
    pub has_riddles: bool,
}

/// The key in hand.
#[derive(Clone, Copy)]
struct Key<'a> {
    name: &'static str,
    kind: RuleKind,
    grid: &'a Layout,
}

pub fn read(json: &Value, grid: &Layout) -> Result<Clues, Cause> {
    let mut clues = Clues::default();
    for (name, form, kind) in RULES {
        let key = Key { name, kind, grid };
        match (form, &json[name]) {
            (Form::Negative, _) => {
                clues.rules.extend(negatives(json).any(|it| it == name).then(|| kind.into()));
            }
            (_, value) if !is_set(value) => {}
            (Form::Switch, Value::Bool(_) | Value::Number(_)) => clues.rules.push(kind.into()),
            (_, Value::Array(items)) if items.iter().all(Value::is_object) => {
                items.iter().try_for_each(|item| clues.take(key, form, item))?;
            }
            _ => return Err(key.malformed()),
        }
    }
    Ok(clues)
}

/// What is listed under `negative`.
pub fn negatives(json: &Value) -> impl Iterator<Item = &Value> {
    let listed = &json["negative"];
    list(listed).iter().chain(Some(listed).filter(|it| !it.is_array())).filter(|it| is_set(it))
}

impl Clues {
    fn take(&mut self, key: Key, form: Form, item: &Value) -> Result<(), Cause> {
        let written = Some(&item["value"]).filter(|it| is_set(it) || it.is_number());
        let number = written.and_then(values::number).map(|it| it.try_into().unwrap_or(u32::MAX));
        let number_or = |usual| written.map_or(Ok(usual), |it| number.ok_or(key.unknown(it)));
        let mut add = |squares, value| self.rules.push(Rule { kind: key.kind, squares, value });
        match form {
            Form::Switch | Form::Negative => return Err(key.malformed()),
            Form::Square => add(vec![key.square(&item["cell"])?], 0),
            // SudokuPad keeps notes of its own in cages with no squares.
            Form::Cage if !is_set(&item["cells"]) => {}
            Form::Cage if number == Some(0) => return Err(key.unknown(&item["value"])),
            Form::Cage => {
                add(key.squares(&item["cells"])?, number.unwrap_or(0));
                self.has_riddles |= written.is_some() && number.is_none();
            }
            Form::Dot(usual) => add(key.squares(&item["cells"])?, number_or(usual)?),
            Form::Letter => match written.map(|it| (it, it.as_str().map(str::trim))) {
                None => {}
                Some((_, Some("X" | "x"))) => add(key.squares(&item["cells"])?, 10),
                Some((_, Some("V" | "v"))) => add(key.squares(&item["cells"])?, 5),
                Some((other, _)) => return Err(key.unknown(other)),
            },
            Form::Lines => key.lines(item)?.into_iter().for_each(|line| add(line, 0)),
            Form::Whisper(less) => {
                let least = number_or(key.grid.size().div_ceil(2) as u32 - less)?;
                key.lines(item)?.into_iter().for_each(|line| add(line, least));
            }
            Form::Arrow => {
                let (mut circle, lines) = (key.squares(&item["cells"])?, key.lines(item)?);
                circle.sort();
                let is_bare = lines.iter().all(|line| line.len() < 2);
                if lines.iter().any(|line| !circle.contains(&line[0])) {
                    return Err(key.malformed());
                }
                let shafts = lines.iter().map(|line| &line[1..]).filter(|it| !it.is_empty());
                for shaft in shafts.chain(is_bare.then_some(&[][..])) {
                    add([&circle, shaft].concat(), circle.len() as u32);
                }
                self.has_riddles |= is_bare;
            }
            Form::Diagonal => match number {
                Some(sum) => add(key.diagonal(item)?, sum),
                None => self.has_riddles = true,
            },
        }
        Ok(())
    }
}

impl Key<'_> {
    fn malformed(self) -> Cause {
        Cause::MalformedClue(self.name)
    }

    fn unknown(self, value: &Value) -> Cause {
        let text = value.as_str().map_or_else(|| excerpt(&value.to_string()), excerpt);
        Cause::ClueValue { key: self.name, value: text }
    }

    /// The row and the column of a name such as `R3C7`, from 0. They may lie outside the grid.
    fn place(self, name: &Value) -> Result<(isize, isize), Cause> {
        let parts =
            name.as_str().and_then(|it| it.strip_prefix(['R', 'r'])?.split_once(['C', 'c']));
        let number = |text: &str| Some(isize::from(text.parse::<i8>().ok()?) - 1);
        parts.and_then(|(row, column)| number(row).zip(number(column))).ok_or(self.malformed())
    }

    fn inside(self, place: (isize, isize)) -> Result<Square, Cause> {
        self.grid.offset(Square::new(0), place).ok_or(Cause::ClueOffGrid(self.name))
    }

    fn square(self, name: &Value) -> Result<Square, Cause> {
        self.inside(self.place(name)?)
    }

    fn squares(self, names: &Value) -> Result<Vec<Square>, Cause> {
        names.as_array().ok_or(self.malformed())?.iter().map(|it| self.square(it)).collect()
    }

    /// None of them is empty.
    fn lines(self, item: &Value) -> Result<Vec<Vec<Square>>, Cause> {
        let lines = item["lines"].as_array().ok_or(self.malformed())?;
        lines.iter().filter(|line| is_set(line)).map(|line| self.squares(line)).collect()
    }

    fn diagonal(self, item: &Value) -> Result<Vec<Square>, Cause> {
        let Some((_, way)) = DIRECTIONS.into_iter().find(|it| item["direction"] == it.0) else {
            return self.squares(&item["cells"]);
        };
        let (row, column) = self.place(&item["cell"])?;
        let first = self.inside((row + way.0, column + way.1))?;
        Ok(iter::successors(Some(first), |&square| self.grid.offset(square, way)).collect())
    }
}
