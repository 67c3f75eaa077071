//! A day of the calendar, which names a daily puzzle.

use std::fmt;
use std::str::FromStr;

use crate::notation::{count, quoted};

/// A day, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    year: usize,
    month: usize,
    day: usize,
}

/// The text given for a date is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a date like 2027-01-31", quoted(.0))]
pub struct NotADate(pub(crate) String);

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Date, NotADate> {
        let mut numbers = text.split('-').map(count);
        let mut next = || numbers.next().flatten().unwrap_or(0);
        let date = Date { year: next(), month: next(), day: next() };
        let exists = date.year <= 9999 && (1..=date.days_in_month()).contains(&date.day);
        (exists && date.to_string() == text).then_some(date).ok_or(NotADate(text.to_owned()))
    }
}

impl Date {
    fn days_in_month(self) -> usize {
        let divides = |years| self.year.is_multiple_of(years);
        match self.month {
            2 => 28 + usize::from(divides(4) && (!divides(100) || divides(400))),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
