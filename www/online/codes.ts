// What people read out and type: a room's code, and a rejoin code, which adds the seat's token.

import { TOKEN_LENGTH } from "../network/tokens";
import { text } from "../text";
import type { RoomAccess } from "./api";

/** In groups of six, the first of which is the room's code. */
export function rejoinCode(code: string, token: string): string {
  return (code + token).replace(/.{6}(?=.)/g, "$&-");
}

/** Reads a room's code, a rejoin code or a room's link, however it is typed, or throws. */
export function readCode(typed: string): Omit<RoomAccess, "server"> {
  const signs = (typed.match(/room(?:=|%3D)([\w-]+)/)?.[1] ?? typed)
    .replace(/[\s‐-―−-]/g, "")
    .toUpperCase();
  const [, code, token] = signs.match(`^(\\w{6})(\\w{${TOKEN_LENGTH}})?$`) ?? [];
  if (code) return { code, token, onlyWatches: /view(=|%3D)watch/i.test(typed) };
  throw new Error(text.online.joining.badCode());
}
