//! The player's unfinished games.

use engine::{
    play::Session,
    store::{GameId, Removed},
};
use leptos::{prelude::*, task::spawn_local};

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
    let removed = RwSignal::new(Vec::<(String, Removed)>::new());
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
        let clock =
            if game.keeps_clock() { " Its clock goes on if you play it again." } else { "" };
        let news = format!("Removed {name}.{clock}");
        Some(view! { <span>{news}</span><Button class="quiet" label="Undo" on_press=undo /> })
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
            <h2>"Your games"</h2>
            <p class="removed" role="status">{last_removed}</p>
            <ul>{move || listed().into_iter().map(entry).collect_view()}</ul>
            <Show when=has_more><Button class="quiet more" label="More" on_press=show_more /></Show>
        </section>
    }
}

#[component]
fn SavedGame(
    id: GameId,
    summary: String,
    session: Session,
    on_remove: Callback<(GameId, String)>,
) -> impl IntoView {
    let (genre, (entered, to_fill)) = (session.puzzle().genre(), session.progress());
    let (page, title) = match session.daily() {
        Some(daily) => (address::daily(daily), ["Daily ", genre.name()].concat()),
        None => (address::game(genre), words::kind_name(session.puzzle()).into()),
    };
    let name = format!("{title}, {summary}");
    let remove_name = ["Remove ", &name].concat();
    view! {
        <li class="saved-game" data-theme-game=genre.slug()>
            <a class="door" href=page + &address::pin(id)>
                <Thumbnail session />
                <span class="door-title">{title}</span>
                <span class="door-detail">{summary}</span>
                <span class="door-detail">{format!("{entered} of {to_fill} squares filled")}</span>
            </a>
            <Button
                class="compact"
                glyph=Glyph::CLOSE
                label="Remove"
                name=remove_name
                on_press=move || on_remove.run((id, name.clone()))
            />
        </li>
    }
}
