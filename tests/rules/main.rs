//! The rules, the record and the session.

mod dots;
mod given_lines;
mod laws;
mod maxit;
mod notation;
mod recorded_games;
mod seating;
mod seeds;
mod session;

use gridplay::{Game, Record};

fn game(record: &str) -> Record {
    record.parse().unwrap_or_else(|error| panic!("{record}: {error}"))
}

fn legal_moves(record: &str) -> String {
    game(record).legal_moves().map(|choice| choice.to_string()).collect::<Vec<_>>().join(" ")
}

fn refusal(record: &str) -> String {
    record.parse::<Record>().expect_err(record).to_string()
}
