// A list of games that shows a few at a time, since each one is replayed for its picture.

import { text } from "../text";
import { button, h } from "../ui/dom";

const GAMES_AT_A_TIME = 20;

/** The list, and its button for more. */
export function pagedGames<Game>(games: Game[], item: (game: Game) => HTMLElement): HTMLElement[] {
  const list = h("ul", { class: "games" });
  const more = button(text.widgets.moreGames(), () => showMore()?.querySelector("button")?.focus());
  const showMore = (): HTMLElement | undefined => {
    const shown = list.childElementCount;
    const items = games.slice(shown, shown + GAMES_AT_A_TIME).map(item);
    list.append(...items);
    more.hidden = list.childElementCount === games.length;
    return items[0];
  };
  showMore();
  return [list, more];
}
