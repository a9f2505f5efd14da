//! The player's unfinished games.

use engine::{
    play::Session,
    store::{GameId, Removed},
};
use leptos::{prelude::*, task::spawn_local};
use say::{Text, home, t};

use super::{Player, summary, thumbnail::Thumbnail};
use crate::{
    address,
    browser::{dom, screen},
    components::{Button, Glyph, StorageNotices},
    words,
};

/// How many games the list shows at first, and how many each press of More adds.
const BATCH: usize = 10;

#[component]
pub fn YourGames() -> impl IntoView {
    let player = Player::shared();
    // The newest last, each with its name.
    let removed = RwSignal::new(Vec::<(Text, Removed)>::new());
    let games = Memo::new(move |_| {
        player.read(|vault, today| {
            let games = vault.games(today).into_iter();
            games.map(|it| (it.id, summary(vault, &it.session), it.session)).collect::<Vec<_>>()
        })
    });
    Effect::new(move || {
        if games.read().is_some() {
            screen::set_root_flag("data-waiting", false);
        }
    });
    let changed = move |focus: &'static str| {
        player.refresh();
        spawn_local(async move { dom::focus(focus) });
    };
    let remove = Callback::new(move |(id, name)| {
        removed.write().extend(player.vault.write_value().remove(id).map(|game| (name, game)));
        changed(".removed button");
    });
    let undo = move || {
        if let Some((_, game)) = removed.write().pop() {
            player.vault.write_value().put_back(game);
        }
        changed(".removed button, .saved-game a");
    };
    let last_removed = move || {
        let removed = removed.read();
        let (name, game) = removed.last()?;
        let news = match game.keeps_clock() {
            true => t!(home::removed_with_clock(name.clone())),
            false => t!(home::removed(name.clone())),
        };
        Some(
            view! { <span>{news}</span><Button class="quiet" label=t!(home::undo()) on_press=undo /> },
        )
    };
    let entry =
        move |(id, summary, session)| view! { <SavedGame id summary session on_remove=remove /> };
    let shown = RwSignal::new(BATCH);
    let listed = move || Vec::from_iter(games.read().iter().flatten().take(shown.get()).cloned());
    let has_more = move || games.read().as_ref().is_some_and(|games| games.len() > shown.get());
    let show_more = move || {
        let first_new = format!(".saved-game:nth-child({}) a", shown.get_untracked() + 1);
        *shown.write() += BATCH;
        spawn_local(async move { dom::focus(&first_new) });
    };
    let is_empty =
        move || games.read().as_ref().is_none_or(Vec::is_empty) && removed.read().is_empty();
    let troubles = Memo::new(move |_| {
        // Reading the games is what finds any trouble.
        let has_read = games.read().is_some();
        player.read(|vault, _| vault.troubles().to_vec()).filter(|_| has_read).unwrap_or_default()
    });
    let dismiss = Callback::new(move |trouble| {
        player.vault.write_value().dismiss(trouble);
        player.refresh();
    });
    view! {
        <StorageNotices troubles on_dismiss=dismiss />
        <section class="your-games" hidden=is_empty>
            <h2>{t!(home::your_games())}</h2>
            <p class="removed" role="status">{last_removed}</p>
            <ul>{move || listed().into_iter().map(entry).collect_view()}</ul>
            <Show when=has_more><Button class="quiet more" label=t!(home::more()) on_press=show_more /></Show>
        </section>
    }
}

#[component]
fn SavedGame(
    id: GameId,
    summary: Text,
    session: Session,
    on_remove: Callback<(GameId, Text)>,
) -> impl IntoView {
    let (genre, (entered, to_fill)) = (session.puzzle().genre(), session.progress());
    let (page, title) = match session.daily() {
        Some(daily) => (address::daily(daily), home::daily_game(genre.name())),
        None => (address::game(genre), words::kind_name(session.puzzle())),
    };
    let name = home::saved_game(title.clone(), summary.clone());
    let remove_name = home::remove_game(name.clone());
    view! {
        <li class="saved-game" data-theme-game=genre.slug()>
            <a class="door" href=page + &address::pin(id)>
                <Thumbnail session />
                <span class="door-title">{title.to_string()}</span>
                <span class="door-detail">{summary.to_string()}</span>
                <span class="door-detail">{t!(home::squares_filled(entered, to_fill))}</span>
            </a>
            <Button
                class="compact"
                glyph=Glyph::CLOSE
                label=t!(home::remove())
                name=remove_name
                on_press=move || on_remove.run((id, name.clone()))
            />
        </li>
    }
}
