//! The card of a finished game.

use engine::{Genre, Puzzle, logic::Technique, play::format_time, progress::Manner};
use leptos::{either::Either, prelude::*, task::spawn_local};
use say::{Text, game, t};

use super::finish::Finish;
use crate::{
    address,
    browser::{location, worker},
    components::{Button, Emblem, Glyph, Icon, TechniqueChips, Week},
    game::{message::Message, records::Records, runtime::use_game},
    words,
};

/// The sparks that fly from the emblem.
const SPARKS: usize = 10;

#[component]
pub fn ResultText() -> impl IntoView {
    let (finish, has_links) = (use_game().memo(Finish::of), !use_game().is_embedded());
    move || {
        let finish = finish.get()?;
        let Records { today, week, streak, .. } = finish.records;
        let streak = words::streak(streak).to_string();
        Some(view! {
            <Headline finish=&finish />
            <Prizes finish=&finish />
            <Comparison finish=&finish />
            <div class="result-week"><Week today solved=week /><span>{streak}</span></div>
            {has_links.then(|| view! { <Techniques puzzle=finish.puzzle hinted=finish.hinted /> })}
        })
    }
}

#[component]
fn Headline<'a>(finish: &'a Finish) -> impl IntoView + use<> {
    let (genre, facts) = (finish.puzzle.genre(), finish.facts());
    let time = t!(game::solved_in(format_time(finish.solve.seconds)));
    let counted = finish.result_that_counts().map(|line| view! { <p class="muted">{line}</p> });
    view! {
        <div class="headline">
            <div class="seal"><Emblem genre />{[(); SPARKS].map(|()| view! { <i></i> })}</div>
            <p class="result">{time}</p>
            <p class="muted">{facts}</p>
        </div>
        {counted}
    }
}

#[component]
fn Prizes<'a>(finish: &'a Finish) -> impl IntoView + use<> {
    let best = match finish.solve.manner() {
        Manner::AutoNotes => game::new_best_with_auto_notes(),
        Manner::Unaided | Manner::Assisted => game::new_best(),
    };
    // A first finish earns several stars at once, which would push the card off a small screen.
    let stars = match finish.prizes.stars[..] {
        [] => None,
        [star] => Some(star.task()),
        ref stars => Some(game::new_stars(stars.len())),
    };
    let stars = stars.map(|label: Text| {
        let on_press = use_game().sends(Message::ShowStars);
        view! { <Button class="prize" glyph=Glyph::STAR label on_press /> }
    });
    let best = finish.prizes.is_new_best.then(|| {
        view! { <span class="prize"><Icon glyph=Glyph::STAR />{best.to_string()}</span> }
    });
    let about_best =
        finish.about_best().map(|words| view! { <span class="muted">{words.to_string()}</span> });
    view! { <div class="prizes">{best}{stars}{about_best}</div> }
}

/// This time as a bar, beside the player's own median and best.
#[component]
fn Comparison<'a>(finish: &'a Finish) -> impl IntoView + use<> {
    let Records { ref times, best, .. } = finish.records;
    let is_among_them = finish.solve.manner() != Manner::Assisted;
    let has_others = finish.choice.is_some() && times.0.len() > usize::from(is_among_them);
    let median = times.median().filter(|_| has_others)?;
    let longest = finish.solve.seconds.max(median).max(1);
    let bar = |(name, seconds): (Text, Option<u32>)| {
        let width = format!("{}%", (u64::from(seconds?) * 100 / u64::from(longest)).max(2));
        Some(view! {
            <div>
                <dt>{name.to_string()}</dt>
                <dd>{format_time(seconds?)}<svg aria-hidden="true"><rect width=width height="100%" rx="3" /></svg></dd>
            </div>
        })
    };
    let bars = [
        (game::this_game(), Some(finish.solve.seconds)),
        (game::your_median(), Some(median)),
        (game::your_best(), best),
    ]
    .map(bar);
    Some(view! { <dl class="comparison">{bars}</dl> })
}

#[component]
fn Techniques(puzzle: Puzzle, mut hinted: Vec<Technique>) -> impl IntoView {
    let (needed, genre) = (RwSignal::new(None), puzzle.genre());
    spawn_local(
        async move { _ = needed.try_set(worker::run(jobs::ListTechniques(puzzle)).await.ok()) },
    );
    let chips = move |class: &'static str, lead: Text, techniques| {
        view! { <div class=class><span class="muted">{lead.to_string()}</span><TechniqueChips techniques genre back=location::here() /></div> }
    };
    hinted.retain(|&technique| technique != Technique::REVEAL);
    view! {
        {(!hinted.is_empty()).then(|| chips("chips hinted", game::practise_hinted(), hinted))}
        {move || needed.get().map(|needed| chips("chips", game::puzzle_needed(), needed))}
    }
}

/// The next puzzle, Share, and for a game that was no daily, one of today's. An embed has none.
#[component]
pub fn ResultButtons() -> impl IntoView {
    let game = use_game();
    let ways_on = game.memo(|state| {
        let next_daily = state.shown_records().filter(|_| !state.is_embedded)?.next_daily;
        Some((state.tab.genre(), state.session().daily().is_some(), next_daily))
    });
    move || {
        let (genre, is_daily, next): (Genre, _, _) = ways_on.get()?;
        let next = next.map(|it| {
            (t!(game::todays_level(it.level.name())), address::today_at(genre, it.level))
        });
        let share = view! { <Button class="quiet" label=t!(game::share_result()) on_press=game.sends(Message::ShareResult) /> };
        let buttons = if is_daily {
            let (label, href) = next.unwrap_or((t!(game::play_more()), address::unsolved(genre)));
            Either::Left(view! {
                <a class="primary" href=href>{label}</a>
                {share}
            })
        } else {
            let (label, href) = next.unwrap_or((t!(game::your_stats()), address::stats()));
            Either::Right(view! {
                <Button class="primary" label=t!(game::play_another()) on_press=game.sends(Message::ChooseAgain) />
                {share}
                <a class="quiet onward" href=href>{label}</a>
            })
        };
        Some(view! { <div class="strip-buttons">{buttons}</div> })
    }
}
