//! The game as a player meets it, with the worker's part played by the test.

mod checking;
mod dailies;
mod embedding;
mod hints;
mod pens;

use engine::{
    Date, Genre, Puzzle, coach,
    grid::{Digit, Grid, Square, SquareSet},
    play::{Phase, Session},
    search,
    store::{MemoryStorage, Switch, Vault},
};
use jobs::Advise;

use super::update;
use crate::{
    components::Hold,
    game::{
        diagram::diagram,
        message::{Effect, Message, Moment, Visit},
        request::{Answer, PendingRequest, Request},
        state::{Dealt, State},
    },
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

struct Player {
    state: State,
    moment: Moment,
}

impl Player {
    fn open(storage: &MemoryStorage, dealt: Dealt, visit: Visit) -> Self {
        let is_daily = dealt.clone().session(0).daily().is_some();
        let vault = Vault::new(Box::new(storage.clone()));
        let mut player = Self {
            state: State::new(vault, Genre::Sudoku, is_daily, vec![dealt]),
            moment: Moment { now: 0, attempt: 1000, is_small_screen: false },
        };
        player.send(Message::Open { visit: visit.into(), today: today(), seed: 1 });
        player
    }

    fn sudoku(storage: &MemoryStorage, visit: Visit) -> Self {
        let origin = engine::play::Origin::Generated(engine::Level::Medium);
        Self::open(storage, Dealt(SUDOKU.parse().unwrap(), origin.to_string(), None), visit)
    }

    fn playing() -> Self {
        let mut player = Self::sudoku(&MemoryStorage::default(), Visit::default());
        player.send(Message::Flip(Switch::Coach));
        player.press(Key::Pause);
        player
    }

    fn send(&mut self, message: Message) -> Vec<Effect> {
        self.moment.now += 100;
        self.moment.attempt += 1;
        update(&mut self.state, message, self.moment)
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
        self.send(Message::Answered { ticket, answer: Ok(Answer::Advice(advice.into())) });
    }

    fn read_hint(&mut self) {
        self.press(Key::Hint);
        self.answer(self.pending());
        self.send(Message::TurnHint(i32::MAX));
    }

    fn session(&self) -> &Session {
        self.state.session()
    }

    fn value(&self, index: usize) -> Option<Digit> {
        self.session().cells().values()[Square::new(index)]
    }

    fn pending(&self) -> PendingRequest {
        self.state.pending.clone().unwrap()
    }

    fn warnings(&self) -> usize {
        self.state.shown_coaching().unwrap().warnings(self.session().notes()).count()
    }
}

#[test]
fn the_address_names_a_game_once_it_is_started_and_a_reload_returns_to_it() {
    let storage = MemoryStorage::default();
    let mut player = Player::sudoku(&storage, Visit::default());
    let effects = player.press(Key::Pause);
    let game = player.state.tab.id();
    assert!(game.is_some() && effects.contains(&Effect::Pin(game)));
    player.enter(5, 8);

    let reloaded = Player::sudoku(&storage, Visit { game, ..Visit::default() });
    assert_eq!((reloaded.value(5), reloaded.session().phase()), (Some(digit(8)), Phase::Paused));
}

#[test]
fn a_game_from_a_photo_is_titled_so_from_the_servers_page_on() {
    let query = |name: &str| match name {
        "p" => Some(SUDOKU.into()),
        "from" => Some("photo".into()),
        _ => None,
    };
    let storage = MemoryStorage::default();
    let dealt = Dealt(SUDOKU.parse().unwrap(), "photo".into(), None);
    let visit = Visit::read(Genre::Sudoku, false, today(), &query, &|_| None);
    let player = Player::open(&storage, dealt.clone(), visit);
    assert_eq!(player.session().phase(), Phase::Playing);
    let returned = Player::sudoku(&storage, Visit::default());
    for session in [&dealt.session(0), player.session(), returned.session()] {
        assert_eq!(crate::words::title(session).to_string(), "From a photo");
    }
}

#[test]
fn a_long_press_shows_its_note_but_makes_it_only_on_release() {
    for (ending, is_kept) in [(Hold::Released, true), (Hold::Abandoned, false)] {
        let mut player = Player::playing();
        player.tap(5);
        player.send(Message::PadHold(Hold::Began(digit(3))));
        assert!(diagram(&player.state).notes[5].contains(digit(3)));
        player.send(Message::PadHold(ending));
        assert_eq!(player.session().notes()[5].contains(digit(3)), is_kept);
    }
}

#[test]
fn a_full_grid_with_a_clash_says_why_it_has_not_finished() {
    let mut player = Player::playing();
    player.fill_all_but(SquareSet::of(Square::new(5)));
    player.enter(5, 7);
    assert!(player.state.message.to_string().contains("break a rule"));
    player.enter(5, 8);
    assert!(player.state.shown_records().is_some() && player.state.message.is_empty());
}

#[test]
fn a_hint_that_comes_after_a_move_or_a_cancel_is_dropped() {
    let interruptions: [fn(&mut Player) -> Vec<Effect>; 2] =
        [|player| player.enter(5, 8), |player| player.send(Message::CancelRequest)];
    for interrupt in interruptions {
        let mut player = Player::playing();
        player.press(Key::Hint);
        let asked = player.pending();
        interrupt(&mut player);
        player.answer(asked);
        assert!(player.state.shown_coaching().is_none());
    }
}

#[test]
fn a_hint_stays_while_notes_are_edited_and_is_hidden_by_a_pause() {
    let mut player = Player::playing();
    player.read_hint();
    player.tap(66);
    player.press(Key::Note(digit(7)));
    assert!(player.state.shown_coaching().is_some());
    assert!(diagram(&player.state).notes[66].contains(digit(7)));
    player.press(Key::Pause);
    assert!(player.state.shown_coaching().is_none());
}

#[test]
fn a_warning_about_notes_goes_when_they_are_mended() {
    let mut player = Player::playing();
    player.send(Message::FillNotes { is_agreed: true });
    player.tap(5);
    player.press(Key::Note(digit(8)));
    player.press(Key::Hint);
    player.answer(player.pending());
    assert_eq!(player.warnings(), 1);
    player.press(Key::Note(digit(8)));
    assert_eq!(player.warnings(), 0);
}

#[test]
fn a_rewind_says_how_many_moves_went_and_redo_restores_them() {
    let mut player = Player::playing();
    player.enter(5, 1);
    player.enter(10, 7);
    player.read_hint();
    player.send(Message::AcceptHint);
    assert_eq!(player.state.message.to_string(), "Took back 2 moves. Redo restores them.");
    player.press(Key::Redo);
    assert_eq!([player.value(5), player.value(10)], [Some(digit(1)), Some(digit(7))]);
}

#[test]
fn a_bad_link_is_named_even_over_a_solved_board() {
    let storage = MemoryStorage::default();
    let mut player = Player::sudoku(&storage, Visit::default());
    player.press(Key::Pause);
    player.fill_all_but(SquareSet::EMPTY);

    let visit = Visit { fault: Some("it is too short".into()), ..Visit::default() };
    let player = Player::sudoku(&storage, visit);
    assert!(player.state.is_solved());
    assert_eq!(player.state.message.to_string(), "That link cannot be opened: it is too short.");
}

#[test]
fn a_small_screen_opens_the_focus_view_at_the_first_move_unless_it_was_left() {
    let mut player = Player::playing();
    player.moment.is_small_screen = true;
    assert!(player.enter(5, 8).contains(&Effect::OpenFocusLayout));
    player.press(Key::Escape);
    assert!(!player.enter(7, 1).contains(&Effect::OpenFocusLayout));
}
