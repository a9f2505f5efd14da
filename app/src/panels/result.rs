//! A finished game's words and buttons.

use engine::play::{Conduct, format_time};
use leptos::{prelude::*, task::spawn_local};

use super::{part, sends};
use crate::{
    address,
    briefing::{Action, Briefing},
    components::{Button, Glyph, Icon, TechniqueChips},
    jobs, words,
};

#[component]
pub fn ResultText() -> impl IntoView {
    let (finish, facts) = (part(|briefing| briefing.finish.clone()), part(facts));
    let prize = |text: &'static str| {
        view! { <div class="prize"><Icon glyph=Glyph::STAR /><span>{text}</span></div> }
    };
    move || {
        let finish = finish.get()?;
        let best =
            if finish.used_auto_notes { "New best time with Auto notes" } else { "New best time" };
        let prizes = finish.prizes.is_new_best.then_some(best).into_iter();
        let prizes = prizes.chain(finish.prizes.stars.iter().map(|star| star.task()));
        let prizes = prizes.map(prize).collect_view();
        Some(view! {
            <p class="result">{["Solved in ", &format_time(finish.seconds)].concat()}</p>
            <p class="muted">{facts}</p>
            <div class="prizes">{prizes}</div>
            <TechniquesNeeded puzzle=finish.puzzle />
        })
    }
}

fn facts(briefing: &Briefing) -> String {
    let Some(finish) = &briefing.finish else { return String::new() };
    let mut facts = Vec::from_iter(finish.choice.map(words::choice));
    if Conduct::of(briefing.game).shows_mistakes {
        facts.push(words::count(finish.mistakes as usize, "mistake"));
    }
    if let Some(archive) = briefing.archive.as_ref().filter(|archive| archive.streak.current > 0) {
        facts.push(format!("{}-day streak", archive.streak.current));
    }
    facts.join(" · ")
}

#[component]
fn TechniquesNeeded(puzzle: engine::Puzzle) -> impl IntoView {
    let found = RwSignal::new(None);
    spawn_local(
        async move { _ = found.try_set(jobs::run(jobs::ListTechniques(puzzle)).await.ok()) },
    );
    let chips = |techniques| {
        view! { <div class="chips"><span class="muted">"This puzzle needed"</span><TechniqueChips techniques /></div> }
    };
    move || found.get().map(chips)
}

#[component]
pub fn ResultButtons() -> impl IntoView {
    let ways_on =
        part(|briefing| briefing.finish.as_ref().map(|it| (briefing.game, it.date.is_some())));
    move || {
        let (label, action, onward, href) = match ways_on.get()? {
            (game, true) => {
                ("Share result", Action::ShareResult, "Play more", address::unsolved(game))
            }
            (_, false) => ("Play another", Action::ChooseAgain, "Your stats", "/stats".into()),
        };
        Some(view! {
            <div class="strip-buttons">
                <Button class="primary" label on_press=sends(action) />
                <a class="quiet" href=href>{onward}</a>
            </div>
        })
    }
}
