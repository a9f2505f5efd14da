//! How the player's solving is changing.

use std::fmt::Write;

use engine::{Date, progress::Solve};
use leptos::prelude::*;

pub const WEEKS: usize = 12;

/// A run of fewer times than the first says little, and a longer one than the second is stale.
const RUN: (usize, usize) = (3, 10);
/// A smaller change, in per cent, is noise.
const NOTABLE: u64 = 5;

/// Oldest first. A solve is filed under the time at which its puzzle was dealt.
pub fn solves_by_week<'a>(solves: impl Iterator<Item = &'a Solve>, today: Date) -> [usize; WEEKS] {
    let mut weeks = [0; WEEKS];
    for solve in solves {
        let days_ago = (today.day_number() as u64).saturating_sub(solve.day());
        if let Some(week) = weeks.iter_mut().nth_back((days_ago / 7) as usize) {
            *week += 1;
        }
    }
    weeks
}

/// The latest run of times against the run before it.
pub fn pace(times: &[u32]) -> Option<String> {
    let run = Some((times.len() / 2).min(RUN.1)).filter(|&run| run >= RUN.0)?;
    let mut totals = times.rchunks(run).map(|run| run.iter().copied().map(u64::from).sum::<u64>());
    let (latest, before) = (totals.next()?, totals.next()?);
    let change = match (latest.abs_diff(before) * 100).checked_div(before)? {
        ..NOTABLE => "about as fast as".into(),
        percent if latest < before => format!("{percent}% quicker than"),
        percent => format!("{percent}% slower than"),
    };
    Some(format!("Your last {run} were {change} the {run} before."))
}

/// A bar for each week. A sample is only an ornament.
#[component]
pub fn Activity(weeks: [usize; WEEKS], #[prop(optional)] is_sample: bool) -> impl IntoView {
    let most = weeks.into_iter().max().unwrap_or_default().max(1);
    let mut bars = String::new();
    for (index, count) in weeks.into_iter().enumerate() {
        _ = write!(bars, "M{} 35v-{}", index * 14 + 5, count * 30 / most);
    }
    let label = (!is_sample).then(|| weeks.map(|count| count.to_string()).join(", "));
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

    #[test]
    fn a_solve_counts_in_its_week_unless_that_is_too_long_ago() {
        let today: Date = "2026-12-25".parse().unwrap();
        let solves = [-1, 0, 6, 7, 83, 84].map(|days_ago| {
            let key = Solve::key_of_day((today.day_number() - days_ago) as u64);
            Solve { key, assisted: false, late: false, seconds: 1 }
        });
        assert_eq!(solves_by_week(solves.iter(), today), [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3]);
    }
}
