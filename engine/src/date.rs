use std::{fmt, ops::RangeInclusive, str::FromStr};

use say::{Text, errors};
use serde::{Deserialize, Serialize};

/// A calendar day with no time zone. Its text form is `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct DateError(String);

impl DateError {
    pub fn text(&self) -> Text {
        errors::not_a_date(&self.0)
    }
}

const YEARS: RangeInclusive<i32> = 1970..=9999;
const EPOCH_JULIAN_DAY: i32 = 2_440_588;

impl Date {
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?;
        YEARS.contains(&year).then_some(Self(date))
    }

    /// 1 January, for constants.
    pub(crate) const fn new_year(year: i32) -> Self {
        match time::Date::from_ordinal_date(year, 1) {
            Ok(date) => Self(date),
            Err(_) => panic!("no such year"),
        }
    }

    /// The day that many days after 1 January 1970.
    pub fn from_day_number(days: i32) -> Option<Self> {
        let date = time::Date::from_julian_day(days.checked_add(EPOCH_JULIAN_DAY)?).ok()?;
        YEARS.contains(&date.year()).then_some(Self(date))
    }

    /// Days since 1 January 1970.
    pub fn day_number(self) -> i32 {
        self.0.to_julian_day() - EPOCH_JULIAN_DAY
    }

    pub fn plus_days(self, days: i32) -> Option<Self> {
        Self::from_day_number(self.day_number().checked_add(days)?)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// From 1 for January.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    pub fn day(self) -> u8 {
        self.0.day()
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            Self::new(
                text.get(..4)?.parse().ok()?,
                text.get(5..7)?.parse().ok()?,
                text.get(8..)?.parse().ok()?,
            )
        };
        read().filter(|date| date.to_string() == text).ok_or_else(|| DateError(text.into()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_knows_its_weekday_and_day_number() {
        let date: Date = "2024-02-29".parse().unwrap();
        assert_eq!((date.weekday(), date.day_number()), (3, 19_782));
        assert_eq!(date.plus_days(1).unwrap().to_string(), "2024-03-01");
    }

    #[test]
    fn only_real_days_in_the_one_spelling_are_read() {
        for text in [
            "2026-02-29",
            "2026-13-01",
            "2026/01/01",
            "2026-1-1",
            "2026-01-+1",
            "1969-12-31",
            "",
            "é",
        ] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
