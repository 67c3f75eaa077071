// The choice among the games that were found. Only those on show are replayed.

import { scoreLine } from "../../games/story";
import type { KeptGame } from "../../library/kept-game";
import { standingOf } from "../../library/standing";
import { text } from "../../text";
import { reason } from "../../text/problems";
import { button, h, setText } from "../../ui/dom";
import { field } from "../../ui/fields";
import { pagedGames } from "../../widgets/paged-games";
import { thumbnail } from "../../widgets/thumbnail";
import { type Found, gameOf } from "./found-games";

interface Entry {
  found: Found;
  number: number;
  note: string;
  /** What the filter searches, in lower case. */
  people: string;
}

export function gameList(games: Found[], open: (game: KeptGame) => void): HTMLElement[] {
  const words = text.open;
  const entries = games.map(entryOf);
  const filter = h("input", { type: "text", autocomplete: "off", autocapitalize: "off" });
  const count = h("p", { class: "small", role: "status" });
  const list = h("div", { class: "column" });
  const showMatches = (): void => {
    const wanted = filter.value.toLowerCase().split(/\s+/);
    const matches = entries.filter(({ people, number }) =>
      wanted.every((word) => people.includes(word) || Number(word) === number),
    );
    setText(count, words.count({ count: matches.length }));
    list.replaceChildren(...pagedGames(matches, (entry) => item(entry, open)));
  };
  filter.addEventListener("input", showMatches);
  showMatches();
  return [field(words.filter(), filter), count, list];
}

function entryOf(found: Found, index: number): Entry {
  const { number = null, names = [], note = "" } = found instanceof Error ? {} : found;
  return { found, number: number ?? index + 1, note, people: `${names} ${note}`.toLowerCase() };
}

function item({ found, number, note }: Entry, open: (game: KeptGame) => void): HTMLElement {
  const words = text.open;
  const about = h("div", { class: "column" }, h("b", {}, words.game({ number })));
  const element = h("li", {}, about);
  try {
    const game = gameOf(found);
    const { view, people } = standingOf(game);
    about.append(h("p", {}, scoreLine(view.scores, people)));
    element.prepend(thumbnail(view, {}, people));
    element.append(
      button(words.confirm(), () => open(game), { "aria-label": words.openGame({ number }) }),
    );
  } catch (error) {
    about.append(h("p", { class: "refusal" }, reason(error)));
  }
  about.append(h("p", { class: "small" }, note));
  return element;
}
