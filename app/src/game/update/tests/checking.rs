//! Check, what help costs, and the clock behind a dialog.

use engine::play::Marks;

use super::*;
use crate::game::{stakes, state::Panel};

fn check(player: &mut Player) {
    player.press(Key::Check);
    let answer = Ok(Answer::Solution(solution(player.session().puzzle()).into()));
    player.send(Message::Answered { ticket: player.pending().ticket, answer });
}

fn wrong(player: &Player) -> Vec<usize> {
    diagram(&player.state).wrong.iter().map(Square::index).collect()
}

#[test]
fn check_marks_each_wrong_entry_until_it_is_changed() {
    let mut player = Player::playing();
    player.enter(5, 1);
    player.enter(9, 7);
    check(&mut player);
    assert_eq!(
        (wrong(&player), &player.state.message.to_string()[..20]),
        (vec![5, 9], "2 numbers are wrong.")
    );
    player.enter(5, 9);
    assert_eq!(wrong(&player), [9]);
    player.enter(5, 8);
    player.enter(9, 5);
    check(&mut player);
    assert_eq!(player.state.message.to_string(), "All 2 of your numbers are right.");
}

#[test]
fn showing_wrong_numbers_is_help_from_the_first_entry() {
    let mut player = Player::playing();
    player.send(Message::Flip(Switch::ShowWrong));
    assert!(stakes::warning(&player.state).unwrap().to_string().starts_with("Show wrong numbers"));
    assert!(!player.session().marks().has(Marks::HELP));
    player.enter(5, 1);
    assert!(player.session().marks().has(Marks::HELP) && player.state.lacks_solution());
    let puzzle = player.session().puzzle().clone();
    player.send(Message::KnowSolution((puzzle.clone(), solution(&puzzle)).into()));
    assert_eq!(wrong(&player), [5]);
}

#[test]
fn filling_in_candidates_asks_first_only_while_it_has_a_cost() {
    let mut player = Player::playing();
    player.send(Message::FillNotes { is_agreed: false });
    assert_eq!(
        (&player.state.panel, player.session().marks()),
        (&Some(Panel::FillNotes), Marks::NONE)
    );
    player.send(Message::FillNotes { is_agreed: true });
    player.press(Key::Undo);
    player.send(Message::FillNotes { is_agreed: false });
    assert!(player.state.panel.is_none() && !player.session().notes()[5].is_empty());
    assert_eq!(stakes::warning(&player.state), None);
}

#[test]
fn a_dialog_stops_the_clock() {
    let mut player = Player::playing();
    for (message, seconds) in [
        (Message::ShowMenu, 60),
        (Message::ShowSettings, 60),
        (Message::ClosePanel, 60),
        (Message::Tick(today()), 120),
    ] {
        player.moment.now += 60_000;
        player.send(message);
        assert_eq!(player.state.seconds, seconds);
    }
}

#[test]
fn a_finished_grid_shows_no_selection() {
    let mut player = Player::playing();
    player.fill_all_but(SquareSet::EMPTY);
    player.tap(0);
    let diagram = diagram(&player.state);
    assert!(diagram.selection.is_empty() && diagram.shaded.is_empty() && diagram.lit.is_none());
}
