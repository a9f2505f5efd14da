//! How the player's solving is changing.

use std::fmt::Write;

use leptos::prelude::*;
use say::{Text, t};

use crate::words;

pub const WEEKS: usize = 12;

/// A run of fewer times than the first says little, and a longer one than the second is stale.
const RUN: (usize, usize) = (3, 10);
/// A smaller change, in per cent, is noise.
const NOTABLE: u64 = 5;

/// The latest run of times against the run before it.
pub fn pace(times: &[u32]) -> Option<String> {
    let run = Some((times.len() / 2).min(RUN.1)).filter(|&run| run >= RUN.0)?;
    let mut totals = times.rchunks(run).map(|run| run.iter().copied().map(u64::from).sum::<u64>());
    let (latest, before) = (totals.next()?, totals.next()?);
    Some(match (latest.abs_diff(before) * 100).checked_div(before)? {
        ..NOTABLE => t!(stats::pace_steady(run)),
        percent if latest < before => t!(stats::pace_quicker(run, percent)),
        percent => t!(stats::pace_slower(run, percent)),
    })
}

/// A bar for each week. A sample is only an ornament.
#[component]
pub fn Activity(weeks: [usize; WEEKS], #[prop(optional)] is_sample: bool) -> impl IntoView {
    let most = weeks.into_iter().max().unwrap_or_default().max(1);
    let mut bars = String::new();
    for (index, count) in weeks.into_iter().enumerate() {
        _ = write!(bars, "M{} 35v-{}", index * 14 + 5, count * 30 / most);
    }
    let label = (!is_sample).then(|| words::series(weeks.map(Text::number)).to_string());
    view! {
        <svg class="activity" viewBox="0 0 164 40" role=label.is_some().then_some("img") aria-label=label aria-hidden=is_sample.then_some("true")>
            <path d=bars />
        </svg>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pace_needs_two_runs_and_compares_the_latest() {
        assert_eq!(pace(&[90, 80, 70, 60, 50]), None);
        assert_eq!(
            pace(&[900, 100, 100, 100, 80, 80, 80]).unwrap(),
            "Your last 3 were 20% quicker than the 3 before."
        );
        assert!(pace(&[100, 100, 100, 150, 150, 150]).unwrap().contains("50% slower"));
        assert!(pace(&[100, 100, 100, 101, 102, 103]).unwrap().contains("about as fast"));
    }
}
