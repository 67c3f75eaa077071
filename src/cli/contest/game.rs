//! One game of a contest.

use crate::cli::computer::{Bot, Errors, Forfeit};
use crate::cli::settings::MoveLimits;
use crate::game::{ByPlayer, Game, Outcome, Player};
use crate::record::Record;
use crate::seed::Seed;

/// A player in a contest.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// What the results call it.
    pub name: String,
    /// What chooses its moves.
    pub bot: Bot,
}

impl From<Bot> for Entrant {
    fn from(bot: Bot) -> Entrant {
        Entrant { name: bot.to_string(), bot }
    }
}

/// A game between two entrants, before or after it is played.
pub struct ContestGame {
    /// Who sits where, by their places in the list of entrants.
    pub seats: ByPlayer<usize>,
    /// The seed of its pair.
    pub seed: Seed,
    /// The game so far.
    pub record: Record,
    /// Who lost without playing to the end, and why.
    pub forfeit: Option<(Player, Forfeit)>,
}

impl ContestGame {
    /// Plays until the game is over or forfeited.
    pub fn play(&mut self, entrants: &[Entrant], limits: MoveLimits) {
        let seat = |entrant: usize| entrants[entrant].bot.seat(self.seed, limits, Errors::Kept);
        let mut computers = ByPlayer(self.seats.0.map(seat));
        while let Some(player) = self.record.turn() {
            match computers[player].choose(&self.record) {
                Ok(choice) => self.record.play(choice).expect("a computer's choice is legal"),
                Err(reason) => {
                    self.forfeit = Some((player, reason));
                    break;
                }
            }
        }
    }

    /// Who won the game that was played. Whoever forfeits loses, whatever the scores.
    pub fn outcome(&self) -> Outcome {
        match &self.forfeit {
            Some((player, _)) => Outcome::Win(player.opponent()),
            None => Outcome::from(self.record.scores()),
        }
    }

    /// Who forfeited and why, in words.
    pub fn forfeit_notice(&self, entrants: &[Entrant]) -> Option<String> {
        let (player, reason) = self.forfeit.as_ref()?;
        Some(format!("{} forfeits as {player}: {reason}", entrants[self.seats[*player]].name))
    }
}
