//! The game as a player meets it, with the panels' and the worker's parts played by the test.

use engine::{
    Date, Genre, Puzzle, coach,
    generate::daily,
    grid::{Digit, Grid, Square, SquareSet},
    play::{Phase, Session},
    search,
    store::{MemoryStorage, Switch, Vault},
};

use super::update;
use crate::{
    briefing::{Action, Answer, Briefing, Panel, PendingRequest, Request},
    components::Hold,
    game::{
        brief::briefing,
        diagram::diagram,
        message::{Effect, Message, Moment, Visit},
        state::{Dealt, State},
    },
    jobs::Advise,
    keys::Key,
};

/// Square 5 takes an 8. A 1 there is wrong but clashes with nothing.
const SUDOKU: &str =
    "42365.7....8.4...6961..2548...82...1...4..295214.3..6.1...956...3......2.5..83974";

fn today() -> Date {
    Date::new(2026, 6, 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn solution(puzzle: &Puzzle) -> Grid {
    search::solve(puzzle).unwrap().unique().unwrap()
}

struct Page {
    state: State,
    moment: Moment,
}

impl Page {
    fn open(storage: &MemoryStorage, dealt: Dealt, visit: Visit) -> Self {
        let is_daily = dealt.clone().session(0).daily().is_some();
        let vault = Vault::new(Box::new(storage.clone()));
        let mut page = Self {
            state: State::new(vault, Genre::Sudoku, is_daily, vec![dealt]),
            moment: Moment { now: 0, attempt: 1000, is_small_screen: false },
        };
        page.send(Message::Open { visit: visit.into(), today: today(), seed: 1 });
        page
    }

    fn sudoku(storage: &MemoryStorage, visit: Visit) -> Self {
        let origin = engine::play::Origin::Generated(engine::Level::Medium);
        Self::open(storage, Dealt(SUDOKU.parse().unwrap(), origin.to_string(), None), visit)
    }

    fn playing() -> Self {
        let mut page = Self::sudoku(&MemoryStorage::default(), Visit::default());
        page.act(Action::Flip(Switch::Coach));
        page.press(Key::Pause);
        page
    }

    fn daily() -> Self {
        let puzzle = daily::puzzle(engine::Game::Sudoku, today()).unwrap();
        let dealt = Dealt(puzzle, engine::play::Origin::Daily(today()).to_string(), None);
        let mut page = Self::open(&MemoryStorage::default(), dealt, Visit::default());
        page.press(Key::Pause);
        page
    }

    fn send(&mut self, message: Message) -> Vec<Effect> {
        self.moment.now += 100;
        self.moment.attempt += 1;
        update(&mut self.state, message, self.moment)
    }

    fn act(&mut self, action: Action) -> Vec<Effect> {
        self.send(Message::Action(action))
    }

    fn press(&mut self, key: Key) -> Vec<Effect> {
        self.send(Message::Key(key))
    }

    fn tap(&mut self, index: usize) {
        self.send(Message::Tap { square: Square::new(index), extends: false });
    }

    fn enter(&mut self, index: usize, value: u8) -> Vec<Effect> {
        self.tap(index);
        self.press(Key::Number(digit(value)))
    }

    fn fill_all_but(&mut self, left: SquareSet) {
        let puzzle = self.session().puzzle().clone();
        for (square, digit) in solution(&puzzle).numbers().filter(|it| !left.contains(it.0)) {
            self.enter(square.index(), digit.index() as u8 + 1);
        }
    }

    /// Answers a request for advice as the worker would.
    fn answer(&mut self, PendingRequest { ticket, request }: PendingRequest) {
        let Request::Advice(job) = request else { panic!("{request:?} is not for advice") };
        let Advise(question, _) = *job;
        let advice = coach::advise(&question, &solution(&question.puzzle));
        self.act(Action::Answered { ticket, answer: Ok(Answer::Advice(advice.into())) });
    }

    fn read_hint(&mut self) {
        self.press(Key::Hint);
        self.answer(self.briefing().pending.unwrap());
        self.act(Action::TurnHint(i32::MAX));
    }

    fn session(&self) -> &Session {
        self.state.session()
    }

    fn value(&self, index: usize) -> Option<Digit> {
        self.session().cells().values()[Square::new(index)]
    }

    fn briefing(&self) -> Briefing {
        briefing(&self.state)
    }
}

#[test]
fn the_address_names_a_game_once_it_is_started_and_a_reload_returns_to_it() {
    let storage = MemoryStorage::default();
    let mut page = Page::sudoku(&storage, Visit::default());
    let effects = page.press(Key::Pause);
    let game = page.state.tab.id();
    assert!(game.is_some() && effects.contains(&Effect::Pin(game)));
    page.enter(5, 8);

    let reloaded = Page::sudoku(&storage, Visit { game, ..Visit::default() });
    assert_eq!((reloaded.value(5), reloaded.session().phase()), (Some(digit(8)), Phase::Paused));
}

#[test]
fn number_first_only_chooses_on_the_pad_even_after_a_drag() {
    let mut page = Page::playing();
    page.act(Action::Flip(Switch::NumberFirst));
    page.send(Message::PadKey(digit(8)));
    page.tap(5);
    for (index, extends) in [(9, false), (10, true)] {
        page.send(Message::Select { square: Square::new(index), extends });
    }
    page.send(Message::PadKey(digit(7)));
    page.tap(10);
    assert_eq!([page.value(5), page.value(10)], [Some(digit(8)), Some(digit(7))]);
    assert!(page.session().notes().iter().all(|notes| notes.is_empty()));
    assert_eq!(page.session().mistakes(), 0);
}

#[test]
fn a_long_press_shows_its_note_but_makes_it_only_on_release() {
    for (ending, is_kept) in [(Hold::Released, true), (Hold::Abandoned, false)] {
        let mut page = Page::playing();
        page.tap(5);
        page.send(Message::PadHold(Hold::Began(digit(3))));
        assert!(diagram(&page.state).notes[5].contains(digit(3)));
        page.send(Message::PadHold(ending));
        assert_eq!(page.session().notes()[5].contains(digit(3)), is_kept);
    }
}

#[test]
fn a_full_grid_with_a_clash_says_why_it_has_not_finished() {
    let mut page = Page::playing();
    page.fill_all_but(SquareSet::of(Square::new(5)));
    page.enter(5, 7);
    assert!(page.state.message.contains("break a rule"));
    page.enter(5, 8);
    assert!(page.briefing().finish.is_some() && page.state.message.is_empty());
}

#[test]
fn a_hint_that_comes_after_a_move_or_a_cancel_is_dropped() {
    let interruptions: [fn(&mut Page) -> Vec<Effect>; 2] =
        [|page| page.enter(5, 8), |page| page.send(Message::CancelRequest)];
    for interrupt in interruptions {
        let mut page = Page::playing();
        page.press(Key::Hint);
        let asked = page.briefing().pending.unwrap();
        interrupt(&mut page);
        page.answer(asked);
        assert_eq!(page.briefing().hint, None);
    }
}

#[test]
fn a_hint_stays_while_notes_are_edited_and_is_hidden_by_a_pause() {
    let mut page = Page::playing();
    page.read_hint();
    page.tap(66);
    page.press(Key::Note(digit(7)));
    assert!(page.briefing().hint.is_some());
    assert!(diagram(&page.state).notes[66].contains(digit(7)));
    page.press(Key::Pause);
    assert_eq!(page.briefing().hint, None);
}

#[test]
fn a_warning_about_notes_goes_when_they_are_mended() {
    let mut page = Page::playing();
    page.send(Message::FillNotes);
    page.tap(5);
    page.press(Key::Note(digit(8)));
    page.press(Key::Hint);
    page.answer(page.briefing().pending.unwrap());
    assert_eq!(page.briefing().hint.unwrap().warnings.len(), 1);
    page.press(Key::Note(digit(8)));
    assert!(page.briefing().hint.unwrap().warnings.is_empty());
}

#[test]
fn a_rewind_says_how_many_moves_went_and_redo_restores_them() {
    let mut page = Page::playing();
    page.enter(5, 1);
    page.enter(10, 7);
    page.read_hint();
    page.act(Action::AcceptHint);
    assert_eq!(page.state.message, "Took back 2 moves. Redo restores them.");
    page.press(Key::Redo);
    assert_eq!(page.value(5), Some(digit(1)));
}

#[test]
fn at_midnight_a_solved_daily_gives_way_and_takes_its_dialog_with_it() {
    for opener in [Message::Action(Action::ShareResult), Message::Key(Key::Restart)] {
        let mut page = Page::daily();
        page.fill_all_but(SquareSet::EMPTY);
        page.send(opener);
        assert!(matches!(page.briefing().panel, Some(Panel::Result | Panel::Restart)));
        let tomorrow = today().plus_days(1).unwrap();
        page.send(Message::Tick(tomorrow));
        let Briefing { panel, finish, pending, archive, .. } = page.briefing();
        assert_eq!((panel, finish), (None, None));
        let request = pending.unwrap().request;
        assert!(matches!(request, Request::Daily { daily, .. } if daily.date == tomorrow));
        assert_eq!(archive.unwrap().streak.current, 1);
    }
}

#[test]
fn at_midnight_a_daily_under_way_stays() {
    let mut page = Page::daily();
    page.send(Message::Tick(today().plus_days(1).unwrap()));
    assert_eq!((page.session().origin().date(), page.briefing().pending), (Some(today()), None));
}

#[test]
fn a_bad_link_is_named_even_over_a_solved_board() {
    let storage = MemoryStorage::default();
    let mut page = Page::sudoku(&storage, Visit::default());
    page.press(Key::Pause);
    page.fill_all_but(SquareSet::EMPTY);

    let visit = Visit { fault: Some("it is too short".into()), ..Visit::default() };
    let page = Page::sudoku(&storage, visit);
    assert!(page.state.is_solved());
    assert_eq!(page.state.message, "That link cannot be opened: it is too short.");
}

#[test]
fn a_small_screen_opens_the_focus_view_at_the_first_move_unless_it_was_left() {
    let mut page = Page::playing();
    page.moment.is_small_screen = true;
    assert!(page.enter(5, 8).contains(&Effect::OpenFocusLayout));
    page.press(Key::Escape);
    assert!(!page.enter(7, 1).contains(&Effect::OpenFocusLayout));
}
