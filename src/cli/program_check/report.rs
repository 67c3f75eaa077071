//! The rules of the assignment, and what the games have shown of each.

use std::collections::BTreeMap;
use std::fmt::Display;

use strum::IntoEnumIterator;

use super::terminal::Transcript;
use crate::game::{Outcome, Player};

/// How many lines are quoted for a broken rule.
const QUOTED_LINES: usize = 3;
const LONGEST_QUOTE: usize = 100;

/// What the assignment asks for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
pub enum Rule {
    #[strum(to_string = "It runs through a whole game")]
    Runs,
    #[strum(to_string = "It prints what the sample prints")]
    Format,
    #[strum(to_string = "It deals 5x5 numbers from 1 to 30")]
    Deal,
    #[strum(to_string = "A legal move is accepted")]
    Legal,
    #[strum(to_string = "A taken square is refused")]
    Taken,
    #[strum(to_string = "A square out of line is refused")]
    OutOfLine,
    #[strum(to_string = "A square off the board is refused")]
    OffBoard,
    #[strum(to_string = "A word is refused")]
    Word,
    #[strum(to_string = "The computer's moves are legal")]
    Computer,
    #[strum(to_string = "The board shows each move")]
    Board,
    #[strum(to_string = "The markers show the last move")]
    Markers,
    #[strum(to_string = "The scores add up")]
    Scores,
    #[strum(to_string = "It ends when no move is left")]
    End,
    #[strum(to_string = "A win for Player 1 is announced")]
    FirstWins,
    #[strum(to_string = "A win for Player 2 is announced")]
    SecondWins,
    #[strum(to_string = "A draw is announced")]
    Draw,
}

impl From<Outcome> for Rule {
    fn from(outcome: Outcome) -> Rule {
        match outcome {
            Outcome::Win(Player::One) => Rule::FirstWins,
            Outcome::Win(Player::Two) => Rule::SecondWins,
            Outcome::Draw => Rule::Draw,
        }
    }
}

/// A verdict, with the line of the transcript that shows it.
enum Verdict {
    Kept { line: usize },
    Broken { line: usize, reason: String },
}

/// The verdict on each rule that has been tried.
#[derive(Default)]
pub struct Report(BTreeMap<Rule, Verdict>);

impl Report {
    /// Notes that `line` keeps a rule. That mends nothing.
    pub fn keep(&mut self, rule: Rule, line: usize) {
        self.0.entry(rule).or_insert(Verdict::Kept { line });
    }

    /// Notes that `line` breaks a rule, unless an earlier one has.
    pub fn fault(&mut self, rule: Rule, line: usize, reason: impl Display) {
        if !self.is_broken(rule) {
            self.0.insert(rule, Verdict::Broken { line, reason: reason.to_string() });
        }
    }

    /// Whether `rule` has been tried.
    pub fn has_seen(&self, rule: Rule) -> bool {
        self.0.contains_key(&rule)
    }

    /// Whether `rule` has been broken even once.
    pub fn is_broken(&self, rule: Rule) -> bool {
        matches!(self.0.get(&rule), Some(Verdict::Broken { .. }))
    }

    /// How many rules have.
    pub fn broken_rules(&self) -> usize {
        Rule::iter().filter(|&rule| self.is_broken(rule)).count()
    }

    /// A line for each rule, with the transcript's lines below a broken one, and then the totals.
    pub fn text(&self, transcript: &Transcript, whole_games: u32) -> String {
        let mut text = String::new();
        for rule in Rule::iter() {
            text += &match self.0.get(&rule) {
                None => format!("not seen  {rule}\n"),
                Some(Verdict::Kept { line }) => {
                    format!("kept      {rule:35}line {line}: {}\n", quote(transcript, *line))
                }
                Some(Verdict::Broken { line, reason }) => {
                    let quoted = lines_up_to(transcript, *line);
                    format!("BROKEN    {rule:35}line {line}: {reason}\n{quoted}")
                }
            };
        }
        let broken = self.broken_rules();
        let (kept, not_seen) = (self.0.len() - broken, Rule::iter().count() - self.0.len());
        let totals = format!("{kept} kept, {broken} broken, {not_seen} not seen");
        format!("{text}{totals}; games played to the end: {whole_games}\n")
    }
}

fn lines_up_to(transcript: &Transcript, last: usize) -> String {
    let numbers = (last.saturating_sub(QUOTED_LINES) + 1..=last)
        .filter(|&number| !transcript.line(number).trim().is_empty());
    numbers.map(|number| format!("{number:>16} | {}\n", quote(transcript, number))).collect()
}

fn quote(transcript: &Transcript, line: usize) -> String {
    transcript.line(line).trim().replace('\t', " ").chars().take(LONGEST_QUOTE).collect()
}
