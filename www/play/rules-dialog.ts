// The rules of the game on screen, and how to play it with each kind of input.

import type { Kind } from "#rust";
import type { Dialog } from "../mode";
import { h } from "../ui/dom";
import { GAME_TITLES } from "../words";

const RULES: Record<Kind, string[]> = {
  maxit: [
    "Player 1 takes any square and scores its number.",
    "From then on, each player in turn takes a free square in the row or the column of the square taken last.",
    "The game ends when that row and that column are empty, even if other squares are left. The higher score wins.",
    "Before you take a big number, look at what it opens up for your opponent.",
  ],
  "maxit-classic": [
    "Player 1 always takes a number from the marker’s row, and Player 2 from its column. The marker starts on the star.",
    "You score the number that you take, even if it is negative, and the marker moves to its square.",
    "The game ends when the player to move has nothing to take. The higher score wins.",
  ],
  dots: [
    "Take turns to join two neighbouring dots: tap between them, or drag from one to the other.",
    "Whoever draws the fourth side of a box scores it and must move again.",
    "Nobody has to take a box. Good players give two away to win many more.",
    "The game ends when every line is drawn. The player with more boxes wins.",
  ],
};

const KEYS: [string, string][] = [
  ["Arrows", "move around the board"],
  ["Enter", "plays, and so does Space"],
  ["T", "lets you type a move"],
  ["S, L, M", "tell a screen reader the score, the last move and the legal moves"],
];

export function rulesDialog(kind: Kind): Dialog {
  return {
    title: `How to play ${GAME_TITLES[kind]}`,
    body: [
      h("ul", {}, ...RULES[kind].map((rule) => h("li", {}, rule))),
      h(
        "div",
        {},
        h("h3", {}, "Keys"),
        h("ul", {}, ...KEYS.map(([key, effect]) => h("li", {}, h("b", {}, key), ` ${effect}.`))),
      ),
    ],
  };
}
