//! A finished game's words and buttons.

use engine::play::format_time;
use leptos::prelude::*;

use crate::{
    address,
    components::{Button, Glyph, Icon, TechniqueChips},
    game::{
        message::{Message, Panel},
        runtime::use_game,
        state::State,
    },
    words,
};

#[component]
pub fn ResultText() -> impl IntoView {
    let game = use_game();
    let result = game.memo(|state| (state.seconds, facts(state), state.finish.clone()));
    let prize = |text: &'static str| {
        view! { <div class="prize"><Icon glyph=Glyph::STAR /><span>{text}</span></div> }
    };
    move || {
        let (seconds, facts, finish) = result.get();
        let best = finish.is_new_best.then_some("New best time");
        let prizes = best.into_iter().chain(finish.stars.iter().map(|star| star.task()));
        let prizes = prizes.map(prize).collect_view();
        view! {
            <p class="result">{["Solved in ", &format_time(seconds)].concat()}</p>
            <p class="muted">{facts}</p>
            <div class="prizes">{prizes}</div>
            <div class="chips">
                {(!finish.techniques.is_empty()).then(|| view! { <span class="muted">"This puzzle needed"</span> })}
                <TechniqueChips techniques=finish.techniques.clone() />
            </div>
        }
    }
}

fn facts(state: &State) -> String {
    let session = state.session();
    let mut facts = Vec::from_iter(session.choice().map(words::choice));
    if session.conduct().shows_mistakes {
        facts.push(words::count(session.mistakes() as usize, "mistake"));
    }
    if let Some(archive) = state.archive.as_ref().filter(|archive| archive.streak.current > 0) {
        facts.push(format!("{}-day streak", archive.streak.current));
    }
    facts.join(" · ")
}

#[component]
pub fn ResultButtons() -> impl IntoView {
    let game = use_game();
    let (label, message, onward, href) = game.peek(|state| match state.archive {
        Some(_) => {
            let share = Message::ShowPanel(Some(Panel::Result));
            ("Share result", share, "Play more", address::game(state.table.game()))
        }
        None => ("Play another", Message::ChooseAgain, "Your stats", "/stats".into()),
    });
    view! {
        <div class="strip-buttons">
            <Button class="primary" label on_press=game.sends(message) />
            <a class="quiet" href=href>{onward}</a>
        </div>
    }
}
