//! A scripted player who takes every hint, and checks each page against the board.

use proptest::prelude::*;

use super::{claims::check_claims, is_drawable};
use crate::{
    Game, Level, Puzzle,
    coach::*,
    generate::{Kind, generate},
    grid::{Candidate, Digit, DigitSet, Grid},
    lessons,
    logic::{
        CandidateSet, Position,
        tests::{Case, seeded},
    },
    search,
};

pub struct Player {
    pub question: Question,
    pub solution: Grid,
    /// What the placed numbers allow, less what the notes or the last hint have ruled out.
    pub board: Position,
    reasons: Vec<(String, Vec<Link>, Vec<Arrow>)>,
}

impl Player {
    pub fn new(puzzle: &Puzzle, notes_are_full: bool, notation: Notation) -> Self {
        let mut question = Question::new(puzzle.clone(), *puzzle.givens());
        question.taught = vec![DigitSet::EMPTY; puzzle.layout().area()];
        (question.notes_are_full, question.style.notation) = (notes_are_full, notation);
        let solution = search::solve(puzzle).unwrap().unique().unwrap();
        let mut player =
            Self { question, solution, board: Position::start(puzzle), reasons: Vec::new() };
        player.write_notes();
        player
    }

    pub fn write_notes(&mut self) {
        if self.question.notes_are_full {
            let (squares, open) =
                (self.question.puzzle.layout().squares(), self.board.candidates());
            self.question.notes = squares.iter().map(|square| open.digits_at(square)).collect();
        }
    }

    /// Reads a hint to its end and accepts its proposal.
    pub fn take_hint(&mut self) -> Advice {
        let advice = advise(&self.question, &self.solution);
        assert_eq!(advice.warnings, []);
        assert_eq!(
            [advice.pages[0].stage, advice.pages[1].stage],
            [Stage::Where, Stage::Technique]
        );
        assert!(advice.pages.iter().filter(|page| page.stage == Stage::Recall).count() <= 1);
        let is_known = |it: &Candidate| self.question.taught[it.square.index()].contains(it.digit);
        for page in advice.pages.iter().filter(|page| !page.teaches.is_empty()) {
            assert!(!page.teaches.iter().all(is_known), "taught twice: {}", page.text);
        }
        if !self.question.notes_are_full {
            // With no notes, each hint starts again from the numbers.
            self.board = Position::of(&self.question.puzzle, &self.question.values);
            self.reasons.clear();
        }
        let mut whole = advice.clone();
        whole.show_why();
        whole.pages.iter().for_each(|page| self.read(page));
        let lessons: Vec<_> = advice.pages.iter().filter(|page| !page.teaches.is_empty()).collect();
        match &advice.proposal {
            &Proposal::Fill(placement) => {
                assert!(lessons.is_empty() || !self.question.notes_are_full);
                assert_eq!(self.solution[placement.square], Some(placement.digit));
                assert_eq!(self.question.values[placement.square].replace(placement.digit), None);
                self.board.place(placement);
            }
            Proposal::Remove(notes) => {
                assert!(self.question.notes_are_full && lessons.len() == 1);
                assert_eq!(notes, &lessons[0].teaches);
            }
            other => panic!("{other:?}"),
        }
        self.write_notes();
        advice
    }

    fn read(&mut self, page: &AdvicePage) {
        let AdvicePage { stage, technique, text, highlights, teaches, .. } = page;
        check_page(page);
        match stage {
            Stage::Technique => assert!(
                text.trim_start_matches("Technique: ")
                    .starts_with(&technique.unwrap().name().to_string())
            ),
            Stage::Reason => {
                assert!(text.starts_with(&format!("{}: ", technique.expect("no reveal").name())));
                for &(square, shown) in &highlights.candidates {
                    assert_eq!(shown, self.board.options(square), "{text}");
                }
                if self.question.style.notation == Notation::Short {
                    assert!(!(1..=9).any(|n| text.contains(&format!(", column {n}"))), "{text}");
                    check_claims(page, &self.board, self.question.puzzle.layout());
                }
            }
            _ => assert_eq!(teaches, &[]),
        }
        for &removal in teaches {
            assert_ne!(self.solution[removal.square], Some(removal.digit), "{text}");
            assert!(self.board.candidates().contains(removal), "taught twice: {text}");
            self.board.rule_out(&CandidateSet::of(removal));
            self.question.taught[removal.square.index()].insert(removal.digit);
        }
        // Nor does one pattern come back for other squares. Signs do, as their bounds tighten.
        if !teaches.is_empty() && highlights.signs.is_empty() {
            let Highlights { region, evidence, keys, links, .. } = highlights;
            let pattern =
                format!("{technique:?} {region:?} {evidence:?} {keys:?} {:?}", highlights.on);
            let reason = (pattern, links.clone(), highlights.arrows.clone());
            assert!(!self.reasons.contains(&reason), "taught twice: {text}");
            self.reasons.push(reason);
        }
    }

    fn finish(mut self) {
        while !self.question.values.is_full() {
            self.take_hint();
        }
        assert_eq!(self.question.values, self.solution);
        assert_eq!(advise(&self.question, &self.solution).proposal, Proposal::Nothing);
    }
}

/// What holds of any page, whatever the board.
pub fn check_page(page: &AdvicePage) {
    let AdvicePage { text, technique, highlights, .. } = page;
    assert!(text.chars().count() <= PAGE_LENGTH && !text.contains("  "), "{text}");
    let body =
        technique.and_then(|it| text.strip_prefix(&it.name().to_string())?.strip_prefix(": "));
    if let Some(body) = body {
        assert_eq!((page.body(), page.name_and_rest().1), (body, &*format!(": {body}")));
    }
    let body = body.unwrap_or(text);
    let is_notation = body.starts_with(['(', '…']);
    let starts_well =
        matches!(body.as_bytes(), [b'A'..=b'Z' | b'1'..=b'9', ..] | [b'r', b'1'..=b'9', ..]);
    assert!(is_notation || starts_well && body.ends_with(['.', '?']), "{text}");
    assert!(is_drawable(highlights), "{text}");
    let overlap = |one: &Group, other: &Group| one.members().intersects(&other.members());
    assert!(
        !highlights.on.iter().any(|on| highlights.off.iter().any(|off| overlap(on, off))),
        "{text}"
    );
}

fn finish_in_every_way(puzzle: &Puzzle) {
    for notes_are_full in [true, false] {
        for notation in [Notation::Plain, Notation::Short] {
            Player::new(puzzle, notes_are_full, notation).finish();
        }
    }
}

#[test]
fn hints_finish_the_hardest_games_and_teach_no_step_twice() {
    let kinds = [
        (Game::Sudoku, 9, Level::Expert),
        (Game::Sudoku, 9, Level::Master),
        (Game::Futoshiki, 7, Level::Expert),
        (Game::Futoshiki, 9, Level::Expert),
    ];
    for (game, size, level) in kinds {
        for seed in 0..4 {
            finish_in_every_way(&generate(Kind::new(game, size, level).unwrap(), seed).unwrap());
        }
    }
}

#[test]
fn hints_finish_every_practice_position() {
    let examples = lessons::all().iter().flat_map(|lesson| &lesson.examples);
    for example in examples.filter(|example| example.position.is_standard()) {
        finish_in_every_way(&example.position);
    }
}

#[test]
fn a_run_of_signs_starts_from_the_bound_that_earlier_pages_left() {
    let text = "7:0,0,0,0,0L,0,0,0,0RL,0,0R,0U,0,0,0U,0U,1,0,0,0R,0,0,0,0,0L,0,0D,0,0,0RL,0,0,0U,0L,\
                0U,0,0D,0U,0U,0UD,0UD,0D,0,0R,0,0,0,0,0,";
    finish_in_every_way(&text.parse().unwrap());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_words_agree_with_the_board_as_it_is_shown(case in Case::any(), notes_are_full: bool) {
        Player::new(&case.puzzle, notes_are_full, Notation::Short).finish();
    }

    #[test]
    fn every_page_fits_a_phone(case in Case::any(), notes_are_full: bool) {
        Player::new(&case.puzzle, notes_are_full, Notation::Plain).finish();
    }

    #[test]
    fn why_proves_what_is_true_or_admits_that_it_cannot(case in Case::any(), full: bool, hints in 0..12, asked: [u8; 4]) {
        let mut player = Player::new(&case.puzzle, full, Notation::Short);
        for _ in 0..hints {
            player.take_hint();
        }
        let open = player.board.candidates().to_vec();
        for target in asked.map(|index| open[usize::from(index) % open.len()]) {
            let advice = why(&player.question, target.square, Some(target.digit), &case.solution);
            advice.pages.iter().for_each(check_page);
            let taught: Vec<_> = advice.pages.iter().flat_map(|page| page.teaches.clone()).collect();
            prop_assert!(!taught.iter().any(|&removal| case.is_true(removal)));
            let mut placed = advice.pages.iter().filter_map(|page| page.highlights.placement);
            prop_assert!(placed.all(|placement| case.is_true(placement)));
            if advice.pages[0].text.starts_with("No short reason is in reach yet") {
                prop_assert_eq!((advice.pages.len(), advice.proposal), (1, Proposal::Nothing));
            } else if case.is_true(target) {
                prop_assert_eq!(advice.pages.last().unwrap().highlights.placement, Some(target));
                prop_assert_eq!(advice.proposal, Proposal::Fill(target));
            } else {
                prop_assert!(taught.contains(&target), "{:?}", advice);
            }
        }
    }

    #[test]
    fn why_has_a_reason_for_whatever_a_single_step_shows(case in Case::any()) {
        let mut player = Player::new(&case.puzzle, true, Notation::Plain);
        for _ in 0..12 {
            let before = player.question.clone();
            let (square, digit): (_, Option<Digit>) = match player.take_hint().proposal {
                Proposal::Fill(placement) => (placement.square, None),
                Proposal::Remove(notes) => (notes[0].square, Some(notes[0].digit)),
                _ => unreachable!(),
            };
            prop_assert_ne!(why(&before, square, digit, &case.solution).proposal, Proposal::Nothing);
        }
    }
}
