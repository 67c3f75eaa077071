// The secrets that a page makes for itself: a token for a seat or a class, and a pupil's pass.

/** The signs of room codes, of which none looks like another. 24 of them hold 115 bits. */
const SIGNS = "23456789BCDFGHJKMNPQRSTVWXYZ";
export const TOKEN_LENGTH = 24;

export function newToken(length = TOKEN_LENGTH): string {
  const dice = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(dice, (die) => SIGNS[die % SIGNS.length]).join("");
}
