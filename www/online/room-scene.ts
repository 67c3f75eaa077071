// What the screen says of a room: who is there, what is awaited, and how the connection is.

import type { Player, View } from "#rust";
import { of, type Pair, type Scene } from "../mode";
import { does, narrate } from "../words";
import type { Connection } from "./feed";
import type { RoomState } from "./room-state";

const PRESENCE = { open: "seat open", present: "online", away: "away" };

export function describeRoom(state: RoomState, connection: Connection): Omit<Scene, "actions"> {
  const { room, view, unconfirmed } = state;
  const isUp = connection === "up";
  const isSending = unconfirmed.length > 0;
  const name = (player: Player): string =>
    room.seat ? (player === room.seat ? "You" : "Opponent") : `Player ${player}`;
  const note = (player: Player): string => {
    const isOwn = player === room.seat;
    // Without a connection, nothing is known of the others.
    if (!isUp) return isOwn ? "offline" : "";
    if (isOwn && isSending) return "sending…";
    const presence = isOwn ? "present" : of(room.seats, player);
    // The mover’s card says “to move”, and on a phone it has room for more only if that matters.
    return presence === "present" && player === view.turn ? "" : PRESENCE[presence];
  };
  const names: Pair<string> = [name(1), name(2)];
  const { headline, status } = story(state, view, names);
  const facts = [
    `Room ${room.code}`,
    room.round > 1 && `game ${room.round}`,
    !room.seat && "you are watching",
    isUp ? "connected" : "not connected",
  ];
  return {
    // Nobody has won before the server says so.
    view: isSending ? { ...view, result: null } : view,
    names,
    notes: [note(1), note(2)],
    playable: connection !== "gone" && !state.obstacle,
    isWaiting: state.isWaitingForGuest,
    headline,
    status: isUp ? status : trouble(connection, isSending),
    isTrouble: !isUp,
    aside: facts.filter(Boolean).join(" · "),
    marks: { unconfirmed },
  };
}

function trouble(connection: Connection, isSending: boolean): string {
  if (connection === "gone") return "The server no longer has this room.";
  return `No connection. ${isSending ? "Your move is kept, and will be sent." : "Trying again…"}`;
}

function story(
  { room, isWaitingForGuest }: RoomState,
  view: View,
  names: Pair<string>,
): Pick<Scene, "headline" | "status"> {
  if (isWaitingForGuest) return { status: "Waiting for someone to join." };
  if (view.turn) {
    const mover = of(names, view.turn);
    const movesAgain = view.plies.at(-1)?.player === view.turn;
    const isAway = of(room.seats, view.turn) === "away";
    const thinking = movesAgain ? "" : `${mover} is thinking…`;
    const waiting = isAway ? `${mover} is away, and the game is kept.` : thinking;
    return narrate(view, names, view.turn === room.seat ? undefined : waiting);
  }
  if (room.turn) return { status: "Sending the last move…" };

  const { headline, status } = room.resigned
    ? {
        headline: does(of(names, room.resigned === 1 ? 2 : 1), "win"),
        status: `${of(names, room.resigned)} resigned.`,
      }
    : narrate(view, names);
  const challenger = names[room.rematch.indexOf(true)];
  return { headline, status: challenger ? `${status} ${challenger} asked for a rematch.` : status };
}
