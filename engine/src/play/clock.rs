/// Milliseconds: a duration, or a reading of any clock that does not jump.
pub type Millis = u64;

/// Active time, summed from the differences between readings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(banked: Millis) -> Self {
        Self { banked, running_since: None }
    }

    pub fn elapsed(self, now: Millis) -> Millis {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn set_running(&mut self, running: bool, now: Millis) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }
}

/// `m:ss`, or `h:mm:ss` from an hour up.
pub fn format_time(seconds: u32) -> String {
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}
