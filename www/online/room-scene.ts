// What the screen says of a room: who is there, what is awaited, and how the connection is.

import type { Player, View } from "#rust";
import { named, numbered, of, type Pair, type Person, unnamed, you } from "../games/players";
import { lead, narrate, type Result, thinking, verdict } from "../games/story";
import { resultIn, totalsIn } from "../library/standing";
import type { Connection } from "../network/feed";
import type { BoardScene, Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { isBetweenGames, type Room } from "./api";
import { earlierRoundsIn } from "./room-game";
import type { RoomState } from "./room-state";

export function describeRoom(
  state: RoomState,
  connection: Connection,
): Omit<Scene, "actions"> & { board: BoardScene } {
  const { room, view, unconfirmed } = state;
  const { presence, facts } = text.online;
  const isUp = connection === "up";
  const isSending = unconfirmed.length > 0;
  const note = (player: Player): string => {
    const isOwn = player === room.seat;
    // Without a connection, nothing is known of the others.
    if (!isUp) return isOwn ? presence.offline() : "";
    if (isOwn && isSending) return presence.sending();
    const seat = isOwn ? "present" : of(room.seats, player);
    // The mover’s card says “to move”, and on a phone it has room for more only if that matters.
    return seat === "present" && player === view.turn ? "" : presence[seat]();
  };
  const people = peopleIn(room);
  // Nobody has won before the server says so.
  const result = room.turn ? undefined : resultOfRoom(room, view, people);
  const details = [
    !room.class && facts.room(room),
    room.games === 2 ? facts.gameOfMatch(room) : room.round > 1 && facts.round(room),
    !room.seat && facts.watching(),
    isUp ? facts.connected() : facts.notConnected(),
  ];
  return {
    board: {
      view,
      result,
      people,
      notes: [note(1), note(2)],
      playable: connection !== "gone" && !state.refusal,
      isWaiting: state.isWaitingForGuest,
      marks: { unconfirmed },
    },
    headline: result?.headline,
    status: isUp
      ? paragraph(story(state, view, people), totals(room, view, people))
      : trouble(connection, state),
    isTrouble: !isUp,
    aside: details.filter(Boolean).join(" · "),
  };
}

/** What the two players are called on this screen. */
export function peopleIn({ seat, names = [null, null] }: Room): Pair<Person> {
  const ownName = seat && of(names, seat);
  const viewer = ownName
    ? { ...named(ownName), who: "you" as const, name: text.online.namedYou({ name: ownName }) }
    : you();
  const person = (player: Player): Person => {
    if (player === seat) return viewer;
    const name = of(names, player);
    // Nobody may pass for the viewer.
    if (name && name !== viewer.name) return named(name);
    return seat ? unnamed(text.story.opponent()) : numbered(player);
  };
  return [person(1), person(2)];
}

function resultOfRoom(room: Room, view: View, people: Pair<Person>): Result | undefined {
  const result = resultIn({ earlierRounds: earlierRoundsIn(room), room }, view, people);
  if (!result || !isBetweenGames(room)) return result;
  // In a class, "round 1" would mean the class's round.
  const first = verdict(lead(view), people);
  const { firstGame, firstGameSentence } = text.online.match;
  return { ...result, headline: firstGame(first), sentence: firstGameSentence(first) };
}

function totals(room: Room, view: View, [first, second]: Pair<Person>): string | undefined {
  const sums = totalsIn(view, earlierRoundsIn(room));
  return (
    sums &&
    text.play.match.totals({ first: first.name, one: sums[0], second: second.name, two: sums[1] })
  );
}

function trouble(connection: Connection, { resignation, unconfirmed }: RoomState): string {
  const { gone, moveKept, resignationKept, retrying } = text.online.status;
  if (connection === "gone") return gone();
  if (resignation) return resignationKept();
  return unconfirmed.length > 0 ? moveKept() : retrying();
}

function story({ room, isWaitingForGuest }: RoomState, view: View, people: Pair<Person>): string {
  const say = text.online.status;
  if (isWaitingForGuest) return say.waiting();
  if (view.turn) {
    const isAway = of(room.seats, view.turn) === "away";
    const waiting = isAway ? say.away(of(people, view.turn)) : thinking(view, people);
    return narrate(view, people, view.turn === room.seat ? undefined : waiting);
  }
  if (room.turn) return say.sendingLast();
  if (isBetweenGames(room)) return text.online.match.next();
  if (room.stopped && !room.resigned) return say.stopped();

  const ending = room.resigned ? say.resigned(of(people, room.resigned)) : narrate(view, people);
  const challenger = people[room.rematch.indexOf(true)];
  return paragraph(ending, challenger && say.askedForRematch(challenger));
}
