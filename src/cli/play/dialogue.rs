//! The turns of a game in the terminal: show the board, ask for a move, and again.

use std::io::{BufRead, Write};

use crate::cli::Stop;
use crate::cli::computer::{Computer, NoMove};
use crate::cli::console::{LineReader, remark};
use crate::game::{ByPlayer, Game, Outcome, Player};
use crate::record::{Move, Position, Record};
use crate::terminal_text::{
    COMPUTER_MOVES, INVALID_MOVE, PROMPT, prompt_for, result_line, score_line,
};

/// A keyboard, a screen, and the players who don't use them.
pub struct Dialogue<R, W> {
    /// What people type.
    pub input: LineReader<R>,
    /// What they see. Nothing typed is repeated here: that is the terminal's job.
    pub output: W,
    /// A seat without a computer is a person's.
    pub computers: ByPlayer<Option<Box<dyn Computer>>>,
    /// Whether legal moves are shown in bold.
    pub bold: bool,
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    /// Plays until the game is over or a person leaves, and calls `moved` after each move.
    pub fn play(
        &mut self,
        record: &mut Record,
        mut moved: impl FnMut(&Record),
    ) -> Result<(), Stop> {
        loop {
            write!(self.output, "{}", picture(record.position(), self.bold))?;
            let Some(player) = record.turn() else { break };
            let Some(choice) = self.next_move(player, record)? else { return Ok(()) };
            record.play(choice).map_err(Stop::because)?;
            moved(record);
            writeln!(self.output)?;
        }
        Ok(writeln!(self.output, "\n{}", result_line(Outcome::from(record.scores())))?)
    }

    fn next_move(&mut self, player: Player, record: &Record) -> Result<Option<Move>, Stop> {
        let Some(computer) = &mut self.computers[player] else { return self.ask(player, record) };
        let choice = computer.choose(record).map_err(|cause| match cause {
            NoMove::Forfeit(reason) => Stop::because(format!("{player} forfeits: {reason}")),
            NoMove::Referee(error) => Stop::because(format!("{player} can't be started: {error}")),
        })?;
        writeln!(self.output, "{COMPUTER_MOVES} {}", record.position().game().as_typed(choice))?;
        Ok(Some(choice))
    }

    /// Asks until it gets a legal move; `None` if the person leaves instead.
    fn ask(&mut self, player: Player, record: &Record) -> Result<Option<Move>, Stop> {
        let plays_alone = self.computers[player.opponent()].is_some();
        let prompt = if plays_alone { PROMPT.to_owned() } else { prompt_for(player) };
        loop {
            write!(self.output, "{prompt} ")?;
            self.output.flush()?;
            let Some(typed) = self.input.read()? else { return Ok(None) };
            let typed = typed.inspect_err(|cause| remark(cause)).unwrap_or_default();
            if typed.trim().eq_ignore_ascii_case("quit") {
                return Ok(None);
            }
            match record.clone().play_text(&typed) {
                Ok(choice) => return Ok(Some(choice)),
                Err(_) => writeln!(self.output, "{INVALID_MOVE}")?,
            }
        }
    }
}

/// The scores and the board.
pub fn picture(position: &Position, bold: bool) -> String {
    let mut lines = vec![score_line(position.scores())];
    lines.extend(position.game().picture(bold));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
