//! A reader who remembers nothing checks each hint on the board, in games with skips and undos.

use proptest::prelude::*;

use super::{player::check_page, solved, texts};
use crate::{
    Genre, Level, Puzzle,
    coach::*,
    generate::{Kind, generate},
    grid::{Candidate, Digit, Grid, Square},
    logic::{CandidateSet, Position, Technique, tests::seeded},
    play::{Command, NoteSet, Origin, Session},
};

const SEVEN: &str = "7:0,0,0L,0,0R,0,0,2,0D,0U,0R,0,0L,0DL,0,0,0D,0L,0,0,0,0,0D,0,0R,0U,0,0,0,0,0U,\
                     0L,0,0,0,0,0,0UL,0,0,0R,0,0,0R,0U,0,0U,0UL,0L";
const SIX: &str = "6:0,0R,0D,0,0L,0,0U,0,0,0L,0D,3D,0,0U,0U,0U,0R,0D,0R,0,0U,0R,0,0,0,0L,0,0,0U,0D,\
                   0,0,0,0L,0,0";

struct Game {
    session: Session,
    solution: Grid,
}

impl Game {
    fn new(text: &str, has_auto_notes: bool) -> Self {
        let (puzzle, solution) = solved(text);
        let mut game = Self { session: Session::new(1, puzzle, Origin::Shared), solution };
        game.session.set_auto_notes(has_auto_notes);
        game.act(Command::Start);
        game
    }

    fn act(&mut self, command: Command) {
        self.session.perform(command, 0);
    }

    fn enter(&mut self, Candidate { square, digit }: Candidate) {
        self.act(Command::Select(square));
        self.act(Command::Enter(digit));
    }

    fn hint(&self) -> Advice {
        let advice = advise(&Question::about(&self.session, Style::default()), &self.solution);
        self.check(&advice);
        advice
    }

    fn why(&self, square: Square, digit: Option<Digit>) -> Advice {
        let question = Question::about(&self.session, Style::default());
        let advice = why(&question, square, digit, &self.solution);
        self.check(&advice);
        advice
    }

    fn read(&mut self, pages: &[AdvicePage]) {
        self.act(Command::Teach(pages.iter().flat_map(|it| it.teaches.clone()).collect()));
    }

    fn follow_hint(&mut self) {
        let advice = self.hint();
        self.read(&advice.pages);
        match advice.proposal {
            Proposal::Fill(placement) => self.enter(placement),
            Proposal::Remove(notes) => self.act(Command::RemoveNotes(notes.into_iter().collect())),
            other => panic!("{other:?}"),
        }
    }

    /// What the numbers allow, less what Auto notes leave out.
    fn board(&self) -> Position {
        let mut board =
            Style::default().position(self.session.puzzle(), self.session.cells().values());
        let notes = self.session.notes();
        for note in board.candidates().to_vec() {
            if self.session.has_auto_notes() && !notes[note.square.index()].contains(note.digit) {
                board.rule_out(&CandidateSet::of(note));
            }
        }
        board
    }

    fn has_removed_a_note(&self) -> bool {
        let mut fresh = Session::new(1, self.session.position(), Origin::Shared);
        fresh.set_auto_notes(true);
        self.session.has_auto_notes() && fresh.notes() != self.session.notes()
    }

    fn check(&self, advice: &Advice) {
        let mut whole = advice.clone();
        whole.show_why();
        assert!(!whole.rests_on_recall(whole.pages.len()));
        let proved: Vec<_> = whole.pages.iter().flat_map(|page| page.teaches.clone()).collect();
        for page in advice.pages.iter().filter(|page| page.stage == Stage::Recall) {
            for removal in &page.highlights.removals {
                assert!(self.session.taught()[removal.square.index()].contains(removal.digit));
                assert!(proved.contains(removal), "no reason for {removal:?}");
            }
            self.check_pages(&advice.pages);
        }
        self.check_pages(&whole.pages);
    }

    fn check_pages(&self, pages: &[AdvicePage]) {
        let (mut board, mut steps) = (self.board(), 0);
        let start = board.clone();
        let story = pages.iter().map(|page| &*page.text).collect::<Vec<_>>().join("\n");
        let story = format!("{}\n{story}", self.session.position());
        for (place, page) in pages.iter().enumerate() {
            let AdvicePage { stage, technique, text, highlights, teaches, .. } = page;
            check_page(page);
            assert!(!text.contains("Your notes") || self.has_removed_a_note(), "{story}");
            assert!(!text.contains("earlier step") || board != start, "{story}");
            assert!(!text.contains(" sign between") || !highlights.signs.is_empty(), "{story}");
            if *stage == Stage::Recall {
                highlights.removals.iter().for_each(|&it| board.rule_out(&CandidateSet::of(it)));
            }
            let Some(technique) = technique.filter(|_| *stage == Stage::Reason) else { continue };
            let goes_on = pages.get(place + 1).is_some_and(|it| it.highlights == *highlights);
            let placement = highlights.placement.filter(|_| !goes_on);
            if technique == Technique::FORCING_CHAIN {
                let singles = Technique::ALL.into_iter().filter(|it| it.places());
                for single in singles.flat_map(|it| it.steps(&board)).filter_map(|it| it.placement)
                {
                    let is_link = highlights.on.contains(&single.into());
                    assert!(!is_link, "{single:?} needs no supposition: {story}");
                }
            }
            if placement.is_some() || !teaches.is_empty() {
                assert!(follows(technique, placement, teaches, &board), "{text} in {story}");
                teaches.iter().for_each(|&it| board.rule_out(&CandidateSet::of(it)));
                placement.into_iter().for_each(|it| board.place(it));
                steps += 1;
            }
        }
        for (lead, count) in [("the key one of ", steps), ("The next ", pages.len() - 1)] {
            if let Some((_, rest)) = story.split_once(lead) {
                assert_eq!(rest.split(' ').next(), Some(&*count.to_string()), "{story}");
            }
        }
    }
}

/// Whether the technique gets that result from this board. A chain's search finds only the shortest,
/// so its result is tried out instead.
fn follows(
    technique: Technique,
    placement: Option<Candidate>,
    removals: &[Candidate],
    board: &Position,
) -> bool {
    if technique.is_chain() || technique.slug().starts_with("als") {
        return removals.iter().all(|&removal| {
            let mut trial = board.clone();
            trial.place(removal);
            while trial.propagate().is_ok() {
                let Some(step) = trial.next_step() else { return false };
                trial.apply(&step);
            }
            true
        });
    }
    let steps = technique.steps(board);
    steps.iter().any(|step| step.placement == placement)
        && removals.iter().all(|&it| steps.iter().any(|step| step.removals.contains(it)))
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Follow(usize),
    /// Reads from this page to the end, and closes the hint.
    Skip(usize),
    Undo(usize),
    /// Enters a right number that no hint has given.
    Leap(usize),
    Why(usize, bool),
    FlipAutoNotes,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        3 => (1..6_usize).prop_map(Action::Follow),
        2 => (0..8_usize).prop_map(Action::Skip),
        2 => (1..8_usize).prop_map(Action::Undo),
        1 => (0..729_usize).prop_map(Action::Leap),
        2 => (0..729_usize, any::<bool>()).prop_map(|(at, whole)| Action::Why(at, whole)),
        1 => Just(Action::FlipAutoNotes),
    ]
}

fn puzzle() -> impl Strategy<Value = Puzzle> {
    let standard = [Genre::Sudoku, Genre::Futoshiki].into_iter().flat_map(Kind::graded);
    let family = Kind::of_family().filter(|kind| kind.level() <= Level::Hard);
    let kinds = prop::sample::select(standard.chain(family).collect::<Vec<_>>());
    (kinds, any::<u64>().no_shrink()).prop_map(|(kind, seed)| generate(kind, seed).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(120) })]

    #[test]
    fn every_hint_can_be_checked_on_the_board(
        puzzle in puzzle(),
        has_auto_notes: bool,
        actions in prop::collection::vec(action(), 12),
    ) {
        let mut game = Game::new(&puzzle.to_string(), has_auto_notes);
        for action in actions {
            let open = game.board().candidates().to_vec();
            let Some(pick) = (!open.is_empty()).then_some(|at: usize| open[at % open.len()]) else { break };
            match action {
                Action::Follow(count) => {
                    for _ in 0..count.min(game.board().empty_squares().len()) {
                        game.follow_hint();
                    }
                }
                Action::Skip(from) => {
                    let pages = game.hint().pages;
                    game.read(&pages[from.min(pages.len() - 1)..]);
                }
                Action::Undo(count) => (0..count).for_each(|_| game.act(Command::Undo)),
                Action::Leap(at) => {
                    let square = pick(at).square;
                    game.enter(Candidate::new(square, game.solution[square].unwrap()));
                }
                Action::Why(at, whole) => {
                    let pages = game.why(pick(at).square, (!whole).then_some(pick(at).digit)).pages;
                    game.read(&pages);
                }
                Action::FlipAutoNotes => game.session.set_auto_notes(!game.session.has_auto_notes()),
            }
        }
    }
}

#[test]
fn after_undo_to_the_empty_grid_the_first_hint_is_told_again_in_full() {
    let mut game = Game::new(SEVEN, false);
    let first = game.hint();
    (0..9).for_each(|_| game.follow_hint());
    assert_ne!(game.session.taught(), &NoteSet::default()[..49]);
    (0..9).for_each(|_| game.act(Command::Undo));
    assert_eq!(game.hint(), first);
}

#[test]
fn a_hint_from_auto_notes_names_the_signs_or_the_cage() {
    let killer = generate(Kind::at(Genre::Killer, 6, Level::Easy.into()).unwrap(), 0).unwrap();
    for (puzzle, cause) in [(SEVEN, " sign"), (&killer.to_string(), "The sum")] {
        let (mut game, mut story) = (Game::new(puzzle, true), String::new());
        for _ in 0..20 {
            story += &texts(&game.hint()).concat();
            game.follow_hint();
        }
        assert!(story.contains(cause), "{story}");
    }
    let first = texts(&Game::new(SEVEN, true).hint()).concat();
    assert!(first.contains(" sign") && !first.contains("notes"), "{first}");
}

#[test]
fn why_keeps_what_is_true_anyway_out_of_its_chain() {
    let mut game = Game::new(SIX, true);
    for (at, number) in [(17, 2), (23, 1), (34, 1)] {
        game.enter(Candidate::new(Square::new(at), Digit::new(number).unwrap()));
    }
    let advice = game.why(Square::new(35), None);
    assert!(advice.pages.len() <= 12, "{:#?}", texts(&advice));
}
