use std::fmt::Write;

use engine::play::format_time;
use leptos::prelude::*;
use say::t;

const MOST_POINTS: usize = 40;
const WIDTH: usize = 240;
const HEIGHT: u64 = 40;

/// The latest times from left to right, with faster ones lower.
#[component]
pub fn Plot(times: Vec<u32>) -> impl IntoView {
    let times = &times[times.len().saturating_sub(MOST_POINTS)..];
    if times.len() < 2 {
        return None;
    }
    let (&fastest, &slowest, &latest) = (times.iter().min()?, times.iter().max()?, times.last()?);
    let (mut line, mut dots) = (String::new(), String::new());
    for (index, &time) in times.iter().enumerate() {
        let x = WIDTH * index / (times.len() - 1);
        let y = (HEIGHT * u64::from(slowest - time))
            .checked_div((slowest - fastest).into())
            .unwrap_or(HEIGHT / 2);
        _ = write!(line, "{}{x} {y}", if index == 0 { "M" } else { "L" });
        _ = write!(dots, "M{x} {y}h0");
    }
    let has_range = fastest < slowest;
    let [fastest, slowest, latest] = [fastest, slowest, latest].map(format_time);
    let label = t!(stats::plot(times.len(), &fastest, &slowest, latest));
    Some(view! {
        <div class="plot">
            <svg viewBox="-4 -4 248 48" role="img" aria-label=label>
                <path class="line" d=line></path>
                <path class="dots" d=dots></path>
            </svg>
            <span aria-hidden="true">{has_range.then_some(slowest)}</span>
            <span aria-hidden="true">{has_range.then_some(fastest)}</span>
        </div>
    })
}
