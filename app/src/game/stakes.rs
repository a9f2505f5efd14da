//! What a game still stands to earn, which the player is told before anything costs it.

use engine::{
    play::Marks,
    progress::{Category, Star},
    store::Switch,
};
use say::{Text, game};

use super::state::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    BestTime,
    FreshClear,
}

impl Stake {
    pub fn of(state: &State) -> Option<Self> {
        let (session, collection) = (state.session(), state.tab.collection());
        if state.is_solved() || state.tab.is_lesson() || session.marks().is_assisted() {
            return None;
        }
        let Some(original) = session.origin().original() else {
            return Category::of(session).keeps_best().then_some(Self::BestTime);
        };
        let is_fresh = !session.marks().has(Marks::UNDO) && !collection.has_collected(original);
        (is_fresh && !collection.has_star(Star::FreshClear)).then_some(Self::FreshClear)
    }

    /// For the question before something that costs it.
    pub const fn loss(self) -> Text {
        match self {
            Self::BestTime => game::loses_best_time(),
            Self::FreshClear => game::loses_fresh_clear(),
        }
    }
}

/// It stands by the tools for as long as one press of them would cost something.
pub fn warning(state: &State) -> Option<Text> {
    Some(match (Stake::of(state)?, state.tab.is_on(Switch::ShowWrong)) {
        (Stake::BestTime, true) => game::show_wrong_costs_best(),
        (Stake::FreshClear, true) => game::show_wrong_costs_star(),
        (Stake::BestTime, false) if state.offers_help() => game::help_costs_best(),
        (Stake::BestTime, false) => return None,
        (Stake::FreshClear, false) => game::help_costs_star(),
    })
}
