//! The game in a frame on another site.

use super::*;
use crate::address::Embed;

/// The page has `SUDOKU` on it if the query names that, and otherwise no puzzle, as in an export.
fn framed(storage: &MemoryStorage, query: &str) -> (Player, Vec<Effect>) {
    let dealt = query.contains(SUDOKU).then(|| Dealt(SUDOKU.parse().unwrap(), String::new(), None));
    let vault = Vault::new(Box::new(storage.clone()));
    let state = State::new(vault, Genre::Sudoku, false, Vec::from_iter(dealt));
    let mut player = Player {
        state: State { is_embedded: true, ..state },
        moment: Moment { now: 0, attempt: 1000, is_small_screen: true },
    };
    let look_up = |name: &str| {
        Some(form_urlencoded::parse(query.as_bytes()).find(|it| it.0 == name)?.1.into())
    };
    let embed = Embed::read(&look_up, today()).into();
    let effects = player.send(Message::OpenEmbed { embed, today: today(), seed: 1 });
    (player, effects)
}

#[test]
fn an_embed_waits_for_its_reader_has_hints_and_saves() {
    let (storage, query) = (MemoryStorage::default(), format!("p={SUDOKU}&from=solver"));
    let (mut player, _) = framed(&storage, &query);
    assert_eq!(player.session().phase(), Phase::Ready);
    player.press(Key::Pause);
    player.enter(5, 8);
    player.read_hint();
    assert!(player.state.shown_coaching().is_some());
    assert_eq!(framed(&storage, &query).0.value(5), Some(digit(8)));
}

#[test]
fn an_embed_opens_no_focus_view_and_offers_no_restart() {
    let (mut player, _) = framed(&MemoryStorage::default(), &format!("p={SUDOKU}"));
    player.press(Key::Pause);
    assert!(!player.enter(5, 8).contains(&Effect::OpenFocusLayout));
    player.press(Key::Restart);
    assert_eq!((player.state.in_focus_view, player.state.panel), (false, None));
}

#[test]
fn a_page_with_no_puzzle_asks_for_the_daily_or_gives_way_to_the_right_genre() {
    let (player, _) = framed(&MemoryStorage::default(), "daily=sudoku&level=hard");
    let daily = engine::play::Daily::new(Genre::Sudoku, today(), Some(engine::Level::Hard));
    assert_eq!(player.pending().request, Request::Daily { daily, with_solution: false });

    let (_, effects) = framed(&MemoryStorage::default(), "daily=futoshiki&theme=dark");
    let [Effect::Redirect(address)] = &effects[..] else { panic!("{effects:?}") };
    assert_eq!(address.as_str(), "/embed/futoshiki?daily=futoshiki&theme=dark");
}

#[test]
fn a_bad_embed_names_its_fault_and_shows_none_of_the_readers_games() {
    let storage = MemoryStorage::default();
    Player::sudoku(&storage, Visit::default()).press(Key::Pause);
    let (player, _) = framed(&storage, "daily=chess");
    assert!(player.state.message.to_string().contains("no game called “chess”"));
    assert!(!player.state.is_ready && player.state.pending.is_none());
}
