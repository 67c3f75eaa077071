//! Everything that the page draws and says of a position, so that it needs no rule of its own.

use wasm_bindgen::prelude::*;

use super::{array, nullable, object, objects};
use crate::dots::{Dots, Point};
use crate::maxit::{MaxIt, Reach};
use crate::record::Ply;
use crate::{Game, Move, Outcome, Player, Position, Record};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Player = 1 | 2;
export type Kind = "maxit" | "maxit-classic" | "dots";

/** A square, a line or a box. `x` and `y` count from 0; in Dots, on the grid that includes dots. */
export interface Spot {
  name: string;
  x: number;
  y: number;
  owner: Player | null;
  /** A square's number (the classic marker's has none), or how many sides a box has. */
  value: number | null;
}

export interface Ply {
  move: string;
  player: Player;
  points: number;
}

export interface View {
  record: string;
  kind: Kind;
  width: number;
  height: number;
  scores: [number, number];
  turn: Player | null;
  result: Player | "draw" | null;
  legalMoves: string[];
  plies: Ply[];
  /** Every square or line, in reading order. */
  spots: Spot[];
  /** Dots only. */
  boxes: Spot[];
  /** MaxIt only: where the next square comes from, counted from 1. */
  reach: { row: number | null; column: number | null };
  /** MaxIt only: the square that the marker is on. */
  marker: string | null;
}
"#;

const SPOT_KEYS: [&str; 5] = ["name", "x", "y", "owner", "value"];
/// The values for [`SPOT_KEYS`].
type Spot = [JsValue; 5];

/// The position of `record`, or the one after only its first `plies` moves.
#[wasm_bindgen(js_name = viewOf, unchecked_return_type = "View")]
pub fn view_of(record: &str, plies: Option<usize>) -> Result<JsValue, JsError> {
    let record: Record = record.parse()?;
    Ok(view(&plies.map(|plies| record.truncated(plies)).unwrap_or(record)))
}

/// The position after one more move. An illegal move throws the reason.
#[wasm_bindgen(js_name = viewAfter, unchecked_return_type = "View")]
pub fn view_after(record: &str, choice: &str) -> Result<JsValue, JsError> {
    let mut record: Record = record.parse()?;
    record.play_text(choice)?;
    Ok(view(&record))
}

fn view(record: &Record) -> JsValue {
    let position = record.position();
    let (spots, boxes, reach, marker) = match position {
        Position::MaxIt(game) => (squares(game), Vec::new(), game.reach(), game.marker()),
        Position::Dots(game) => (lines(game), boxes(game), Reach::Anywhere, None),
    };
    object([
        ("record", record.to_string().into()),
        ("kind", position.kind().name().into()),
        ("width", position.size().width.into()),
        ("height", position.size().height.into()),
        ("scores", array(record.scores().0)),
        ("turn", nullable(record.turn().map(Player::number))),
        ("result", nullable(record.outcome().map(result))),
        ("legalMoves", array(record.legal_moves().map(name))),
        ("plies", objects(["move", "player", "points"], record.plies().iter().map(ply))),
        ("spots", objects(SPOT_KEYS, spots)),
        ("boxes", objects(SPOT_KEYS, boxes)),
        ("reach", row_and_column(reach)),
        ("marker", nullable(marker.map(Move::Square).map(name))),
    ])
}

fn name(choice: Move) -> JsValue {
    choice.to_string().into()
}

fn result(outcome: Outcome) -> JsValue {
    match outcome {
        Outcome::Win(player) => player.number().into(),
        Outcome::Draw => "draw".into(),
    }
}

fn ply(ply: &Ply) -> [JsValue; 3] {
    [name(ply.choice), ply.player.number().into(), ply.points.into()]
}

fn row_and_column(reach: Reach) -> JsValue {
    let (row, column) = match reach {
        Reach::Anywhere => (None, None),
        Reach::RowOrColumn(square) => (Some(square.row), Some(square.column)),
        Reach::Row(row) => (Some(row), None),
        Reach::Column(column) => (None, Some(column)),
    };
    object([("row", nullable(row)), ("column", nullable(column))])
}

fn squares(game: &MaxIt) -> Vec<Spot> {
    let board = game.board();
    let spots = board.squares().map(|square| {
        let place = (square.column - 1, square.row - 1);
        spot(square.to_string(), place, game.taker(square), board.value(square))
    });
    spots.collect()
}

fn lines(game: &Dots) -> Vec<Spot> {
    game.lines().map(|line| point(game, line.middle(), None)).collect()
}

fn boxes(game: &Dots) -> Vec<Spot> {
    let sides = |centre| 4 - game.open_sides(centre).count() as i8;
    game.boxes().map(|centre| point(game, centre, Some(sides(centre)))).collect()
}

fn point(game: &Dots, point: Point, value: Option<i8>) -> Spot {
    spot(point.to_string(), (point.x, point.y), game.owner(point), value)
}

fn spot(name: String, (x, y): (usize, usize), owner: Option<Player>, value: Option<i8>) -> Spot {
    [name.into(), x.into(), y.into(), nullable(owner.map(Player::number)), nullable(value)]
}
