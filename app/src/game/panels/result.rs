//! The card of a finished game.

use engine::{Genre, Puzzle, logic::Technique, play::format_time, progress::Manner};
use leptos::{either::Either, prelude::*, task::spawn_local};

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
        let streak = words::streak(streak);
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
    let time = ["Solved in ", &format_time(finish.solve.seconds)].concat();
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
        Manner::AutoNotes => "New best time with Auto notes",
        Manner::Unaided | Manner::Assisted => "New best time",
    };
    // A first finish earns several stars at once, which would push the card off a small screen.
    let stars = match finish.prizes.stars[..] {
        [] => None,
        [star] => Some(star.task().into()),
        ref stars => Some(format!("{} new stars", stars.len())),
    };
    let stars = stars.map(|label: String| {
        let on_press = use_game().sends(Message::ShowStars);
        view! { <Button class="prize" glyph=Glyph::STAR label on_press /> }
    });
    let best = finish.prizes.is_new_best.then(|| {
        view! { <span class="prize"><Icon glyph=Glyph::STAR />{best}</span> }
    });
    let about_best = finish.about_best().map(|words| view! { <span class="muted">{words}</span> });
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
    let bar = |(name, seconds): (&'static str, Option<u32>)| {
        let width = format!("{}%", (u64::from(seconds?) * 100 / u64::from(longest)).max(2));
        Some(view! {
            <div>
                <dt>{name}</dt>
                <dd>{format_time(seconds?)}<svg aria-hidden="true"><rect width=width height="100%" rx="3" /></svg></dd>
            </div>
        })
    };
    let bars = [
        ("This game", Some(finish.solve.seconds)),
        ("Your median", Some(median)),
        ("Your best", best),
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
    let chips = move |class: &'static str, lead: &'static str, techniques| {
        view! { <div class=class><span class="muted">{lead}</span><TechniqueChips techniques genre back=location::here() /></div> }
    };
    hinted.retain(|&technique| technique != Technique::REVEAL);
    view! {
        {(!hinted.is_empty()).then(|| chips("chips hinted", "Practise what you had hints for", hinted))}
        {move || needed.get().map(|needed| chips("chips", "This puzzle needed", needed))}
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
        let next = next
            .map(|it| (["Today’s ", it.level.name()].concat(), address::today_at(genre, it.level)));
        let share = view! { <Button class="quiet" label="Share result" on_press=game.sends(Message::ShareResult) /> };
        let buttons = if is_daily {
            let (label, href) = next.unwrap_or(("Play more".into(), address::unsolved(genre)));
            Either::Left(view! {
                <a class="primary" href=href>{label}</a>
                {share}
            })
        } else {
            let (label, href) = next.unwrap_or(("Your stats".into(), address::stats()));
            Either::Right(view! {
                <Button class="primary" label="Play another" on_press=game.sends(Message::ChooseAgain) />
                {share}
                <a class="quiet onward" href=href>{label}</a>
            })
        };
        Some(view! { <div class="strip-buttons">{buttons}</div> })
    }
}
