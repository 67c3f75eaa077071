// What people read out and type: a room's code, and a rejoin code, which adds the seat's token.

import { TOKEN_LENGTH } from "../network/tokens";
import { plainSigns } from "../stage/settings";
import { text } from "../text";
import type { RoomAccess } from "./api";

/** In groups of six, the first of which is the room's code. */
export function rejoinCode(code: string, token: string): string {
  return (code + token).replace(/.{6}(?=.)/g, "$&-");
}

/** Reads a room's or a class's code or link, or a rejoin code, however it is typed, or throws. */
export function readCode(typed: string): Omit<RoomAccess, "server"> {
  const link = typed.match(/room(?:=|%3D)([\w-]+)/) ?? typed.match(/join(?:=|%3D)([\w-]+)/);
  const signs = plainSigns(link?.[1] ?? typed);
  const [, code, token] = signs.match(`^(\\w{6})(\\w{${TOKEN_LENGTH}})?$`) ?? [];
  if (code) return { code, token, onlyWatches: /view(=|%3D)watch/i.test(typed) };
  throw new Error(text.online.joining.badCode());
}
