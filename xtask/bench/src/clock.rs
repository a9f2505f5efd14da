//! CPU time, which other programs on the machine disturb far less than the wall clock.

use std::time::Duration;

use anyhow::Result;

/// The work's result and what it cost, with any programs that it ran.
pub fn time<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Duration)> {
    let start = now()?;
    let result = work()?;
    Ok((result, now()?.saturating_sub(start)))
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

#[cfg(unix)]
fn now() -> Result<Duration> {
    use nix::sys::{
        resource::{UsageWho, getrusage},
        time::TimeValLike,
    };

    let mut microseconds = 0;
    for who in [UsageWho::RUSAGE_SELF, UsageWho::RUSAGE_CHILDREN] {
        let usage = getrusage(who)?;
        microseconds += (usage.user_time() + usage.system_time()).num_microseconds();
    }
    Ok(Duration::from_micros(microseconds.try_into()?))
}

/// Elsewhere the wall clock has to do.
#[cfg(not(unix))]
fn now() -> Result<Duration> {
    Ok(std::time::UNIX_EPOCH.elapsed()?)
}
