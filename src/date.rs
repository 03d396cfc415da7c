//! When a game was played.

use std::fmt;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveTime, SecondsFormat, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

/// A time keeps the zone in which it was played, so a game's day is the same wherever it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Date {
    /// SGF gives no more.
    Day(NaiveDate),
    Time(DateTime<FixedOffset>),
}

impl Date {
    /// `2026-11-03T19:42:07+01:00`, or `2026-11-03`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let time = text.parse().ok().filter(|_| has_a_whole_year(text));
        time.map(Self::Time).or_else(|| parse_day(text).map(Self::Day))
    }

    #[cfg(feature = "terminal")]
    pub fn now() -> Self {
        Self::local(Utc::now())
    }

    #[cfg(feature = "terminal")]
    pub fn local(instant: DateTime<Utc>) -> Self {
        Self::Time(instant.with_timezone(&chrono::Local).fixed_offset())
    }

    pub fn to_the_second(self) -> Self {
        if let Self::Time(time) = self { Self::Time(time.trunc_subsecs(0)) } else { self }
    }

    pub fn day(self) -> NaiveDate {
        match self {
            Self::Day(day) => day,
            Self::Time(time) => time.date_naive(),
        }
    }

    /// For putting dates in order.
    pub fn instant(self) -> DateTime<Utc> {
        match self {
            Self::Day(day) => day.and_time(NaiveTime::MIN).and_utc(),
            Self::Time(time) => time.to_utc(),
        }
    }

    /// To the minute, for a list.
    pub fn in_brief(self) -> String {
        match self {
            Self::Day(day) => day.to_string(),
            Self::Time(time) => time.format("%Y-%m-%d %H:%M").to_string(),
        }
    }
}

pub fn parse_day(text: &str) -> Option<NaiveDate> {
    text.parse().ok().filter(|_| has_a_whole_year(text))
}

/// A year must have four digits, or `26-11-03` would be a day in antiquity.
fn has_a_whole_year(text: &str) -> bool {
    text.split_once('-').is_some_and(|(year, _)| year.len() == 4 && year.bytes().all(|c| c.is_ascii_digit()))
}

impl Default for Date {
    fn default() -> Self {
        Self::Day(NaiveDate::default())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(f),
            Self::Time(time) => time.to_rfc3339_opts(SecondsFormat::AutoSi, false).fmt(f),
        }
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a date looks like 2026-11-03T19:42:07+01:00")
    }
}

#[test]
fn a_date_is_read_as_programs_write_it_and_a_doubtful_one_is_not() {
    let read = |text| Date::parse(text).map(|date| date.to_string());
    for text in ["2026-11-03T19:42:07+01:00", "2026-11-03 19:42:07+0100", " 2026-11-03T19:42:07.000+01:00"] {
        assert_eq!(read(text).as_deref(), Some("2026-11-03T19:42:07+01:00"));
    }
    for text in
        ["26-11-03", "03/11/2026", "2026-02-30", "2026-11-03T19:42:07", "+262142-12-31T23:59:59-23:00"]
    {
        assert_eq!(read(text), None);
    }
}
