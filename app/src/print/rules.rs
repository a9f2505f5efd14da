//! The rules of some puzzles, in words.

use engine::{Genre, Puzzle};
use say::{Join, Text, print};

/// One paragraph for puzzles of one genre. With several, what they share and then one for each.
pub fn paragraphs(puzzles: &[&Puzzle]) -> Vec<Text> {
    let own = |genre: Genre| {
        let puzzles = puzzles.iter().filter(|puzzle| puzzle.genre() == genre);
        // A puzzle's first line is on rows and columns, at its own size only.
        Text::sentences(distinct(
            puzzles.flat_map(|puzzle| puzzle.rule_lines().into_iter().skip(1)),
        ))
    };
    match &distinct(puzzles.iter().map(|puzzle| puzzle.genre()))[..] {
        [] => Vec::new(),
        &[genre] => vec![rows_and_columns(puzzles).then(own(genre))],
        genres => {
            let named = genres.iter().map(|&genre| print::rules_of_game(genre.name(), own(genre)));
            [rows_and_columns(puzzles)].into_iter().chain(named).collect()
        }
    }
}

fn rows_and_columns(puzzles: &[&Puzzle]) -> Text {
    let mut sizes = distinct(puzzles.iter().map(|puzzle| puzzle.frame().size()));
    sizes.sort_unstable();
    if let [size] = sizes[..] {
        return print::rules_one_size(size);
    }
    print::rules_several_sizes(Text::list(sizes.into_iter().map(print::range_at_size), Join::And))
}

/// Each once, in the order that they first appear.
pub fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    all.fold(Vec::new(), |mut seen, one| {
        if !seen.contains(&one) {
            seen.push(one);
        }
        seen
    })
}

#[cfg(test)]
mod tests {
    use super::{super::example::tests::example, *};

    #[test]
    fn no_rule_of_any_game_is_left_out() {
        for genre in Genre::ALL {
            let puzzle = example(genre).puzzle;
            let [paragraph] = &paragraphs(&[&puzzle])[..] else { panic!("{genre}") };
            let lines: Vec<_> = puzzle.rule_lines().into_iter().map(String::from).collect();
            let (paragraph, range) =
                (paragraph.to_string(), format!("1 to {} once", puzzle.frame().size()));
            assert!(lines[0].contains(&range) && paragraph.contains(&range), "{paragraph}");
            assert!(lines.len() > 1 && paragraph.ends_with(&lines[1..].join(" ")), "{paragraph}");
        }
    }
}
