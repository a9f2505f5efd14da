//! SumoCue's text: `SumoCueV1`, then for each square `=` and its given or its cage's sum, or `+` and
//! the index of its cage's first square. `J` and a number may follow, for its region.

use crate::{
    grid::{Cage, Layout, MAX_SQUARES},
    import::{
        Cause, Damaged, Imported,
        saved::{self, Content, Rules},
        symbol::{leading, leading_number},
    },
};

const DAMAGED: Cause = Cause::Damaged(Damaged::SumoCuePuzzle);

pub fn read(word: &str) -> Option<Result<Imported, Cause>> {
    Some(game(leading(word.split_once("SumoCueV1")?.1, "=+")))
}

fn game(mut text: &str) -> Result<Imported, Cause> {
    let (mut numbers, mut heads, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    while let Some((mark, rest)) = text.split_at_checked(1).filter(|_| numbers.len() <= MAX_SQUARES)
    {
        let number;
        (number, text) = leading_number(rest).ok_or(DAMAGED)?;
        let (stated, head) = match mark {
            "=" => (number, heads.len()),
            "+" => (0, *heads.get(number).ok_or(DAMAGED)?),
            "J" => {
                regions.push(number);
                continue;
            }
            _ => return Err(DAMAGED),
        };
        numbers.push(stated);
        heads.push(head);
    }
    if numbers.len() != MAX_SQUARES || ![0, MAX_SQUARES].contains(&regions.len()) {
        return Err(DAMAGED);
    }
    let mut rules = Rules { regions: saved::shapes(&regions), ..Rules::default() };
    let cages = saved::shapes(&heads);
    if cages.len() < MAX_SQUARES {
        for squares in cages {
            let sum = squares.first().and_then(|first| numbers[first.index()].try_into().ok());
            rules.cages.push(Cage { squares, sum: sum.ok_or(DAMAGED)? });
        }
        numbers.fill(0);
    }
    let squares: Option<Vec<_>> = numbers.iter().map(|&it| Content::of_number(it, true)).collect();
    saved::assemble_with(Layout::sudoku(), &squares.ok_or(DAMAGED)?, rules)
}
