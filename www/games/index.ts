// The games. Nothing else in the page names one, and the type checker asks for every `Kind`.

import type { Kind } from "#rust";
import { dots } from "./dots";
import type { Game } from "./game";
import { classicMaxit, maxit } from "./maxit";

export const GAMES: Record<Kind, Game> = { maxit, "maxit-classic": classicMaxit, dots };

/** The game of a first visit. */
export const FIRST_GAME: Kind = "maxit";
