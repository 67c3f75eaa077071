//! The lines that every game prints in a terminal. Each game's folder draws its own board.
//!
//! `gridplay play` prints these lines, and a student's captured session is marked against them.

use crate::game::{ByPlayer, Outcome, Player};

/// Asks for a move.
pub const PROMPT: &str = "Your move:";
/// Refuses one.
pub const INVALID_MOVE: &str = "Invalid Move!";
/// Comes before the computer's move.
pub const COMPUTER_MOVES: &str = "Computer moves:";
/// Comes before the result.
pub const GAME_OVER: &str = "Game Over!";

/// The first line of every board.
pub fn score_line(scores: ByPlayer<i32>) -> String {
    let [one, two] = Player::BOTH;
    format!("{one}: {}\t{two}: {}", scores[one], scores[two])
}

/// The prompt that says whose move it is, for two people at one keyboard.
#[cfg(feature = "cli")]
pub fn prompt_for(player: Player) -> String {
    format!("{player}, {}", PROMPT.to_ascii_lowercase())
}

/// The last line of a game.
pub fn result_line(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(player) => format!("{GAME_OVER} {player} Wins"),
        Outcome::Draw => format!("{GAME_OVER} Draw Game"),
    }
}
