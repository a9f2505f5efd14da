use engine::{
    Genre,
    play::Origin,
    store::{Damaged, Trouble},
};
use leptos::prelude::*;
use say::{Text, common, t};

use super::{Button, Glyph};
use crate::words;

/// What the player needs to know about storage. The notices that stay true cannot be dismissed.
#[component]
pub fn StorageNotices(
    troubles: Memo<Vec<Trouble>>,
    on_dismiss: Callback<Trouble>,
) -> impl IntoView {
    view! { <div class="notices"><NoticeList troubles on_dismiss /></div> }
}

/// The same, for a place that is there already.
#[component]
pub fn NoticeList(troubles: Memo<Vec<Trouble>>, on_dismiss: Callback<Trouble>) -> impl IntoView {
    let notice = move |trouble| {
        let dismiss = matches!(trouble, Trouble::SetAside(_) | Trouble::HistoryLost).then(|| {
            let on_press = move || on_dismiss.run(trouble);
            view! { <Button class="compact" glyph=Glyph::CLOSE label=t!(common::dismiss()) on_press /> }
        });
        view! { <div class="notice" role="alert"><span>{describe(trouble).to_string()}</span>{dismiss}</div> }
    };
    move || troubles.get().into_iter().map(notice).collect_view()
}

fn describe(trouble: Trouble) -> Text {
    match trouble {
        Trouble::NotSaving => common::not_saving(),
        Trouble::Newer => common::newer_save(),
        Trouble::SetAside(damaged) => common::set_aside(name(damaged)),
        Trouble::HistoryLost => common::history_lost(),
    }
}

fn name(damaged: Damaged) -> Text {
    match damaged {
        Damaged::Game { genre, origin } => {
            let game = genre.map_or(common::unknown_game(), Genre::name);
            match origin {
                Some(Origin::Generated(level)) => common::damaged_dealt_game(level.name(), game),
                Some(Origin::Original(id)) => common::damaged_original(game, id),
                Some(Origin::Daily(day)) => common::damaged_daily(game, words::date(day)),
                Some(Origin::Shared) => common::damaged_shared_game(game),
                None => common::damaged_game(game),
            }
        }
        Damaged::Page(genre) => common::damaged_page(genre.name()),
        Damaged::Times(genre) => common::damaged_times(genre.name()),
        Damaged::Stars => common::damaged_stars(),
        Damaged::Lessons => common::damaged_lessons(),
        Damaged::Settings => common::damaged_settings(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_save_is_named() {
        let origin = Origin::from_text("daily:2026-12-25");
        let said =
            describe(Trouble::SetAside(Damaged::Game { genre: Some(Genre::Killer), origin }))
                .to_string();
        assert!(said.starts_with("Your daily Killer Sudoku of 25 December 2026 was damaged"));
    }
}
