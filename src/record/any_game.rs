//! Every game behind one trait object.
//!
//! A game's own traits speak of its own moves, so they can't be used through `dyn`. These traits
//! have the same methods in terms of [`Move`] and [`Position`], and are written once for all games.

use std::any::Any;
use std::num::NonZero;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use super::{Move, Position};
use crate::game::playable::Playable;
use crate::game::rung::Rung;
use crate::game::search::{Analysis, Search, Timer};
use crate::game::strategy::Strategy;
#[cfg(target_arch = "wasm32")]
use crate::game::view::Drawing;
use crate::game::{ByPlayer, Game, IllegalMove, Player};
use crate::notation::{NotationError, Size};
use crate::seed::Dice;

/// The methods of [`Game`], [`Playable`] and [`Strategy`], in that order.
pub trait AnyGame {
    fn turn(&self) -> Option<Player>;
    fn legal_moves(&self) -> Vec<Move>;
    fn scores(&self) -> ByPlayer<i32>;
    fn read_move(&self, text: &str) -> Result<Move, NotationError>;
    fn after(&self, choice: Move) -> Result<Position, IllegalMove>;

    fn name(&self) -> &'static str;
    fn size(&self) -> Size;
    fn cleared(&self) -> Position;
    fn board_text(&self) -> String;
    #[cfg(feature = "cli")]
    fn picture(&self, bold: bool) -> Vec<String>;
    #[cfg(feature = "cli")]
    fn as_typed(&self, choice: Move) -> String;
    #[cfg(target_arch = "wasm32")]
    fn drawing(&self, moves: &[(Move, usize)]) -> Drawing;

    fn gain(&self, choice: Move) -> i32;
    fn estimate(&self) -> i32;
    fn ladder_move(&self, rung: Rung, dice: &mut Dice) -> Option<Move>;
    /// Turns the `earlier` search to this position if it is this game's, or else makes a new one.
    fn begin_search(
        &self,
        earlier: Option<Box<dyn AnySearch>>,
        memory: usize,
        threads: NonZero<usize>,
    ) -> Box<dyn AnySearch>;
}

impl<G> AnyGame for G
where
    G: Playable + Strategy + Into<Position>,
    G::Move: Into<Move> + TryFrom<Move> + FromStr<Err = NotationError>,
    G::Search: AnySearch,
{
    fn turn(&self) -> Option<Player> {
        Game::turn(self)
    }

    fn legal_moves(&self) -> Vec<Move> {
        Game::legal_moves(self).map(Into::into).collect()
    }

    fn scores(&self) -> ByPlayer<i32> {
        Game::scores(self)
    }

    fn read_move(&self, text: &str) -> Result<Move, NotationError> {
        text.parse::<G::Move>().map(Into::into)
    }

    fn after(&self, choice: Move) -> Result<Position, IllegalMove> {
        let mut after = self.clone();
        after.play(choice.try_into().map_err(|_| IllegalMove::OtherGame)?)?;
        Ok(after.into())
    }

    fn name(&self) -> &'static str {
        Playable::name(self)
    }

    fn size(&self) -> Size {
        Playable::size(self)
    }

    fn cleared(&self) -> Position {
        Playable::cleared(self).into()
    }

    fn board_text(&self) -> String {
        Playable::board_text(self)
    }

    #[cfg(feature = "cli")]
    fn picture(&self, bold: bool) -> Vec<String> {
        Playable::picture(self, bold)
    }

    #[cfg(feature = "cli")]
    fn as_typed(&self, choice: Move) -> String {
        G::as_typed(own_move(choice))
    }

    #[cfg(target_arch = "wasm32")]
    fn drawing(&self, moves: &[(Move, usize)]) -> Drawing {
        let moves: Vec<_> = moves.iter().map(|&(choice, seat)| (own_move(choice), seat)).collect();
        Playable::drawing(self, &moves)
    }

    fn gain(&self, choice: Move) -> i32 {
        Strategy::gain(self, own_move(choice))
    }

    fn estimate(&self) -> i32 {
        Strategy::estimate(self)
    }

    fn ladder_move(&self, rung: Rung, dice: &mut Dice) -> Option<Move> {
        Strategy::ladder_move(self, rung, dice).map(Into::into)
    }

    fn begin_search(
        &self,
        earlier: Option<Box<dyn AnySearch>>,
        memory: usize,
        threads: NonZero<usize>,
    ) -> Box<dyn AnySearch> {
        let same_game = earlier.and_then(|search| (search as Box<dyn Any>).downcast().ok());
        let mut search =
            same_game.unwrap_or_else(|| Box::new(G::Search::with_threads(memory, threads)));
        search.begin(self);
        search
    }
}

fn own_move<M: TryFrom<Move>>(choice: Move) -> M {
    choice.try_into().ok().expect("a legal move is a move of this game")
}

/// The methods of [`Search`]. The bounds let a solver, which holds one, go to another thread.
pub trait AnySearch: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Searches until `timer` says to pause, and gives the best that is known.
    fn advance(&mut self, timer: &Timer) -> Analysis<Move>;
    fn is_decided(&self) -> bool;
}

impl<S> AnySearch for S
where
    S: Search + Any + Send + Sync + UnwindSafe + RefUnwindSafe,
    <S::Game as Game>::Move: Into<Move>,
{
    fn advance(&mut self, timer: &Timer) -> Analysis<Move> {
        Search::advance(self, timer);
        let Analysis { best, value, exact, nodes } = self.analysis();
        Analysis { best: best.map(Into::into), value, exact, nodes }
    }

    fn is_decided(&self) -> bool {
        Search::is_decided(self)
    }
}
