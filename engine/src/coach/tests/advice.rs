//! Advice in particular positions.

use say::{Join, Text};

use super::{
    SMALL, entered,
    player::{Player, check_page},
    solved,
};
use crate::{
    Genre, Puzzle,
    coach::{pages::split, *},
    grid::{Candidate, Digit, DigitSet, Grid, Layout, Square, SquareSet},
    lessons,
    logic::{CandidateSet, Technique, tests::UNIQUENESS, words::Words},
    search::{self, Solutions},
};

fn practice(slug: &str) -> &'static Puzzle {
    &lessons::of(Technique::from_slug(slug).unwrap())
        .unwrap()
        .example_in(Genre::Sudoku)
        .unwrap()
        .position
}

fn texts(advice: &Advice) -> Vec<&str> {
    advice.pages.iter().map(|page| page.text.as_str()).collect()
}

fn taught(advice: &Advice) -> Vec<Candidate> {
    advice.pages.iter().flat_map(|page| page.teaches.clone()).collect()
}

fn ask(player: &Player) -> Advice {
    advise(&player.question, &player.solution)
}

/// One sign, and a bound across it before the next number.
fn nearly_full() -> (Question, Grid) {
    let (puzzle, solution) = solved("4:0,0L,3,4,3,4,0,0,0,0,0,3,0,0,2,0,");
    let values = entered(&puzzle, &[(6, 1), (7, 2), (10, 4), (15, 1), (12, 4), (13, 3)]);
    (Question::new(puzzle, values), solution)
}

#[test]
fn advice_names_its_technique_first_in_either_notation() {
    let (mut question, solution) = nearly_full();
    assert_eq!(
        texts(&advise(&question, &solution))[..3],
        [
            "Everything so far is right. Look at row 1.",
            "Technique: Bound across a sign, in row 1, column 2, the key one of 2 steps. Look \
             across its sign. How small, or how large, can the other square be?",
            "Bound across a sign: Row 1, column 2 is greater than row 1, column 1, which is at \
             least 1. So row 1, column 2 cannot be 1.",
        ]
    );
    question.style.notation = Notation::Short;
    assert_eq!(
        texts(&advise(&question, &solution))[2],
        "Bound across a sign: r1c2 is greater than r1c1, which is at least 1. So r1c2 cannot be 1."
    );
}

#[test]
fn a_step_made_in_partial_notes_is_not_taught() {
    let (mut question, solution) = nearly_full();
    question.notes = vec![DigitSet::EMPTY, DigitSet::from_bits(0b10)];
    let advice = advise(&question, &solution);
    assert_eq!(taught(&advice), []);
    assert_eq!(advice.pages[2].stage, Stage::Recall);
    assert!(matches!(advice.proposal, Proposal::Fill(_)));
}

#[test]
fn partial_notes_are_neither_premises_nor_faults() {
    let mut player = Player::new(practice("x-wing"), false, Notation::Plain);
    let without = ask(&player);
    // The true number alone would be a naked single, were notes believed.
    let touched: SquareSet = taught(&without).iter().map(|removal| removal.square).collect();
    let square = (player.board.empty_squares() - touched).first().unwrap();
    let truth = DigitSet::of(player.solution[square].unwrap());
    for noted in [truth, player.board.options(square) - truth] {
        player.question.notes = vec![DigitSet::EMPTY; 81];
        player.question.notes[square.index()] = noted;
        assert_eq!(ask(&player), without);
    }
}

#[test]
fn full_notes_that_lost_a_number_draw_a_warning_and_are_not_believed() {
    let mut player = Player::new(practice("x-wing"), true, Notation::Plain);
    let square = player.board.empty_squares().first().unwrap();
    let lost = Candidate::new(square, player.solution[square].unwrap());
    player.question.notes[square.index()].remove(lost.digit);
    let advice = ask(&player);
    let text = "Careful: your notes in row 1, column 1 leave out the true number.".into();
    assert_eq!(advice.warnings, [NoteWarning { lost, text }]);
    let without = ask(&Player::new(practice("x-wing"), false, Notation::Plain));
    assert_eq!((&advice.pages[1..], advice.proposal), (&without.pages[1..], without.proposal));
}

#[test]
fn a_taught_step_that_is_still_in_the_notes_is_told_again() {
    let mut player = Player::new(practice("x-wing"), true, Notation::Plain);
    let notes = player.question.notes.clone();
    let first = player.take_hint();
    player.question.notes = notes;
    assert_eq!(ask(&player), first);
}

#[test]
fn a_true_number_is_never_taken_as_taught_away() {
    let mut player = Player::new(practice("x-wing"), false, Notation::Plain);
    let honest = ask(&player);
    player.question.taught = player.solution.numbers().map(|(_, it)| DigitSet::of(it)).collect();
    assert_eq!(ask(&player), honest);
}

#[test]
fn a_chain_is_walked_a_link_a_page() {
    for slug in ["x-chain", "xy-chain", "alternating-chain", "als-xz", "grouped-chain"] {
        let mut pages = ask(&Player::new(practice(slug), false, Notation::Plain)).pages;
        pages.retain(|it| it.stage == Stage::Reason && it.technique == Technique::from_slug(slug));
        let mut counts: Vec<_> = pages.iter().map(|it| it.highlights.arrows.len()).collect();
        counts.dedup();
        let in_turn: Vec<_> = (1..).step_by(2).take(counts.len().max(2)).collect();
        assert_eq!(counts, in_turn, "{slug}");
        let Highlights { arrows, on, off, removals, .. } = &pages.last().unwrap().highlights;
        assert!(
            arrows.windows(2).all(|two| two[0].to == two[1].from && two[0].strong != two[1].strong)
        );
        assert!(on.contains(&arrows[0].to) && off.contains(&arrows[1].to), "{slug}");
        assert!(!removals.is_empty() && pages[0].highlights.removals.is_empty());
    }
}

#[test]
fn uniqueness_says_so_and_can_be_switched_off() {
    for slug in UNIQUENESS {
        let mut player = Player::new(practice(slug), false, Notation::Plain);
        let advice = ask(&player);
        let mut reasons = advice.pages.iter().filter(|page| page.stage == Stage::Reason);
        assert!(reasons.any(|page| page.text.contains("has one solution")), "{slug}");
        player.question.style.uniqueness = false;
        let explanation = explain_in(player.question.style, practice(slug), &player.solution);
        let hinted = ask(&player).pages.into_iter().filter_map(|page| page.technique);
        assert!(!hinted.chain(explanation.techniques()).any(|it| UNIQUENESS.contains(&it.slug())));
    }
}

#[test]
fn uniqueness_is_not_argued_in_a_puzzle_with_several_solutions() {
    // The entries make the very position of the lesson, but the givens leave other solutions.
    let mut player = Player::new(practice("unique-rectangle-1"), false, Notation::Plain);
    player.question.puzzle = Puzzle::blank(Layout::sudoku());
    assert!(matches!(search::solve(&player.question.puzzle), Ok(Solutions::Several(..))));
    let mut used = ask(&player).pages.into_iter().filter_map(|page| page.technique);
    assert!(!used.any(|technique| UNIQUENESS.contains(&technique.slug())));
}

#[test]
fn faults_come_before_any_reason() {
    let (puzzle, solution) = solved(SMALL);
    let mut question = Question::new(puzzle.clone(), entered(&puzzle, &[(0, 2)]));
    assert_eq!(advise(&question, &solution).proposal, Proposal::Rewind(solution));
    assert_eq!(why(&question, Square::new(1), None, &solution), advise(&question, &solution));
    question.values = entered(&puzzle, &[(7, 3)]);
    assert_eq!(
        texts(&advise(&question, &solution)),
        ["Row 2 has more than one 3: in columns 1 and 4."]
    );
    question.values = Grid::empty(Layout::sudoku());
    assert_eq!(
        texts(&advise(&question, &solution)),
        ["These numbers do not fit the puzzle's grid."]
    );
}

#[test]
fn many_faults_still_fit_their_pages() {
    let Player { mut question, solution, board, .. } =
        Player::new(practice("x-wing"), false, Notation::Plain);
    for square in board.empty_squares() {
        question.values[square] = Digit::new(1);
    }
    let clashing = question.clone();
    question.puzzle = Puzzle::blank(Layout::sudoku());
    for (square, digit) in solution.numbers() {
        question.values[square] = Digit::new(digit.get() % 9 + 1);
    }
    let [clashing, wrong] = [clashing, question].map(|question| advise(&question, &solution));
    clashing.pages.iter().chain(&wrong.pages).for_each(check_page);
    assert!(wrong.pages[0].text.ends_with(" 80 more entries are wrong too."));
}

#[test]
fn why_answers_for_givens_entries_and_placed_rivals() {
    let (question, solution) = nearly_full();
    let say = |square, digit| why(&question, Square::new(square), Digit::new(digit), &solution);
    assert_eq!(texts(&say(2, 0)), ["The 3 in row 1, column 3 is given by the puzzle."]);
    assert_eq!(
        texts(&say(0, 4)),
        ["Row 1 already has its 4, in column 4. So row 1, column 1 cannot be 4."]
    );
    let entry = say(6, 0);
    assert_eq!(
        (entry.pages[0].technique, entry.proposal),
        (Technique::from_slug("last-square"), Proposal::Nothing)
    );
    for advice in [say(16, 1), say(0, 5)] {
        assert_eq!(texts(&advice), ["This grid has no such square or number."]);
    }
}

#[test]
fn why_gives_the_reason_for_a_note_that_is_already_removed() {
    let mut player = Player::new(practice("x-wing"), true, Notation::Plain);
    let removed = taught(&player.take_hint())[0];
    let advice = why(&player.question, removed.square, Some(removed.digit), &player.solution);
    assert!(
        taught(&advice).contains(&removed)
            && !player.board.candidates().intersects(&CandidateSet::of(removed))
    );
}

#[test]
fn why_out_of_reach_reads_the_same_for_a_true_number_and_a_false_one() {
    let (puzzle, solution) = (Puzzle::blank(Layout::latin(4).unwrap()), solved(SMALL).1);
    let question = Question::new(puzzle.clone(), *puzzle.givens());
    for digit in [1, 2] {
        assert_eq!(
            texts(&why(&question, Square::new(0), Digit::new(digit), &solution)),
            [format!(
                "No short reason is in reach yet that says whether row 1, column 1 is {digit}. For \
                 now it can be 1, 2, 3 or 4. Ask again later."
            )]
        );
    }
}

#[test]
fn long_text_breaks_only_between_sentences() {
    let split = |sentences: &[&str], room| -> Vec<String> {
        let text = Text::sentences(sentences.iter().map(|&it| Text::worded(it)));
        split(text, room).into_iter().map(String::from).collect()
    };
    assert_eq!(
        split(&["One.", "Two?", "Three; four five."], 20),
        ["One. Two?", "Three; four five."]
    );
    assert_eq!(split(&["One two; three four.", "Five."], 9), ["One two; three four.", "Five."]);
    assert_eq!(split(&["One two three"], 7), ["One two three"]);
    assert_eq!(split(&["Die 3. Zeile.", "Öl.", "Öl."], 7), ["Die 3. Zeile.", "Öl. Öl."]);
    assert_eq!(split(&["一二三。", "四五六。"], 15), ["一二三。", "四五六。"]);
}

#[test]
fn a_page_knows_whether_it_names_a_square() {
    let puzzle = practice("scanning");
    let (layout, plain) = (puzzle.layout(), Words::plain(puzzle.layout()));
    let short = Words { notation: Notation::Short, ..plain };
    let names_one = |place| {
        let text = say::coach::look_at(place);
        AdvicePage::new(Stage::Where, text, Highlights::default()).names_a_square
    };
    let (rows, columns) = (layout.rows(), layout.columns());
    let corner = rows[0].squares & columns[0].squares;
    let naming = [
        plain.squares(corner, Join::And),
        short.squares(corner, Join::And),
        plain.squares(rows[0].squares - corner, Join::Or),
        plain.houses(&[&rows[1], &rows[6], &columns[2], &columns[7]], Join::And),
    ];
    let others = [plain.house(&rows[2]), plain.house(&layout.boxes()[4]), plain.any_house()];
    assert_eq!((naming.map(names_one), others.map(names_one)), ([true; 4], [false; 3]));
}

#[test]
fn a_taught_step_is_recalled_in_a_line_until_the_player_asks_why() {
    let (mut question, solution) = nearly_full();
    let first = advise(&question, &solution);
    question.taught = vec![DigitSet::EMPTY, DigitSet::from_bits(0b1)];
    let mut again = advise(&question, &solution);
    assert_eq!(texts(&again)[2], "This builds on what is already ruled out: 1 in row 1, column 2.");
    assert_eq!([1, 2, 3].map(|place| again.rests_on_recall(place)), [false, true, true]);
    assert_eq!((again.show_why(), again), (2, first));
}

#[test]
fn auto_notes_that_lost_a_number_get_an_offer_to_put_it_back() {
    let mut player = Player::new(practice("x-wing"), true, Notation::Plain);
    let square = player.board.empty_squares().first().unwrap();
    let lost = Candidate::new(square, player.solution[square].unwrap());
    player.question.notes[square.index()].remove(lost.digit);
    player.question.notes_are_auto = true;
    let advice = ask(&player);
    assert_eq!(
        texts(&advice),
        [
            "Every number so far is right, but your notes in row 1, column 1 leave out the true number."
        ]
    );
    assert_eq!(advice.proposal, Proposal::Restore(vec![lost]));
}
