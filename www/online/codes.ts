// What people read out and type: a room's code, and a rejoin code, which adds the seat's token.

import { text } from "../text";
import type { RoomAccess } from "./api";

/** The signs of room codes, of which none looks like another. 24 of them hold 115 bits. */
const SIGNS = "23456789BCDFGHJKMNPQRSTVWXYZ";
const TOKEN_LENGTH = 24;

export function newToken(): string {
  const dice = crypto.getRandomValues(new Uint32Array(TOKEN_LENGTH));
  return Array.from(dice, (die) => SIGNS[die % SIGNS.length]).join("");
}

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
