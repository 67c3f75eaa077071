//! The names that programs rely on. If this file has to change to compile or pass, so do they.

use std::time::Duration;

use gridplay::dots::{Dots, Line, Point};
use gridplay::engine::{
    self, Analysis, Choice, Clock, Cost, Job, Level, MoveValue, Review, Solver, Standing, Values,
};
use gridplay::maxit::{Board, MaxIt, Reach, Square};
use gridplay::notation::{NotationError, Size};
use gridplay::record::{Deal, Kind, MoveError, Ply};
use gridplay::seed::Dice;
use gridplay::{
    ByPlayer, Game, IllegalMove, Move, Outcome, Player, Position, Record, RecordError, Seat, Seed,
    Session, Setup, handin,
};

/// Compiles only while each function has exactly this signature.
macro_rules! signatures {
    ($($function:path: $signature:ty;)*) => { $(const _: $signature = $function;)* };
}

signatures! {
    Player::opponent: fn(Player) -> Player;
    Player::number: fn(Player) -> u8;
    ByPlayer::margin: fn(ByPlayer<i32>, Player) -> i32;
    Size::new: fn(usize, usize) -> Size;
    Seed::next: fn(Seed) -> Seed;
    Seed::dice: fn(Seed, &str) -> Dice;
    Dice::below: fn(&mut Dice, usize) -> usize;

    MaxIt::new: fn(Board) -> MaxIt;
    MaxIt::board: fn(&MaxIt) -> &Board;
    MaxIt::marker: fn(&MaxIt) -> Option<Square>;
    MaxIt::taker: fn(&MaxIt, Square) -> Option<Player>;
    MaxIt::reach: fn(&MaxIt) -> Reach;
    Board::value: fn(&Board, Square) -> Option<i8>;
    Dots::new: fn(Size) -> Result<Dots, NotationError>;
    Dots::drawer: fn(&Dots, Line) -> Option<Player>;
    Dots::owner: fn(&Dots, Point) -> Option<Player>;
    Line::between: fn(Point, Point) -> Option<Line>;

    Record::turn: fn(&Record) -> Option<Player>;
    Record::scores: fn(&Record) -> ByPlayer<i32>;
    Record::play: fn(&mut Record, Move) -> Result<(), IllegalMove>;
    Record::outcome: fn(&Record) -> Option<Outcome>;
    Record::new: fn(&Position) -> Record;
    Record::position: fn(&Record) -> &Position;
    Record::plies: fn(&Record) -> &[Ply];
    Record::truncated: fn(&Record, usize) -> Record;
    Record::play_text: fn(&mut Record, &str) -> Result<Move, MoveError>;
    str::parse: fn(&str) -> Result<Record, RecordError>;
    str::parse: fn(&str) -> Result<Setup, RecordError>;
    Position::kind: fn(&Position) -> Kind;
    Position::size: fn(&Position) -> Size;
    Deal::new: fn(Kind, Size) -> Result<Deal, NotationError>;
    Setup::start: fn(&Setup, Seed) -> Record;

    Session::new: fn(Record, ByPlayer<Seat>) -> Session;
    Session::record: fn(&Session) -> &Record;
    Session::play: fn(&mut Session, Move) -> Result<(), IllegalMove>;
    Session::undo: fn(&mut Session);
    Session::redo: fn(&mut Session);

    engine::random_move: fn(&Record, Seed) -> Option<Move>;
    engine::greedy_moves: fn(&Position) -> Vec<Move>;
    engine::chains: fn(&Dots) -> Vec<engine::Chain>;
    engine::system_clock: Clock;
    Solver::new: fn(usize, Clock) -> Solver;
    Solver::solve: fn(&mut Solver, &Position, Option<Duration>) -> Analysis<Move>;
    Solver::finish: fn(&mut Solver, Review) -> Review;
    Solver::work: fn(&mut Solver, &mut dyn Job, Duration) -> bool;
    Choice::new: fn(&Record, Level, Seed, Duration) -> Choice;
    Choice::analysis: fn(&Choice) -> Analysis<Move>;
    Values::new: fn(&Position, Duration) -> Values;
    Values::found: fn(&Values) -> &[MoveValue];
    Review::new: fn(&Record, Duration) -> Review;
    Review::resume: fn(&mut Review, &Review);
    Review::standings: fn(&Review) -> &[Option<Standing>];
    Review::lost: fn(&Review, Player) -> Cost;
    Review::decisive: fn(&Review) -> Option<usize>;

    handin::Row::record: fn(&handin::Row) -> Option<&Record>;
    handin::Row::cells: fn(&handin::Row, &str) -> Vec<String>;
}

#[test]
fn games_levels_and_columns_keep_their_names() {
    assert!(Kind::ALL.map(Kind::name).starts_with(&["maxit", "maxit-classic", "dots"]));
    assert!(Level::ALL.map(Level::name).starts_with(&["random", "greedy", "minimax", "solver"]));
    assert!(
        handin::HEADER
            .join(",")
            .starts_with("file,line,status,record,score1,score2,result,problem,label")
    );
}

#[test]
fn lessons_keep_the_ids_that_links_and_progress_are_stored_under() {
    for id in include_str!("data/released/lesson-ids.txt").lines() {
        assert!(engine::lessons().any(|lesson| lesson.id == id), "{id}");
    }
}

#[cfg(feature = "server")]
#[test]
fn commands_keep_their_options() {
    for row in include_str!("data/released/options.tsv").lines().skip(1) {
        let (command, options) = row.split_once('\t').unwrap();
        let run = std::process::Command::new(env!("CARGO_BIN_EXE_gridplay"))
            .args([command, "--help"])
            .output();
        let help = String::from_utf8(run.unwrap().stdout).unwrap();
        for option in options.split(' ') {
            assert!(
                help.lines().any(|line| line.split_whitespace().next() == Some(option)),
                "{command} {option}"
            );
        }
    }
}
