//! Reads back what a page in short notation says about candidates, and holds it against the board.

use crate::{
    coach::AdvicePage,
    grid::{Digit, DigitSet, Layout, SquareSet},
    logic::Position,
};

pub fn check_claims(page: &AdvicePage, board: &Position, layout: &Layout) {
    // Within a trial the words are about a supposed board, and not the one shown.
    if page.technique.is_some_and(|technique| technique.slug() == "forcing-chain") {
        return;
    }
    let text = &page.text;
    let options = |squares: SquareSet| {
        squares.iter().fold(DigitSet::EMPTY, |all, it| all | board.options(it))
    };
    let around = |phrase: &'static str| {
        text.match_indices(phrase).filter_map(move |(at, _)| {
            let before = text[..at].rsplit(' ').next()?;
            Some((squares(before, layout)?, numbers(&text[at + phrase.len()..])))
        })
    };
    for (subject, said) in around(", which is at least ") {
        assert_eq!(options(subject).first(), said.only(), "{text}");
    }
    for (subject, said) in around(", which is at most ") {
        assert_eq!(options(subject).last(), said.only(), "{text}");
    }
    for (subject, said) in around(" can only be ").chain(around(", can only be ")) {
        assert_eq!(options(subject), said, "{text}");
    }
    for (subject, said) in around(" cannot be ") {
        assert!(said.is_subset(options(subject)), "{text}");
    }
    for sentence in text.split([':', '.']) {
        if let Some((need, places)) = sentence.split_once(", which can only go in ")
            && let Some((house, digits)) = need.trim().to_lowercase().split_once(" needs ")
        {
            let house = layout.houses().iter().find(|it| it.name().to_string() == house).unwrap();
            let digits = numbers(digits.trim_start_matches(['a', 'n', ' ']));
            let actual = digits.iter().fold(SquareSet::EMPTY, |all, it| all | board.places(it));
            let said = places.split(' ').filter_map(|word| squares(word, layout));
            assert_eq!(
                said.fold(SquareSet::EMPTY, |all, it| all | it),
                actual & house.squares,
                "{text}"
            );
        }
    }
}

/// Reads a word such as `r2c35,r78c1`.
fn squares(word: &str, layout: &Layout) -> Option<SquareSet> {
    let mut all = SquareSet::EMPTY;
    for block in word.trim_end_matches(',').split(',') {
        let (rows, columns) = block.strip_prefix('r')?.split_once('c')?;
        for row in rows.chars() {
            for column in columns.chars() {
                all.insert(
                    layout
                        .square(Digit::from_char(row)?.index(), Digit::from_char(column)?.index()),
                );
            }
        }
    }
    Some(all)
}

/// Reads a list such as `1, 4 or 7` from the start of the text.
fn numbers(text: &str) -> DigitSet {
    let words = text.split('.').next().unwrap().split([' ', ',']);
    let listed = words.take_while(|word| word.len() < 2 || ["or", "and"].contains(word));
    listed.filter_map(|word| Digit::new(word.parse().ok()?)).collect()
}
