//! One game of a contest.

use std::io;

use crate::cli::computer::{Bot, Errors, NoMove};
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
#[derive(Clone)]
pub struct ContestGame {
    /// Its place in the schedule, from 1.
    pub number: u64,
    /// The number of the first game of its pair.
    pub pair: u64,
    /// Its round, from 1.
    pub round: usize,
    /// Who sits where, by their places in the list of entrants.
    pub seats: ByPlayer<usize>,
    /// The seed of its pair.
    pub seed: Seed,
    /// The game so far.
    pub record: Record,
    /// Why it was not played to the end.
    pub forfeit: Option<Forfeited>,
}

/// A loss without playing to the end.
#[derive(Clone)]
pub struct Forfeited {
    /// Who lost.
    pub player: Player,
    /// Who and why, in words.
    pub notice: String,
    /// Whether a busy machine could make a correct program forfeit in this way.
    pub may_be_from_shortage: bool,
}

impl ContestGame {
    /// Plays until the game is over or forfeited. An error is the referee's, and nobody's loss.
    pub fn play(
        mut self,
        entrants: &[Entrant],
        limits: MoveLimits,
        errors: impl Fn(&Entrant) -> Errors,
    ) -> io::Result<ContestGame> {
        let players = ByPlayer(self.seats.0.map(|entrant| &entrants[entrant]));
        let mut computers =
            ByPlayer(players.0.map(|who| who.bot.seat(self.seed, limits, errors(who))));
        while let Some(player) = self.record.turn() {
            match computers[player].choose(&self.record) {
                Ok(choice) => self.record.play(choice).expect("a computer's choice is legal"),
                Err(NoMove::Referee(error)) => return Err(error),
                Err(NoMove::Forfeit(reason)) => {
                    let notice = format!("{} forfeits as {player}: {reason}", players[player].name);
                    self.forfeit = Some(Forfeited {
                        player,
                        notice,
                        may_be_from_shortage: reason.may_be_from_shortage(),
                    });
                    break;
                }
            }
        }
        Ok(self)
    }

    /// Who won the game that was played. Whoever forfeits loses, whatever the scores.
    pub fn outcome(&self) -> Outcome {
        match &self.forfeit {
            Some(forfeit) => Outcome::Win(forfeit.player.opponent()),
            None => Outcome::from(self.record.scores()),
        }
    }
}
