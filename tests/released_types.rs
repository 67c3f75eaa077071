//! The released enums and structs that a program may match on or build in full.
//!
//! A new variant or field would stop such a program from compiling, and so stops this one.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use gridplay::dots::{Dots, Line, Point};
use gridplay::engine::{Analysis, Chain, Cost, Lesson, Level, MoveValue, Solver, Standing, Timer};
use gridplay::maxit::{MaxIt, Reach, Square};
use gridplay::notation::{NotationError, Size};
use gridplay::record::{Deal, Kind, MoveError, Ply};
use gridplay::{ByPlayer, IllegalMove, Move, Outcome, Player, Position, Record, Seat, Seed, Setup};

/// Each constant compiles only while its `match` is exhaustive, and each field has its type.
mod enums {
    use super::*;

    const _: fn(Player) = |value| match value {
        Player::One | Player::Two => {}
    };

    const _: fn(Outcome) = |value| match value {
        Outcome::Draw => {}
        Outcome::Win(inner) => is::<Player>(inner),
    };

    const _: fn(Kind) = |value| match value {
        Kind::MaxIt | Kind::Classic | Kind::Dots => {}
    };

    const _: fn(Position) = |value| match value {
        Position::MaxIt(inner) => is::<MaxIt>(inner),
        Position::Dots(inner) => is::<Dots>(inner),
    };

    const _: fn(Move) = |value| match value {
        Move::Square(inner) => is::<Square>(inner),
        Move::Line(inner) => is::<Line>(inner),
    };

    const _: fn(MoveError) = |value| match value {
        MoveError::Notation(inner) => is::<NotationError>(inner),
        MoveError::Illegal(inner) => is::<IllegalMove>(inner),
    };

    const _: fn(Setup) = |value| match value {
        Setup::Deal(inner) => is::<Deal>(inner),
        Setup::Record(inner) => is::<Record>(inner),
    };

    const _: fn(Reach) = |value| match value {
        Reach::Anywhere => {}
        Reach::RowOrColumn(inner) => is::<Square>(inner),
        Reach::Row(inner) => is::<usize>(inner),
        Reach::Column(inner) => is::<usize>(inner),
    };

    const _: fn(Level) = |value| match value {
        Level::Random | Level::Greedy | Level::Minimax | Level::Solver => {}
    };

    const _: fn(Seat) = |value| match value {
        Seat::Human => {}
        Seat::Computer(inner) => is::<Level>(inner),
    };

    const _: [Player; 2] = Player::BOTH;
    const _: [Kind; 3] = Kind::ALL;
    const _: [Level; 4] = Level::ALL;

    fn is<T>(_: T) {}
}

/// Each constant compiles only while its struct is built from just these fields, of these types.
mod structs {
    use super::*;

    type Text = &'static str;

    const _: fn([i32; 2]) -> ByPlayer<i32> = ByPlayer;
    const _: fn(u64) -> Seed = Seed;
    const _: fn(usize, usize) -> Size = |width, height| Size { width, height };
    const _: fn(usize, usize) -> Square = |row, column| Square { row, column };
    const _: fn(usize, usize) -> Point = |x, y| Point { x, y };
    const _: fn(Player, Move, i32) -> Ply = |player, choice, points| Ply { player, choice, points };
    const _: fn(Vec<Point>, bool) -> Chain = |boxes, is_loop| Chain { boxes, is_loop };
    const _: fn(Option<Move>, i32, bool, u64) -> Analysis<Move> =
        |best, value, exact, nodes| Analysis { best, value, exact, nodes };
    const _: fn(Move, i32, bool) -> MoveValue =
        |choice, value, exact| MoveValue { choice, value, exact };
    const _: fn(i32, bool, Option<Move>) -> Standing =
        |lead, exact, best| Standing { lead, exact, best };
    const _: fn(i32, bool) -> Cost = |points, exact| Cost { points, exact };
    const _: fn(Text, Text, Text, Text, i32, Text) -> Lesson =
        |id, topic, title, record, goal, explanation| Lesson {
            id,
            topic,
            title,
            record,
            goal,
            explanation,
        };
    const _: fn(&dyn Fn() -> Duration, Duration, Option<Duration>) -> Timer<'_> =
        |spent, pause_at, limit| Timer { spent, pause_at, limit };
}

/// A private field could take these traits away unseen.
const fn crosses_threads<T: Send + Sync + UnwindSafe + RefUnwindSafe>() {}
const _: () = crosses_threads::<(Record, Solver)>();

#[test]
fn the_variants_keep_their_numbers() {
    assert_eq!([Player::One, Player::Two].map(|player| player as u8), [0, 1]);
    assert_eq!([Kind::MaxIt, Kind::Classic, Kind::Dots].map(|kind| kind as u8), [0, 1, 2]);
    let levels = [Level::Random, Level::Greedy, Level::Minimax, Level::Solver];
    assert_eq!(levels.map(|level| level as u8), [0, 1, 2, 3]);
}
