//! The daily page's archive.

use engine::{
    Date,
    generate::daily,
    progress::{Category, Log, Streak},
    store::Slot,
};
use leptos::prelude::*;

use super::{Play, State};
use crate::{
    address,
    ui::{Button, Icon, described_link, group, heading, paragraph, span},
    words,
};

pub struct Calendar {
    /// The first day of the month on show.
    month: Date,
    solved: Log,
    under_way: Vec<Date>,
    pub streak: Streak,
}

/// Always six weeks, so that turning the month moves nothing.
const DAYS_SHOWN: i32 = 42;

impl Calendar {
    pub fn of_month(date: Date) -> Self {
        let month = date.plus_days(1 - i32::from(date.day())).unwrap_or(date);
        Self { month, solved: Log::default(), under_way: Vec::new(), streak: Streak::default() }
    }

    /// Monday first, with nothing for the days of other months.
    fn days(&self) -> impl Iterator<Item = Option<Date>> + use<> {
        let month = self.month;
        (0..DAYS_SHOWN).map(move |cell| {
            month
                .plus_days(cell - month.weekday() as i32)
                .filter(|day| day.month() == month.month())
        })
    }

    pub fn view(&self, play: Play, state: &State) -> AnyView {
        let turn = |icon, label, days| {
            let month = self.month.plus_days(days).map(|date| Self::of_month(date).month);
            let month = month
                .filter(|month| (Self::of_month(daily::FIRST).month..=state.today).contains(month));
            Button::compact(icon, label).enabled(month.is_some()).on(move || {
                let mut state = play.update();
                state.calendar = month.map(Self::of_month);
                state.read_calendar();
            })
        };
        let head = vec![
            turn(Icon::BACK, "Earlier month", -1),
            heading(&words::month(self.month)),
            turn(Icon::FORWARD, "Later month", 31),
        ];
        let weekdays =
            ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map(|name| span("weekday", name));
        let days =
            self.days().map(|day| day.map_or_else(|| span("day", ""), |day| self.day(day, state)));
        let days_of = |count: u32| words::count(count as usize, "day");
        let streak = format!(
            "Streak: {} · Longest: {}",
            days_of(self.streak.current),
            days_of(self.streak.longest)
        );
        group(
            "calendar",
            vec![
                group("calendar-head", head),
                group("days", weekdays.into_iter().chain(days).collect()),
                paragraph("streak", &streak),
            ],
        )
    }

    fn day(&self, day: Date, state: &State) -> AnyView {
        let number = day.day().to_string();
        if !(daily::FIRST..=state.today).contains(&day) {
            return span("day", &number);
        }
        let (class, standing) = if !self.solved.with_key(day.day_number() as u64).is_empty() {
            ("day solved", ", solved")
        } else if self.under_way.contains(&day) {
            ("day begun", ", under way")
        } else {
            ("day", "")
        };
        let is_open = state.session().origin().date() == Some(day);
        let (href, name) = (address::daily(state.table.game(), day), words::date(day) + standing);
        described_link(class, href, &number, Some(name), is_open.then(|| "date".into()))
    }
}

impl State {
    pub fn read_calendar(&mut self) {
        let game = self.table.game();
        let (Some(calendar), vault) = (&mut self.calendar, &mut self.table.vault) else { return };
        calendar.solved = vault.log(Category::Dailies(game));
        calendar.streak = Streak::of(&calendar.solved, self.today);
        let is_under_way = |&day: &Date| {
            vault.load(&Slot::daily(game, day)).is_some_and(|saved| saved.is_under_way())
        };
        calendar.under_way = calendar.days().flatten().filter(is_under_way).collect();
    }
}
