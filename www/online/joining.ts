// Getting into a room: as its starter, in the seat one had, in the open seat, or to watch.

import type { Stage } from "../stage/mode";
import { text } from "../text";
import { checkReachable } from "./addresses";
import { post, Refusal, type Room, type RoomAccess, read, retry, roomUrl } from "./api";
import { newToken } from "./codes";
import { keepSeat, tokensFor } from "./room-storage";

export interface Joined {
  access: RoomAccess;
  room: Room;
}

export async function startRoom(
  server: string,
  game: string,
  signal: AbortSignal,
): Promise<Joined> {
  checkReachable(server);
  const token = newToken();
  const room = await post(`${server}/api/rooms`, { game, token }, signal);
  return { access: { server, code: room.code, token }, room };
}

/** An access that comes with a token is a rejoin code, and never takes another seat. */
export async function enterRoom(
  stage: Stage,
  wanted: RoomAccess,
  signal: AbortSignal,
): Promise<Joined> {
  checkReachable(wanted.server);
  const look = async (token?: string): Promise<Joined> => {
    const access = { ...wanted, token };
    return { access, room: await retry(() => read(access, signal), signal) };
  };

  for (const token of wanted.token ? [wanted.token] : await tokensFor(stage, wanted, signal)) {
    const joined = await look(token);
    if (joined.room.seat) return joined;
  }
  if (wanted.token) throw new Refusal(text.online.joining.noSuchSeat());

  const watching = await look();
  if (!watching.room.seats.includes("open")) return watching;
  const access = { ...wanted, token: newToken() };
  // Kept first: if the page closed before the reply came, nobody could ever use the seat.
  keepSeat(stage, access);
  try {
    return {
      access,
      room: await post(`${roomUrl(access)}/seats`, { token: access.token }, signal),
    };
  } catch (error) {
    // Someone else was quicker.
    if (error instanceof Refusal) return look();
    throw error;
  }
}
