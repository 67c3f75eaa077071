// Getting into a room: as its starter, in the seat one had, in the open seat, or to watch.

import { post, Refusal, read, retry } from "../network/requests";
import { newToken } from "../network/tokens";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import { checkReachable } from "./addresses";
import { type Room, type RoomAccess, roomUrl } from "./api";
import { playerName } from "./player-name";
import { keepSeat, tokensFor, tokensInBrowser } from "./room-storage";

export interface Joined {
  access: RoomAccess;
  room: Room;
  /** The token of the room's starter, if that is another tab of this browser, still alone. */
  startersToken?: string;
}

export async function startRoom(
  server: string,
  game: string,
  signal: AbortSignal,
): Promise<Joined> {
  checkReachable(server);
  const token = newToken();
  const body = { game, token, name: playerName() };
  const room = await post<Room>(`${server}/api/rooms`, body, signal);
  return { access: { server, code: room.code, token }, room };
}

/** An access that comes with a token is a rejoin code, and never takes another seat. */
export async function enterRoom(
  stage: Stage,
  wanted: RoomAccess,
  signal: AbortSignal,
): Promise<Joined> {
  checkReachable(wanted.server);
  if (wanted.onlyWatches) return look(wanted, signal);
  const seated = async (tokens: string[]): Promise<Joined | undefined> => {
    for (const token of tokens) {
      const joined = await look({ ...wanted, token }, signal);
      if (joined.room.seat) return joined;
    }
    return undefined;
  };

  const back = await seated(wanted.token ? [wanted.token] : await tokensFor(stage, wanted, signal));
  if (back) return back;
  if (wanted.token) throw new Refusal(text.online.joining.noSuchSeat());

  const watching = await look(wanted, signal);
  if (!watching.room.seats.includes("open")) return watching;
  // A seat is taken for good, and someone who tries their own link may not mean to take it.
  const startersToken = (await seated(tokensInBrowser(wanted)))?.access.token;
  return startersToken ? { ...watching, startersToken } : takeOpenSeat(stage, wanted, signal);
}

export async function takeOpenSeat(
  stage: Stage,
  { server, code }: RoomAccess,
  signal: AbortSignal,
): Promise<Joined> {
  const access = { server, code, token: newToken() };
  // Kept first: if the page closed before the reply came, nobody could ever use the seat.
  keepSeat(stage, access);
  try {
    const body = { token: access.token, name: playerName() };
    return { access, room: await post<Room>(`${roomUrl(access)}/seats`, body, signal) };
  } catch (error) {
    // Someone else was quicker.
    if (error instanceof Refusal) return look({ server, code }, signal);
    throw error;
  }
}

async function look(access: RoomAccess, signal: AbortSignal): Promise<Joined> {
  const source = { url: roomUrl(access), token: access.token };
  return { access, room: await retry(() => read<Room>(source, signal), signal) };
}
